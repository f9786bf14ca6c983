//! Fields, and the cells within range.

use std::path::PathBuf;

use bytemuck::{cast_slice, cast_slice_mut};
use maze_algos::{Cell, Field, FieldQuery, Grid, Heading, Solver};
use maze_model::memory::zeroed;
use numpy::PyReadonlyArrayDyn;
use numpy::prelude::*;
use pyo3::prelude::*;
use pyo3::types::PyBytes;

use crate::arrays::{self, Array};
use crate::cells::{Pair, Pairs};
use crate::draw::Drawing;
use crate::error::{Result, value_error};
use crate::grid::PyGrid;
use crate::options::{Asking, Keywords, Options, Unit, from_text};

#[pymethods]
impl PyGrid {
    /// An array of the number that `solve` would minimize, for every cell: from the best of `starts`,
    /// or to the best of `goals`. It is -1 where there is no count. Time is about linear in the cells.
    ///
    /// It takes minimize ("cost", "steps" or "turns"), turn_cost, max_cost, facing, end_facing,
    /// open_ends, unit and radius, and own_costs, which has a number to add for each end.
    ///
    /// With `by_heading`, there are four fields, for N, E, S and W. To goals, that is the heading at
    /// each cell before setting out. From starts, it is the heading there at the end.
    #[pyo3(signature = (*, starts=None, goals=None, by_heading=false, **options))]
    fn field<'py>(
        this: Bound<'py, Self>,
        starts: Option<Pairs>,
        goals: Option<Pairs>,
        by_heading: bool,
        options: Option<&Keywords<'_>>,
    ) -> Result<Bound<'py, PyAny>> {
        let (py, [rows, cols]) = (this.py(), this.get().shape);
        let source = FieldSource { by_heading, ..FieldSource::new(this, starts, goals, options)? };
        let shape: &[usize] = if by_heading { &[4, rows, cols] } else { &[rows, cols] };
        let counts = arrays::filled(py, shape, |counts| source.update(py, counts, None))?;
        Ok(arrays::helper(py, "as_field")?.call1((counts, source))?)
    }

    /// The cells that `field` would give a count, in no set order, and their counts, as two arrays.
    /// Give it a max_cost: the time follows those cells, and not the size of the grid.
    #[pyo3(signature = (*, starts=None, goals=None, **options))]
    fn within<'py>(
        this: Bound<'py, Self>,
        starts: Option<Pairs>,
        goals: Option<Pairs>,
        options: Option<&Keywords<'_>>,
    ) -> Result<(Array<'py, i64>, Array<'py, i64>)> {
        let (py, mut reached) = (this.py(), Vec::new());
        let source = FieldSource::new(this, starts, goals, options)?;
        source.ask(py, |solver, grid, query| Ok(solver.within(grid, query, &mut reached)?))?;
        let cells = arrays::of_cells(py, reached.len(), reached.iter().map(|it| it.cell))?;
        let costs = reached.iter().map(|it| it.cost.into());
        Ok((cells, arrays::filled(py, &[reached.len()], |counts| arrays::write(counts, costs))?))
    }
}

/// The grid and the query that a field came from.
#[pyclass(frozen, module = "maze._maze")]
pub struct FieldSource {
    grid: Py<PyGrid>,
    /// Just one of these is the query's, and the other is empty.
    starts: Vec<Cell>,
    goals: Vec<Cell>,
    is_to_goals: bool,
    by_heading: bool,
    options: Options,
}

impl FieldSource {
    fn new(
        grid: Bound<'_, PyGrid>,
        starts: Option<Pairs>,
        goals: Option<Pairs>,
        options: Option<&Keywords<'_>>,
    ) -> Result<Self> {
        if starts.is_some() == goals.is_some() {
            return Err(value_error("give either starts= or goals="));
        }
        let (is_to_goals, options) = (goals.is_some(), Options::new(options, Asking::Field)?);
        let [starts, goals] = [starts, goals].map(|ends| ends.map_or_else(Vec::new, |it| it.0));
        Ok(Self { grid: grid.unbind(), starts, goals, is_to_goals, by_heading: false, options })
    }

