//! One bit a cell, line by line: the form in which a grid holds its open cells.
//!
//! Each line ends in at least one clear bit, and two clear lines lie before the first and after the
//! last. So a scan for a wall always stops, and a cell's neighbours need no test for the edge.
//!
//! These types are for inner loops. Reads and single writes take constant time, and like indexing
//! a slice, they panic outside the plane.
//!
//! ```
//! let grid = maze_model::Grid::from_rows(&["..#", "#.."], b'#')?;
//! let bits = grid.bits();
//! assert_eq!(bits.lines(1, 1), [0b110]);
//! assert!(bits.get(bits.index(0, 1)));
//! # Ok::<(), maze_model::Error>(())
//! ```

use std::ops::Range;

use crate::Error;
use crate::memory::TryGrow;

/// The clear lines at each end of a plane.
pub const MARGIN: usize = 2;

/// The bits of a word that are in even columns.
pub const EVEN_BITS: u64 = 0x5555_5555_5555_5555;

/// The places of the set bits of a word, from the lowest.
#[inline(always)]
pub fn ones(mut word: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(
        #[inline(always)]
        move || {
            let place = (word != 0).then_some(word.trailing_zeros());
            word &= word.wrapping_sub(1);
            place
        },
    )
}

/// Lines of bits that can be changed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Plane {
    words: Vec<u64>,
    /// Words in a line.
    stride: usize,
}

impl Plane {
    /// Makes this `lines` clear lines of `length` bits, reusing its storage. Linear time.
    #[inline]
    pub fn reset(&mut self, lines: u32, length: u32) -> Result<(), Error> {
        self.words.clear();
        self.stride = length as usize / 64 + 1;
        self.resize(lines)
    }

    /// Adds clear lines, or drops the last ones, which must be clear.
    #[inline]
    pub(crate) fn resize(&mut self, lines: u32) -> Result<(), Error> {
        self.words.try_resize((lines as usize + 2 * MARGIN) * self.stride, 0)
    }

    pub(crate) fn copy_from(&mut self, other: &Self) -> Result<(), Error> {
        self.words.clear();
        self.stride = other.stride;
        self.words.try_extend(&other.words)
    }

    /// The plane, to read.
    #[inline]
    pub fn bits(&self) -> Bits<'_> {
        Bits { words: &self.words, stride: self.stride }
    }

    /// The words of `count` lines. The first may be -1, wrapped, but the margins and the bits past a
    /// line's length must stay clear.
    #[inline]
    pub fn lines_mut(&mut self, first: u32, count: u32) -> &mut [u64] {
        let first = first.wrapping_add(MARGIN as u32) as usize;
        &mut self.words[first * self.stride..][..count as usize * self.stride]
    }

    /// Sets or clears one bit.
    #[inline]
    pub fn set(&mut self, line: u32, place: u32, value: bool) {
        let word = &mut self.lines_mut(line, 1)[place as usize / 64];
        *word &= !(1 << (place % 64));
        *word |= u64::from(value) << (place % 64);
    }
}

/// A borrowed [`Plane`]. An *index* numbers its bits from the first margin on, and is below 2^31.
#[derive(Clone, Copy, Debug)]
pub struct Bits<'a> {
    words: &'a [u64],
    stride: usize,
}

impl<'a> Bits<'a> {
    /// Every word, margins included.
    #[inline(always)]
    pub fn words(self) -> &'a [u64] {
        self.words
    }

    /// The words of `count` lines. The first may be one of the margin: -1, wrapped, is allowed.
    #[inline(always)]
    pub fn lines(self, first: u32, count: u32) -> &'a [u64] {
        &self.words[self.index(first, 0) / 64..][..count as usize * self.stride]
    }

    /// The same plane, which must be laid out like `other`. The compiler then tests an index once
    /// for both.
    #[inline(always)]
    pub fn like(self, other: Bits<'_>) -> Self {
        debug_assert_eq!((self.words.len(), self.stride), (other.words.len(), other.stride));
        Self { words: &self.words[..other.words.len()], stride: other.stride }
    }

    /// The words in a line.
    #[inline(always)]
    pub fn stride(self) -> usize {
        self.stride
    }

    /// What going to the next line adds to an index.
    #[inline(always)]
    pub fn pitch(self) -> usize {
        self.stride * 64
    }

    /// The index of a bit. The line may be one of the margin: -1, wrapped, is allowed.
    #[inline(always)]
    pub fn index(self, line: u32, place: u32) -> usize {
        line.wrapping_add(MARGIN as u32) as usize * self.pitch() + place as usize
    }

    /// One bit.
    #[inline(always)]
    pub fn get(self, index: usize) -> bool {
        self.words[index / 64] >> (index % 64) & 1 != 0
    }

    /// The stretches of set bits in a line, in order. Linear in the line's words and its runs.
    #[inline]
    pub fn runs(self, line: u32) -> impl Iterator<Item = Range<u32>> + use<'a> {
        let mut previous_bit = 0;
        let words = (0..).step_by(64).zip(self.lines(line, 1));
        let mut edges = words.flat_map(move |(first, &word)| {
            let shifted = word << 1 | std::mem::replace(&mut previous_bit, word >> 63);
            ones(word ^ shifted).map(move |bit| first + bit)
        });
        std::iter::from_fn(move || Some(edges.next()?..edges.next()?))
    }

    /// The 64 bits from `index` on.
    #[inline(always)]
    pub fn word_at(self, index: usize) -> u64 {
        let low = u128::from(self.words[index / 64]);
        let high = u128::from(self.words[index / 64 + 1]);
        ((high << 64 | low) >> (index % 64)) as u64
    }
}
