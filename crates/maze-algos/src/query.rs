//! What a solver is asked, and what it answers.

use maze_model::{Cell, Error, Grid, Heading, Role, Route};

use crate::objective::Objective;
use crate::request::{Request, Terrain, UNLIMITED, Want};

/// The ends of a route, its objective and its limits. Building one takes constant time, and allocates
/// nothing.
///
/// ```
/// use maze_algos::{Cell, Grid, Heading, Query, Solver};
///
/// // The shortest route to either exit, starting eastward, with at most two turns.
/// let exits = [Cell::new(0, 0), Cell::new(0, 9)];
/// let query = Query::to_any(Cell::new(0, 2), &exits).facing(Heading::East).max_turns(2);
/// let route = Solver::new().solve(&Grid::new(1, 10)?, &query)?.found().unwrap();
/// assert_eq!((route.end(), route.steps(), route.turns()), (exits[0], 2, 2));
/// # Ok::<(), maze_algos::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Query<'a> {
    pub(crate) start: Cell,
    goals: Goals<'a>,
    pub(crate) objective: Objective,
    pub(crate) max_turns: u64,
    pub(crate) max_cost: u64,
    pub(crate) facing: Option<Heading>,
    pub(crate) end_facing: Option<Heading>,
    pub(crate) closest: bool,
    open_ends: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Goals<'a> {
    One(Cell),
    Any(&'a [Cell]),
}

impl<'a> Query<'a> {
    /// Asks for the least cost from `start` to `goal`, which on a grid with no costs is the steps.
    #[inline]
    pub fn new(start: Cell, goal: Cell) -> Self {
        Self {
            start,
            goals: Goals::One(goal),
            objective: Objective::Cost,
            max_turns: UNLIMITED,
            max_cost: UNLIMITED,
            facing: None,
            end_facing: None,
            closest: false,
            open_ends: false,
        }
    }

    /// Asks for the least cost from `start` to whichever of `goals` is best.
    #[inline]
    pub fn to_any(start: Cell, goals: &'a [Cell]) -> Self {
        Self { goals: Goals::Any(goals), ..Self::new(start, start) }
    }

    /// Sets the objective.
    #[inline]
    pub fn minimize(self, objective: Objective) -> Self {
        Self { objective, ..self }
    }

    /// Allows only routes with at most so many turns. `None` is no limit.
    #[inline]
    pub fn max_turns(self, max_turns: impl Into<Option<u64>>) -> Self {
        Self { max_turns: max_turns.into().unwrap_or(UNLIMITED), ..self }
    }

    /// Allows only routes whose minimized number, and of a pair the first, is at most this. The
    /// search stops there. `None` is no limit.
    ///
    /// ```
    /// # use maze_algos::{Cell, Grid, Query, Solver};
    /// let query = Query::new(Cell::new(0, 0), Cell::new(0, 8)).max_cost(5).closest(true);
    /// let route = Solver::new().solve(&Grid::new(1, 9)?, &query)?.route().unwrap();
    /// assert_eq!(route.end(), Cell::new(0, 5));
    /// # Ok::<(), maze_algos::Error>(())
    /// ```
    #[inline]
    pub fn max_cost(self, max_cost: impl Into<Option<u64>>) -> Self {
        Self { max_cost: max_cost.into().unwrap_or(UNLIMITED), ..self }
    }

    /// Makes the start and the goals open cells of cost 1, for this query alone. So a unit can be a
    /// wall to every other, on a grid that threads share.
    ///
    /// The first such query on a grid copies it, and the grid keeps a copy for each that runs at the
    /// same time. After that, it costs an edit for each end. Where those in walls outnumber an eighth
    /// of the grid's side, its views are built again.
    ///
    /// ```
    /// # use maze_algos::{Cell, Grid, Query, Solver};
    /// let grid = Grid::from_rows(&["##.", "..#"], b'#')?;
    /// let query = Query::new(Cell::new(0, 0), Cell::new(1, 2)).open_ends(true);
    /// assert_eq!(Solver::new().solve(&grid, &query)?.found().unwrap().to_string(), "SEE");
    /// # Ok::<(), maze_algos::Error>(())
    /// ```
    #[inline]
    pub fn open_ends(self, open_ends: bool) -> Self {
        Self { open_ends, ..self }
    }

    /// Counts the turns from this heading at the start. With `None`, the first heading is free.
    #[inline]
    pub fn facing(self, facing: impl Into<Option<Heading>>) -> Self {
        Self { facing: facing.into(), ..self }
    }

    /// Counts the turns needed at the goal to face this way, even where the start is the goal.
    #[inline]
    pub fn end_facing(self, end_facing: impl Into<Option<Heading>>) -> Self {
        Self { end_facing: end_facing.into(), ..self }
    }

