//! Rewrites a request on a grid with thin walls as one on its lattice: the same maze in whole blocks,
//! at twice the scale.

use maze_model::memory::TryGrow;
use maze_model::{Cell, Error, Field, Grid, Route};

use crate::objective::Objective;
use crate::output::Slot;
use crate::request::{Prices, Request};
use crate::scratch::scratch_fields;
use crate::views::{self, block_of};

/// Room for a request on the lattice, and for its answer.
#[derive(Default)]
pub struct Lattice {
    pub ends: Ends,
    pub route: Route,
    pub counts: Vec<u32>,
}

scratch_fields!(Lattice: ends, route, counts);

#[derive(Default)]
pub struct Ends {
    goals: Vec<Cell>,
    own_costs: Vec<u32>,
}

scratch_fields!(Ends: goals, own_costs);

/// The lattice has no costs, so Dijkstra's algorithm searches terrain on the cells themselves.
#[inline(always)]
pub fn is_needed(request: &Request<'_>) -> bool {
    request.grid.has_thin_walls() && !request.has_terrain()
}

/// How many times larger the minimized number is on the lattice. Each step becomes two, so all that
/// is added to steps must be doubled too.
pub fn scale(request: &Request<'_>) -> u64 {
    if request.puts_turns_first() || request.prices.step == 0 { 1 } else { 2 }
}

impl Ends {
    /// The request on the lattice, unless an own cost is too large to double.
    pub fn rewrite<'a>(&'a mut self, request: &Request<'a>) -> Result<Option<Request<'a>>, Error> {
        let scale = scale(request);
        self.goals.clear();
        request.goals.iter().try_for_each(|&goal| self.goals.try_push(block_of(goal)))?;
        self.own_costs.clear();
        for own_cost in request.own_costs {
            let Some(scaled) = own_cost.checked_mul(scale as u32) else { return Ok(None) };
            self.own_costs.try_push(scaled)?;
        }
        let turn_scale = if request.objective == Objective::Cost { scale } else { 1 };
        Ok(Some(Request {
            grid: views::lattice(request.grid)?,
            start: block_of(request.start),
            goals: &self.goals,
            own_costs: &self.own_costs,
            prices: Prices { turn: request.prices.turn * turn_scale, ..request.prices },
            max_cost: request.max_cost.saturating_mul(scale),
            ..*request
        }))
    }
}

/// Makes `route` the one that `in_blocks` is on the lattice.
pub fn route_in_cells(in_blocks: &Route, route: &mut Route) -> Result<(), Error> {
    route.restart(Cell::new(in_blocks.start().row / 2, in_blocks.start().col / 2));
    in_blocks.legs().try_for_each(|leg| route.push(leg.heading, leg.steps / 2))
}

/// Copies the counts of the blocks that are cells, and undoes the [`scale`].
pub fn field_in_cells<T: Slot>(lattice: &Grid, in_blocks: &[u32], scale: u64, field: &mut [T]) {
    let width = lattice.cols() as usize;
    let shift = scale.ilog2();
    let block_rows = in_blocks.chunks(width).skip(1).step_by(2);
    for (row, blocks) in field.chunks_mut(width / 2).zip(block_rows) {
        for (slot, &[_, count]) in row.iter_mut().zip(blocks.as_chunks().0) {
            *slot = T::of(if count == Field::UNREACHED { count } else { count >> shift });
        }
    }
}
