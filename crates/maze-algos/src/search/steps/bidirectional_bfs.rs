//! Fewest steps by breadth-first search from both ends, a cell at a time.
//!
//! It is the best search in winding corridors, where a heuristic misleads and a tile holds too
//! little of the frontier.

use std::hint::select_unpredictable;

use bytemuck::{Pod, Zeroable};
use fearless_simd::Simd;
use maze_model::simd::vectorize;
use maze_model::{Cell, Error, Grid, Heading, Route};

use super::cell_queue::{Entry, Moves, OVERRUN, spread_exits};
use crate::request::{Outcome, Request, Want};
use crate::scratch::{ChangeLog, LoggedArray, ensure_len, scratch_fields};
use crate::views::Exits;

/// Exits are spread for so many cells at once, when the search first comes to one of them.
const BLOCK: usize = 512;

/// A side waits while its frontier has so many more entries than the other's.
const SLACK: u32 = 4;

/// What is known of a cell: nothing until its block is spread, then its exits, and once it is
/// reached, the end that it was reached from and the way back there.
#[derive(Clone, Copy, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
struct Mark(u8);

/// The flag in the marks of the cells that an end has reached.
#[derive(Clone, Copy, PartialEq, Eq)]
enum End {
    Start = 32,
    Goal = 64,
}

impl Mark {
    const UNKNOWN: Self = Self(0);
    /// The flag that the exits go with.
    const FRESH: u8 = 16;
    /// Stands in place of a heading.
    const NO_WAY_BACK: u8 = 4;

    #[inline(always)]
    fn at(end: End) -> Self {
        Self(end as u8 | Self::NO_WAY_BACK)
    }

    #[inline(always)]
    fn reached(end: End, back: Heading) -> Self {
        Self(end as u8 | back as u8)
    }

    #[inline(always)]
    fn is_fresh(self) -> bool {
        self.0 & Self::FRESH != 0
    }

    #[inline(always)]
    fn is_fresh_or_from(self, end: End) -> bool {
        self.0 & (Self::FRESH | end as u8) != 0
    }

    /// None, unless it is fresh.
    #[inline(always)]
    fn unused_exits(self) -> Exits {
        Exits::from_number((self.0 % Self::FRESH).into()).only_if(self.is_fresh())
    }

    /// The cell must have been reached.
    #[inline(always)]
    fn back(self) -> Option<Heading> {
        (self.0 & Self::NO_WAY_BACK == 0).then(|| Heading::from_quarters(self.0.into()))
    }
}

#[derive(Default)]
pub struct BidirectionalBfs {
    marks: LoggedArray<[Mark; BLOCK]>,
    /// For each side, the entries of one level and room for the next.
    queues: [[Vec<Entry>; 2]; 2],
}

scratch_fields!(BidirectionalBfs: marks, queues);

/// An entry of one side for a cell that the other has marked.
struct Meeting {
    entry: Entry,
    end: End,
    steps: u64,
}

impl BidirectionalBfs {
    pub fn search(&mut self, request: &Request<'_>, route: &mut Route) -> Result<Outcome, Error> {
        if request.goals.contains(&request.start) {
            route.restart(request.start);
            return Ok(Outcome::Found(0));
        }
        self.marks.reset(request.grid.cell_count().div_ceil(BLOCK))?;
        let meeting = vectorize!(request.grid.simd_level(), simd => self.meet(simd, request))?;
        let Some(meeting) = meeting else { return Ok(Outcome::NoRoute) };
        if request.want == Want::Route {
            self.trace(request.grid, &meeting, route)?;
        }
        Ok(Outcome::Found(meeting.steps))
    }

    #[inline(always)]
    fn meet<S: Simd>(&mut self, simd: S, request: &Request<'_>) -> Result<Option<Meeting>, Error> {
        let (blocks, log) = self.marks.split();
        let mut ground = Ground {
            simd,
            grid: request.grid,
            moves: &Moves::new(request.grid),
            marks: blocks.as_flattened_mut(),
            log,
        };
        let [forward, backward] = &mut self.queues;
        let mut forward = Side::new(End::Start, forward, &[request.start], &mut ground)?;
        let mut backward = Side::new(End::Goal, backward, request.goals, &mut ground)?;
        let mut steps = 0;
        // The sides take turns, and so overlap in the CPU, unless one is much the dearer to advance.
        while forward.count != 0 && backward.count != 0 && steps < request.max_cost {
            if !forward.is_far_wider_than(&backward) {
                steps += 1;
                if let Some(entry) = forward.advance(&mut ground)? {
                    return Ok(Some(Meeting { entry, end: End::Start, steps }));
                }
            }
            if !backward.is_far_wider_than(&forward) && steps < request.max_cost {
                steps += 1;
                if let Some(entry) = backward.advance(&mut ground)? {
                    return Ok(Some(Meeting { entry, end: End::Goal, steps }));
                }
            }
        }
        Ok(None)
    }

