//! The fewest steps between two lists of cells: by searches, by fields or by an index.

use maze_model::memory::zeroed;
use maze_model::{Cell, Error, Field, Grid, Role};

use super::Index;
use super::budget::Budget;
use crate::views::{self, Blocks, GridStats};
use crate::{FieldQuery, Measure, Solver};

/// The most memory that the build of an index may hold.
const INDEX_BYTES: usize = 1 << 30;
/// A search costs no more than a field, so lists no longer than this lose little by searching.
const FEW: usize = 3;
/// The most pairs that are searched to learn what a search costs.
const MAX_SAMPLES: usize = 32;
/// In the units of a [`Budget`], a field takes one for each open cell, or this for each run.
const RUN_WORK: i64 = 7;
/// It writes this many cells in one unit.
const CELLS_WRITTEN: u64 = 40;
/// The work of starting a search.
const START_WORK: u64 = 40;
/// A search covers a strip along its route that is this many times as wide as the route's detours.
const WIDTH_PER_DETOUR: u64 = 6;

impl Solver {
    /// Writes the fewest steps from each start to each goal at the front of `steps`, a row for each
    /// start. A pair with no route gets [`Field::UNREACHED`]. Costs are ignored.
    ///
    /// It takes the quickest of three methods: a search for each pair, a field for each cell of the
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
        let stats = views::stats(blocks)?;
        // At half scale, a field is twice as quick and a search four times.
        let spacing = u64::from(views::rooms(blocks)?.spacing);
        let searched = (RUN_WORK * stats.runs).min(stats.open) as u64 / spacing;
        let by_fields = fields as u64 * (searched + self.grid.cell_count() as u64 / CELLS_WRITTEN);
        let search = self.search_work(solver, stats, by_fields / 40)? / (spacing * spacing);
        let by_searches = search.saturating_mul(pairs as u64);
        let budget = Budget::new(INDEX_BYTES, by_fields.min(by_searches), pairs as u64);
        Ok(match Index::build(self.grid, budget) {
            Ok(index) => Method::Index(index),
            Err(_) if by_searches < by_fields => Method::Searches,
            Err(_) => Method::Fields,
        })
    }

    /// The mean work of a search, estimated from the answers to a few that take about `max_work`.
    fn search_work(
        &self,
        solver: &mut Solver,
        stats: GridStats,
        max_work: u64,
    ) -> Result<u64, Error> {
        let (open, corners) = (stats.open as u64, stats.outer_corners as u64);
        let max_samples = MAX_SAMPLES.min(self.starts.len() * self.goals.len() / 10 + 1);
        let (mut samples, mut work) = (0, 0);
        while samples < max_samples && work <= max_work {
            let start = self.starts[samples * self.starts.len() / max_samples];
            // From the far end and with another stride, so that equal lists give different cells.
            let from_end = 3 * samples * self.goals.len() / max_samples % self.goals.len();
            let goal = self.goals[self.goals.len() - 1 - from_end];
            // With no route, a search may cover everything.
            let steps = solver.fewest_steps(self.grid, start, goal)?.unwrap_or(open);
            let detours = steps.saturating_sub(start.manhattan(goal));
            let covered = (steps * detours).saturating_mul(WIDTH_PER_DETOUR).min(open);
            work += START_WORK + 2 * detours + corners * covered / open;
            samples += 1;
        }
        Ok(work / samples as u64)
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