    fn ask<T: Send>(
        &self,
        py: Python<'_>,
        job: impl FnOnce(&mut Solver, &Grid, &FieldQuery<'_>) -> Result<T> + Send,
    ) -> Result<T> {
        let ends = if self.is_to_goals {
            FieldQuery::to_goals(&self.goals)
        } else {
            FieldQuery::from_starts(&self.starts)
        };
        let query = self.options.field_query(ends)?;
        self.grid
            .get()
            .search(py, |solver, grid| job(solver, &*self.options.unit.fit(grid)?, &query))
    }

    /// Fills the field, or repairs it if it is known which cells have changed.
    fn update(&self, py: Python<'_>, counts: &mut [i32], changed: Option<&[Cell]>) -> Result<()> {
        self.ask(py, |solver, grid, query| {
            // The library's count for a cell that was not reached has the same bits as -1.
            let unsigned = cast_slice_mut(counts);
            match changed.filter(|_| self.options.unit == Unit::Cell) {
                _ if self.by_heading => _ = solver.fill_heading_fields(grid, query, unsigned)?,
                Some(changed) => _ = solver.repair_field(grid, query, changed, unsigned)?,
                None => _ = solver.fill_field(grid, query, unsigned)?,
            }
            if self.options.may_overflow(grid) && counts.iter().copied().min() < Some(-1) {
                return Err(value_error(format_args!("a count is past {}, the most that a field holds: use lower costs, or a max_cost", i32::MAX)));
            }
            Ok(())
        })
    }

    /// By heading, each cell shows its best.
    fn with_drawing<T>(
        &self,
        counts: &Array<'_, i32>,
        job: impl FnOnce(Drawing<'_>) -> Result<T>,
    ) -> Result<T> {
        let (grid, counts) = (self.grid.get(), counts.try_readonly().map_err(PyErr::from)?);
        let mut least = zeroed(grid.shape[0] * grid.shape[1])?;
        least.fill(Field::UNREACHED);
        for field in unsigned(&counts)?.chunks(least.len()) {
            least.iter_mut().zip(field).for_each(|(least, &count)| *least = count.min(*least));
        }
        job(Drawing {
            grid,
            starts: &self.starts,
            goals: &self.goals,
            route: None,
            counts: Some(&least),
        })
    }
}

fn unsigned<'a>(counts: &'a PyReadonlyArrayDyn<'_, i32>) -> Result<&'a [u32]> {
    Ok(cast_slice(counts.as_slice().map_err(PyErr::from)?))
}

#[pymethods]
impl FieldSource {
    fn repair(&self, py: Python<'_>, counts: Array<'_, i32>, changed: Pairs) -> Result<()> {
        let mut counts = counts.try_readwrite().map_err(PyErr::from)?;
        self.update(py, counts.as_slice_mut().map_err(PyErr::from)?, Some(&changed.0))
    }

    fn next_move(
        &self,
        py: Python<'_>,
        counts: Array<'_, i32>,
        cell: Pair,
        facing: Option<&str>,
    ) -> Result<Option<char>> {
        if facing.is_some() != self.by_heading {
            return Err(value_error("give a facing if, and only if, the field is by heading"));
        }
        let counts = counts.try_readonly().map_err(PyErr::from)?;
        let (counts, facing) = (unsigned(&counts)?, facing.map(from_text).transpose()?);
        let heading = self.ask(py, |_, grid, query| {
            let field = |number: usize| Field::new(grid, &counts[number * (counts.len() / 4)..]);
            Ok(match facing {
                Some(facing) => query.next_move_facing(
                    grid,
                    [field(0)?, field(1)?, field(2)?, field(3)?],
                    cell.0,
                    facing,
                )?,
                None => query.next_move(grid, field(0)?, cell.0)?,
            })
        })?;
        Ok(heading.map(Heading::letter))
    }

    fn save(&self, counts: Array<'_, i32>, path: PathBuf) -> Result<()> {
        self.with_drawing(&counts, |drawing| drawing.save(counts.py(), &path))
    }

    fn png<'py>(&self, counts: Array<'py, i32>) -> Result<Bound<'py, PyBytes>> {
        self.with_drawing(&counts, |drawing| drawing.png(counts.py()))
    }
}
