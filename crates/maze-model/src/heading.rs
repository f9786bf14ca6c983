use crate::Cell;

/// One of the four directions of movement. Every method takes constant time.
///
/// ```
/// use maze_model::Heading;
///
/// assert_eq!(Heading::North.right(), Heading::East);
/// assert_eq!(Heading::North.turns_to(Heading::South), 2);
/// assert_eq!(Heading::West.letter(), 'W');
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(u8)]
pub enum Heading {
    /// Up, toward row 0.
    North,
    /// Right.
    East,
    /// Down.
    South,
    /// Left, toward column 0.
    West,
}

impl Heading {
    /// All four, clockwise from north.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// The heading that many quarter turns clockwise from north.
    #[doc(hidden)]
    #[inline]
    pub const fn from_quarters(quarters: u32) -> Self {
        match quarters % 4 {
            0 => Self::North,
            1 => Self::East,
            2 => Self::South,
            _ => Self::West,
        }
    }

    /// The heading after a quarter turn clockwise.
    #[inline]
    #[must_use]
    pub const fn right(self) -> Self {
        Self::from_quarters(self as u32 + 1)
    }

    /// The heading after a quarter turn anticlockwise.
    #[inline]
    #[must_use]
    pub const fn left(self) -> Self {
        Self::from_quarters(self as u32 + 3)
    }

    /// The opposite heading.
    #[inline]
    #[must_use]
    pub const fn reversed(self) -> Self {
        Self::from_quarters(self as u32 + 2)
    }

    /// The quarter turns from this heading to another: 0, 1 or 2.
    #[inline]
    pub const fn turns_to(self, other: Self) -> u64 {
        [0, 1, 2, 1][(self as usize + 4 - other as usize) % 4]
    }

    /// `N`, `E`, `S` or `W`.
    #[inline]
    pub const fn letter(self) -> char {
        b"NESW"[self as usize] as char
    }

    /// What a step adds to the row and to the column.
    #[inline]
    pub(crate) const fn offset(self) -> (i32, i32) {
        [(-1, 0), (0, 1), (1, 0), (0, -1)][self as usize]
    }

    #[doc(hidden)]
    #[inline]
    pub const fn axis(self) -> Axis {
        if self as u8 % 2 == 1 { Axis::Across } else { Axis::Down }
    }

    /// Whether a step raises the row or the column.
    #[doc(hidden)]
    #[inline]
    pub const fn is_forward(self) -> bool {
        matches!(self, Self::East | Self::South)
    }
}

/// The quarter turns between two headings, where a missing one is free.
#[inline(always)]
pub fn turns_between(from: Option<Heading>, to: Option<Heading>) -> u64 {
    from.zip(to).map_or(0, |(from, to)| from.turns_to(to))
}

/// A way to cut a grid into lines: into rows, or into columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
