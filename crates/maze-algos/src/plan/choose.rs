//! What each search can answer, and where it is the best. The rows named beside each threshold are
//! those of `cargo compare plans`, unless another command is given.

use maze_model::Error;

use super::Plan;
use crate::contest;
use crate::objective::Objective::{Cost, Steps, StepsThenTurns, Turns, TurnsThenSteps};
use crate::request::{Prices, Request, Want};
use crate::search::WorkLimit;
use crate::search::steps::bit_range;
use crate::views::{self, GridStats};

/// With so many open cells for each corner, jumping between corners beats flooding, whatever the
/// corners belong to. Between `blocks` and `random-1`, steps.
const OPEN_CELLS_PER_CORNER: i64 = 32;
/// A lone obstacle has four outer corners. With more than this for each, the walls join up. Between
/// `loops-15` and `loops-2`, steps.
const SCATTERED_CORNERS_PER_OBSTACLE: i64 = 12;
/// The same, where many walls are scattered. Between `random-35` and diagonal stairs.
const DENSE_CORNERS_PER_OBSTACLE: i64 = 60;
/// A jump costs as much as five cells of a queue. Between the Moving AI mazes with corridors one and
/// two cells wide, in `cargo compare maps`.
const CORRIDOR_CELLS_PER_CORNER: i64 = 5;
/// A grid with more open cells than this share has room to go round things, however many corners it
/// has. Between `random-35` and `loops-2`, steps.
const MAX_WINDING_PERCENT: i64 = 61;
/// With more open cells than this share, a maze has so many loops that it pays to aim at the goal.
/// Between `loops-15` and `loops-30`, steps.
const MAX_MAZE_PERCENT: i64 = 56;
/// Up to this size, a flood is over before the corners could be found. Between `24×24` and
/// `64×64 rooms`, first route.
const MAX_CELLS_TO_FLOOD: usize = 32 * 32;
/// With more turns, so many rows are in play that rays by tiles are quicker. `100×100`, first count
/// of turns.
const MAX_CONTEST_TURNS: u64 = 16;
/// The first leg from each goal scans its whole line, so with more goals a flood is quicker.
/// `1000 goals`, in `cargo bench`.
const MAX_CORNER_GOALS: usize = 16;
/// Past this turn cost, a flood of turns rules out so much that it pays for itself. Between
/// `turn-cost=50` and `turn-cost=1000`.
const MAX_UNGUIDED_TURN_COST: u64 = 64;
/// In corridors with fewer open cells for each corner, a queue beats the sweeps. Between `rooms` and
/// `loops-2`, field of steps.
const SWEEP_CELLS_PER_CORNER: i64 = 9;

/// With so many open cells for each run and for each obstacle, a field by runs beats the sweeps, even
/// just after an edit. Between `blocks` and `rooms`, field of steps.
const CELLS_PER_RUN: i64 = 14;
const CELLS_PER_OBSTACLE: i64 = 100;
/// A maze with more open cells than this share is nearly all loops, and suits the sweeps.
const MAX_ROOM_FIELD_PERCENT: i64 = 68;
/// Within fewer steps, the sweeps take less time than it takes to prepare a queue.
const MIN_QUEUE_RANGE: u64 = 128;
/// A narrower grid wastes most of each tile and of each word.
const MIN_COLS: u32 = 12;

/// What a grid is like, as far as the cost of a search goes.
#[derive(Clone, Copy, PartialEq, Eq)]
enum MapKind {
    /// Wide spaces with few corners: rooms, streets, game maps.
    Open,
    /// Many small obstacles that are quick to go round.
    Scattered,
    /// Walls that join up into corridors and dead ends, so that aiming at the goal does not help.
    Winding,
}

impl MapKind {
    fn of(request: &Request<'_>, stats: GridStats) -> Self {
        if stats.cells_per_corner() >= OPEN_CELLS_PER_CORNER {
            Self::Open
        } else if is_scattered(stats) {
            Self::Scattered
        } else if stats.cells_per_corner() >= CORRIDOR_CELLS_PER_CORNER {
            Self::Open
        } else if 100 * stats.open > MAX_WINDING_PERCENT * request.grid.cell_count() as i64 {
            // So many walls enclose small regions, and each of those hides an obstacle from the count.
            // If there are no obstacles after all, a flood of tiles is still quick from one goal.
            let has_obstacles =
                stats.obstacles() * DENSE_CORNERS_PER_OBSTACLE > stats.outer_corners;
            let suits_tiles =
                request.goals.len() <= MAX_CORNER_GOALS && request.grid.cols() >= MIN_COLS;
            if has_obstacles || suits_tiles { Self::Scattered } else { Self::Winding }
        } else {
            Self::Winding
        }
    }
}

fn is_scattered(stats: GridStats) -> bool {
    stats.obstacles() * SCATTERED_CORNERS_PER_OBSTACLE > stats.outer_corners
}

