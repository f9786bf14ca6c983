//! The choice itself: what each plan can answer, and where it is the best.

use maze_model::{Error, Grid};

use super::Plan;
use super::thresholds::*;
use crate::contest;
use crate::query::Objective::{Steps, StepsThenTurns, TurnCost, Turns, TurnsThenSteps};
use crate::search::cost::{Problem, Terrain};
use crate::search::steps::bit_range;
use crate::task::{Task, Want};
use crate::views::{self, GridStats};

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
    fn of(grid: &Grid, stats: GridStats) -> Self {
        if stats.cells_per_corner() >= OPEN_CELLS_PER_CORNER {
            Self::Open
        } else if is_scattered(stats) {
            Self::Scattered
        } else if stats.cells_per_corner() >= CORRIDOR_CELLS_PER_CORNER {
            Self::Open
        } else if 100 * stats.open > MAX_WINDING_PERCENT * grid.cell_count() as i64 {
            // So many walls that they close off pockets, which hide the obstacles from the count.
            Self::Scattered
        } else {
            Self::Winding
        }
    }
}

fn is_scattered(stats: GridStats) -> bool {
    stats.obstacles() * SCATTERED_CORNERS_PER_OBSTACLE > stats.outer_corners
}

/// What the corner search may spend. Among scattered obstacles it only gets a quick try.
pub(super) fn corner_budget(task: &Task<'_>, preferred: Option<Plan>) -> Result<WorkLimit, Error> {
    let stats = views::stats(task.grid)?;
    if MapKind::of(task.grid, stats) == MapKind::Scattered && preferred != Some(Plan::CornerAStar) {
        return Ok(WorkLimit::QUICK_TRY);
    }
    Ok(WorkLimit::for_corners(stats, task.goals.len()))
}

impl Plan {
    /// Whether it answers a task rightly, or gives up.
    #[inline(always)]
    pub(crate) fn accepts(self, task: &Task<'_>) -> bool {
        let is_thin = task.grid.has_thin_walls();
        let is_plain = !is_thin && !task.has_terrain();
        let is_free = !task.limit_may_bind();
        let is_bare_count =
            task.want == Want::Count && task.goals.len() == 1 && !task.has_facings();
        match self {
            Self::Lattice => is_thin && !task.has_terrain(),
            Self::Direct | Self::Window | Self::CornerAStar | Self::GuidedCornerAStar => is_plain,
            Self::ContestSteps => {
                let suits = task.objective == Steps && contest::fits(task.grid);
                is_plain && is_free && is_bare_count && suits
            }
            Self::ContestTurns => {
                let suits = task.objective == Turns && contest::fits_turns(task.grid);
                is_plain && is_bare_count && suits && task.max_turns <= MAX_CONTEST_TURNS
            }
            Self::JumpPoints | Self::Hadlock | Self::BidirectionalBfs => {
                is_plain && is_free && task.objective == Steps
            }
            Self::Rays => is_plain && task.objective == Turns,
            Self::Straighten => is_plain && is_free && task.objective == StepsThenTurns,
            Self::TurnLimit => !is_free && (is_plain || task.has_terrain()),
            Self::TurnPenalty => !is_free && is_plain,
            Self::Sweeps => !is_thin && is_free && matches!(task.objective, TurnCost(_)),
            Self::Dijkstra => is_free,
            Self::QueueField | Self::BitRange => false,
        }
    }

    /// The plan to begin with.
    #[inline(always)]
    pub(crate) fn first(task: &Task<'_>) -> Result<Self, Error> {
        if Self::Direct.accepts(task) {
            Ok(Self::Direct)
        } else if Self::Lattice.accepts(task) {
            Ok(Self::Lattice)
        } else {
            for_whole_grid(task)
        }
    }

    /// The plan for when this one has given up.
    #[inline(always)]
    pub(crate) fn next(self, task: &Task<'_>) -> Result<Self, Error> {
        Ok(match self {
            Self::Direct if Self::ContestSteps.accepts(task) => Self::ContestSteps,
            Self::Direct if Self::ContestTurns.accepts(task) => Self::ContestTurns,
            Self::Direct if suits_window(task, WINDOW_MARGINS[0]) => Self::Window,
            Self::Direct | Self::Window => for_whole_grid(task)?,
            Self::CornerAStar if has_expensive_turns(task) => Self::GuidedCornerAStar,
            _ => for_flood(task),
        })
    }
}

