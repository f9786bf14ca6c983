//! Fewest steps by breadth-first search from both ends, a cell at a time.
//!
//! It is the best search in winding corridors, where a heuristic misleads and a tile holds too
//! little of the frontier. The inner loop has no branch to mispredict: a cell's open neighbours
//! come from a table, and a cell is marked when it leaves the queue.

use crate::views::Exits;
use crate::views::Scan;
use fearless_simd::{Simd, dispatch, prelude::*, u64x4};
use maze_model::{Cell, Error, Grid, Heading, Route};

use crate::marks::{Marks, room};

/// A queue entry holds, from the lowest bit: the cell's index in the grid's bits (32), its number
/// row by row (30), and the heading that led to it (2). One addition moves all three.
type Entry = u64;
const NUMBER: u32 = 32;
const HEADING: u32 = 62;
const PLACE: Entry = (1 << HEADING) - 1;

/// A mark holds the heading that led to the cell, and these flags.
const END: u8 = 4;
const SIDES: [u8; 2] = [8, 16];

#[derive(Default)]
pub struct BothEnds {
    marks: Marks<u8>,
    /// For each side, the entries of the even levels and of the odd ones.
    queues: [[Vec<Entry>; 2]; 2],
}

/// An entry of one side for a cell that the other has marked.
struct Meeting {
    entry: Entry,
    side: usize,
    steps: u64,
}

impl BothEnds {
    pub fn search(
        &mut self,
        grid: &Grid,
        start: Cell,
        goals: &[Cell],
        route: Option<&mut Route>,
    ) -> Result<Option<u64>, Error> {
        if goals.contains(&start) {
            route.into_iter().for_each(|route| route.restart(start));
            return Ok(Some(0));
        }
        self.marks.reset(grid.cell_count())?;
        let met = dispatch!(grid.simd_level(), simd => self.meet(simd, grid, [&[start], goals]))?;
        if let (Some(meeting), Some(route)) = (&met, route) {
            self.trace(grid, meeting, route)?;
        }
        Ok(met.map(|meeting| meeting.steps))
    }

    #[inline(always)]
    fn meet<S: Simd>(
        &mut self,
        simd: S,
        grid: &Grid,
        ends: [&[Cell]; 2],
    ) -> Result<Option<Meeting>, Error> {
        let (bits, moves) = (grid.bits(), moves(grid));
        let (marks, log) = self.marks.split();
        let push = |queue: &mut [Entry], count: usize, entry: Entry, exits: Exits| {
            let entries = u64x4::from_slice(simd, &moves[exits.number()]) + (entry & PLACE);
            entries.store_slice(&mut queue[count..count + 4]);
            count + exits.len()
        };

        let (mut counts, mut levels) = ([0; 2], [1; 2]);
        for side in 0..2 {
            let queue = room(&mut self.queues[side][1], 4 * ends[side].len())?;
            for cell in ends[side] {
                let index = bits.index(cell.row, cell.col);
                let number = grid.number(*cell);
                marks[number] = SIDES[side] | END;
                log.note(number);
                let entry = (number as Entry) << NUMBER | index as Entry;
                counts[side] = push(queue, counts[side], entry, bits.exits(index));
            }
        }

        let mut side = 0;
        while counts[0] != 0 && counts[1] != 0 {
            // The narrower frontier is the cheaper to advance. Equals take turns, and so overlap.
            side ^= usize::from(counts[side ^ 1] <= counts[side]);
            let [even, odd] = &mut self.queues[side];
            let (level, next) = if levels[side] % 2 == 0 { (even, odd) } else { (odd, even) };
            let (level, next) = (&level[..counts[side]], room(next, 3 * counts[side] + 4)?);
            log.note_all(level.iter().map(|&entry| number(entry) as u32));
            let (own, other, mut count) = (SIDES[side], SIDES[side ^ 1], 0);
            for &entry in level {
                let mark = &mut marks[number(entry)];
                if *mark & other != 0 {
                    return Ok(Some(Meeting { entry, side, steps: levels[0] + levels[1] - 1 }));
                }
                let heading = (entry >> HEADING) as u8;
                let fresh = u8::from(*mark == 0).wrapping_neg();
                *mark |= (own | heading) & fresh;
                let back = Heading::from_quarters(heading.into()).reversed();
                let exits = bits.exits(entry as u32 as usize).without(back).only_if(fresh != 0);
                count = push(next, count, entry, exits);
            }
            counts[side] = count;
            levels[side] += 1;
        }
        Ok(None)
    }

    fn trace(&self, grid: &Grid, meeting: &Meeting, route: &mut Route) -> Result<(), Error> {
        let (marks, cols) = (self.marks.items(), grid.cols() as usize);
        let (met, steps) = (number(meeting.entry), [cols, usize::MAX, cols.wrapping_neg(), 1]);
        let mut first_marks = [marks[met]; 2];
        first_marks[meeting.side] = (meeting.entry >> HEADING) as u8;
        route.restart(Cell::new((met / cols) as u32, (met % cols) as u32));
        for (side, mut mark) in first_marks.into_iter().enumerate() {
            let mut number = met;
            while mark & END == 0 {
                let (heading, mut length) = (mark % 4, 0);
                while mark % 8 == heading {
                    number = number.wrapping_add(steps[usize::from(heading)]);
                    (mark, length) = (marks[number], length + 1);
                }
                route.push(Heading::from_quarters(heading.into()).reversed(), length)?;
            }
            if side == 0 {
                route.reverse();
            }
        }
        Ok(())
    }
}

#[inline(always)]
fn number(entry: Entry) -> usize {
    ((entry & PLACE) >> NUMBER) as usize
}

/// For each set of exits, what to add to an entry to take each of them.
#[inline(always)]
fn moves(grid: &Grid) -> [[Entry; 4]; 16] {
    let down = Entry::from(grid.cols()) << NUMBER | grid.bits().pitch() as Entry;
    let right: Entry = 1 << NUMBER | 1;
    let mut moves = [[0; 4]; 16];
    for (exits, moves) in moves.iter_mut().enumerate() {
        let taken =
            Heading::ALL.into_iter().filter(|&heading| Exits::from_number(exits).has(heading));
        for (step, heading) in moves.iter_mut().zip(taken) {
            let offset = [down.wrapping_neg(), right, down, right.wrapping_neg()][heading as usize];
            *step = offset.wrapping_add((heading as Entry) << HEADING);
        }
    }
    moves
}
