//! Statuses, and what each error becomes.

use std::ffi::c_char;

use maze_algos::{Error, Role};

/// What came of a call: MAZE_OK, another answer above 0, or an error below 0.
pub type maze_status = i32;

/// Done, or found.
pub const MAZE_OK: maze_status = 0;
/// No route satisfies the query.
pub const MAZE_NO_ROUTE: maze_status = 1;
/// The wall walk is boxed in, or would never arrive.
pub const MAZE_LOOPS: maze_status = 2;
/// There is no route to a goal, and the one returned gets as near as any can.
pub const MAZE_CLOSEST: maze_status = 3;
/// The route meets a wall, or leaves the grid.
pub const MAZE_BLOCKED: maze_status = 4;
/// The reader has given its last case, and the input has ended as it should.
pub const MAZE_END_OF_INPUT: maze_status = 5;
/// There is no such thing to give: no doors, no next move, or no cell at fault.
pub const MAZE_NOTHING: maze_status = 6;

/// A pointer that is needed is NULL.
pub const MAZE_ERROR_NULL: maze_status = -1;
/// A value is not one of the constants of its type.
pub const MAZE_ERROR_BAD_ENUM: maze_status = -2;
/// A side is 0 or past the limits, a stride is shorter than a row, or a length, a unit's size or a radius
/// does not fit its use.
pub const MAZE_ERROR_BAD_SIZE: maze_status = -3;
/// A buffer is too short for the result.
pub const MAZE_ERROR_SHORT_BUFFER: maze_status = -4;
/// A start is outside the grid.
pub const MAZE_ERROR_START_OUTSIDE: maze_status = -5;
/// A start is in a wall. In a grid for a wide unit, that is any cell where the unit does not fit.
pub const MAZE_ERROR_START_IN_WALL: maze_status = -6;
/// A goal is outside the grid.
pub const MAZE_ERROR_GOAL_OUTSIDE: maze_status = -7;
/// Likewise for a goal.
pub const MAZE_ERROR_GOAL_IN_WALL: maze_status = -8;
/// A cell to read or to change is outside the grid.
pub const MAZE_ERROR_CELL_OUTSIDE: maze_status = -9;
/// A route's list of goals is empty.
pub const MAZE_ERROR_NO_GOAL: maze_status = -11;
/// A turn cost is above UINT32_MAX, or a count is too large for a field.
pub const MAZE_ERROR_COST_OVERFLOW: maze_status = -12;
/// The route holds nothing: it is new, or its last search found none.
pub const MAZE_ERROR_EMPTY_ROUTE: maze_status = -13;
/// The text is not in the format.
pub const MAZE_ERROR_PARSE: maze_status = -14;
/// The read callback failed.
pub const MAZE_ERROR_READ: maze_status = -15;
/// An allocation failed. Every handle can still be used, though a grid being loaded has no cells.
pub const MAZE_ERROR_OUT_OF_MEMORY: maze_status = -16;
/// A fault in the library. Please report it.
pub const MAZE_ERROR_INTERNAL: maze_status = -17;
/// A cell's cost is not 1 to 65,535.
pub const MAZE_ERROR_BAD_COST: maze_status = -18;
/// The grid was not made for thin walls.
pub const MAZE_ERROR_NO_THIN_WALLS: maze_status = -19;
/// A string is not UTF-8.
pub const MAZE_ERROR_NOT_UTF8: maze_status = -20;
/// An option is set that this call does not support.
pub const MAZE_ERROR_BAD_OPTION: maze_status = -21;
/// Least cost was asked on a grid with costs, under a limit on turns that every cheapest route breaks.
pub const MAZE_ERROR_TURN_LIMIT_ON_COSTS: maze_status = -22;
/// The limit on turns leaves too many routes to compare.
pub const MAZE_ERROR_TURN_LIMIT_TOO_HARD: maze_status = -23;
/// An index counts steps alone, and the grid has costs.
pub const MAZE_ERROR_INDEX_OF_COSTS: maze_status = -24;
/// The index would pass its limit on bytes.
pub const MAZE_ERROR_INDEX_TOO_LARGE: maze_status = -25;
/// Where turns count, the next move needs fields to goals for all four headings.
pub const MAZE_ERROR_NEEDS_HEADINGS: maze_status = -26;

