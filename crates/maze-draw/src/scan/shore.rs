//! The outline of a maze of any shape: where a square that is too wide for its corridors is
//! stopped, when it comes from outside. Image processing calls this a closing.

use std::collections::VecDeque;

use maze_model::memory::{TryGrow, zeroed};
use maze_model::{Cell, Error, Grid, Heading};

use super::patches;

/// So many rows are enough to measure the corridors by.
const SAMPLED_ROWS: u32 = 256;
/// A maze is at least this many squares across.
const FEWEST_SQUARES: u32 = 3;
/// Open ground that is smaller than this many squares is a nook in the outer wall, and no corridor.
const NOOK_SQUARES: u64 = 2;

/// The side of a square that is twice as wide as a corridor, if there are corridors.
pub(super) fn square_side(grid: &Grid) -> Result<Option<u32>, Error> {
    let mut widths = Vec::new();
    for row in (0..grid.rows()).step_by(grid.rows().div_ceil(SAMPLED_ROWS) as usize) {
        let mut last_wall = None;
        for col in (0..grid.cols()).filter(|&col| grid.is_wall(Cell::new(row, col))) {
            if let Some(last) = last_wall
                && col > last + 1
            {
                widths.try_push(col - last - 1)?;
            }
            last_wall = Some(col);
        }
    }
    if widths.is_empty() {
        return Ok(None);
    }
    // Rows that run along a corridor give the greater widths.
    let third = widths.len() / 3;
    let (_, &mut corridor, _) = widths.select_nth_unstable(third);
    let side = 2 * corridor + 1;
    let padded = |length: u32| u64::from(length + side + 1);
    let is_fit = side * FEWEST_SQUARES <= grid.rows().min(grid.cols())
        && Grid::check_size(padded(grid.rows()), padded(grid.cols())).is_ok();
    Ok(is_fit.then_some(side))
}

/// Open where a cell is a wall or a corridor of the maze.
pub(super) fn inside(grid: &Grid, side: u32) -> Result<Grid, Error> {
    // One more row and column come first, so that a square can lie wholly outside on every side.
    let size = (grid.rows() + side + 1, grid.cols() + side + 1);
    let fits = squares(size, side, |Cell { row, col }| {
        let cell = Cell::new(row.wrapping_sub(1), col.wrapping_sub(1));
        !grid.contains(cell) || grid.is_open(cell)
    })?;
    let mut enclosed = fits.try_clone()?;
    flood(&mut enclosed, Cell::new(0, 0))?;
    let unswept = squares(size, side, |cell| fits.is_open(cell) == enclosed.is_open(cell))?;
    let is_swept = |cell: Cell| unswept.is_wall(Cell::new(cell.row + side, cell.col + side));
    let mut inside = Grid::from_fn(grid.rows(), grid.cols(), is_swept)?;
    leave_out_nooks(&mut inside, grid, side)?;
    Ok(inside)
}

/// Takes from `inside` the small patches of open ground at its edge.
fn leave_out_nooks(inside: &mut Grid, grid: &Grid, side: u32) -> Result<(), Error> {
    let is_no_ground = |cell| grid.is_wall(cell) || inside.is_wall(cell);
    let mut ground = Grid::from_fn(grid.rows(), grid.cols(), is_no_ground)?;
    let mut nooks = ground.try_clone()?;
    let mut from = Cell::default();
    while let Some(cell) = patches::next_open(&ground, &mut from) {
        if is_edge(inside, cell)
            && flood(&mut ground, cell)? >= NOOK_SQUARES * u64::from(side).pow(2)
        {
            flood(&mut nooks, cell)?;
        }
    }
    // What is still ground is shut in, and so is no nook.
    for cell in patches::open_cells(&nooks) {
        inside.set_wall(cell, ground.is_wall(cell))?;
    }
    Ok(())
}

/// Whether an open cell has a wall or the outside next to it.
pub(super) fn is_edge(grid: &Grid, cell: Cell) -> bool {
    grid.is_open(cell) && Heading::ALL.iter().any(|&heading| !grid.is_open(cell.moved(heading, 1)))
}

/// Open at the bottom right cell of each square that is all clear. What is outside is clear.
fn squares(
    (rows, cols): (u32, u32),
    side: u32,
    is_clear: impl Fn(Cell) -> bool,
) -> Result<Grid, Error> {
    // For each column, the first row whose square is below all that is in the way.
    let mut clear_rows: Vec<u32> = zeroed(cols as usize)?;
    let mut clear_col = 0;
    Grid::from_fn(rows, cols, |cell| {
        if !is_clear(cell) {
            clear_col = cell.col + side;
        } else if cell.col == 0 {
            clear_col = 0;
        }
        let clear_row = &mut clear_rows[cell.col as usize];
        if cell.col < clear_col {
            *clear_row = cell.row + side;
        }
        cell.row < *clear_row
    })
}

/// Makes walls of the open cells that `first` leads to, and counts them.
fn flood(grid: &mut Grid, first: Cell) -> Result<u64, Error> {
    let mut count = 0;
    let mut ahead = VecDeque::from([first]);
    grid.set_wall(first, true)?;
    while let Some(cell) = ahead.pop_front() {
        count += 1;
        ahead.try_reserve(Heading::ALL.len()).map_err(|_| Error::OutOfMemory)?;
        for next in Heading::ALL.map(|heading| cell.moved(heading, 1)) {
            if grid.is_open(next) {
                grid.set_wall(next, true)?;
                ahead.push_back(next);
            }
        }
    }
    Ok(count)
}
