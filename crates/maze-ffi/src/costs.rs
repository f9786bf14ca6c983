//! What the cells of a grid cost to enter.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use crate::boundary::{array, byte_rows, given, guard, guard_count, guard_flag};
use crate::grid::{holding, maze_grid};
use crate::status::*;
use crate::values::maze_cell;

/// Like maze_grid_load, but `table` has 256 entries: what a cell of each byte, taken as unsigned, costs
/// to enter, or 0 for a wall. So this also loads by a threshold, or with several bytes that are walls.
///
/// While any cell costs more than 1, a grid takes two more bytes a cell.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn maze_grid_load_costs(
    grid: Option<&mut maze_grid>,
    cells: *const c_char,
    rows: u32,
    cols: u32,
    stride: usize,
    table: *const u16,
) -> maze_status {
    guard(|| {
        let grid = given(grid)?;
        // SAFETY: the caller vouches for the table.
        let table = given(unsafe { table.cast::<[u16; 256]>().as_ref() })?;
        // SAFETY: the caller vouches for the rows.
        let row = unsafe { byte_rows(cells, rows, cols, stride) }?;
        Ok(grid.unmarked().load_cost_rows(rows, cols, table, row)?)
    })
}

/// Sets the cost of every cell, row by row, where 0 is a wall. The size and any thin walls stay, and
/// `count` must be rows * columns. Linear time.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn maze_grid_set_costs(
    grid: Option<&mut maze_grid>,
    costs: *const u16,
    count: usize,
) -> maze_status {
    guard(|| {
        let grid = &mut given(grid)?.grid;
        if count != grid.cell_count() {
            return Err(Stop(MAZE_ERROR_BAD_SIZE));
        }
        // SAFETY: the caller vouches for the array.
        Ok(grid.set_costs(unsafe { array(costs, count) }?)?)
    })
}

/// Sets what one cell costs to enter: 1 to 65,535. A wall stays a wall, and has that cost once it is
/// opened. Constant time, but for the first cost above 1, which takes the storage, and the last to go,
/// which gives it back.
#[unsafe(no_mangle)]
pub extern "C" fn maze_grid_set_cost(
    grid: Option<&mut maze_grid>,
    cell: maze_cell,
    cost: u64,
) -> maze_status {
    guard(|| {
        let grid = &mut given(grid)?.grid;
        let cost = u16::try_from(cost).map_err(|_| Stop(MAZE_ERROR_BAD_COST))?;
        Ok(grid.set_cost(cell.into(), cost)?)
    })
}

/// Gives what a cell costs to enter, or 0 for a wall. Constant time.
#[unsafe(no_mangle)]
pub extern "C" fn maze_grid_get_cost(
    grid: Option<&maze_grid>,
    cell: maze_cell,
    cost: Option<&mut MaybeUninit<u64>>,
) -> maze_status {
    guard_count(cost, || Ok(holding(grid, cell)?.cost(cell.into()).unwrap_or(0).into()))
}

/// Sets `has_costs` to 1 if any cell costs more than 1, even one that is now a wall, and else to 0.
/// Constant time.
#[unsafe(no_mangle)]
pub extern "C" fn maze_grid_has_costs(
    grid: Option<&maze_grid>,
    has_costs: Option<&mut MaybeUninit<i32>>,
) -> maze_status {
    guard_flag(has_costs, || Ok(given(grid)?.grid.has_costs()))
}