    /// Where there is no route, asks for an [`Answer::Closest`]. A goal may then be in a wall.
    ///
    /// ```
    /// use maze_algos::{Answer, Cell, Grid, Query, Solver};
    ///
    /// let grid = Grid::from_rows(&["..#."], b'#')?;
    /// let query = Query::new(Cell::new(0, 0), Cell::new(0, 3)).closest(true);
    /// let Answer::Closest(route) = Solver::new().solve(&grid, &query)? else { panic!() };
    /// assert_eq!(route.end(), Cell::new(0, 1));
    /// # Ok::<(), maze_algos::Error>(())
    /// ```
    #[inline]
    pub fn closest(self, closest: bool) -> Self {
        Self { closest, ..self }
    }

    #[inline]
    pub(crate) fn goals(&self) -> &[Cell] {
        match &self.goals {
            Goals::One(goal) => std::slice::from_ref(goal),
            Goals::Any(goals) => goals,
        }
    }

    #[inline]
    pub(crate) fn ends_to_open(&self) -> impl Iterator<Item = Cell> + Clone {
        let goals = if self.open_ends { self.goals() } else { &[] };
        self.open_ends.then_some(self.start).into_iter().chain(goals.iter().copied())
    }

    /// The query must be valid, and its ends open in `grid`.
    #[inline(always)]
    pub(crate) fn request<'r>(&'r self, grid: &'r Grid, want: Want) -> Request<'r> {
        let (objective, terrain) = match self.objective {
            Objective::Cost | Objective::TurnCost(_) if grid.has_costs() => {
                (self.objective, Terrain::PaidOnEntering)
            }
            Objective::Cost | Objective::TurnCost(0) => (Objective::Steps, Terrain::Ignored),
            objective => (objective, Terrain::Ignored),
        };
        let mut request = Request {
            grid,
            want,
            start: self.start,
            goals: self.goals(),
            own_costs: &[],
            objective: if let Objective::TurnCost(_) = objective {
                Objective::Cost
            } else {
                objective
            },
            prices: objective.prices(),
            terrain,
            max_turns: self.max_turns,
            max_cost: self.max_cost,
            facing: self.facing,
            end_facing: self.end_facing,
        };
        if request.puts_turns_first() {
            request.max_turns = self.max_turns.min(self.max_cost);
            request.max_cost = UNLIMITED;
        }
        request
    }

    #[inline]
    pub(crate) fn validate(&self, grid: &Grid) -> Result<(), Error> {
        require_end(grid, Role::Start, self.start, self.open_ends)?;
        if self.goals().is_empty() {
            return Err(Error::Missing(Role::Goal));
        }
        for &goal in self.goals() {
            require_end(grid, Role::Goal, goal, self.open_ends || self.closest)?;
        }
        require_turn_cost(self.objective)
    }
}

#[inline]
pub(crate) fn require_end(
    grid: &Grid,
    role: Role,
    cell: Cell,
    may_be_wall: bool,
) -> Result<(), Error> {
    if may_be_wall { grid.require_inside(role, cell) } else { grid.require_open(role, cell) }
}

#[inline]
pub(crate) fn require_turn_cost(objective: Objective) -> Result<(), Error> {
    let price = objective.turn_cost();
    if price > u32::MAX.into() { Err(Error::CostOverflow(price)) } else { Ok(()) }
}

/// What came of a [`Query`]. `R` is a [`Route`], or a reference to the caller's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub enum Answer<R = Route> {
    /// A best route to a goal.
    Found(R),
    /// No goal can be reached, and the query asked for [`closest`](Query::closest). Of the cells
    /// where a route that keeps the limits and the facings can end, this is a best route to one that
    /// is nearest a goal by Manhattan distance.
    Closest(R),
    /// No route satisfies the query.
    NoRoute,
}

impl<R> Answer<R> {
    /// The route, if it reaches a goal.
    #[inline]
    pub fn found(self) -> Option<R> {
        match self {
            Self::Found(route) => Some(route),
            Self::Closest(_) | Self::NoRoute => None,
        }
    }

    /// The route, whether it reaches a goal or only gets close.
    #[inline]
    pub fn route(self) -> Option<R> {
        match self {
            Self::Found(route) | Self::Closest(route) => Some(route),
            Self::NoRoute => None,
        }
    }

    /// The same answer about something made from its route.
    #[inline]
    pub fn map<T>(self, convert: impl FnOnce(R) -> T) -> Answer<T> {
        match self {
            Self::Found(route) => Answer::Found(convert(route)),
            Self::Closest(route) => Answer::Closest(convert(route)),
            Self::NoRoute => Answer::NoRoute,
        }
    }
}
