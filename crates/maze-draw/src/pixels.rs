//! Decodes a picture, lays it on white and turns it the right way up.

use std::fmt;
use std::io::Cursor;

use image::metadata::Orientation;
use image::{ColorType, ImageDecoder, ImageReader, Limits};
use maze_model::memory::zeroed;
use maze_model::{Cell, Grid};

use super::{Error, file};
use crate::palette::Colour;

/// A picture as it looks on white paper, at three bytes a pixel. [`read`](super::read) makes one.
#[derive(Clone, PartialEq, Eq)]
pub struct Pixels {
    pub(crate) rows: u32,
    pub(crate) cols: u32,
    /// Red, green and blue, row by row.
    samples: Vec<u8>,
    /// Whether the file has 16 bits a channel.
    pub(super) was_deep: bool,
}

impl Pixels {
    /// The most that a picture may have: a square of 16,384 a side.
    pub const MOST: u64 = 1 << 28;

    pub(super) fn decode(bytes: &[u8]) -> Result<Self, Error> {
        let format = file::format(bytes)?;
        let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
        let mut limits = Limits::default();
        // For the decoder's own buffers, of which the largest is a frame of a GIF.
        limits.max_alloc = Some(4 * Self::MOST);
        reader.limits(limits);
        let mut decoder = reader.into_decoder().map_err(Error::from_decoder)?;

        let (cols, rows) = decoder.dimensions();
        let count = u64::from(rows) * u64::from(cols);
        if count > Self::MOST || Grid::check_size(rows.into(), cols.into()).is_err() {
            return Err(Error::BadSize { rows, cols });
        }
        if !file::is_whole(bytes, format, count, decoder.original_color_type().bits_per_pixel()) {
            return Err(Error::CutShort);
        }

        let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
        let layout = decoder.color_type();
        let length = usize::try_from(decoder.total_bytes()).map_err(|_| Error::OutOfMemory)?;
        let mut samples = zeroed(length)?;
        decoder.read_image(&mut samples).map_err(Error::from_decoder)?;
        let was_deep = layout.bytes_per_pixel() > layout.channel_count();
        if was_deep {
            keep_high_bytes(&mut samples);
        }
        Self { rows, cols, samples: on_white(samples, layout)?, was_deep }.upright(orientation)
    }

    pub(crate) fn all(&self) -> &[Colour] {
        self.samples.as_chunks().0
    }

    pub(crate) fn get(&self, cell: Cell) -> Colour {
        self.all()[cell.row as usize * self.cols as usize + cell.col as usize]
    }

    /// The picture as a viewer shows it, where a camera has noted how it was held.
    fn upright(self, orientation: Orientation) -> Result<Self, Error> {
        use Orientation::*;
        if orientation == NoTransforms {
            return Ok(self);
        }
        let is_on_its_side =
            matches!(orientation, Rotate90 | Rotate270 | Rotate90FlipH | Rotate270FlipH);
        let starts_at_bottom =
            matches!(orientation, FlipVertical | Rotate180 | Rotate90 | Rotate270FlipH);
        let starts_at_right =
            matches!(orientation, FlipHorizontal | Rotate180 | Rotate270 | Rotate270FlipH);
        let swapped = |row, col| if is_on_its_side { (col, row) } else { (row, col) };

        let (rows, cols) = swapped(self.rows, self.cols);
        let mut samples: Vec<u8> = zeroed(self.samples.len())?;
        for (number, pixel) in (0..).zip(samples.as_chunks_mut().0) {
            let (row, col) = swapped(number / cols, number % cols);
            let row = if starts_at_bottom { self.rows - 1 - row } else { row };
            let col = if starts_at_right { self.cols - 1 - col } else { col };
            *pixel = self.get(Cell::new(row, col));
        }
        Ok(Self { rows, cols, samples, ..self })
    }
}

impl fmt::Debug for Pixels {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Pixels {}x{}", self.rows, self.cols)
    }
}

fn keep_high_bytes(samples: &mut Vec<u8>) {
    let count = samples.len() / 2;
    for index in 0..count {
        let sample = u16::from_ne_bytes([samples[2 * index], samples[2 * index + 1]]);
        samples[index] = (sample >> 8) as u8;
    }
    samples.truncate(count);
}

/// Red, green and blue for each pixel of one-byte samples.
fn on_white(samples: Vec<u8>, layout: ColorType) -> Result<Vec<u8>, Error> {
    let blend =
        |sample: u8, alpha: u8| 255 - (u16::from(255 - sample) * u16::from(alpha) / 255) as u8;
    match layout.channel_count() {
        1 => convert(&samples, |[grey]| [grey; 3]),
        2 => convert(&samples, |[grey, alpha]| [blend(grey, alpha); 3]),
        3 => Ok(samples),
        _ => convert(&samples, |[red, green, blue, alpha]| {
            [red, green, blue].map(|sample| blend(sample, alpha))
        }),
    }
}

fn convert<const CHANNELS: usize>(
    samples: &[u8],
    colour: impl Fn([u8; CHANNELS]) -> Colour,
) -> Result<Vec<u8>, Error> {
    let pixels = samples.as_chunks().0;
    let mut converted: Vec<u8> = zeroed(3 * pixels.len())?;
    for (to, &from) in converted.as_chunks_mut().0.iter_mut().zip(pixels) {
        *to = colour(from);
    }
    Ok(converted)
}