/// A short description of any status, which lasts for ever.
#[unsafe(no_mangle)]
pub extern "C" fn maze_status_string(status: maze_status) -> *const c_char {
    let text = match status {
        MAZE_OK => c"ok",
        MAZE_NO_ROUTE => c"there is no route",
        MAZE_LOOPS => c"the walk loops",
        MAZE_CLOSEST => c"there is no route, only one that gets close",
        MAZE_BLOCKED => c"the route is blocked",
        MAZE_END_OF_INPUT => c"the input has ended",
        MAZE_NOTHING => c"there is no such thing",
        MAZE_ERROR_NULL => c"a pointer is null",
        MAZE_ERROR_BAD_ENUM => c"a value is not a constant of its type",
        MAZE_ERROR_BAD_SIZE => c"a size is zero, past the limits or wrong for its use",
        MAZE_ERROR_SHORT_BUFFER => c"a buffer is too short",
        MAZE_ERROR_START_OUTSIDE => c"the start is outside the grid",
        MAZE_ERROR_START_IN_WALL => c"the start is in a wall, or a wide unit does not fit there",
        MAZE_ERROR_GOAL_OUTSIDE => c"the goal is outside the grid",
        MAZE_ERROR_GOAL_IN_WALL => c"the goal is in a wall, or a wide unit does not fit there",
        MAZE_ERROR_CELL_OUTSIDE => c"the cell is outside the grid",
        MAZE_ERROR_NO_GOAL => c"there is no goal",
        MAZE_ERROR_COST_OVERFLOW => c"a turn cost or a field's count is too large",
        MAZE_ERROR_EMPTY_ROUTE => c"the route holds nothing",
        MAZE_ERROR_PARSE => c"the text is not in the format",
        MAZE_ERROR_READ => c"the input could not be read",
        MAZE_ERROR_OUT_OF_MEMORY => c"out of memory",
        MAZE_ERROR_INTERNAL => c"a fault in the maze library",
        MAZE_ERROR_BAD_COST => c"a cell's cost is not 1 to 65535",
        MAZE_ERROR_NO_THIN_WALLS => c"the grid was not made for thin walls",
        MAZE_ERROR_NOT_UTF8 => c"a string is not UTF-8",
        MAZE_ERROR_BAD_OPTION => c"an option is set that this call does not support",
        MAZE_ERROR_TURN_LIMIT_ON_COSTS => {
            c"with costs, a limit on turns works only if a cheapest route keeps it"
        }
        MAZE_ERROR_TURN_LIMIT_TOO_HARD => c"the limit on turns leaves too many routes to compare",
        MAZE_ERROR_INDEX_OF_COSTS => c"an index counts steps alone, and the grid has costs",
        MAZE_ERROR_INDEX_TOO_LARGE => c"the index would pass its limit on bytes",
        MAZE_ERROR_NEEDS_HEADINGS => c"the next move needs fields to goals for all four headings",
        _ => c"not a maze status",
    };
    text.as_ptr()
}

/// The version of the library, in the form of MAZE_VERSION.
#[unsafe(no_mangle)]
pub extern "C" fn maze_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

/// The version of the library, in the form of MAZE_VERSION_NUMBER.
#[unsafe(no_mangle)]
pub extern "C" fn maze_version_number() -> u32 {
    const fn number(digits: &str) -> u32 {
        match u32::from_str_radix(digits, 10) {
            Ok(number) => number,
            Err(_) => panic!("Cargo's versions are numbers"),
        }
    }
    const {
        number(env!("CARGO_PKG_VERSION_MAJOR")) * 1_000_000
            + number(env!("CARGO_PKG_VERSION_MINOR")) * 1_000
            + number(env!("CARGO_PKG_VERSION_PATCH"))
    }
}

/// Any status but `MAZE_OK`, so that `?` can end a call with it.
pub(crate) struct Stop(pub maze_status);

impl From<Error> for Stop {
    #[cold]
    fn from(error: Error) -> Self {
        Self(match error {
            Error::BadSize { .. }
            | Error::BadThinSize { .. }
            | Error::BadUnitSize
            | Error::BadRadius
            | Error::NotALattice { .. }
            | Error::ShortStride { .. }
            | Error::OwnCosts { .. } => MAZE_ERROR_BAD_SIZE,
            Error::WrongLength { given, needed } if given > needed => MAZE_ERROR_BAD_SIZE,
            Error::ShortBuffer { .. } | Error::WrongLength { .. } => MAZE_ERROR_SHORT_BUFFER,
            Error::Outside { role: Role::Start, .. } => MAZE_ERROR_START_OUTSIDE,
            Error::Outside { role: Role::Goal, .. } => MAZE_ERROR_GOAL_OUTSIDE,
            Error::Outside { .. } => MAZE_ERROR_CELL_OUTSIDE,
            Error::InWall { role: Role::Start, .. }
            | Error::DoesNotFit { role: Role::Start, .. } => MAZE_ERROR_START_IN_WALL,
            Error::InWall { .. } | Error::DoesNotFit { .. } => MAZE_ERROR_GOAL_IN_WALL,
            Error::BadWallFlags(_) => MAZE_ERROR_BAD_ENUM,
            Error::Missing(_) => MAZE_ERROR_NO_GOAL,
            Error::CostOverflow(_) | Error::FieldOverflow(_) => MAZE_ERROR_COST_OVERFLOW,
            Error::ClosestCount => MAZE_ERROR_BAD_OPTION,
            Error::ZeroCost(_) => MAZE_ERROR_BAD_COST,
            Error::NoThinWalls => MAZE_ERROR_NO_THIN_WALLS,
            Error::TurnLimitOnCosts => MAZE_ERROR_TURN_LIMIT_ON_COSTS,
            Error::TurnLimitTooHard { .. } => MAZE_ERROR_TURN_LIMIT_TOO_HARD,
            Error::IndexOfCosts => MAZE_ERROR_INDEX_OF_COSTS,
            Error::IndexTooLarge { .. } => MAZE_ERROR_INDEX_TOO_LARGE,
            Error::NeedsHeadings => MAZE_ERROR_NEEDS_HEADINGS,
            Error::OutOfMemory => MAZE_ERROR_OUT_OF_MEMORY,
            _ => MAZE_ERROR_INTERNAL,
        })
    }
}
