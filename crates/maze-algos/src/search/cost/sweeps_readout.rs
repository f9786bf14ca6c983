//! Reads the counts of the [sweeps](super::sweeps) a vector at a time.

use fearless_simd::{Simd, prelude::*, u16x16, u32x16};
use maze_model::simd::vectorize;
use maze_model::{Axis, Field};

use super::kernel::{self, BLOCKED, Line, Plane, load, locate, transposed};
use super::sweeps::Sweeps;
use super::tile_order::Incoming;
use super::tiling::{NEVER, SIDE};
use crate::output::{Slot, write_front};
use crate::request::Request;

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

    /// Writes the best count of every cell. They must [fit](Self::fits_a_field).
    pub(super) fn write_field<T: Slot>(&self, request: &Request<'_>, counts: &mut [T]) {
        let cols = request.grid.cols() as usize;
        let across = self.tiling.across;
        for band in 0..self.tiling.down {
            let first_tile = band * across;
            let mut place = 0;
            while place < across {
                let is_unreached = |place: &usize| !self.tiles.has(first_tile + place);
                let unreached = (place..across).take_while(is_unreached).count();
                if unreached == 0 {
                    self.write_tile(request, first_tile + place, None, counts);
                    place += 1;
                    continue;
                }
                let columns = place * SIDE..cols.min((place + unreached) * SIDE);
                for row in counts[band * SIDE * cols..].chunks_exact_mut(cols).take(SIDE) {
                    row[columns.clone()].fill(T::of(Field::UNREACHED));
                }
                place += unreached;
            }
        }
    }

    /// Writes a tile into its place in a field, which its counts must [fit](Self::fits_a_field).
    pub(super) fn write_tile<T: Slot>(
        &self,
        request: &Request<'_>,
        number: usize,
        incoming: Option<Incoming<'_>>,
        field: &mut [T],
    ) {
        debug_assert!(self.fits_a_field());
        let faced = incoming.map(|incoming| self.faced(request, number, incoming));
        let cols = request.grid.cols() as usize;
        let top_left = self.tiling.top_left(number);
        vectorize!(request.grid.simd_level(), simd => {
            let (base, lines) = self.true_counts(simd, request, number, faced.as_ref());
            let mut first = top_left.row as usize * cols;
            for line in lines {
                let Some(cells) = field.get_mut(first + top_left.col as usize..first + cols) else { return };
                write_front(widened(line, base), cells);
                first += cols;
            }
        });
    }

    pub(super) fn merged(
        &self,
        request: &Request<'_>,
        number: usize,
        incoming: Option<Incoming<'_>>,
    ) -> Merged {
        let faced = incoming.map(|incoming| self.faced(request, number, incoming));
        vectorize!(request.grid.simd_level(), simd => {
            let (base, lines) = self.true_counts(simd, request, number, faced.as_ref());
            let mut merged = Merged { base, rows: [[BLOCKED; SIDE]; SIDE], reached: [0; SIDE] };
            for (row, line) in lines.into_iter().enumerate() {
                line.store_slice(&mut merged.rows[row]);
                merged.reached[row] = line.simd_ne(BLOCKED).to_bitmask() as u16;
            }
            merged
        })
    }

    /// A tile's counts for one heading, row by row, above the tile's base.
    #[inline(never)]
    fn faced(&self, request: &Request<'_>, number: usize, incoming: Incoming<'_>) -> Plane {
        let tile = self.tiles.get(number).expect("the tile is in use");
        let axis = incoming.heading.axis();
        let along = &tile.counts[axis as usize];
        let plain = Plane([[request.prices.step as u16; SIDE]; SIDE]);
        let costs = self.terrain.get(number).map_or(&plain, |costs| &costs[axis as usize]);
        let in_lane =
            |count: u64| u16::try_from(count.saturating_sub(tile.base)).unwrap_or(BLOCKED);

        // The routes that bring the heading into the tile, or begin with it.
        let mut counts = Plane([[BLOCKED; SIDE]; SIDE]);
        let first = incoming.first_line();
        for (lane, carried) in incoming.carried.iter().enumerate() {
            counts.0[first][lane] = in_lane(carried.saturating_add(costs.0[first][lane].into()));
        }
        for (cell, own_cost) in incoming.sources() {
            let (line, lane) = locate(cell, axis);
            let terrain = self.included_cost(number, cell, axis);
            counts.0[line][lane] = in_lane(own_cost + terrain).min(counts.0[line][lane]);
        }

        let crossing = transpose(request, &tile.counts[axis.crossing() as usize]);
        vectorize!(request.grid.simd_level(), simd => {
            let turn = u16x16::splat(simd, request.prices.turn as u16);
            let mut last = u16x16::splat(simd, BLOCKED);
            for line in incoming.lines() {
                let straight = last.saturating_add(load(simd, &costs.0[line]));
                let turned = load(simd, &crossing.0[line]).saturating_add(turn);
                let least = straight.min(turned).min(load(simd, &counts.0[line]));
                // No heading does better than its axis, whose count is blocked in a wall.
                last = least.max(load(simd, &along.0[line]));
                last.store_slice(&mut counts.0[line]);
            }
        });
        for (carried, &count) in incoming.carried.iter_mut().zip(&counts.0[SIDE - 1 - first]) {
            *carried = if count == BLOCKED { NEVER } else { tile.base + u64::from(count) };
        }
        if axis == Axis::Down { counts } else { transpose(request, &counts) }
    }

    /// A tile's base, and the count of each cell, or [`BLOCKED`] if that is past the limit. The
    /// counts are those [`faced`](Self::faced), or else the best.
    #[inline(always)]
    fn true_counts<S: Simd>(
        &self,
        simd: S,
        request: &Request<'_>,
        number: usize,
        faced: Option<&Plane>,
    ) -> (u64, [u16x16<S>; SIDE]) {
        let tile = self.tiles.get(number).expect("the tile is in use");
        let blocked = u16x16::splat(simd, BLOCKED);
        let [by_rows, by_columns] = &tile.counts;
        let mut lines = [blocked; SIDE];
        for (line, counts) in lines.iter_mut().zip(&faced.unwrap_or(by_rows).0) {
            *line = load(simd, counts);
        }
        if faced.is_none() && request.prices.turn != 0 {
            for half in 0..2 {
                let columns = transposed(simd, by_columns, half);
                for (line, across) in lines[8 * half..].iter_mut().zip(columns) {
                    *line = line.min(across);
                }
            }
        }
        if let Some([costs, _]) = self.included_costs(number) {
            for (line, costs) in lines.iter_mut().zip(&costs.0) {
                *line = line.simd_eq(blocked).select(blocked, *line - load(simd, costs));
            }
        }
        let past_limit = request.max_price().saturating_add(1).saturating_sub(tile.base);
        if let Ok(past_limit) = u16::try_from(past_limit) {
            for line in &mut lines {
                *line = line.simd_ge(past_limit).select(blocked, *line);
            }
        }
        (tile.base, lines)
    }
}

#[inline(never)]
fn transpose(request: &Request<'_>, plane: &Plane) -> Plane {
    let mut turned = Plane([[0; SIDE]; SIDE]);
    vectorize!(request.grid.simd_level(), simd => kernel::transpose(simd, plane, &mut turned));
    turned
}

#[inline(always)]
fn widened<S: Simd>(counts: u16x16<S>, base: u64) -> u32x16<S> {
    let (low, high) = counts.widen();
    let counts = low.combine(high);
    let unreached = u32x16::splat(counts.simd, Field::UNREACHED);
    counts.simd_eq(u32::from(BLOCKED)).select(unreached, counts + base as u32)
}
