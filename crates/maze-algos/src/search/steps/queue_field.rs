//! A field of steps by a plain breadth-first search with no branch to mispredict. It is the best in
//! narrow passages that are not a true maze, where a tile holds too little of the frontier.

use fearless_simd::{Simd, mask8x64, prelude::*, u8x64, u64x4};
use maze_model::bits::ones;
use maze_model::simd::vectorize;
use maze_model::{Cell, Error, Field, Grid, Heading};

use crate::output::Slot;
use crate::request::Request;
use crate::scratch::{Pair, ensure_len, scratch_fields};

#[derive(Default)]
pub struct QueueField {
    /// 1 for each open cell that has not been queued, with a wall after each row and a row of wall
    /// above and below.
    is_new: Vec<u8>,
    /// The cells of one level and of the next: each as a [`Pair`] of its number, and the place of the
    /// cell above it in `is_new`.
    levels: [Vec<u64>; 2],
}

scratch_fields!(QueueField: is_new, levels);

impl QueueField {
    /// Writes a count for every cell.
    pub fn fill<T: Slot>(&mut self, request: &Request<'_>, counts: &mut [T]) -> Result<(), Error> {
        vectorize!(request.grid.simd_level(), simd => self.flood(simd, request, counts))
    }

    #[inline(always)]
    fn flood<S: Simd, T: Slot>(
        &mut self,
        simd: S,
        request: &Request<'_>,
        counts: &mut [T],
    ) -> Result<(), Error> {
        let grid = request.grid;
        let (cols, pitch) = (grid.cols() as usize, grid.cols() as usize + 1);
        let is_new = ensure_len(&mut self.is_new, (grid.rows() as usize + 2) * pitch + 128)?;
        write_open_cells(simd, grid, is_new);
        counts.fill(T::of(Field::UNREACHED));

        let [mut level, mut next] = self.levels.each_mut();
        let mut len = 0;
        for &goal @ Cell { row, col } in request.goals {
            let above = row as usize * pitch + col as usize;
            ensure_len(level, len + 1)?[len] = Pair::new(grid.number(goal) as u32, above as u32).0;
            len += usize::from(std::mem::take(&mut is_new[above + pitch]));
        }
        let moves = Heading::ALL.map(|heading| {
            let [number, place] =
                [cols, pitch].map(|width| heading.offset_in(width) as isize as u64);
            (number << 32).wrapping_add(place)
        });
        // For each set of headings, its moves come first.
        let mut moves_of = [[0; 4]; 16];
        for (headings, list) in (0..).zip(&mut moves_of) {
            list.iter_mut().zip(ones(headings)).for_each(|(slot, bit)| *slot = moves[bit as usize]);
        }
        let mut steps = 0;
        while len != 0 && u64::from(steps) <= request.max_cost {
            let room = ensure_len(next, 4 * len)?;
            let mut found = 0;
            for &cell in &level[..len] {
                counts[Pair(cell).first() as usize] = T::of(steps);
                let around = &mut is_new[Pair(cell).second() as usize..][..=2 * pitch];
                let places = [0, pitch + 1, 2 * pitch, pitch - 1];
                let [north, east, south, west] = places.map(|place| usize::from(around[place]));
                places.into_iter().for_each(|place| around[place] = 0);
                let headings = (north + 2 * east + 4 * (south + 2 * west)) % 16;
                // Four cells are written, and only the new ones are counted.
                (u64x4::from_slice(simd, &moves_of[headings]) + cell)
                    .store_slice(&mut room[found..found + 4]);
                found += headings.count_ones() as usize;
            }
            (level, next, len) = (next, level, found);
            steps += 1;
        }
        Ok(())
    }
}

/// Each store runs on past its row, and the next one covers that.
#[inline(always)]
fn write_open_cells<S: Simd>(simd: S, grid: &Grid, bytes: &mut [u8]) {
    let pitch = grid.cols() as usize + 1;
    for line in 0..grid.rows() + 2 {
        let chunks = bytes[line as usize * pitch..].as_chunks_mut::<64>().0.iter_mut();
        for (bytes, &word) in chunks.zip(grid.bits().lines(line.wrapping_sub(1), 1)) {
            let is_open = mask8x64::from_bitmask(simd, word);
            is_open.select(u8x64::splat(simd, 1), u8x64::splat(simd, 0)).store_slice(bytes);
        }
    }
}
