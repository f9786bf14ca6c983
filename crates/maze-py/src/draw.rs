//! Pictures for notebooks and files.

use std::fs;
use std::path::Path;

use maze_algos::{Cell, Field, Route};
use maze_draw::Picture;
use maze_model::memory::Bytes;
use pyo3::prelude::*;
use pyo3::types::PyBytes;

use crate::arrays;
use crate::error::{Result, file_error, value_error};
use crate::grid::PyGrid;

/// What to show on a grid.
pub struct Drawing<'a> {
    pub grid: &'a PyGrid,
    pub starts: &'a [Cell],
    pub goals: &'a [Cell],
    pub route: Option<&'a Route>,
    pub counts: Option<&'a [u32]>,
}

impl<'a> Drawing<'a> {
    /// The grid with its own marks.
    pub fn of(grid: &'a PyGrid) -> Self {
        let (starts, goals) = (&grid.source.starts, &grid.source.goals);
        Self { grid, starts, goals, route: None, counts: None }
    }

    pub fn png<'py>(&self, py: Python<'py>) -> Result<Bound<'py, PyBytes>> {
        arrays::bytes(py, &self.draw(py, false)?)
    }

    pub fn save(&self, py: Python<'_>, path: &Path) -> Result<()> {
        let has_suffix =
            |suffix| path.extension().is_some_and(|it| it.eq_ignore_ascii_case(suffix));
        if !has_suffix("png") && !has_suffix("svg") {
            return Err(value_error("a picture's name must end in .png or .svg"));
        }
        fs::write(path, self.draw(py, has_suffix("svg"))?).map_err(|error| file_error(path, error))
    }

    fn draw(&self, py: Python<'_>, is_svg: bool) -> Result<Vec<u8>> {
        self.grid.read(py, |grid| {
            let mut picture =
                Picture::new(grid).starts(self.starts).goals(self.goals).route(self.route);
            match self.counts {
                Some(counts) => picture = picture.field(Field::new(grid, counts)?),
                None if self.route.is_some() => {
                    picture = picture.over(self.grid.source.pixels.as_ref())
                }
                // The grid alone shows the walls as they were read.
                None => {}
            }
            let mut bytes = Bytes::default();
            if is_svg {
                maze_draw::write_svg(&mut bytes, &[picture])?;
            } else {
                maze_draw::write_png(&mut bytes, &[picture])?;
            }
            Ok(bytes.0)
        })
    }
}
