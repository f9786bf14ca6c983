//! One bit a cell, line by line.
//!
//! Each line ends in at least one clear bit, and two clear lines lie before the first and after the
//! last. So a scan for a wall always stops, and a cell's neighbours need no test for the edge.

use fearless_simd::{Level, Simd, dispatch, prelude::*, u64x4};

use crate::memory::TryGrow;
use crate::{Error, Heading};

const MARGIN: usize = 2;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Plane {
    words: Vec<u64>,
    /// Words in a line.
    stride: usize,
}

impl Plane {
    /// Makes this `lines` clear lines of `length` bits, reusing its storage.
    #[inline]
    pub fn reset(&mut self, lines: u32, length: u32) -> Result<(), Error> {
        self.words.clear();
        self.stride = length as usize / 64 + 1;
        self.resize(lines)
    }

    /// Adds clear lines, or drops the last ones, which must be clear.
    #[inline]
    pub fn resize(&mut self, lines: u32) -> Result<(), Error> {
        self.words.try_resize((lines as usize + 2 * MARGIN) * self.stride, 0)
    }

    #[inline]
    pub fn bits(&self) -> Bits<'_> {
        Bits { words: &self.words, stride: self.stride }
    }

    #[inline]
    pub fn lines_mut(&mut self, first: u32, count: u32) -> &mut [u64] {
        &mut self.words[(first as usize + MARGIN) * self.stride..][..count as usize * self.stride]
    }

    #[inline]
    pub fn set(&mut self, line: u32, place: u32, value: bool) {
        let word = &mut self.lines_mut(line, 1)[place as usize / 64];
        *word = *word & !(1 << (place % 64)) | u64::from(value) << (place % 64);
    }

    /// Makes this the transpose of `from`, which has `lines` lines of `length` bits.
    pub fn transpose_from(
        &mut self,
        level: Level,
        from: Bits<'_>,
        lines: u32,
        length: u32,
    ) -> Result<(), Error> {
        self.reset(length, lines)?;
        dispatch!(level, simd => self.transpose_blocks(simd, from, lines, length));
        Ok(())
    }

    #[inline(always)]
    fn transpose_blocks<S: Simd>(&mut self, simd: S, from: Bits<'_>, lines: u32, length: u32) {
        let stride = self.stride;
        for top in (0..lines).step_by(64) {
            let band = from.lines(top, (lines - top).min(64));
            for left in (0..length).step_by(64) {
                let mut block = [0; 64];
                let mut any = 0;
                for (word, line) in block.iter_mut().zip(band.chunks(from.stride)) {
                    *word = line[left as usize / 64];
                    any |= *word;
                }
                if any != 0 {
                    transpose_block(simd, &mut block);
                    let band = self.lines_mut(left, (length - left).min(64));
                    for (word, line) in block.iter().zip(band.chunks_mut(stride)) {
                        line[top as usize / 64] = *word;
                    }
                }
            }
        }
    }
}

/// Transposes 64×64 bits by swapping the off-diagonal quarters of ever smaller squares.
#[inline(always)]
fn transpose_block<S: Simd>(simd: S, block: &mut [u64; 64]) {
    let mut rows = [u64x4::splat(simd, 0); 16];
    for (row, words) in rows.iter_mut().zip(block.chunks_exact(4)) {
        *row = u64x4::from_slice(simd, words);
    }
    for side in [32, 16, 8, 4] {
        for upper in (0..16).filter(|row| row & (side / 4) == 0) {
            let lower = upper + side / 4;
            (rows[upper], rows[lower]) = swap_quarters(rows[upper], rows[lower], side as u32);
        }
    }
    // The last two swaps are between lanes, so deal the words out to bring the partners in line.
    for (pair, words) in rows.chunks_exact(2).zip(block.chunks_exact_mut(8)) {
        let (upper, lower) = pair[0].deinterleave(pair[1]);
        let (upper, lower) = swap_quarters(upper, lower, 1);
        let (upper, lower) = upper.deinterleave(lower);
        let (upper, lower) = swap_quarters(upper, lower, 2);
        let (first, second) = upper.deinterleave(lower);
        first.store_slice(&mut words[..4]);
        second.store_slice(&mut words[4..]);
    }
}

#[inline(always)]
fn swap_quarters<S: Simd>(upper: u64x4<S>, lower: u64x4<S>, side: u32) -> (u64x4<S>, u64x4<S>) {
    let low_halves = u64::MAX / ((1 << side) + 1);
    let differences = ((upper >> side) ^ lower) & low_halves;
    (upper ^ (differences << side), lower ^ differences)
}

/// Spreads `seeds`, which are open, to higher bits through `open`, as the carry of an addition does.
#[inline(always)]
pub fn fill_up(seeds: u64, open: u64) -> u64 {
    seeds | open & !open.wrapping_add(seeds)
}

