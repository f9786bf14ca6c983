//! Counts for grids of contest size, where whole rows fit in vectors and no view is needed.

mod board;
mod board_bfs;
mod doors;
mod flood;
mod monotone;
mod outline;
mod row_rays;
#[cfg(test)]
mod tests;

use maze_model::simd::{is_old, vectorize};
use maze_model::{Cell, Grid};

use crate::request::{Outcome, Request};
use crate::search::walk::{Hand, WalksAndSteps, both_hands};
use doors::Doors;
use outline::{Steps, Wanted};
pub use row_rays::fits as fits_turns;

/// In no more cells than this, it is quicker to walk than to measure an outline. By "solve alone"
/// in `cargo compare --side N`, walking takes a third less time at 4, and the two are level at 5.
const MAX_CELLS_TO_WALK: usize = 25;

/// Whether a row is one word, and there are few enough of them.
#[inline]
pub fn fits(grid: &Grid) -> bool {
    grid.rows() as usize <= board::MAX_ROWS && grid.cols() < 64 && !grid.has_thin_walls()
}

/// Runs an expression that is generic over the SIMD level and the vectors in a board. Each size is
/// a copy of the code, so old processors have only the largest.
macro_rules! on_board {
    ($grid:expr, $simd:ident, $vectors:ident => $body:expr) => {{
        let level = $grid.simd_level();
        let rows = if is_old(level) { board::MAX_ROWS } else { $grid.rows() as usize };
        match rows.div_ceil(board::LANES) {
            ..=2 => vectorize!(level, $simd => { const $vectors: usize = 2; $body }),
            ..=6 => vectorize!(level, $simd => { const $vectors: usize = 6; $body }),
            ..=10 => vectorize!(level, $simd => { const $vectors: usize = 10; $body }),
            _ => vectorize!(level, $simd => { const $vectors: usize = 16; $body }),
        }
    }};
}

/// The grid must [`fit`](fits), and there must be one goal.
pub fn search_steps(request: &Request<'_>) -> Outcome {
    debug_assert_eq!(request.goals.len(), 1);
    match fewest_steps(request.grid, request.start, request.goals[0]) {
        Some(steps) if steps <= request.max_cost => Outcome::Found(steps),
        _ => Outcome::NoRoute,
    }
}

#[inline(never)]
fn fewest_steps(grid: &Grid, start: Cell, goal: Cell) -> Option<u64> {
    debug_assert!(fits(grid));
    if monotone::has_route(grid, start, goal) {
        return Some(start.manhattan(goal));
    }
    on_board!(grid, simd, N => board_bfs::fewest_steps::<_, N>(simd, grid, start, goal))
}

/// The grid must [`fit`](fits_turns), and there must be one goal.
#[inline(never)]
pub fn search_turns(request: &Request<'_>) -> Outcome {
    let Request { grid, start, goals, max_turns, .. } = *request;
    debug_assert_eq!(goals.len(), 1);
    let goal = goals[0];
    if start == goal {
        return Outcome::Found(0);
    }
    let level = grid.simd_level();
    vectorize!(level, simd => row_rays::fewest_turns(simd, grid, start, goal, max_turns)).into()
}

/// The steps of a wall walk, if this is a maze with two [`Doors`] and a route between them, and not
/// so small that it is better walked.
pub fn walk(grid: &Grid, start: Cell, goal: Cell, hand: Hand) -> Option<u64> {
    if !fits(grid) || grid.cell_count() <= MAX_CELLS_TO_WALK {
        return None;
    }
    let steps = measure_outlines(grid, Doors::find(grid, start, goal)?, Wanted::Walk(hand))?;
    if hand == Hand::Left { steps.left } else { steps.right }
}

/// All three counts, if this is a tiny grid, or a maze with two [`Doors`] and a route between them.
pub fn walks_and_steps(grid: &Grid, start: Cell, goal: Cell) -> Option<WalksAndSteps> {
    if !fits(grid) {
        return None;
    }
    if grid.cell_count() <= MAX_CELLS_TO_WALK {
        let [left, right] = both_hands(grid, start, goal).ok()?;
        return Some(WalksAndSteps { left, right, shortest: fewest_steps(grid, start, goal) });
    }
    let doors = Doors::find(grid, start, goal)?;
    let Steps { left, right, forced } = measure_outlines(grid, doors, Wanted::All)?;
    let shortest = match forced {
        Some(steps) => steps,
        // The steps through the doors are no choice, and would often spoil a monotone route.
        None => 2 + fewest_steps(grid, doors.behind(start), doors.behind(goal))?,
    };
    Some(WalksAndSteps { left, right, shortest: Some(shortest) })
}

#[inline(never)]
fn measure_outlines(grid: &Grid, doors: Doors, wanted: Wanted) -> Option<Steps> {
    on_board!(grid, simd, N => outline::measure::<_, N, { N / 2 }>(simd, grid, doors, wanted))
}
