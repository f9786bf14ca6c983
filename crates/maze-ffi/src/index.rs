//! The index, and the matrix of fewest steps.

use std::mem::MaybeUninit;

use maze_algos::Index;

use crate::boundary::{Buffer, cell_array, given, guard, guard_count, guard_new, guard_number};
use crate::grid::maze_grid;
use crate::route::{emptied, maze_route};
use crate::solver::maze_solver;
use crate::status::*;
use crate::values::{MAZE_UNREACHED, maze_cell};

/// The fewest steps between any two cells of a grid, as it was when the index was built. It needs
/// neither that grid nor a solver, and never changes, so threads share it freely.
pub struct maze_index(Index);

/// Builds an index, and holds at most `max_bytes` while it does, which may be SIZE_MAX. The finished
/// index takes about a quarter of what its build needs.
///
/// Game and city maps take a few bytes, and tens of nanoseconds, a cell. The cost grows with the islands
/// of wall: 512 by 512 cells with 25% scattered walls take 60 MB and four seconds. A build that needs
/// more is MAZE_ERROR_INDEX_TOO_LARGE, and a grid with costs is MAZE_ERROR_INDEX_OF_COSTS.
#[unsafe(no_mangle)]
pub extern "C" fn maze_index_new(
    grid: Option<&maze_grid>,
    max_bytes: usize,
    out: Option<&mut MaybeUninit<*mut maze_index>>,
) -> maze_status {
    guard_new(out, || Ok(maze_index(Index::new(&given(grid)?.grid, max_bytes)?)))
}

/// Frees an index. NULL is fine.
#[unsafe(no_mangle)]
pub extern "C" fn maze_index_free(index: Option<Box<maze_index>>) {
    drop(index);
}

/// Gives the memory that an index holds. Constant time.
#[unsafe(no_mangle)]
pub extern "C" fn maze_index_bytes(
    index: Option<&maze_index>,
    bytes: Option<&mut MaybeUninit<usize>>,
) -> maze_status {
    guard_number(bytes, 0, || Ok(given(index)?.0.bytes()))
}

/// Gives the steps of a shortest route, or returns MAZE_NO_ROUTE. It allocates nothing, and takes tens
/// of nanoseconds on most maps and hundreds among scattered walls. Cells in different regions take
/// constant time.
#[unsafe(no_mangle)]
pub extern "C" fn maze_index_steps(
    index: Option<&maze_index>,
    start: maze_cell,
    goal: maze_cell,
    steps: Option<&mut MaybeUninit<u64>>,
) -> maze_status {
    guard_count(steps, || {
        given(index)?.0.fewest_steps(start.into(), goal.into())?.ok_or(Stop(MAZE_NO_ROUTE))
    })
}

/// Fills a route with a shortest one, which need not be the one that a search finds, or returns
/// MAZE_NO_ROUTE. The time is that of maze_index_steps, and a look into the index for every two legs.
/// It allocates only if the route's storage is too small.
#[unsafe(no_mangle)]
pub extern "C" fn maze_index_route(
    index: Option<&maze_index>,
    start: maze_cell,
    goal: maze_cell,
    route: Option<&mut maze_route>,
) -> maze_status {
    guard(|| {
        let route = emptied(route)?;
        let found = given(index)?.0.route_into(start.into(), goal.into(), &mut route.route)?;
        found.ok_or(Stop(MAZE_NO_ROUTE))?;
        route.is_filled = true;
        Ok(())
    })
}

/// Gives the fewest steps from each start to each goal, a row for each start, with MAZE_UNREACHED where
/// there is no route. Costs are ignored. `needed` is set to `start_count` * `goal_count`.
///
/// It takes the quickest of three ways: a search for each pair, a field for each cell of the shorter
/// list, or an index, which is freed afterwards and may take up to 1 GiB to build. So it takes little
/// longer than those fields would, and often far less.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn maze_matrix(
    solver: Option<&mut maze_solver>,
    grid: Option<&maze_grid>,
    starts: *const maze_cell,
    start_count: usize,
    goals: *const maze_cell,
    goal_count: usize,
    steps: *mut u32,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> maze_status {
    // SAFETY: the caller vouches for the buffer.
    let buffer = unsafe { Buffer::new(steps, capacity, needed) };
    guard(|| {
        let solver = given(solver)?;
        let grid = &given(grid)?.grid;
        // SAFETY: the caller vouches for the array.
        let starts = unsafe { cell_array(starts, start_count) }?;
        // SAFETY: the caller vouches for the array.
        let goals = unsafe { cell_array(goals, goal_count) }?;
        let pairs = start_count.checked_mul(goal_count).ok_or(Stop(MAZE_ERROR_BAD_SIZE))?;
        let steps = buffer.filled(pairs, MAZE_UNREACHED)?;
        solver.ask(|solver| solver.fill_matrix(grid, starts, goals, steps))
    })
}
