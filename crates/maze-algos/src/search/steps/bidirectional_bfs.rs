//! Fewest steps by breadth-first search from both ends, a cell at a time.
//!
//! It is the best search in winding corridors, where a heuristic misleads and a tile holds too
//! little of the frontier. The inner loop has no branch to mispredict: a cell's open neighbours
//! come from a table, and a cell is marked when it leaves the queue.

use std::hint::select_unpredictable;

use bytemuck::{Pod, Zeroable};
use fearless_simd::{Simd, prelude::*, u64x4};
use maze_model::simd::vectorize;
use maze_model::{Cell, Error, Grid, Heading, Route};

use crate::scratch::{Marks, ensure_len, scratch_fields};
use crate::task::{Outcome, Task, Want};
use crate::views::{Exits, Scan};

/// From the lowest bit: a cell's index in the grid's bits (32), its number row by row (30), and the
/// heading that led to it (2). One addition moves all three.
#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(transparent)]
struct Entry(u64);

impl Entry {
    const NUMBER_SHIFT: u32 = 32;
    const HEADING_SHIFT: u32 = 62;

    fn of(grid: &Grid, cell: Cell) -> Self {
        let index = grid.bits().index(cell.row, cell.col) as u64;
        Self((grid.number(cell) as u64) << Self::NUMBER_SHIFT | index)
    }

    #[inline(always)]
    fn without_heading(self) -> u64 {
        self.0 % (1 << Self::HEADING_SHIFT)
    }

    #[inline(always)]
    fn index(self) -> usize {
        self.0 as u32 as usize
    }

    #[inline(always)]
    fn number(self) -> usize {
        (self.without_heading() >> Self::NUMBER_SHIFT) as usize
    }

    #[inline(always)]
    fn heading(self) -> Heading {
        Heading::from_quarters((self.0 >> Self::HEADING_SHIFT) as u32)
    }
}

/// For each set of exits, what to add to an entry to take each of them.
struct Moves([[u64; 4]; Exits::COUNT]);

impl Moves {
    fn new(grid: &Grid) -> Self {
        let down = u64::from(grid.cols()) << Entry::NUMBER_SHIFT | grid.bits().pitch() as u64;
        let right = 1 << Entry::NUMBER_SHIFT | 1u64;
        let offsets = [down.wrapping_neg(), right, down, right.wrapping_neg()];
        Self(Exits::table(|heading| {
            offsets[heading as usize].wrapping_add((heading as u64) << Entry::HEADING_SHIFT)
        }))
    }

    /// Writes four entries at `count`, and returns the count of those that are real.
    #[inline(always)]
    fn push<S: Simd>(
        &self,
        simd: S,
        queue: &mut [Entry],
        count: usize,
        from: Entry,
        exits: Exits,
    ) -> usize {
        let entries = u64x4::from_slice(simd, &self.0[exits.number()]) + from.without_heading();
        entries.store_slice(bytemuck::cast_slice_mut(&mut queue[count..count + 4]));
        count + exits.len()
    }
}

/// A mark holds the heading that led to the cell in its lowest bits, and these flags.
const END: u8 = 4;
const SIDES: [u8; 2] = [8, 16];

#[derive(Default)]
pub struct BidirectionalBfs {
    marks: Marks<u8>,
    /// For each side, the entries of the even levels and of the odd ones.
    queues: [[Vec<Entry>; 2]; 2],
}

scratch_fields!(BidirectionalBfs: marks, queues);

/// An entry of one side for a cell that the other has marked.
struct Meeting {
    entry: Entry,
    side: usize,
    steps: u64,
}

impl BidirectionalBfs {
    pub fn search(&mut self, task: &Task<'_>, route: &mut Route) -> Result<Outcome, Error> {
        if task.goals.contains(&task.start) {
            route.restart(task.start);
            return Ok(Outcome::Found(0));
        }
        self.marks.reset(task.grid.cell_count())?;
        let meeting = vectorize!(task.grid.simd_level(), simd => self.meet(simd, task))?;
        let Some(meeting) = meeting else { return Ok(Outcome::NoRoute) };
        if task.want == Want::Route {
            self.trace(task.grid, &meeting, route)?;
        }
        Ok(Outcome::Found(meeting.steps))
    }

    #[inline(always)]
    fn meet<S: Simd>(&mut self, simd: S, task: &Task<'_>) -> Result<Option<Meeting>, Error> {
        let bits = task.grid.bits();
        let moves = Moves::new(task.grid);
        let (marks, log) = self.marks.split();
        let mut counts = [0; 2];
        for (side, ends) in [&[task.start], task.goals].into_iter().enumerate() {
            let queue = ensure_len(&mut self.queues[side][1], 4 * ends.len())?;
            for &end in ends {
                let entry = Entry::of(task.grid, end);
                marks[entry.number()] = SIDES[side] | END;
                log.note(entry.number());
                counts[side] =
                    moves.push(simd, queue, counts[side], entry, bits.exits(entry.index()));
            }
        }

        let mut levels = [1; 2];
        let mut side = 0;
        for steps in 1..task.max_cost.saturating_add(1) {
            if counts[0] == 0 || counts[1] == 0 {
                break;
            }
            // The narrower frontier is the cheaper to advance. Equals take turns, and so overlap.
            side ^= usize::from(counts[side ^ 1] <= counts[side]);
            let [even, odd] = &mut self.queues[side];
            let (level, next) = if levels[side] % 2 == 0 { (even, odd) } else { (odd, even) };
            let level = &level[..counts[side]];
            let next = ensure_len(next, 3 * level.len() + 4)?;
            log.note_all(level.iter().map(|entry| entry.number() as u32));
            let (own, other) = (SIDES[side], SIDES[side ^ 1]);
            let mut count = 0;
            for &entry in level {
                let mark = &mut marks[entry.number()];
                if *mark & other != 0 {
                    return Ok(Some(Meeting { entry, side, steps }));
                }
                let is_fresh = *mark == 0;
                *mark = select_unpredictable(is_fresh, own | entry.heading() as u8, *mark);
                let exits = bits.exits(entry.index()).without(entry.heading().reversed());
                count = moves.push(simd, next, count, entry, exits.only_if(is_fresh));
            }
            counts[side] = count;
            levels[side] += 1u32;
        }
        Ok(None)
    }

    fn trace(&self, grid: &Grid, meeting: &Meeting, route: &mut Route) -> Result<(), Error> {
        let cols = grid.cols() as usize;
        let met = meeting.entry.number();
        let mut first_marks = [self.marks.items()[met]; 2];
        first_marks[meeting.side] = meeting.entry.heading() as u8;
        route.restart(Cell::new((met / cols) as u32, (met % cols) as u32));
        self.trace_back(grid, first_marks[0], route)?;
        route.reverse();
        self.trace_back(grid, first_marks[1], route)
    }

    /// Extends `route`, whose end has `mark`, to an end of the search.
    fn trace_back(&self, grid: &Grid, mut mark: u8, route: &mut Route) -> Result<(), Error> {
        let marks = self.marks.items();
        let mut number = grid.number(route.end());
        while mark & END == 0 {
            let heading = Heading::from_quarters(mark.into());
            let offset = heading.reversed().offset_in(grid.cols() as usize);
            let mut length = 0;
            while mark % SIDES[0] == heading as u8 {
                number = number.wrapping_add(offset);
                mark = marks[number];
                length += 1;
            }
            route.push(heading.reversed(), length)?;
        }
        Ok(())
    }
}
