//! The parts of a breadth-first search that has no branch to mispredict.
//!
//! Each cell's exits are spread into a byte, and its neighbours are queued all at once, from a table.
//! So a cell may be queued twice, and is marked when it leaves the queue.

use bytemuck::{Pod, Zeroable};
use fearless_simd::{Simd, mask8x32, prelude::*, u8x32, u32x4};
use maze_model::{Grid, Heading};

use crate::views::{BITS_PER_LOAD, Exits, Scan};

/// [`spread_exits`] may write so many bytes past its last cell.
pub const OVERRUN: usize = 64;

/// A cell's number row by row, times four, plus the heading that leads back from it.
#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(transparent)]
pub struct Entry(u32);

const _: () = assert!(4 * Grid::MAX_CELLS <= 1 << u32::BITS);

impl Entry {
    #[inline(always)]
    pub fn number(self) -> usize {
        self.0 as usize / 4
    }

    #[inline(always)]
    pub fn back(self) -> Heading {
        Heading::from_quarters(self.0)
    }
}

/// For each set of exits, the entries that they lead to from cell 0.
#[repr(align(16))]
pub struct Moves([[u32; 4]; Exits::COUNT]);

impl Moves {
    #[inline(always)]
    pub fn new(grid: &Grid) -> Self {
        Self(Exits::table(|heading| {
            let offset = heading.offset_in(grid.cols() as usize) as u32;
            offset.wrapping_mul(4) + heading.reversed() as u32
        }))
    }

    /// The room for one more [`push`](Self::push), after so many entries.
    #[inline(always)]
    pub fn room_after(count: u32) -> usize {
        count as usize + 4
    }

    /// The room for a push from each of so many entries, none of which goes back.
    #[inline(always)]
    pub fn room_for_next_level(count: u32) -> usize {
        3 * count as usize + 4
    }

    /// Writes four entries at `count`, and returns the count of those that are real.
    #[inline(always)]
    pub fn push<S: Simd>(
        &self,
        simd: S,
        queue: &mut [Entry],
        count: u32,
        number: usize,
        exits: Exits,
    ) -> u32 {
        let entries = u32x4::from_slice(simd, &self.0[exits.number()]) + 4 * number as u32;
        let first = count as usize;
        entries.store_slice(bytemuck::cast_slice_mut(&mut queue[first..first + 4]));
        count + exits.len() as u32
    }
}

/// Writes the exits of each cell from number `first` on, with `flags` added, until `bytes` has only
/// [`OVERRUN`] left or the grid ends.
#[inline(always)]
pub fn spread_exits<S: Simd>(simd: S, grid: &Grid, first: usize, flags: u8, bytes: &mut [u8]) {
    let bits = grid.bits();
    let cols = grid.cols();
    let mut row = first as u32 / cols;
    let mut col = first as u32 % cols;
    let mut done = 0;
    let none = u8x32::splat(simd, 0);
    while done + OVERRUN < bytes.len() && row < grid.rows() {
        let index = bits.index(row, col);
        let mut halves = [u8x32::splat(simd, flags); 2];
        for heading in Heading::ALL {
            let neighbours = bits.bits_from(index.wrapping_add(bits.step(heading)));
            let exit = u8x32::splat(simd, Exits::only(heading).number() as u8);
            halves[0] |= mask8x32::from_bitmask(simd, neighbours).select(exit, none);
            halves[1] |= mask8x32::from_bitmask(simd, neighbours >> 32).select(exit, none);
        }
        halves[0].combine(halves[1]).store_slice(&mut bytes[done..done + 64]);
        let cells = (cols - col).min(BITS_PER_LOAD as u32);
        done += cells as usize;
        col += cells;
        if col == cols {
            row += 1;
            col = 0;
        }
    }
}
