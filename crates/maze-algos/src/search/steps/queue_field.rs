//! A field of steps by breadth-first search, a cell at a time. It is the best in narrow ways, where
//! a tile holds too little of the frontier to be worth sweeping.
//!
//! Each cell's exits are first spread into a byte, which is cleared when the cell leaves the queue.
//! The inner loop then has no branch to mispredict.

use std::hint::select_unpredictable;

use fearless_simd::{Simd, mask8x32, prelude::*, u8x32, u32x4};
use maze_model::simd::vectorize;
use maze_model::{Cell, Error, Field, Grid, Heading};

use crate::field::Slot;
use crate::scratch::{ensure_len, scratch_fields};
use crate::views::{Exits, Scan};

/// An entry of the queue is a cell's number row by row, below the heading that led to it.
const HEADING_SHIFT: u32 = 30;

/// For each set of exits, what to add to a cell's number to make an entry for each of them.
struct Moves([[u32; 4]; Exits::COUNT]);

impl Moves {
    fn new(grid: &Grid) -> Self {
        Self(Exits::table(|heading| {
            let offset = heading.offset_in(grid.cols() as usize) as u32;
            offset.wrapping_add((heading as u32) << HEADING_SHIFT)
        }))
    }

    /// Writes four entries at `count`, and returns the count of those that are real.
    #[inline(always)]
    fn push<S: Simd>(
        &self,
        simd: S,
        queue: &mut [u32],
        count: usize,
        number: usize,
        exits: Exits,
    ) -> usize {
        let entries = u32x4::from_slice(simd, &self.0[exits.number()]) + number as u32;
        entries.store_slice(&mut queue[count..count + 4]);
        count + exits.len()
    }
}

#[derive(Default)]
pub struct QueueField {
    /// The exits of each cell that has no count yet.
    exits: Vec<u8>,
    /// The entries of the even levels and of the odd ones.
    levels: [Vec<u32>; 2],
}

scratch_fields!(QueueField: exits, levels);

impl QueueField {
    /// Writes a count for every cell. There must be a start.
    pub fn fill<T: Slot>(
        &mut self,
        grid: &Grid,
        starts: &[Cell],
        limit: u64,
        counts: &mut [T],
    ) -> Result<(), Error> {
        debug_assert!(!grid.has_thin_walls() && counts.len() == grid.cell_count());
        counts.fill(T::of(Field::UNREACHED));
        vectorize!(grid.simd_level(), simd => self.flood(simd, grid, starts, limit, counts))
    }

    #[inline(always)]
    fn flood<S: Simd, T: Slot>(
        &mut self,
        simd: S,
        grid: &Grid,
        starts: &[Cell],
        limit: u64,
        counts: &mut [T],
    ) -> Result<(), Error> {
        let all_exits = ensure_len(&mut self.exits, counts.len() + 64)?;
        spread_exits(simd, grid, all_exits);
        let all_exits = &mut all_exits[..counts.len()];
        let moves = Moves::new(grid);
        let [mut level, mut next] = self.levels.each_mut();
        let mut count = 0;
        for &start in starts {
            let number = grid.number(start);
            let exits = Exits::from_number(std::mem::take(&mut all_exits[number]).into());
            count = moves.push(simd, ensure_len(level, count + 4)?, count, number, exits);
            counts[number] = T::of(0);
        }
        // A cell that already has its count writes to this one instead, and it is mended at the end.
        let first_start = grid.number(starts[0]);
        let mut steps = 0;
        while count != 0 && u64::from(steps) < limit {
            steps += 1;
            let entries = ensure_len(next, 3 * count + 4)?;
            let mut found = 0;
            for &entry in &level[..count] {
                let number = (entry % (1 << HEADING_SHIFT)) as usize;
                let exits = Exits::from_number(std::mem::take(&mut all_exits[number]).into());
                counts[select_unpredictable(exits.is_empty(), first_start, number)] = T::of(steps);
                let back = Heading::from_quarters(entry >> HEADING_SHIFT).reversed();
                found = moves.push(simd, entries, found, number, exits.without(back));
            }
            count = found;
            std::mem::swap(&mut level, &mut next);
        }
        counts[first_start] = T::of(0);
        Ok(())
    }
}

/// Writes the exits of each open cell, and anything for a wall and for up to 64 bytes past the end.
#[inline(always)]
fn spread_exits<S: Simd>(simd: S, grid: &Grid, exits: &mut [u8]) {
    let bits = grid.bits();
    let none = u8x32::splat(simd, 0);
    for row in 0..grid.rows() {
        for (col, &open) in (0..grid.cols()).step_by(64).zip(bits.lines(row, 1)) {
            if open == 0 {
                continue;
            }
            let index = bits.index(row, col);
            let mut halves = [none; 2];
            for heading in Heading::ALL {
                let neighbours = bits.word_at(index.wrapping_add(bits.step(heading)));
                let exit = u8x32::splat(simd, Exits::only(heading).number() as u8);
                halves[0] |= mask8x32::from_bitmask(simd, neighbours).select(exit, none);
                halves[1] |= mask8x32::from_bitmask(simd, neighbours >> 32).select(exit, none);
            }
            let first = grid.number(Cell::new(row, col));
            halves[0].combine(halves[1]).store_slice(&mut exits[first..first + 64]);
        }
    }
}
