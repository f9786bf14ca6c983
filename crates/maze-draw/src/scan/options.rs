//! What a caller can say about a picture.

/// How to tell walls from the rest. Greys run from 0 for black to 255 for white, and most pictures
/// need only the default.
///
/// ```
/// use maze_draw::{Cell, scan};
///
/// let options = scan::Options::default().walls([0]).costs(true);
/// let maze = scan::read(&b"P2 3 1 255  1 40 0"[..], &options)?;
/// assert_eq!([0, 1, 2].map(|col| maze.grid.cost(Cell::new(0, col))), [Some(1), Some(40), None]);
/// # Ok::<(), scan::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct Options {
    pub(super) walls: Walls,
    pub(super) costs: bool,
    pub(super) open_margin: bool,
    pub(super) own_ends: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) enum Walls {
    #[default]
    Dark,
    Light,
    Below(u8),
    Named(Vec<u8>),
}

impl Options {
    /// Makes the greys below `threshold` walls. This, [`walls`](Self::walls) and
    /// [`light_walls`](Self::light_walls) replace one another.
    pub fn threshold(self, threshold: u8) -> Self {
        Self { walls: Walls::Below(threshold), ..self }
    }

    /// Makes only the darkest greys floor, for a maze on a dark ground.
    pub fn light_walls(self) -> Self {
        Self { walls: Walls::Light, ..self }
    }

    /// Makes just these greys walls.
    pub fn walls(self, greys: impl Into<Vec<u8>>) -> Self {
        Self { walls: Walls::Named(greys.into()), ..self }
    }

    /// Says whether each grey that is not a wall is the cost of its cell. A mark costs 1.
    pub fn costs(self, costs: bool) -> Self {
        Self { costs, ..self }
    }

    /// Says whether a route may go round the outside of a maze that has two doors.
    pub fn open_margin(self, open_margin: bool) -> Self {
        Self { open_margin, ..self }
    }

    /// Says that the caller has ends of its own, and will not use the doors. The way round the
    /// outside is then cut only if the picture's whole border is open.
    pub fn own_ends(self, own_ends: bool) -> Self {
        Self { own_ends, ..self }
    }
}
