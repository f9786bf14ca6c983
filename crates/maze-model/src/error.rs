use std::fmt;

use crate::{Cell, Grid};

/// Why a grid could not be made, or a query could not be asked. "No route" is an answer, and so
/// is not here.
///
/// ```
/// use maze_model::{Cell, Grid};
///
/// let error = Grid::new(2, 3)?.set_wall(Cell::new(2, 0), true).unwrap_err();
/// assert_eq!(error.to_string(), "the cell 2,0 is outside the grid of 2 rows and 3 columns");
/// # Ok::<(), maze_model::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its fields")]
pub enum Error {
    /// A side is 0, or the size is past [`Grid::MAX_SIDE`] or [`Grid::MAX_CELLS`].
    #[error(
        "a grid of {rows} rows and {cols} columns is outside the limits: 1 to {} cells a side, \
         and {} in all",
        Grid::MAX_SIDE,
        Grid::MAX_CELLS
    )]
    BadSize { rows: u64, cols: u64 },
    /// A maze with a frame of wall, and no cell inside it.
    #[error("a maze with a frame needs at least 3 rows and 3 columns")]
    NoRoomInFrame,
    /// Rows that would overlap in memory.
    #[error("a stride of {stride} bytes is too short for a row of {cols} cells")]
    ShortStride { stride: usize, cols: u32 },
    /// A slice is too short to read from or to write to.
    #[error("the buffer holds {given} items, and {needed} are needed")]
    ShortBuffer { given: usize, needed: usize },
    /// Rows of different lengths.
    #[error("row {row} has {found} cells, and the first row has {cols}")]
    RaggedRow { row: u32, found: usize, cols: u32 },
    /// A cell that the grid does not have.
    #[error("the {role} {cell} is outside the grid of {rows} rows and {cols} columns")]
    Outside { role: Role, cell: Cell, rows: u32, cols: u32 },
    /// A start or a goal that is not open.
    #[error("the {role} {cell} is in a wall")]
    InWall { role: Role, cell: Cell },
    /// An empty list of starts or of goals.
    #[error("there is no {0}")]
    Missing(Role),
    /// A turn cost so high that a route's cost might not fit in 64 bits.
    #[error("a turn cost of {0} could overflow the cost of a route; the most is {max}", max = u32::MAX)]
    CostOverflow(u64),
    /// An allocation failed.
    #[error("out of memory")]
    OutOfMemory,
}

/// The part that a cell plays, for an [`Error`] to name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Where a route or a field begins.
    Start,
    /// Where a route should end.
    Goal,
    /// Any other cell.
    Cell,
}

impl fmt::Display for Role {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Start => "start",
            Self::Goal => "goal",
            Self::Cell => "cell",
        })
    }
}
