//! Counts for grids of contest size, where whole rows fit in vectors and no view is needed.

mod board;
mod outline;
mod steps;
mod turns;

use fearless_simd::dispatch;
use maze_model::{Cell, Grid};

use crate::walk::{Hand, WalksAndSteps};
use outline::Doors;
pub(crate) use turns::suits as suits_turns;

/// Whether a row is one word, and there are few enough of them.
#[inline]
pub(crate) fn fits(grid: &Grid) -> bool {
    grid.rows() <= 64 && grid.cols() < 64
}

/// Calls a function that is generic over the SIMD level and the vectors in a board.
macro_rules! on_board {
    ($grid:expr, $($function:ident)::+($($argument:expr),*)) => {
        match $grid.rows() {
            ..=8 => dispatch!($grid.simd_level(), simd => $($function)::+::<_, 2>(simd, $($argument),*)),
            ..=20 => dispatch!($grid.simd_level(), simd => $($function)::+::<_, 5>(simd, $($argument),*)),
            ..=40 => dispatch!($grid.simd_level(), simd => $($function)::+::<_, 10>(simd, $($argument),*)),
            _ => dispatch!($grid.simd_level(), simd => $($function)::+::<_, 16>(simd, $($argument),*)),
        }
    };
}

/// The grid must [fit](fits).
pub(crate) fn fewest_steps(grid: &Grid, start: Cell, goal: Cell) -> Option<u64> {
    if steps::is_monotone(grid, start, goal) {
        return Some(start.manhattan(goal));
    }
    on_board!(grid, steps::fewest_steps(grid, start, goal))
}

/// The grid and the limit must [suit](suits_turns), and the ends must differ.
pub(crate) fn fewest_turns(grid: &Grid, start: Cell, goal: Cell, max_turns: u64) -> Option<u64> {
    dispatch!(grid.simd_level(), simd => turns::fewest_turns(simd, grid, [start, goal], max_turns))
}

/// The steps of a wall walk, if this is a maze with two [`Doors`] and a route between them.
pub(crate) fn walk(grid: &Grid, start: Cell, goal: Cell, hand: Hand) -> Option<u64> {
    let doors = Doors::find(grid, start, goal)?;
    on_board!(grid, outline::walk(grid, doors, hand))
}

/// All three counts, on the same terms as [`walk`].
pub(crate) fn walks_and_steps(grid: &Grid, start: Cell, goal: Cell) -> Option<WalksAndSteps> {
    let doors = Doors::find(grid, start, goal)?;
    let (left, right, shortest) = on_board!(grid, outline::both_walks(grid, doors))?;
    // The first and the last step are forced, and would often spoil a monotone route.
    let inside = |door: Cell| {
        Cell::new(door.row.clamp(1, grid.rows() - 2), door.col.clamp(1, grid.cols() - 2))
    };
    let shortest = shortest.or_else(|| Some(2 + fewest_steps(grid, inside(start), inside(goal))?));
    Some(WalksAndSteps { left: Some(left), right: Some(right), shortest })
}