/// A borrowed plane. An *index* numbers its bits from the first margin on, and is below 2^31.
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

    /// The words of `count` lines.
    #[inline(always)]
    pub fn lines(self, first: u32, count: u32) -> &'a [u64] {
        &self.words[self.index(first, 0) / 64..][..count as usize * self.stride]
    }

    /// The words of the line before, of the line itself and of the line after.
    #[inline(always)]
    pub fn lines_around(self, line: u32) -> [&'a [u64]; 3] {
        [self.lines(line.wrapping_sub(1), 1), self.lines(line, 1), self.lines(line + 1, 1)]
    }

    /// What going to the next line adds to an index.
    #[inline(always)]
    pub fn pitch(self) -> usize {
        self.stride * 64
    }

    /// The index of a bit. The line may be one of a margin: -1, wrapped, is allowed.
    #[inline(always)]
    pub fn index(self, line: u32, place: u32) -> usize {
        line.wrapping_add(MARGIN as u32) as usize * self.pitch() + place as usize
    }

    /// What a step adds to an index, wrapping, where the lines are rows.
    #[inline(always)]
    pub fn step(self, heading: Heading) -> usize {
        [self.pitch().wrapping_neg(), 1, self.pitch(), usize::MAX][heading as usize]
    }

    /// One bit.
    #[inline(always)]
    pub fn get(self, index: usize) -> bool {
        self.words[index / 64] >> (index % 64) & 1 != 0
    }

    /// The set neighbours of a bit, where the lines are rows: see [`exit`](Self::exit).
    #[inline(always)]
    pub fn exits(self, index: usize) -> usize {
        let bytes: &[u8] = bytemuck::cast_slice(self.words);
        let (byte, shift, line) = ((index - 1) / 8, (index - 1) % 8, self.stride * 8);
        let three = |byte: usize| {
            let pair = &bytes[byte..byte + 2];
            usize::from(u16::from_le_bytes([pair[0], pair[1]])) >> shift
        };
        three(byte) & 0b101 | three(byte - line) & 0b10 | (three(byte + line) & 0b10) << 2
    }

    /// The bit of [`exits`](Self::exits) that stands for a heading.
    #[inline(always)]
    pub const fn exit(heading: Heading) -> usize {
        1 << heading.right() as usize
    }

    /// The steps from `index` to the nearest other bit that equals `value`. There must be one.
    #[inline(always)]
    pub fn distance_to(self, value: bool, index: usize, forward: bool) -> u32 {
        let flip = if value { 0 } else { u64::MAX };
        scan(
            index,
            forward,
            #[inline(always)]
            |word| self.words[word] ^ flip,
        )
    }

    /// How many bits follow `index` without a gap, here and also in the line of `beside`, which is
    /// level with it.
    #[inline(always)]
    pub fn run_beside(self, index: usize, beside: usize, forward: bool) -> u32 {
        let offset = (beside / 64).wrapping_sub(index / 64);
        scan(
            index,
            forward,
            #[inline(always)]
            |word| !(self.words[word] & self.words[word.wrapping_add(offset)]),
        ) - 1
    }

    /// How many set bits follow `index` without a gap.
    #[inline(always)]
    pub fn run(self, index: usize, forward: bool) -> u32 {
        self.distance_to(false, index, forward) - 1
    }

    /// The words that hold the bits from `first` to `last`, cut to those, each with its first index.
    #[inline(always)]
    pub fn words_between(
        self,
        (first, last): (usize, usize),
    ) -> impl Iterator<Item = (usize, u64)> {
        (first / 64..last / 64 + 1).map(move |word| {
            let (from, to) =
                (first.saturating_sub(word * 64), (word * 64 + 63).saturating_sub(last));
            (word * 64, self.words[word] & u64::MAX << from & u64::MAX >> to)
        })
    }

    /// The 64 bits from `index` on.
    #[inline(always)]
    pub fn word_at(self, index: usize) -> u64 {
        let pair =
            u128::from(self.words[index / 64 + 1]) << 64 | u128::from(self.words[index / 64]);
        (pair >> (index % 64)) as u64
    }
}

/// The steps from `index` to the nearest other set bit of the words that `word_at` gives.
#[inline(always)]
fn scan(index: usize, forward: bool, word_at: impl Fn(usize) -> u64) -> u32 {
    if forward {
        let mut word = (index + 1) / 64;
        let mut bits = word_at(word) & u64::MAX << ((index + 1) % 64);
        while bits == 0 {
            word += 1;
            bits = word_at(word);
        }
        (word * 64 + bits.trailing_zeros() as usize - index) as u32
    } else {
        let mut word = (index - 1) / 64;
        let mut bits = word_at(word) & u64::MAX >> (63 - (index - 1) % 64);
        while bits == 0 {
            word -= 1;
            bits = word_at(word);
        }
        (index - word * 64) as u32 - bits.ilog2()
    }
}
