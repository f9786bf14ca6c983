//! Doubts that the walls are the dark parts of a picture.

use maze_model::{Cell, Error, Grid, Heading};

use super::frame::Frame;
use super::patches::open_cells;
use super::{masks, shore};

/// Dark walls hardly ever take this share of a maze, so light lines are then the likelier walls.
const THIN_LINES: f64 = 0.3;
/// Light walls take at most this share. It is half where they are as wide as corridors.
const THICK_LINES: f64 = 0.6;

/// Whether a picture may have light walls on a dark ground. `grid` and `frame` have dark ones, and
/// `marked` is open at its marks.
pub(super) fn is_likely(grid: &Grid, frame: Option<&Frame>, marked: &Grid) -> Result<bool, Error> {
    if are_buried(grid, marked) {
        return Ok(true);
    }
    let is_in_margin = grid.is_open(Cell::new(0, 0));
    if let Some(frame) = frame
        && frame.is_tidy()
        && (is_in_margin || frame.doors().is_some())
        && frame.open_share(grid) > THIN_LINES
    {
        return Ok(false);
    }

    let negative = masks::opposite(grid)?;
    let Some(light) = Frame::find(&negative)?.filter(Frame::is_tidy) else { return Ok(false) };
    // The outer corridors of a small maze may be cut only twice, but its marks are then in them.
    let is_corridor = light.has_gaps() && masks::count_both(marked, &light.edge()?) != 0;
    let has_corridors = shore::square_side(&negative)?.is_some();
    let most = if has_corridors && !is_corridor { THICK_LINES } else { THIN_LINES };
    Ok(light.open_share(grid) <= most)
}

/// Whether there are walls and marks, and no step leads off any mark.
fn are_buried(grid: &Grid, marked: &Grid) -> bool {
    let beside = |cell: Cell| Heading::ALL.map(|heading| cell.moved(heading, 1));
    let around = || open_cells(marked).flat_map(beside).filter(|&cell| grid.contains(cell));
    around().any(|cell| grid.is_wall(cell))
        && around().all(|cell| grid.is_wall(cell) || marked.is_open(cell))
}
