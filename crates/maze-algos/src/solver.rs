use std::fmt;

use maze_model::memory::TryGrow;
use maze_model::{Cell, Error, Field, Grid, Heading, Role, Route};

use crate::plan::Planner;
use crate::query::{Answer, Measure, Objective, Query};
use crate::search::closest::Closest;
use crate::search::field::{self, Levels};
use crate::small;
use crate::walk::{self, Hand, WalksAndSteps};

/// Answers queries on any grid. It owns the scratch memory, so keep one for each thread.
///
/// A query costs what it explores, at worst about linear in the cells, and there is no reset of the
/// whole grid between queries. Asked the same thing again, a solver allocates nothing. The same grid
/// and query always give the same route.
///
/// A start or a goal that is outside the grid, or in a wall, is an [`Error`]. "No route" is not.
///
/// ```
/// use maze_algos::{Cell, Grid, Solver};
///
/// let grid = Grid::from_rows(&["..#", "#..", ".#."], b'#')?;
/// let mut solver = Solver::new();
/// assert_eq!(solver.fewest_steps(&grid, Cell::new(0, 0), Cell::new(2, 2))?, Some(4));
/// assert_eq!(solver.fewest_steps(&grid, Cell::new(0, 0), Cell::new(2, 0))?, None);
/// assert!(solver.fewest_steps(&grid, Cell::new(0, 0), Cell::new(0, 2)).is_err());
/// # Ok::<(), maze_algos::Error>(())
/// ```
#[derive(Default)]
pub struct Solver {
    planner: Planner,
    closest: Closest,
    open_goals: Vec<Cell>,
    levels: Levels,
}

impl Solver {
    /// A solver that has allocated nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// The steps of a shortest route, if there is one. [`Solver`] has an example.
    ///
    /// At worst linear time, and about a byte of scratch a cell.
    pub fn fewest_steps(
        &mut self,
        grid: &Grid,
        start: Cell,
        goal: Cell,
    ) -> Result<Option<u64>, Error> {
        require_ends(grid, start, goal)?;
        self.planner.count(grid, &Query::new(start, goal))
    }

    /// The fewest turns of any route, if one has at most `max_turns`. The first heading is free.
    ///
    /// At worst linear time, and about a byte of scratch a cell. A low limit ends the search early.
    ///
    /// ```
    /// # use maze_algos::{Cell, Grid, Solver};
    /// let grid = Grid::from_rows(&["..#", "#.."], b'#')?;
    /// let (start, goal) = (Cell::new(0, 0), Cell::new(1, 2));
    /// assert_eq!(Solver::new().fewest_turns(&grid, start, goal, None)?, Some(2));
    /// assert_eq!(Solver::new().fewest_turns(&grid, start, goal, Some(1))?, None);
    /// # Ok::<(), maze_algos::Error>(())
    /// ```
    pub fn fewest_turns(
        &mut self,
        grid: &Grid,
        start: Cell,
        goal: Cell,
        max_turns: Option<u64>,
    ) -> Result<Option<u64>, Error> {
        require_ends(grid, start, goal)?;
        let query = Query::new(start, goal).minimize(Objective::Turns).max_turns(max_turns);
        self.planner.count(grid, &query)
    }

    /// A best route for `query`. [`Query`] has examples.
    ///
    /// Steps alone and turns alone take linear time at worst, and about a byte of scratch a cell.
    /// Mixed objectives also take some 30 bytes for each corner that they look at. Under a limit
    /// that binds, they may look at a corner once for each number of turns.
    pub fn solve(&mut self, grid: &Grid, query: &Query<'_>) -> Result<Answer, Error> {
        let mut route = Route::default();
        Ok(self.solve_into(grid, query, &mut route)?.map(drop).map(|()| route))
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
        let answer = self.answer(grid, query, route);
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
        query.validate(grid)?;
        let mut goals = query.goals();
        if query.closest {
            self.open_goals.clear();
            self.open_goals.try_extend(goals)?;
            self.open_goals.retain(|&goal| grid.is_open(goal));
            goals = &self.open_goals;
        }
        let mut reaches = |planner: &mut Planner, ends: &[Cell]| {
            Ok::<_, Error>(
                !ends.is_empty()
                    && planner.route(grid, &query.between(query.start, ends), route)?,
            )
        };
        let Self { planner, closest, .. } = self;
        if reaches(planner, goals)? {
            return Ok(Answer::Found(()));
        }
        if !query.closest {
            return Ok(Answer::NoRoute);
        }
        if goals.is_empty() && reaches(planner, closest.guess(grid, query.goals())?)? {
            return Ok(Answer::Closest(()));
        }
        let ends = closest.find(&mut planner.searches.turns, grid, query)?;
        Ok(if reaches(planner, ends)? { Answer::Closest(()) } else { Answer::NoRoute })
    }

