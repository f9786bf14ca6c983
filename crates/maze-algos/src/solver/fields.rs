//! The solver's calls for every cell at once.

use std::mem::MaybeUninit;

use maze_model::{Cell, Error, Field, Grid, Role};

use super::Solver;
use crate::field::FieldQuery;
use crate::output::{Reached, Slot};
use crate::plan::Planner;
use crate::request::Request;
use crate::views;

impl Solver {
    /// Answers a query for every cell, into the first rows × columns of `counts`. A count that does
    /// not fit is an error. [`FieldQuery`] has an example.
    ///
    /// Time is about linear in the cells. Scratch memory is 100 bytes for each start or goal, and 5
    /// for each cell of the 16×16 tiles reached, or 9 over terrain. Thin walls are searched at twice
    /// the scale, with 35 bytes a cell. Over terrain between thin walls, or if a cell or a turn costs
    /// about 4,000 or more (2,000 between thin walls), it is 25 and the search is ten to thirty times slower.
    pub fn fill_field<'c>(
        &mut self,
        grid: &Grid,
        query: &FieldQuery<'_>,
        counts: &'c mut [u32],
    ) -> Result<Field<'c>, Error> {
        self.write(grid, query, 1, counts)?;
        Field::new(grid, counts)
    }

    /// A field for each [heading](crate::Heading::ALL), from one search, into the first 4 × rows × columns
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
        self.write(grid, query, 4, counts)?;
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
        self.write(grid, query, 1, counts)
    }

    /// Likewise for [`fill_heading_fields`](Self::fill_heading_fields).
    pub fn write_heading_fields(
        &mut self,
        grid: &Grid,
        query: &FieldQuery<'_>,
        counts: &mut [MaybeUninit<u32>],
    ) -> Result<(), Error> {
        self.write(grid, query, 4, counts)
    }

    /// Brings a field up to date after some cells have changed, so that `counts` holds exactly what
    /// [`fill_field`](Self::fill_field) would write. It must hold this query's field from before the
    /// changes, and be just rows × columns long. `changed` must list each cell whose wall or cost has
    /// changed, and a cell beside each thin wall that has. It may list others too.
    ///
    /// Time follows the counts that change, plus the number of ends. If those are many, or if turns
    /// count, it fills the field again. That takes at most about twice as long as `fill_field`.
    ///
    /// ```
    /// # use maze_algos::{Cell, FieldQuery, Grid, Solver};
    /// let (mut grid, mut solver, mut counts) = (Grid::new(2, 3)?, Solver::new(), [0; 6]);
    /// let (goals, tower) = ([Cell::new(0, 0)], Cell::new(0, 1));
    /// let query = FieldQuery::to_goals(&goals);
    /// solver.fill_field(&grid, &query, &mut counts)?;
    /// grid.set_wall(tower, true)?;
    /// let field = solver.repair_field(&grid, &query, &[tower], &mut counts)?;
    /// assert_eq!(field.get(Cell::new(0, 2)), Some(4));
    /// # Ok::<(), maze_algos::Error>(())
    /// ```
    pub fn repair_field<'c>(
        &mut self,
        grid: &Grid,
        query: &FieldQuery<'_>,
        changed: &[Cell],
        counts: &'c mut [u32],
    ) -> Result<Field<'c>, Error> {
        query.validate(grid)?;
        changed.iter().try_for_each(|&cell| grid.require_inside(Role::Cell, cell))?;
        if counts.len() != grid.cell_count() {
            return Err(Error::WrongLength { given: counts.len(), needed: grid.cell_count() });
        }
        self.run_field(grid, query, &mut |planner, request| {
            planner.repair(request, changed, counts)
        })?;
        Field::new(grid, counts)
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
        self.run_field(grid, query, &mut |planner, request| planner.within(request, reached))
            .inspect_err(|_| reached.clear())
    }

    /// Writes one field, or four by heading.
    fn write<T: Slot>(
        &mut self,
        grid: &Grid,
        query: &FieldQuery<'_>,
        fields: usize,
        counts: &mut [T],
    ) -> Result<(), Error> {
        query.validate(grid)?;
        let given = counts.len();
        let needed = grid.cell_count().saturating_mul(fields);
        let counts = counts.get_mut(..needed).ok_or(Error::ShortBuffer { given, needed })?;
        self.run_field(grid, query, &mut |planner, request| match fields {
            1 => planner.fill(request, &[request.facing], counts),
            _ => planner.fill(request, &query.all_facings(), counts),
        })
    }

    /// Runs `job` on a valid query's request, with its ends opened if it asks for that.
    fn run_field(
        &mut self,
        grid: &Grid,
        query: &FieldQuery<'_>,
        job: &mut dyn FnMut(&mut Planner, &Request<'_>) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let result = views::with_open_ends(grid, query.ends_to_open().iter().copied(), |grid| {
            job(&mut self.planner, &query.request(grid))
        });
        self.planner.clean_up_fields();
        result
    }
}
