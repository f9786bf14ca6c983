//! Reads the counts of the [sweeps](super::sweeps) where the heading is free, a vector at a time.

use fearless_simd::{Simd, prelude::*, u16x16, u32x16};
use maze_model::Field;
use maze_model::simd::vectorize;

use super::kernel::{BLOCKED, Line, load, transposed};
use super::sweeps::Sweeps;
use super::{Problem, SIDE};
use crate::field::Slot;

/// A tile's best counts, row by row. Any that is past the limit is [`BLOCKED`].
pub struct Merged {
    pub base: u64,
    pub rows: [Line; SIDE],
    /// For each row, a bit for each cell that has a count.
    pub reached: [u16; SIDE],
}

impl Sweeps {
    /// Whether every count is sure to fit in a field.
    pub(super) fn fits_a_field(&self) -> bool {
        self.highest_base + u64::from(BLOCKED) < Field::UNREACHED.into()
    }

    /// Writes the count of every cell. They must [fit](Self::fits_a_field).
    pub(super) fn write_field<T: Slot>(&self, problem: &Problem<'_>, counts: &mut [T]) {
        debug_assert!(self.fits_a_field());
        let cols = problem.grid.cols() as usize;
        let across = self.tiling.across;
        for (band, rows) in counts.chunks_mut(SIDE * cols).enumerate() {
            let first_tile = band * across;
            let mut place = 0;
            while place < across {
                let is_unreached = |place: &usize| !self.tiles.has(first_tile + place);
                let unreached = (place..across).take_while(is_unreached).count();
                if unreached == 0 {
                    let tile = Piece { number: first_tile + place, left: place * SIDE };
                    vectorize!(problem.grid.simd_level(), simd => self.write_tile(simd, problem, tile, rows));
                    place += 1;
                    continue;
                }
                let columns = place * SIDE..cols.min((place + unreached) * SIDE);
                for row in rows.chunks_exact_mut(cols) {
                    row[columns.clone()].fill(T::of(Field::UNREACHED));
                }
                place += unreached;
            }
        }
    }

    /// Writes a tile into the `rows` of its band.
    #[inline(always)]
    fn write_tile<S: Simd, T: Slot>(
        &self,
        simd: S,
        problem: &Problem<'_>,
        tile: Piece,
        rows: &mut [T],
    ) {
        let cols = problem.grid.cols() as usize;
        let (base, lines) = self.best_counts(simd, problem, tile.number);
        let mut first = 0;
        for line in lines {
            let Some(cells) = rows.get_mut(first + tile.left..first + cols) else { return };
            let counts = <[u32; SIDE]>::from(widened(line, base as u32)).map(T::of);
            match cells.first_chunk_mut() {
                Some(cells) => *cells = counts,
                None => write_part(counts, cells),
            }
            first += cols;
        }
    }

    pub(super) fn merged(&self, problem: &Problem<'_>, number: usize) -> Merged {
        vectorize!(problem.grid.simd_level(), simd => {
            let (base, lines) = self.best_counts(simd, problem, number);
            let mut merged = Merged { base, rows: [[BLOCKED; SIDE]; SIDE], reached: [0; SIDE] };
            for (row, line) in lines.into_iter().enumerate() {
                line.store_slice(&mut merged.rows[row]);
                merged.reached[row] = line.simd_ne(BLOCKED).to_bitmask() as u16;
            }
            merged
        })
    }

    /// A tile's base, and the lesser count of each cell, or [`BLOCKED`] if that is past the limit.
    #[inline(always)]
    fn best_counts<S: Simd>(
        &self,
        simd: S,
        problem: &Problem<'_>,
        number: usize,
    ) -> (u64, [u16x16<S>; SIDE]) {
        let tile = self.tiles.get(number).expect("the tile is in use");
        let blocked = u16x16::splat(simd, BLOCKED);
        let [by_rows, by_columns] = &tile.counts;
        let mut lines = [blocked; SIDE];
        for (line, counts) in lines.iter_mut().zip(&by_rows.0) {
            *line = load(simd, counts);
        }
        if problem.prices.turn != 0 {
            for half in 0..2 {
                for (line, across) in
                    lines[8 * half..].iter_mut().zip(transposed(simd, by_columns, half))
                {
                    *line = line.min(across);
                }
            }
        }
        if let Some([costs, _]) = self.included_costs(number) {
            for (line, costs) in lines.iter_mut().zip(&costs.0) {
                *line = line.simd_eq(blocked).select(blocked, *line - load(simd, costs));
            }
        }
        let past_limit = problem.limit.saturating_add(1).saturating_sub(tile.base);
        if let Ok(past_limit) = u16::try_from(past_limit) {
            for line in &mut lines {
                *line = line.simd_ge(past_limit).select(blocked, *line);
            }
        }
        (tile.base, lines)
    }
}

/// A tile, and its first column.
#[derive(Clone, Copy)]
struct Piece {
    number: usize,
    left: usize,
}

#[inline(always)]
fn widened<S: Simd>(counts: u16x16<S>, base: u32) -> u32x16<S> {
    let (low, high) = counts.widen();
    let counts = low.combine(high);
    let unreached = u32x16::splat(counts.simd, Field::UNREACHED);
    counts.simd_eq(u32::from(BLOCKED)).select(unreached, counts + base)
}

/// At the grid's edge, a row has room for only some of a tile's counts. Inlined, this would make the
/// common case a call to `memcpy` too.
#[inline(never)]
fn write_part<T: Slot>(counts: [T; SIDE], cells: &mut [T]) {
    cells.copy_from_slice(&counts[..cells.len()]);
}
