//! Pictures of grids, routes and fields: for a terminal, as SVG and as PNG. The other way,
//! `scan` reads a maze from a picture. That module is a default feature of the same name.
//!
//! The colours can be told apart without colour vision, and marks differ in shape too.
//!
//! ```
//! use maze_draw::{Cell, Grid, Heading, Picture, Route};
//!
//! let (grid, mut route) = (Grid::from_rows(&["..", "#."], b'#')?, Route::new(Cell::new(0, 0)));
//! route.push(Heading::East, 1)?;
//! route.push(Heading::South, 1)?;
//! let (starts, goals) = ([route.start()], [route.end()]);
//! let picture = Picture::new(&grid).starts(&starts).goals(&goals).route(&route);
//! assert_eq!(picture.to_terminal(80, false).unwrap(), "S─┐\n██E\n");
//!
//! let (mut svg, mut png) = (Vec::new(), Vec::new());
//! maze_draw::write_svg(&mut svg, &[picture.caption("2 steps")])?;
//! maze_draw::write_png(&mut png, &[picture])?;
//! assert!(svg.starts_with(b"<svg") && png.starts_with(b"\x89PNG"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![forbid(unsafe_code)]

#[cfg(feature = "scan")]
pub mod scan;

mod canvas;
mod paint;
mod palette;
mod picture;
mod pixels;
mod raster;
mod retraced;
mod sheet;
mod svg;
mod terminal;

pub use maze_model::{Cell, Field, Grid, Heading, Route};
pub use picture::Picture;
pub use raster::write_png;
pub use svg::write_svg;
