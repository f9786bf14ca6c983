//! Grids, and their walls.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use maze_algos::{Cell, Grid, Role};

use crate::boundary::{byte_rows, cell_array, given, guard, guard_flag, guard_new, offer};
use crate::status::{Stop, maze_status};
use crate::values::maze_cell;

/// Open cells and walls, at a bit a cell: 1 to 1,048,576 a side, and at most 2^30 in all. It may also
/// have costs and thin walls.
pub struct maze_grid {
    pub(crate) grid: Grid,
    pub(crate) marks: Marks,
}

/// What the text that a grid was parsed from said of its ends.
#[derive(Default)]
pub(crate) struct Marks {
    pub starts: Vec<Cell>,
    pub goals: Vec<Cell>,
    pub doors: Option<[Cell; 2]>,
}

impl maze_grid {
    pub(crate) fn of(grid: Grid) -> Self {
        Self { grid, marks: Marks::default() }
    }

    /// The grid, to be replaced by one that has no marks.
    #[inline]
    pub(crate) fn unmarked(&mut self) -> &mut Grid {
        self.marks.starts.clear();
        self.marks.goals.clear();
        self.marks.doors = None;
        &mut self.grid
    }
}

/// A caller's grid, which must have `cell`.
pub(crate) fn holding(grid: Option<&maze_grid>, cell: maze_cell) -> Result<&Grid, Stop> {
    let grid = &given(grid)?.grid;
    grid.require_inside(Role::Cell, cell.into())?;
    Ok(grid)
}

/// Makes a grid with no walls. Any size will do for one that is then loaded or parsed into.
#[unsafe(no_mangle)]
pub extern "C" fn maze_grid_new(
    rows: u32,
    cols: u32,
    out: Option<&mut MaybeUninit<*mut maze_grid>>,
) -> maze_status {
    guard_new(out, || Ok(maze_grid::of(Grid::new(rows, cols)?)))
}

/// Frees a grid. NULL is fine.
#[unsafe(no_mangle)]
pub extern "C" fn maze_grid_free(grid: Option<Box<maze_grid>>) {
    drop(grid);
}

/// Replaces a grid, reusing its storage, with `rows` rows of `cols` bytes that start `stride` bytes
/// apart. A byte that equals `wall` is a wall, and any other is open. Nothing between or after the rows
/// is read. The grid then has no costs and no thin walls. Linear time.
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
        // SAFETY: the caller vouches for the rows.
        let row = unsafe { byte_rows(cells, rows, cols, stride) }?;
        let [wall] = wall.to_ne_bytes();
        Ok(grid.unmarked().load_rows(rows, cols, wall, row)?)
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
        let grid = &given(grid)?.grid;
        offer(rows, grid.rows());
        offer(cols, grid.cols());
        Ok(())
    })
}

/// Sets `wall` to 1 if a cell is a wall, and to 0 if it is open. Constant time.
#[unsafe(no_mangle)]
pub extern "C" fn maze_grid_get_wall(
    grid: Option<&maze_grid>,
    cell: maze_cell,
    mut wall: Option<&mut MaybeUninit<i32>>,
) -> maze_status {
    // Outside is wall, even to a caller that takes no notice of the status.
    offer(wall.as_deref_mut(), 1);
    guard_flag(wall, || Ok(holding(grid, cell)?.is_wall(cell.into())))
}

/// Makes a cell a wall, or open if `wall` is 0. Constant time.
#[unsafe(no_mangle)]
pub extern "C" fn maze_grid_set_wall(
    grid: Option<&mut maze_grid>,
    cell: maze_cell,
    wall: i32,
) -> maze_status {
    guard(|| Ok(given(grid)?.grid.set_wall(cell.into(), wall != 0)?))
}

/// Like maze_grid_set_wall for each of `count` cells. If any is outside the grid, none changes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn maze_grid_set_walls(
    grid: Option<&mut maze_grid>,
    cells: *const maze_cell,
    count: usize,
    wall: i32,
) -> maze_status {
    guard(|| {
        // SAFETY: the caller vouches for the array.
        let cells = unsafe { cell_array(cells, count) }?;
        Ok(given(grid)?.grid.set_walls(cells, wall != 0)?)
    })
}
