//! A priority queue for keys that never fall below the last one taken: a radix heap of base 64.
//!
//! An item waits at the highest digit in which its key differs from the last key, so those at digit
//! 0 are in order. Others move down, a bucket at a time, when all before them have gone.

use maze_model::Error;
use maze_model::memory::TryGrow;

const DIGIT: u32 = 6;
const DIGITS: usize = u64::BITS.div_ceil(DIGIT) as usize;

pub struct Wheel<T> {
    buckets: Vec<Vec<(u64, T)>>,
    /// For each digit, the buckets that hold something.
    occupied: [u64; DIGITS],
    floor: u64,
}

impl<T> Default for Wheel<T> {
    fn default() -> Self {
        Self { buckets: Vec::new(), occupied: [0; DIGITS], floor: 0 }
    }
}

impl<T: Copy> Wheel<T> {
    pub fn reset(&mut self) -> Result<(), Error> {
        self.buckets.try_resize(DIGITS * 64, Vec::new())?;
        for (digit, occupied) in self.occupied.iter_mut().enumerate() {
            for value in super::tile::bits(std::mem::take(occupied)) {
                self.buckets[digit * 64 + value as usize].clear();
            }
        }
        self.floor = 0;
        Ok(())
    }

    #[inline(always)]
    pub fn push(&mut self, key: u64, item: T) -> Result<(), Error> {
        debug_assert!(key >= self.floor);
        let digit = ((key ^ self.floor) | 1).ilog2() / DIGIT;
        let value = (key >> (digit * DIGIT)) % 64;
        self.occupied[digit as usize] |= 1 << value;
        self.buckets[digit as usize * 64 + value as usize].try_push((key, item))
    }

    /// An item of least key: the newest, which in A* tends to be nearest the target.
    #[inline(always)]
    pub fn pop(&mut self) -> Result<Option<(u64, T)>, Error> {
        while self.occupied[0] == 0 {
            if !self.spill()? {
                return Ok(None);
            }
        }
        let value = self.occupied[0].trailing_zeros();
        let bucket = &mut self.buckets[value as usize];
        let item = bucket.pop();
        self.occupied[0] ^= u64::from(bucket.is_empty()) << value;
        Ok(item)
    }

    /// Moves the first bucket down, if there is one.
    #[inline]
    fn spill(&mut self) -> Result<bool, Error> {
        let Some(digit) = self.occupied.iter().position(|&occupied| occupied != 0) else {
            return Ok(false);
        };
        let value = self.occupied[digit].trailing_zeros();
        self.occupied[digit] ^= 1 << value;
        let place = digit * 64 + value as usize;
        let mut bucket = std::mem::take(&mut self.buckets[place]);
        self.floor = bucket.iter().fold(u64::MAX, |least, &(key, _)| least.min(key));
        let moved = bucket.drain(..).try_for_each(|(key, item)| self.push(key, item));
        self.buckets[place] = bucket;
        moved.map(|()| true)
    }
}
