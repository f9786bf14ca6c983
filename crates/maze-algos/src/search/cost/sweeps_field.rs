//! Writes the counts of the [sweeps](super::sweeps) out as a field, a vector at a time.

use fearless_simd::{Simd, prelude::*, u16x16, u32x16};
use maze_model::simd::vectorize;
use maze_model::{Field, Grid};

use super::kernel::{BLOCKED, Plane, Tile, load, transposed};
use super::sweeps::Sweeps;
use super::{Problem, SIDE};
use crate::field::Slot;

/// So many tiles of a band are written together, row by row: long enough runs for the memory, and
/// few enough tiles to stay in the nearest cache.
const STRETCH: usize = 32;

impl Sweeps {
    /// Whether every count is sure to fit in a field.
    pub(super) fn fits_a_field(&self) -> bool {
        let most = u64::from(Field::UNREACHED - u32::from(BLOCKED));
        let base = |&number: &u32| self.tiles.get(number as usize).map_or(0, |tile| tile.base);
        self.tiles.used().iter().map(base).all(|base| base < most)
    }

    /// Writes each cell's lesser count, if it is within the limit. They must [fit](Self::fits_a_field).
    pub(super) fn write_field<T: Slot>(&self, problem: &Problem<'_>, counts: &mut [T]) {
        let Problem { grid, limit, .. } = *problem;
        vectorize!(grid.simd_level(), simd => self.write_bands(simd, grid, limit, counts));
    }

    #[inline(always)]
    fn write_bands<S: Simd, T: Slot>(&self, simd: S, grid: &Grid, limit: u64, counts: &mut [T]) {
        let cols = grid.cols() as usize;
        let mut planes = [Plane([[BLOCKED; SIDE]; SIDE]); STRETCH];
        let mut bases = [None; STRETCH];
        for (band, rows) in counts.chunks_mut(SIDE * cols).enumerate() {
            for first in (0..self.tiling.across).step_by(STRETCH) {
                let len = STRETCH.min(self.tiling.across - first);
                for place in 0..len {
                    let tile = self.tiles.get(band * self.tiling.across + first + place);
                    bases[place] = tile.map(|tile| tile.base as u32);
                    if let Some(tile) = tile {
                        self.merge_axes(simd, tile, limit, &mut planes[place]);
                    }
                }
                for (line, row) in rows.chunks_mut(cols).enumerate() {
                    let cells = row[first * SIDE..].chunks_mut(SIDE);
                    for ((cells, plane), base) in cells.zip(&planes).zip(&bases[..len]) {
                        let counts = match base {
                            Some(base) => widened(load(simd, &plane.0[line]), *base),
                            None => u32x16::splat(simd, Field::UNREACHED),
                        };
                        write(counts.into(), cells);
                    }
                }
            }
        }
    }

    /// Gives `rows` each cell's lesser count, or [`BLOCKED`] if that is past the limit.
    #[inline(always)]
    fn merge_axes<S: Simd>(&self, simd: S, tile: &Tile, limit: u64, rows: &mut Plane) {
        let blocked = u16x16::splat(simd, BLOCKED);
        let past_limit = limit.saturating_add(1).saturating_sub(tile.base);
        let past_limit = u16x16::splat(simd, past_limit.min(BLOCKED.into()) as u16);
        let [by_rows, by_columns] = &tile.counts;
        for half in 0..2 {
            for (line, across) in (8 * half..).zip(transposed(simd, by_columns, half)) {
                let mut counts = across.min(load(simd, &by_rows.0[line]));
                if self.pays_on_leaving {
                    let own = load(simd, &tile.costs[0].0[line]);
                    counts = counts.simd_eq(blocked).select(blocked, counts - own);
                }
                counts.simd_ge(past_limit).select(blocked, counts).store_slice(&mut rows.0[line]);
            }
        }
    }
}

#[inline(always)]
fn widened<S: Simd>(counts: u16x16<S>, base: u32) -> u32x16<S> {
    let (low, high) = counts.widen();
    let counts = low.combine(high);
    let unreached = u32x16::splat(counts.simd, Field::UNREACHED);
    counts.simd_eq(u32::from(BLOCKED)).select(unreached, counts + base)
}

/// Writes as many counts as there are cells.
#[inline(always)]
fn write<T: Slot>(counts: [u32; SIDE], cells: &mut [T]) {
    let counts = counts.map(T::of);
    match cells.first_chunk_mut() {
        Some(cells) => *cells = counts,
        None => cells.copy_from_slice(&counts[..cells.len()]),
    }
}
