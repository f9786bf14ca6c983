//! The scratch memory of every search, and the call that runs each.

use std::mem::take;

use maze_model::{Error, Route};

use super::{Plan, choose, only_route};
use crate::contest;
use crate::request::{Outcome, Request};
use crate::scratch::{LoggedArray, Scratch, scratch_fields};
use crate::search::corridors::Bfs;
use crate::search::corridors::field::RoomField;
use crate::search::corridors::turn_cost::RoomDijkstra;
use crate::search::cost::CostSearch;
use crate::search::mixed::bounds::{Bounds, TurnsLeft};
use crate::search::mixed::corner_astar::CornerAStar;
use crate::search::mixed::straighten::Straighten;
use crate::search::reachability::{FloodFill, ReachabilityCheck};
use crate::search::repair::Repair;
use crate::search::steps::hadlock::Hadlock;
use crate::search::steps::jump_points::JumpPoints;
use crate::search::steps::queue_field::QueueField;
use crate::search::steps::run_field::RunField;
use crate::search::turns::bidirectional_rays::BidirectionalRays;
use crate::search::turns::ray_field::RayField;
use crate::search::{both_ends, corridors, direct};

/// The answer to a request for a route, and the plan that gave it.
pub struct Solved {
    /// The number that was minimized, if there is a route.
    pub score: Option<u64>,
    pub plan: Plan,
}

impl Solved {
    /// The answer, unless the plan gave up.
    #[inline(always)]
    pub fn of(plan: Plan, outcome: Outcome) -> Option<Self> {
        match outcome {
            Outcome::Found(score) => Some(Self { score: Some(score), plan }),
            Outcome::NoRoute => Some(Self { score: None, plan }),
            Outcome::GaveUp => None,
        }
    }
}

#[derive(Default)]
pub struct Searches {
    /// The plan that a test or a benchmark wants tried first.
    pub preferred: Option<Plan>,
    /// Whether a search for a route has used scratch memory since the last clean-up.
    is_used: bool,
    jump_points: [JumpPoints; 2],
    hadlock: [Hadlock; 2],
    room_dijkstra: RoomDijkstra,
    rays: BidirectionalRays,
    straighten: Straighten,
    goal_tiles: LoggedArray<u64>,
    pub(super) corners: CornerAStar,
    pub(super) flood_fill: FloodFill,
    pub(super) cost: CostSearch,
    /// For a field of turns that is needed at the same time as `cost`.
    pub(super) second_cost: CostSearch,
    pub(super) room_field: RoomField,
    pub(super) bfs: Bfs,
    pub(super) queue_field: QueueField,
    pub(super) run_field: RunField,
    pub(super) ray_field: RayField,
    pub(super) repair: Repair,
}

scratch_fields!(
    Searches: jump_points, hadlock, room_dijkstra, rays, straighten, goal_tiles, corners, flood_fill, cost,
    second_cost, room_field, bfs, queue_field, run_field, ray_field, repair
);

impl Searches {
    /// Tries the searches that need no view and no scratch memory, which can take less time than a
    /// call to the others.
    #[inline(always)]
    pub fn try_shortcuts(
        &mut self,
        request: &Request<'_>,
        route: &mut Route,
    ) -> Result<Option<Solved>, Error> {
        if let Some(plan) = self.preferred {
            return self.try_preferred(plan, request, route);
        }
        if Plan::Direct.accepts(request)
            && let Some(solved) = Solved::of(Plan::Direct, direct::search(request, route)?)
        {
            return Ok(Some(solved));
        }
        Ok(if Plan::ContestSteps.accepts(request) {
            Solved::of(Plan::ContestSteps, contest::search_steps(request))
        } else if Plan::ContestTurns.accepts(request) {
            Solved::of(Plan::ContestTurns, contest::search_turns(request))
        } else {
            None
        })
    }

    #[cold]
    fn try_preferred(
        &mut self,
        plan: Plan,
        request: &Request<'_>,
        route: &mut Route,
    ) -> Result<Option<Solved>, Error> {
        if !plan.accepts(request) {
            return Ok(None);
        }
        Ok(Solved::of(plan, self.run(plan, request, route)?))
    }

