//! The best route under a limit on turns that binds, by Lagrangian relaxation (Handler and Zang,
//! 1980).
//!
//! Add a penalty, the Lagrange multiplier, for each turn, and find the cheapest route with no limit.
//! A route that keeps the limit costs at least that much, less the penalty for the turns that the
//! limit allows. This lower bound is tightest at the penalty where the cheapest route just keeps the
//! limit. It also holds for the rest of a route from any cell, so the field at that penalty lets the
//! [corner search](crate::search::mixed::corner_astar) drop nearly every node.

use maze_model::{Error, Route};

use super::Searches;
use crate::request::{Outcome, Prices, Request, UNLIMITED};
use crate::search::WorkLimit;
use crate::search::cost::CostSearch;
use crate::search::mixed::bounds::{Bounds, Cutoff};
use crate::search::reachability::ReachabilityCheck;

/// A penalty is a multiple of one part in this many of a step, and at most this many penalties are
/// tried. `2000×2000`, binding limit, in `cargo compare plans`.
const MAX_SCALE: u64 = 32;
const MAX_PENALTIES: u32 = 8;
/// No search comes after this one. `Solver::solve` states this limit. The unit test lowers it.
const MAX_NODES: usize = if cfg!(test) { 1 << 6 } else { 1 << 25 };

/// A route's score by the request's own objective, and its turns.
#[derive(Clone, Copy)]
pub struct Sample {
    score: u64,
    pub turns: u64,
}

impl Sample {
    pub fn of(request: &Request<'_>, route: &mut Route) -> Self {
        route.set_facings(request.facing, request.end_facing);
        Self { score: request.score(route.steps(), route.turns()), turns: route.turns() }
    }
}

/// A penalty of `per_turn` ÷ `scale` for each turn.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Penalty {
    per_turn: u64,
    scale: u64,
}

impl Penalty {
    /// Near the penalty at which two routes cost the same.
    fn between(cheap: Sample, straight: Sample, turn_cost: u64, max_scale: u64) -> Self {
        let score = straight.score.saturating_sub(cheap.score);
        let turns = cheap.turns - straight.turns;
        let scale = (max_scale / (1 + turn_cost + score / turns)).max(1);
        Self { per_turn: (score * scale + turns / 2) / turns, scale }
    }

    /// The prices of the objective and the penalty together, all times the scale.
    fn prices(self, turn_cost: u64) -> Prices {
        Prices { step: self.scale, turn: self.scale * turn_cost + self.per_turn }
    }
}

/// `cheap` is a best route with no limit, which breaks the limit. `straight` is any that keeps it.
pub fn search(
    searches: &mut Searches,
    request: &Request<'_>,
    cheap: Sample,
    mut straight: Sample,
    route: &mut Route,
) -> Result<Option<u64>, Error> {
    assert!(straight.turns <= request.max_turns && request.max_turns < cheap.turns);
    let Searches { cost, second_cost, corners, flood_fill, .. } = searches;
    let (penalty, lower_bound) = find_penalty(cost, request, cheap, &mut straight, route)?;
    let upper_bound = straight.score.min(request.max_cost);
    let prices = penalty.prices(request.turn_cost());
    let max_price = |score: u64| score * penalty.scale + penalty.per_turn * request.max_turns;
    cost.run(&request.field_from_start().priced(prices, max_price(upper_bound)))?;
    // Where the best route is nothing like the cheap ones, the penalty's bound is loose. Then the
    // turns still to come rule nodes out.
    second_cost.run(&request.turns_from_start())?;
    let on_turns = Cutoff { prices: Prices::TURNS, most: request.max_turns, field: second_cost };

    // The best route is seldom more than a step or two above the bound, and the nodes multiply
    // with the slack. So begin with none.
    let mut slack = 0;
    loop {
        let score = (round_up(lower_bound) + slack).min(upper_bound);
        let cutoffs = &[Cutoff { prices, most: max_price(score), field: cost }, on_turns];
        let outcome = corners.search(
            &Request { max_cost: score, ..*request },
            Bounds { turns_left: None, cutoffs },
            WorkLimit { work: UNLIMITED, nodes: MAX_NODES as u64 },
            ReachabilityCheck::for_start(flood_fill, request),
            route,
        )?;
        match outcome {
            Outcome::Found(score) => return Ok(Some(score)),
            Outcome::NoRoute if score == upper_bound => return Ok(None),
            Outcome::NoRoute => slack = 2 * slack + 1,
            Outcome::GaveUp => return Err(Error::TurnLimitTooHard { max_labels: MAX_NODES }),
        }
    }
}

/// Closes in on the best penalty from both sides, and returns it with its lower bound on the score.
/// It leaves the best route so far in `straight`.
fn find_penalty(
    cost: &mut CostSearch,
    request: &Request<'_>,
    mut cheap: Sample,
    straight: &mut Sample,
    route: &mut Route,
) -> Result<(Penalty, f64), Error> {
    let Request { max_turns, .. } = *request;
    let mut last_penalty = Penalty { per_turn: 0, scale: 1 };
    let (mut best_penalty, mut best_bound) = (last_penalty, cheap.score as f64);
    let mut max_scale = MAX_SCALE;
    for _ in 0..MAX_PENALTIES {
        let penalty = Penalty::between(cheap, *straight, request.turn_cost(), max_scale);
        if penalty == last_penalty {
            break;
        }
        last_penalty = penalty;
        let relaxed = request.priced(penalty.prices(request.turn_cost()), UNLIMITED);
        cost.run(&relaxed)?;
        if !cost.is_swept() {
            // A coarser penalty makes smaller counts, which may fit the sweeps.
            max_scale /= 4;
        }
        let price = cost.trace(&relaxed, route)?.expect("there is a route");
        let bound = (price as f64 - (penalty.per_turn * max_turns) as f64) / penalty.scale as f64;
        if bound > best_bound {
            (best_penalty, best_bound) = (penalty, bound);
        }

        let sample = Sample::of(request, route);
        if sample.turns > max_turns {
            cheap = sample;
        } else if sample.score <= straight.score {
            *straight = sample;
        }
        // No bound can be above the line between the two routes.
        let share = (cheap.turns - max_turns) as f64 / (cheap.turns - straight.turns) as f64;
        let highest = cheap.score as f64 + share * (straight.score as f64 - cheap.score as f64);
        if highest - best_bound < 1.0 {
            break;
        }
    }
    Ok((best_penalty, best_bound))
}

/// `f64::ceil` would make C programs link the maths library.
fn round_up(number: f64) -> u64 {
    let whole = number as u64;
    if (whole as f64) < number { whole + 1 } else { whole }
}

#[cfg(test)]
mod tests {
    use crate::generate::{Generator, Kind};
    use crate::{Error, Objective, Plan, Query, Solver};

    #[test]
    fn too_many_nodes_are_an_error_and_the_solver_still_works() {
        let maze = Generator::new(1).grid(Kind::Random { percent: 20 }, 200, 200).unwrap();
        let query = Query::new(maze.start, maze.goal);
        let mut solver = Solver::new();
        let fewest = solver.count(&maze.grid, &query.minimize(Objective::Turns)).unwrap();
        solver.prefer(Plan::TurnPenalty);
        let refused = solver.count(&maze.grid, &query.max_turns(fewest));
        assert_eq!(refused, Err(Error::TurnLimitTooHard { max_labels: 64 }));
        assert_eq!(solver.count(&maze.grid, &query.minimize(Objective::Turns)), Ok(fewest));
    }
}
