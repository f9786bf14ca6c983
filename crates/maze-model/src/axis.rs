use crate::{Cell, Heading};

/// A way to cut a grid into lines: into columns, or into rows. Every method takes constant time.
///
/// ```
/// use maze_model::{Axis, Cell, Heading};
///
/// assert_eq!(Heading::West.axis(), Axis::Across);
/// assert_eq!(Axis::Down.split(Cell::new(2, 5)), (5, 2));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Axis {
    /// The lines are columns.
    Down,
    /// The lines are rows.
    Across,
}

impl Axis {
    /// Both axes.
    pub const BOTH: [Self; 2] = [Self::Down, Self::Across];

    /// The axis at right angles.
    #[inline]
    pub const fn crossing(self) -> Self {
        match self {
            Self::Down => Self::Across,
            Self::Across => Self::Down,
        }
    }

    /// The heading along this axis that raises the coordinate, or the one that lowers it.
    #[inline]
    pub const fn heading(self, forward: bool) -> Heading {
        match (self, forward) {
            (Self::Down, true) => Heading::South,
            (Self::Down, false) => Heading::North,
            (Self::Across, true) => Heading::East,
            (Self::Across, false) => Heading::West,
        }
    }

    /// A cell's line, and its place along that line.
    #[inline]
    pub const fn split(self, cell: Cell) -> (u32, u32) {
        match self {
            Self::Down => (cell.col, cell.row),
            Self::Across => (cell.row, cell.col),
        }
    }

    /// The inverse of [`split`](Self::split).
    #[inline]
    pub const fn cell(self, line: u32, place: u32) -> Cell {
        let (row, col) = self.split(Cell::new(line, place));
        Cell::new(row, col)
    }
}
