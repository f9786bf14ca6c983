//! Fewest steps by breadth-first search from both ends, a cell at a time.
//!
//! It is the best search in winding corridors, where a heuristic misleads and a tile holds too
//! little of the frontier.

use std::hint::select_unpredictable;

use fearless_simd::Simd;
use maze_model::simd::vectorize;
use maze_model::{Cell, Error, Grid, Heading, Route};

use super::cell_queue::{Entry, Moves, OVERRUN, spread_exits};
use crate::scratch::{Log, Marks, ensure_len, scratch_fields};
use crate::task::{Outcome, Task, Want};
use crate::views::Exits;

/// Exits are spread for so many cells at once, when the search first comes to one of them.
const BLOCK: usize = 512;

/// A side waits while its frontier has so many more entries than the other's.
const SLACK: u32 = 4;

/// A mark is zero until its block is spread, and then this flag and the cell's exits.
const FRESH: u8 = 16;
/// Once the cell is reached, it is one of these, and the heading that leads back or else [`END`].
const FROM_START: u8 = 32;
const FROM_GOAL: u8 = 64;
const END: u8 = 4;

#[derive(Default)]
pub struct BidirectionalBfs {
    marks: Marks<[u8; BLOCK]>,
    /// For each side, the entries of one level and room for the next.
    queues: [[Vec<Entry>; 2]; 2],
}

scratch_fields!(BidirectionalBfs: marks, queues);

/// An entry of one side for a cell that the other has marked.
struct Meeting {
    entry: Entry,
    side: u8,
    steps: u64,
}

impl BidirectionalBfs {
    pub fn search(&mut self, task: &Task<'_>, route: &mut Route) -> Result<Outcome, Error> {
        if task.goals.contains(&task.start) {
            route.restart(task.start);
            return Ok(Outcome::Found(0));
        }
        self.marks.reset(task.grid.cell_count().div_ceil(BLOCK))?;
        let meeting = vectorize!(task.grid.simd_level(), simd => self.meet(simd, task))?;
        let Some(meeting) = meeting else { return Ok(Outcome::NoRoute) };
        if task.want == Want::Route {
            self.trace(task.grid, &meeting, route)?;
        }
        Ok(Outcome::Found(meeting.steps))
    }

    #[inline(always)]
    fn meet<S: Simd>(&mut self, simd: S, task: &Task<'_>) -> Result<Option<Meeting>, Error> {
        let (blocks, log) = self.marks.split();
        let mut ground = Ground {
            simd,
            grid: task.grid,
            moves: &Moves::new(task.grid),
            marks: blocks.as_flattened_mut(),
            log,
        };
        let [forward, backward] = &mut self.queues;
        let mut forward = Side::new(FROM_START, forward, &[task.start], &mut ground)?;
        let mut backward = Side::new(FROM_GOAL, backward, task.goals, &mut ground)?;
        let mut steps = 0;
        // The sides take turns, and so overlap in the CPU, unless one is much the dearer to advance.
        while forward.count != 0 && backward.count != 0 && steps < task.max_cost {
            if !forward.is_far_wider_than(&backward) {
                steps += 1;
                if let Some(entry) = forward.advance(&mut ground)? {
                    return Ok(Some(Meeting { entry, side: FROM_START, steps }));
                }
            }
            if !backward.is_far_wider_than(&forward) && steps < task.max_cost {
                steps += 1;
                if let Some(entry) = backward.advance(&mut ground)? {
                    return Ok(Some(Meeting { entry, side: FROM_GOAL, steps }));
                }
            }
        }
        Ok(None)
    }

    fn trace(&self, grid: &Grid, meeting: &Meeting, route: &mut Route) -> Result<(), Error> {
        let cols = grid.cols() as usize;
        let met = meeting.entry.number();
        let own = meeting.entry.back() as u8;
        let other = self.marks.items().as_flattened()[met];
        let (to_start, to_goal) =
            if meeting.side == FROM_START { (own, other) } else { (other, own) };
        route.restart(Cell::new((met / cols) as u32, (met % cols) as u32));
        self.trace_back(grid, to_start, route)?;
        route.reverse();
        self.trace_back(grid, to_goal, route)
    }

