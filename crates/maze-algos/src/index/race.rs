//! Whether a build would beat the searches that it is meant to save.
//!
//! Time is reckoned and never read from a clock, so the same input always meets the same choice.
//! The figures are fitted to the builds of `cargo compare index`.

use maze_model::Grid;

/// Nanoseconds to read a cell, in blocks and between thin walls.
const BLOCK_CELL_NANOS: f64 = 0.1;
const THIN_CELL_NANOS: f64 = 6.0;
/// Nanoseconds to find a run and its links.
const FIND_NANOS: f64 = 40.0;
/// Nanoseconds to find a run and give it its place in the order.
const ORDER_NANOS: f64 = 250.0;
/// The same on a large grid of scattered walls, which is where builds are given up.
const SLOW_ORDER_NANOS: f64 = 1000.0;
/// Nanoseconds to offer a way to a label.
const OFFER_NANOS: f64 = 20.0;
/// Nanoseconds to keep a way, and what each way in its label adds to that.
const WAY_NANOS: f64 = 60.0;
const SCAN_NANOS: f64 = 1.5;
/// Nanoseconds of a query, for each way of a label.
const QUERY_NANOS: f64 = 4.0;

/// The size of a build, as far as it can be told.
#[derive(Clone, Copy)]
pub struct Forecast {
    pub runs: f64,
    pub ways: f64,
    pub offers: f64,
}

impl Forecast {
    /// The least work, given the hubs in all labels.
    pub fn of_hubs(runs: usize, hubs: u64) -> Self {
        Self { runs: runs as f64, ways: hubs as f64, offers: hubs as f64 }
    }
}

#[derive(Clone, Copy)]
pub struct Race {
    /// The time that the queries would take with no index.
    pub nanos: f64,
    pub queries: f64,
    /// The share of that time that may go on a build that is then given up.
    pub stake: f64,
}

impl Race {
    /// For a build that is wanted however long it takes.
    pub const NONE: Self = Self { nanos: f64::INFINITY, queries: 0.0, stake: 1.0 };

    /// Whether to go on reading a grid, in which `runs` have been found.
    pub fn can_read(self, grid: &Grid, runs: usize) -> bool {
        let cell = if grid.has_thin_walls() { THIN_CELL_NANOS } else { BLOCK_CELL_NANOS };
        grid.cell_count() as f64 * cell + runs as f64 * FIND_NANOS <= self.nanos * self.stake
    }

    /// Whether to put the runs in order, though that may show the labels to be too dear.
    pub fn can_risk_order(self, runs: usize) -> bool {
        runs as f64 * SLOW_ORDER_NANOS <= self.nanos * self.stake
    }

    pub fn can_win(self, Forecast { runs, ways, offers }: Forecast) -> bool {
        let label = ways / runs.max(1.0);
        let labelling = offers * OFFER_NANOS + ways * (WAY_NANOS + SCAN_NANOS * label);
        runs * ORDER_NANOS + labelling + self.queries * QUERY_NANOS * label <= self.nanos
    }
}
