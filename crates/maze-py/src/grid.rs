//! A grid that threads share, and the ways to make, read and copy one.

use std::cell::RefCell;
use std::path::PathBuf;
use std::sync::{Arc, PoisonError, RwLock};

use maze_algos::{Cell, Error, Grid, Solver};
use maze_draw::scan::Pixels;
use maze_model::memory::Bytes;
use numpy::prelude::*;
use numpy::{Element, PyReadonlyArray2};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::pyclass::CompareOp;
use pyo3::types::PyBytes;

use crate::arrays::{self, Array};
use crate::cells::as_tuple;
use crate::draw::Drawing;
use crate::error::Result;
use crate::options::whole;

/// The scratch memory that a thread may keep between queries.
const KEPT_BYTES: usize = 256 << 20;

thread_local! {
    static SOLVER: RefCell<Solver> = RefCell::default();
}

/// A grid of walls and costs, from a 2-D array or nested lists. It copies them, in linear time.
///
/// In `walls`, whatever is not 0 or False is a wall. In `costs`, each number is what its cell costs to
/// enter, from 1 to 65535, and 0 and inf are walls. With `thin`, it can have walls between cells too.
///
/// Threads may share it. An edit waits for the queries that are running.
#[pyclass(frozen, name = "Grid", module = "maze")]
pub struct PyGrid {
    /// Whoever holds the lock has released the GIL and does not need it, so there is no deadlock.
    grid: RwLock<Grid>,
    pub shape: [usize; 2],
    pub source: Arc<Source>,
}

/// What a file said besides its grid.
#[derive(Default)]
pub struct Source {
    pub starts: Vec<Cell>,
    pub goals: Vec<Cell>,
    pub marks: Vec<Cell>,
    pub notes: Vec<String>,
    pub resolution: Option<f64>,
    pub pixels: Option<Pixels>,
}

impl PyGrid {
    pub fn wrap(grid: Grid, source: impl Into<Arc<Source>>) -> Self {
        let shape = [grid.rows() as usize, grid.cols() as usize];
        Self { grid: RwLock::new(grid), shape, source: source.into() }
    }

    pub fn read<T: Send>(&self, py: Python<'_>, job: impl FnOnce(&Grid) -> T + Send) -> T {
        py.detach(|| job(&self.grid.read().unwrap_or_else(PoisonError::into_inner)))
    }

    pub fn edit<T: Send>(&self, py: Python<'_>, job: impl FnOnce(&mut Grid) -> T + Send) -> T {
        py.detach(|| job(&mut self.grid.write().unwrap_or_else(PoisonError::into_inner)))
    }

    /// Runs `job` with this thread's solver.
    pub fn search<T: Send>(
        &self,
        py: Python<'_>,
        job: impl FnOnce(&mut Solver, &Grid) -> Result<T> + Send,
    ) -> Result<T> {
        self.read(py, |grid| {
            SOLVER.with_borrow_mut(|solver| {
                let result = job(solver, grid);
                if solver.scratch_bytes() > KEPT_BYTES {
                    solver.release_scratch();
                }
                result
            })
        })
    }

    fn derive(
        &self,
        py: Python<'_>,
        load: impl FnOnce(&mut Grid, &Grid) -> Result<(), Error> + Send,
    ) -> Result<Self> {
        let mut derived = Grid::default();
        self.read(py, |grid| load(&mut derived, grid))?;
        Ok(Self::wrap(derived, self.source.clone()))
    }

    /// `value` of each cell's cost, which is 0 for a wall. It is read-only, since writing to it would
    /// not change the grid.
    fn each_cell<'py, T: Element>(
        &self,
        py: Python<'py>,
        value: impl Fn(i32) -> T + Send,
    ) -> Result<Array<'py, T>> {
        let array = arrays::filled(py, &self.shape, |places| {
            self.read(py, move |grid| {
                for (row, places) in (0..).zip(places.chunks_mut(grid.cols() as usize)) {
                    let first = grid.number(Cell::new(row, 0));
                    let words = grid.bits().lines(row, 1);
                    let extra_costs = grid.extra_costs().get(first..).unwrap_or_default();
                    for (col, place) in places.iter_mut().enumerate() {
                        let is_open = words[col / 64] >> (col % 64) & 1;
                        *place = value(
                            is_open as i32
                                * extra_costs.get(col).map_or(1, |&it| 1 + i32::from(it)),
                        );
                    }
                }
                Ok(())
            })
        })?;
        array.readwrite().make_nonwriteable();
        Ok(array)
    }
}

/// The rows, the columns and the items of an array that the Python part has checked and converted.
fn contents<'a, T: Element>(array: &'a PyReadonlyArray2<'_, T>) -> Result<(u32, u32, &'a [T])> {
    let (rows, cols) = Grid::check_size(array.shape()[0] as u64, array.shape()[1] as u64)?;
    Ok((rows, cols, array.as_slice().map_err(PyErr::from)?))
}

pub fn blank(rows: u32, cols: u32, is_thin: bool) -> Result<Grid> {
    Ok(if is_thin { Grid::with_thin_walls(rows, cols)? } else { Grid::new(rows, cols)? })
}

