//! Routes, and the ways to read them.

use std::mem::MaybeUninit;

use libc::c_char;
use maze_algos::Route;

use crate::boundary::{copy_out, given, guard, guard_count, guard_new};
use crate::grid::maze_grid;
use crate::status::*;
use crate::values::maze_cell;

/// Holds the result of maze_solve or of maze_walk until the next, and reuses its storage.
#[derive(Default)]
pub struct maze_route {
    pub(crate) route: Route,
    pub(crate) is_filled: bool,
}

fn filled(route: Option<&maze_route>) -> Result<&Route, Stop> {
    let route = given(route)?;
    route.is_filled.then_some(&route.route).ok_or(Stop(MAZE_ERROR_EMPTY_ROUTE))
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

/// Copies the start, each cell where the heading changes, and the end: one cell for no steps.
///
/// `needed` is set to their number even if the buffer is short, and is 0 if they cannot be counted. So to
/// ask for the size, pass NULL and 0. The same holds for each call that has `needed`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn maze_route_corners(
    route: Option<&maze_route>,
    cells: *mut maze_cell,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> maze_status {
    guard(|| {
        let (needed, route) = (given(needed)?.write(0), filled(route)?);
        // SAFETY: the caller vouches for the buffer.
        unsafe {
            copy_out(
                route.corners().map(Into::into),
                route.legs().len() + 1,
                (cells, capacity),
                needed,
            )
        }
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
    guard(|| {
        let (needed, route) = (given(needed)?.write(0), filled(route)?);
        // SAFETY: the caller vouches for the buffer.
        unsafe {
            copy_out(
                route.cells().map(Into::into),
                route.steps() as usize + 1,
                (cells, capacity),
                needed,
            )
        }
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
    guard(|| {
        let (needed, route) = (given(needed)?.write(0), filled(route)?);
        let letters = route.moves().map(|heading| heading.letter() as c_char).chain([0]);
        // SAFETY: the caller vouches for the buffer.
        unsafe { copy_out(letters, route.steps() as usize + 1, (moves, capacity), needed) }
    })
}

/// Holds a route against a grid, as after a wall has changed: MAZE_OK or MAZE_BLOCKED. `blocked`,
/// which may be NULL, then gets the first cell that is a wall. Linear in the steps.
#[unsafe(no_mangle)]
pub extern "C" fn maze_route_check(
    route: Option<&maze_route>,
    grid: Option<&maze_grid>,
    blocked: Option<&mut MaybeUninit<maze_cell>>,
) -> maze_status {
    guard(|| {
        let grid = &given(grid)?.grid;
        let Some(cell) = filled(route)?.first_blocked(grid) else { return Ok(()) };
        blocked.map(|blocked| blocked.write(cell.into()));
        Err(Stop(MAZE_BLOCKED))
    })
}