    /// The steps of a walk that keeps one hand on the wall, or `None` if it loops.
    ///
    /// At each cell a walk tries its hand's side, then ahead, then the other side, then back. With
    /// no `facing` it starts inward: north from the bottom row, else west from the last column,
    /// else south from the top row, else east. It loops if it is boxed in or would never arrive.
    ///
    /// Time is linear in the steps, and it needs no memory.
    ///
    /// ```
    /// # use maze_algos::{Cell, Grid, Hand, Solver};
    /// let grid = Grid::from_rows(&["...", ".#.", "..."], b'#')?;
    /// let (start, goal) = (Cell::new(2, 1), Cell::new(1, 0));
    /// assert_eq!(Solver::new().follow_wall(&grid, start, goal, None, Hand::Left)?, Some(2));
    /// assert_eq!(Solver::new().follow_wall(&grid, start, goal, None, Hand::Right)?, Some(6));
    /// # Ok::<(), maze_algos::Error>(())
    /// ```
    pub fn follow_wall(
        &mut self,
        grid: &Grid,
        start: Cell,
        goal: Cell,
        facing: Option<Heading>,
        hand: Hand,
    ) -> Result<Option<u64>, Error> {
        require_ends(grid, start, goal)?;
        Ok(small::walk(grid, start, goal, hand)
            .or_else(|| walk::count(grid, start, goal, facing, hand)))
    }

    /// The route of [`follow_wall`](Self::follow_wall). Its turns count from `facing` only if one is
    /// given. Time and memory are linear in the steps.
    ///
    /// ```
    /// # use maze_algos::{Cell, Grid, Hand, Heading, Solver};
    /// let (start, goal) = (Cell::new(1, 0), Cell::new(1, 1));
    /// let walk = Solver::new().walk(&Grid::new(2, 2)?, start, goal, None, Hand::Left)?;
    /// assert_eq!(walk.unwrap().moves().map(Heading::letter).collect::<String>(), "NES");
    /// # Ok::<(), maze_algos::Error>(())
    /// ```
    pub fn walk(
        &mut self,
        grid: &Grid,
        start: Cell,
        goal: Cell,
        facing: Option<Heading>,
        hand: Hand,
    ) -> Result<Option<Route>, Error> {
        let mut route = Route::default();
        Ok(self.walk_into(grid, start, goal, facing, hand, &mut route)?.is_some().then_some(route))
    }

    /// Like [`walk`](Self::walk), but reuses the storage of `route`, as
    /// [`solve_into`](Self::solve_into) does.
    pub fn walk_into<'r>(
        &mut self,
        grid: &Grid,
        start: Cell,
        goal: Cell,
        facing: Option<Heading>,
        hand: Hand,
        route: &'r mut Route,
    ) -> Result<Option<&'r Route>, Error> {
        let arrived = require_ends(grid, start, goal)
            .and_then(|()| walk::route(grid, start, goal, facing, hand, route));
        if arrived != Ok(true) {
            route.restart(start);
        }
        Ok(arrived?.then_some(route))
    }

    /// Both wall walks, starting inward, and the fewest steps: the three answers of POJ 3083. On a
    /// contest maze, one call is quicker than three.
    ///
    /// ```
    /// # use maze_algos::{Cell, Grid, Solver};
    /// let grid = Grid::from_rows(&["#.##", "#..#", "#.##"], b'#')?;
    /// let all = Solver::new().walks_and_steps(&grid, Cell::new(0, 1), Cell::new(2, 1))?;
    /// assert_eq!((all.left, all.right, all.shortest), (Some(4), Some(2), Some(2)));
    /// # Ok::<(), maze_algos::Error>(())
    /// ```
    pub fn walks_and_steps(
        &mut self,
        grid: &Grid,
        start: Cell,
        goal: Cell,
    ) -> Result<WalksAndSteps, Error> {
        require_ends(grid, start, goal)?;
        if let Some(all) = small::walks_and_steps(grid, start, goal) {
            return Ok(all);
        }
        let [left, right] =
            [Hand::Left, Hand::Right].map(|hand| walk::count(grid, start, goal, None, hand));
        Ok(WalksAndSteps { left, right, shortest: self.fewest_steps(grid, start, goal)? })
    }

    /// Counts from the nearest of `starts` to every cell, into the first rows × columns of `counts`.
    /// Linear time.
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
        starts.first().ok_or(Error::Missing(Role::Start))?;
        starts.iter().try_for_each(|&start| grid.require_open(Role::Start, start))?;
        Field::new(grid, counts)?;
        let counts = &mut counts[..grid.cell_count()];
        match measure {
            Measure::Steps => field::steps(&mut self.levels, grid, starts, counts)?,
            Measure::Turns => {
                field::turns(&mut self.planner.searches.turns.sides[0], grid, starts, counts)?
            }
        }
        Field::new(grid, counts)
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").finish_non_exhaustive()
    }
}

#[inline]
fn require_ends(grid: &Grid, start: Cell, goal: Cell) -> Result<(), Error> {
    grid.require_open(Role::Start, start)?;
    grid.require_open(Role::Goal, goal)
}
