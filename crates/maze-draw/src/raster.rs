//! Pictures as PNG.

use std::hint::select_unpredictable;
use std::io::{self, ErrorKind, Write};
use std::ops::Range;

use font8x8::legacy::BASIC_LEGACY;
use maze_model::Grid;
use maze_model::memory::zeroed;

use crate::Picture;
use crate::canvas::{Canvas, InkRow, Point};
use crate::palette::{Ink, PAPER};
use crate::sheet::Sheet;

/// Writes pictures side by side as one PNG, in time linear in its pixels and the route's steps. A
/// grid of more than 4096 cells a side is shrunk to that many pixels. The [crate] has an example.
pub fn write_png(out: impl Write, pictures: &[Picture<'_>]) -> io::Result<()> {
    let sheet = Sheet::new(pictures);
    let (width, height) = (sheet.width as usize, sheet.height as usize);
    let pixels = zeroed(width * height).map_err(|_| ErrorKind::OutOfMemory)?;
    let mut raster = Raster { pixels, width, height };
    sheet.paint(&mut raster)?;

    let mut encoder = png::Encoder::new(out, sheet.width, sheet.height);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(sheet.palette.colours.as_flattened());
    encoder.set_deflate_compression(png::DeflateCompression::Level(1));
    encoder.set_filter(png::Filter::NoFilter);
    let mut writer = encoder.write_header()?;
    let mut stream = writer.stream_writer()?;
    stream.write_all(&raster.pixels)?;
    stream.finish()?;
    Ok(writer.finish()?)
}

struct Raster {
    pixels: Vec<Ink>,
    width: usize,
    height: usize,
}

/// The pixels whose middles lie between two places, and at least one, up to `limit`.
fn pixels_between(from: f64, to: f64, limit: usize) -> Range<usize> {
    let first = (from + 0.5) as usize;
    first.min(limit)..((to + 0.5) as usize).max(first + 1).min(limit)
}

impl Raster {
    /// Fills the box from its top left corner to its bottom right.
    fn fill(&mut self, from: Point, to: Point, ink: Ink) {
        for y in pixels_between(from.y, to.y, self.height) {
            self.pixels[y * self.width..][pixels_between(from.x, to.x, self.width)].fill(ink);
        }
    }
}

impl Canvas for Raster {
    fn cells(
        &mut self,
        Point { x: left, y: top }: Point,
        scale: f64,
        grid: &Grid,
        ink_row: InkRow<'_>,
    ) -> io::Result<()> {
        let cell_at = |pixel: usize, from: f64, cells: u32| {
            let cell = (pixel as f64 + 0.5 - from) / scale;
            (cell as u32).min(cells - 1)
        };
        let across = pixels_between(left, left + f64::from(grid.cols()) * scale, self.width);
        let down = pixels_between(top, top + f64::from(grid.rows()) * scale, self.height);
        let cols: Vec<u32> = across.clone().map(|x| cell_at(x, left, grid.cols())).collect();
        let mut of_cells = zeroed(grid.cols() as usize).map_err(|_| ErrorKind::OutOfMemory)?;
        let mut of_pixels = vec![PAPER; cols.len()];
        let mut inked_row = None;
        for y in down {
            let row = cell_at(y, top, grid.rows());
            if inked_row.replace(row) != Some(row) {
                ink_row(row, &mut of_cells);
                for (ink, &col) in of_pixels.iter_mut().zip(&cols) {
                    *ink = of_cells[col as usize];
                }
            }
            let line = &mut self.pixels[y * self.width..][across.clone()];
            for (pixel, &ink) in line.iter_mut().zip(&of_pixels) {
                *pixel = select_unpredictable(ink == PAPER, *pixel, ink);
            }
        }
        Ok(())
    }

    fn lines(
        &mut self,
        lines: impl Iterator<Item = (Point, Point)>,
        width: f64,
        ink: Ink,
    ) -> io::Result<()> {
        let half = width / 2.0;
        for (from, to) in lines {
            let first = Point::new(from.x.min(to.x), from.y.min(to.y));
            let last = Point::new(from.x.max(to.x), from.y.max(to.y));
            self.fill(first.moved(-half, -half), last.moved(half, half), ink);
        }
        Ok(())
    }

    fn dots(
        &mut self,
        centres: impl Iterator<Item = Point>,
        width: f64,
        ink: Ink,
    ) -> io::Result<()> {
        let radius = width / 2.0;
        for Point { x, y } in centres {
            for line in pixels_between(y - radius, y + radius, self.height) {
                let line = line as f64;
                let reach = (radius * radius - (line + 0.5 - y).powi(2)).max(0.0).sqrt();
                self.fill(Point::new(x - reach, line), Point::new(x + reach, line + 1.0), ink);
            }
        }
        Ok(())
    }

    fn text(&mut self, Point { x, y }: Point, height: f64, text: &str, ink: Ink) -> io::Result<()> {
        let dot = (height / 8.0).round().max(1.0);
        // A glyph is 8 dots square, of which the last row and most of the last column are blank.
        let left = (x - (4.0 * text.chars().count() as f64 - 0.75) * dot).round();
        let top = (y - 3.5 * dot).round();
        for (place, char) in text.chars().enumerate() {
            let glyph = BASIC_LEGACY[if char.is_ascii() { char } else { '?' } as usize];
            for (row, bits) in glyph.into_iter().enumerate() {
                for col in (0..8).filter(|col| bits & (1 << col) != 0) {
                    let corner =
                        Point::new(left + (8 * place + col) as f64 * dot, top + row as f64 * dot);
                    self.fill(corner, corner.moved(dot, dot), ink);
                }
            }
        }
        Ok(())
    }
}
