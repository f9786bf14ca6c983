//! What a field counts, and from or to where.

use maze_model::{Cell, Error, Grid, Heading, Role};

use crate::objective::{Measure, Objective};
use crate::query::{require_end, require_turn_cost};
use crate::request::{Prices, Request, Terrain, UNLIMITED, Want};

/// Asks for the number that a [`Query`](crate::Query) with the same options would minimize, for
/// every cell at once: from the best of some starts, or to the best of some goals. Building one takes
/// constant time, and allocates nothing. With no starts or goals, no cell is reached.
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
            Measure::Steps | Measure::Cost => Prices::STEPS,
            Measure::Turns => Prices::TURNS,
            Measure::TurnCost(turn) => Prices { step: 1, turn },
        }
    }

    pub(super) fn has_terrain(&self, grid: &Grid) -> bool {
        grid.has_costs() && matches!(self.measure, Measure::Cost | Measure::TurnCost(_))
    }

    /// The query must be valid, and its ends open in `grid`.
    #[inline]
    pub(crate) fn request(&self, grid: &'a Grid) -> Request<'a> {
        let to_goals = Request {
            grid,
            want: Want::Field,
            start: Cell::default(),
            goals: self.ends,
            own_costs: self.own_costs,
            objective: Objective::Cost,
            prices: self.prices(),
            terrain: if self.has_terrain(grid) {
                Terrain::PaidOnEntering
            } else {
                Terrain::Ignored
            },
            max_turns: UNLIMITED,
            max_cost: self.max_cost,
            facing: self.facing,
            end_facing: self.end_facing,
        };
        if self.role == Role::Goal { to_goals } else { to_goals.reversed() }
    }

    /// The request's facing in each of the four fields by heading.
    pub(crate) fn all_facings(&self) -> [Option<Heading>; 4] {
        let is_reversed = self.role != Role::Goal;
        Heading::ALL.map(|heading| Some(if is_reversed { heading.reversed() } else { heading }))
    }

    pub(crate) fn ends_to_open(&self) -> &'a [Cell] {
        if self.open_ends { self.ends } else { &[] }
    }
}
