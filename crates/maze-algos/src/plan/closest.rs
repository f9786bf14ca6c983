//! Where no goal can be reached: a best route to a cell that is as near one as a route can end, by
//! Manhattan distance.
//!
//! Most often the goals are in a wall or a small enclosed region, and the open cells just outside it can be
//! reached. So it first looks in ever wider rings. Only if that fails does it find every cell where a
//! route can end.

use maze_model::memory::TryGrow;
use maze_model::{Cell, Error, Heading, Route};

use super::Planner;
use crate::query::Answer;
use crate::request::{Prices, Request, UNLIMITED};
use crate::scratch::{LoggedArray, scratch_fields};
use crate::search::cost::MAX_SWEEP_COST;
use crate::search::nearest::{Nearest, Part};
use crate::search::reachability::FloodFill;
use crate::views::Blocks;

/// It looks in rings round this many goals at most, and this far out. `closest`, in `cargo bench`.
const MAX_RING_GOALS: usize = 16;
const WIDEST_RING: u32 = 48;
/// The words that it floods to show that the goals are sealed off, before a route is tried and after.
const FIRST_FLOOD_VISITS: u64 = 4;
const FLOOD_VISITS: u64 = 1024;

#[derive(Default)]
pub struct Closest {
    /// The cells that the next route is to try for.
    candidates: Vec<Cell>,
    /// First the cells that are sealed off from the start, and later those that are not.
    flood_fill: FloodFill,
    /// The cells where a route can end under each limit, laid out like the grid's bits.
    within: [LoggedArray<u64>; 2],
    nearest: Nearest,
}

scratch_fields!(Closest: candidates, flood_fill, within, nearest);

impl Closest {
    /// The request's goals may be in walls.
    pub fn search(
        &mut self,
        planner: &mut Planner,
        request: &Request<'_>,
        route: &mut Route,
    ) -> Result<Answer<()>, Error> {
        self.candidates.clear();
        for &goal in request.goals.iter().filter(|&&goal| request.grid.is_open(goal)) {
            self.candidates.try_push(goal)?;
        }
        let blocks = Blocks::of(request.grid)?;
        self.flood_fill.reset(blocks.grid)?;
        let is_sealed = self.are_candidates_sealed(request, blocks, FIRST_FLOOD_VISITS)?;
        if !is_sealed && self.reaches(planner, request, route)? {
            return Ok(Answer::Found(()));
        }
        if self.search_rings(planner, request, blocks, route)?
            || self.search_all(planner, request, route)?
        {
            return Ok(Answer::Closest(()));
        }
        Ok(Answer::NoRoute)
    }

    fn reaches(
        &self,
        planner: &mut Planner,
        request: &Request<'_>,
        route: &mut Route,
    ) -> Result<bool, Error> {
        if self.candidates.is_empty() {
            return Ok(false);
        }
        Ok(planner.find(&Request { goals: &self.candidates, ..*request }, route)?.is_some())
    }

    /// Adds the candidates to the flood fill, and says whether a few visits show it to be sealed off.
    fn are_candidates_sealed(
        &mut self,
        request: &Request<'_>,
        blocks: Blocks<'_>,
        visits: u64,
    ) -> Result<bool, Error> {
        let bits = blocks.grid.bits();
        self.candidates.iter().try_for_each(|&cell| self.flood_fill.add(bits, blocks.at(cell)))?;
        Ok(self.flood_fill.advance(bits, visits)?
            && !self.flood_fill.contains(bits, blocks.at(request.start)))
    }

