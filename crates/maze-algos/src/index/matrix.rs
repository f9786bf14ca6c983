//! The fewest steps between two lists of cells: by searches, by fields or by an index.

use maze_model::memory::zeroed;
use maze_model::{Cell, Error, Field, Grid, Role};

use super::Index;
use super::budget::Budget;
use super::race::Race;
use crate::{Measure, Solver};

/// The most memory that the build of an index may hold.
const INDEX_BYTES: usize = 1 << 30;
/// The share of the time that may go on an index that is then given up.
const STAKE: f64 = 0.2;
/// A search costs no more than a field, so lists no longer than this lose little by searching.
const FEW: usize = 3;
/// The most pairs that are searched to learn what a search costs.
const PROBES: usize = 8;

// Reckoned times, from the matrix table of `cargo compare index`.
/// Nanoseconds for each cell of a field.
const FIELD_NANOS: f64 = 2.0;
/// Nanoseconds to begin a search.
const SEARCH_NANOS: f64 = 200.0;
/// Nanoseconds for each cell that a search might have to visit.
const VISIT_NANOS: f64 = 0.2;

impl Solver {
    /// Writes the fewest steps from each start to each goal at the front of `steps`, a row for each
    /// start. A pair with no route gets [`Field::UNREACHED`]. Costs are ignored.
    ///
    /// It takes the quickest of three ways: a search for each pair, a field for each cell of the
    /// shorter list, or an [`Index`], which is dropped afterwards and may take up to 1 GiB to build.
    /// So it takes little longer than those fields would, and often far less.
    ///
    /// ```
    /// # use maze_algos::{Cell, Field, Grid, Solver};
    /// let grid = Grid::from_rows(&["..#.", "..#."], b'#')?;
    /// let starts = [Cell::new(0, 0), Cell::new(0, 3)];
    /// let goals = [Cell::new(1, 1), Cell::new(1, 3)];
    /// let mut steps = [0; 4];
    /// Solver::new().fill_matrix(&grid, &starts, &goals, &mut steps)?;
    /// assert_eq!(steps, [2, Field::UNREACHED, Field::UNREACHED, 1]);
    /// # Ok::<(), maze_algos::Error>(())
    /// ```
    pub fn fill_matrix(
        &mut self,
        grid: &Grid,
        starts: &[Cell],
        goals: &[Cell],
        steps: &mut [u32],
    ) -> Result<(), Error> {
        starts.iter().try_for_each(|&start| grid.require_open(Role::Start, start))?;
        goals.iter().try_for_each(|&goal| grid.require_open(Role::Goal, goal))?;
        let given = steps.len();
        let needed = starts.len().saturating_mul(goals.len());
        let steps = steps.get_mut(..needed).ok_or(Error::ShortBuffer { given, needed })?;
        let matrix = Matrix { grid, starts, goals };
        match matrix.choose(self)? {
            Method::Searches => {
                matrix.fill_by_pairs(steps, &mut |start, goal| self.fewest_steps(grid, start, goal))
            }
            Method::Fields => matrix.fill_by_fields(steps, self),
            Method::Index(index) => {
                matrix.fill_by_pairs(steps, &mut |start, goal| index.fewest_steps(start, goal))
            }
        }
    }
}

#[derive(Debug)]
enum Method {
    Searches,
    Fields,
    Index(Index),
}

struct Matrix<'a> {
    grid: &'a Grid,
    starts: &'a [Cell],
    goals: &'a [Cell],
}

impl Matrix<'_> {
    fn choose(&self, solver: &mut Solver) -> Result<Method, Error> {
        let fields = self.starts.len().min(self.goals.len());
        if fields == 0 || self.starts.len().max(self.goals.len()) <= FEW {
            return Ok(Method::Searches);
        }
        let mut pairs = self.starts.len() * self.goals.len();
        if self.starts == self.goals {
            pairs = (pairs - fields) / 2;
        }
        let by_fields = fields as f64 * self.grid.cell_count() as f64 * FIELD_NANOS;
        let by_searches = pairs as f64 * self.search_nanos(solver, (fields + 1).min(PROBES))?;
        let race = Race { nanos: by_fields.min(by_searches), queries: pairs as f64, stake: STAKE };
        Ok(match Index::build(self.grid, Budget::new(INDEX_BYTES, race)) {
            Ok(index) => Method::Index(index),
            Err(_) if by_searches < by_fields => Method::Searches,
            Err(_) => Method::Fields,
        })
    }

    /// The time of a search, reckoned from the answers to a few.
    fn search_nanos(&self, solver: &mut Solver, probes: usize) -> Result<f64, Error> {
        let cells = self.grid.cell_count() as f64;
        let mut visits = 0.0;
        for probe in 0..probes {
            // Halfway round the other list, so that lists which are alike give different cells.
            let start = self.starts[probe * self.starts.len() / probes];
            let goal = self.goals
                [(2 * probe + probes) * self.goals.len() / (2 * probes) % self.goals.len()];
            visits += match solver.fewest_steps(self.grid, start, goal)? {
                // A search covers about the length of its route by the width of its detours.
                Some(steps) => cells.min((steps * (steps - start.manhattan(goal) + 1)) as f64),
                None => cells,
            };
        }
        Ok(SEARCH_NANOS + VISIT_NANOS * visits / probes as f64)
    }

    fn fill_by_pairs(
        &self,
        steps: &mut [u32],
        fewest_steps: &mut dyn FnMut(Cell, Cell) -> Result<Option<u64>, Error>,
    ) -> Result<(), Error> {
        let is_symmetric = self.starts == self.goals;
        let width = self.goals.len();
        for (row, &start) in self.starts.iter().enumerate() {
            for (col, &goal) in self.goals.iter().enumerate() {
                steps[row * width + col] = if is_symmetric && col < row {
                    steps[col * width + row]
                } else {
                    // A route has fewer steps than its grid has cells.
                    fewest_steps(start, goal)?.map_or(Field::UNREACHED, |steps| steps as u32)
                };
            }
        }
        Ok(())
    }

    fn fill_by_fields(&self, steps: &mut [u32], solver: &mut Solver) -> Result<(), Error> {
        let width = self.goals.len();
        let is_by_rows = self.starts.len() <= width;
        let (sources, targets) =
            if is_by_rows { (self.starts, self.goals) } else { (self.goals, self.starts) };
        let mut counts = zeroed(self.grid.cell_count())?;
        for (line, &source) in sources.iter().enumerate() {
            solver.field(self.grid, &[source], Measure::Steps, &mut counts)?;
            for (place, &target) in targets.iter().enumerate() {
                let entry = if is_by_rows { line * width + place } else { place * width + line };
                steps[entry] = counts[self.grid.number(target)];
            }
        }
        Ok(())
    }
}
