//! Turns lines of bits on their side, so that a column is scanned as quickly as a row.

use fearless_simd::{Simd, prelude::*, u64x4};
use maze_model::Error;
use maze_model::bits::{Bits, Plane};
use maze_model::simd::{Level, vectorize};

/// Makes `to` the transpose of `from`, which has `lines` lines of `length` bits.
pub(super) fn transpose(
    level: Level,
    from: Bits<'_>,
    (lines, length): (u32, u32),
    to: &mut Plane,
) -> Result<(), Error> {
    to.reset(length, lines)?;
    let stride = to.bits().stride();
    for top in (0..lines).step_by(64) {
        let band = from.lines(top, (lines - top).min(64));
        for left in (0..length).step_by(64) {
            let mut block = [0; 64];
            let mut any = 0;
            for (word, line) in block.iter_mut().zip(band.chunks(from.stride())) {
                *word = line[left as usize / 64];
                any |= *word;
            }
            if any == 0 {
                continue;
            }
            vectorize!(level, simd => transpose_block(simd, &mut block));
            let band = to.lines_mut(left, (length - left).min(64));
            for (word, line) in block.iter().zip(band.chunks_mut(stride)) {
                line[top as usize / 64] = *word;
            }
        }
    }
    Ok(())
}

/// Transposes 64×64 bits by swapping the off-diagonal quarters of ever smaller squares.
#[inline(always)]
fn transpose_block<S: Simd>(simd: S, block: &mut [u64; 64]) {
    let mut rows = [u64x4::splat(simd, 0); 16];
    for (row, words) in rows.iter_mut().zip(block.as_chunks::<4>().0) {
        *row = u64x4::from_slice(simd, words);
    }
    for side in [32, 16, 8, 4] {
        for upper in (0..16).filter(|row| row & (side / 4) == 0) {
            let lower = upper + side / 4;
            (rows[upper], rows[lower]) = swap_quarters(rows[upper], rows[lower], side as u32);
        }
    }
    // The last two swaps are between lanes, so reorder the words to put partners in the same lane.
    for (pair, words) in rows.as_chunks::<2>().0.iter().zip(block.as_chunks_mut::<8>().0) {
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
