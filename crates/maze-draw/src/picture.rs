use maze_model::{Cell, Field, Grid, Route};

/// A grid and what to show on it. Building one takes constant time. The [crate] has an example.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Picture<'a> {
    pub(crate) grid: &'a Grid,
    pub(crate) starts: &'a [Cell],
    pub(crate) goals: &'a [Cell],
    pub(crate) route: Option<&'a Route>,
    pub(crate) field: Option<Field<'a>>,
    pub(crate) caption: &'a str,
}

impl<'a> Picture<'a> {
    /// Just the walls.
    pub fn new(grid: &'a Grid) -> Self {
        Self { grid, starts: &[], goals: &[], route: None, field: None, caption: "" }
    }

    /// Marks these cells with a round `S`.
    pub fn starts(self, starts: &'a [Cell]) -> Self {
        Self { starts, ..self }
    }

    /// Marks these cells with a square `E`.
    pub fn goals(self, goals: &'a [Cell]) -> Self {
        Self { goals, ..self }
    }

    /// Shows a route, with a dot at each turn. Where it doubles back it is thinner, and orange.
    pub fn route(self, route: impl Into<Option<&'a Route>>) -> Self {
        Self { route: route.into(), ..self }
    }

    /// Shows a field as a heat map with a scale. A terminal leaves it out.
    pub fn field(self, field: Field<'a>) -> Self {
        Self { field: Some(field), ..self }
    }

    /// Puts a line of text above. A terminal leaves it out, and a PNG shows only its ASCII.
    pub fn caption(self, caption: &'a str) -> Self {
        Self { caption, ..self }
    }
}
