//! Runs plans, one after another, until one answers.

use std::mem::take;

use maze_model::{Error, Grid, Route};

use super::choose::corner_budget;
use super::translate::Translation;
use super::{Budget, Plan};
use crate::contest;
use crate::scratch::{Scratch, scratch_fields};
use crate::search::cost::{CostSearch, Problem};
use crate::search::direct;
use crate::search::mixed::GoalTiles;
use crate::search::mixed::corner_astar::CornerAStar;
use crate::search::mixed::guides::{Guides, TurnsLeft};
use crate::search::mixed::straighten::Straighten;
use crate::search::pocket::{Lookout, Pocket};
use crate::search::race;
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
    pub(super) pocket: Pocket,
    pub(super) lattice: Translation,
    pub(super) window: Translation,
    pub(super) window_copy: Option<Grid>,
}

scratch_fields!(
    Planner: cost, turn_field, jump_points, hadlock, bfs, rays, straighten, corners, goal_tiles,
    pocket, lattice, window, window_copy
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
    pub fn tidy_up(&mut self) {
        #[inline(never)]
        fn tidy(planner: &mut Planner) {
            planner.tidy();
        }
        if take(&mut self.is_untidy) {
            tidy(self);
        }
    }

    #[inline(never)]
    fn run(&mut self, plan: Plan, task: &Task<'_>, route: &mut Route) -> Result<Outcome, Error> {
        self.is_untidy = true;
        match plan {
            Plan::Lattice => self.on_lattice(task, route),
            Plan::Window => self.in_window(task, route),
            Plan::JumpPoints => {
                race::from_either_end(&mut self.jump_points, task, &mut self.pocket, route)
            }
            Plan::Hadlock => {
                race::from_either_end(&mut self.hadlock, task, &mut self.pocket, route)
            }
            Plan::BidirectionalBfs => self.bfs.search(task, route),
            Plan::Rays => self.rays.search(task, route),
            Plan::Straighten => self.straighten(task, route),
            Plan::CornerAStar => {
                let budget = corner_budget(task, self.preferred)?;
                let lookout = Lookout::for_start(&mut self.pocket, task);
                self.corners.search(task, Guides::default(), budget, lookout, route)
            }
            Plan::GuidedCornerAStar => self.guided(task, route),
            Plan::TurnLimit | Plan::TurnToll => self.under_limit(plan, task, route),
            Plan::Sweeps | Plan::Dijkstra => self.by_cost(plan, task, route),
            _ => unreachable!("{plan} is not run here"),
        }
    }

    fn straighten(&mut self, task: &Task<'_>, route: &mut Route) -> Result<Outcome, Error> {
        let Some(ways) = self.hadlock[0].every_route(task, &mut self.pocket)? else {
            return Ok(Outcome::NoRoute);
        };
        self.straighten.search(task, ways, &mut self.goal_tiles, route)?;
        Ok(Outcome::Found(ways.steps))
    }

    pub(super) fn guided(&mut self, task: &Task<'_>, route: &mut Route) -> Result<Outcome, Error> {
        let Self { rays, goal_tiles, pocket, corners, .. } = self;
        let from_goals =
            Lookout::new(pocket, task.grid, task.goals, std::slice::from_ref(&task.start));
        let Some(guide) = TurnsLeft::flood(&mut rays.from_start, goal_tiles, task, from_goals)?
        else {
            return Ok(Outcome::NoRoute);
        };
        let mut task = *task;
        if task.puts_turns_first() {
            let to_face = if task.end_facing.is_some() { 2 } else { 0 };
            task.max_turns = task.max_turns.min(guide.fewest() + to_face);
        }
        let guides = Guides { turns_left: Some(guide), ceilings: &[] };
        let budget = Budget::for_corners(views::stats(task.grid)?, task.goals.len());
        corners.search(&task, guides, budget, Lookout::for_start(pocket, &task), route)
    }

    fn by_cost(
        &mut self,
        plan: Plan,
        task: &Task<'_>,
        route: &mut Route,
    ) -> Result<Outcome, Error> {
        let problem = Problem::to_goals(task, task.prices());
        let lookout = Lookout::for_start(&mut self.pocket, task);
        let searched = self.cost.search_by(plan, &problem, Some(lookout))?;
        self.last = Some(searched.plan);
        let Some(price) = searched.trace(route)? else { return Ok(Outcome::NoRoute) };
        Ok(if task.has_terrain() { Outcome::Found(price) } else { task.outcome_of(route) })
    }
}
