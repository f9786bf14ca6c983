//! Finds where a route doubles back, as a walk does at a dead end.

use std::io::{self, ErrorKind};

use maze_model::{Cell, Grid, Heading, Leg, Route};

/// The steps that a route takes in both directions.
pub(crate) struct Retraced {
    /// For each heading, a wall where the route leaves a cell that way.
    taken: Vec<Grid>,
    pub has_any: bool,
}

impl Retraced {
    pub fn find(grid: &Grid, route: &Route) -> io::Result<Self> {
        let grids = Heading::ALL.iter().map(|_| Grid::new(grid.rows().max(1), grid.cols().max(1)));
        let taken = grids.collect::<Result<_, _>>().map_err(|_| ErrorKind::OutOfMemory)?;
        let mut retraced = Self { taken, has_any: false };
        for (cell, heading) in route.cells().zip(route.moves()) {
            let taken = retraced.taken[heading as usize].set_wall(cell, true);
            taken.map_err(|error| io::Error::new(ErrorKind::InvalidInput, error))?;
            retraced.has_any |= retraced.has(cell, heading);
        }
        Ok(retraced)
    }

    /// Whether a step of the route is also taken backward.
    pub fn has(&self, from: Cell, heading: Heading) -> bool {
        let back = &self.taken[heading.reversed() as usize];
        let to = from.moved(heading, 1);
        back.contains(to) && back.is_wall(to)
    }

    /// A leg in parts that are each all retraced, or all not.
    pub fn split(&self, mut rest: Leg) -> impl Iterator<Item = Part> {
        std::iter::from_fn(move || {
            let twice = |step: u32| self.has(rest.from.moved(rest.heading, step), rest.heading);
            let is_retraced = twice(0);
            let steps = (0..rest.steps).take_while(|&step| twice(step) == is_retraced).count();
            let leg = Leg { steps: steps as u32, ..rest };
            rest = Leg { from: leg.to(), steps: rest.steps - leg.steps, ..rest };
            (steps > 0).then_some(Part { leg, is_retraced })
        })
    }
}

pub(crate) struct Part {
    pub leg: Leg,
    pub is_retraced: bool,
}
