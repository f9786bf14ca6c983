//! The one place that chooses a search. It goes by the grid and the query alone, so the same
//! question gets the same route on every CPU, whatever was asked before.

use maze_model::{Cell, Error, Grid, Route};

use crate::query::{Objective, Query};
use crate::search::both_ends::BothEnds;
use crate::search::detours::Detours;
use crate::search::direct;
use crate::search::jumps::{Jumps, TooSlow};
use crate::search::mixed::Mixed;
use crate::search::straighten::Straighten;
use crate::search::turns::Turns;
use crate::search::window::{MARGINS, MOST_GOALS, Window};
use crate::small;

/// What a grid is like, as far as the cost of a search goes.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Terrain {
    /// Wide spaces with few corners: rooms, streets, game maps.
    Open,
    /// Many small obstacles that are quick to go round.
    Scattered,
    /// Walls that join up into corridors and dead ends, so that aiming at the goal does not help.
    Winding,
}

impl Terrain {
    fn of(grid: &Grid) -> Result<Self, Error> {
        let texture = crate::views::stats(grid)?;
        // A lone obstacle has four outer corners. In a maze, whose walls all join, there are none.
        let is_scattered = 3 * (4 * texture.obstacles()) > texture.outer_corners;
        // A jump costs as much as flooding half a tile, or as five cells of a queue.
        Ok(match texture.cells_per_corner() {
            32.. => Self::Open,
            _ if is_scattered => Self::Scattered,
            5.. => Self::Open,
            _ => Self::Winding,
        })
    }
}

/// The scratch memory of every search.
#[derive(Default)]
pub(crate) struct Searches {
    both_ends: BothEnds,
    detours: Detours,
    jumps: Jumps,
    mixed: Mixed,
    straighten: Straighten,
    pub turns: Turns,
}

/// Answers queries that have been validated, and whose goals are all open.
#[derive(Default)]
pub(crate) struct Planner {
    pub searches: Searches,
    window: Grid,
    /// For a count that has to be found by way of its route.
    spare: Route,
}

impl Planner {
    /// The fewest steps or the fewest turns, for a plain query with one goal and no facings.
    #[inline]
    pub fn count(&mut self, grid: &Grid, query: &Query<'_>) -> Result<Option<u64>, Error> {
        let (start, goal) = (query.start, query.goals()[0]);
        let by_steps = query.objective == Objective::Steps;
        if let Some(direct) = direct::find(grid, query) {
            return Ok(Some(if by_steps { start.manhattan(goal) } else { direct.turns }));
        }
        if by_steps && small::fits(grid) {
            return Ok(small::fewest_steps(grid, start, goal));
        }
        if !by_steps && small::suits_turns(grid, query.max_turns) {
            return Ok(small::fewest_turns(grid, start, goal, query.max_turns));
        }
        let Self { searches, window, spare } = self;
        if let Some(found) = searches.nearby(grid, query, window, spare)? {
            return Ok(found.then(|| if by_steps { spare.steps() } else { spare.turns() }));
        }
        if by_steps {
            searches.steps(grid, start, &[goal], None)
        } else {
            searches.turns.search(grid, query, None)
        }
    }

    /// Finds a best route, and says whether there is one.
    #[inline]
    pub fn route(
        &mut self,
        grid: &Grid,
        query: &Query<'_>,
        route: &mut Route,
    ) -> Result<bool, Error> {
        if let Some(direct) = direct::find(grid, query) {
            route.restart(query.start);
            route.push_to(direct.bend)?;
            route.push_to(direct.goal)?;
            route.set_facings(query.facing, query.end_facing);
            return Ok(true);
        }
        if let Some(found) = self.searches.nearby(grid, query, &mut self.window, route)? {
            return Ok(found);
        }
        self.searches.route(grid, query, route)
    }
}

/// Gives a route the query's facings, and says whether it then keeps the limit on turns.
#[inline]
fn keeps_limit(query: &Query<'_>, route: &mut Route) -> bool {
    route.set_facings(query.facing, query.end_facing);
    route.turns() <= query.max_turns
}

