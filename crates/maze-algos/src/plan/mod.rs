//! Decides how a request is answered. The choice depends on the grid and the request alone, so the
//! same question gets the same route on every CPU, whatever was asked before.
//!
//! A request for a route goes down through these steps, until one answers it:
//!
//! 1. [`closest`], if the query asks for it, makes several requests for other goals.
//! 2. If few cells are expensive, the best route that ignores costs is tried first.
//! 3. [`lattice`] rewrites thin walls as whole blocks.
//! 4. [`Searches::try_shortcuts`] tries the searches that take a few nanoseconds.
//! 5. [`window`] rewrites a short query on a large grid as one on a small copy.
//! 6. [`only_route`] answers if the grid is a perfect maze.
//! 7. [`turn_limit`], if there is a limit on turns, makes several requests without it.
//! 8. [`Searches::search`] runs the search that [`choose`] picks, and another if that gives up.
//!
//! A request for a field has only the lattice and the choice. It is in [`fields`].

mod choose;
mod closest;
mod fields;
mod lattice;
mod names;
mod only_route;
mod searches;
mod turn_limit;
mod turn_penalty;
mod window;

use maze_model::{Cell, Error, Route};

use crate::request::{Request, Want};
use crate::scratch::scratch_fields;
pub use closest::Closest;
use lattice::Lattice;
pub use names::Plan;
use searches::{Searches, Solved};
use window::Windows;

#[derive(Default)]
pub struct Planner {
    lattice: Lattice,
    windows: Windows,
    pub searches: Searches,
    /// The plan that answered the last request.
    pub last: Option<Plan>,
}

scratch_fields!(Planner: lattice, windows, searches);

impl Planner {
    /// The number that the request minimizes, if there is a route. The route may lack its facings.
    #[inline(never)]
    pub fn find(&mut self, request: &Request<'_>, route: &mut Route) -> Result<Option<u64>, Error> {
        let solved = if request.has_terrain() {
            self.find_over_terrain(request, route)?
        } else {
            self.find_on_plain_ground(request, route)?
        };
        self.last = Some(solved.plan);
        Ok(solved.score)
    }

    /// A best route over plain ground is still the best if it enters no expensive cell but its goal.
    #[inline(never)]
    fn find_over_terrain(
        &mut self,
        request: &Request<'_>,
        route: &mut Route,
    ) -> Result<Solved, Error> {
        if choose::may_avoid_costs(request) && self.searches.preferred.is_none() {
            let plain = Request { want: Want::Route, ..request.over_plain_ground() };
            let solved = self.find_on_plain_ground(&plain, route)?;
            let Some(plain_score) = solved.score else { return Ok(solved) };
            route.set_facings(request.facing, request.end_facing);
            route.price(request.grid, request.turn_cost())?;
            let extra_at =
                |&goal: &Cell| request.grid.cost(goal).map_or(0, |cost| u64::from(cost) - 1);
            let unavoidable = request.goals.iter().map(extra_at).min().unwrap_or(0);
            if route.cost() <= plain_score + unavoidable {
                let score = Some(route.cost()).filter(|&cost| cost <= request.max_cost);
                return Ok(Solved { score, ..solved });
            }
        }
        find_in_blocks(&mut self.windows, &mut self.searches, request, route)
    }

    #[inline(always)]
    fn find_on_plain_ground(
        &mut self,
        request: &Request<'_>,
        route: &mut Route,
    ) -> Result<Solved, Error> {
        if request.grid.has_thin_walls() {
            self.find_on_lattice(request, route)
        } else {
            find_in_blocks(&mut self.windows, &mut self.searches, request, route)
        }
    }

    #[inline(never)]
    fn find_on_lattice(
        &mut self,
        request: &Request<'_>,
        route: &mut Route,
    ) -> Result<Solved, Error> {
        let Lattice { ends, route: in_blocks, .. } = &mut self.lattice;
        let doubled = ends.rewrite(request)?.expect("a route has no own costs to overflow");
        let mut solved =
            find_in_blocks(&mut self.windows, &mut self.searches, &doubled, in_blocks)?;
        solved.score = solved.score.map(|score| score / lattice::scale(request));
        if solved.score.is_some() && request.want == Want::Route {
            lattice::route_in_cells(in_blocks, route)?;
        }
        Ok(solved)
    }
}

#[inline(always)]
fn find_in_blocks(
    windows: &mut Windows,
    searches: &mut Searches,
    request: &Request<'_>,
    route: &mut Route,
) -> Result<Solved, Error> {
    if let Some(solved) = searches.try_shortcuts(request, route)? {
        return Ok(solved);
    }
    find_by_search(windows, searches, request, route)
}

#[inline(never)]
fn find_by_search(
    windows: &mut Windows,
    searches: &mut Searches,
    request: &Request<'_>,
    route: &mut Route,
) -> Result<Solved, Error> {
    for &margin in window::margins(request, searches.preferred) {
        let search =
            |inside: &Request<'_>, route: &mut Route| find_in_whole(searches, inside, route);
        let outcome = windows.search(request, margin, route, search)?;
        if let Some(solved) = Solved::of(Plan::Window, outcome) {
            return Ok(solved);
        }
    }
    find_in_whole(searches, request, route)
}

#[inline(always)]
fn find_in_whole(
    searches: &mut Searches,
    request: &Request<'_>,
    route: &mut Route,
) -> Result<Solved, Error> {
    let for_route;
    let mut request = request;
    if choose::may_have_only_route(request)? {
        if let Some(solved) =
            Solved::of(Plan::OnlyRoute, searches.run(Plan::OnlyRoute, request, route)?)
        {
            return Ok(solved);
        }
        // That plan may answer the same query next time, and must then find room for the route.
        for_route = Request { want: Want::Route, ..*request };
        request = &for_route;
    }
    if request.turn_limit_may_bind() {
        turn_limit::search(searches, request, route)
    } else {
        searches.search(request, route)
    }
}
