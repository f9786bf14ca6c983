use std::fmt;
use std::str::FromStr;

use crate::{Heading, NameError};

/// A place in a grid, counted from 0 at the top left. Every method takes constant time.
///
/// ```
/// use maze_model::{Cell, Heading};
///
/// let cell = Cell::new(2, 5);
/// assert_eq!(cell.moved(Heading::North, 2), Cell { row: 0, col: 5 });
/// assert_eq!(cell.manhattan(Cell::new(0, 0)), 7);
/// assert_eq!(cell.to_string(), "2,5");
/// assert_eq!("2,5".parse(), Ok(cell));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(C)]
pub struct Cell {
    /// Rows below the top one.
    pub row: u32,
    /// Columns right of the leftmost one.
    pub col: u32,
}

impl Cell {
    /// The cell at `row` and `col`.
    #[inline]
    pub const fn new(row: u32, col: u32) -> Self {
        Self { row, col }
    }

    /// The cell `steps` away. Going past the top or the left wraps round, so a step off any edge
    /// of a grid gives a cell outside it.
    #[inline]
    #[must_use]
    pub const fn moved(self, heading: Heading, steps: u32) -> Self {
        let (down, right) = heading.offset();
        Self {
            row: self.row.wrapping_add(steps.wrapping_mul(down as u32)),
            col: self.col.wrapping_add(steps.wrapping_mul(right as u32)),
        }
    }

    /// The steps between two cells where there are no walls.
    #[inline]
    pub const fn manhattan(self, other: Self) -> u64 {
        self.row.abs_diff(other.row) as u64 + self.col.abs_diff(other.col) as u64
    }

    /// The heading to another cell of the same row or column.
    #[inline]
    pub fn heading_to(self, other: Self) -> Option<Heading> {
        match (self.row == other.row, self.col == other.col) {
            (true, false) => Some(if self.col < other.col { Heading::East } else { Heading::West }),
            (false, true) => {
                Some(if self.row < other.row { Heading::South } else { Heading::North })
            }
            _ => None,
        }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.row, self.col)
    }
}

/// From `ROW,COL`.
impl FromStr for Cell {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        let error = NameError::expected("a row and a column that count from 0, as in 2,5");
        let (row, col) = text.split_once(',').ok_or(error)?;
        let number = |digits: &str| digits.trim().parse().map_err(|_| error);
        Ok(Self::new(number(row)?, number(col)?))
    }
}

/// From `(row, col)`.
impl From<(u32, u32)> for Cell {
    fn from((row, col): (u32, u32)) -> Self {
        Self { row, col }
    }
}
