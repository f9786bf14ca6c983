//! What a search for least cost is asked.

use maze_model::{Axis, Cell, Grid, Heading};

use crate::task::{Prices, Task};

/// The side of a tile.
pub const SIDE: usize = 16;

/// Headings are those of the search, so they are reversed if it runs from the goals.
#[derive(Clone, Copy)]
pub struct Problem<'a> {
    pub grid: &'a Grid,
    pub prices: Prices,
    pub terrain: Terrain,
    /// Open cells to search from, each with its own cost if there are any.
    pub sources: &'a [Cell],
    pub own_costs: &'a [u32],
    pub facing: Option<Heading>,
    /// Where the search may stop.
    pub target: Option<Target>,
    pub limit: u64,
}

/// Which cell's cost a step pays.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Terrain {
    Ignored,
    PaidOnEntering,
    /// The search runs against the route, which enters the cell that the search leaves.
    PaidOnLeaving,
}

#[derive(Clone, Copy)]
pub struct Target {
    pub cell: Cell,
    pub facing: Option<Heading>,
}

impl<'a> Problem<'a> {
    /// The search for a task's route, from its goals to its start.
    pub fn to_goals(task: &Task<'a>, prices: Prices) -> Self {
        let facing = task.facing.map(Heading::reversed);
        Self {
            grid: task.grid,
            prices,
            terrain: if task.has_terrain() { Terrain::PaidOnLeaving } else { Terrain::Ignored },
            sources: task.goals,
            own_costs: &[],
            facing: task.end_facing.map(Heading::reversed),
            target: Some(Target { cell: task.start, facing }),
            limit: task.max_price(),
        }
    }

    /// The field from a task's start, with no limit.
    pub fn from_start(task: &'a Task<'a>, prices: Prices) -> Self {
        Self {
            grid: task.grid,
            prices,
            terrain: if task.has_terrain() { Terrain::PaidOnEntering } else { Terrain::Ignored },
            sources: std::slice::from_ref(&task.start),
            own_costs: &[],
            facing: task.facing,
            target: None,
            limit: u64::MAX,
        }
    }

    /// The field of turns from a task's start, under its limit on them.
    pub fn turns_from_start(task: &'a Task<'a>) -> Self {
        let field = Self::from_start(task, Prices { step: 0, turn: 1 });
        Self { terrain: Terrain::Ignored, limit: task.max_turns, ..field }
    }

    /// What the search pays for a step between two open cells.
    #[inline(always)]
    pub(super) fn step_cost(&self, from: Cell, to: Cell) -> u64 {
        let paid = match self.terrain {
            Terrain::Ignored => return self.prices.step,
            Terrain::PaidOnEntering => to,
            Terrain::PaidOnLeaving => from,
        };
        (u64::from(self.grid.extra_costs()[self.grid.number(paid)]) + 1) * self.prices.step
    }

    /// The least that it can cost to go on from a cell to the target.
    #[inline(always)]
    pub(super) fn estimate(&self, cell: Cell) -> u64 {
        self.target.map_or(0, |target| self.prices.step * cell.manhattan(target.cell))
    }

    /// What a route is now known to cost at most, given the target's count along an axis.
    #[inline(always)]
    pub(super) fn cost_at_target(&self, axis: Axis, count: u64) -> u64 {
        let turns = match self.target.and_then(|target| target.facing) {
            None => 0,
            Some(facing) if facing.axis() != axis => 1,
            // It may be facing the wrong way.
            Some(_) => 2,
        };
        count.saturating_add(turns * self.prices.turn)
    }

    #[inline(always)]
    pub(super) fn tiling(&self) -> Tiling {
        let tiles = |cells: u32| (cells as usize).div_ceil(SIDE);
        Tiling { down: tiles(self.grid.rows()), across: tiles(self.grid.cols()) }
    }
}

/// How a grid is cut into tiles, which are numbered band by band.
#[derive(Clone, Copy, Default)]
pub struct Tiling {
    pub down: usize,
    pub across: usize,
}

impl Tiling {
    pub fn len(self) -> usize {
        self.down * self.across
    }

    #[inline(always)]
    pub fn tile_of(self, cell: Cell) -> usize {
        cell.row as usize / SIDE * self.across + cell.col as usize / SIDE
    }

    /// A tile's top left cell.
    pub fn corner(self, tile: usize) -> Cell {
        Cell::new((tile / self.across * SIDE) as u32, (tile % self.across * SIDE) as u32)
    }
}

/// A cell's row and column within its tile.
#[inline(always)]
pub fn within_tile(cell: Cell) -> (usize, usize) {
    (cell.row as usize % SIDE, cell.col as usize % SIDE)
}
