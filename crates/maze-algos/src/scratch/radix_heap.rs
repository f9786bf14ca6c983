//! A priority queue for keys that never fall below the last one taken: a radix heap of base 64
//! (Ahuja, Mehlhorn, Orlin and Tarjan, 1990).
//!
//! An item waits at the highest digit in which its key differs from the last key, so those at digit
//! 0 are in order. Others move down, a bucket at a time, when all before them have gone.

use maze_model::Error;
use maze_model::bits::ones;
use maze_model::memory::TryGrow;

use super::Scratch;

const DIGIT_BITS: u32 = 6;
const BASE: usize = 1 << DIGIT_BITS;
const DIGITS: usize = u64::BITS.div_ceil(DIGIT_BITS) as usize;

#[derive(Default)]
pub struct RadixHeap<T> {
    buckets: Vec<Vec<(u64, T)>>,
    /// For each digit, the buckets that hold something.
    occupied: [u64; DIGITS],
    floor: u64,
}

impl<T: Copy> RadixHeap<T> {
    #[inline(never)]
    pub fn reset(&mut self) -> Result<(), Error> {
        if self.buckets.is_empty() {
            self.buckets.try_resize(DIGITS * BASE, Vec::new())?;
        }
        for (digit, occupied) in self.occupied.iter_mut().enumerate() {
            for value in ones(std::mem::take(occupied)) {
                self.buckets[digit * BASE + value as usize].clear();
            }
        }
        self.floor = 0;
        Ok(())
    }

    #[inline(always)]
    pub fn push(&mut self, key: u64, item: T) -> Result<(), Error> {
        debug_assert!(key >= self.floor, "the key {key} is below {}", self.floor);
        let digit = ((key ^ self.floor) | 1).ilog2() / DIGIT_BITS;
        let value = (key >> (digit * DIGIT_BITS)) as usize % BASE;
        self.buckets[digit as usize * BASE + value].try_push((key, item))?;
        self.occupied[digit as usize] |= 1 << value;
        Ok(())
    }

    /// An item of least key: the newest, which in A* tends to be nearest the target.
    #[inline(always)]
    pub fn pop(&mut self) -> Result<Option<(u64, T)>, Error> {
        if self.occupied[0] == 0 && !self.spill()? {
            return Ok(None);
        }
        let value = self.occupied[0].trailing_zeros();
        let bucket = &mut self.buckets[value as usize];
        let item = bucket.pop();
        self.occupied[0] ^= u64::from(bucket.is_empty()) << value;
        Ok(item)
    }

    /// Moves the first bucket down, if there is one. Its least key lands at digit 0.
    #[inline(never)]
    fn spill(&mut self) -> Result<bool, Error> {
        let Some(digit) = self.occupied.iter().position(|&occupied| occupied != 0) else {
            return Ok(false);
        };
        let value = self.occupied[digit].trailing_zeros();
        self.occupied[digit] ^= 1 << value;
        let place = digit * BASE + value as usize;
        let mut bucket = std::mem::take(&mut self.buckets[place]);
        self.floor = bucket.iter().fold(u64::MAX, |least, &(key, _)| least.min(key));
        let moved = bucket.drain(..).try_for_each(|(key, item)| self.push(key, item));
        self.buckets[place] = bucket;
        moved?;
        Ok(true)
    }
}

impl<T> Scratch for RadixHeap<T> {
    fn bytes(&self) -> usize {
        self.buckets.bytes() + self.buckets.iter().map(Scratch::bytes).sum::<usize>()
    }
}

#[cfg(test)]
mod tests {
    use std::cmp::Reverse;
    use std::collections::BinaryHeap;

    use super::*;

    #[test]
    fn it_gives_keys_in_the_order_of_a_binary_heap() {
        let mut heap = RadixHeap::default();
        for widest in [1, 7, 33, 52] {
            heap.reset().unwrap();
            let mut twin = BinaryHeap::new();
            let mut last = 0;
            for turn in 1..3000u64 {
                let key = last + (turn.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (63 - turn % widest));
                heap.push(key, !key).unwrap();
                twin.push(Reverse(key));
                if turn % 3 != 0 {
                    last = twin.pop().unwrap().0;
                    assert_eq!(heap.pop(), Ok(Some((last, !last))));
                }
            }
        }
        heap.reset().unwrap();
        assert_eq!(heap.pop(), Ok(None));
    }
}
