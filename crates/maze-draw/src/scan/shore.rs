//! The outline of a maze of any shape: where a square that is too wide for its corridors is
//! stopped, when it comes from outside. Image processing calls this a closing.

use std::collections::VecDeque;

use maze_model::Heading::{self, East, North, South, West};
use maze_model::memory::TryGrow;
use maze_model::{Cell, Error, Grid};

use super::{masks, patches};

/// So many rows are enough to measure the corridors by.
const SAMPLED_ROWS: u32 = 256;
/// A maze is at least this many squares across.
const FEWEST_SQUARES: u32 = 3;
/// Open ground that is smaller than this many squares is a nook in the outer wall, and no corridor.
const NOOK_SQUARES: usize = 2;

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
    let walls = masks::opposite(grid)?;
    let padded = masks::from_words(grid.rows() + side + 1, grid.cols() + side + 1, |first| {
        masks::word(&walls, first.moved(North, 1).moved(West, 1))
    })?;
    // A square is known by its bottom right cell.
    let clear_squares = masks::opposite(&masks::grown(padded, side)?)?;
    let mut enclosed = clear_squares.try_clone()?;
    flood(&mut enclosed, Cell::new(0, 0), |_| Ok(true))?;
    let swept = masks::grown(masks::without(&clear_squares, &enclosed)?, side)?;
    let mut inside = masks::from_words(grid.rows(), grid.cols(), |first| {
        !masks::word(&swept, first.moved(South, side).moved(East, side))
    })?;
    leave_out_nooks(&mut inside, grid, side)?;
    Ok(inside)
}

/// Takes from `inside` the small patches of open ground at its edge.
fn leave_out_nooks(inside: &mut Grid, grid: &Grid, side: u32) -> Result<(), Error> {
    let too_many = NOOK_SQUARES * (side as usize).pow(2);
    let mut ground = masks::both(grid, inside)?;
    // A flood stops once its patch is too large, so a later one may meet what it covered.
    let mut corridors = masks::none_of(grid)?;
    let mut patch = Vec::new();
    for first in patches::open_cells(&masks::edge(inside)?) {
        if ground.is_wall(first) {
            continue;
        }
        patch.clear();
        flood(&mut ground, first, |cell| {
            patch.try_push(cell)?;
            Ok(patch.len() < too_many)
        })?;
        let is_by_corridor =
            |&cell: &Cell| Heading::ALL.iter().any(|&way| corridors.can_step(cell, way));
        if patch.len() < too_many && !patch.iter().any(is_by_corridor) {
            patch.iter().try_for_each(|&cell| inside.set_wall(cell, true))?;
        } else {
            patch.iter().try_for_each(|&cell| corridors.set_wall(cell, false))?;
        }
    }
    Ok(())
}

/// Makes walls of the open cells that `first` leads to, for as long as `goes_on` says so after each.
fn flood(
    grid: &mut Grid,
    first: Cell,
    mut goes_on: impl FnMut(Cell) -> Result<bool, Error>,
) -> Result<(), Error> {
    let mut ahead = VecDeque::from([first]);
    while let Some(cell) = ahead.pop_front() {
        if grid.is_wall(cell) {
            continue;
        }
        grid.set_wall(cell, true)?;
        if !goes_on(cell)? {
            break;
        }
        ahead.try_reserve(Heading::ALL.len()).map_err(|_| Error::OutOfMemory)?;
        let beside = Heading::ALL.map(|way| cell.moved(way, 1));
        ahead.extend(beside.into_iter().filter(|&next| grid.is_open(next)));
    }
    Ok(())
}
