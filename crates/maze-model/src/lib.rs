//! The data of the maze solver: a bit-packed [`Grid`], its [`Cell`]s, and the [`Route`]s and
//! [`Field`]s that searches return. `maze-algos` re-exports those. The modules are for code that
//! reads files into grids, or searches them.
//!
//! Movement is to the four neighbours, and outside the grid is wall. Cells count from 0 at the top
//! left, and north is up.
//!
//! ```
//! use maze_model::{Cell, Grid, Heading, Route};
//!
//! let grid = Grid::from_rows(&["..#", "#.."], b'#')?;
//! let mut route = Route::new(Cell::new(0, 0));
//! for heading in [Heading::East, Heading::South, Heading::East] {
//!     route.push(heading, 1)?;
//! }
//! assert_eq!((route.steps(), route.turns()), (3, 2));
//! assert_eq!(route.first_blocked(&grid), None);
//! # Ok::<(), maze_model::Error>(())
//! ```

#![forbid(unsafe_code)]

#[cfg(target_endian = "big")]
compile_error!("bit planes are read both as words and as bytes, so they must be little-endian");

pub mod bits;
pub mod derived;
pub mod memory;
pub mod rows;
pub mod simd;

mod axis;
mod cell;
mod error;
mod field;
mod grid;
mod heading;
mod route;

pub use axis::Axis;
pub use cell::Cell;
pub use error::{Error, NameError, Role};
pub use field::Field;
pub use grid::Grid;
pub use heading::Heading;
pub use route::{Leg, Route};
