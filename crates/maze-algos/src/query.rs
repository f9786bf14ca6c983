//! What a solver is asked, and what it answers.

use maze_model::{Cell, Error, Grid, Heading, Role, Route};

/// What a route should have least of. Every one is exact.
///
/// A turn is a quarter turn on the spot, so a reversal is two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Objective {
    /// Fewest steps.
    #[default]
    Steps,
    /// Fewest turns.
    Turns,
    /// Fewest turns among the shortest routes.
    StepsThenTurns,
    /// Fewest steps among the routes with fewest turns.
    TurnsThenSteps,
    /// Least steps + this × turns. More than `u32::MAX` is an error.
    TurnCost(u64),
}

/// What a field counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Measure {
    /// Fewest steps.
    #[default]
    Steps,
    /// Fewest turns, where the first heading is free.
    Turns,
}

/// The ends of a route, and what it must keep to. Building one takes constant time, and allocates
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
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Query<'a> {
    pub(crate) start: Cell,
    goals: Goals<'a>,
    pub(crate) objective: Objective,
    pub(crate) max_turns: u64,
    pub(crate) facing: Option<Heading>,
    pub(crate) end_facing: Option<Heading>,
    pub(crate) closest: bool,
}

#[derive(Clone, Copy, Debug)]
enum Goals<'a> {
    One(Cell),
    Any(&'a [Cell]),
}

impl<'a> Query<'a> {
    /// Asks for the fewest steps from `start` to `goal`.
    #[inline]
    pub fn new(start: Cell, goal: Cell) -> Self {
        Self {
            start,
            goals: Goals::One(goal),
            objective: Objective::Steps,
            max_turns: u64::MAX,
            facing: None,
            end_facing: None,
            closest: false,
        }
    }

    /// Asks for the fewest steps from `start` to whichever of `goals` is best.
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
        Self { max_turns: max_turns.into().unwrap_or(u64::MAX), ..self }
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

    /// The same options between other ends.
    #[inline]
    pub(crate) fn between<'b>(&self, start: Cell, goals: &'b [Cell]) -> Query<'b> {
        Query { start, goals: Goals::Any(goals), ..*self }
    }

    #[inline]
    pub(crate) fn validate(&self, grid: &Grid) -> Result<(), Error> {
        grid.require_open(Role::Start, self.start)?;
        for &goal in self.goals() {
            if self.closest {
                grid.require_inside(Role::Goal, goal)?;
            } else {
                grid.require_open(Role::Goal, goal)?;
            }
        }
        match self.objective {
            _ if self.goals().is_empty() => Err(Error::Missing(Role::Goal)),
            Objective::TurnCost(cost) if cost > u32::MAX.into() => Err(Error::CostOverflow(cost)),
            _ => Ok(()),
        }
    }

    /// Prices that order routes as the objective does. For one count alone, the other breaks ties.
    #[inline]
    pub(crate) fn prices(&self) -> Prices {
        // No best route has this many steps, or this many turns.
        const FIRST: u64 = 1 << 32;
        match self.objective {
            Objective::Steps | Objective::StepsThenTurns | Objective::TurnCost(0) => {
                Prices { step: FIRST, turn: 1 }
            }
            Objective::Turns | Objective::TurnsThenSteps => Prices { step: 1, turn: FIRST },
            Objective::TurnCost(turn) => Prices { step: 1, turn },
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Prices {
    step: u64,
    turn: u64,
}

impl Prices {
    #[inline(always)]
    pub fn of(self, steps: u64, turns: u64) -> u64 {
        steps * self.step + turns * self.turn
    }
}

/// What came of a [`Query`]. `R` is a [`Route`], or a reference to the caller's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub enum Answer<R = Route> {
    /// A best route to a goal.
    Found(R),
    /// No goal can be reached, and the query asked for [`closest`](Query::closest). Of the cells
    /// where a route that keeps the limit and the facings can end, this is a best route to one that
    /// is nearest a goal by Manhattan distance.
    Closest(R),
    /// No route keeps to the query.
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
