//! Grids, and their walls.

use std::mem::MaybeUninit;

use libc::{c_char, c_int};
use maze_algos::{Cell, Grid, Role};

use crate::boundary::{array, given, guard, guard_new};
use crate::status::maze_status;
use crate::values::maze_cell;

/// Open cells and walls, at a bit a cell: 1 to 1,048,576 a side, and at most 2^30 in all.
pub struct maze_grid {
    pub(crate) grid: Grid,
    /// The starts and the goals of the text that it was parsed from.
    pub(crate) marks: [Vec<Cell>; 2],
}

impl maze_grid {
    /// The grid, to be replaced by one that has no marks.
    pub(crate) fn unmarked(&mut self) -> &mut Grid {
        self.marks.iter_mut().for_each(Vec::clear);
        &mut self.grid
    }
}

/// Makes a grid with no walls. Any size will do for one that is then loaded or parsed into.
#[unsafe(no_mangle)]
pub extern "C" fn maze_grid_new(
    rows: u32,
    cols: u32,
    out: Option<&mut MaybeUninit<*mut maze_grid>>,
) -> maze_status {
    guard_new(out, || Ok(maze_grid { grid: Grid::new(rows, cols)?, marks: Default::default() }))
}

/// Frees a grid. NULL is fine.
#[unsafe(no_mangle)]
pub extern "C" fn maze_grid_free(grid: Option<Box<maze_grid>>) {
    drop(grid);
}

/// Replaces a grid, reusing its storage, with `rows` rows of `cols` bytes that start `stride` bytes
/// apart. A byte that equals `wall` is a wall, and any other is open. Bytes between rows may be read,
/// and are ignored, but nothing is read past `cols` bytes of the last row. Linear time.
///
/// For `char g[50][60]`: `maze_grid_load(grid, g[0], rows, cols, sizeof g[0], '#')`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn maze_grid_load(
    grid: Option<&mut maze_grid>,
    cells: *const c_char,
    rows: u32,
    cols: u32,
    stride: usize,
    wall: c_char,
) -> maze_status {
    guard(|| {
        let grid = given(grid)?;
        let len = Grid::bytes_to_load(rows, cols, stride)?;
        // SAFETY: the caller vouches for the rows, and `len` ends with the last of them.
        let cells = unsafe { array(cells.cast::<u8>(), len) }?;
        Ok(grid.unmarked().load(cells, rows, cols, stride, wall.to_ne_bytes()[0])?)
    })
}

/// Gives a grid's rows and columns.
#[unsafe(no_mangle)]
pub extern "C" fn maze_grid_size(
    grid: Option<&maze_grid>,
    rows: Option<&mut MaybeUninit<u32>>,
    cols: Option<&mut MaybeUninit<u32>>,
) -> maze_status {
    guard(|| {
        let (grid, rows, cols) = (&given(grid)?.grid, given(rows)?, given(cols)?);
        rows.write(grid.rows());
        cols.write(grid.cols());
        Ok(())
    })
}

/// Sets `wall` to 1 if a cell is a wall, and to 0 if it is open. Constant time.
#[unsafe(no_mangle)]
pub extern "C" fn maze_grid_get_wall(
    grid: Option<&maze_grid>,
    cell: maze_cell,
    wall: Option<&mut MaybeUninit<c_int>>,
) -> maze_status {
    guard(|| {
        let (grid, wall) = (&given(grid)?.grid, given(wall)?);
        wall.write(grid.is_wall(cell.into()).into());
        Ok(grid.require_inside(Role::Cell, cell.into())?)
    })
}

/// Makes a cell a wall, or open if `wall` is 0. Constant time.
#[unsafe(no_mangle)]
pub extern "C" fn maze_grid_set_wall(
    grid: Option<&mut maze_grid>,
    cell: maze_cell,
    wall: c_int,
) -> maze_status {
    guard(|| Ok(given(grid)?.grid.set_wall(cell.into(), wall != 0)?))
}
