//! In a perfect maze there is only one route between two cells, so the search for fewest steps answers
//! every objective. A detour into a dead end and back saves no turns.

use maze_model::{Error, Route};

use crate::request::{Outcome, Request};
use crate::search::corridors::{self, Bfs};
use crate::views;

/// It gives up unless the maze is known to have no loops.
pub fn search(bfs: &mut Bfs, request: &Request<'_>, route: &mut Route) -> Result<Outcome, Error> {
    let rooms = views::rooms(request.grid)?;
    let dead_ends = views::dead_ends(rooms, request.start.manhattan(request.goals[0]))?;
    if dead_ends.is_none_or(|dead_ends| dead_ends.has_loops) {
        // If the query is repeated it may be answered here, and must then allocate nothing.
        bfs.start(rooms, None, std::iter::empty(), &[])?;
        return Ok(Outcome::GaveUp);
    }
    // A route costs at least its steps, so the limit on cost holds for those too.
    if corridors::route::search(bfs, request, route)? == Outcome::NoRoute {
        return Ok(Outcome::NoRoute);
    }
    let outcome = request.outcome_of(route);
    if !request.has_terrain() || outcome == Outcome::NoRoute {
        return Ok(outcome);
    }
    route.price(request.grid, request.turn_cost())?;
    Ok(Some(route.cost()).filter(|&cost| cost <= request.max_cost).into())
}
