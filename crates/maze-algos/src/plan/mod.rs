//! Which search answers a query. The choice goes by the grid and the query alone, so the same
//! question gets the same route on every CPU, whatever was asked before.

mod choose;
mod limit;
mod run;
pub(crate) mod thresholds;
mod translate;

use std::fmt;

pub(crate) use choose::{choose_for_costs, choose_for_field, choose_for_range};
pub(crate) use run::Planner;
pub(crate) use thresholds::WorkLimit;

/// A way to answer a query. Each is exact, and the solver chooses among them. It prints as its name.
///
/// ```
/// use maze_algos::{Cell, Grid, Plan, Solver};
///
/// let mut solver = Solver::new();
/// solver.fewest_steps(&Grid::new(9, 9)?, Cell::new(0, 0), Cell::new(8, 8))?;
/// assert_eq!(solver.last_plan(), Some(Plan::Direct));
/// # Ok::<(), maze_algos::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Plan {
    /// Thin walls: another plan, on the same maze in whole blocks.
    Lattice,
    /// A straight line or one bend, if no wall is in the way.
    Direct,
    /// A count of steps on a grid that fits in vector registers.
    ContestSteps,
    /// A count of turns under a low limit, on a grid whose rows are two words.
    ContestTurns,
    /// Near ends on a large grid: another plan, on a copy of their surroundings.
    Window,
    /// Steps, by jump point search.
    JumpPoints,
    /// Steps, by Hadlock's method on tiles.
    Hadlock,
    /// Steps, by breadth-first search from both ends.
    BidirectionalBfs,
    /// Turns, by rays: from both ends for a route, and from one for a field.
    Rays,
    /// Steps and then turns, by rays along the shortest routes.
    Straighten,
    /// Any mix of steps and turns, by A* from corner to corner.
    CornerAStar,
    /// The same, guided by rays from the start.
    GuidedCornerAStar,
    /// A limit on turns: the best route if it keeps the limit, and otherwise a search under it.
    TurnLimit,
    /// A limit on turns that binds hard, by a toll on turns.
    TurnPenalty,
    /// Cost, for routes and fields, by vector sweeps over tiles.
    Sweeps,
    /// Cost, for routes and fields, by Dijkstra's algorithm.
    Dijkstra,
    /// A field of steps, by breadth-first search.
    QueueField,
    /// The cells within a few steps, a row at a time.
    BitRange,
}

impl Plan {
    /// Every plan.
    pub const ALL: [Self; 18] = [
        Self::Lattice,
        Self::Direct,
        Self::ContestSteps,
        Self::ContestTurns,
        Self::Window,
        Self::JumpPoints,
        Self::Hadlock,
        Self::BidirectionalBfs,
        Self::Rays,
        Self::Straighten,
        Self::CornerAStar,
        Self::GuidedCornerAStar,
        Self::TurnLimit,
        Self::TurnPenalty,
        Self::Sweeps,
        Self::Dijkstra,
        Self::QueueField,
        Self::BitRange,
    ];
}

impl fmt::Display for Plan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Lattice => "lattice",
            Self::Direct => "direct line",
            Self::ContestSteps => "contest steps",
            Self::ContestTurns => "contest turns",
            Self::Window => "window",
            Self::JumpPoints => "jump points",
            Self::Hadlock => "Hadlock",
            Self::BidirectionalBfs => "bidirectional BFS",
            Self::Rays => "rays",
            Self::Straighten => "straighten",
            Self::CornerAStar => "corner A*",
            Self::GuidedCornerAStar => "guided corner A*",
            Self::TurnLimit => "turn limit",
            Self::TurnPenalty => "turn penalty",
            Self::Sweeps => "sweeps",
            Self::Dijkstra => "Dijkstra",
            Self::QueueField => "queue field",
            Self::BitRange => "bit range",
        })
    }
}