impl Searches {
    /// Whether there is a route, if a small window round the ends can tell.
    #[inline]
    fn nearby(
        &mut self,
        grid: &Grid,
        query: &Query<'_>,
        copy: &mut Grid,
        route: &mut Route,
    ) -> Result<Option<bool>, Error> {
        let (start, goals) = (query.start, query.goals());
        for window in MARGINS.iter().map_while(|&margin| Window::around(grid, start, goals, margin))
        {
            window.copy(grid, copy)?;
            let inside: [Cell; MOST_GOALS] =
                std::array::from_fn(|index| window.inside(*goals.get(index).unwrap_or(&start)));
            let found = self.route(
                copy,
                &query.between(window.inside(start), &inside[..goals.len()]),
                route,
            )?;
            if !found || window.restore(route) {
                route.set_facings(query.facing, query.end_facing);
                return Ok(Some(found));
            }
        }
        Ok(None)
    }

    fn route(&mut self, grid: &Grid, query: &Query<'_>, route: &mut Route) -> Result<bool, Error> {
        // A limit is dear to search under, so first see whether the best route keeps it anyway.
        let (mut objective, mut is_possible) = (query.objective, query.max_turns == u64::MAX);
        loop {
            if !self.unlimited(grid, &query.minimize(objective), route)? {
                return Ok(false);
            }
            if keeps_limit(query, route) {
                return Ok(true);
            }
            is_possible = is_possible || self.turns.search(grid, query, None)?.is_some();
            match objective {
                _ if !is_possible => return Ok(false),
                Objective::Steps | Objective::TurnCost(0) => objective = Objective::StepsThenTurns,
                _ => break,
            }
        }
        Ok(self.mixed.guided::<true>(&mut self.turns, grid, query, route)?
            && keeps_limit(query, route))
    }

    /// Finds a best route. Only where turns come first need it heed the limit on them.
    fn unlimited(
        &mut self,
        grid: &Grid,
        query: &Query<'_>,
        route: &mut Route,
    ) -> Result<bool, Error> {
        let Self { mixed, turns, detours, straighten, .. } = self;
        match (query.objective, query.goals()) {
            (Objective::Steps | Objective::TurnCost(0), goals) => {
                Ok(self.steps(grid, query.start, goals, Some(route))?.is_some())
            }
            (Objective::Turns, _) => Ok(turns.search(grid, query, Some(route))?.is_some()),
            (Objective::TurnsThenSteps, _) => mixed.guided::<false>(turns, grid, query, route),
            // With few corners to visit, a guiding flood would cost more than it saved.
            _ if Terrain::of(grid)? == Terrain::Open => mixed.unguided(grid, query, route),
            (Objective::StepsThenTurns, &[goal]) => {
                let ways = detours.all_shortest(grid, query.start, goal)?;
                ways.map_or(Ok(false), |ways| {
                    straighten.search(grid, ways, query, route).map(|()| true)
                })
            }
            _ => mixed.guided::<false>(turns, grid, query, route),
        }
    }

    fn steps(
        &mut self,
        grid: &Grid,
        start: Cell,
        goals: &[Cell],
        mut route: Option<&mut Route>,
    ) -> Result<Option<u64>, Error> {
        // On a grid of so few tiles, a flood is over before the corners could be found.
        let is_small = grid.cell_count() <= 64 * 64;
        match (Terrain::of(grid)?, goals) {
            (Terrain::Scattered, &[goal]) => self.detours.search(grid, start, goal, route),
            (Terrain::Open, &[goal]) if is_small => self.detours.search(grid, start, goal, route),
            (Terrain::Winding, _) => self.both_ends.search(grid, start, goals, route),
            _ => match self.jumps.search(grid, start, goals, route.as_deref_mut())? {
                Ok(steps) => Ok(steps),
                Err(TooSlow) => self.both_ends.search(grid, start, goals, route),
            },
        }
    }
}
