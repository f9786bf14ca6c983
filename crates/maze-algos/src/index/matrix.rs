//! The fewest steps between two lists of cells: by searches, by fields or by an index.

use maze_model::memory::zeroed;
use maze_model::{Cell, Error, Field, Grid, Role};

use super::Index;
use super::budget::Budget;
use super::race::Race;
use crate::views::{self, Blocks};
use crate::{FieldQuery, Measure, Solver};

/// The most memory that the build of an index may hold.
const INDEX_BYTES: usize = 1 << 30;
/// The share of the time that may go on an index that is then given up.
const STAKE: f64 = 0.2;
/// A search costs no more than a field, so lists no longer than this lose little by searching.
const FEW: usize = 3;
/// The most pairs that are searched to learn what a search costs.
const PROBES: usize = 32;
/// The share of the fields' time, or of the pairs, after which there are no more probes.
const PROBING: f64 = 0.1;

// Reckoned times, fitted to `cargo compare index --matrix`.
/// The nanoseconds of a field, for each cell and for each corner that a route can go round.
const FIELD_CELL_NANOS: f64 = 1.4;
const FIELD_CORNER_NANOS: f64 = 3.0;
/// The nanoseconds of a search: to begin, for each step, and for each corner that it meets.
const SEARCH_NANOS: f64 = 100.0;
const SEARCH_STEP_NANOS: f64 = 1.0;
const SEARCH_CORNER_NANOS: f64 = 5.0;
/// A search covers the length of its route by this many times its steps of detour.
const SEARCH_BREADTH: f64 = 6.0;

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
        let blocks = Blocks::of(self.grid)?.grid;
        let corners = views::stats(blocks)?.outer_corners as f64;
        let field = blocks.cell_count() as f64 * FIELD_CELL_NANOS + corners * FIELD_CORNER_NANOS;
        let by_fields = fields as f64 * field;
        let by_searches = pairs as f64 * self.search_nanos(solver, corners, by_fields)?;
        let race = Race { nanos: by_fields.min(by_searches), queries: pairs as f64, stake: STAKE };
        Ok(match Index::build(self.grid, Budget::new(INDEX_BYTES, race)) {
            Ok(index) => Method::Index(index),
            Err(_) if by_searches < by_fields => Method::Searches,
            Err(_) => Method::Fields,
        })
    }

    /// The time of a search, reckoned from the answers to a few.
    fn search_nanos(
        &self,
        solver: &mut Solver,
        corners: f64,
        by_fields: f64,
    ) -> Result<f64, Error> {
        let pairs = (self.starts.len() * self.goals.len()) as f64;
        let max_probes = PROBES.min((pairs * PROBING) as usize + 1);
        let mut probes = 0;
        let mut nanos = 0.0;
        while probes < max_probes && nanos < by_fields * PROBING {
            let start = self.starts[probes * self.starts.len() / max_probes];
            // From the far end and at another pace, so that lists which are alike give unlike cells.
            let from_end = 3 * probes * self.goals.len() / max_probes % self.goals.len();
            let goal = self.goals[self.goals.len() - 1 - from_end];
            let mut covered = 1.0;
            if let Some(steps) = solver.fewest_steps(self.grid, start, goal)? {
                let area = steps as f64 * (steps - start.manhattan(goal)) as f64 * SEARCH_BREADTH;
                covered = (area / self.grid.cell_count() as f64).min(1.0);
                nanos += steps as f64 * SEARCH_STEP_NANOS;
            }
            nanos += SEARCH_NANOS + covered * corners * SEARCH_CORNER_NANOS;
            probes += 1;
        }
        Ok(nanos / probes as f64)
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
            let query = FieldQuery::from_starts(std::slice::from_ref(&source));
            solver.fill_field(self.grid, &query.measure(Measure::Steps), &mut counts)?;
            for (place, &target) in targets.iter().enumerate() {
                let entry = if is_by_rows { line * width + place } else { place * width + line };
                steps[entry] = counts[self.grid.number(target)];
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::{Generator, Kind};

    fn choice(kind: Kind, count: usize) -> Method {
        let mut generator = Generator::new(1);
        let grid = generator.grid(kind, 301, 301).unwrap().grid;
        let cells: Vec<_> = (0..2 * count).filter_map(|_| generator.open_cell(&grid)).collect();
        let (starts, goals) = cells.split_at(count);
        Matrix { grid: &grid, starts, goals }.choose(&mut Solver::new()).unwrap()
    }

    #[test]
    fn each_method_is_chosen_where_it_is_far_the_best() {
        assert!(matches!(choice(Kind::Blocks, 5), Method::Searches));
        assert!(matches!(choice(Kind::Blocks, 200), Method::Index(_)));
        assert!(matches!(choice(Kind::Perfect, 20), Method::Fields));
        assert!(matches!(choice(Kind::Random { percent: 25 }, 500), Method::Fields));
    }
}