    /// Runs searches until one answers. The request must have no limit on turns that may bind.
    pub fn search(&mut self, request: &Request<'_>, route: &mut Route) -> Result<Solved, Error> {
        let mut plan = choose::first_search(request)?;
        loop {
            if let Some(solved) = Solved::of(plan, self.run(plan, request, route)?) {
                return Ok(solved);
            }
            plan = choose::next_search(plan, request);
        }
    }

    /// Cleans up after a request for a route. After a shortcut there is nothing to do.
    #[inline(always)]
    pub fn clean_up_if_used(&mut self) {
        #[inline(never)]
        fn clean_up(searches: &mut Searches) {
            searches.clean_up();
        }
        if take(&mut self.is_used) {
            clean_up(self);
        }
    }

    /// Runs one search, which must accept the request.
    #[inline(never)]
    pub fn run(
        &mut self,
        plan: Plan,
        request: &Request<'_>,
        route: &mut Route,
    ) -> Result<Outcome, Error> {
        debug_assert!(plan.accepts(request), "{plan} cannot answer this request");
        self.is_used = true;
        let flood_fill = &mut self.flood_fill;
        match plan {
            Plan::Direct => direct::search(request, route),
            Plan::ContestSteps => Ok(contest::search_steps(request)),
            Plan::ContestTurns => Ok(contest::search_turns(request)),
            Plan::JumpPoints => {
                both_ends::search(&mut self.jump_points, request, flood_fill, route)
            }
            Plan::Hadlock => both_ends::search(&mut self.hadlock, request, flood_fill, route),
            Plan::BidirectionalBfs => corridors::route::search(&mut self.bfs, request, route),
            Plan::OnlyRoute => only_route::search(&mut self.bfs, request, route),
            Plan::RoomDijkstra => self.room_dijkstra.search(request, route),
            Plan::Rays => self.rays.search(request, route),
            Plan::Straighten => {
                let Some(routes) = self.hadlock[0].every_route(request, flood_fill)? else {
                    return Ok(Outcome::NoRoute);
                };
                self.straighten.search(request, routes, &mut self.goal_tiles, route)?;
                Ok(Outcome::Found(routes.steps))
            }
            Plan::CornerAStar => {
                let limit = choose::corner_limit(request, self.preferred)?;
                let check = ReachabilityCheck::for_start(flood_fill, request);
                self.corners.search(request, Bounds::default(), limit, check, route)
            }
            Plan::GuidedCornerAStar => self.guided_corner_search(request, route),
            Plan::Sweeps | Plan::Dijkstra => {
                let check = Some(ReachabilityCheck::for_start(flood_fill, request));
                if plan == Plan::Dijkstra {
                    self.cost.run_dijkstra(request, check)?;
                } else if !self.cost.run_sweeps(request, check)? {
                    return Ok(Outcome::GaveUp);
                }
                Ok(match self.cost.trace(request, route)? {
                    None => Outcome::NoRoute,
                    Some(price) if request.has_terrain() => Outcome::Found(price),
                    Some(_) => request.outcome_of(route),
                })
            }
            _ => unreachable!("{plan} is not a search for a route"),
        }
    }

    fn guided_corner_search(
        &mut self,
        request: &Request<'_>,
        route: &mut Route,
    ) -> Result<Outcome, Error> {
        let Self { rays, goal_tiles, flood_fill, corners, .. } = self;
        let check = ReachabilityCheck::for_goals(flood_fill, request);
        let Some(turns_left) = TurnsLeft::flood(&mut rays.from_start, goal_tiles, request, check)?
        else {
            return Ok(Outcome::NoRoute);
        };
        let mut request = *request;
        if request.puts_turns_first() {
            let to_face = if request.end_facing.is_some() { 2 } else { 0 };
            request.max_turns = request.max_turns.min(turns_left.fewest() + to_face);
        }
        let bounds = Bounds { turns_left: Some(turns_left), cutoffs: &[] };
        let limit = choose::guided_corner_limit(&request)?;
        let check = ReachabilityCheck::for_start(flood_fill, &request);
        corners.search(&request, bounds, limit, check, route)
    }
}
