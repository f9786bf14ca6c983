//! What a field counts, and from or to where.

use std::fmt;
use std::str::FromStr;

use maze_model::{Cell, Error, Grid, Heading, NameError, Role};

use crate::query::{Objective, require_end, require_turn_cost};
use crate::search::cost::{Problem, Terrain};
use crate::task::{Prices, UNLIMITED};

/// What a field counts. It prints and parses as the [`Objective`] of the same name does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Measure {
    /// Fewest steps.
    Steps,
    /// Fewest turns.
    Turns,
    /// Least cost of the cells entered, which on a grid with no costs is the steps.
    #[default]
    Cost,
    /// Least cost + this × turns. More than `u32::MAX` is an error.
    TurnCost(u64),
}

impl From<Measure> for Objective {
    fn from(measure: Measure) -> Self {
        match measure {
            Measure::Steps => Self::Steps,
            Measure::Turns => Self::Turns,
            Measure::Cost => Self::Cost,
            Measure::TurnCost(price) => Self::TurnCost(price),
        }
    }
}

/// A field holds one number a cell, so a pair is refused.
impl TryFrom<Objective> for Measure {
    type Error = NameError;

    fn try_from(objective: Objective) -> Result<Self, NameError> {
        match objective {
            Objective::Steps => Ok(Self::Steps),
            Objective::Turns => Ok(Self::Turns),
            Objective::Cost => Ok(Self::Cost),
            Objective::TurnCost(price) => Ok(Self::TurnCost(price)),
            Objective::StepsThenTurns | Objective::TurnsThenSteps => Err(NOT_A_MEASURE),
        }
    }
}

const NOT_A_MEASURE: NameError = NameError::expected("steps, turns, cost or turn-cost=C");

impl fmt::Display for Measure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Objective::from(*self).fmt(f)
    }
}

impl FromStr for Measure {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        text.parse::<Objective>().map_err(|_| NOT_A_MEASURE)?.try_into()
    }
}

/// Asks for the number that a [`Query`](crate::Query) with the same options would minimize, for
/// every cell at once: from the best of some starts, or to the best of some goals. Building one takes
/// constant time, and allocates nothing.
///
/// ```
/// use maze_algos::{Cell, Field, FieldQuery, Grid, Solver};
///
/// let grid = Grid::from_costs(&[1, 5, 1, 1], 1, 4)?;
/// let goals = [Cell::new(0, 0)];
/// let mut counts = [0; 4];
/// Solver::new().fill_field(&grid, &FieldQuery::to_goals(&goals).max_cost(6), &mut counts)?;
/// assert_eq!(counts, [0, 1, 6, Field::UNREACHED]);
/// # Ok::<(), maze_algos::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct FieldQuery<'a> {
    pub(crate) ends: &'a [Cell],
    /// Whether those are starts or goals.
    pub(super) role: Role,
    own_costs: &'a [u32],
    measure: Measure,
    facing: Option<Heading>,
    pub(super) end_facing: Option<Heading>,
    max_cost: u64,
    pub(crate) open_ends: bool,
}

impl<'a> FieldQuery<'a> {
    /// Asks for the least cost from the best of `starts` to each cell.
    pub fn from_starts(starts: &'a [Cell]) -> Self {
        Self {
            ends: starts,
            role: Role::Start,
            own_costs: &[],
            measure: Measure::Cost,
            facing: None,
            end_facing: None,
            max_cost: UNLIMITED,
            open_ends: false,
        }
    }

    /// Asks for the least cost from each cell to the best of `goals`.
    pub fn to_goals(goals: &'a [Cell]) -> Self {
        Self { role: Role::Goal, ..Self::from_starts(goals) }
    }

    /// Sets what to count.
    pub fn measure(self, measure: Measure) -> Self {
        Self { measure, ..self }
    }

    /// Counts the turns from this heading where each route begins.
    pub fn facing(self, facing: impl Into<Option<Heading>>) -> Self {
        Self { facing: facing.into(), ..self }
    }

    /// Counts the turns needed to face this way where each route ends.
    pub fn end_facing(self, end_facing: impl Into<Option<Heading>>) -> Self {
        Self { end_facing: end_facing.into(), ..self }
    }

    /// Leaves out the cells whose count is more than this, and stops the search there.
    pub fn max_cost(self, max_cost: impl Into<Option<u64>>) -> Self {
        Self { max_cost: max_cost.into().unwrap_or(UNLIMITED), ..self }
    }

    /// Makes the starts or the goals open cells of cost 1, as
    /// [`Query::open_ends`](crate::Query::open_ends) does.
    pub fn open_ends(self, open_ends: bool) -> Self {
        Self { open_ends, ..self }
    }

    /// Gives each start or goal a cost of its own, which is added to the routes that use it. There
    /// must be one for each, or none.
    ///
    /// ```
    /// # use maze_algos::{Cell, FieldQuery, Grid, Solver};
    /// let exits = [Cell::new(0, 0), Cell::new(0, 4)];
    /// let query = FieldQuery::to_goals(&exits).own_costs(&[0, 3]);
    /// let mut counts = [0; 5];
    /// Solver::new().fill_field(&Grid::new(1, 5)?, &query, &mut counts)?;
    /// assert_eq!(counts, [0, 1, 2, 3, 3]);
    /// # Ok::<(), maze_algos::Error>(())
    /// ```
    pub fn own_costs(self, own_costs: &'a [u32]) -> Self {
        Self { own_costs, ..self }
    }

    pub(crate) fn validate(&self, grid: &Grid) -> Result<(), Error> {
        if self.ends.is_empty() {
            return Err(Error::Missing(self.role));
        }
        for &end in self.ends {
            require_end(grid, self.role, end, self.open_ends)?;
        }
        if !self.own_costs.is_empty() && self.own_costs.len() != self.ends.len() {
            return Err(Error::OwnCosts { costs: self.own_costs.len(), ends: self.ends.len() });
        }
        require_turn_cost(self.measure.into())
    }

    pub(super) fn prices(&self) -> Prices {
        match self.measure {
            Measure::Steps | Measure::Cost => Prices { step: 1, turn: 0 },
            Measure::Turns => Prices { step: 0, turn: 1 },
            Measure::TurnCost(turn) => Prices { step: 1, turn },
        }
    }

    pub(super) fn has_terrain(&self, grid: &Grid) -> bool {
        grid.has_costs() && matches!(self.measure, Measure::Cost | Measure::TurnCost(_))
    }

    /// The search, which runs from the ends, and so against the routes if those are goals.
    pub(crate) fn problem(&self, grid: &'a Grid) -> Problem<'a> {
        let terrain = if !self.has_terrain(grid) {
            Terrain::Ignored
        } else if self.role == Role::Goal {
            Terrain::PaidOnLeaving
        } else {
            Terrain::PaidOnEntering
        };
        let at_ends = if self.role == Role::Goal { self.end_facing } else { self.facing };
        Problem {
            grid,
            prices: self.prices(),
            terrain,
            sources: self.ends,
            own_costs: self.own_costs,
            facing: at_ends.map(|heading| self.as_searched(heading)),
            target: None,
            limit: self.max_cost,
        }
    }

    /// The heading that the search must have at each cell.
    pub(crate) fn heading_at_cells(&self) -> Option<Heading> {
        let at_cells = if self.role == Role::Goal { self.facing } else { self.end_facing };
        at_cells.map(|heading| self.as_searched(heading))
    }

    /// A route's heading, as the search has it.
    pub(crate) fn as_searched(&self, heading: Heading) -> Heading {
        if self.role == Role::Goal { heading.reversed() } else { heading }
    }
}
