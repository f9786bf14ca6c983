//! Text grids from memory.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use maze_algos::Cell;
use maze_io::text::{self, Options, Separator};

use crate::boundary::{Buffer, array, given, guard, guard_new, string};
use crate::grid::{Marks, maze_grid};
use crate::parse_error::{explain, maze_parse_error, report};
use crate::status::*;
use crate::values::{MAZE_NO_LIMIT, maze_cell};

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

fn decode_separator(value: maze_separator) -> Result<Option<Separator>, Stop> {
    match value {
        MAZE_SEPARATOR_AUTO => Ok(None),
        MAZE_SEPARATOR_NONE => Ok(Some(Separator::None)),
        MAZE_SEPARATOR_SPACE => Ok(Some(Separator::Space)),
        MAZE_SEPARATOR_COMMA => Ok(Some(Separator::Comma)),
        MAZE_SEPARATOR_SEMICOLON => Ok(Some(Separator::Semicolon)),
        MAZE_SEPARATOR_TAB => Ok(Some(Separator::Tab)),
        _ => Err(Stop(MAZE_ERROR_BAD_ENUM)),
    }
}

/// Reads text grids under settings that say what a text leaves unclear, and keeps notes on the last.
#[derive(Default)]
pub struct maze_parser {
    walls: Option<String>,
    start: Option<String>,
    goal: Option<String>,
    separator: Option<Separator>,
    lines: Option<text::Lines>,
    costs: bool,
    notes: String,
}

impl maze_parser {
    fn options(&self) -> Options {
        let mut options = Options::default().costs(self.costs);
        if let Some(walls) = &self.walls {
            options = options.walls(walls);
        }
        if let Some(start) = &self.start {
            options = options.start(start);
        }
        if let Some(goal) = &self.goal {
            options = options.goal(goal);
        }
        if let Some(separator) = self.separator {
            options = options.separator(separator);
        }
        if let Some(lines) = self.lines {
            options = options.lines(lines.first, lines.last);
        }
        options
    }

    fn read(
        &mut self,
        text: &[u8],
        out: Option<&mut MaybeUninit<maze_parse_error>>,
    ) -> Result<maze_grid, Stop> {
        self.notes.clear();
        match text::read(text, &self.options()) {
            Ok(maze) => {
                self.notes = maze.notes.join("; ");
                let marks = Marks { starts: maze.starts, goals: maze.goals, doors: maze.doors };
                Ok(maze_grid { grid: maze.grid, marks })
            }
            Err(error) => {
                if let maze_io::Error::Parse(error) = &error {
                    self.notes = explain(error);
                }
                Err(report(&error, out))
            }
        }
    }
}

/// Replaces a grid with a text grid, a maze of thin walls or a Moving AI map, in linear time. An error
/// leaves it as it was.
///
/// `walls` and `separator` are as for a maze_parser, which has more settings. `walls` and `error` may be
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
        let grid = given(grid)?;
        // SAFETY: the caller vouches for the text.
        let text = unsafe { array(text.cast::<u8>(), length) }?;
        let mut parser = maze_parser {
            // SAFETY: the caller vouches for the string.
            walls: unsafe { string(walls) }?.map(String::from),
            separator: decode_separator(separator)?,
            ..maze_parser::default()
        };
        *grid = parser.read(text, error)?;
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
    let buffer = unsafe { Buffer::new(cells, capacity, needed) };
    guard(|| copy_cells(&given(grid)?.marks.starts, buffer))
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
    let buffer = unsafe { Buffer::new(cells, capacity, needed) };
    guard(|| copy_cells(&given(grid)?.marks.goals, buffer))
}

fn copy_cells(cells: &[Cell], buffer: Buffer<'_, maze_cell>) -> Result<(), Stop> {
    buffer.copy(cells.len(), cells.iter().copied())
}

/// Where a maze's frame has exactly two gaps, gives the middle of each, in reading order. Otherwise it
/// returns MAZE_NOTHING. The gaps of a text with no marks are those that were read, which is the only
/// way that thin walls have any. Linear in the sides.
#[unsafe(no_mangle)]
pub extern "C" fn maze_grid_doors(
    grid: Option<&maze_grid>,
    first: Option<&mut MaybeUninit<maze_cell>>,
    second: Option<&mut MaybeUninit<maze_cell>>,
) -> maze_status {
    guard(|| {
        let grid = given(grid)?;
        let outs = [given(first)?, given(second)?];
        let doors = grid.marks.doors.or_else(|| grid.grid.doors()).ok_or(Stop(MAZE_NOTHING))?;
        for (out, door) in outs.into_iter().zip(doors) {
            out.write(door.into());
        }
        Ok(())
    })
}

