//! The plans for a limit on turns. That is dear to search under, so they first see whether a best
//! route keeps it anyway, and whether any route does.

use maze_model::{Error, Route};

use super::thresholds::FEW_TURNS;
use super::{Plan, Planner};
use crate::query::Objective;
use crate::search::cost::Problem;
use crate::search::mixed::turn_limit::{Sample, TurnLimit};
use crate::task::{Outcome, Prices, Task, UNLIMITED, Want};

impl Planner {
    pub(super) fn under_limit(
        &mut self,
        plan: Plan,
        task: &Task<'_>,
        route: &mut Route,
    ) -> Result<Outcome, Error> {
        let by_turns =
            Task { objective: Objective::Turns, max_cost: UNLIMITED, want: Want::Route, ..*task };
        let count_of_turns = Task { want: Want::Count, ..by_turns };
        if task.max_turns <= FEW_TURNS && self.find(&count_of_turns, route)?.is_none() {
            return Ok(Outcome::NoRoute);
        }

        let mut free = Task { max_turns: UNLIMITED, want: Want::Route, ..*task };
        if free.objective == Objective::Steps {
            free.objective = Objective::StepsThenTurns;
        }
        let Some(score) = self.find(&free, route)? else { return Ok(Outcome::NoRoute) };
        route.set_facings(task.facing, task.end_facing);
        if route.turns() <= task.max_turns {
            return Ok(Outcome::Found(score));
        }
        let cheap = Sample::of(task, route);

        if self.find(&by_turns, route)?.is_none() {
            return Ok(Outcome::NoRoute);
        }
        if task.has_terrain() {
            return self.straightest_of_cheapest(task, score, route);
        }
        route.set_facings(task.facing, task.end_facing);
        let straight = Sample::of(task, route);

        self.last = Some(plan);
        if plan == Plan::TurnLimit {
            let outcome = self.guided(task, route)?;
            if outcome != Outcome::GaveUp {
                return Ok(outcome);
            }
        }
        self.last = Some(Plan::TurnPenalty);
        let Self { cost, turn_field, corners, flood_fill, .. } = self;
        TurnLimit { cost, turn_field, corners, flood_fill }.search(task, cheap, straight, route)
    }

    /// Over terrain, a limit on turns is answered only if some route of the least cost keeps it.
    fn straightest_of_cheapest(
        &mut self,
        task: &Task<'_>,
        least_cost: u64,
        route: &mut Route,
    ) -> Result<Outcome, Error> {
        // A turn adds so little that all those allowed come to less than a unit of cost.
        let unit = task.max_turns + 1;
        let too_expensive = (least_cost + 1).checked_mul(unit).filter(|&price| price < 1 << 62);
        let limit = too_expensive.ok_or(Error::TurnLimitOnCosts)? - 1;
        let prices = Prices { step: unit, turn: unit * task.objective.turn_cost() + 1 };
        let problem = Problem { limit, ..Problem::to_goals(task, prices) };
        match self.cost.search_by(Plan::Dijkstra, &problem, None)?.trace(route)? {
            Some(_) => Ok(Outcome::Found(least_cost)),
            None => Err(Error::TurnLimitOnCosts),
        }
    }
}
