//! What a build may spend: bytes, and time if the caller could search instead.

use maze_model::Error;
use maze_model::memory::TryGrow;

use super::race::{Forecast, Race};
use super::way::Way;

/// What an allocator adds to each block.
const BLOCK_BYTES: usize = 16;

/// All that a build allocates goes through here, so it stops before it passes its limit.
pub struct Budget {
    max_bytes: usize,
    used_bytes: usize,
    pub race: Race,
}

impl Budget {
    pub fn new(max_bytes: usize, race: Race) -> Self {
        Self { max_bytes, used_bytes: 0, race }
    }

    /// A lost race is the same error as too little room, since no user sees it.
    pub fn require(&self, is_affordable: bool) -> Result<(), Error> {
        if is_affordable { Ok(()) } else { Err(Error::IndexTooLarge { max_bytes: self.max_bytes }) }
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

    /// Refuses labels with this many hubs in all, if there is no room or no time for them.
    pub fn expect_hubs(&self, runs: usize, hubs: u64) -> Result<(), Error> {
        let has_room = hubs <= (self.max_bytes / size_of::<Way>()) as u64;
        self.require(has_room && self.race.can_win(Forecast::of_hubs(runs, hubs)))
    }
}

fn bytes_of<T>(capacity: usize) -> usize {
    if capacity == 0 {
        return 0;
    }
    capacity.saturating_mul(size_of::<T>()).saturating_add(BLOCK_BYTES)
}
