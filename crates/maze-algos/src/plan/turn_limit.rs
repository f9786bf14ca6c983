//! A limit on turns. A search under one is slow, so this first finds out whether a best route keeps
//! the limit anyway, and whether any route does.

use maze_model::{Error, Route};

use super::turn_penalty::{self, Sample};
use super::{Plan, Searches, Solved};
use crate::objective::Objective;
use crate::request::{Prices, Request, UNLIMITED, Want};

/// Rays with no more turns than this cover so little that they go first, in case no route keeps the
/// limit. `low limit`, in `cargo bench`.
const FEW_TURNS: u64 = 8;

pub fn search(
    searches: &mut Searches,
    request: &Request<'_>,
    route: &mut Route,
) -> Result<Solved, Error> {
    let for_route = Request { want: Want::Route, ..*request };
    let by_turns = Request { max_cost: UNLIMITED, ..for_route.minimizing(Objective::Turns) };
    if request.max_turns <= FEW_TURNS {
        let fewest = solve(searches, &Request { want: Want::Count, ..by_turns }, route)?;
        if fewest.score.is_none() {
            return Ok(fewest);
        }
    }

    let mut unlimited = Request { max_turns: UNLIMITED, ..for_route };
    if unlimited.objective == Objective::Steps {
        unlimited = unlimited.minimizing(Objective::StepsThenTurns);
    }
    let best = solve(searches, &unlimited, route)?;
    let Some(best_score) = best.score else { return Ok(best) };
    let cheap = Sample::of(request, route);
    if cheap.turns <= request.max_turns {
        return Ok(best);
    }

    let fewest = solve(searches, &by_turns, route)?;
    if fewest.score.is_none() {
        return Ok(fewest);
    }
    if request.has_terrain() {
        find_straightest_of_cheapest(searches, request, best_score, route)?;
        return Ok(Solved { score: best.score, plan: Plan::Dijkstra });
    }
    let straight = Sample::of(request, route);

    let guided = Plan::GuidedCornerAStar;
    if searches.preferred != Some(Plan::TurnPenalty)
        && let Some(solved) = Solved::of(guided, searches.run(guided, request, route)?)
    {
        return Ok(solved);
    }
    let score = turn_penalty::search(searches, request, cheap, straight, route)?;
    Ok(Solved { score, plan: Plan::TurnPenalty })
}

fn solve(
    searches: &mut Searches,
    request: &Request<'_>,
    route: &mut Route,
) -> Result<Solved, Error> {
    match searches.try_shortcuts(request, route)? {
        Some(solved) => Ok(solved),
        None => searches.search(request, route),
    }
}

/// Over terrain, a limit on turns is answered only if some route of the least cost keeps it.
fn find_straightest_of_cheapest(
    searches: &mut Searches,
    request: &Request<'_>,
    least_cost: u64,
    route: &mut Route,
) -> Result<(), Error> {
    // Each turn adds 1, and a unit of cost is worth more than all the turns that are allowed.
    let unit = request.max_turns + 1;
    let too_expensive = (least_cost + 1).checked_mul(unit).filter(|&price| price < 1 << 62);
    let max_price = too_expensive.ok_or(Error::TurnLimitOnCosts)? - 1;
    let prices = Prices { step: unit, turn: unit * request.turn_cost() + 1 };
    let scaled = request.priced(prices, max_price);
    searches.cost.run_dijkstra(&scaled, None)?;
    searches.cost.trace(&scaled, route)?.ok_or(Error::TurnLimitOnCosts)?;
    Ok(())
}
