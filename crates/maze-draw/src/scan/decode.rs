//! Decodes a picture within limits, and lays it on a plain ground the right way up.

use std::io::{Cursor, Read};

use image::metadata::Orientation;
use image::{ImageDecoder, ImageFormat, ImageReader};
use maze_model::memory::zeroed;
use maze_model::{Cell, Grid};

use super::error::{BYTES_A_PIXEL, Error, SPARE_BYTES};
use super::file;
use crate::palette::Colour;
use crate::pixels::Pixels;

/// A picture as its file holds it, at one byte a sample.
pub struct Image {
    header: Header,
    samples: Vec<u8>,
}

struct Header {
    rows: u32,
    cols: u32,
    /// Grey or red, green and blue, and then any alpha.
    channels: usize,
    bytes_a_sample: usize,
    orientation: Orientation,
}

/// Fills a buffer with a picture's samples.
type Decoder<'a> = Box<dyn FnOnce(&mut [u8]) -> Result<(), Error> + 'a>;

impl Image {
    pub fn read(mut input: impl Read) -> Result<Self, Error> {
        let mut bytes = Vec::new();
        input.by_ref().take(SPARE_BYTES).read_to_end(&mut bytes)?;
        let format = file::format(&bytes)?;
        // The decoders abort if memory runs out, so first find out whether there is enough.
        let require_memory = |bytes: u64| zeroed::<u8>(bytes.try_into().unwrap_or(usize::MAX));
        require_memory(2 * bytes.len() as u64 + (1 << 20))?;
        let pixels = open(&bytes, format)?.0.pixel_count()?;
        if bytes.len() as u64 == SPARE_BYTES {
            input.take(BYTES_A_PIXEL * pixels + 1).read_to_end(&mut bytes)?;
        }
        if bytes.len() as u64 > SPARE_BYTES + BYTES_A_PIXEL * pixels {
            return Err(Error::TooLong);
        }
        if !file::is_whole(&bytes, format, pixels) {
            return Err(Error::CutShort);
        }

        let (header, decode) = open(&bytes, format)?;
        let length = pixels * (header.channels * header.bytes_a_sample) as u64;
        let mut samples = require_memory(length)?;
        let holds_a_frame = matches!(format, ImageFormat::Jpeg | ImageFormat::Gif);
        let frame_bytes = if holds_a_frame { 8 * pixels } else { 0 };
        require_memory(frame_bytes + 512 * u64::from(header.cols) + (1 << 20))?;
        decode(&mut samples)?;
        if header.bytes_a_sample == 2 {
            narrow(&mut samples, header.channels, format == ImageFormat::Png);
        }
        Ok(Self { header, samples })
    }

    pub fn has_16_bits(&self) -> bool {
        self.header.bytes_a_sample == 2
    }

    /// Each pixel's colour and opacity, as the file has them.
    pub fn pixels(&self) -> impl ExactSizeIterator<Item = (Colour, u8)> {
        self.samples.chunks_exact(self.header.channels).map(|pixel| match *pixel {
            [grey] => ([grey; 3], u8::MAX),
            [grey, alpha] => ([grey; 3], alpha),
            [red, green, blue] => ([red, green, blue], u8::MAX),
            _ => ([pixel[0], pixel[1], pixel[2]], pixel[3]),
        })
    }

    /// Whether it is white on a transparent ground, and so would vanish on white paper.
    pub fn is_white_on_clear(&self) -> bool {
        const DARK_ONE_IN: u64 = 16;
        if self.header.channels % 2 == 1 {
            return false;
        }
        let [mut clear, mut white, mut dark] = [0, 0, 0];
        for (colour, alpha) in self.pixels() {
            clear += u64::from(alpha < 128);
            white += u64::from(alpha >= 128 && colour.iter().all(|&sample| sample >= 213));
            dark += u64::from(alpha >= 128 && colour.iter().all(|&sample| sample < 213));
        }
        clear.min(white) > DARK_ONE_IN * dark
    }

    /// Lays it on a ground of one grey.
    pub fn flatten(self, ground: u8) -> Result<Pixels, Error> {
        let Header { rows, cols, channels, .. } = self.header;
        if channels == 3 {
            return Ok(Pixels { rows, cols, samples: self.samples });
        }
        let mut samples: Vec<u8> = zeroed(self.samples.len() / channels * 3)?;
        for (pixel, (colour, alpha)) in samples.as_chunks_mut().0.iter_mut().zip(self.pixels()) {
            let (alpha, ground) = (u16::from(alpha), u16::from(ground));
            let blend = |sample| ((u16::from(sample) * alpha + ground * (255 - alpha)) / 255) as u8;
            *pixel = if alpha == 255 { colour } else { colour.map(blend) };
        }
        Ok(Pixels { rows, cols, samples })
    }

