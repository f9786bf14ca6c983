//! What a build may spend: bytes, and work if the caller could search instead.
//!
//! Work is counted and never timed, so the same input always meets the same choice. A unit is one
//! comparison of two label entries, or any step that takes about as long.

use maze_model::Error;
use maze_model::memory::TryGrow;

/// The time of a unit of work on a desktop core.
pub const NANOS_PER_UNIT: u64 = 2;
/// The work of making a label entry, besides comparing it with the rest of its label.
const ENTRY_WORK: f64 = 20.0;
/// An entry's size while labels are built.
const ENTRY_BYTES: u64 = 16;
/// What an allocator adds to each block.
const BLOCK_BYTES: usize = 16;

/// All that a build allocates goes through here, so it stops before it passes its limit.
pub struct Budget {
    max_bytes: usize,
    used_bytes: usize,
    /// The build and the queries together must take less work than this.
    max_work: u64,
    queries: u64,
}

impl Budget {
    pub fn new(max_bytes: usize, max_work: u64, queries: u64) -> Self {
        Self { max_bytes, used_bytes: 0, max_work, queries }
    }

    /// Too much work is the same error as too many bytes, since no user sees it.
    pub fn require(&self, is_affordable: bool) -> Result<(), Error> {
        if is_affordable { Ok(()) } else { Err(Error::IndexTooLarge { max_bytes: self.max_bytes }) }
    }

    /// Refuses labels with this many entries in all, if there is no room for them.
    pub fn expect_entries(&self, runs: usize, entries: u64) -> Result<(), Error> {
        self.require(entries <= self.max_bytes as u64 / ENTRY_BYTES)?;
        self.expect_work(runs, entries, 1.0)
    }

    /// Refuses labels with this many entries in all, if they are too much work to make and to read.
    /// `effort` is how many times the usual work each takes to make.
    pub fn expect_work(&self, runs: usize, entries: u64, effort: f64) -> Result<(), Error> {
        let label = entries as f64 / runs.max(1) as f64;
        let build = entries as f64 * (ENTRY_WORK + label) * effort;
        self.require(build + self.queries as f64 * label <= self.max_work as f64)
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

    pub fn free_all<T>(&mut self, mut lists: Vec<Vec<T>>) {
        lists.drain(..).for_each(|list| self.free(list));
        self.free(lists);
    }
}

fn bytes_of<T>(capacity: usize) -> usize {
    if capacity == 0 {
        return 0;
    }
    capacity.saturating_mul(size_of::<T>()).saturating_add(BLOCK_BYTES)
}
