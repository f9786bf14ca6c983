//! The few shapes that a picture is made of, and their colours. Lengths are in pixels.

use std::io;

use maze_model::Cell;

pub(crate) type Point = (f64, f64);

/// An index into [`palette`].
pub(crate) type Ink = u8;

pub(crate) const PAPER: Ink = 0;
pub(crate) const WALL: Ink = 1;
pub(crate) const ROUTE: Ink = 2;
pub(crate) const RETRACED: Ink = 3;
pub(crate) const START: Ink = 4;
pub(crate) const GOAL: Ink = 5;
pub(crate) const CROWDED_WALL: Ink = 6;
/// The heat map's shades are the inks from here on.
pub(crate) const HEAT: Ink = 7;
pub(crate) const SHADES: u8 = 24;

/// Okabe and Ito's colours for the marks, and a heat scale that darkens steadily.
pub(crate) fn palette() -> impl Iterator<Item = [u8; 3]> {
    let fixed = [0xffffff, 0x2b2b2b, 0x0072b2, 0xe69f00, 0x007a59, 0xd55e00, 0xb4b4b4];
    let anchors = [0xfde725, 0x7ad151, 0x22a884, 0x2a788e, 0x4a55a2];
    let channels = |colour: u32| [16, 8, 0].map(|shift| (colour >> shift) as u8);
    let shade = move |shade: u8| {
        let place = f64::from(shade) / f64::from(SHADES - 1) * 4.0;
        let before = (place as usize).min(3);
        let (from, to, part) =
            (channels(anchors[before]), channels(anchors[before + 1]), place - before as f64);
        [0, 1, 2]
            .map(|it| (f64::from(from[it]) * (1.0 - part) + f64::from(to[it]) * part).round() as u8)
    };
    fixed.map(channels).into_iter().chain((0..SHADES).map(shade))
}

pub(crate) trait Canvas {
    /// Squares of side `scale` from `corner`, one for each cell above and left of `end`.
    fn cells(
        &mut self,
        corner: Point,
        scale: f64,
        end: Cell,
        ink: impl Fn(Cell) -> Ink,
    ) -> io::Result<()>;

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
