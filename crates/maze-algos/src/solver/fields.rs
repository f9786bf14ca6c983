//! The solver's calls for every cell at once.

use std::mem::MaybeUninit;

use maze_model::memory::TryGrow;
use maze_model::{Cell, Error, Field, Grid, Heading};

use super::Solver;
use crate::field::{FieldQuery, Measure, Reached, Slot};
use crate::plan::{self, Plan};
use crate::scratch::Scratch;
use crate::search::cost::{Problem, narrowed};
use crate::search::steps::bit_range;
use crate::views;

impl Solver {
    /// Counts from the nearest of `starts` to every cell: [`fill_field`](Self::fill_field) with no
    /// options.
    ///
    /// ```
    /// # use maze_algos::{Cell, Field, Grid, Measure, Solver};
    /// let grid = Grid::from_rows(&["...", "#.#"], b'#')?;
    /// let mut counts = vec![0; grid.cell_count()];
    /// let field = Solver::new().field(&grid, &[Cell::new(0, 0)], Measure::Turns, &mut counts)?;
    /// assert_eq!(field.get(Cell::new(1, 1)), Some(1));
    /// assert_eq!(counts, [0, 0, 0, Field::UNREACHED, 1, Field::UNREACHED]);
    /// # Ok::<(), maze_algos::Error>(())
    /// ```
    pub fn field<'c>(
        &mut self,
        grid: &Grid,
        starts: &[Cell],
        measure: Measure,
        counts: &'c mut [u32],
    ) -> Result<Field<'c>, Error> {
        self.fill_field(grid, &FieldQuery::from_starts(starts).measure(measure), counts)
    }

    /// Answers a query for every cell, into the first rows × columns of `counts`. A count that does
    /// not fit is an error. [`FieldQuery`] has an example.
    ///
    /// Time is about linear in the cells. Scratch memory is 100 bytes for each start or goal, and 5
    /// for each cell of the 16×16 tiles reached, or 9 over terrain. Thin walls are searched at twice
    /// the scale, with 35 bytes a cell. Over terrain between thin walls, or if a cell or a turn costs
    /// more than 4,096 (2,047 between thin walls), it is 25 and the search is ten to thirty times slower.
    pub fn fill_field<'c>(
        &mut self,
        grid: &Grid,
        query: &FieldQuery<'_>,
        counts: &'c mut [u32],
    ) -> Result<Field<'c>, Error> {
        self.write(grid, query, &[query.heading_at_cells()], counts)?;
        Field::new(grid, counts)
    }

    /// A field for each [heading](Heading::ALL), from one search, into the first 4 × rows × columns
    /// of `counts`. In a field to goals the heading is the facing at each cell, and in one from
    /// starts it is the end facing there. It takes the place of the query's.
    ///
    /// It costs [one field](Self::fill_field), and a pass over the cells for each heading.
    ///
    /// ```
    /// # use maze_algos::{Cell, FieldQuery, Grid, Measure, Solver};
    /// let goals = [Cell::new(0, 1)];
    /// let query = FieldQuery::to_goals(&goals).measure(Measure::TurnCost(10));
    /// let mut counts = [0; 8];
    /// let fields = Solver::new().fill_heading_fields(&Grid::new(1, 2)?, &query, &mut counts)?;
    /// assert_eq!(fields.map(|field| field.get(Cell::new(0, 0)).unwrap()), [11, 1, 11, 21]);
    /// # Ok::<(), maze_algos::Error>(())
    /// ```
    pub fn fill_heading_fields<'c>(
        &mut self,
        grid: &Grid,
        query: &FieldQuery<'_>,
        counts: &'c mut [u32],
    ) -> Result<[Field<'c>; 4], Error> {
        self.write(grid, query, &all_headings(query), counts)?;
        let field = |heading: usize| Field::new(grid, &counts[heading * grid.cell_count()..]);
        Ok([field(0)?, field(1)?, field(2)?, field(3)?])
    }

    /// Like [`fill_field`](Self::fill_field), for a buffer that has no values yet. Unless there is
    /// an error, it writes each of the first rows × columns.
    pub fn write_field(
        &mut self,
        grid: &Grid,
        query: &FieldQuery<'_>,
        counts: &mut [MaybeUninit<u32>],
    ) -> Result<(), Error> {
        self.write(grid, query, &[query.heading_at_cells()], counts)
    }

    /// Likewise for [`fill_heading_fields`](Self::fill_heading_fields).
    pub fn write_heading_fields(
        &mut self,
        grid: &Grid,
        query: &FieldQuery<'_>,
        counts: &mut [MaybeUninit<u32>],
    ) -> Result<(), Error> {
        self.write(grid, query, &all_headings(query), counts)
    }

    /// Replaces `reached` with the cells that the query's field would have a count for, in no set
    /// order. Time and memory follow those cells, and not the size of the grid.
    ///
    /// ```
    /// # use maze_algos::{Cell, FieldQuery, Grid, Solver};
    /// let unit = [Cell::new(500, 500)];
    /// let mut range = Vec::new();
    /// let query = FieldQuery::from_starts(&unit).max_cost(2);
    /// Solver::new().within(&Grid::new(1000, 1000)?, &query, &mut range)?;
    /// assert_eq!(range.len(), 13);
    /// # Ok::<(), maze_algos::Error>(())
    /// ```
    pub fn within(
        &mut self,
        grid: &Grid,
        query: &FieldQuery<'_>,
        reached: &mut Vec<Reached>,
    ) -> Result<(), Error> {
        reached.clear();
        query.validate(grid)?;
        let result = self.on_grid_of(grid, query, &mut |solver, problem| {
            let plan = plan::choose_for_range(problem, solver.planner.preferred);
            if plan == Plan::BitRange {
                solver.planner.last = Some(plan);
                return bit_range::search(problem.grid, problem.sources[0], problem.limit, reached);
            }
            let mut searched = solver.planner.cost.search_by(plan, problem, None)?;
            solver.planner.last = Some(searched.plan);
            searched.for_each_cell(query.heading_at_cells(), |cell, count| {
                reached.try_push(Reached { cell, cost: narrowed(cell, count)? })
            })
        });
        result.inspect_err(|_| reached.clear())
    }

    /// Writes a field for each of `headings`, end to end.
    fn write<T: Slot>(
        &mut self,
        grid: &Grid,
        query: &FieldQuery<'_>,
        headings: &[Option<Heading>],
        counts: &mut [T],
    ) -> Result<(), Error> {
        query.validate(grid)?;
        let given = counts.len();
        let needed = grid.cell_count().saturating_mul(headings.len());
        let counts = counts.get_mut(..needed).ok_or(Error::ShortBuffer { given, needed })?;
        self.on_grid_of(grid, query, &mut |solver, problem| {
            if problem.prices.turn != 0 {
                return solver.fields.write(&mut solver.planner, problem, headings, counts);
            }
            // Turns are free, so every heading has the same field.
            let (first, others) = counts.split_at_mut(grid.cell_count());
            solver.fields.write(&mut solver.planner, problem, &[None], first)?;
            others.chunks_mut(first.len()).for_each(|other| other.copy_from_slice(first));
            Ok(())
        })
    }

    /// Runs `job` on the query's problem, with its ends opened if it asks for that.
    fn on_grid_of(
        &mut self,
        grid: &Grid,
        query: &FieldQuery<'_>,
        job: &mut dyn FnMut(&mut Self, &Problem<'_>) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let ends = if query.open_ends { query.ends } else { &[] };
        let result = views::with_open_ends(grid, ends.iter().copied(), |grid| {
            job(self, &query.problem(grid))
        });
        self.planner.cost.clean_up();
        self.fields.clean_up();
        result
    }
}

fn all_headings(query: &FieldQuery<'_>) -> [Option<Heading>; 4] {
    Heading::ALL.map(|heading| Some(query.as_searched(heading)))
}
