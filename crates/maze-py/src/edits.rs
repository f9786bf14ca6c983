//! Reading and changing single cells.

use maze_algos::{Grid, Role};
use pyo3::prelude::*;

use crate::cells::{Pair, Pairs};
use crate::error::Result;
use crate::grid::PyGrid;
use crate::options::{from_text, whole};

#[pymethods]
impl PyGrid {
    /// Whether a cell is a wall. Constant time.
    fn is_wall(&self, py: Python<'_>, cell: Pair) -> Result<bool> {
        self.ask(py, cell, |grid| grid.is_wall(cell.0))
    }

    /// Whether a step from a cell toward "N", "E", "S" or "W" meets no wall of either kind.
    fn can_step(&self, py: Python<'_>, cell: Pair, heading: &str) -> Result<bool> {
        let heading = from_text(heading)?;
        self.ask(py, cell, |grid| grid.can_step(cell.0, heading))
    }

    /// Makes a cell a wall, or opens it. It keeps its cost meanwhile. Constant time.
    #[pyo3(signature = (cell, wall=true))]
    fn set_wall(&self, py: Python<'_>, cell: Pair, wall: bool) -> Result<()> {
        Ok(self.edit(py, |grid| grid.set_wall(cell.0, wall))?)
    }

    /// Likewise for many cells. If one is outside the grid, none changes.
    #[pyo3(signature = (cells, wall=true))]
    fn set_walls(&self, py: Python<'_>, cells: Pairs, wall: bool) -> Result<()> {
        Ok(self.edit(py, |grid| grid.set_walls(&cells.0, wall))?)
    }

    /// Sets what a cell costs to enter, from 1 to 65535. A wall stays a wall.
    fn set_cost(&self, py: Python<'_>, cell: Pair, cost: &Bound<'_, PyAny>) -> Result<()> {
        let cost = whole(cost)?;
        Ok(self.edit(py, |grid| grid.set_cost(cell.0, cost))?)
    }

    /// Puts a thin wall on the "N", "E", "S" or "W" side of a cell, or takes it away. The grid must
    /// have been made with `thin=True`, or read from a drawing of thin walls.
    #[pyo3(signature = (cell, side, wall=true))]
    fn set_side_wall(&self, py: Python<'_>, cell: Pair, side: &str, wall: bool) -> Result<()> {
        let side = from_text(side)?;
        Ok(self.edit(py, |grid| grid.set_side_wall(cell.0, side, wall))?)
    }
}

impl PyGrid {
    fn ask(
        &self,
        py: Python<'_>,
        cell: Pair,
        question: impl FnOnce(&Grid) -> bool + Send,
    ) -> Result<bool> {
        Ok(self.read(py, |grid| grid.require_inside(Role::Cell, cell.0).map(|()| question(grid)))?)
    }
}
