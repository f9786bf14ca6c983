//! A field of steps by breadth-first search, a cell at a time. It is the best in narrow ways, where
//! a tile holds too little of the frontier to be worth sweeping.

use std::hint::select_unpredictable;

use fearless_simd::Simd;
use maze_model::simd::vectorize;
use maze_model::{Cell, Error, Field, Grid};

use super::cell_queue::{Entry, Moves, OVERRUN, spread_exits};
use crate::field::Slot;
use crate::request::Request;
use crate::scratch::{ensure_len, scratch_fields};
use crate::views::Exits;

#[derive(Default)]
pub struct QueueField {
    /// The exits of each cell that has no count yet.
    exits: Vec<u8>,
    /// The entries of the even levels and of the odd ones.
    levels: [Vec<Entry>; 2],
}

scratch_fields!(QueueField: exits, levels);

impl QueueField {
    /// Writes a count for every cell.
    pub fn fill<T: Slot>(&mut self, request: &Request<'_>, counts: &mut [T]) -> Result<(), Error> {
        let Request { grid, goals: starts, max_cost: limit, .. } = *request;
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
        let all_exits = ensure_len(&mut self.exits, counts.len() + OVERRUN)?;
        spread_exits(simd, grid, 0, 0, &mut all_exits[..counts.len() + OVERRUN]);
        let all_exits = &mut all_exits[..counts.len()];
        let moves = Moves::new(grid);
        let [mut level, mut next] = self.levels.each_mut();
        let mut count = 0;
        for &start in starts {
            let number = grid.number(start);
            let exits = Exits::from_number(std::mem::take(&mut all_exits[number]).into());
            let queue = ensure_len(level, Moves::room_after(count))?;
            count = moves.push(simd, queue, count, number, exits);
            counts[number] = T::of(0);
        }
        // A cell that already has its count writes to this one instead, and it is mended at the end.
        let first_start = grid.number(starts[0]);
        let mut steps = 0;
        while count != 0 && u64::from(steps) < limit {
            steps += 1;
            let entries = ensure_len(next, Moves::room_for_next_level(count))?;
            let mut found = 0;
            for &entry in &level[..count as usize] {
                let number = entry.number();
                let exits = Exits::from_number(std::mem::take(&mut all_exits[number]).into());
                counts[select_unpredictable(exits.is_empty(), first_start, number)] = T::of(steps);
                found = moves.push(simd, entries, found, number, exits.without(entry.back()));
            }
            count = found;
            std::mem::swap(&mut level, &mut next);
        }
        counts[first_start] = T::of(0);
        Ok(())
    }
}
