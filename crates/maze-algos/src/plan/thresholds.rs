//! Every number that a plan goes by, each with the rows of `cargo compare plans` that set it.

use crate::search::cost::Problem;
use crate::views::GridStats;

pub const OPEN_CELLS_PER_CORNER: i64 = 32;
pub const CORRIDOR_CELLS_PER_CORNER: i64 = 5;
pub const SCATTERED_CORNERS_PER_OBSTACLE: i64 = 12;
pub const FEWEST_JUMP_CELLS: usize = 64 * 64;
pub const MOST_CONTEST_TURNS: u64 = 16;
pub const NEAR: u64 = 32;
pub const MOST_WINDOW_GOALS: usize = 16;
pub const WINDOW_MARGINS: [u32; 2] = [8, 48];
pub const GRID_PER_WINDOW: usize = 32;
pub const MOST_CORNER_GOALS: usize = 16;
pub const DEAREST_UNGUIDED_TURN: u64 = 64;
pub const SWEEP_CELLS_PER_CORNER: i64 = 16;
pub const DEAREST_SWEEP: u64 = 4096;
pub const MOST_RING_GOALS: usize = 16;
pub const WIDEST_RING: u32 = 48;
pub const FIRST_POCKET_VISITS: u64 = 4;
pub const POCKET_VISITS: u64 = 1024;
pub const FINEST_TOLL: u64 = 32;
pub const MOST_TOLLS: u32 = 8;

pub fn bucket_shift(problem: &Problem<'_>) -> u32 {
    let steps = if problem.target.is_some() { 4 } else { 16 };
    (steps * problem.prices.step).max(1).ilog2()
}

/// How much a search may do before it gives way to one with a better worst case.
#[derive(Clone, Copy)]
pub struct Budget {
    /// Words and side turnings scanned.
    pub work: u64,
    /// Nodes or labels queued.
    pub labels: u64,
}

pub const LAST_LABELS: Budget = Budget { work: u64::MAX, labels: 1 << 25 };

impl Budget {
    pub fn for_jumps(stats: GridStats, goals: usize) -> Self {
        let open = stats.open as u64;
        let labels = 4 * stats.outer_corners as u64 + open / 128 + goals as u64;
        Self { work: 256 + open, labels: 256 + labels }
    }

    pub fn for_corners(stats: GridStats, goals: usize) -> Self {
        let open = stats.open as u64;
        let labels = (open / 2).min(1 << 20) + 4 * goals as u64;
        Self { work: 4096 + (2 * open).min(1 << 23), labels: 4096 + labels }
    }

    pub const QUICK_TRY: Self = Self { work: 256, labels: 256 };

    #[inline(always)]
    pub fn is_spent(self, work: u64, labels: u64) -> bool {
        work > self.work || labels > self.labels
    }
}
