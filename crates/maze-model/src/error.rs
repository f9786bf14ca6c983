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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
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
    /// A grid with thin walls whose lattice would be past the limits.
    #[error(
        "a grid with thin walls of {rows} rows and {cols} columns is outside the limits: at twice \
         the scale it may have {} cells a side, and {} in all",
        Grid::MAX_SIDE,
        Grid::MAX_CELLS
    )]
    BadThinSize { rows: u32, cols: u32 },
    /// Blocks that cannot be read as thin walls.
    #[error("a lattice has odd sides of at least 3, and not {rows} rows and {cols} columns")]
    NotALattice { rows: u32, cols: u32 },
    /// A thin wall, in a grid that was not made for them.
    #[error("the grid was not made with thin walls")]
    NoThinWalls,
    /// A cost of 0.
    #[error("the cell {0} cannot cost 0: costs are 1 to 65535")]
    ZeroCost(Cell),
    /// A maze with a frame of wall, and no cell inside it.
    #[error("a maze with a frame needs at least 3 rows and 3 columns")]
    NoRoomInFrame,
    /// Rows that would overlap in memory.
    #[error("a stride of {stride} bytes is too short for a row of {cols} cells")]
    ShortStride { stride: usize, cols: u32 },
    /// A slice is too short to read from or to write to.
    #[error("the buffer holds {given} items, and {needed} are needed")]
    ShortBuffer { given: usize, needed: usize },
    /// A slice that must have one item for each cell, and has more or fewer.
    #[error("the buffer holds {given} items, and the grid has {needed} cells")]
    WrongLength { given: usize, needed: usize },
    /// Rows of different lengths.
    #[error("row {row} has {found} cells, and the first row has {cols}")]
    RaggedRow { row: u32, found: usize, cols: u32 },
    /// A cell that the grid does not have.
    #[error("the {role} {cell} is outside the grid of {rows} rows and {cols} columns")]
    Outside { role: Role, cell: Cell, rows: u32, cols: u32 },
    /// A start or a goal that is not open.
    #[error("the {role} {cell} is in a wall")]
    InWall { role: Role, cell: Cell },
    /// A start or a goal that is not open, in a grid that was made for a wide unit.
    #[error("the unit does not fit at the {role} {cell}: a wall or the edge is too near")]
    DoesNotFit { role: Role, cell: Cell },
    /// A unit that covers no cell.
    #[error("a unit's size must be at least 1")]
    BadUnitSize,
    /// A radius that is negative, infinite or not a number.
    #[error("a radius must be a finite number that is not negative")]
    BadRadius,
    /// A byte that [`Grid::wall_flags`] could not have given.
    #[error("the wall flags of the cell {0} are more than 7")]
    BadWallFlags(Cell),
    /// A route's empty list of goals.
    #[error("there is no {0}")]
    Missing(Role),
    /// A turn cost so high that a route's cost might not fit in 64 bits.
    #[error("a turn cost of {0} could overflow the cost of a route; the most is {max}", max = u32::MAX)]
    CostOverflow(u64),
    /// A field with a count that does not fit.
    #[error("the field's count at {0} is past the most that it holds, {max}", max = u32::MAX - 1)]
    FieldOverflow(Cell),
    /// A list of own costs that does not match the list of a field's ends.
    #[error("there are {costs} own costs for {ends} ends")]
    OwnCosts { costs: usize, ends: usize },
    /// A count for a query that asks for the closest cell.
    #[error("a count cannot say that a route only gets close: ask for the route instead")]
    ClosestCount,
    /// A next move that depends on a heading, from a field that has none.
    #[error("where turns count, the next move needs a field to goals with all four headings")]
    NeedsHeadings,
    /// Least cost over terrain, under a limit on turns that no cheapest route keeps.
    #[error("on a grid with costs, a limit on turns works only if a cheapest route keeps it")]
    TurnLimitOnCosts,
    /// A limit on turns that leaves too many routes to tell apart.
    #[error("the limit on turns leaves more than {max_labels} partial routes to compare")]
    TurnLimitTooHard { max_labels: usize },
    /// An index of a grid with costs.
    #[error("an index counts steps alone, and this grid has costs")]
    IndexOfCosts,
    /// An index that would pass its limit on bytes.
    #[error("the index would take more than {max_bytes} bytes")]
    IndexTooLarge { max_bytes: usize },
    /// An allocation failed.
    #[error("out of memory")]
    OutOfMemory,
}

impl Error {
    /// The cell at fault, such as the one goal of many that is in a wall.
    pub fn cell(&self) -> Option<Cell> {
        match *self {
            Self::Outside { cell, .. }
            | Self::InWall { cell, .. }
            | Self::DoesNotFit { cell, .. }
            | Self::ZeroCost(cell)
            | Self::FieldOverflow(cell) => Some(cell),
            _ => None,
        }
    }
}

/// Text that does not name a value. Its message says what would.
///
/// ```
/// let error = "up".parse::<maze_model::Heading>().unwrap_err();
/// assert_eq!(error.to_string(), "expected N, E, S or W");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("expected {0}")]
pub struct NameError(&'static str);

impl NameError {
    /// The error of a parser that takes `what`.
    pub const fn expected(what: &'static str) -> Self {
        Self(what)
    }
}

/// The part that a cell plays, for an [`Error`] to name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
