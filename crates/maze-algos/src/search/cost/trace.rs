//! Reads a route off the counts of a search that ran from the goals.

use maze_model::{Axis, Cell, Error, Heading, Route};

use super::CostSearch;
use super::tiling::NEVER;
use crate::request::Request;

/// The leg that a route begins with, and what the whole route then costs.
#[derive(Clone, Copy)]
struct FirstLeg {
    cost: u64,
    steps: u32,
    /// Unless the leg ends at a goal, the axis to go on along.
    then: Option<Axis>,
}

impl CostSearch {
    /// Writes a best route for the request that has run, and returns its price, if there is one.
    pub fn trace(&self, request: &Request<'_>, route: &mut Route) -> Result<Option<u64>, Error> {
        Tracer { search: self, request }.trace(route)
    }
}

struct Tracer<'a> {
    search: &'a CostSearch,
    request: &'a Request<'a>,
}

impl Tracer<'_> {
    fn trace(&self, route: &mut Route) -> Result<Option<u64>, Error> {
        let Request { start, facing, prices, .. } = *self.request;
        assert!(prices.step != 0, "only a goal may have a count of 0");
        let first_leg = match facing {
            Some(facing) => self.first_leg_facing(start, facing),
            None => self.first_leg_freely(start),
        };
        if first_leg.cost == NEVER || first_leg.cost > self.request.max_price() {
            return Ok(None);
        }
        route.restart(start);
        if let Some(facing) = facing {
            route.push(facing, first_leg.steps)?;
        }
        if let Some(axis) = first_leg.then {
            self.descend(axis, route)?;
        }
        Ok(Some(first_leg.cost))
    }

    fn first_leg_freely(&self, start: Cell) -> FirstLeg {
        let along =
            |axis| FirstLeg { cost: self.search.count(start, axis), steps: 0, then: Some(axis) };
        let (down, across) = (along(Axis::Down), along(Axis::Across));
        if down.cost < across.cost { down } else { across }
    }

    /// The start's count along its own axis may be for facing the other way. So try each place ahead
    /// to stop or to turn.
    fn first_leg_facing(&self, start: Cell, facing: Heading) -> FirstLeg {
        let crossing = facing.axis().crossing();
        let mut best = FirstLeg { cost: NEVER, steps: 0, then: None };
        let mut cell = start;
        let mut spent = 0u64;
        for steps in 0.. {
            let least_left = self.search.count(cell, facing.axis());
            let by_turning =
                self.search.count(cell, crossing).saturating_add(self.request.prices.turn);
            if spent.saturating_add(least_left.min(by_turning)) >= best.cost {
                break;
            }
            let by_stopping = if least_left == 0 { self.cost_at_goal(facing) } else { NEVER };
            for (left, then) in [(by_stopping, None), (by_turning, Some(crossing))] {
                if spent.saturating_add(left) < best.cost {
                    best = FirstLeg { cost: spent + left, steps, then };
                }
            }
            if !self.request.grid.can_step(cell, facing) {
                break;
            }
            spent += self.request.step_price(cell, cell.moved(facing, 1));
            cell = cell.moved(facing, 1);
        }
        best
    }

    /// Extends a route to a goal, from an end that may face either way along `axis`.
    fn descend(&self, mut axis: Axis, route: &mut Route) -> Result<(), Error> {
        let mut left = self.search.count(route.end(), axis);
        while left != 0 {
            for forward in [true, false] {
                let heading = axis.heading(forward);
                let mut cell = route.end();
                let mut steps = 0;
                while let Some(rest) = self.left_after_step(cell, heading, left) {
                    left = rest;
                    cell = cell.moved(heading, 1);
                    steps += 1;
                }
                route.push(heading, steps)?;
            }
            if left != 0 {
                axis = axis.crossing();
                left -= self.request.prices.turn;
                debug_assert_eq!(left, self.search.count(route.end(), axis));
            }
        }
        Ok(())
    }

    /// The count of the next cell, if stepping there is a best move from a cell whose count is `left`.
    #[inline(always)]
    fn left_after_step(&self, cell: Cell, heading: Heading, left: u64) -> Option<u64> {
        if !self.request.grid.can_step(cell, heading) {
            return None;
        }
        let next = cell.moved(heading, 1);
        let count = self.search.count(next, heading.axis());
        let rest = if count == 0 { self.cost_at_goal(heading) } else { count };
        (rest.saturating_add(self.request.step_price(cell, next)) == left).then_some(count)
    }

    /// What is left to pay on arriving at a goal with a heading.
    fn cost_at_goal(&self, heading: Heading) -> u64 {
        self.request.prices.turn * Heading::turns_between(Some(heading), self.request.end_facing)
    }
}
