//! The picture that a grid was read from.

use std::fmt;

use maze_model::Cell;

use crate::palette::Colour;

/// A picture as it looks on white paper, at three bytes a pixel. Reading a picture makes one.
#[derive(Clone, PartialEq, Eq)]
pub struct Pixels {
    pub(crate) rows: u32,
    pub(crate) cols: u32,
    /// Red, green and blue, row by row.
    pub(crate) samples: Vec<u8>,
}

impl Pixels {
    /// The most that a picture may have: a square of 16,384 a side.
    pub const MOST: u64 = 1 << 28;

    pub(crate) fn all(&self) -> &[Colour] {
        self.samples.as_chunks().0
    }

    pub(crate) fn get(&self, cell: Cell) -> Colour {
        self.all()[cell.row as usize * self.cols as usize + cell.col as usize]
    }
}

impl fmt::Debug for Pixels {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Pixels {}x{}", self.rows, self.cols)
    }
}