    /// Flattens it, and turns it as a viewer does where a camera has noted how it was held.
    pub fn upright(self, ground: u8) -> Result<Pixels, Error> {
        use Orientation::*;
        let orientation = self.header.orientation;
        let stored = self.flatten(ground)?;
        if orientation == NoTransforms {
            return Ok(stored);
        }
        let is_on_its_side =
            matches!(orientation, Rotate90 | Rotate270 | Rotate90FlipH | Rotate270FlipH);
        let starts_at_bottom =
            matches!(orientation, FlipVertical | Rotate180 | Rotate90 | Rotate270FlipH);
        let starts_at_right =
            matches!(orientation, FlipHorizontal | Rotate180 | Rotate270 | Rotate270FlipH);
        let swapped = |row, col| if is_on_its_side { (col, row) } else { (row, col) };

        let (rows, cols) = swapped(stored.rows, stored.cols);
        let mut samples: Vec<u8> = zeroed(stored.samples.len())?;
        for (number, pixel) in (0..).zip(samples.as_chunks_mut().0) {
            let (row, col) = swapped(number / cols, number % cols);
            let row = if starts_at_bottom { stored.rows - 1 - row } else { row };
            let col = if starts_at_right { stored.cols - 1 - col } else { col };
            *pixel = stored.get(Cell::new(row, col));
        }
        Ok(Pixels { rows, cols, samples })
    }
}

impl Header {
    fn pixel_count(&self) -> Result<u64, Error> {
        let Self { rows, cols, .. } = *self;
        let count = u64::from(rows) * u64::from(cols);
        let is_allowed =
            count <= Pixels::MOST && Grid::check_size(rows.into(), cols.into()).is_ok();
        if is_allowed { Ok(count) } else { Err(Error::BadSize { rows, cols }) }
    }
}

fn open(bytes: &[u8], format: ImageFormat) -> Result<(Header, Decoder<'_>), Error> {
    if format == ImageFormat::Png {
        return open_png(bytes);
    }
    let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
    let mut limits = image::Limits::default();
    // For the decoder's own buffers, of which the largest is a frame of a GIF.
    limits.max_alloc = Some(4 * Pixels::MOST);
    reader.limits(limits);
    let mut decoder = reader.into_decoder()?;
    let (cols, rows) = decoder.dimensions();
    let channels = usize::from(decoder.color_type().channel_count());
    let bytes_a_sample = usize::from(decoder.color_type().bytes_per_pixel()) / channels;
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let header = Header { rows, cols, channels, bytes_a_sample, orientation };
    Ok((header, Box::new(|samples| Ok(decoder.read_image(samples)?))))
}

/// Only this decoder can be told to skip the compressed metadata, which may be huge.
fn open_png(bytes: &[u8]) -> Result<(Header, Decoder<'_>), Error> {
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_ignore_iccp_chunk(true);
    decoder.set_ignore_text_chunk(true);
    decoder.set_transformations(png::Transformations::EXPAND);
    let mut reader = decoder.read_info()?;
    let (colour, depth) = reader.output_color_type();
    let exif = reader.info().exif_metadata.as_deref();
    let header = Header {
        rows: reader.info().height,
        cols: reader.info().width,
        channels: colour.samples(),
        bytes_a_sample: depth as usize / 8,
        orientation: exif
            .and_then(Orientation::from_exif_chunk)
            .unwrap_or(Orientation::NoTransforms),
    };
    Ok((header, Box::new(move |samples| Ok(reader.next_frame(samples).map(drop)?))))
}

/// Keeps the high byte of each 16-bit sample, or the low byte if no colour uses more.
fn narrow(samples: &mut Vec<u8>, channels: usize, is_big_endian: bool) {
    let [high, low] = if is_big_endian { [0, 1] } else { [1, 0] };
    let count = samples.len() / 2;
    let is_alpha = |index: usize| channels.is_multiple_of(2) && index % channels == channels - 1;
    let uses_high = (0..count).any(|index| samples[2 * index + high] != 0 && !is_alpha(index));
    for index in 0..count {
        let [high, low] = [high, low].map(|byte| samples[2 * index + byte]);
        samples[index] = if uses_high { high } else { high.max(low) };
    }
    samples.truncate(count);
}
