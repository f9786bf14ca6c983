//! Fewest steps by Hadlock's method (1977), a tile of 8×8 cells at a time.
//!
//! A route's length is the Manhattan distance plus twice its *detours*, the steps that lead away
//! from the target. Each round floods all that one more detour can reach, and steps toward the target
//! are free. It is the best search among scattered obstacles, where few detours are needed.
//!
//! From goals an even distance away every route is even, and from the others odd. Each kind has a
//! flood of its own, and they take turns.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::mem::take;

use maze_model::memory::TryGrow;
use maze_model::simd::with_bit_instructions;
use maze_model::{Cell, Error, Heading, Route};

use super::direction::{Direction, TileCells};
use super::shortest_routes::{Flooded, ShortestRoutes};
use crate::request::{Outcome, Request};
use crate::scratch::{LoggedArray, Pair, ensure_len, scratch_fields};
use crate::search::both_ends::{self, LoopExit, Progress, Resumable};
use crate::search::reachability::FloodFill;
use crate::search::tile;
use crate::views::{self, Tiles};

#[derive(Default)]
pub struct Hadlock {
    /// For even and for odd routes.
    floods: [Flood; 2],
    /// Each goal's distance from the start, and its place in the list. A heap, since a search
    /// among many goals takes few of them.
    goals: BinaryHeap<Reverse<Pair>>,
    /// The length of the routes that this round finds.
    steps: u64,
    work: u64,
    /// Whether to flood all of the last round, and not stop at the first route.
    wants_all: bool,
}

scratch_fields!(Hadlock: floods, goals);

#[derive(Default)]
struct Flood {
    marks: LoggedArray<Flooded>,
    /// The seeds of the even rounds and of the odd ones.
    seeds: [Vec<TileCells>; 2],
    /// How many this round has left, and how many it has found for the next.
    count: usize,
    later_count: usize,
}

scratch_fields!(Flood: marks, seeds);

/// What stays the same from round to round.
struct Context<'a> {
    tiles: Tiles<'a>,
    direction: Direction,
    target: TileCells,
    wants_all: bool,
    /// The work at which to pause.
    max_work: u64,
}

impl Resumable for Hadlock {
    fn begin(&mut self, request: &Request<'_>) -> Result<(), Error> {
        let tiles = views::tiles(request.grid)?;
        let mut goals = take(&mut self.goals).into_vec();
        goals.clear();
        let mut has_parity = [false; 2];
        for (place, goal) in (0..=u32::MAX).zip(request.goals) {
            let distance = goal.manhattan(request.start);
            goals.try_push(Reverse(Pair::new(distance as u32, place)))?;
            has_parity[distance as usize % 2] = true;
        }
        self.goals = goals.into();
        for (flood, is_used) in self.floods.iter_mut().zip(has_parity) {
            flood.count = 0;
            flood.later_count = 0;
            if is_used {
                flood.marks.reset(tiles.open.len())?;
            }
        }
        self.work = 0;
        Ok(())
    }

    fn advance(&mut self, request: &Request<'_>, max_work: u64) -> Result<Progress, Error> {
        let tiles = views::tiles(request.grid)?;
        let context = Context {
            tiles,
            direction: Direction::new(tiles, request.start),
            target: TileCells::of(tiles, request.start),
            wants_all: self.wants_all,
            max_work,
        };
        with_bit_instructions(
            request.grid.simd_level(),
            #[inline(always)]
            || self.rounds(request, &context),
        )
    }

    fn trace(&self, request: &Request<'_>, route: &mut Route) -> Result<(), Error> {
        self.routes(request)?.trace(request.start, route)
    }
}