    /// Goes outward for as long as all that it has tried is shown to be sealed off.
    fn search_rings(
        &mut self,
        planner: &mut Planner,
        request: &Request<'_>,
        blocks: Blocks<'_>,
        route: &mut Route,
    ) -> Result<bool, Error> {
        // Under so low a limit, all that the start can reach is less than the rings cover.
        if request.goals.len() > MAX_RING_GOALS || request.max_cost <= WIDEST_RING.into() {
            return Ok(false);
        }
        for gap in 1..=WIDEST_RING {
            if !self.are_candidates_sealed(request, blocks, FLOOD_VISITS)? {
                break;
            }
            self.candidates.clear();
            for cell in request.goals.iter().flat_map(|&goal| ring(goal, gap)) {
                if request.grid.is_open(cell)
                    && !self.flood_fill.contains(blocks.grid.bits(), blocks.at(cell))
                {
                    self.candidates.try_push(cell)?;
                }
            }
            if self.reaches(planner, request, route)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn search_all(
        &mut self,
        planner: &mut Planner,
        request: &Request<'_>,
        route: &mut Route,
    ) -> Result<bool, Error> {
        let has_both_limits = request.max_turns != UNLIMITED && request.max_cost != UNLIMITED;
        self.find_ends(planner, request)?;
        let part = if has_both_limits { Part::All } else { Part::Rim };
        let Some(mut too_near) = self.choose_nearest(request, part)? else { return Ok(false) };
        if self.reaches(planner, request, route)? {
            return Ok(true);
        }

        // A route to each of those cells keeps one limit and a route keeps the other, but none keeps
        // both. Bisect for the least distance at which one does.
        debug_assert!(has_both_limits);
        let mut near_enough = request.grid.rows() + request.grid.cols();
        while too_near + 1 < near_enough {
            let gap = too_near.midpoint(near_enough);
            self.choose_within(request, gap)?;
            if self.reaches(planner, request, route)? {
                near_enough = gap;
            } else {
                too_near = gap;
            }
        }
        self.choose_within(request, near_enough)?;
        self.reaches(planner, request, route)
    }

    /// Leaves in the first of `within` the cells where, for each limit, a route that keeps it can end.
    fn find_ends(&mut self, planner: &mut Planner, request: &Request<'_>) -> Result<(), Error> {
        let grid = request.grid;
        let [ends, others] = &mut self.within;
        let prices = Prices { step: 1, turn: request.turn_cost() };
        let by_cost = request.field_from_start().priced(prices, request.max_cost);
        let by_turns = turns_from_start(request);
        match (request.max_turns, request.max_cost) {
            (UNLIMITED, UNLIMITED) if !grid.has_thin_walls() => {
                self.flood_fill.reset(grid)?;
                self.flood_fill.add(grid.bits(), request.start)?;
                self.flood_fill.advance(grid.bits(), u64::MAX)?;
                ends.reset(grid.bits().words().len())?;
                let seen = self.flood_fill.seen();
                seen.span().for_each(|word| *ends.get_mut(word) = seen.items()[word]);
            }
            (UNLIMITED, _) => mark_within(planner, &by_cost, ends)?,
            (_, UNLIMITED) => mark_within(planner, &by_turns, ends)?,
            _ => {
                mark_within(planner, &by_cost, ends)?;
                mark_within(planner, &by_turns, others)?;
                let span = ends.span();
                let (words, _) = ends.split();
                span.for_each(|word| words[word] &= others.items()[word]);
            }
        }
        Ok(())
    }

    /// Makes the nearest ends the candidates, and returns their distance if there are any.
    fn choose_nearest(&mut self, request: &Request<'_>, part: Part) -> Result<Option<u32>, Error> {
        let Self { candidates, nearest, within: [ends, _], .. } = self;
        let mut least = u32::MAX;
        nearest.measure(request.grid, request.goals, ends, part, &mut |cell, gap| {
            if gap < least {
                least = gap;
                candidates.clear();
            }
            if gap == least { candidates.try_push(cell) } else { Ok(()) }
        })?;
        Ok((least != u32::MAX).then_some(least))
    }

    /// Makes the ends that are at most `most` from a goal the candidates.
    fn choose_within(&mut self, request: &Request<'_>, most: u32) -> Result<(), Error> {
        let Self { candidates, nearest, within: [ends, _], .. } = self;
        candidates.clear();
        nearest.measure(request.grid, request.goals, ends, Part::All, &mut |cell, gap| {
            if gap <= most { candidates.try_push(cell) } else { Ok(()) }
        })
    }
}

/// A field whose limit is kept by every route that keeps the request's limits, and by none that has too
/// many turns.
fn turns_from_start<'a>(request: &'a Request<'a>) -> Request<'a> {
    let by_turns = request.turns_from_start();
    // A few turns can cross the whole grid. So if the steps are few too, let them count, and let a
    // turn cost as much as all of them.
    let turn = request.max_cost.saturating_add(1);
    let too_expensive = turn.saturating_mul(request.max_turns.saturating_add(1));
    if too_expensive >= MAX_SWEEP_COST {
        return by_turns;
    }
    by_turns.priced(Prices { step: 1, turn }, too_expensive - 1)
}

/// Marks the cells that a field has a count for.
fn mark_within(
    planner: &mut Planner,
    request: &Request<'_>,
    marks: &mut LoggedArray<u64>,
) -> Result<(), Error> {
    let bits = request.grid.bits();
    marks.reset(bits.words().len())?;
    planner.searches.cost.run(request)?;
    planner.searches.cost.for_each_cell(request, |cell, _| {
        marks.set_bit(bits.index(cell.row, cell.col));
        Ok(())
    })
}

/// The cells that are `gap` from a centre. Some may be outside the grid.
fn ring(centre: Cell, gap: u32) -> impl Iterator<Item = Cell> {
    Heading::ALL.into_iter().flat_map(move |heading| {
        (0..gap).map(move |aside| centre.moved(heading, gap - aside).moved(heading.right(), aside))
    })
}
