//! The few shapes that a picture is made of. Lengths are in pixels.

use std::io;

use maze_model::Grid;

use crate::palette::Ink;

pub(crate) type Point = (f64, f64);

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