impl Plan {
    /// Whether this is a search that can take a request for a route or a count. It may still give up.
    #[inline(always)]
    pub(super) fn accepts(self, request: &Request<'_>) -> bool {
        // Only a request with terrain still has thin walls here.
        let is_plain = !request.has_terrain();
        let is_unlimited = !request.turn_limit_may_bind();
        let is_bare_count =
            request.want == Want::Count && request.goals.len() == 1 && !request.has_facings();
        match (self, request.objective) {
            (Self::Direct | Self::CornerAStar | Self::GuidedCornerAStar, _) => is_plain,
            (Self::OnlyRoute, _) => request.goals.len() == 1 && !request.grid.has_thin_walls(),
            (Self::RoomDijkstra, Cost) => {
                let is_simple = request.goals.len() == 1 && request.end_facing.is_none();
                is_plain && is_unlimited && is_simple && !has_expensive_turns(request)
            }
            (Self::ContestSteps, Steps) => {
                is_unlimited && is_bare_count && contest::fits(request.grid)
            }
            (Self::ContestTurns, Turns) => {
                let is_low = request.max_turns <= MAX_CONTEST_TURNS;
                is_bare_count && is_low && contest::fits_turns(request.grid)
            }
            (Self::JumpPoints | Self::Hadlock | Self::BidirectionalBfs, Steps)
            | (Self::Straighten, StepsThenTurns)
            | (Self::Rays, Turns)
            | (Self::Sweeps, Cost)
            | (Self::Dijkstra, _) => is_unlimited,
            _ => false,
        }
    }
}

/// The search to begin with, for a route with no limit on turns that may bind.
pub fn first_search(request: &Request<'_>) -> Result<Plan, Error> {
    if request.has_terrain() || request.objective == Turns {
        return Ok(fallback(request));
    }
    let stats = views::stats(request.grid)?;
    let is_one_goal = request.goals.len() == 1;
    let is_small = request.grid.cell_count() <= MAX_CELLS_TO_FLOOD;
    let suits_corners = request.goals.len() <= MAX_CORNER_GOALS
        && stats.cells_per_corner() >= CORRIDOR_CELLS_PER_CORNER;
    Ok(match (request.objective, MapKind::of(request, stats)) {
        (Steps, MapKind::Winding) => Plan::BidirectionalBfs,
        (Steps, MapKind::Scattered) if is_one_goal && is_maze(request, MAX_MAZE_PERCENT)? => {
            Plan::BidirectionalBfs
        }
        (Cost, _)
            if !suits_corners
                && Plan::RoomDijkstra.accepts(request)
                && is_maze(request, MAX_MAZE_PERCENT)? =>
        {
            Plan::RoomDijkstra
        }
        (Steps, MapKind::Open) if !is_small => Plan::JumpPoints,
        (TurnsThenSteps, _) => Plan::GuidedCornerAStar,
        (StepsThenTurns | Cost, _) if suits_corners => Plan::CornerAStar,
        // A tree's routes are so long that their counts outgrow the sweeps.
        (Cost, MapKind::Winding) if stats.may_be_tree() => Plan::GuidedCornerAStar,
        _ if has_expensive_turns(request) => Plan::GuidedCornerAStar,
        _ => fallback(request),
    })
}

/// Whether a grid has rooms at every second cell, and no more than a share of its cells are open.
fn is_maze(request: &Request<'_>, max_percent: i64) -> Result<bool, Error> {
    let open = views::stats(request.grid)?.open;
    let is_dense = 100 * open <= max_percent * request.grid.cell_count() as i64;
    Ok(is_dense && views::rooms(request.grid)?.spacing == 2)
}

/// Whether so few cells are expensive that a route which takes no notice of them may well miss them.
pub fn may_avoid_costs(request: &Request<'_>) -> bool {
    let Request { grid, start, goals, .. } = *request;
    // A route passes at least this many cells, and a short one is cheap to find either way.
    let cells = goals.iter().map(|goal| goal.manhattan(start)).min().unwrap_or(0).max(16);
    let are_few = grid.expensive_cells() as u64 * cells <= grid.cell_count() as u64;
    are_few && !request.turn_limit_may_bind()
}

/// Whether to find out if the shortest route is the only one.
pub fn may_have_only_route(request: &Request<'_>) -> Result<bool, Error> {
    let is_shortest = request.objective == Steps && !request.turn_limit_may_bind();
    if is_shortest || request.max_turns <= MAX_CONTEST_TURNS || !Plan::OnlyRoute.accepts(request) {
        return Ok(false);
    }
    let stats = views::stats(request.grid)?;
    let is_winding = stats.cells_per_corner() < CORRIDOR_CELLS_PER_CORNER;
    Ok(stats.may_be_tree() && is_winding && is_maze(request, MAX_MAZE_PERCENT)?)
}

/// The search to run once another has given up.
pub fn next_search(gave_up: Plan, request: &Request<'_>) -> Plan {
    match gave_up {
        Plan::CornerAStar if has_expensive_turns(request) => Plan::GuidedCornerAStar,
        Plan::Sweeps if request.want == Want::Field && is_plain(request, Prices::STEPS) => {
            Plan::QueueField
        }
        Plan::Sweeps => Plan::Dijkstra,
        _ => fallback(request),
    }
}

