//! The searches for grids of any size, a folder for each objective. Each takes a request and reads
//! views of its grid. None knows the planner, and only [`cost`] and [`walk`] take thin walls.

pub mod both_ends;
pub mod corridors;
pub mod cost;
pub mod direct;
pub mod mixed;
pub mod nearest;
pub mod reachability;
pub mod repair;
pub mod steps;
pub mod turns;
pub mod walk;

mod tile;

/// How much a search may do before it gives up, so that one with a better worst case can run.
#[derive(Clone, Copy)]
pub struct WorkLimit {
    /// Words and side turnings scanned.
    pub work: u64,
    /// Nodes queued.
    pub nodes: u64,
}

impl WorkLimit {
    #[inline(always)]
    pub fn is_passed(self, work: u64, nodes: u64) -> bool {
        work > self.work || nodes > self.nodes
    }
}
