//! What cells hold beside their walls, gathered as a table or a drawing is read.

use maze_model::memory::TryGrow;
use maze_model::{Cell, Grid};

use super::Meaning;
use crate::Error;
use crate::text::MarkedGrid;

/// The bytes of a row on its way into a grid. Any but `WALL` is open.
pub const WALL: u8 = 0;
pub const OPEN: u8 = 1;

/// The marks and the costs of the cells that have been read.
#[derive(Default)]
pub struct Contents {
    starts: Vec<Cell>,
    goals: Vec<Cell>,
    /// Each cell's cost, or 0 for a wall, if costs are read.
    costs: Option<Vec<u16>>,
}

impl Contents {
    pub fn new(reads_costs: bool) -> Self {
        Self { costs: reads_costs.then(Vec::new), ..Self::default() }
    }

    #[inline]
    pub fn mark(&mut self, cell: Cell, meaning: Meaning) -> Result<(), Error> {
        match meaning {
            Meaning::Start => self.starts.try_push(cell).map_err(Error::out_of_memory),
            Meaning::Goal => self.goals.try_push(cell).map_err(Error::out_of_memory),
            Meaning::Wall | Meaning::Open { .. } => Ok(()),
        }
    }

    /// Takes the cost of the next cell in reading order.
    #[inline]
    pub fn push_cost(&mut self, cost: u16) -> Result<(), Error> {
        let Some(costs) = &mut self.costs else { return Ok(()) };
        costs.try_push(cost).map_err(Error::out_of_memory)
    }

    pub fn push_costs(&mut self, more: impl ExactSizeIterator<Item = u16>) -> Result<(), Error> {
        let Some(costs) = &mut self.costs else { return Ok(()) };
        costs.try_make_room(more.len()).map_err(Error::out_of_memory)?;
        costs.extend(more);
        Ok(())
    }

    pub fn finish(self, mut grid: Grid) -> Result<MarkedGrid, Error> {
        if let Some(costs) = self.costs {
            grid.set_costs(&costs).map_err(Error::out_of_memory)?;
        }
        Ok(MarkedGrid { grid, starts: self.starts, goals: self.goals, ..MarkedGrid::default() })
    }
}
