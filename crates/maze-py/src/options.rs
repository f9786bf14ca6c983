//! The keywords of queries.

use std::borrow::Cow;
use std::fmt::Display;
use std::str::FromStr;

use maze_algos::{Cell, FieldQuery, Grid, Heading, Objective, Query};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString};

use crate::error::{Result, value_error};

pub type Keywords<'py> = Bound<'py, PyDict>;

/// Calls `set` with each keyword that is not None. It says whether it knows the name.
pub fn for_each_keyword(
    keywords: Option<&Keywords<'_>>,
    taker: &str,
    mut set: impl FnMut(&str, &Bound<'_, PyAny>) -> Result<bool>,
) -> Result<()> {
    for (name, value) in keywords.into_iter().flatten().filter(|(_, value)| !value.is_none()) {
        let name = name.cast::<PyString>().map_err(PyErr::from)?.to_str()?;
        let is_known = set(name, &value).map_err(|error| {
            // The same kind of exception, but with the name.
            let (py, error) = (value.py(), PyErr::from(error));
            PyErr::from_type(error.get_type(py), format!("{name}: {}", error.value(py)))
        })?;
        if !is_known {
            return Err(PyTypeError::new_err(format!("{taker} takes no option '{name}'")).into());
        }
    }
    Ok(())
}

pub fn parsed<T: FromStr<Err: Display>>(value: &Bound<'_, PyAny>) -> Result<T> {
    from_text(value.extract()?)
}

pub fn from_text<T: FromStr<Err: Display>>(text: &str) -> Result<T> {
    text.parse().map_err(|error| value_error(format_args!("{error}, and not {text:?}")))
}

/// An integer in the range of `T`. PyO3 would raise OverflowError for one that is not.
pub fn whole<T: TryFrom<i128>>(value: &Bound<'_, PyAny>) -> Result<T> {
    let number = value
        .call_method0("__index__")
        .map_err(|_| PyTypeError::new_err(format!("expected an integer, and not {value:?}")))?;
    let number = number.extract::<i128>().ok().and_then(|number| number.try_into().ok());
    number.ok_or_else(|| value_error(format_args!("{value} is negative or too large")))
}

/// What is asked for. Each takes the options of those before it, but for a field's own costs.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Asking {
    Field,
    Count,
    Route,
}

/// What moves through the grid.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Unit {
    #[default]
    Cell,
    Square(u32),
    Round(f64),
}

impl Unit {
    /// The grid to search in place of `map`.
    pub fn fit(self, map: &Grid) -> Result<Cow<'_, Grid>> {
        let mut positions = Grid::default();
        match self {
            Self::Square(size) => positions.load_for_unit(map, size)?,
            Self::Round(radius) => positions.load_for_radius(map, radius)?,
            Self::Cell => return Ok(Cow::Borrowed(map)),
        }
        Ok(Cow::Owned(positions))
    }
}

#[derive(Default)]
pub struct Options {
    objective: Option<Objective>,
    max_turns: Option<u64>,
    max_cost: Option<u64>,
    facing: Option<Heading>,
    end_facing: Option<Heading>,
    open_ends: bool,
    closest: bool,
    pub middle: bool,
    pub unit: Unit,
    own_costs: Vec<u32>,
}

impl Options {
    pub fn new(keywords: Option<&Keywords<'_>>, asking: Asking) -> Result<Self> {
        let mut options = Self::default();
        let taker = ["a field", "a count", "a route"][asking as usize];
        for_each_keyword(keywords, taker, |name, value| options.set(name, value, asking))?;
        let has_goal =
            options.objective.is_some() || options.max_turns.or(options.max_cost).is_some();
        if options.middle && has_goal {
            return Err(value_error(
                "middle sets its own costs, so it takes no objective or limit",
            ));
        }
        Ok(options)
    }

    fn set(&mut self, name: &str, value: &Bound<'_, PyAny>, asking: Asking) -> Result<bool> {
        match name {
            "minimize" | "turn_cost" if self.objective.is_some() => {
                return Err(value_error("give only one of minimize and turn_cost"));
            }
            "unit" | "radius" if self.unit != Unit::Cell => {
                return Err(value_error("give only one of unit and radius"));
            }
            "minimize" => self.objective = Some(parsed(value)?),
            "turn_cost" => self.objective = Some(Objective::TurnCost(whole(value)?)),
            "max_cost" => self.max_cost = Some(whole(value)?),
            "facing" => self.facing = Some(parsed(value)?),
            "end_facing" => self.end_facing = Some(parsed(value)?),
            "open_ends" => self.open_ends = value.extract()?,
            "unit" => self.unit = Unit::Square(whole(value)?),
            "radius" => self.unit = Unit::Round(value.extract()?),
            "own_costs" if asking == Asking::Field => {
                self.own_costs =
                    value.try_iter()?.map(|cost| whole(&cost?)).collect::<Result<_>>()?;
            }
            "max_turns" if asking >= Asking::Count => self.max_turns = Some(whole(value)?),
            "closest" if asking == Asking::Route => self.closest = value.extract()?,
            "middle" if asking == Asking::Route => self.middle = value.extract()?,
            _ => return Ok(false),
        }
        Ok(true)
    }

    pub fn query<'a>(&self, start: Cell, goals: &'a [Cell]) -> Query<'a> {
        Query::to_any(start, goals)
            .minimize(self.objective.unwrap_or_default())
            .max_turns(self.max_turns)
            .max_cost(self.max_cost)
            .facing(self.facing)
            .end_facing(self.end_facing)
            .open_ends(self.open_ends)
            .closest(self.closest)
    }

    /// Adds these options to a query that has only its ends.
    pub fn field_query<'a>(&'a self, ends: FieldQuery<'a>) -> Result<FieldQuery<'a>> {
        let measure = self.objective.unwrap_or_default().try_into();
        Ok(ends
            .measure(measure.map_err(|_| value_error("a field minimizes cost, steps or turns"))?)
            .max_cost(self.max_cost)
            .facing(self.facing)
            .end_facing(self.end_facing)
            .open_ends(self.open_ends)
            .own_costs(&self.own_costs))
    }

    /// Whether a field's counts might be too large for an int32.
    pub fn may_overflow(&self, grid: &Grid) -> bool {
        let turn_cost = if let Some(Objective::TurnCost(cost)) = self.objective { cost } else { 0 };
        // A best route enters no cell twice, and makes at most two more turns than it has cells.
        let most_a_cell = turn_cost.saturating_add(grid.cost_bound().into());
        let most = most_a_cell.saturating_mul(grid.cell_count() as u64 + 2);
        most > i32::MAX as u64 || !self.own_costs.is_empty()
    }
}