/// Whether the ends are few and near, and their window is a small part of the grid.
pub(super) fn suits_window(task: &Task<'_>, margin: u32) -> bool {
    let side = 2 * margin as usize + NEAR as usize;
    side * side * GRID_PER_WINDOW <= task.grid.cell_count()
        && task.goals.len() <= MAX_WINDOW_GOALS
        && task.goals.iter().all(|goal| goal.manhattan(task.start) <= NEAR)
}

fn for_whole_grid(task: &Task<'_>) -> Result<Plan, Error> {
    if task.limit_may_bind() {
        return Ok(Plan::TurnLimit);
    }
    if task.has_terrain() || task.objective == Turns {
        return Ok(for_flood(task));
    }
    let stats = views::stats(task.grid)?;
    let suits_corners = task.goals.len() <= MAX_CORNER_GOALS
        && stats.cells_per_corner() >= CORRIDOR_CELLS_PER_CORNER;
    Ok(match (task.objective, MapKind::of(task.grid, stats)) {
        (Steps, MapKind::Winding) => Plan::BidirectionalBfs,
        (Steps, MapKind::Open) if task.grid.cell_count() > MAX_CELLS_TO_FLOOD => Plan::JumpPoints,
        (TurnsThenSteps, _) => Plan::GuidedCornerAStar,
        (StepsThenTurns | TurnCost(_), _) if suits_corners => Plan::CornerAStar,
        // Its routes are so long that their counts outgrow the sweeps.
        (TurnCost(_), MapKind::Winding) if stats.may_be_tree() => Plan::GuidedCornerAStar,
        _ if has_expensive_turns(task) => Plan::GuidedCornerAStar,
        _ => for_flood(task),
    })
}

fn has_expensive_turns(task: &Task<'_>) -> bool {
    task.objective.turn_cost() > MAX_UNGUIDED_TURN_COST
}

/// The plan that never gives up, and whose time and memory follow the cells that it covers.
fn for_flood(task: &Task<'_>) -> Plan {
    if task.limit_may_bind() {
        return Plan::TurnPenalty;
    }
    match task.objective {
        Steps => Plan::Hadlock,
        Turns => Plan::Rays,
        StepsThenTurns => Plan::Straighten,
        _ if Plan::Sweeps.accepts(task) => Plan::Sweeps,
        _ => Plan::Dijkstra,
    }
}

pub fn choose_for_costs(problem: &Problem<'_>) -> Plan {
    if problem.grid.has_thin_walls() { Plan::Dijkstra } else { Plan::Sweeps }
}

/// The plan for a whole field with no thin walls, in which the headings may be free.
pub fn choose_for_field(
    problem: &Problem<'_>,
    are_headings_free: bool,
    preferred: Option<Plan>,
) -> Result<Plan, Error> {
    debug_assert!(!problem.grid.has_thin_walls());
    let counts_steps = counts_steps(problem);
    let counts_turns = problem.prices.step == 0 && problem.own_costs.is_empty();
    Ok(if let Some(plan @ (Plan::Dijkstra | Plan::Sweeps)) = preferred {
        plan
    } else if counts_steps && (preferred == Some(Plan::QueueField) || suits_queue(problem)?) {
        Plan::QueueField
    } else if counts_turns && are_headings_free {
        Plan::Rays
    } else {
        Plan::Sweeps
    })
}

fn suits_queue(problem: &Problem<'_>) -> Result<bool, Error> {
    let stats = views::stats(problem.grid)?;
    Ok(stats.cells_per_corner() < SWEEP_CELLS_PER_CORNER && !is_scattered(stats))
}

/// The plan for the list of cells within a limit.
pub fn choose_for_range(problem: &Problem<'_>, preferred: Option<Plan>) -> Plan {
    let fits_words = problem.limit <= bit_range::MAX_STEPS && !problem.grid.has_thin_walls();
    let suits_bits = counts_steps(problem) && fits_words && problem.sources.len() == 1;
    if preferred == Some(Plan::Dijkstra) {
        Plan::Dijkstra
    } else if suits_bits && preferred != Some(Plan::Sweeps) {
        Plan::BitRange
    } else {
        choose_for_costs(problem)
    }
}

fn counts_steps(problem: &Problem<'_>) -> bool {
    problem.terrain == Terrain::Ignored && problem.prices.turn == 0 && problem.own_costs.is_empty()
}
