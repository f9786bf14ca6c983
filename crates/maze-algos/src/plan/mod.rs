//! Decides how a request is answered. The choice depends on the grid and the request alone, so the
//! same question gets the same route on every CPU, whatever was asked before.
//!
//! A request for a route goes down through these steps, and never back up:
//!
//! 1. [`closest`], if the query asks for it, makes several requests for other goals.
//! 2. [`lattice`] rewrites thin walls as whole blocks.
//! 3. [`Searches::try_shortcuts`] tries the searches that take a few nanoseconds.
//! 4. [`window`] rewrites a short query on a large grid as one on a small copy.
//! 5. [`turn_limit`], if there is a limit that may bind, makes several requests without it.
//! 6. [`Searches::search`] runs the search that [`choose`] picks, and another if that gives up.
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

use maze_model::{Error, Route};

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
        let solved = if lattice::is_needed(request) {
            self.find_on_lattice(request, route)?
        } else {
            find_in_blocks(&mut self.windows, &mut self.searches, request, route)?
        };
        self.last = Some(solved.plan);
        Ok(solved.score)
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
    let margins = window::margins(request, searches.preferred);
    let mut search = |request: &Request<'_>, route: &mut Route| {
        let mut request = *request;
        if choose::may_have_only_route(&request)? {
            let outcome = searches.run(Plan::OnlyRoute, &request, route)?;
            if let Some(solved) = Solved::of(Plan::OnlyRoute, outcome) {
                return Ok(solved);
            }
            // That plan needs room for the route, and may answer the same query next time.
            request.want = Want::Route;
        }
        if request.turn_limit_may_bind() {
            turn_limit::search(searches, &request, route)
        } else {
            searches.search(&request, route)
        }
    };
    for &margin in margins {
        let outcome = windows.search(request, margin, route, &mut search)?;
        if let Some(solved) = Solved::of(Plan::Window, outcome) {
            return Ok(solved);
        }
    }
    search(request, route)
}
