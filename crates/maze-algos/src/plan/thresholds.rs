//! Every number that a plan goes by. The rows named are those of `cargo compare plans`, unless
//! another command is given.

use crate::search::cost::Problem;
use crate::views::GridStats;

/// With so many open cells for each corner, jumping between corners beats flooding, whatever the
/// corners belong to. Between `blocks` and `random-1`, steps.
pub const OPEN_CELLS_PER_CORNER: i64 = 32;

/// A lone obstacle has four outer corners. With more than this for each, the walls join up. Between
/// `loops-15` and `loops-2`, steps.
pub const SCATTERED_CORNERS_PER_OBSTACLE: i64 = 12;

/// A jump costs as much as five cells of a queue. Between the Moving AI mazes with corridors one and
/// two cells wide, in `cargo compare maps`.
pub const CORRIDOR_CELLS_PER_CORNER: i64 = 5;

/// A grid with more open cells than this share has room to go round things, however many corners it
/// has. Between `random-35` and `loops-2`, steps.
pub const MAX_WINDING_PERCENT: i64 = 61;

/// Up to this size, a flood is over before the corners could be found. Between `24×24` and
/// `64×64 rooms`, first route.
pub const MAX_CELLS_TO_FLOOD: usize = 32 * 32;

/// With more turns, so many rows are in play that rays by tiles are quicker. `100×100`, first count
/// of turns.
pub const MAX_CONTEST_TURNS: u64 = 16;

/// Rays with no more turns than this cover so little that they go first, in case no route keeps the
/// limit. `low limit`, in `cargo bench`.
pub const FEW_TURNS: u64 = 8;

/// Goals at most this far from the start, and this few, make a short query. First short route.
pub const NEAR: u64 = 32;
pub const MAX_WINDOW_GOALS: usize = 16;
/// The room round the ends on each try.
pub const WINDOW_MARGINS: [u32; 2] = [8, 48];
/// A window must be this many times smaller than its grid, or views of the whole are as cheap.
pub const GRID_PER_WINDOW: usize = 32;

/// In a race from both ends, the work of each end's first slice, and how many times more the leader
/// gets. City maps and small game maps, in `cargo compare maps`.
pub const FIRST_SLICE_FROM_START: u64 = 384;
pub const FIRST_SLICE_FROM_GOAL: u64 = 48;
pub const LEADERS_SHARE: u64 = 48;

/// The first leg from each goal scans its whole line, so more goals than this are flooded from.
/// `1000 goals`, in `cargo bench`.
pub const MAX_CORNER_GOALS: usize = 16;

/// Past this turn cost, a flood of turns rules out so much that it pays for itself. Between
/// `turn-cost=50` and `turn-cost=1000`.
pub const MAX_UNGUIDED_TURN_COST: u64 = 64;

/// In corridors with fewer open cells for each corner, a queue beats the sweeps. Between `rooms` and
/// `loops-2`, field of steps.
pub const SWEEP_CELLS_PER_CORNER: i64 = 9;

/// A few cells or turns that are dearer than this would fill a lane of the sweeps.
pub const MAX_SWEEP_COST: u64 = 4096;

/// `closest` looks in rings round this many goals at most, and this far out. `closest`, in
/// `cargo bench`.
pub const MAX_RING_GOALS: usize = 16;
pub const WIDEST_RING: u32 = 48;
/// The words that it floods to show that the goals are sealed off, before a route is tried and after.
pub const FIRST_POCKET_VISITS: u64 = 4;
pub const POCKET_VISITS: u64 = 1024;

/// A toll on turns is a multiple of one part in this many of a step, and this many tolls are tried
/// at most. `2000×2000`, binding limit.
pub const MAX_PENALTY_SCALE: u64 = 32;
pub const MAX_PENALTIES: u32 = 8;

/// The sweeps take estimates that agree but for this many low bits as equal. Fine buckets visit a
/// tile before all its neighbours have spoken, and coarse ones stray from a target.
/// `cargo compare costs`.
pub fn bucket_shift(problem: &Problem<'_>) -> u32 {
    let steps = if problem.target.is_some() { 4 } else { 16 };
    (steps * problem.prices.step).max(1).ilog2()
}

/// How much a search by corners may do before it gives way to one with a better worst case.
#[derive(Clone, Copy)]
pub struct WorkLimit {
    /// Words and side turnings scanned.
    pub work: u64,
    /// Nodes or labels queued.
    pub nodes: u64,
}

impl WorkLimit {
    /// Enough for the aisles of a warehouse, and little beside a flood. The warehouses in
    /// `cargo compare costs`.
    pub const QUICK_TRY: Self = Self { work: 256, nodes: 256 };

    /// For the search that has none behind it. `Solver::solve` states this limit.
    pub const LAST_TRY: Self = Self { work: u64::MAX, nodes: 1 << 25 };

    /// The work of a visit to every open cell, and a few nodes for each corner.
    pub fn for_jumps(stats: GridStats, goals: usize) -> Self {
        let open = stats.open as u64;
        let nodes = 4 * stats.outer_corners as u64 + open / 128 + goals as u64;
        Self { work: 256 + open, nodes: 256 + nodes }
    }

    /// About the time of a few floods, and at most some 50 MB.
    pub fn for_corners(stats: GridStats, goals: usize) -> Self {
        let open = stats.open as u64;
        let nodes = (open / 2).min(1 << 20) + 4 * goals as u64;
        Self { work: 4096 + (2 * open).min(1 << 23), nodes: 4096 + nodes }
    }

    #[inline(always)]
    pub fn is_spent(self, work: u64, nodes: u64) -> bool {
        work > self.work || nodes > self.nodes
    }
}
