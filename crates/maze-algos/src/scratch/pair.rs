//! Two numbers in one word, which is quicker to sort and to queue than a tuple.

/// It sorts by its first number, and then by its second.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pair(pub u64);

impl Pair {
    #[inline(always)]
    pub fn new(first: u32, second: u32) -> Self {
        Self(u64::from(first) << 32 | u64::from(second))
    }

    #[inline(always)]
    pub fn first(self) -> u32 {
        (self.0 >> 32) as u32
    }

    #[inline(always)]
    pub fn second(self) -> u32 {
        self.0 as u32
    }
}
