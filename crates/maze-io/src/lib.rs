//! Readers and writers of maze files, a module for each format. Nothing here searches.
//!
//! Every reader takes any [`Read`](std::io::Read), a byte slice included, and does its own
//! buffering. It accepts LF, CRLF or CR, a byte order mark, UTF-16 with such a mark, trailing
//! spaces, blank lines and a missing last newline. It takes linear time, and an [`Error`] names the
//! place and the cause. Writers make many small writes, so give them a buffer.
//!
//! ```
//! use maze_io::text;
//!
//! let maze = text::read("A title\r\nS.#\r\n#.E\r\n".as_bytes(), &text::Options::default())?;
//! assert_eq!(maze.grid.to_string(), "..#\n#..\n");
//! assert_eq!(maze.goals[0].to_string(), "1,2");
//! # Ok::<(), maze_io::Error>(())
//! ```

#![forbid(unsafe_code)]

pub mod csv;
pub mod hdu1728;
pub mod json;
pub mod moving_ai;
pub mod poj3083;
pub mod text;

mod error;
mod judge;
mod rows;
mod settings;
mod source;

pub use error::{Error, Hint, ParseError};
pub use maze_model::{Cell, Field, Grid, Route};