    /// Extends `route`, whose end has `mark`, to an end of the search.
    fn trace_back(&self, grid: &Grid, mut mark: u8, route: &mut Route) -> Result<(), Error> {
        let marks = self.marks.items().as_flattened();
        let mut number = grid.number(route.end());
        while mark & END == 0 {
            let heading = Heading::from_quarters(mark.into());
            let offset = heading.offset_in(grid.cols() as usize);
            let mut length = 0;
            while mark % FRESH == heading as u8 {
                number = number.wrapping_add(offset);
                mark = marks[number];
                length += 1;
            }
            route.push(heading, length)?;
        }
        Ok(())
    }
}

/// The frontier of one end.
struct Side<'a> {
    flag: u8,
    level: &'a mut Vec<Entry>,
    next: &'a mut Vec<Entry>,
    /// The entries in `level`.
    count: u32,
}

impl<'a> Side<'a> {
    #[inline(always)]
    fn new<S: Simd>(
        flag: u8,
        [level, next]: &'a mut [Vec<Entry>; 2],
        ends: &[Cell],
        ground: &mut Ground<'_, S>,
    ) -> Result<Self, Error> {
        let mut count = 0;
        for &end in ends {
            let queue = ensure_len(level, count as usize + 4)?;
            let number = ground.grid.number(end);
            if ground.marks[number] == 0 {
                ground.spread_block(number);
            }
            let exits = unused_exits(ground.marks[number]);
            ground.marks[number] = flag | END;
            count = ground.moves.push(ground.simd, queue, count, number, exits);
        }
        Ok(Self { flag, level, next, count })
    }

    #[inline(always)]
    fn is_far_wider_than(&self, other: &Self) -> bool {
        self.count > other.count + SLACK
    }

    /// Goes one step further, or gives an entry for a cell that the other side has reached.
    #[inline(always)]
    fn advance<S: Simd>(&mut self, ground: &mut Ground<'_, S>) -> Result<Option<Entry>, Error> {
        let level = &self.level[..self.count as usize];
        let next = ensure_len(self.next, 3 * level.len() + 4)?;
        let mut count = 0;
        for &entry in level {
            let number = entry.number();
            if ground.marks[number] & (FRESH | self.flag) == 0 {
                if ground.marks[number] != 0 {
                    return Ok(Some(entry));
                }
                ground.spread_block(number);
            }
            let mark = ground.marks[number];
            let exits = unused_exits(mark).without(entry.back());
            count = ground.moves.push(ground.simd, next, count, number, exits);
            let reached = self.flag | entry.back() as u8;
            ground.marks[number] = select_unpredictable(mark & FRESH != 0, reached, mark);
        }
        self.count = count;
        std::mem::swap(&mut self.level, &mut self.next);
        Ok(None)
    }
}

/// None, if the cell has been reached.
#[inline(always)]
fn unused_exits(mark: u8) -> Exits {
    Exits::from_number((mark % FRESH).into()).only_if(mark & FRESH != 0)
}

/// What the two sides share.
struct Ground<'a, S> {
    simd: S,
    grid: &'a Grid,
    moves: &'a Moves,
    marks: &'a mut [u8],
    log: &'a mut Log,
}

impl<S: Simd> Ground<'_, S> {
    /// Gives a mark to each cell in the block of cell `number`.
    #[inline(always)]
    fn spread_block(&mut self, number: usize) {
        let first = number - number % BLOCK;
        fresh_marks(self.simd, self.grid, first, &mut self.marks[first..first + BLOCK]);
        self.log.note(number / BLOCK);
    }
}

#[cold]
#[inline(never)]
fn fresh_marks<S: Simd>(simd: S, grid: &Grid, first: usize, marks: &mut [u8]) {
    simd.vectorize(
        #[inline(always)]
        || {
            let mut block = [0; BLOCK + OVERRUN];
            spread_exits(simd, grid, first, FRESH, &mut block);
            marks.copy_from_slice(&block[..BLOCK]);
        },
    );
}
