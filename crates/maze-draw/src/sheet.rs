//! Lays pictures out side by side. Lengths are in pixels.

use std::io;

use maze_model::Cell;

use crate::Picture;
use crate::canvas::{Canvas, Point};
use crate::palette::Palette;

/// Small grids grow toward this side, and large ones get a pixel a cell up to `LARGEST`.
const USUAL: f64 = 1000.0;
const LARGEST: f64 = 4096.0;
const LARGEST_CELL: f64 = 64.0;
/// Room for a thin wall, a route and the space between them.
const SMALLEST_THIN_CELL: f64 = 5.0;
/// A panel is wide enough for so many letters, which is what its key needs.
const KEY_LETTERS: usize = 20;

pub(crate) struct Sheet<'a> {
    panels: Vec<Panel<'a>>,
    pub palette: Palette,
    pub width: u32,
    pub height: u32,
}

/// A picture and its place.
pub(crate) struct Panel<'a> {
    pub picture: &'a Picture<'a>,
    /// The top left of the grid.
    pub corner: Point,
    /// The side of a cell.
    pub scale: f64,
    /// The height of text. It grows with the picture, which will be seen shrunk to fit a screen.
    pub em: f64,
    /// The line down the middle of the panel.
    pub middle: f64,
    /// The level of the bottom of the grid.
    pub bottom: f64,
}

impl<'a> Sheet<'a> {
    pub fn new(pictures: &'a [Picture<'a>]) -> Self {
        let mut panels = Vec::new();
        let mut right = 1.0;
        let mut lowest: f64 = 1.0;
        for picture in pictures {
            let rows = f64::from(picture.grid.rows());
            let cols = f64::from(picture.grid.cols());
            let side = rows.max(cols).max(1.0);
            let scale = cell_side(side, picture.grid.has_thin_walls(), pictures.len());
            // The font is 8 dots high, and a dot is a whole number of pixels.
            let em = (side * scale / 500.0).round().max(2.0) * 8.0;
            let letters = picture.caption.chars().count().max(KEY_LETTERS);
            let width = (cols * scale).max(letters as f64 * em).ceil();
            let middle = (right + em + width / 2.0).round();
            let corner = Point::new((middle - cols * scale / 2.0).round(), 3.0 * em);
            let bottom = corner.y + (rows * scale).ceil();
            panels.push(Panel { picture, corner, scale, em, middle, bottom });
            right += width + 2.0 * em;
            lowest = lowest.max(bottom + 4.0 * em);
        }
        Self { panels, palette: Palette::new(pictures), width: right as u32, height: lowest as u32 }
    }

    pub fn paint(&self, canvas: &mut impl Canvas) -> io::Result<()> {
        self.panels.iter().try_for_each(|panel| panel.paint(canvas, &self.palette))
    }
}

/// The side of a cell, where the longer side of its grid has `side` of them.
fn cell_side(side: f64, has_thin_walls: bool, pictures: usize) -> f64 {
    if side > LARGEST {
        return LARGEST / side;
    }
    let smallest = if has_thin_walls { SMALLEST_THIN_CELL } else { 1.0 };
    let usual = USUAL / side / pictures.min(3) as f64;
    usual.clamp(smallest, LARGEST_CELL).min(LARGEST / side).floor()
}

impl Panel<'_> {
    /// The place so many cells down and right from the grid's top left.
    pub fn at(&self, rows: f64, cols: f64) -> Point {
        self.corner.moved(cols * self.scale, rows * self.scale)
    }

    pub fn centre(&self, cell: Cell) -> Point {
        self.at(f64::from(cell.row) + 0.5, f64::from(cell.col) + 0.5)
    }
}
