//! The readers of the two contest formats.

use std::ffi::{c_char, c_void};
use std::io::{self, Read};
use std::mem::MaybeUninit;

use maze_algos::Grid;
use maze_io::{hdu1728, poj3083};

use crate::boundary::{array, given, guard, guard_new};
use crate::grid::maze_grid;
use crate::parse_error::{maze_parse_error, report};
use crate::status::*;
use crate::values::{MAZE_NO_LIMIT, maze_cell};

/// A contest problem's input format.
pub type maze_problem = u32;
/// Left-hand walk, right-hand walk and shortest route.
pub const MAZE_POJ3083: maze_problem = 64;
/// A route with at most k turns.
pub const MAZE_HDU1728: maze_problem = 65;

/// Puts up to `capacity` bytes in `buffer`, and returns their number: 0 at the end of the input, and
/// below 0 on failure. It must not throw or jump out.
pub type maze_read_fn =
    Option<unsafe extern "C" fn(context: *mut c_void, buffer: *mut c_char, capacity: usize) -> i64>;

/// The query of one case. Its ends are inside the grid, but those of HDU 1728 may be in a wall.
#[repr(C)]
pub struct maze_case {
    /// Where to start.
    pub start: maze_cell,
    /// Where to go.
    pub goal: maze_cell,
    /// The k of HDU 1728, and MAZE_NO_LIMIT for POJ 3083.
    pub max_turns: u64,
}

/// Reads a contest input a case at a time, in memory that does not grow with their number.
pub struct maze_reader(Cases);

enum Cases {
    Poj3083(poj3083::Reader<Input>),
    Hdu1728(hdu1728::Reader<Input>),
}

impl Cases {
    fn next(&mut self, grid: &mut Grid) -> Result<Option<maze_case>, maze_io::Error> {
        Ok(match self {
            Self::Poj3083(reader) => reader.next_case(grid)?.map(|case| maze_case {
                start: case.start.into(),
                goal: case.goal.into(),
                max_turns: MAZE_NO_LIMIT,
            }),
            Self::Hdu1728(reader) => reader.next_case(grid)?.map(|case| maze_case {
                start: case.start.into(),
                goal: case.goal.into(),
                max_turns: case.max_turns,
            }),
        })
    }
}

enum Input {
    Memory(&'static [u8]),
    Callback(unsafe extern "C" fn(*mut c_void, *mut c_char, usize) -> i64, *mut c_void),
}

impl Read for Input {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match *self {
            Self::Memory(ref mut text) => text.read(buffer),
            Self::Callback(read, context) => {
                // SAFETY: the caller vouched for the callback and its context, and the buffer is ours.
                let count = unsafe { read(context, buffer.as_mut_ptr().cast(), buffer.len()) };
                match usize::try_from(count) {
                    Ok(count) if count <= buffer.len() => Ok(count),
                    _ => Err(io::ErrorKind::Other.into()),
                }
            }
        }
    }
}

fn open(problem: maze_problem, input: Input) -> Result<maze_reader, Stop> {
    match problem {
        MAZE_POJ3083 => Ok(maze_reader(Cases::Poj3083(poj3083::Reader::new(input)))),
        MAZE_HDU1728 => Ok(maze_reader(Cases::Hdu1728(hdu1728::Reader::new(input)))),
        _ => Err(Stop(MAZE_ERROR_BAD_ENUM)),
    }
}

/// Makes a reader of `text`, which must stay as it is until the reader is freed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn maze_reader_from_memory(
    problem: maze_problem,
    text: *const c_char,
    length: usize,
    out: Option<&mut MaybeUninit<*mut maze_reader>>,
) -> maze_status {
    // SAFETY: the caller vouches for the text for as long as the reader lasts.
    guard_new(out, || open(problem, Input::Memory(unsafe { array(text.cast(), length) }?)))
}

/// Makes a reader that calls `read` with `context`, which may be NULL, when it needs more bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn maze_reader_from_callback(
    problem: maze_problem,
    read: maze_read_fn,
    context: *mut c_void,
    out: Option<&mut MaybeUninit<*mut maze_reader>>,
) -> maze_status {
    guard_new(out, || open(problem, Input::Callback(given(read)?, context)))
}

/// Frees a reader. NULL is fine.
#[unsafe(no_mangle)]
pub extern "C" fn maze_reader_free(reader: Option<Box<maze_reader>>) {
    drop(reader);
}

/// Reads the next maze into `grid` and its query into `next`, or returns MAZE_END_OF_INPUT. An error
/// in the input ends the reading. `error` may be NULL.
#[unsafe(no_mangle)]
pub extern "C" fn maze_reader_next(
    reader: Option<&mut maze_reader>,
    grid: Option<&mut maze_grid>,
    next: Option<&mut MaybeUninit<maze_case>>,
    error: Option<&mut MaybeUninit<maze_parse_error>>,
) -> maze_status {
    guard(|| {
        let reader = given(reader)?;
        let next = given(next)?;
        let case = reader.0.next(given(grid)?.unmarked()).map_err(|fault| report(&fault, error))?;
        next.write(case.ok_or(Stop(MAZE_END_OF_INPUT))?);
        Ok(())
    })
}
