//! Where no goal can be reached: a best route to a cell that is as near one as a route can end, by
//! Manhattan distance.
//!
//! Most often the goals are in a wall or a small pocket, and the open cells just outside it can be
//! reached. So it first looks in ever wider rings. Only if that fails does it find every cell where a
//! route can end.

use maze_model::memory::TryGrow;
use maze_model::{Cell, Error, Heading, Route};

use super::cost::Problem;
use super::nearest::{Nearest, Part};
use super::reachability::FloodFill;
use crate::plan::Planner;
use crate::plan::thresholds::{
    FIRST_POCKET_VISITS, MAX_RING_GOALS, MAX_SWEEP_COST, POCKET_VISITS, WIDEST_RING,
};
use crate::query::Answer;
use crate::scratch::{LoggedArray, scratch_fields};
use crate::task::{Prices, Task, UNLIMITED};
use crate::views::Blocks;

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
    /// The task's goals may be in walls.
    pub fn search(
        &mut self,
        planner: &mut Planner,
        task: &Task<'_>,
        route: &mut Route,
    ) -> Result<Answer<()>, Error> {
        self.candidates.clear();
        for &goal in task.goals.iter().filter(|&&goal| task.grid.is_open(goal)) {
            self.candidates.try_push(goal)?;
        }
        let blocks = Blocks::of(task.grid)?;
        self.flood_fill.reset(blocks.grid)?;
        let is_sealed = self.are_candidates_sealed(task, blocks, FIRST_POCKET_VISITS)?;
        if !is_sealed && self.reaches(planner, task, route)? {
            return Ok(Answer::Found(()));
        }
        if self.search_rings(planner, task, blocks, route)?
            || self.search_all(planner, task, route)?
        {
            return Ok(Answer::Closest(()));
        }
        Ok(Answer::NoRoute)
    }

    fn reaches(
        &self,
        planner: &mut Planner,
        task: &Task<'_>,
        route: &mut Route,
    ) -> Result<bool, Error> {
        if self.candidates.is_empty() {
            return Ok(false);
        }
        Ok(planner.find(&Task { goals: &self.candidates, ..*task }, route)?.is_some())
    }

    /// Adds the candidates to the pocket, and says whether a few visits show it to be sealed off.
    fn are_candidates_sealed(
        &mut self,
        task: &Task<'_>,
        blocks: Blocks<'_>,
        visits: u64,
    ) -> Result<bool, Error> {
        let bits = blocks.grid.bits();
        self.candidates.iter().try_for_each(|&cell| self.flood_fill.add(bits, blocks.at(cell)))?;
        Ok(self.flood_fill.advance(bits, visits)?
            && !self.flood_fill.contains(bits, blocks.at(task.start)))
    }

    /// Goes outward for as long as all that it has tried is shown to be sealed off.
    fn search_rings(
        &mut self,
        planner: &mut Planner,
        task: &Task<'_>,
        blocks: Blocks<'_>,
        route: &mut Route,
    ) -> Result<bool, Error> {
        // Under so low a limit, all that the start can reach is less than the rings cover.
        if task.goals.len() > MAX_RING_GOALS || task.max_cost <= WIDEST_RING.into() {
            return Ok(false);
        }
        for gap in 1..=WIDEST_RING {
            if !self.are_candidates_sealed(task, blocks, POCKET_VISITS)? {
                break;
            }
            self.candidates.clear();
            for cell in task.goals.iter().flat_map(|&goal| ring(goal, gap)) {
                if task.grid.is_open(cell)
                    && !self.flood_fill.contains(blocks.grid.bits(), blocks.at(cell))
                {
                    self.candidates.try_push(cell)?;
                }
            }
            if self.reaches(planner, task, route)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn search_all(
        &mut self,
        planner: &mut Planner,
        task: &Task<'_>,
        route: &mut Route,
    ) -> Result<bool, Error> {
        let has_both_limits = task.max_turns != UNLIMITED && task.max_cost != UNLIMITED;
        self.find_ends(planner, task)?;
        let part = if has_both_limits { Part::All } else { Part::Rim };
        let Some(mut too_near) = self.choose_nearest(task, part)? else { return Ok(false) };
        if self.reaches(planner, task, route)? {
            return Ok(true);
        }

        // A route to each of those cells keeps one limit and a route keeps the other, but none keeps
        // both. Bisect for the least distance at which one does.
        debug_assert!(has_both_limits);
        let mut near_enough = task.grid.rows() + task.grid.cols();
        while too_near + 1 < near_enough {
            let gap = too_near.midpoint(near_enough);
            self.choose_within(task, gap)?;
            if self.reaches(planner, task, route)? {
                near_enough = gap;
            } else {
                too_near = gap;
            }
        }
        self.choose_within(task, near_enough)?;
        self.reaches(planner, task, route)
    }

    /// Leaves in the first of `within` the cells where, for each limit, a route that keeps it can end.
    fn find_ends(&mut self, planner: &mut Planner, task: &Task<'_>) -> Result<(), Error> {
        let grid = task.grid;
        let [ends, others] = &mut self.within;
        let by_cost = Prices { step: 1, turn: task.objective.turn_cost() };
        let by_cost = Problem { limit: task.max_cost, ..Problem::from_start(task, by_cost) };
        let by_turns = turns_from_start(task);
        match (task.max_turns, task.max_cost) {
            (UNLIMITED, UNLIMITED) if !grid.has_thin_walls() => {
                self.flood_fill.reset(grid)?;
                self.flood_fill.add(grid.bits(), task.start)?;
                self.flood_fill.advance(grid.bits(), u64::MAX)?;
                ends.reset(grid.bits().words().len())?;
                let seen = self.flood_fill.seen();
                seen.span().for_each(|word| *ends.get_mut(word) = seen.items()[word]);
            }
            (UNLIMITED, _) => mark_within(planner, &by_cost, task.end_facing, ends)?,
            (_, UNLIMITED) => mark_within(planner, &by_turns, task.end_facing, ends)?,
            _ => {
                mark_within(planner, &by_cost, task.end_facing, ends)?;
                mark_within(planner, &by_turns, task.end_facing, others)?;
                let span = ends.span();
                let (words, _) = ends.split();
                span.for_each(|word| words[word] &= others.items()[word]);
            }
        }
        Ok(())
    }

    /// Makes the nearest ends the candidates, and returns their distance if there are any.
    fn choose_nearest(&mut self, task: &Task<'_>, part: Part) -> Result<Option<u32>, Error> {
        let Self { candidates, nearest, within: [ends, _], .. } = self;
        let mut least = u32::MAX;
        nearest.measure(task.grid, task.goals, ends, part, &mut |cell, gap| {
            if gap < least {
                least = gap;
                candidates.clear();
            }
            if gap == least { candidates.try_push(cell) } else { Ok(()) }
        })?;
        Ok((least != u32::MAX).then_some(least))
    }

    /// Makes the ends that are at most `most` from a goal the candidates.
    fn choose_within(&mut self, task: &Task<'_>, most: u32) -> Result<(), Error> {
        let Self { candidates, nearest, within: [ends, _], .. } = self;
        candidates.clear();
        nearest.measure(task.grid, task.goals, ends, Part::All, &mut |cell, gap| {
            if gap <= most { candidates.try_push(cell) } else { Ok(()) }
        })
    }
}

/// A field whose limit is kept by every route that keeps the task's, and by none with too many turns.
fn turns_from_start<'a>(task: &'a Task<'a>) -> Problem<'a> {
    let by_turns = Problem::turns_from_start(task);
    // A few turns can cross the whole grid. So if the steps are few too, let them count, with a turn
    // as dear as all of them.
    let turn = task.max_cost.saturating_add(1);
    let too_expensive = turn.saturating_mul(task.max_turns.saturating_add(1));
    if too_expensive >= MAX_SWEEP_COST {
        return by_turns;
    }
    Problem { prices: Prices { step: 1, turn }, limit: too_expensive - 1, ..by_turns }
}

/// Marks the cells whose count with a heading is within the problem's limit.
fn mark_within(
    planner: &mut Planner,
    problem: &Problem<'_>,
    heading: Option<Heading>,
    marks: &mut LoggedArray<u64>,
) -> Result<(), Error> {
    let bits = problem.grid.bits();
    marks.reset(bits.words().len())?;
    planner.cost.search(problem, None)?.for_each_cell(heading, |cell, _| {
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
