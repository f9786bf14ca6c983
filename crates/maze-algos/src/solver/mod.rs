//! The API. Each call validates its query, opens the ends if the query asks for that, and gives the
//! planner a request.

mod fields;
mod middle;
mod walks;

use std::fmt;

use maze_model::{Cell, Error, Grid, Role, Route};

use crate::objective::Objective;
use crate::plan::{Closest, Plan, Planner};
use crate::query::{Answer, Query};
use crate::request::{Request, Want};
use crate::scratch::{Scratch, scratch_fields};
use crate::views;

/// Answers queries on any grid. It owns the scratch memory, so keep one for each thread.
///
/// A query costs what it explores, and cleans up after itself, so it does not slow the next one.
/// The first to need a view of a grid builds it, at a few operations for 64 cells and in all about two
/// bytes a cell (more on a narrow strip), and the grid keeps it.
///
/// Asked the same thing again, a solver allocates nothing, unless its open ends are the only cells with
/// costs. The same grid and query always give the same route.
///
/// A start or a goal that is outside the grid, or in a wall, is an [`Error`]. "No route" is not.
///
/// ```
/// use maze_algos::{Cell, Grid, Solver};
///
/// let grid = Grid::from_rows(&["..#", "#..", ".#."], b'#')?;
/// let (start, goal) = (Cell::new(0, 0), Cell::new(2, 2));
/// let mut solver = Solver::new();
/// assert_eq!(solver.fewest_steps(&grid, start, goal)?, Some(4));
/// assert_eq!(solver.fewest_turns(&grid, start, goal, None)?, Some(3));
/// assert_eq!(solver.fewest_turns(&grid, start, goal, Some(2))?, None);
/// assert_eq!(solver.fewest_steps(&grid, start, Cell::new(2, 0))?, None);
/// assert!(solver.fewest_steps(&grid, start, Cell::new(0, 2)).is_err());
/// # Ok::<(), maze_algos::Error>(())
/// ```
#[derive(Default)]
pub struct Solver {
    planner: Planner,
    closest: Closest,
    /// For a count that is found by way of its route.
    spare_route: Route,
}

scratch_fields!(Solver: planner, closest, spare_route);

impl Solver {
    /// A solver that has allocated nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// The steps of a shortest route, if there is one. [`Solver`] has an example.
    ///
    /// It costs what [`solve`](Self::solve) does for steps.
    pub fn fewest_steps(
        &mut self,
        grid: &Grid,
        start: Cell,
        goal: Cell,
    ) -> Result<Option<u64>, Error> {
        self.count_between(grid, &Query::new(start, goal).minimize(Objective::Steps))
    }

    /// The fewest turns of any route, if one has at most `max_turns`. The first heading is free.
    ///
    /// It costs what [`solve`](Self::solve) does for turns. A low limit ends the search early.
    /// [`Solver`] has an example.
    pub fn fewest_turns(
        &mut self,
        grid: &Grid,
        start: Cell,
        goal: Cell,
        max_turns: Option<u64>,
    ) -> Result<Option<u64>, Error> {
        let query = Query::new(start, goal).minimize(Objective::Turns).max_turns(max_turns);
        self.count_between(grid, &query)
    }

    /// A count for a query with one goal and no open ends, in as few instructions as can be.
    #[inline(always)]
    fn count_between(&mut self, grid: &Grid, query: &Query<'_>) -> Result<Option<u64>, Error> {
        require_ends(grid, query.start, query.goals()[0])?;
        self.count_request(&query.request(grid, Want::Count))
    }

    #[inline]
    fn count_request(&mut self, request: &Request<'_>) -> Result<Option<u64>, Error> {
        let count = self.planner.find(request, &mut self.spare_route);
        self.planner.searches.clean_up_if_used();
        count
    }

    /// The number that `query` minimizes, and of a pair the first, if there is a route to a goal. It
    /// is a little quicker than [`solve`](Self::solve). A number cannot say that a route only gets
    /// close, so [`closest`](Query::closest) is an error.
    ///
    /// ```
    /// # use maze_algos::{Cell, Grid, Query, Solver};
    /// let grid = Grid::from_rows(&["#..#"], b'#')?;
    /// let query = Query::new(Cell::new(0, 0), Cell::new(0, 3)).open_ends(true);
    /// assert_eq!(Solver::new().count(&grid, &query)?, Some(3));
    /// # Ok::<(), maze_algos::Error>(())
    /// ```
    pub fn count(&mut self, grid: &Grid, query: &Query<'_>) -> Result<Option<u64>, Error> {
        if query.closest {
            return Err(Error::ClosestCount);
        }
        query.validate(grid)?;
        views::with_open_ends(grid, query.ends_to_open(), |grid| {
            self.count_request(&query.request(grid, Want::Count))
        })
    }

