//! Queries from a start to a goal.

use maze_algos::{Answer, Cell, Error, Grid, Solver};
use maze_model::memory::TryGrow;
use pyo3::prelude::*;
use pyo3::types::PyList;

use crate::arrays::{self, Array};
use crate::cells::{Pair, Pairs};
use crate::error::{Result, placed, value_error};
use crate::grid::PyGrid;
use crate::options::{Asking, Keywords, Options, from_text};
use crate::route::PyRoute;

#[pymethods]
impl PyGrid {
    /// A best route from `start` to `goal`, or to the best of `goals`, or None if there is none. The
    /// ends default to the file's marks. Time is at worst about linear in the cells.
    ///
    /// minimize: "cost" (the default), "steps", "turns", "steps,turns" or "turns,steps".
    /// turn_cost: minimize the cost plus this for each turn.
    /// max_turns, max_cost: limits on the turns, and on what is minimized.
    /// facing, end_facing: "N", "E", "S" or "W", the headings from and to which turns count.
    /// open_ends: treat the ends as open cells, even in a wall.
    /// closest: if there is no route, get as near as possible.
    /// middle: keep to the middle of corridors.
    /// unit, radius: search `for_unit` or `for_radius` of this grid.
    #[pyo3(signature = (start=None, goal=None, *, goals=None, **options))]
    fn solve(
        this: &Bound<'_, Self>,
        start: Option<Pair>,
        goal: Option<Pair>,
        goals: Option<Pairs>,
        options: Option<&Keywords<'_>>,
    ) -> Result<Option<PyRoute>> {
        let (grid, options) = (this.get(), Options::new(options, Asking::Route)?);
        let (start, goals) = (grid.start(start)?, grid.some_goals(&goal, &goals)?);
        let answer = grid.search(this.py(), |solver, grid| {
            Ok(solve(solver, &*options.unit.fit(grid)?, &options, start, goals)?)
        })?;
        Ok(PyRoute::new(this, options.unit, answer))
    }

    /// The number that `solve` would minimize, or None. It is a little quicker.
    #[pyo3(signature = (start=None, goal=None, *, goals=None, **options))]
    fn count(
        &self,
        py: Python<'_>,
        start: Option<Pair>,
        goal: Option<Pair>,
        goals: Option<Pairs>,
        options: Option<&Keywords<'_>>,
    ) -> Result<Option<u64>> {
        let options = Options::new(options, Asking::Count)?;
        let query = options.query(self.start(start)?, self.some_goals(&goal, &goals)?);
        self.search(py, |solver, grid| Ok(solver.count(&*options.unit.fit(grid)?, &query)?))
    }