#[pymethods]
impl PyGrid {
    #[new]
    #[pyo3(signature = (*, walls=None, costs=None, thin=false))]
    fn new(
        py: Python<'_>,
        walls: Option<Bound<'_, PyAny>>,
        costs: Option<Bound<'_, PyAny>>,
        thin: bool,
    ) -> Result<Self> {
        let costs = match (walls, costs) {
            (None, Some(costs)) => costs,
            (Some(walls), None) => {
                let walls = arrays::helper(py, "walls_of")?.call1((walls,))?;
                if !thin {
                    let walls = walls.extract()?;
                    let (rows, cols, bytes) = contents(&walls)?;
                    let mut grid = py.detach(|| Grid::from_bytes(bytes, rows, cols, 0))?;
                    grid.invert_walls();
                    return Ok(Self::wrap(grid, Source::default()));
                }
                walls.rich_compare(0, CompareOp::Eq)?
            }
            _ => return Err(PyTypeError::new_err("give either walls= or costs=").into()),
        };
        let costs = arrays::helper(py, "costs_of")?.call1((costs,))?.extract()?;
        let (rows, cols, costs) = contents(&costs)?;
        let mut grid = blank(rows, cols, thin)?;
        py.detach(|| grid.set_costs(costs))?;
        Ok(Self::wrap(grid, Source::default()))
    }

    /// The rows and the columns.
    #[getter]
    fn shape(&self) -> (usize, usize) {
        self.shape.into()
    }

    /// A read-only copy of the walls, where True is a wall. Linear time.
    #[getter]
    fn walls<'py>(&self, py: Python<'py>) -> Result<Array<'py, bool>> {
        self.each_cell(py, |cost| cost == 0)
    }

    /// A read-only copy of the costs, where 0 is a wall. Linear time.
    #[getter]
    fn costs<'py>(&self, py: Python<'py>) -> Result<Array<'py, i32>> {
        self.each_cell(py, |cost| cost)
    }

    /// The starts that the file marks, or else the first of its two doors.
    #[getter]
    fn starts(&self) -> Vec<(u32, u32)> {
        self.source.starts.iter().copied().map(as_tuple).collect()
    }

    /// The goals that the file marks, or else the second of its two doors.
    #[getter]
    fn goals(&self) -> Vec<(u32, u32)> {
        self.source.goals.iter().copied().map(as_tuple).collect()
    }

    /// The file's marks of every kind, in reading order.
    #[getter]
    fn marks(&self) -> Vec<(u32, u32)> {
        self.source.marks.iter().copied().map(as_tuple).collect()
    }

    /// What was inferred in reading the file.
    #[getter]
    fn notes(&self) -> Vec<String> {
        self.source.notes.clone()
    }

    /// For a ROS map, the metres in a cell.
    #[getter]
    fn resolution(&self) -> Option<f64> {
        self.source.resolution
    }

    /// A grid of the top left cells at which a unit of `size` by `size` cells fits. Linear time.
    fn for_unit(&self, py: Python<'_>, size: &Bound<'_, PyAny>) -> Result<Self> {
        let size = whole(size)?;
        self.derive(py, |positions, map| positions.load_for_unit(map, size))
    }

    /// A grid of the cells that are more than `radius` cells from every wall cell. Linear time.
    fn for_radius(&self, py: Python<'_>, radius: f64) -> Result<Self> {
        self.derive(py, |positions, map| positions.load_for_radius(map, radius))
    }

    /// A grid that can be edited apart from this one. Linear time.
    fn copy(&self, py: Python<'_>) -> Result<Self> {
        self.derive(py, Grid::copy_from)
    }

    fn __copy__(&self, py: Python<'_>) -> Result<Self> {
        self.copy(py)
    }

    fn __deepcopy__(&self, py: Python<'_>, _memo: &Bound<'_, PyAny>) -> Result<Self> {
        self.copy(py)
    }

    fn __eq__(&self, py: Python<'_>, other: &Self) -> Result<bool> {
        // To hold both locks could deadlock with a waiting edit.
        let other = other.read(py, Grid::try_clone)?;
        Ok(self.read(py, |grid| *grid == other))
    }

    fn __repr__(&self, py: Python<'_>) -> String {
        let (has_costs, is_thin) = self.read(py, |grid| (grid.has_costs(), grid.has_thin_walls()));
        let [rows, cols] = self.shape;
        let costs = if has_costs { ", with costs" } else { "" };
        let thin = if is_thin { ", with thin walls" } else { "" };
        format!("<maze.Grid of {rows} rows and {cols} columns{costs}{thin}>")
    }

    /// The text that `maze show` prints.
    fn __str__<'py>(&self, py: Python<'py>) -> Result<Bound<'py, PyAny>> {
        let Source { starts, goals, .. } = &*self.source;
        let mut text = Bytes::default();
        self.read(py, |grid| maze_io::text::write_marked(&mut text, grid, starts, goals))?;
        Ok(arrays::bytes(py, text.0.trim_ascii_end())?.call_method0("decode")?)
    }

    /// Writes a picture of the grid to a .png or .svg file.
    fn save(&self, py: Python<'_>, path: PathBuf) -> Result<()> {
        Drawing::of(self).save(py, &path)
    }

    fn _repr_png_<'py>(&self, py: Python<'py>) -> Result<Bound<'py, PyBytes>> {
        Drawing::of(self).png(py)
    }
}
