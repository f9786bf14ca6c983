//! Scratch memory whose cost follows what a search touches, and not the size of the grid.

use bytemuck::Zeroable;
use maze_model::Error;
use maze_model::memory::{TryGrow, zeroed};

/// An array that is all zeros when a search begins. The search notes in `log` what it changes.
pub(crate) struct Marks<T> {
    items: Vec<T>,
    len: usize,
    log: Log,
}

#[derive(Default)]
pub(crate) struct Log {
    changed: Vec<u32>,
    /// With this many notes it is as quick to wipe everything, so no more are kept.
    most: usize,
}

impl Log {
    #[inline(always)]
    pub fn note(&mut self, index: usize) {
        if !self.is_full() {
            self.changed.push(index as u32);
        }
    }

    #[inline(always)]
    pub fn note_all(&mut self, indices: impl Iterator<Item = u32>) {
        if !self.is_full() {
            self.changed.extend(indices.take(self.most - self.changed.len()));
        }
    }

    #[inline(always)]
    fn is_full(&self) -> bool {
        self.changed.len() == self.most
    }
}

impl<T> Default for Marks<T> {
    fn default() -> Self {
        Self { items: Vec::new(), len: 0, log: Log::default() }
    }
}

impl<T: Zeroable + Copy> Marks<T> {
    /// Undoes the last search, and makes `len` zeros ready.
    #[inline]
    pub fn reset(&mut self, len: usize) -> Result<(), Error> {
        if self.log.is_full() {
            bytemuck::fill_zeroes(&mut self.items[..self.len]);
        } else {
            self.log.changed.iter().for_each(|&index| self.items[index as usize] = T::zeroed());
        }
        self.log.changed.clear();
        if self.len != len {
            self.resize(len)?;
        }
        Ok(())
    }

    fn resize(&mut self, len: usize) -> Result<(), Error> {
        const CACHE_LINE: usize = 64;
        if self.items.len() < len {
            *self = Self::default();
            self.items = zeroed(len)?;
        }
        let most = len * size_of::<T>() / CACHE_LINE;
        self.log.changed.try_make_room(most)?;
        (self.len, self.log.most) = (len, most);
        Ok(())
    }

    #[inline(always)]
    pub fn items(&self) -> &[T] {
        &self.items[..self.len]
    }

    #[inline(always)]
    pub fn split(&mut self) -> (&mut [T], &mut Log) {
        (&mut self.items[..self.len], &mut self.log)
    }

    /// A range of indices that holds every change.
    pub fn span(&self) -> std::ops::Range<usize> {
        let changed = self.log.changed.iter().map(|&index| index as usize);
        match changed.clone().min().zip(changed.max()) {
            _ if self.log.is_full() => 0..self.len,
            Some((first, last)) => first..last + 1,
            None => 0..0,
        }
    }
}

/// The whole of `buffer`, grown to at least `len`, for loops that write first and count after.
#[inline(always)]
pub(crate) fn room<T: Copy + Default>(buffer: &mut Vec<T>, len: usize) -> Result<&mut [T], Error> {
    #[cold]
    fn grow<T: Copy + Default>(buffer: &mut Vec<T>, len: usize) -> Result<(), Error> {
        buffer.try_resize(len + len / 2, T::default())
    }
    if buffer.len() < len {
        grow(buffer, len)?;
    }
    Ok(buffer)
}
