//! Reads a maze from a PNG, BMP, GIF, JPEG or PNM picture, or from a ROS map. A pixel is a cell.
//!
//! The picture is laid on white. Strongly coloured pixels are open, and each patch of them is a
//! mark. Of the rest, only the lightest sixth of the range of greys is floor. If the outer wall has
//! two doors, two lines of wall cut the way round the outside. Nothing else changes the floor.
//!
//! ```
//! use maze_draw::{Cell, scan};
//!
//! let file = b"P1 5 3  1 0 1 1 1  1 0 0 0 1  1 1 1 0 1";
//! assert!(scan::is_picture(file));
//! let maze = scan::read(&file[..], &scan::Options::default())?;
//! assert_eq!(maze.grid.to_string(), "#.###\n#...#\n###.#\n");
//! assert_eq!(maze.doors, Some([Cell::new(0, 1), Cell::new(2, 3)]));
//! # Ok::<(), scan::Error>(())
//! ```

mod colours;
mod decode;
mod error;
mod file;
mod frame;
mod greys;
mod light;
mod marks;
mod options;
mod pieces;
mod result;
mod ros;

use std::io::Read;

use maze_model::Cell;

pub use crate::pixels::Pixels;
use colours::Layers;
use decode::Image;
pub use error::Error;
pub use file::{HEAD_BYTES, is_picture};
use frame::Frame;
pub use options::Options;
use options::Walls;
pub use result::Scan;
pub use ros::{is_ros_map, read_ros_map};

/// Reads a picture, in time linear in its pixels. Beside the file, it needs about 4 bytes a pixel,
/// and up to 12 while it decodes or looks for doors. The [module](self) has an example.
pub fn read(input: impl Read, options: &Options) -> Result<Scan, Error> {
    let image = Image::read(input)?;
    if options.costs && image.has_16_bits() {
        return Err(Error::DeepCosts);
    }
    let is_white_on_clear = image.is_white_on_clear();
    let pixels = image.upright(if is_white_on_clear { u8::MIN } else { u8::MAX })?;
    let layers = Layers::split(&pixels)?;
    let mut scan = Scan::new(greys::to_grid(&layers, options)?, pixels);

    if options.walls == Walls::Dark && !options.costs {
        let [half, threshold] = [3, 5].map(|count| greys::sixths(&layers, count));
        if is_white_on_clear || light::is_likely(&scan.grid, &layers.marked)? {
            return Err(Error::UnclearWalls { threshold: half });
        }
        if layers.counts[half.into()..threshold.into()].iter().any(|&count| count > 0) {
            scan.notes.push(format!("greys below {threshold} are walls"));
            scan.lower_threshold = Some(half);
        }
    }
    marks::find(layers.marked, &mut scan)?;
    find_doors(&mut scan, options)?;
    Ok(scan)
}

fn find_doors(scan: &mut Scan, options: &Options) -> Result<(), Error> {
    let grid = &mut scan.grid;
    let corners = [Cell::new(0, 0), Cell::new(grid.rows() - 1, grid.cols() - 1)];
    let has_margin = light::outline(corners).all(|cell| grid.is_open(cell));
    let needs_doors = scan.marks.is_empty() && !options.own_ends;
    // Gaps in the picture's own border are doors, as they are in text.
    scan.doors = grid.doors();
    let [first, last] = corners;
    let other_corners = [Cell::new(first.row, last.col), Cell::new(last.row, first.col)];
    let is_own_frame = corners.iter().chain(&other_corners).all(|&corner| grid.is_wall(corner));
    if (needs_doors || has_margin)
        && !is_own_frame
        && let Some(frame) = Frame::find(grid)?
    {
        scan.doors = Some(frame.doors);
        if !options.open_margin && frame.cut_way_round(grid, &scan.marks)? {
            scan.notes.push("two lines of wall cut the way round the outside".into());
        }
    } else if has_margin {
        scan.notes.push("there is no frame with two doors, so a route may use the margin".into());
    }
    Ok(())
}
