//! What to draw.

use std::ops::RangeInclusive;

use maze_model::{Cell, Field, Grid, Route};

use crate::pixels::Pixels;

/// A grid and what to show on it. Building one takes constant time. The [crate] has an example.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Picture<'a> {
    pub(crate) grid: &'a Grid,
    pub(crate) starts: &'a [Cell],
    pub(crate) goals: &'a [Cell],
    pub(crate) route: Option<&'a Route>,
    pub(crate) field: Option<Field<'a>>,
    pub(crate) backdrop: Option<&'a Pixels>,
    pub(crate) caption: &'a str,
}

impl<'a> Picture<'a> {
    /// Just the walls, thick or thin, and any costs as shades of brown.
    pub fn new(grid: &'a Grid) -> Self {
        Self {
            grid,
            starts: &[],
            goals: &[],
            route: None,
            field: None,
            backdrop: None,
            caption: "",
        }
    }

    /// Marks these cells with a round `S`.
    pub fn starts(self, starts: &'a [Cell]) -> Self {
        Self { starts, ..self }
    }

    /// Marks these cells with a square `E`.
    pub fn goals(self, goals: &'a [Cell]) -> Self {
        Self { goals, ..self }
    }

    /// Shows a route, with a dot at each turn. Where it doubles back it is thinner, and orange.
    pub fn route(self, route: impl Into<Option<&'a Route>>) -> Self {
        Self { route: route.into(), ..self }
    }

    /// Shows a field as a heat map with a scale. A terminal leaves it out.
    pub fn field(self, field: Field<'a>) -> Self {
        Self { field: Some(field), ..self }
    }

    /// Shows the picture that the grid was read from, a little faded, in place of
    /// its walls and costs. A terminal leaves it out, and so does a field or a grid of another size.
    pub fn over(self, pixels: impl Into<Option<&'a Pixels>>) -> Self {
        let size = (self.grid.rows(), self.grid.cols());
        let backdrop = pixels.into().filter(|pixels| (pixels.rows, pixels.cols) == size);
        Self { backdrop, ..self }
    }

    /// Puts a line of text above. A terminal leaves it out, and a PNG shows only its ASCII.
    pub fn caption(self, caption: &'a str) -> Self {
        Self { caption, ..self }
    }

    /// The least and the most that an open cell costs, if they are not all 1.
    pub(crate) fn cost_range(&self) -> Option<RangeInclusive<u64>> {
        let grid = self.grid;
        if !grid.has_costs() {
            return None;
        }
        let costs = grid.cells().filter_map(|cell| grid.cost(cell)).map(u64::from);
        Some(costs.clone().min()?..=costs.max()?)
    }
}
