//! Least cost at any prices, over terrain or plain ground, for routes and for fields.
//!
//! A search gives each cell two counts: the least cost of being there and facing along its column,
//! and along its row. [`sweeps`] finds them by vectors, and [`dijkstra`] where that cannot. What
//! needs a heading and not just an axis is put right before, in [`seeds`], and after, in [`trace`]
//! and [`incoming`].

mod dijkstra;
mod kernel;
mod problem;
mod readout;
mod seeds;
mod sweeps;
mod sweeps_readout;
mod tile_order;
mod trace;

use maze_model::{Axis, Cell, Error};

use crate::plan::{self, Plan};
use crate::scratch::scratch_fields;
use crate::search::reachability::ReachabilityCheck;
use dijkstra::Dijkstra;
pub use problem::{Problem, SIDE, Terrain};
pub use readout::narrowed;
use seeds::Seeds;
use sweeps::{Sweeps, Swept};
use tile_order::TileOrder;

/// The count of a cell that has not been reached.
pub const NEVER: u64 = u64::MAX;

/// A count for each cell of a tile, row by row.
pub type Block = [[u64; SIDE]; SIDE];

/// What a search has found. A count is exact if it is within the limit and, where there is a
/// target, on a best route to it. Any other may be too high.
pub trait Counts {
    fn get(&self, cell: Cell, axis: Axis) -> u64;

    /// The tiles that hold any count.
    fn tiles(&self) -> &[u32];
}

#[derive(Default)]
pub struct CostSearch {
    seeds: Seeds,
    sweeps: Sweeps,
    dijkstra: Dijkstra,
    order: TileOrder,
}

scratch_fields!(CostSearch: seeds, sweeps, dijkstra, order);

/// A finished search.
pub struct Searched<'a> {
    pub counts: &'a dyn Counts,
    pub plan: Plan,
    problem: &'a Problem<'a>,
    order: &'a mut TileOrder,
    holder: Holder<'a>,
}

/// The search that holds the counts.
#[derive(Clone, Copy)]
enum Holder<'a> {
    Sweeps(&'a Sweeps),
    Dijkstra(&'a Dijkstra),
}

impl CostSearch {
    /// By the sweeps if they suit the problem and it fits their lanes, and otherwise by Dijkstra's.
    pub fn search<'a>(
        &'a mut self,
        problem: &'a Problem<'a>,
        check: Option<ReachabilityCheck<'_>>,
    ) -> Result<Searched<'a>, Error> {
        self.search_by(plan::choose_for_costs(problem), problem, check)
    }

    /// Like [`search`](Self::search), but it tries the sweeps only if that is the plan.
    pub fn search_by<'a>(
        &'a mut self,
        plan: Plan,
        problem: &'a Problem<'a>,
        mut check: Option<ReachabilityCheck<'_>>,
    ) -> Result<Searched<'a>, Error> {
        let seeds = self.seeds.build(problem)?;
        if plan == Plan::Sweeps && self.sweeps.search(problem, seeds, &mut check)? == Swept::Done {
            return Ok(self.swept(problem));
        }
        let Self { dijkstra, order, .. } = self;
        dijkstra.search(problem, seeds, &mut check)?;
        let holder = Holder::Dijkstra(dijkstra);
        Ok(Searched { counts: dijkstra, plan: Plan::Dijkstra, problem, order, holder })
    }

    /// By the sweeps alone, if the counts fit their lanes and a field.
    pub fn sweep<'a>(
        &'a mut self,
        problem: &'a Problem<'a>,
    ) -> Result<Option<Searched<'a>>, Error> {
        let seeds = self.seeds.build(problem)?;
        let is_done = self.sweeps.search(problem, seeds, &mut None)? == Swept::Done;
        Ok((is_done && self.sweeps.fits_a_field()).then(|| self.swept(problem)))
    }

    fn swept<'a>(&'a mut self, problem: &'a Problem<'a>) -> Searched<'a> {
        let Self { sweeps, order, .. } = self;
        Searched {
            counts: sweeps,
            plan: Plan::Sweeps,
            problem,
            order,
            holder: Holder::Sweeps(sweeps),
        }
    }
}
