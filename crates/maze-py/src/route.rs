//! Routes.

use std::path::PathBuf;

use maze_algos::{Answer, Heading, Route};
use maze_model::memory::zeroed;
use numpy::{PyArrayDyn, PyArrayMethods};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::PyBytes;

use crate::arrays::{self, Array};
use crate::cells::{Pair, as_tuple};
use crate::draw::Drawing;
use crate::error::Result;
use crate::grid::PyGrid;
use crate::options::{Unit, whole};

/// A route that a grid or an index found.
#[pyclass(frozen, name = "Route", module = "maze")]
pub struct PyRoute {
    route: Route,
    /// False if the route only gets as close to a goal as it can.
    #[pyo3(get)]
    reaches_goal: bool,
    grid: Py<PyGrid>,
    unit: Unit,
    cells: PyOnceLock<Py<PyArrayDyn<i64>>>,
}

impl PyRoute {
    pub fn new(grid: &Bound<'_, PyGrid>, unit: Unit, answer: Answer) -> Option<Self> {
        let reaches_goal = matches!(answer, Answer::Found(_));
        let route = answer.route()?;
        Some(Self {
            route,
            reaches_goal,
            grid: grid.clone().unbind(),
            unit,
            cells: PyOnceLock::new(),
        })
    }

    pub fn found(grid: &Bound<'_, PyGrid>, route: Option<Route>) -> Option<Self> {
        Self::new(grid, Unit::Cell, Answer::Found(route?))
    }

    fn with_drawing<T>(&self, job: impl FnOnce(Drawing<'_>) -> T) -> T {
        let (starts, goals) = (&[self.route.start()], &[self.route.end()]);
        job(Drawing {
            grid: self.grid.get(),
            starts,
            goals,
            route: Some(&self.route),
            counts: None,
        })
    }
}

#[pymethods]
impl PyRoute {
    /// The number of moves.
    #[getter]
    fn steps(&self) -> u64 {
        self.route.steps()
    }

    /// The number of quarter turns. A reversal is two.
    #[getter]
    fn turns(&self) -> u64 {
        self.route.turns()
    }

    /// The cost of the cells that it enters, plus any turn cost for each turn.
    #[getter]
    fn cost(&self) -> u64 {
        self.route.cost()
    }

    /// A read-only array with a (row, col) for each cell, both ends included. It is made once, in linear time.
    #[getter]
    fn cells(&self, py: Python<'_>) -> Result<&Py<PyArrayDyn<i64>>> {
        let count = self.route.steps() as usize + 1;
        self.cells.get_or_try_init(py, || {
            let cells = arrays::of_cells(py, count, self.route.cells())?;
            cells.readwrite().make_nonwriteable();
            Ok(cells.unbind())
        })
    }

    /// An array of both ends, and each cell where the heading changes.
    #[getter]
    fn corners<'py>(&self, py: Python<'py>) -> Result<Array<'py, i64>> {
        arrays::of_cells(py, self.route.legs().len() + 1, self.route.corners())
    }

    /// A letter for each move, as in "EESS".
    #[getter]
    fn moves<'py>(&self, py: Python<'py>) -> Result<Bound<'py, PyAny>> {
        let mut letters = zeroed(self.route.steps() as usize)?;
        arrays::write(&mut letters, self.route.moves().map(Heading::letter).map(|it| it as u8))?;
        Ok(arrays::bytes(py, &letters)?.call_method0("decode")?)
    }

    /// The first cell that edits to the grid have blocked, or None. With `after`, it looks only at what
    /// follows that many steps. Linear time.
    #[pyo3(signature = (*, after=None))]
    fn first_blocked(
        &self,
        py: Python<'_>,
        after: Option<&Bound<'_, PyAny>>,
    ) -> Result<Option<(u32, u32)>> {
        let after = after.map(whole).transpose()?;
        self.grid.get().read(py, |map| {
            let grid = self.unit.fit(map)?;
            let blocked = match after {
                Some(steps) => self.route.first_blocked_after(&grid, steps),
                None => self.route.first_blocked(&grid),
            };
            Ok(blocked.map(as_tuple))
        })
    }

    /// Writes a picture of the route on its grid to a .png or .svg file.
    fn save(&self, py: Python<'_>, path: PathBuf) -> Result<()> {
        self.with_drawing(|drawing| drawing.save(py, &path))
    }

    fn _repr_png_<'py>(&self, py: Python<'py>) -> Result<Bound<'py, PyBytes>> {
        self.with_drawing(|drawing| drawing.png(py))
    }

    fn __contains__(&self, cell: Pair) -> bool {
        self.route.cells().any(|own| own == cell.0)
    }

    fn __repr__(&self) -> String {
        let (start, end) = (as_tuple(self.route.start()), as_tuple(self.route.end()));
        let (steps, turns, cost) = (self.steps(), self.turns(), self.cost());
        let short = if self.reaches_goal { "" } else { ", short of the goal" };
        format!(
            "<maze.Route from {start:?} to {end:?}{short}: steps={steps}, turns={turns}, cost={cost}>"
        )
    }
}
