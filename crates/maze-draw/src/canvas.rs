//! The few shapes that a picture is made of. Lengths are in pixels.

use std::io;

use maze_model::Grid;

use crate::palette::Ink;

/// A place, right and down from the top left.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    pub fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    pub fn moved(self, right: f64, down: f64) -> Self {
        Self::new(self.x + right, self.y + down)
    }
}

/// Gives each cell of a row its ink.
pub(crate) type InkRow<'a> = &'a dyn Fn(u32, &mut [Ink]);

pub(crate) trait Canvas {
    /// Squares of side `scale` from `corner`, one for each cell of a grid. Those of the paper's
    /// ink are left as they were.
    fn cells(&mut self, corner: Point, scale: f64, grid: &Grid, inks: InkRow<'_>)
    -> io::Result<()>;

    /// Level or upright lines with square ends. One of no length is a square.
    fn lines(
        &mut self,
        lines: impl Iterator<Item = (Point, Point)>,
        width: f64,
        ink: Ink,
    ) -> io::Result<()>;

    fn dots(
        &mut self,
        centres: impl Iterator<Item = Point>,
        width: f64,
        ink: Ink,
    ) -> io::Result<()>;

    /// Text whose letters are `height` tall and at most as wide, centred on a point.
    fn text(&mut self, centre: Point, height: f64, text: &str, ink: Ink) -> io::Result<()>;
}
