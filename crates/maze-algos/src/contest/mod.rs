//! Counts for grids of contest size, where whole rows fit in vectors and no view is needed.

mod board;
mod outline;
mod steps;
mod turns;

use maze_model::simd::vectorize;
use maze_model::{Cell, Grid};

use crate::search::walk::{Hand, WalksAndSteps};
use crate::task::{Outcome, Task};
use outline::Doors;
pub use turns::fits as fits_turns;

/// Whether a row is one word, and there are few enough of them.
#[inline]
pub fn fits(grid: &Grid) -> bool {
    grid.rows() <= 64 && grid.cols() < 64 && !grid.has_thin_walls()
}

/// Calls a function that is generic over the SIMD level and the vectors in a board.
macro_rules! on_board {
    ($grid:expr, $($function:ident)::+($($argument:expr),*)) => {
        match $grid.rows() {
            ..=8 => vectorize!($grid.simd_level(), simd => $($function)::+::<_, 2>(simd, $($argument),*)),
            ..=20 => vectorize!($grid.simd_level(), simd => $($function)::+::<_, 5>(simd, $($argument),*)),
            ..=40 => vectorize!($grid.simd_level(), simd => $($function)::+::<_, 10>(simd, $($argument),*)),
            _ => vectorize!($grid.simd_level(), simd => $($function)::+::<_, 16>(simd, $($argument),*)),
        }
    };
}

pub fn search_steps(task: &Task<'_>) -> Outcome {
    match fewest_steps(task.grid, task.start, task.goals[0]) {
        Some(steps) if steps <= task.max_cost => Outcome::Found(steps),
        _ => Outcome::NoRoute,
    }
}

#[inline(never)]
fn fewest_steps(grid: &Grid, start: Cell, goal: Cell) -> Option<u64> {
    debug_assert!(fits(grid));
    if steps::is_monotone(grid, start, goal) {
        return Some(start.manhattan(goal));
    }
    on_board!(grid, steps::fewest_steps(grid, start, goal))
}

#[inline(never)]
pub fn search_turns(task: &Task<'_>) -> Outcome {
    let Task { grid, start, goals, max_turns, .. } = *task;
    debug_assert!(fits_turns(grid));
    if start == goals[0] {
        return Outcome::Found(0);
    }
    let ends = [start, goals[0]];
    vectorize!(grid.simd_level(), simd => turns::fewest_turns(simd, grid, ends, max_turns)).into()
}

/// The steps of a wall walk, if this is a maze with two [`Doors`] and a route between them.
pub fn walk(grid: &Grid, start: Cell, goal: Cell, hand: Hand) -> Option<u64> {
    let doors = Doors::find(grid, start, goal)?;
    on_board!(grid, outline::walk(grid, doors, hand))
}

/// All three counts, on the same terms as [`walk`].
pub fn walks_and_steps(grid: &Grid, start: Cell, goal: Cell) -> Option<WalksAndSteps> {
    let doors = Doors::find(grid, start, goal)?;
    let (left, right, shortest) = on_board!(grid, outline::both_walks(grid, doors))?;
    // The first and the last step are forced, and would often spoil a monotone route.
    let inside = |door: Cell| {
        Cell::new(door.row.clamp(1, grid.rows() - 2), door.col.clamp(1, grid.cols() - 2))
    };
    let shortest = shortest.or_else(|| Some(2 + fewest_steps(grid, inside(start), inside(goal))?));
    Some(WalksAndSteps { left: Some(left), right: Some(right), shortest })
}