fn has_expensive_turns(request: &Request<'_>) -> bool {
    request.turn_cost() > MAX_UNGUIDED_TURN_COST
}

/// The search whose time and memory follow the cells that it covers, on any grid.
fn fallback(request: &Request<'_>) -> Plan {
    match request.objective {
        Steps => Plan::Hadlock,
        Turns => Plan::Rays,
        StepsThenTurns => Plan::Straighten,
        Cost => Plan::Sweeps,
        _ => Plan::Dijkstra,
    }
}

/// What the unguided corner search may spend. Among scattered obstacles it only gets a quick try,
/// which is enough for the aisles of a warehouse. The warehouses in `cargo compare costs`.
pub fn corner_limit(request: &Request<'_>, preferred: Option<Plan>) -> Result<WorkLimit, Error> {
    let is_scattered = MapKind::of(request, views::stats(request.grid)?) == MapKind::Scattered;
    if is_scattered && preferred != Some(Plan::CornerAStar) {
        return Ok(WorkLimit { work: 256, nodes: 256 });
    }
    guided_corner_limit(request)
}

/// About the time of a few floods, and at most some 50 MB.
pub fn guided_corner_limit(request: &Request<'_>) -> Result<WorkLimit, Error> {
    let open = views::stats(request.grid)?.open as u64;
    let nodes = (open / 2).min(1 << 20) + 4 * request.goals.len() as u64;
    Ok(WorkLimit { work: 4096 + (2 * open).min(1 << 23), nodes: 4096 + nodes })
}

/// The search for a whole field. `has_facings` says whether a field is wanted for some heading.
pub fn for_field(
    request: &Request<'_>,
    has_facings: bool,
    preferred: Option<Plan>,
) -> Result<Plan, Error> {
    Ok(match preferred {
        Some(plan @ (Plan::Dijkstra | Plan::Sweeps)) => plan,
        _ if is_plain(request, Prices::TURNS) && !has_facings => Plan::Rays,
        _ if !is_plain(request, Prices::STEPS) => Plan::Sweeps,
        Some(plan @ (Plan::QueueField | Plan::RunField)) => plan,
        Some(Plan::RoomField) if views::rooms(request.grid)?.spacing == 2 => Plan::RoomField,
        _ if suits_runs(request)? => Plan::RunField,
        _ if suits_rooms(request)? => Plan::RoomField,
        _ if suits_queue(request)? => Plan::QueueField,
        _ => Plan::Sweeps,
    })
}

fn suits_runs(request: &Request<'_>) -> Result<bool, Error> {
    let stats = views::stats(request.grid)?;
    Ok(stats.open >= CELLS_PER_RUN * stats.runs + CELLS_PER_OBSTACLE * stats.obstacles().max(0))
}

fn suits_rooms(request: &Request<'_>) -> Result<bool, Error> {
    Ok(request.grid.cols() >= MIN_COLS && is_maze(request, MAX_ROOM_FIELD_PERCENT)?)
}

/// The cells that a repair may look at before a new field would be as quick.
pub fn repair_limit(request: &Request<'_>) -> Result<u64, Error> {
    let stats = views::stats(request.grid)?;
    let searched =
        if request.has_terrain() { stats.open / 32 } else { stats.runs.min(stats.open / 48) };
    Ok(64 + searched as u64 + request.grid.cell_count() as u64 / 384)
}

fn suits_queue(request: &Request<'_>) -> Result<bool, Error> {
    let stats = views::stats(request.grid)?;
    let is_winding = stats.cells_per_corner() < SWEEP_CELLS_PER_CORNER && !is_scattered(stats);
    Ok(is_winding || request.grid.cols() < MIN_COLS)
}

/// The search for the list of cells within a limit.
pub fn for_range(request: &Request<'_>, preferred: Option<Plan>) -> Result<Plan, Error> {
    let is_near = request.goals.len() == 1 && request.max_cost <= bit_range::MAX_STEPS;
    let is_far = request.max_cost >= MIN_QUEUE_RANGE;
    let counts_steps = is_plain(request, Prices::STEPS);
    Ok(match preferred {
        Some(plan @ (Plan::Dijkstra | Plan::Sweeps)) => plan,
        Some(Plan::QueueField) if counts_steps => Plan::QueueField,
        _ if counts_steps && is_near => Plan::BitRange,
        _ if counts_steps
            && is_far
            && (suits_rooms(request)? || request.grid.cols() < MIN_COLS) =>
        {
            Plan::QueueField
        }
        _ => Plan::Sweeps,
    })
}

/// Whether a field counts at just these prices, in whole blocks.
fn is_plain(request: &Request<'_>, prices: Prices) -> bool {
    let has_other_costs = request.has_terrain() || !request.own_costs.is_empty();
    request.prices == prices && !has_other_costs && !request.grid.has_thin_walls()
}
