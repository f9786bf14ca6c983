//! The plain values of the C API, and their checked conversions.

use maze_algos::{Cell, Hand, Heading, Objective};

use crate::status::{MAZE_ERROR_BAD_ENUM, Stop};

/// A place in a grid, counted from 0 at the top left.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct maze_cell {
    /// Rows below the top one.
    pub row: u32,
    /// Columns right of the leftmost one.
    pub col: u32,
}

// So an array of one can be read as an array of the other.
const _: () =
    assert!(size_of::<maze_cell>() == size_of::<Cell>() && std::mem::offset_of!(Cell, col) == 4);

impl From<maze_cell> for Cell {
    fn from(cell: maze_cell) -> Self {
        Self::new(cell.row, cell.col)
    }
}

impl From<Cell> for maze_cell {
    fn from(cell: Cell) -> Self {
        Self { row: cell.row, col: cell.col }
    }
}

/// The cell at a row and a column. One that is negative or too large is outside every grid.
#[unsafe(no_mangle)]
pub extern "C" fn maze_at(row: i64, col: i64) -> maze_cell {
    let place = |place: i64| u32::try_from(place).unwrap_or(u32::MAX);
    maze_cell { row: place(row), col: place(col) }
}

/// No limit on turns, cost or lines.
pub const MAZE_NO_LIMIT: u64 = u64::MAX;
/// The count of a field or a matrix where there is no route.
pub const MAZE_UNREACHED: u32 = u32::MAX;

/// A direction. No two of the types below share a value, so swapped arguments are refused.
pub type maze_heading = u32;
/// No facing is given.
pub const MAZE_HEADING_NONE: maze_heading = 0;
/// Up.
pub const MAZE_NORTH: maze_heading = 1;
/// Right.
pub const MAZE_EAST: maze_heading = 2;
/// Down.
pub const MAZE_SOUTH: maze_heading = 3;
/// Left.
pub const MAZE_WEST: maze_heading = 4;

/// The hand that a walk keeps on the wall.
pub type maze_hand = u32;
/// Turn left wherever that is open.
pub const MAZE_LEFT: maze_hand = 16;
/// Turn right wherever that is open.
pub const MAZE_RIGHT: maze_hand = 17;

/// What a route minimizes. A turn is a quarter turn, so a reversal is two.
pub type maze_objective = u32;
/// Fewest steps.
pub const MAZE_STEPS: maze_objective = 32;
/// Fewest turns.
pub const MAZE_TURNS: maze_objective = 33;
/// Fewest turns among the shortest routes.
pub const MAZE_STEPS_THEN_TURNS: maze_objective = 34;
/// Fewest steps among the routes with fewest turns.
pub const MAZE_TURNS_THEN_STEPS: maze_objective = 35;
/// Least cost of the cells entered, which on a grid with no costs is the steps. The others count just
/// what they name, whatever the cells cost.
pub const MAZE_COST: maze_objective = 36;

pub(crate) fn heading(value: maze_heading) -> Result<Heading, Stop> {
    facing(value)?.ok_or(Stop(MAZE_ERROR_BAD_ENUM))
}

#[inline]
pub(crate) fn facing(value: maze_heading) -> Result<Option<Heading>, Stop> {
    match value {
        MAZE_HEADING_NONE => Ok(None),
        MAZE_NORTH => Ok(Some(Heading::North)),
        MAZE_EAST => Ok(Some(Heading::East)),
        MAZE_SOUTH => Ok(Some(Heading::South)),
        MAZE_WEST => Ok(Some(Heading::West)),
        _ => Err(Stop(MAZE_ERROR_BAD_ENUM)),
    }
}

pub(crate) fn constant_of(heading: Heading) -> maze_heading {
    match heading {
        Heading::North => MAZE_NORTH,
        Heading::East => MAZE_EAST,
        Heading::South => MAZE_SOUTH,
        Heading::West => MAZE_WEST,
    }
}

#[inline]
pub(crate) fn hand(value: maze_hand) -> Result<Hand, Stop> {
    match value {
        MAZE_LEFT => Ok(Hand::Left),
        MAZE_RIGHT => Ok(Hand::Right),
        _ => Err(Stop(MAZE_ERROR_BAD_ENUM)),
    }
}

pub(crate) fn objective(value: maze_objective) -> Result<Objective, Stop> {
    match value {
        MAZE_STEPS => Ok(Objective::Steps),
        MAZE_TURNS => Ok(Objective::Turns),
        MAZE_STEPS_THEN_TURNS => Ok(Objective::StepsThenTurns),
        MAZE_TURNS_THEN_STEPS => Ok(Objective::TurnsThenSteps),
        MAZE_COST => Ok(Objective::Cost),
        _ => Err(Stop(MAZE_ERROR_BAD_ENUM)),
    }
}
