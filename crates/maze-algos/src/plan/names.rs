//! The names of the plans.

use std::fmt;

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
    /// Any objective in a maze with no loops, whose shortest route is its only one.
    OnlyRoute,
    /// A low turn cost in a maze with loops, by Dijkstra's algorithm over its rooms.
    RoomDijkstra,
    /// Turns, by rays: from both ends for a route, and from one for a field.
    Rays,
    /// Steps and then turns, by rays along the shortest routes.
    Straighten,
    /// Any mix of steps and turns, by A* from corner to corner.
    CornerAStar,
    /// The same, guided by rays from the start.
    GuidedCornerAStar,
    /// A limit on turns that rules out many routes, by a penalty on each turn.
    TurnPenalty,
    /// Cost, for routes and fields, by vector sweeps over tiles.
    Sweeps,
    /// Cost, for routes and fields, by Dijkstra's algorithm.
    Dijkstra,
    /// A field of steps, by breadth-first search.
    QueueField,
    /// A field of steps in a maze, by breadth-first search over its rooms.
    RoomField,
    /// A field of steps in open ground, by a search over the runs of open cells.
    RunField,
    /// A field that was repaired where it had changed.
    Repair,
    /// The cells within a few steps, a row at a time.
    BitRange,
}

const NAMES: &[(Plan, &str)] = &[
    (Plan::Direct, "direct line"),
    (Plan::ContestSteps, "contest steps"),
    (Plan::ContestTurns, "contest turns"),
    (Plan::Window, "window"),
    (Plan::JumpPoints, "jump points"),
    (Plan::Hadlock, "Hadlock"),
    (Plan::BidirectionalBfs, "bidirectional BFS"),
    (Plan::OnlyRoute, "only route"),
    (Plan::RoomDijkstra, "room Dijkstra"),
    (Plan::Rays, "rays"),
    (Plan::Straighten, "straighten"),
    (Plan::CornerAStar, "corner A*"),
    (Plan::GuidedCornerAStar, "guided corner A*"),
    (Plan::TurnPenalty, "turn penalty"),
    (Plan::Sweeps, "sweeps"),
    (Plan::Dijkstra, "Dijkstra"),
    (Plan::QueueField, "queue field"),
    (Plan::RoomField, "room field"),
    (Plan::RunField, "run field"),
    (Plan::Repair, "repair"),
    (Plan::BitRange, "bit range"),
];

#[cfg(feature = "force-plans")]
impl Plan {
    /// Every plan.
    pub fn all() -> impl Iterator<Item = Self> {
        NAMES.iter().map(|&(plan, _)| plan)
    }
}

impl fmt::Display for Plan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (_, name) = NAMES.iter().find(|(plan, _)| plan == self).expect("each plan has a name");
        f.pad(name)
    }
}