    /// A best route for `query`. [`Query`] has examples.
    ///
    /// Time is at worst about linear in the cells, but for a limit on turns that binds. Scratch
    /// memory follows the cells that the search covers:
    ///
    /// | Objective | Bytes a cell, at most about |
    /// |---|---|
    /// | steps, or turns | 1, and 80 for each corner of a wall that it looks at |
    /// | steps and turns together, or cost | 40, and commonly under 10 |
    /// | under a limit on turns that binds | those, and up to 2^25 nodes of 56 bytes; past that, which takes half a minute, it is an error |
    ///
    /// A grid under 16 cells wide or high counts as that wide. Thin walls are searched at twice the
    /// scale. Once the search meets a cell or a turn that costs more than 4,096 it is about ten times
    /// slower, so make a wall of what must be avoided. Least cost on a grid with costs is refused if
    /// a limit on turns rules out every cheapest route but not every route.
    pub fn solve(&mut self, grid: &Grid, query: &Query<'_>) -> Result<Answer, Error> {
        let mut route = Route::default();
        let answer = self.solve_into(grid, query, &mut route)?.map(drop);
        Ok(answer.map(|()| route))
    }

    /// Like [`solve`](Self::solve), but reuses the storage of `route`. Read it through the answer:
    /// with any other result it is left as a route of no steps.
    ///
    /// ```
    /// # use maze_algos::{Cell, Grid, Query, Route, Solver};
    /// let (grid, mut solver, mut route) = (Grid::new(9, 9)?, Solver::new(), Route::default());
    /// for col in 0..9 {
    ///     let query = Query::new(Cell::new(0, 0), Cell::new(8, col));
    ///     let found = solver.solve_into(&grid, &query, &mut route)?.found();
    ///     assert_eq!(found.map(Route::steps), Some(8 + u64::from(col)));
    /// }
    /// # Ok::<(), maze_algos::Error>(())
    /// ```
    pub fn solve_into<'r>(
        &mut self,
        grid: &Grid,
        query: &Query<'_>,
        route: &'r mut Route,
    ) -> Result<Answer<&'r Route>, Error> {
        let answer = query.validate(grid).and_then(|()| {
            views::with_open_ends(grid, query.ends_to_open(), |grid| {
                self.answer(grid, query, route)
            })
        });
        self.planner.searches.clean_up_if_used();
        if matches!(answer, Err(_) | Ok(Answer::NoRoute)) {
            route.restart(query.start);
        }
        Ok(answer?.map(|()| &*route))
    }

    fn answer(
        &mut self,
        grid: &Grid,
        query: &Query<'_>,
        route: &mut Route,
    ) -> Result<Answer<()>, Error> {
        let request = query.request(grid, Want::Route);
        let answer = if query.closest {
            let answer = self.closest.search(&mut self.planner, &request, route);
            self.closest.clean_up();
            self.planner.clean_up();
            answer?
        } else if self.planner.find(&request, route)?.is_some() {
            Answer::Found(())
        } else {
            Answer::NoRoute
        };
        if answer != Answer::NoRoute {
            route.set_facings(query.facing, query.end_facing);
            route.price(grid, query.objective.turn_cost())?;
        }
        Ok(answer)
    }

    /// The search that gave the last route, count or field, if any has run. Walks leave it as it is.
    /// Constant time. [`Plan`] has an example.
    pub fn last_plan(&self) -> Option<Plan> {
        self.planner.last
    }

    /// Tries one plan first wherever it can answer, for a test or a benchmark. The numbers that are
    /// minimized stay the same, but not always the routes. `None` gives the solver back its choice.
    #[cfg(feature = "force-plans")]
    pub fn prefer(&mut self, plan: impl Into<Option<Plan>>) {
        self.planner.searches.preferred = plan.into();
    }

    /// The scratch memory that the solver has allocated, which is that of its largest queries. Pages
    /// of it that were never touched take no real memory. Constant time.
    ///
    /// ```
    /// # use maze_algos::{Cell, FieldQuery, Grid, Solver};
    /// let mut solver = Solver::new();
    /// solver.fill_field(&Grid::new(9, 9)?, &FieldQuery::to_goals(&[Cell::new(0, 0)]), &mut [0; 81])?;
    /// assert!(solver.scratch_bytes() > 0);
    /// solver.release_scratch();
    /// assert_eq!(solver.scratch_bytes(), 0);
    /// # Ok::<(), maze_algos::Error>(())
    /// ```
    pub fn scratch_bytes(&self) -> usize {
        self.bytes()
    }

    /// Frees the scratch memory, and forgets the last plan. The next query allocates what it needs.
    pub fn release_scratch(&mut self) {
        *self = Self::default();
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").finish_non_exhaustive()
    }
}

#[inline(always)]
fn require_ends(grid: &Grid, start: Cell, goal: Cell) -> Result<(), Error> {
    grid.require_open(Role::Start, start)?;
    grid.require_open(Role::Goal, goal)
}
