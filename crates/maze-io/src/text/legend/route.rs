//! Tells a second kind of wall from a route that was drawn in, as with `*` among `#`.

use maze_model::memory::TryGrow;
use maze_model::{Cell, Grid, Heading};

use super::census::{Census, Entry};
use super::{Legend, PLAIN, fill};
use crate::Error;
use crate::text::cells::Table;
use crate::text::cells::symbol::Symbol;
use crate::text::{MarkedGrid, Options};

/// A kind of wall that leads from a start to a goal or, with no such ends, is all one trail.
pub fn find<'a>(
    table: &Table<'_>,
    census: &'a Census<'_>,
    maze: &MarkedGrid,
) -> Result<Option<&'a Entry>, Error> {
    let walls = census.walls();
    if walls.len() < 2 {
        return Ok(None);
    }
    for kind in walls {
        if matches!(kind.symbol, Symbol::Char('#' | '█')) {
            continue;
        }
        let legend = Legend::new(&Options::default().walls(&kind.text), &PLAIN, false);
        let mut trail = fill::read(table, &mut Census::new(&legend), false)?.grid;
        let corners = [Cell::new(0, 0), Cell::new(trail.rows() - 1, trail.cols() - 1)];
        let is_frame = corners.iter().all(|&corner| trail.is_wall(corner));
        if !is_frame && is_route(&mut trail, maze).map_err(Error::out_of_memory)? {
            return Ok(Some(kind));
        }
    }
    Ok(None)
}

/// Follows the walls of `trail`, and rubs them out. They may skip an open cell, as dots do.
fn is_route(trail: &mut Grid, maze: &MarkedGrid) -> Result<bool, maze_model::Error> {
    let has_ends = !maze.starts.is_empty() && !maze.goals.is_empty();
    let mut ahead = Vec::new();
    if has_ends {
        ahead.try_extend(&maze.starts)?;
    } else {
        ahead.extend(first_wall(trail));
    }
    let mut length = 0;
    while let Some(cell) = ahead.pop() {
        for heading in Heading::ALL {
            let [near, far] = [1, 2].map(|steps| cell.moved(heading, steps));
            let is_goal = |cell: Cell| maze.goals.binary_search(&cell).is_ok();
            let next = if maze.grid.is_open(near) && !is_goal(near) { far } else { near };
            if has_ends && is_goal(next) && maze.grid.is_wall(cell) {
                return Ok(true);
            }
            if trail.contains(next) && trail.is_wall(next) {
                trail.set_wall(next, false)?;
                ahead.try_push(next)?;
                length += 1;
            }
        }
    }
    Ok(!has_ends && length > 1 && first_wall(trail).is_none())
}

fn first_wall(grid: &Grid) -> Option<Cell> {
    (0..grid.rows()).find_map(|row| {
        // A row ends in a clear bit, so some word has one.
        let words = grid.bits().lines(row, 1);
        let index = words.iter().position(|&word| word != u64::MAX)?;
        let col = 64 * index as u32 + words[index].trailing_ones();
        (col < grid.cols()).then_some(Cell::new(row, col))
    })
}