/// Makes a parser with no settings.
#[unsafe(no_mangle)]
pub extern "C" fn maze_parser_new(out: Option<&mut MaybeUninit<*mut maze_parser>>) -> maze_status {
    guard_new(out, || Ok(maze_parser::default()))
}

/// Frees a parser. NULL is fine.
#[unsafe(no_mangle)]
pub extern "C" fn maze_parser_free(parser: Option<Box<maze_parser>>) {
    drop(parser);
}

/// Makes just these characters walls. The marks stay, and all else is open. Where cells are separated,
/// it is a list that may hold numbers and words, as in "12,7".
///
/// This string and the next two are UTF-8, and are copied. NULL brings back the usual characters, and an
/// empty one makes each reading MAZE_ERROR_PARSE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn maze_parser_set_walls(
    parser: Option<&mut maze_parser>,
    walls: *const c_char,
) -> maze_status {
    guard(|| {
        // SAFETY: the caller vouches for the string.
        given(parser)?.walls = unsafe { string(walls) }?.map(String::from);
        Ok(())
    })
}

/// Names the start's mark, in place of S and A.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn maze_parser_set_start(
    parser: Option<&mut maze_parser>,
    mark: *const c_char,
) -> maze_status {
    guard(|| {
        // SAFETY: the caller vouches for the string.
        given(parser)?.start = unsafe { string(mark) }?.map(String::from);
        Ok(())
    })
}

/// Names the goals' marks, in place of E, B, G and F.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn maze_parser_set_goal(
    parser: Option<&mut maze_parser>,
    marks: *const c_char,
) -> maze_status {
    guard(|| {
        // SAFETY: the caller vouches for the string.
        given(parser)?.goal = unsafe { string(marks) }?.map(String::from);
        Ok(())
    })
}

/// Says what is between the cells.
#[unsafe(no_mangle)]
pub extern "C" fn maze_parser_set_separator(
    parser: Option<&mut maze_parser>,
    separator: maze_separator,
) -> maze_status {
    guard(|| {
        given(parser)?.separator = decode_separator(separator)?;
        Ok(())
    })
}

/// Says that the grid is just these lines, which count from 1. `last` may be MAZE_NO_LIMIT. With 0 for
/// both, the parser finds the lines again.
#[unsafe(no_mangle)]
pub extern "C" fn maze_parser_set_lines(
    parser: Option<&mut maze_parser>,
    first: u64,
    last: u64,
) -> maze_status {
    guard(|| {
        given(parser)?.lines = match (first, last) {
            (0, 0) => None,
            (_, MAZE_NO_LIMIT) => Some(text::Lines { first, last: None }),
            _ => Some(text::Lines { first, last: Some(last) }),
        };
        Ok(())
    })
}

/// Unless `costs` is 0, takes numbers as the costs of their cells.
#[unsafe(no_mangle)]
pub extern "C" fn maze_parser_set_costs(
    parser: Option<&mut maze_parser>,
    costs: i32,
) -> maze_status {
    guard(|| {
        given(parser)?.costs = costs != 0;
        Ok(())
    })
}

/// Like maze_grid_parse, under a parser's settings.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn maze_parser_read(
    parser: Option<&mut maze_parser>,
    grid: Option<&mut maze_grid>,
    text: *const c_char,
    length: usize,
    error: Option<&mut MaybeUninit<maze_parse_error>>,
) -> maze_status {
    guard(|| {
        let grid = given(grid)?;
        // SAFETY: the caller vouches for the text.
        let text = unsafe { array(text.cast::<u8>(), length) }?;
        *grid = given(parser)?.read(text, error)?;
        Ok(())
    })
}

/// Copies a line to show to the user, in UTF-8: what the last reading inferred beyond the plain form,
/// which is often nothing, or the whole of why it was refused. `needed` counts its final zero.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn maze_parser_notes(
    parser: Option<&maze_parser>,
    notes: *mut c_char,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> maze_status {
    // SAFETY: the caller vouches for the buffer.
    let buffer = unsafe { Buffer::new(notes, capacity, needed) };
    guard(|| buffer.copy_text(&given(parser)?.notes))
}
