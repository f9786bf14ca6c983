//! Least cost at any prices, over terrain or plain ground, for routes and for fields.
//!
//! A search runs from the goals, so its headings are those of the routes, reversed. It gives each
//! cell two counts: the least cost of being there while moving along the column, and along the row.
//! [`sweeps`] finds them by vectors, and [`dijkstra`] where the sweeps cannot. A facing needs a
//! heading and not just an axis. [`seeds`] sees to that at the goals, and [`trace`] and
//! [`tile_order`] at the other end.

mod dijkstra;
mod kernel;
mod readout;
mod seeds;
mod sweeps;
mod sweeps_readout;
mod tile_order;
mod tiling;
mod trace;

use maze_model::{Axis, Cell, Error, Heading};

use crate::request::Request;
use crate::scratch::scratch_fields;
use crate::search::reachability::ReachabilityCheck;
use dijkstra::Dijkstra;
pub use readout::narrowed;
use seeds::Seeds;
pub use sweeps::MAX_SWEEP_COST;
use sweeps::Sweeps;
use tile_order::TileOrder;

/// It holds the counts of its last run. A count is exact if it is within the limit and, where there
/// is a target, on a best route to it. Any other may be too high.
#[derive(Default)]
pub struct CostSearch {
    seeds: Seeds,
    sweeps: Sweeps,
    dijkstra: Dijkstra,
    order: TileOrder,
    is_swept: bool,
}

scratch_fields!(CostSearch: seeds, sweeps, dijkstra, order);

impl CostSearch {
    /// Runs the sweeps or, if they give up, Dijkstra's algorithm.
    pub fn run(&mut self, request: &Request<'_>) -> Result<(), Error> {
        if self.run_sweeps(request, None)? { Ok(()) } else { self.run_dijkstra(request, None) }
    }

    /// Says whether the sweeps answered. They give up at thin walls, and at large counts.
    pub fn run_sweeps(
        &mut self,
        request: &Request<'_>,
        check: Option<ReachabilityCheck<'_>>,
    ) -> Result<bool, Error> {
        self.is_swept = sweeps::accepts(request)
            && self.sweeps.search(request, self.seeds.build(request)?, check)?;
        Ok(self.is_swept)
    }

    pub fn run_dijkstra(
        &mut self,
        request: &Request<'_>,
        check: Option<ReachabilityCheck<'_>>,
    ) -> Result<(), Error> {
        self.is_swept = false;
        self.dijkstra.search(request, self.seeds.build(request)?, check)
    }

    /// Whether the counts came from the sweeps.
    pub fn is_swept(&self) -> bool {
        self.is_swept
    }

    /// Whether the counts came from the sweeps, and each is sure to fit in a field.
    pub fn fits_a_field(&self) -> bool {
        self.is_swept && self.sweeps.fits_a_field()
    }

    #[inline]
    pub fn count(&self, cell: Cell, axis: Axis) -> u64 {
        if self.is_swept { self.sweeps.count(cell, axis) } else { self.dijkstra.count(cell, axis) }
    }
}

impl Request<'_> {
    /// The heading with which the search must leave the goals, if turns count.
    fn first_heading(&self) -> Option<Heading> {
        self.end_facing.filter(|_| self.prices.turn != 0).map(Heading::reversed)
    }

    /// The heading with which the search must arrive at a cell, if turns count.
    fn last_heading(&self) -> Option<Heading> {
        self.facing.filter(|_| self.prices.turn != 0).map(Heading::reversed)
    }

    /// The least that it can cost to go on from a cell to the target.
    #[inline(always)]
    fn estimate(&self, cell: Cell) -> u64 {
        self.target().map_or(0, |target| self.prices.step * cell.manhattan(target))
    }

    /// What a route is now known to cost at most, given the target's count along an axis.
    #[inline(always)]
    fn cost_at_target(&self, axis: Axis, count: u64) -> u64 {
        let turns = match self.facing {
            None => 0,
            Some(facing) if facing.axis() != axis => 1,
            // It may be facing the wrong way.
            Some(_) => 2,
        };
        count.saturating_add(turns * self.prices.turn)
    }
}
