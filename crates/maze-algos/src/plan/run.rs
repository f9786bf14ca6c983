//! Runs plans, one after another, until one answers.

use std::mem::take;

use maze_model::{Error, Grid, Route};

use super::choose::corner_budget;
use super::translate::Translation;
use super::{Plan, WorkLimit};
use crate::contest;
use crate::scratch::{Scratch, scratch_fields};
use crate::search::both_ends;
use crate::search::cost::{CostSearch, Problem};
use crate::search::direct;
use crate::search::mixed::GoalTiles;
use crate::search::mixed::bounds::{Bounds, TurnsLeft};
use crate::search::mixed::corner_astar::CornerAStar;
use crate::search::mixed::straighten::Straighten;
use crate::search::reachability::{FloodFill, ReachabilityCheck};
use crate::search::steps::bidirectional_bfs::BidirectionalBfs;
use crate::search::steps::hadlock::Hadlock;
use crate::search::steps::jump_points::JumpPoints;
use crate::search::turns::bidirectional_rays::BidirectionalRays;
use crate::task::{Outcome, Task};
use crate::views;

/// The scratch memory of every search for a route.
#[derive(Default)]
pub struct Planner {
    pub preferred: Option<Plan>,
    pub last: Option<Plan>,
    /// Whether a search that uses scratch memory has run since the last tidying.
    is_untidy: bool,
    pub cost: CostSearch,
    pub(super) turn_field: CostSearch,
    jump_points: [JumpPoints; 2],
    hadlock: [Hadlock; 2],
    bfs: BidirectionalBfs,
    rays: BidirectionalRays,
    straighten: Straighten,
    pub(super) corners: CornerAStar,
    goal_tiles: GoalTiles,
    pub(super) flood_fill: FloodFill,
    pub(super) lattice: Translation,
    pub(super) window: Translation,
    pub(super) window_copy: Option<Grid>,
}

scratch_fields!(
    Planner: cost, turn_field, jump_points, hadlock, bfs, rays, straighten, corners, goal_tiles,
    flood_fill, lattice, window, window_copy
);

impl Planner {
    /// The number that the task minimizes, if there is a route. The route may not have its facings.
    #[inline(never)]
    pub fn find(&mut self, task: &Task<'_>, route: &mut Route) -> Result<Option<u64>, Error> {
        let mut plan = match self.preferred {
            Some(plan) if Self::may_prefer(plan, task) => plan,
            _ => Plan::first(task)?,
        };
        loop {
            debug_assert!(plan.accepts(task), "{plan} cannot answer this task");
            self.last = Some(plan);
            let outcome = match plan {
                // These can take less time than a call to the rest.
                Plan::Direct => direct::search(task, route)?,
                Plan::ContestSteps => contest::search_steps(task),
                Plan::ContestTurns => contest::search_turns(task),
                _ => self.run(plan, task, route)?,
            };
            match outcome {
                Outcome::Found(score) => return Ok(Some(score)),
                Outcome::NoRoute => return Ok(None),
                Outcome::GaveUp => plan = plan.next(task)?,
            }
        }
    }

    /// Out of line, since a preference is rare and the test is long.
    #[inline(never)]
    fn may_prefer(plan: Plan, task: &Task<'_>) -> bool {
        plan.accepts(task)
    }

    /// Clears up after a query.
    #[inline(always)]
    pub fn clean_up_if_used(&mut self) {
        #[inline(never)]
        fn clean_up(planner: &mut Planner) {
            planner.clean_up();
        }
        if take(&mut self.is_untidy) {
            clean_up(self);
        }
    }

    #[inline(never)]
    fn run(&mut self, plan: Plan, task: &Task<'_>, route: &mut Route) -> Result<Outcome, Error> {
        self.is_untidy = true;
        match plan {
            Plan::Lattice => self.on_lattice(task, route),
            Plan::Window => self.in_window(task, route),
            Plan::JumpPoints => {
                both_ends::from_either_end(&mut self.jump_points, task, &mut self.flood_fill, route)
            }
            Plan::Hadlock => {
                both_ends::from_either_end(&mut self.hadlock, task, &mut self.flood_fill, route)
            }
            Plan::BidirectionalBfs => self.bfs.search(task, route),
            Plan::Rays => self.rays.search(task, route),
            Plan::Straighten => self.straighten(task, route),
            Plan::CornerAStar => {
                let budget = corner_budget(task, self.preferred)?;
                let check = ReachabilityCheck::for_start(&mut self.flood_fill, task);
                self.corners.search(task, Bounds::default(), budget, check, route)
            }
            Plan::GuidedCornerAStar => self.guided(task, route),
            Plan::TurnLimit | Plan::TurnPenalty => self.under_limit(plan, task, route),
            Plan::Sweeps | Plan::Dijkstra => self.by_cost(plan, task, route),
            _ => unreachable!("{plan} is not run here"),
        }
    }

    fn straighten(&mut self, task: &Task<'_>, route: &mut Route) -> Result<Outcome, Error> {
        let Some(routes) = self.hadlock[0].every_route(task, &mut self.flood_fill)? else {
            return Ok(Outcome::NoRoute);
        };
        self.straighten.search(task, routes, &mut self.goal_tiles, route)?;
        Ok(Outcome::Found(routes.steps))
    }

    pub(super) fn guided(&mut self, task: &Task<'_>, route: &mut Route) -> Result<Outcome, Error> {
        let Self { rays, goal_tiles, flood_fill, corners, .. } = self;
        let from_goals = ReachabilityCheck::new(
            flood_fill,
            task.grid,
            task.goals,
            std::slice::from_ref(&task.start),
        );
        let Some(guide) = TurnsLeft::flood(&mut rays.from_start, goal_tiles, task, from_goals)?
        else {
            return Ok(Outcome::NoRoute);
        };
        let mut task = *task;
        if task.puts_turns_first() {
            let to_face = if task.end_facing.is_some() { 2 } else { 0 };
            task.max_turns = task.max_turns.min(guide.fewest() + to_face);
        }
        let bounds = Bounds { turns_left: Some(guide), cutoffs: &[] };
        let budget = WorkLimit::for_corners(views::stats(task.grid)?, task.goals.len());
        corners.search(
            &task,
            bounds,
            budget,
            ReachabilityCheck::for_start(flood_fill, &task),
            route,
        )
    }

    fn by_cost(
        &mut self,
        plan: Plan,
        task: &Task<'_>,
        route: &mut Route,
    ) -> Result<Outcome, Error> {
        let problem = Problem::to_goals(task, task.prices());
        let check = ReachabilityCheck::for_start(&mut self.flood_fill, task);
        let searched = self.cost.search_by(plan, &problem, Some(check))?;
        self.last = Some(searched.plan);
        let Some(price) = searched.trace(route)? else { return Ok(Outcome::NoRoute) };
        Ok(if task.has_terrain() { Outcome::Found(price) } else { task.outcome_of(route) })
    }
}
