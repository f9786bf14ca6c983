//! What a route or a field minimizes.

use std::fmt;
use std::str::FromStr;

use maze_model::NameError;

/// What a route minimizes. Every one is exact. It prints and parses as the name on each.
///
/// A turn is a quarter turn on the spot, so a reversal is two. The objectives that name steps or
/// turns count just those, whatever the cells cost.
///
/// ```
/// use maze_algos::Objective;
///
/// assert_eq!("steps,turns".parse(), Ok(Objective::StepsThenTurns));
/// assert_eq!(Objective::TurnCost(3).to_string(), "turn-cost=3");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Objective {
    /// `steps`: fewest steps.
    Steps,
    /// `turns`: fewest turns.
    Turns,
    /// `steps,turns`: fewest turns among the shortest routes.
    StepsThenTurns,
    /// `turns,steps`: fewest steps among the routes with fewest turns.
    TurnsThenSteps,
    /// `cost`: least cost of the cells entered, which on a grid with no costs is the steps.
    #[default]
    Cost,
    /// `turn-cost=C`: least cost + this × turns. More than `u32::MAX` is an error.
    TurnCost(u64),
}

const NAMES: [(Objective, &str); 5] = [
    (Objective::Steps, "steps"),
    (Objective::Turns, "turns"),
    (Objective::StepsThenTurns, "steps,turns"),
    (Objective::TurnsThenSteps, "turns,steps"),
    (Objective::Cost, "cost"),
];

impl Objective {
    /// What a turn adds to a route's [cost](crate::Route::cost).
    #[inline(always)]
    pub(crate) fn turn_cost(self) -> u64 {
        if let Self::TurnCost(price) = self { price } else { 0 }
    }
}

impl fmt::Display for Objective {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match NAMES.iter().find(|(objective, _)| objective == self) {
            Some((_, name)) => f.pad(name),
            None => write!(f, "turn-cost={}", self.turn_cost()),
        }
    }
}

impl FromStr for Objective {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        let error =
            NameError::expected("steps, turns, steps,turns, turns,steps, cost or turn-cost=C");
        let text = text.to_ascii_lowercase();
        if let Some(price) = text.strip_prefix("turn-cost=") {
            return price.parse().map(Self::TurnCost).map_err(|_| error);
        }
        NAMES.iter().find(|(_, name)| *name == text).map(|&(objective, _)| objective).ok_or(error)
    }
}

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