    fn trace(&self, grid: &Grid, meeting: &Meeting, route: &mut Route) -> Result<(), Error> {
        let cols = grid.cols() as usize;
        let met = meeting.entry.number();
        let own = Mark::reached(meeting.end, meeting.entry.back());
        let other = self.marks.items().as_flattened()[met];
        let (to_start, to_goal) =
            if meeting.end == End::Start { (own, other) } else { (other, own) };
        route.restart(Cell::new((met / cols) as u32, (met % cols) as u32));
        self.trace_back(grid, to_start, route)?;
        route.reverse();
        self.trace_back(grid, to_goal, route)
    }

    /// Extends `route`, whose end has `mark`, to an end of the search.
    fn trace_back(&self, grid: &Grid, mut mark: Mark, route: &mut Route) -> Result<(), Error> {
        let marks = self.marks.items().as_flattened();
        let mut number = grid.number(route.end());
        while let Some(heading) = mark.back() {
            let first = mark;
            let offset = heading.offset_in(grid.cols() as usize);
            let mut length = 0;
            while mark == first {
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
    end: End,
    level: &'a mut Vec<Entry>,
    next: &'a mut Vec<Entry>,
    /// The entries in `level`.
    count: u32,
}

impl<'a> Side<'a> {
    #[inline(always)]
    fn new<S: Simd>(
        end: End,
        [level, next]: &'a mut [Vec<Entry>; 2],
        cells: &[Cell],
        ground: &mut Ground<'_, S>,
    ) -> Result<Self, Error> {
        let mut count = 0;
        for &cell in cells {
            let queue = ensure_len(level, Moves::room_after(count))?;
            let number = ground.grid.number(cell);
            if ground.marks[number] == Mark::UNKNOWN {
                ground.spread_block(number);
            }
            let exits = ground.marks[number].unused_exits();
            ground.marks[number] = Mark::at(end);
            count = ground.moves.push(ground.simd, queue, count, number, exits);
        }
        Ok(Self { end, level, next, count })
    }

    #[inline(always)]
    fn is_far_wider_than(&self, other: &Self) -> bool {
        self.count > other.count + SLACK
    }

    /// Goes one step further, or gives an entry for a cell that the other side has reached.
    #[inline(always)]
    fn advance<S: Simd>(&mut self, ground: &mut Ground<'_, S>) -> Result<Option<Entry>, Error> {
        let level = &self.level[..self.count as usize];
        let next = ensure_len(self.next, Moves::room_for_next_level(self.count))?;
        let mut count = 0;
        for &entry in level {
            let number = entry.number();
            if !ground.marks[number].is_fresh_or_from(self.end) {
                if ground.marks[number] != Mark::UNKNOWN {
                    return Ok(Some(entry));
                }
                ground.spread_block(number);
            }
            let mark = ground.marks[number];
            let exits = mark.unused_exits().without(entry.back());
            count = ground.moves.push(ground.simd, next, count, number, exits);
            let reached = Mark::reached(self.end, entry.back());
            ground.marks[number] = select_unpredictable(mark.is_fresh(), reached, mark);
        }
        self.count = count;
        std::mem::swap(&mut self.level, &mut self.next);
        Ok(None)
    }
}

/// What the two sides share.
struct Ground<'a, S> {
    simd: S,
    grid: &'a Grid,
    moves: &'a Moves,
    marks: &'a mut [Mark],
    log: &'a mut ChangeLog,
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
fn fresh_marks<S: Simd>(simd: S, grid: &Grid, first: usize, marks: &mut [Mark]) {
    simd.vectorize(
        #[inline(always)]
        || {
            let mut block = [0; BLOCK + OVERRUN];
            spread_exits(simd, grid, first, Mark::FRESH, &mut block);
            marks.copy_from_slice(bytemuck::cast_slice(&block[..BLOCK]));
        },
    );
}
