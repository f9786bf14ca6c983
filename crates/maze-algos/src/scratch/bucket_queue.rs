//! A circular bucket queue (Dial, 1969). It holds the head of a linked list for each key, and the
//! caller holds the items.

use maze_model::Error;
use maze_model::memory::zeroed;

use super::Scratch;

/// Ends a list.
pub const NO_ITEM: u32 = 0;

#[derive(Default)]
pub struct BucketQueue {
    heads: Vec<u32>,
    /// Every list but those from `key` to `last_key` is empty.
    pub key: u32,
    pub last_key: u32,
}

impl BucketQueue {
    /// Empties it, for keys from `key` on. Every key must be less than `span` above the least.
    #[inline]
    pub fn reset(&mut self, key: u32, span: u32) -> Result<(), Error> {
        self.clean_up();
        if self.heads.len() < span as usize {
            self.heads = Vec::new();
            self.heads = zeroed(span.next_power_of_two() as usize)?;
        }
        self.key = key;
        self.last_key = key;
        Ok(())
    }

    /// The first item of a key's list, to read or to replace.
    #[inline(always)]
    pub fn head(&mut self, key: u32) -> &mut u32 {
        self.last_key = self.last_key.max(key);
        let place = key as usize & (self.heads.len() - 1);
        &mut self.heads[place]
    }

    /// Moves `key` on to the first list that is not empty, if there is one, and gives its head.
    #[inline(always)]
    pub fn first_head(&mut self) -> Option<&mut u32> {
        let last_place = self.heads.len().checked_sub(1)?;
        let mut key = self.key;
        while self.heads[key as usize & last_place] == NO_ITEM {
            if key >= self.last_key {
                return None;
            }
            key += 1;
        }
        self.key = key;
        Some(&mut self.heads[key as usize & last_place])
    }
}

impl Scratch for BucketQueue {
    fn bytes(&self) -> usize {
        self.heads.bytes()
    }

    fn clean_up(&mut self) {
        if self.heads.is_empty() || self.key > self.last_key {
            return;
        }
        let first = self.key as usize & (self.heads.len() - 1);
        let (wrapped, onward) = self.heads.split_at_mut(first);
        let count = (self.last_key - self.key) as usize + 1;
        let before_end = count.min(onward.len());
        onward[..before_end].fill(NO_ITEM);
        wrapped[..count - before_end].fill(NO_ITEM);
        self.key = self.last_key + 1;
    }
}
