//! The index.

use maze_algos::Index;
use pyo3::prelude::*;

use crate::arrays::{self, Array};
use crate::cells::{Pair, Pairs};
use crate::error::Result;
use crate::grid::PyGrid;
use crate::options::whole;
use crate::route::PyRoute;
use crate::solve::for_each_query;

/// Answers queries for the fewest steps on a grid as it was, each in well under a microsecond.
///
/// A game or city map takes tens of nanoseconds a cell to build, and scattered walls far longer. It
/// raises ValueError if the grid has costs, or the build needs over `max_bytes`, which defaults to 1 GiB.
#[pyclass(frozen, name = "Index", module = "maze")]
pub struct PyIndex {
    index: Index,
    /// For its routes to be drawn on.
    grid: Py<PyGrid>,
}

#[pymethods]
impl PyIndex {
    #[new]
    #[pyo3(signature = (grid, *, max_bytes=None))]
    fn new(grid: Bound<'_, PyGrid>, max_bytes: Option<&Bound<'_, PyAny>>) -> Result<Self> {
        let max_bytes = max_bytes.map_or(Ok(1 << 30), whole)?;
        let index = grid.get().read(grid.py(), |grid| Index::new(grid, max_bytes))?;
        Ok(Self { index, grid: grid.unbind() })
    }

    /// The fewest steps, or None if there is no route.
    fn count(&self, start: Pair, goal: Pair) -> Result<Option<u64>> {
        Ok(self.index.fewest_steps(start.0, goal.0)?)
    }

    /// An array of the fewest steps from each start to the goal at the same place, with -1 for no route.
    fn count_many<'py>(
        &self,
        py: Python<'py>,
        starts: Pairs,
        goals: Pairs,
    ) -> Result<Array<'py, i64>> {
        arrays::filled(py, &[starts.0.len()], |counts| {
            py.detach(|| {
                for_each_query(&starts, &goals, |number, start, goal| {
                    counts[number] = arrays::item(self.index.fewest_steps(start, goal)?);
                    Ok(())
                })
            })
        })
    }

    /// A shortest route, or None if there is none.
    fn solve(&self, py: Python<'_>, start: Pair, goal: Pair) -> Result<Option<PyRoute>> {
        Ok(PyRoute::found(self.grid.bind(py), self.index.route(start.0, goal.0)?))
    }

    /// The memory that it holds.
    #[getter]
    fn nbytes(&self) -> usize {
        self.index.bytes()
    }

    fn __repr__(&self) -> String {
        let [rows, cols] = self.grid.get().shape;
        format!("<maze.Index of {rows} rows and {cols} columns, in {} bytes>", self.nbytes())
    }
}
