//! What a build may spend: bytes, and time if the caller could search instead.

use maze_model::Error;
use maze_model::memory::TryGrow;

use super::way::Way;

// The time of a build, from `cargo compare index`. It is reckoned and never read from a clock, so
// that the same input always meets the same choice.
/// Nanoseconds to find a run and its links.
const FIND_NANOS: f64 = 40.0;
/// Nanoseconds to give a run its place in the order.
const ORDER_NANOS: f64 = 300.0;
/// Nanoseconds to find and store a way.
const WAY_NANOS: f64 = 30.0;
/// What each way that a label has already adds to that.
const SCAN_NANOS: f64 = 2.0;
/// Nanoseconds of a query, for each way of a label.
const QUERY_NANOS: f64 = 4.0;
/// Nanoseconds to read a cell, in blocks and between thin walls.
const BLOCK_CELL_NANOS: f64 = 0.1;
const THIN_CELL_NANOS: f64 = 6.0;
/// The share of the time that may go on a build that is then given up.
const STAKE: f64 = 0.05;

/// What an allocator adds to each block.
const BLOCK_BYTES: usize = 16;

/// All that a build allocates goes through here, so it stops before it passes its limit.
pub struct Budget {
    max_bytes: usize,
    used_bytes: usize,
    /// The time that the queries would take with no index.
    max_nanos: f64,
    queries: f64,
}

impl Budget {
    pub fn new(max_bytes: usize, max_nanos: f64, queries: u64) -> Self {
        Self { max_bytes, used_bytes: 0, max_nanos, queries: queries as f64 }
    }

    pub fn refusal(&self) -> Error {
        Error::IndexTooLarge { max_bytes: self.max_bytes }
    }

    fn require(&self, is_affordable: bool) -> Result<(), Error> {
        if is_affordable { Ok(()) } else { Err(self.refusal()) }
    }

    /// An empty list with room for `capacity` items.
    pub fn list<T>(&mut self, capacity: usize) -> Result<Vec<T>, Error> {
        let mut list = Vec::new();
        self.grow(&mut list, capacity)?;
        Ok(list)
    }

    /// A list of `len` copies of an item.
    pub fn filled<T: Clone>(&mut self, len: usize, item: T) -> Result<Vec<T>, Error> {
        let mut list = self.list(len)?;
        list.try_resize(len, item)?;
        Ok(list)
    }

    #[inline(always)]
    pub fn push<T>(&mut self, list: &mut Vec<T>, item: T) -> Result<(), Error> {
        if list.len() == list.capacity() {
            self.grow(list, list.len() + list.len() / 2 + 4)?;
        }
        list.push(item);
        Ok(())
    }

    #[inline(never)]
    fn grow<T>(&mut self, list: &mut Vec<T>, capacity: usize) -> Result<(), Error> {
        // The old block and the new may both be held for a moment.
        self.require(bytes_of::<T>(capacity) <= self.max_bytes - self.used_bytes)?;
        self.used_bytes -= bytes_of::<T>(list.capacity());
        list.try_reserve_exact(capacity - list.len()).map_err(|_| Error::OutOfMemory)?;
        self.used_bytes += bytes_of::<T>(list.capacity());
        Ok(())
    }

    pub fn free<T>(&mut self, list: Vec<T>) {
        self.used_bytes -= bytes_of::<T>(list.capacity());
    }

    /// Refuses to read a grid if that alone would pass the stake.
    pub fn expect_cells(&self, cells: usize, has_thin_walls: bool) -> Result<(), Error> {
        let nanos = if has_thin_walls { THIN_CELL_NANOS } else { BLOCK_CELL_NANOS };
        self.require(cells as f64 * nanos <= self.max_nanos * STAKE)
    }

    /// Refuses to find more runs than the stake allows.
    pub fn expect_runs(&self, runs: usize) -> Result<(), Error> {
        self.require(runs as f64 * FIND_NANOS <= self.max_nanos * STAKE)
    }

    /// Only the order tells the size of the labels. This refuses to work it out if it would pass the
    /// stake, unless the labels are likely to be affordable.
    pub fn expect_order(&self, runs: usize, loops: usize) -> Result<(), Error> {
        if runs as f64 * ORDER_NANOS <= self.max_nanos * STAKE {
            return Ok(());
        }
        // A tree is halved by one run, and a planar graph by about the root of its loops.
        let label = f64::from(runs.ilog2()) + 1.5 * loops.isqrt() as f64;
        self.expect_ways(runs, (label * runs as f64) as u64)
    }

    /// Refuses labels of `ways` in all, if they would take too long or could not be held.
    pub fn expect_ways(&self, runs: usize, ways: u64) -> Result<(), Error> {
        self.require(ways <= (self.max_bytes / size_of::<Way>()) as u64)?;
        self.expect_time(runs, ways as f64)
    }

    /// Refuses labels of `ways` in all, if they would take too long.
    pub fn expect_time(&self, runs: usize, ways: f64) -> Result<(), Error> {
        let runs = runs as f64;
        let label = ways / runs.max(1.0);
        let build = runs * (FIND_NANOS + ORDER_NANOS) + ways * (WAY_NANOS + SCAN_NANOS * label);
        self.require(build + self.queries * QUERY_NANOS * label <= self.max_nanos)
    }
}

fn bytes_of<T>(capacity: usize) -> usize {
    if capacity == 0 {
        return 0;
    }
    capacity.saturating_mul(size_of::<T>()).saturating_add(BLOCK_BYTES)
}
