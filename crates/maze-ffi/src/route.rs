//! Routes, and the ways to read them.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use maze_algos::{Cell, Route};

use crate::boundary::{Buffer, given, guard, guard_count, guard_new, offer};
use crate::grid::maze_grid;
use crate::status::*;
use crate::values::maze_cell;

/// Holds the result of one search until the next, and reuses its storage.
#[derive(Default)]
pub struct maze_route {
    pub(crate) route: Route,
    pub(crate) is_filled: bool,
}

fn filled(route: Option<&maze_route>) -> Result<&Route, Stop> {
    let route = given(route)?;
    if route.is_filled { Ok(&route.route) } else { Err(Stop(MAZE_ERROR_EMPTY_ROUTE)) }
}

fn cell_count(route: &Route) -> Result<usize, Stop> {
    usize::try_from(route.steps() + 1).map_err(|_| Stop(MAZE_ERROR_BAD_SIZE))
}

/// A caller's route, which is empty until the search that is about to begin fills it.
#[inline]
pub(crate) fn emptied(route: Option<&mut maze_route>) -> Result<&mut maze_route, Stop> {
    let route = given(route)?;
    route.is_filled = false;
    Ok(route)
}

/// Makes an empty route.
#[unsafe(no_mangle)]
pub extern "C" fn maze_route_new(out: Option<&mut MaybeUninit<*mut maze_route>>) -> maze_status {
    guard_new(out, || Ok(maze_route::default()))
}

/// Frees a route. NULL is fine.
#[unsafe(no_mangle)]
pub extern "C" fn maze_route_free(route: Option<Box<maze_route>>) {
    drop(route);
}

/// Gives the number of moves. Constant time.
#[unsafe(no_mangle)]
pub extern "C" fn maze_route_steps(
    route: Option<&maze_route>,
    steps: Option<&mut MaybeUninit<u64>>,
) -> maze_status {
    guard_count(steps, || Ok(filled(route)?.steps()))
}

/// Gives the number of quarter turns, with those from and to any facings. Constant time.
#[unsafe(no_mangle)]
pub extern "C" fn maze_route_turns(
    route: Option<&maze_route>,
    turns: Option<&mut MaybeUninit<u64>>,
) -> maze_status {
    guard_count(turns, || Ok(filled(route)?.turns()))
}

/// Gives the cost as its query priced it: that of the cells that it enters, plus any turn cost * its
/// turns. Constant time.
#[unsafe(no_mangle)]
pub extern "C" fn maze_route_cost(
    route: Option<&maze_route>,
    cost: Option<&mut MaybeUninit<u64>>,
) -> maze_status {
    guard_count(cost, || Ok(filled(route)?.cost()))
}

/// Copies the start, each cell where the heading changes, and the end: one cell for no steps.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn maze_route_corners(
    route: Option<&maze_route>,
    cells: *mut maze_cell,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> maze_status {
    // SAFETY: the caller vouches for the buffer.
    let buffer = unsafe { Buffer::new(cells, capacity, needed) };
    guard(|| {
        let route = filled(route)?;
        buffer.copy(route.legs().len() + 1, route.corners())
    })
}

/// Copies every cell in order, which is one more than the steps.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn maze_route_cells(
    route: Option<&maze_route>,
    cells: *mut maze_cell,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> maze_status {
    // SAFETY: the caller vouches for the buffer.
    let buffer = unsafe { Buffer::new(cells, capacity, needed) };
    guard(|| {
        let route = filled(route)?;
        buffer.copy(cell_count(route)?, route.cells())
    })
}

/// Copies the moves as a string such as "EESS". `needed` counts its final zero.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn maze_route_moves(
    route: Option<&maze_route>,
    moves: *mut c_char,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> maze_status {
    // SAFETY: the caller vouches for the buffer.
    let buffer = unsafe { Buffer::new(moves, capacity, needed) };
    guard(|| {
        let route = filled(route)?;
        let letters = route.moves().map(|heading| heading.letter() as c_char);
        buffer.copy(cell_count(route)?, letters.chain([0]))
    })
}

/// Checks a route against a grid, as after a wall has changed: MAZE_OK or MAZE_BLOCKED. `blocked`,
/// which may be NULL, then gets the first cell that is a wall, or is behind a thin one. Linear in the
/// steps.
#[unsafe(no_mangle)]
pub extern "C" fn maze_route_check(
    route: Option<&maze_route>,
    grid: Option<&maze_grid>,
    blocked: Option<&mut MaybeUninit<maze_cell>>,
) -> maze_status {
    guard(|| report_blocked(filled(route)?.first_blocked(&given(grid)?.grid), blocked))
}

/// The same for the rest of a route, once `steps_taken` have been. The cell that those lead to is left
/// out, since the unit that stands there may be a wall itself.
#[unsafe(no_mangle)]
pub extern "C" fn maze_route_check_after(
    route: Option<&maze_route>,
    grid: Option<&maze_grid>,
    steps_taken: u64,
    blocked: Option<&mut MaybeUninit<maze_cell>>,
) -> maze_status {
    guard(|| {
        report_blocked(filled(route)?.first_blocked_after(&given(grid)?.grid, steps_taken), blocked)
    })
}

fn report_blocked(
    cell: Option<Cell>,
    out: Option<&mut MaybeUninit<maze_cell>>,
) -> Result<(), Stop> {
    let Some(cell) = cell else { return Ok(()) };
    offer(out, cell.into());
    Err(Stop(MAZE_BLOCKED))
}
