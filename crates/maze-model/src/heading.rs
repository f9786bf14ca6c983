use std::fmt;
use std::str::FromStr;

use crate::{Axis, NameError};

/// One of the four directions of movement. Every method takes constant time.
///
/// ```
/// use maze_model::Heading;
///
/// assert_eq!(Heading::North.right(), Heading::East);
/// assert_eq!(Heading::North.turns_to(Heading::South), 2);
/// assert_eq!(Heading::West.letter(), 'W');
/// assert_eq!("south".parse::<Heading>().unwrap().to_string(), "S");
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
        const TURNS: [u64; 4] = [0, 1, 2, 1];
        TURNS[(self as usize + 4 - other as usize) % 4]
    }

    /// The quarter turns between two headings, where a missing one is free.
    #[inline(always)]
    pub fn turns_between(from: Option<Self>, to: Option<Self>) -> u64 {
        from.zip(to).map_or(0, |(from, to)| from.turns_to(to))
    }

    /// `N`, `E`, `S` or `W`.
    #[inline]
    pub const fn letter(self) -> char {
        b"NESW"[self as usize] as char
    }

    /// What a step adds to the row and to the column.
    #[inline]
    pub(crate) const fn offset(self) -> (i32, i32) {
        // Written in place, the table would be built on the stack at each call.
        const OFFSETS: [(i32, i32); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];
        OFFSETS[self as usize]
    }

    /// What a step adds, wrapping, to a place in an array that has `width` items a row.
    #[inline(always)]
    pub const fn offset_in(self, width: usize) -> usize {
        [width.wrapping_neg(), 1, width, usize::MAX][self as usize]
    }

    /// The axis that it runs along.
    #[inline]
    pub const fn axis(self) -> Axis {
        if self as u8 % 2 == 1 { Axis::Across } else { Axis::Down }
    }

    /// Whether a step raises the row or the column.
    #[inline]
    pub const fn is_forward(self) -> bool {
        matches!(self, Self::East | Self::South)
    }
}

/// Its [letter](Heading::letter).
impl fmt::Display for Heading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}

/// From a letter or a name, in either case.
impl FromStr for Heading {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        for (heading, name) in Self::ALL.into_iter().zip(["north", "east", "south", "west"]) {
            if text.eq_ignore_ascii_case(name) || text.eq_ignore_ascii_case(&name[..1]) {
                return Ok(heading);
            }
        }
        Err(NameError::expected("N, E, S or W"))
    }
}
