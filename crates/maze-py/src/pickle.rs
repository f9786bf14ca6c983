//! Pickled grids. Users store these, so what `_restore_grid` takes must never change: a new layout
//! needs a new function.

use maze_algos::Cell;
use maze_model::memory::zeroed;
use pyo3::prelude::*;
use pyo3::types::PyBytes;

use crate::arrays;
use crate::cells::{Pairs, as_tuple};
use crate::error::Result;
use crate::grid::{PyGrid, Source, blank};

#[pymethods]
impl PyGrid {
    fn __reduce__<'py>(&self, py: Python<'py>) -> Result<impl IntoPyObject<'py> + use<'py>> {
        let (is_thin, flags, costs) = self.read(py, |grid| -> Result<_> {
            let mut flags = zeroed(grid.cell_count())?;
            let mut costs = zeroed(grid.extra_costs().len())?;
            arrays::write(&mut flags, grid.wall_flags())?;
            arrays::write(&mut costs, grid.all_costs().map(u16::to_le_bytes))?;
            Ok((grid.has_thin_walls(), flags, costs))
        })?;
        let cells = (arrays::bytes(py, &flags)?, arrays::bytes(py, costs.as_flattened())?);
        let Source { starts, goals, marks, notes, resolution, .. } = &*self.source;
        let tuples = |cells: &Vec<Cell>| cells.iter().copied().map(as_tuple).collect::<Vec<_>>();
        let marks = [starts, goals, marks].map(tuples);
        let restore = py.import("maze._maze")?.getattr("_restore_grid")?;
        Ok((restore, (self.shape, is_thin, cells, marks, notes.clone(), *resolution)))
    }
}

#[pyfunction(name = "_restore_grid")]
pub fn restore_grid(
    shape: [u32; 2],
    is_thin: bool,
    cells: (Bound<'_, PyBytes>, Bound<'_, PyBytes>),
    marks: [Pairs; 3],
    notes: Vec<String>,
    resolution: Option<f64>,
) -> Result<PyGrid> {
    let (flags, cost_bytes) = (cells.0.as_bytes(), cells.1.as_bytes().as_chunks().0);
    let mut costs = zeroed(cost_bytes.len())?;
    arrays::write(&mut costs, cost_bytes.iter().copied().map(u16::from_le_bytes))?;
    let mut grid = blank(shape[0], shape[1], is_thin)?;
    cells.0.py().detach(|| grid.set_cells(flags, &costs))?;
    let [starts, goals, marks] = marks.map(|pairs| pairs.0);
    Ok(PyGrid::wrap(grid, Source { starts, goals, marks, notes, resolution, pixels: None }))
}
