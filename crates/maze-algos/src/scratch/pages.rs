//! A sparse array of large items, which takes memory only for those that a search reaches.

use bytemuck::Zeroable;
use maze_model::Error;
use maze_model::memory::TryGrow;

use super::{LoggedArray, Scratch};

/// Pages are allocated this many at a time, so that growing never has to move them.
const BATCH: usize = 16;

pub struct Pages<T> {
    /// For each page, one more than its place in `batches`, or 0 if it is not in use.
    slots: LoggedArray<u32>,
    batches: Vec<Box<[T; BATCH]>>,
    used: Vec<u32>,
}

impl<T> Default for Pages<T> {
    fn default() -> Self {
        Self { slots: LoggedArray::default(), batches: Vec::new(), used: Vec::new() }
    }
}

impl<T: Zeroable> Pages<T> {
    /// Makes this `len` pages, none of them in use.
    pub fn reset(&mut self, len: usize) -> Result<(), Error> {
        self.used.clear();
        self.slots.reset(len)
    }

    /// The numbers of the pages in use.
    pub fn used(&self) -> &[u32] {
        &self.used
    }

    #[inline(always)]
    pub fn has(&self, number: usize) -> bool {
        self.slots.items()[number] != 0
    }

    #[inline(always)]
    pub fn get(&self, number: usize) -> Option<&T> {
        let place = self.slots.items()[number].checked_sub(1)? as usize;
        Some(&self.batches[place / BATCH][place % BATCH])
    }

    #[inline(always)]
    pub fn get_mut(&mut self, number: usize) -> Option<&mut T> {
        let place = self.slots.items()[number].checked_sub(1)? as usize;
        Some(&mut self.batches[place / BATCH][place % BATCH])
    }

    /// Takes a page into use. It holds whatever it held last, so the caller must fill it.
    #[inline(never)]
    pub fn add(&mut self, number: usize) -> Result<&mut T, Error> {
        debug_assert!(!self.has(number));
        let place = self.used.len();
        if place / BATCH == self.batches.len() {
            let batch = bytemuck::try_zeroed_box().map_err(|()| Error::OutOfMemory)?;
            self.batches.try_push(batch)?;
        }
        self.used.try_push(number as u32)?;
        *self.slots.get_mut(number) = place as u32 + 1;
        Ok(&mut self.batches[place / BATCH][place % BATCH])
    }
}

impl<T> Scratch for Pages<T> {
    fn bytes(&self) -> usize {
        let pages = self.batches.len() * BATCH * size_of::<T>();
        pages + self.slots.bytes() + self.batches.bytes() + self.used.bytes()
    }

    #[inline(always)]
    fn clean_up(&mut self) {
        self.slots.clean_up();
    }
}
