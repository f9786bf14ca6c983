//! Scratch memory whose cost follows what a search touches, and not the size of the grid.

use std::ops::Range;

use bytemuck::Pod;
use maze_model::Error;
use maze_model::memory::{TryGrow, zeroed};

use super::Scratch;

/// An array that is all zeros when a search begins. The search records what it changes in a [`ChangeLog`], so
/// only that has to be cleared afterwards.
pub struct LoggedArray<T> {
    items: Vec<T>,
    len: usize,
    log: ChangeLog,
}

#[derive(Default)]
pub struct ChangeLog {
    changed: Vec<u32>,
    /// With this many changes it is as quick to clear everything, so no more are recorded.
    capacity: usize,
}

impl ChangeLog {
    #[inline(always)]
    pub fn note(&mut self, index: usize) {
        if !self.is_full() {
            self.changed.push(index as u32);
        }
    }

    #[inline(always)]
    pub fn note_all(&mut self, indices: impl Iterator<Item = u32>) {
        if !self.is_full() {
            self.changed.extend(indices.take(self.capacity - self.changed.len()));
        }
    }

    #[inline(always)]
    fn is_full(&self) -> bool {
        self.changed.len() == self.capacity
    }
}

impl<T> Default for LoggedArray<T> {
    fn default() -> Self {
        Self { items: Vec::new(), len: 0, log: ChangeLog::default() }
    }
}

impl<T: Pod> LoggedArray<T> {
    /// Makes `len` zeros ready.
    #[inline]
    pub fn reset(&mut self, len: usize) -> Result<(), Error> {
        self.clean_up();
        if self.len != len {
            self.resize(len)?;
        }
        Ok(())
    }

    #[inline(never)]
    fn resize(&mut self, len: usize) -> Result<(), Error> {
        const CACHE_LINE: usize = 64;
        if self.items.len() < len {
            *self = Self::default();
            self.items = zeroed(len)?;
        }
        let most = 1 + len * size_of::<T>() / CACHE_LINE;
        self.log.changed.try_make_room(most)?;
        self.len = len;
        self.log.capacity = most;
        Ok(())
    }

    #[inline(never)]
    fn clear_changes(&mut self) {
        if self.log.is_full() {
            clear_all(bytemuck::cast_slice_mut(&mut self.items[..self.len]));
        } else {
            self.log.changed.iter().for_each(|&index| self.items[index as usize] = T::zeroed());
        }
        self.log.changed.clear();
    }

    #[inline(always)]
    pub fn items(&self) -> &[T] {
        &self.items[..self.len]
    }

    #[inline(always)]
    pub fn split(&mut self) -> (&mut [T], &mut ChangeLog) {
        (&mut self.items[..self.len], &mut self.log)
    }

    /// An item, to change.
    #[inline(always)]
    pub fn get_mut(&mut self, index: usize) -> &mut T {
        self.log.note(index);
        &mut self.items[..self.len][index]
    }

    /// A range of indices that holds every change.
    pub fn span(&self) -> Range<usize> {
        if self.log.is_full() {
            return 0..self.len;
        }
        let first = self.log.changed.iter().min().map_or(0, |&first| first as usize);
        let end = self.log.changed.iter().max().map_or(0, |&last| last as usize + 1);
        first..end
    }
}

/// As a set of bits.
impl LoggedArray<u64> {
    #[inline(always)]
    pub fn bit(&self, index: usize) -> bool {
        self.items()[index / 64] >> (index % 64) & 1 != 0
    }

    #[inline(always)]
    pub fn set_bit(&mut self, index: usize) {
        *self.get_mut(index / 64) |= 1 << (index % 64);
    }
}

/// In a large array, a page that was never written takes no memory, and is left that way.
fn clear_all(bytes: &mut [u8]) {
    const LARGE: usize = 1 << 22;
    const PAGE: usize = 4096;
    if bytes.len() < LARGE {
        return bytes.fill(0);
    }
    for page in bytes.chunks_mut(PAGE) {
        if page.iter().fold(0, |any, byte| any | byte) != 0 {
            page.fill(0);
        }
    }
}

impl<T: Pod> Scratch for LoggedArray<T> {
    fn bytes(&self) -> usize {
        self.items.bytes() + self.log.changed.bytes()
    }

    #[inline(always)]
    fn clean_up(&mut self) {
        if !self.log.changed.is_empty() {
            self.clear_changes();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn they_are_zeros_again_after_few_changes_or_many() {
        let mut marks = LoggedArray::<u64>::default();
        for (len, step) in [(1, 1), (1000, 400), (1000, 1), (10, 3), (1 << 20, 7), (1 << 20, 9999)]
        {
            marks.reset(len).unwrap();
            assert!(marks.items().iter().all(|&mark| mark == 0));
            (0..len).step_by(step).for_each(|index| *marks.get_mut(index) = 1);
            assert!(marks.span().start == 0 && marks.span().end + step > len);
        }
    }
}
