//! Refusals of pictures.

use std::io;

use image::ImageError;
use maze_model::{Cell, Grid};

use crate::pixels::Pixels;

/// A file may have so many bytes, and [`BYTES_A_PIXEL`] more for each pixel.
pub const SPARE_BYTES: u64 = 64 << 20;
/// Room for a pixel that is written as text.
pub const BYTES_A_PIXEL: u64 = 24;

/// Why a picture could not be read.
///
/// ```
/// use maze_draw::scan::{self, Error};
///
/// let result = scan::read(&b"P5 9000 9000 255 "[..], &scan::Options::default());
/// assert!(matches!(result, Err(Error::CutShort)));
/// ```
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its fields")]
pub enum Error {
    /// It is in some other format, which is named if it is known.
    #[error("this is {0}, and only PNG, BMP, GIF, JPEG and PNM pictures can be read")]
    Format(&'static str),
    /// It has no pixels, or too many.
    #[error(
        "a picture {cols} pixels wide and {rows} high is outside the limits: 1 to {} pixels a side, \
         and {} in all",
        Grid::MAX_SIDE,
        Pixels::MOST
    )]
    BadSize { rows: u32, cols: u32 },
    /// The file ends too soon.
    #[error("the picture is cut short")]
    CutShort,
    /// The file goes on for longer than its pixels could need.
    #[error("the file is over the limit of {} MiB and {BYTES_A_PIXEL} bytes a pixel", SPARE_BYTES >> 20)]
    TooLong,
    /// A ROS map's YAML file, or the picture that it names, is at fault.
    #[error("the ROS map cannot be read: {0}")]
    RosMap(String),
    /// Its decoder refused it, in these words.
    #[error("the picture cannot be decoded: {0}")]
    Damaged(String),
    /// It is white on a transparent ground, or has marks that stand in the dark or in a light frame.
    /// The options can say
    /// [`light_walls`](super::Options::light_walls), or give this threshold for dark ones.
    #[error("the walls could be the light parts of the picture or the dark ones")]
    UnclearWalls { threshold: u8 },
    /// Greys are costs, and black was not made a wall.
    #[error("the pixel {0} is black, which would cost 0, so it is unclear whether it is a wall")]
    ZeroCost(Cell),
    /// Greys are costs, and there are more of them than are read.
    #[error("costs need a picture of at most 8 bits a channel, and this has 16")]
    DeepCosts,
    /// The input itself failed.
    #[error(transparent)]
    Io(io::Error),
    /// An allocation failed.
    #[error("out of memory")]
    OutOfMemory,
}

impl From<png::DecodingError> for Error {
    fn from(error: png::DecodingError) -> Self {
        match error {
            png::DecodingError::IoError(_) => Self::CutShort,
            error => Self::Damaged(error.to_string().replace(char::is_control, " ")),
        }
    }
}

impl From<ImageError> for Error {
    fn from(error: ImageError) -> Self {
        match error {
            ImageError::IoError(error) if error.kind() == io::ErrorKind::UnexpectedEof => {
                Self::CutShort
            }
            // Its words may quote the file.
            error => Self::Damaged(error.to_string().replace(char::is_control, " ")),
        }
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::OutOfMemory => Self::OutOfMemory,
            _ => Self::Io(error),
        }
    }
}

impl From<maze_model::Error> for Error {
    fn from(error: maze_model::Error) -> Self {
        match error {
            maze_model::Error::OutOfMemory => Self::OutOfMemory,
            error => Self::Damaged(error.to_string()),
        }
    }
}