impl Hadlock {
    /// All the shortest routes, if there are any within the limit on steps.
    pub fn every_route<'a>(
        &'a mut self,
        request: &Request<'a>,
        flood_fill: &mut FloodFill,
    ) -> Result<Option<ShortestRoutes<'a>>, Error> {
        self.wants_all = true;
        let outcome = both_ends::from_goals(self, request, flood_fill);
        self.wants_all = false;
        if outcome? == Outcome::NoRoute {
            return Ok(None);
        }
        self.routes(request).map(Some)
    }

    fn routes<'a>(&'a self, request: &Request<'a>) -> Result<ShortestRoutes<'a>, Error> {
        let tiles = views::tiles(request.grid)?;
        let marks = self.floods[self.steps as usize % 2].marks.items();
        let direction = Direction::new(tiles, request.start);
        Ok(ShortestRoutes { tiles, steps: self.steps, direction, marks })
    }

    #[inline(always)]
    fn rounds(&mut self, request: &Request<'_>, context: &Context<'_>) -> Result<Progress, Error> {
        const NO_ROUTE: Progress = Progress::Ended(Outcome::NoRoute);
        loop {
            if self.floods.iter().all(|flood| flood.count == 0) {
                let Some(Reverse(nearest)) = self.goals.peek() else { return Ok(NO_ROUTE) };
                self.steps = nearest.first().into();
            }
            let steps = self.steps;
            if steps > request.max_cost {
                return Ok(NO_ROUTE);
            }
            let round = steps as usize / 2;
            let flood = &mut self.floods[steps as usize % 2];
            while let Some(&Reverse(goal)) = self.goals.peek()
                && u64::from(goal.first()) == steps
            {
                self.goals.pop();
                flood.add_seed(round, context.tiles, request.goals[goal.second() as usize])?;
            }
            if flood.count != 0 {
                match flood.run(round, context, &mut self.work)? {
                    LoopExit::Arrived => return Ok(Progress::Ended(Outcome::Found(steps))),
                    LoopExit::Paused => return Ok(Progress::AtLeast(steps)),
                    LoopExit::Exhausted => {}
                }
            }
            self.steps += 1;
        }
    }
}

impl Flood {
    fn add_seed(&mut self, round: usize, tiles: Tiles<'_>, cell: Cell) -> Result<(), Error> {
        let seeds = ensure_len(&mut self.seeds[round % 2], self.count + 1)?;
        seeds[self.count] = TileCells::of(tiles, cell);
        self.count += 1;
        Ok(())
    }

    /// Floods what is left of one round.
    #[inline(always)]
    fn run(
        &mut self,
        round: usize,
        context: &Context<'_>,
        work: &mut u64,
    ) -> Result<LoopExit, Error> {
        let Context { tiles, direction, target, wants_all, max_work } = *context;
        let (marks, log) = self.marks.split();
        let open = &tiles.open[..marks.len()];
        let [even, odd] = &mut self.seeds;
        let (now, later) = if round.is_multiple_of(2) { (even, odd) } else { (odd, even) };
        let all_if_odd = (round as u64 % 2).wrapping_neg();
        let mut count = self.count;
        let mut later_count = self.later_count;
        while count != 0 {
            if *work >= max_work {
                self.count = count;
                self.later_count = later_count;
                return Ok(LoopExit::Paused);
            }
            // A seed is written first and counted after, so that there is no branch to mispredict.
            let now = ensure_len(now, count + 4)?;
            let later = ensure_len(later, later_count + 5)?;
            count -= 1;
            let seed = now[count];
            let tile = seed.tile as usize;
            let free = open[tile] & !marks[tile].seen;
            if seed.cells & free == 0 {
                continue;
            }
            let cells = direction.flood(seed, free);
            marks[tile].seen |= cells;
            marks[tile].odd |= cells & all_if_odd;
            log.note(tile);
            if seed.tile == target.tile && cells & target.cells != 0 && !wants_all {
                return Ok(LoopExit::Arrived);
            }
            *work += 2;

            let near =
                Heading::ALL.iter().fold(0, |near, &heading| near | tile::step(cells, heading));
            let by_detour = near & free & !cells;
            later[later_count] = TileCells { cells: by_detour, ..seed };
            later_count += usize::from(by_detour != 0);
            let toward = direction.toward(seed);
            for heading in Heading::ALL {
                let mut next = TileCells { cells, ..seed }.step_out(heading, tiles.stride);
                next.cells &= open[next.tile as usize] & !marks[next.tile as usize].seen;
                now[count] = next;
                later[later_count] = next;
                count += usize::from((next.cells != 0) & toward[heading as usize]);
                later_count += usize::from((next.cells != 0) & !toward[heading as usize]);
            }
        }
        self.count = later_count;
        self.later_count = 0;
        let has_arrived = marks[target.tile as usize].seen & target.cells != 0;
        Ok(if has_arrived { LoopExit::Arrived } else { LoopExit::Exhausted })
    }
}
