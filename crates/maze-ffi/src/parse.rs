//! Text grids from memory, and the details of a fault in any text.

use std::ffi::CStr;
use std::mem::MaybeUninit;

use libc::c_char;
use maze_io::text::{self, Options, Separator};

use crate::boundary::{array, copy_out, given, guard};
use crate::grid::maze_grid;
use crate::status::*;
use crate::values::{decode, maze_cell};

/// The place and the cause of MAZE_ERROR_PARSE. It is written only with that status.
#[repr(C)]
pub struct maze_parse_error {
    /// The case of a judge file, from 1, or else 0.
    pub case_number: u64,
    /// The line, from 1.
    pub line: u64,
    /// The character on that line, from 1.
    pub column: u64,
    /// What was expected and what was found, in UTF-8, ended by a zero.
    pub message: [c_char; 256],
}

/// What is between the cells of a text grid.
pub type maze_separator = u32;
/// Work it out, and refuse a grid that could be read two ways.
pub const MAZE_SEPARATOR_AUTO: maze_separator = 48;
/// Nothing: every character is a cell, even a space.
pub const MAZE_SEPARATOR_NONE: maze_separator = 49;
/// A space.
pub const MAZE_SEPARATOR_SPACE: maze_separator = 50;
/// A comma.
pub const MAZE_SEPARATOR_COMMA: maze_separator = 51;
/// A semicolon.
pub const MAZE_SEPARATOR_SEMICOLON: maze_separator = 52;
/// A tab.
pub const MAZE_SEPARATOR_TAB: maze_separator = 53;

/// The status of a reader's error, whose details go to `out` if it is given.
#[cold]
pub(crate) fn report(
    error: maze_io::Error,
    out: Option<&mut MaybeUninit<maze_parse_error>>,
) -> Stop {
    let error = match error {
        maze_io::Error::Parse(error) => error,
        maze_io::Error::OutOfMemory => return Stop(MAZE_ERROR_OUT_OF_MEMORY),
        _ => return Stop(MAZE_ERROR_READ),
    };
    let advice = match error.hint {
        Some(maze_io::Hint::NameWalls) => " (the walls can be named)",
        Some(maze_io::Hint::NameSeparator) => " (the separator can be named)",
        _ => "",
    };
    let mut message = [0; 256];
    for (place, byte) in message[..255].iter_mut().zip(error.message.bytes().chain(advice.bytes()))
    {
        *place = c_char::from_ne_bytes([byte]);
    }
    let (case_number, line, column) = (error.case.unwrap_or(0), error.line, error.column);
    out.map(|out| out.write(maze_parse_error { case_number, line, column, message }));
    Stop(MAZE_ERROR_PARSE)
}

/// Replaces a grid with a text grid or a Moving AI map, in linear time. An error leaves it as it was.
///
/// `walls` is NULL for the usual characters, or a UTF-8 string of those that are walls. `error` may be
/// NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn maze_grid_parse(
    grid: Option<&mut maze_grid>,
    text: *const c_char,
    length: usize,
    walls: *const c_char,
    separator: maze_separator,
    error: Option<&mut MaybeUninit<maze_parse_error>>,
) -> maze_status {
    guard(|| {
        let (grid, mut options) = (given(grid)?, Options::default());
        // SAFETY: the caller vouches for the text.
        let text = unsafe { array(text.cast::<u8>(), length) }?;
        if !walls.is_null() {
            // SAFETY: the caller vouches for the string.
            options = options.walls(unsafe { CStr::from_ptr(walls) }.to_string_lossy());
        }
        if separator != MAZE_SEPARATOR_AUTO {
            let all = [
                Separator::None,
                Separator::Space,
                Separator::Comma,
                Separator::Semicolon,
                Separator::Tab,
            ];
            options = options.separator(decode(separator, MAZE_SEPARATOR_NONE, &all)?);
        }
        let maze = text::read(text, &options).map_err(|fault| report(fault, error))?;
        *grid = maze_grid { grid: maze.grid, marks: [maze.starts, maze.goals] };
        Ok(())
    })
}

/// Copies the cells that were marked as starts in the text that a grid was parsed from.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn maze_grid_starts(
    grid: Option<&maze_grid>,
    cells: *mut maze_cell,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> maze_status {
    // SAFETY: the caller vouches for the buffer.
    unsafe { copy_marks(grid, 0, (cells, capacity), needed) }
}

/// Copies the cells that were marked as goals in the text that a grid was parsed from.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn maze_grid_goals(
    grid: Option<&maze_grid>,
    cells: *mut maze_cell,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> maze_status {
    // SAFETY: the caller vouches for the buffer.
    unsafe { copy_marks(grid, 1, (cells, capacity), needed) }
}

unsafe fn copy_marks(
    grid: Option<&maze_grid>,
    kind: usize,
    buffer: (*mut maze_cell, usize),
    needed: Option<&mut MaybeUninit<usize>>,
) -> maze_status {
    guard(|| {
        let (needed, marks) = (given(needed)?.write(0), &given(grid)?.marks[kind]);
        // SAFETY: the caller's promise is passed on.
        unsafe { copy_out(marks.iter().map(|&cell| cell.into()), marks.len(), buffer, needed) }
    })
}
