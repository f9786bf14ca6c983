//! The best route under a limit on turns that binds, by Lagrangian relaxation (Handler and Zang,
//! 1980).
//!
//! Put a *toll* on each turn, and find the cheapest route with no limit. Whatever the toll, a route
//! that keeps the limit costs at least that much, less the toll on the turns that the limit allows.
//! The toll at which the cheapest route just keeps the limit gives the tightest such bound. The same
//! bound holds for the rest of a route from any cell, so the field at that toll lets the
//! [corner search](super::corner_astar) drop nearly every label.

use maze_model::{Error, Route};

use super::bounds::{Bounds, Cutoff};
use super::corner_astar::CornerAStar;
use crate::plan::thresholds::{MAX_PENALTIES, MAX_PENALTY_SCALE};
use crate::plan::{Plan, WorkLimit};
use crate::search::cost::{CostSearch, Problem};
use crate::search::reachability::{FloodFill, ReachabilityCheck};
use crate::task::{Outcome, Prices, Task};

/// What a route comes to by the task's own objective, and its turns.
#[derive(Clone, Copy)]
pub struct Sample {
    pub score: u64,
    pub turns: u64,
}

impl Sample {
    /// The route must have the task's facings.
    pub fn of(task: &Task<'_>, route: &Route) -> Self {
        Self { score: task.score(route.steps(), route.turns()), turns: route.turns() }
    }
}

/// A toll of `per_turn` ÷ `scale` for each turn.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Penalty {
    per_turn: u64,
    scale: u64,
}

impl Penalty {
    /// Near the toll at which two routes cost the same, with a scale of `finest` at most.
    fn between(cheap: Sample, straight: Sample, turn_cost: u64, finest: u64) -> Self {
        let score = straight.score.saturating_sub(cheap.score);
        let turns = cheap.turns - straight.turns;
        let scale = (finest / (1 + turn_cost + score / turns)).max(1);
        Self { per_turn: (score * scale + turns / 2) / turns, scale }
    }

    /// The prices of the objective and the toll together, all times the scale.
    fn prices(self, turn_cost: u64) -> Prices {
        Prices { step: self.scale, turn: self.scale * turn_cost + self.per_turn }
    }
}

/// No route that keeps the limit scores less than `least`, as this toll shows.
#[derive(Clone, Copy)]
struct Bound {
    penalty: Penalty,
    least: f64,
}

pub struct TurnLimit<'a> {
    pub cost: &'a mut CostSearch,
    pub turn_field: &'a mut CostSearch,
    pub corners: &'a mut CornerAStar,
    pub flood_fill: &'a mut FloodFill,
}

impl TurnLimit<'_> {
    /// `cheap` is a best route with no limit, which breaks it, and `straight` any that keeps it.
    pub fn search(
        mut self,
        task: &Task<'_>,
        cheap: Sample,
        mut straight: Sample,
        route: &mut Route,
    ) -> Result<Outcome, Error> {
        assert!(straight.turns <= task.max_turns && task.max_turns < cheap.turns);
        let Bound { penalty, least } = self.find_penalty(task, cheap, &mut straight, route)?;
        let enough = straight.score.min(task.max_cost);
        let prices = penalty.prices(task.objective.turn_cost());
        let most_for = |score: u64| score * penalty.scale + penalty.per_turn * task.max_turns;
        let problem = Problem { limit: most_for(enough), ..Problem::from_start(task, prices) };
        let field = self.cost.search(&problem, None)?.counts;
        // Where the best route is nothing like the cheap ones, the toll's bound is loose. Then it is
        // the turns still to come that rule labels out.
        let by_turns = Problem::turns_from_start(task);
        let turns = self.turn_field.search(&by_turns, None)?.counts;
        let on_turns = Cutoff { prices: by_turns.prices, most: task.max_turns, field: turns };

        // The best route is seldom more than a step or two above the bound, and the labels multiply
        // with the slack. So begin with none.
        let mut slack = 0;
        loop {
            let score = (round_up(least) + slack).min(enough);
            let cutoffs = &[Cutoff { prices, most: most_for(score), field }, on_turns];
            let outcome = self.corners.search(
                &Task { max_cost: score, ..*task },
                Bounds { turns_left: None, cutoffs },
                WorkLimit::LAST_TRY,
                ReachabilityCheck::for_start(self.flood_fill, task),
                route,
            )?;
            match outcome {
                Outcome::NoRoute if score < enough => slack = 2 * slack + 1,
                Outcome::GaveUp => {
                    let max_labels = WorkLimit::LAST_TRY.nodes as usize;
                    return Err(Error::TurnLimitTooHard { max_labels });
                }
                outcome => return Ok(outcome),
            }
        }
    }

    /// Closes in on the best toll from both sides, and leaves the best route so far in `straight`.
    fn find_penalty(
        &mut self,
        task: &Task<'_>,
        mut cheap: Sample,
        straight: &mut Sample,
        route: &mut Route,
    ) -> Result<Bound, Error> {
        let turn_cost = task.objective.turn_cost();
        let mut best =
            Bound { penalty: Penalty { per_turn: 0, scale: 1 }, least: cheap.score as f64 };
        let mut last_penalty = best.penalty;
        let mut finest = MAX_PENALTY_SCALE;
        for _ in 0..MAX_PENALTIES {
            let penalty = Penalty::between(cheap, *straight, turn_cost, finest);
            if penalty == last_penalty {
                break;
            }
            last_penalty = penalty;
            let problem =
                Problem { limit: u64::MAX, ..Problem::to_goals(task, penalty.prices(turn_cost)) };
            let searched = self.cost.search(&problem, None)?;
            let price = searched.trace(route)?.expect("there is a route");
            if searched.plan != Plan::Sweeps {
                // A coarser toll makes smaller counts, which may fit the sweeps.
                finest /= 4;
            }
            let least =
                (price as f64 - (penalty.per_turn * task.max_turns) as f64) / penalty.scale as f64;
            if least > best.least {
                best = Bound { penalty, least };
            }

            route.set_facings(task.facing, task.end_facing);
            let sample = Sample::of(task, route);
            if sample.turns > task.max_turns {
                cheap = sample;
            } else if sample.score <= straight.score {
                *straight = sample;
            }
            // No bound can be above the line between the two routes.
            let share =
                (cheap.turns - task.max_turns) as f64 / (cheap.turns - straight.turns) as f64;
            let highest = cheap.score as f64 + share * (straight.score as f64 - cheap.score as f64);
            if highest - best.least < 1.0 {
                break;
            }
        }
        Ok(best)
    }
}

/// `f64::ceil` would make C programs link the maths library.
fn round_up(number: f64) -> u64 {
    let whole = number as u64;
    if (whole as f64) < number { whole + 1 } else { whole }
}
