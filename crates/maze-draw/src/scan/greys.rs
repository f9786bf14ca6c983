//! Gives each grey its meaning: a wall, or an open cell and its cost.

use maze_model::{Cell, Grid};

use super::colours::Layers;
use super::error::Error;
use super::options::{Options, Walls};

/// How far the soft edge of a mark reaches, in pixels.
const MARK_EDGE: u32 = 2;

/// The least grey that is so many sixths of the way from the darkest to the lightest.
pub fn sixths(layers: &Layers, count: usize) -> u8 {
    let darkest = layers.counts.iter().position(|&count| count > 0).unwrap_or(0);
    let lightest = layers.counts.iter().rposition(|&count| count > 0).unwrap_or(0);
    // One grey has no other to be darker than.
    if darkest == lightest {
        128
    } else {
        (darkest + ((lightest - darkest) * count).div_ceil(6)) as u8
    }
}

/// A grey that is in doubt is a wall, so only the sixth of the range furthest from the walls is floor.
pub fn to_grid(layers: &Layers, options: &Options) -> Result<Grid, Error> {
    let Layers { marked, greys, .. } = layers;
    let [darkest_sixth, half, lightest_sixth] = [1, 3, 5].map(|count| sixths(layers, count));
    let is_wall = |grey: u8, is_by_mark: bool| match &options.walls {
        Walls::Named(named) => named.contains(&grey),
        Walls::Below(threshold) => grey < *threshold,
        Walls::Light => grey >= if is_by_mark { half } else { darkest_sixth },
        Walls::Dark => !options.costs && grey < if is_by_mark { half } else { lightest_sixth },
    };
    if options.costs
        && !is_wall(0, false)
        && let Some(number) = greys.iter().position(|&grey| grey == 0)
    {
        let number = number as u32;
        return Err(Error::ZeroCost(Cell::new(number / marked.cols(), number % marked.cols())));
    }

    let open_cost = |grey: u8| if options.costs { grey.into() } else { 1 };
    let costs =
        std::array::from_fn(
            |grey| if is_wall(grey as u8, false) { 0 } else { open_cost(grey as u8) },
        );
    let mut grid = Grid::default();
    grid.load_costs(greys, marked.rows(), marked.cols(), marked.cols() as usize, &costs)?;
    for mark in marked.open_cells() {
        grid.set_wall(mark, false)?;
        grid.set_cost(mark, 1)?;
        // A mark's own soft edge must not wall it in.
        let near = |place: u32, side: u32| {
            place.saturating_sub(MARK_EDGE)..side.min(place + MARK_EDGE + 1)
        };
        for row in near(mark.row, grid.rows()) {
            for cell in near(mark.col, grid.cols()).map(|col| Cell::new(row, col)) {
                if grid.is_wall(cell) && !is_wall(greys[grid.number(cell)], true) {
                    grid.set_wall(cell, false)?;
                }
            }
        }
    }
    Ok(grid)
}