    /// A list of what `solve` gives for each start and the goal at the same place in `goals`.
    #[pyo3(signature = (starts, goals, **options))]
    fn solve_many<'py>(
        this: &Bound<'py, Self>,
        starts: Pairs,
        goals: Pairs,
        options: Option<&Keywords<'_>>,
    ) -> Result<Bound<'py, PyList>> {
        let (options, mut answers) = (Options::new(options, Asking::Route)?, Vec::new());
        this.get().search(this.py(), |solver, grid| {
            let grid = options.unit.fit(grid)?;
            for_each_query(&starts, &goals, |_, start, goal| {
                answers.try_push(solve(solver, &grid, &options, start, &[goal])?)
            })
        })?;
        let routes = PyList::empty(this.py());
        answers
            .into_iter()
            .try_for_each(|answer| routes.append(PyRoute::new(this, options.unit, answer)))?;
        Ok(routes)
    }

    /// Likewise, an array of what `count` gives, with -1 for no route.
    #[pyo3(signature = (starts, goals, **options))]
    fn count_many<'py>(
        &self,
        py: Python<'py>,
        starts: Pairs,
        goals: Pairs,
        options: Option<&Keywords<'_>>,
    ) -> Result<Array<'py, i64>> {
        let options = Options::new(options, Asking::Count)?;
        arrays::filled(py, &[starts.0.len()], |counts| {
            self.search(py, |solver, grid| {
                let grid = options.unit.fit(grid)?;
                for_each_query(&starts, &goals, |number, start, goal| {
                    let count = solver.count(&grid, &options.query(start, &[goal]))?;
                    counts[number] = arrays::item(count);
                    Ok(())
                })
            })
        })
    }

    /// The fewest steps from each start to each goal, a row for each start, with -1 for no route.
    /// The goals default to the starts. A grid with costs needs `ignore_costs`. It takes at most about
    /// a field for each start.
    #[pyo3(signature = (starts, goals=None, *, ignore_costs=false))]
    fn matrix<'py>(
        &self,
        py: Python<'py>,
        starts: Pairs,
        goals: Option<Pairs>,
        ignore_costs: bool,
    ) -> Result<Array<'py, i32>> {
        if !ignore_costs && self.read(py, Grid::has_costs) {
            return Err(value_error("a matrix counts steps: use count_many, or ignore_costs=True"));
        }
        let (starts, goals) = (&starts.0, &goals.as_ref().unwrap_or(&starts).0);
        arrays::filled(py, &[starts.len(), goals.len()], |steps| {
            let steps = bytemuck::cast_slice_mut(steps);
            self.search(py, |solver, grid| Ok(solver.fill_matrix(grid, starts, goals, steps)?))
        })
    }

    /// The route that keeps its "left" or "right" hand on the wall, or None if that loops. With no
    /// `facing`, it starts inward from the border. Time is linear in the steps.
    #[pyo3(signature = (start=None, goal=None, *, hand, facing=None))]
    fn walk(
        this: &Bound<'_, Self>,
        start: Option<Pair>,
        goal: Option<Pair>,
        hand: &str,
        facing: Option<&str>,
    ) -> Result<Option<PyRoute>> {
        let (grid, hand, facing) =
            (this.get(), from_text(hand)?, facing.map(from_text).transpose()?);
        let (start, goal) = (grid.start(start)?, grid.goal(goal)?);
        let walk = grid
            .search(this.py(), |solver, grid| Ok(solver.walk(grid, start, goal, facing, hand)?))?;
        Ok(PyRoute::found(this, walk))
    }

    /// The steps of the left-hand walk, the right-hand walk and a shortest route, each of which may be
    /// None. POJ 3083 counts cells, so its answers are one more.
    #[pyo3(signature = (start=None, goal=None))]
    fn walks_and_steps(
        &self,
        py: Python<'_>,
        start: Option<Pair>,
        goal: Option<Pair>,
    ) -> Result<(Option<u64>, Option<u64>, Option<u64>)> {
        let (start, goal) = (self.start(start)?, self.goal(goal)?);
        let all = self.search(py, |solver, grid| Ok(solver.walks_and_steps(grid, start, goal)?))?;
        Ok((all.left, all.right, all.shortest))
    }
}

impl PyGrid {
    fn start(&self, given: Option<Pair>) -> Result<Cell> {
        given.map_or_else(|| only(&self.source.starts, "start"), |pair| Ok(pair.0))
    }

    fn goal(&self, given: Option<Pair>) -> Result<Cell> {
        given.map_or_else(|| only(&self.source.goals, "goal"), |pair| Ok(pair.0))
    }

    fn some_goals<'a>(
        &'a self,
        one: &'a Option<Pair>,
        many: &'a Option<Pairs>,
    ) -> Result<&'a [Cell]> {
        match (one, many) {
            (Some(_), Some(_)) => Err(value_error("give only one of goal and goals")),
            (Some(goal), None) => Ok(std::slice::from_ref(&goal.0)),
            (None, Some(goals)) => Ok(&goals.0),
            (None, None) => Ok(&self.source.goals),
        }
    }
}

fn only(marks: &[Cell], role: &str) -> Result<Cell> {
    let [mark] = marks else {
        return Err(value_error(format_args!(
            "give a {role}: the grid has {} marked",
            marks.len()
        )));
    };
    Ok(*mark)
}

fn solve(
    solver: &mut Solver,
    grid: &Grid,
    options: &Options,
    start: Cell,
    goals: &[Cell],
) -> Result<Answer, Error> {
    let solve = if options.middle { Solver::solve_down_the_middle } else { Solver::solve };
    solve(solver, grid, &options.query(start, goals))
}

/// Calls `answer` with the number and the ends of each query. An error names its query.
pub fn for_each_query(
    Pairs(starts): &Pairs,
    Pairs(goals): &Pairs,
    mut answer: impl FnMut(usize, Cell, Cell) -> Result<(), Error>,
) -> Result<()> {
    if starts.len() != goals.len() {
        return Err(value_error(format_args!(
            "there are {} starts and {} goals",
            starts.len(),
            goals.len()
        )));
    }
    for (number, (&start, &goal)) in starts.iter().zip(goals).enumerate() {
        answer(number, start, goal)
            .map_err(|error| placed(format_args!("query {number}: "), error))?;
    }
    Ok(())
}
