//! Runs plans, one after another, until one answers.

use std::mem::take;

use maze_model::memory::TryGrow;
use maze_model::{Cell, Error, Grid, Route};

use super::choose::{corner_budget, suits_window};
use super::thresholds::WINDOW_MARGINS;
use super::{Budget, Plan};
use crate::contest;
use crate::query::Objective;
use crate::scratch::{Scratch, scratch_fields};
use crate::search::cost::{CostSearch, Problem};
use crate::search::direct;
use crate::search::mixed::GoalTiles;
use crate::search::mixed::corner_astar::CornerAStar;
use crate::search::mixed::guides::{Guides, TurnsLeft};
use crate::search::mixed::straighten::Straighten;
use crate::search::mixed::turn_limit::{Sample, TurnLimit};
use crate::search::pocket::{Lookout, Pocket};
use crate::search::race;
use crate::search::steps::bidirectional_bfs::BidirectionalBfs;
use crate::search::steps::hadlock::Hadlock;
use crate::search::steps::jump_points::JumpPoints;
use crate::search::turns::bidirectional_rays::BidirectionalRays;
use crate::search::window::Window;
use crate::task::{Outcome, Prices, Task, UNLIMITED, Want};
use crate::views::{self, block_of};

/// The scratch memory of every search for a route.
#[derive(Default)]
pub struct Planner {
    pub preferred: Option<Plan>,
    pub last: Option<Plan>,
    /// Whether a search that uses scratch memory has run since the last tidying.
    is_untidy: bool,
    pub cost: CostSearch,
    turn_field: CostSearch,
    jump_points: [JumpPoints; 2],
    hadlock: [Hadlock; 2],
    bfs: BidirectionalBfs,
    rays: BidirectionalRays,
    straighten: Straighten,
    corners: CornerAStar,
    goal_tiles: GoalTiles,
    pocket: Pocket,
    lattice: Translation,
    window: Translation,
    window_copy: Option<Grid>,
}

scratch_fields!(
    Planner: cost, turn_field, jump_points, hadlock, bfs, rays, straighten, corners, goal_tiles,
    pocket, lattice, window, window_copy
);

/// A task's goals and route on another grid.
#[derive(Default)]
struct Translation {
    goals: Vec<Cell>,
    route: Route,
}

scratch_fields!(Translation: goals, route);

impl Translation {
    fn set_goals(&mut self, goals: &[Cell], translate: impl Fn(Cell) -> Cell) -> Result<(), Error> {
        self.goals.clear();
        goals.iter().try_for_each(|&goal| self.goals.try_push(translate(goal)))
    }
}

impl Planner {
    /// The number that the task minimizes, if there is a route. The route may not have its facings.
    #[inline(never)]
    pub fn find(&mut self, task: &Task<'_>, route: &mut Route) -> Result<Option<u64>, Error> {
        let mut plan = match self.preferred {
            Some(plan) if accepts(plan, task) => plan,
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

    /// Every step is two on the lattice, so all that is weighed against steps is doubled too.
    fn on_lattice(&mut self, task: &Task<'_>, route: &mut Route) -> Result<Outcome, Error> {
        let mut lattice = take(&mut self.lattice);
        lattice.set_goals(task.goals, block_of)?;
        let doubled = Task {
            grid: views::lattice(task.grid)?,
            start: block_of(task.start),
            goals: &lattice.goals,
            objective: match task.objective {
                Objective::TurnCost(price) => Objective::TurnCost(2 * price),
                objective => objective,
            },
            max_cost: task.max_cost.saturating_mul(2),
            ..*task
        };
        let score = self.find(&doubled, &mut lattice.route);
        self.lattice = lattice;
        let Some(score) = score? else { return Ok(Outcome::NoRoute) };
        if task.want == Want::Route {
            views::route_in_cells(&self.lattice.route, route)?;
        }
        Ok(Outcome::Found(if task.puts_turns_first() { score } else { score / 2 }))
    }

    fn in_window(&mut self, task: &Task<'_>, route: &mut Route) -> Result<Outcome, Error> {
        let mut copy = self.window_copy.take().unwrap_or_default();
        let mut inside = take(&mut self.window);
        let preferred = self.preferred.take();
        let outcome = self.try_windows(task, &mut copy, &mut inside, route);
        self.window_copy = Some(copy);
        self.window = inside;
        self.preferred = preferred;
        self.last = Some(Plan::Window);
        outcome
    }

    fn try_windows(
        &mut self,
        task: &Task<'_>,
        copy: &mut Grid,
        inside: &mut Translation,
        route: &mut Route,
    ) -> Result<Outcome, Error> {
        for margin in WINDOW_MARGINS {
            if margin != WINDOW_MARGINS[0] && !suits_window(task, margin) {
                break;
            }
            let window = Window::around(task, margin);
            window.copy(task.grid, copy)?;
            inside.set_goals(task.goals, |goal| window.inside(goal))?;
            let start = window.inside(task.start);
            let copied =
                Task { grid: copy, start, goals: &inside.goals, want: Want::Route, ..*task };
            let Some(score) = self.find(&copied, &mut inside.route)? else {
                return Ok(Outcome::NoRoute);
            };
            if window.restore(&inside.route, route)? {
                return Ok(Outcome::Found(score));
            }
        }
        Ok(Outcome::GaveUp)
    }

    fn straighten(&mut self, task: &Task<'_>, route: &mut Route) -> Result<Outcome, Error> {
        let Some(ways) = self.hadlock[0].every_route(task, &mut self.pocket)? else {
            return Ok(Outcome::NoRoute);
        };
        self.straighten.search(task, ways, &mut self.goal_tiles, route)?;
        Ok(Outcome::Found(ways.steps))
    }

    fn guided(&mut self, task: &Task<'_>, route: &mut Route) -> Result<Outcome, Error> {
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

    /// A limit is dear to search under, so first see whether a best route keeps it anyway, and
    /// whether any route does.
    fn under_limit(
        &mut self,
        plan: Plan,
        task: &Task<'_>,
        route: &mut Route,
    ) -> Result<Outcome, Error> {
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

        let by_turns = Task {
            objective: Objective::Turns,
            max_turns: task.max_turns,
            max_cost: UNLIMITED,
            ..free
        };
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
        self.last = Some(Plan::TurnToll);
        let Self { cost, turn_field, corners, pocket, .. } = self;
        TurnLimit { cost, turn_field, corners, pocket }.search(task, cheap, straight, route)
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
        let too_dear = (least_cost + 1).checked_mul(unit).filter(|&price| price < 1 << 62);
        let limit = too_dear.ok_or(Error::TurnLimitOnCosts)? - 1;
        let prices = Prices { step: unit, turn: unit * task.objective.turn_cost() + 1 };
        let problem = Problem { limit, ..Problem::to_goals(task, prices) };
        match self.cost.search_by(Plan::Dijkstra, &problem, None)?.trace(route)? {
            Some(_) => Ok(Outcome::Found(least_cost)),
            None => Err(Error::TurnLimitOnCosts),
        }
    }
}

#[inline(never)]
fn accepts(plan: Plan, task: &Task<'_>) -> bool {
    plan.accepts(task)
}
