//! Copies of a grid: as it is, for a wide unit, and as arrays.

use std::mem::MaybeUninit;

use maze_algos::{Error, Grid};
use maze_model::memory::TryGrow;

use crate::boundary::{Buffer, array, given, guard};
use crate::grid::maze_grid;
use crate::status::maze_status;

/// Makes `to` what `load` makes of `from`, with the same marks.
///
/// # Safety
///
/// Each must be null or a grid, and nothing else may use `to` meanwhile.
unsafe fn replace(
    from: *const maze_grid,
    to: *mut maze_grid,
    load: impl FnOnce(&mut Grid, &Grid) -> Result<(), Error>,
) -> maze_status {
    guard(|| {
        let is_in_place = std::ptr::eq(from, to);
        // SAFETY: the caller vouches for it.
        let to = given(unsafe { to.as_mut() })?;
        if is_in_place {
            let from = to.grid.try_clone()?;
            return Ok(load(&mut to.grid, &from)?);
        }
        // SAFETY: the caller vouches for it, and it is not the grid that is borrowed to be changed.
        let from = given(unsafe { from.as_ref() })?;
        load(&mut to.grid, &from.grid)?;
        to.unmarked();
        to.marks.doors = from.marks.doors;
        to.marks.starts.try_extend(&from.marks.starts)?;
        Ok(to.marks.goals.try_extend(&from.marks.goals)?)
    })
}

/// Makes `to` a copy of `from`, with its costs, thin walls and marks. It reuses the storage of `to`, and
/// takes linear time. In this call and the next two, `from` and `to` may be the same grid.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn maze_grid_copy(from: *const maze_grid, to: *mut maze_grid) -> maze_status {
    // SAFETY: the caller vouches for both.
    unsafe { replace(from, to, Grid::copy_from) }
}

/// Makes `to` the positions in `from` of a unit that covers `size` by `size` cells, so that every query on
/// `to` is for that unit. A position is the unit's top left cell, and costs the most of the cells under
/// it. The unit cannot straddle a thin wall. Time is linear in the cells times the size, 64 cells at once.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn maze_grid_for_unit(
    from: *const maze_grid,
    size: u32,
    to: *mut maze_grid,
) -> maze_status {
    // SAFETY: the caller vouches for both.
    unsafe { replace(from, to, |to, from| to.load_for_unit(from, size)) }
}

/// Likewise for a round unit: a cell of `to` is open if its centre is more than `radius` cells from the
/// centre of every wall cell. Outside the grid is wall. Costs and thin walls stay as they are.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn maze_grid_for_radius(
    from: *const maze_grid,
    radius: f64,
    to: *mut maze_grid,
) -> maze_status {
    // SAFETY: the caller vouches for both.
    unsafe { replace(from, to, |to, from| to.load_for_radius(from, radius)) }
}

/// Copies a byte for each cell, row by row: 1 if it is a wall, plus 2 for a thin wall to its east, and 4
/// for one to its south. Linear time.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn maze_grid_get_walls(
    grid: Option<&maze_grid>,
    walls: *mut u8,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> maze_status {
    // SAFETY: the caller vouches for the buffer.
    let buffer = unsafe { Buffer::new(walls, capacity, needed) };
    guard(|| given(grid).and_then(|it| buffer.copy(it.grid.cell_count(), it.grid.wall_flags())))
}

/// Copies what each cell costs, row by row. For a wall, that is what it would cost if it were opened.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn maze_grid_get_costs(
    grid: Option<&maze_grid>,
    costs: *mut u16,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> maze_status {
    // SAFETY: the caller vouches for the buffer.
    let buffer = unsafe { Buffer::new(costs, capacity, needed) };
    guard(|| given(grid).and_then(|it| buffer.copy(it.grid.cell_count(), it.grid.all_costs())))
}

/// Sets every cell from what those two calls gave, which restores a grid exactly. Make `grid` first, with
/// the same size, by maze_grid_new or maze_grid_new_thin. `count` must be rows * columns. With NULL for
/// `costs`, each cell costs 1. An error leaves the grid as it was. Linear time.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn maze_grid_set_cells(
    grid: Option<&mut maze_grid>,
    walls: *const u8,
    costs: *const u16,
    count: usize,
) -> maze_status {
    guard(|| {
        let cost_count = if costs.is_null() { 0 } else { count };
        // SAFETY: the caller vouches for the arrays.
        let (walls, costs) = unsafe { (array(walls, count)?, array(costs, cost_count)?) };
        Ok(given(grid)?.grid.set_cells(walls, costs)?)
    })
}
