//! Thin walls, which stand between cells.

use std::mem::MaybeUninit;

use maze_algos::Grid;

use crate::boundary::{given, guard, guard_flag, guard_new};
use crate::grid::{holding, maze_grid};
use crate::status::maze_status;
use crate::values::{self, maze_cell, maze_heading};

/// Makes a grid for thin walls, with none yet. They stand between cells, as in a micromouse maze, and
/// every call takes and answers in cells. The outer edge is always wall, and cells can still be walls
/// and have costs. Its lattice must keep the limits on size. Linear time.
#[unsafe(no_mangle)]
pub extern "C" fn maze_grid_new_thin(
    rows: u32,
    cols: u32,
    out: Option<&mut MaybeUninit<*mut maze_grid>>,
) -> maze_status {
    guard_new(out, || Ok(maze_grid::of(Grid::with_thin_walls(rows, cols)?)))
}

/// Makes a grid's lattice: the same maze in whole blocks, at twice the scale and with a frame. Cell
/// row, col becomes 2 * row + 1, 2 * col + 1. Costs are left out. Linear time.
#[unsafe(no_mangle)]
pub extern "C" fn maze_grid_new_lattice(
    grid: Option<&maze_grid>,
    out: Option<&mut MaybeUninit<*mut maze_grid>>,
) -> maze_status {
    guard_new(out, || Ok(maze_grid::of(given(grid)?.grid.to_lattice()?)))
}

/// Makes a grid with thin walls from its lattice, whose sides must be odd and at least 3. The frame and
/// the posts are taken to be wall. Linear time.
#[unsafe(no_mangle)]
pub extern "C" fn maze_grid_new_from_lattice(
    lattice: Option<&maze_grid>,
    out: Option<&mut MaybeUninit<*mut maze_grid>>,
) -> maze_status {
    guard_new(out, || Ok(maze_grid::of(Grid::from_lattice(&given(lattice)?.grid)?)))
}

/// Sets `is_thin` to 1 if a grid is one for thin walls, and else to 0. Constant time.
#[unsafe(no_mangle)]
pub extern "C" fn maze_grid_has_thin_walls(
    grid: Option<&maze_grid>,
    is_thin: Option<&mut MaybeUninit<i32>>,
) -> maze_status {
    guard_flag(is_thin, || Ok(given(grid)?.grid.has_thin_walls()))
}

/// Puts a thin wall on one side of a cell, or takes it away if `wall` is 0. It is also on the other
/// side of the neighbour. At the outer edge this changes nothing. Constant time.
#[unsafe(no_mangle)]
pub extern "C" fn maze_grid_set_side_wall(
    grid: Option<&mut maze_grid>,
    cell: maze_cell,
    side: maze_heading,
    wall: i32,
) -> maze_status {
    guard(|| Ok(given(grid)?.grid.set_side_wall(cell.into(), values::heading(side)?, wall != 0)?))
}

/// Sets `wall` to 1 if a thin wall or the outer edge is on one side of a cell, and else to 0. Constant
/// time.
#[unsafe(no_mangle)]
pub extern "C" fn maze_grid_get_side_wall(
    grid: Option<&maze_grid>,
    cell: maze_cell,
    side: maze_heading,
    wall: Option<&mut MaybeUninit<i32>>,
) -> maze_status {
    guard_flag(wall, || Ok(holding(grid, cell)?.has_side_wall(cell.into(), values::heading(side)?)))
}

/// Sets `can_step` to 1 if a step from a cell passes no thin wall and ends on an open cell, and else to
/// 0. Constant time.
#[unsafe(no_mangle)]
pub extern "C" fn maze_grid_can_step(
    grid: Option<&maze_grid>,
    cell: maze_cell,
    heading: maze_heading,
    can_step: Option<&mut MaybeUninit<i32>>,
) -> maze_status {
    guard_flag(can_step, || {
        Ok(holding(grid, cell)?.can_step(cell.into(), values::heading(heading)?))
    })
}
