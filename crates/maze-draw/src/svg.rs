//! Pictures as SVG.

use core::fmt::NumBuffer;
use std::io::{self, ErrorKind, Write};

use maze_model::memory::zeroed;
use maze_model::{Cell, Grid};

use crate::Picture;
use crate::canvas::{Canvas, InkRow, Point};
use crate::palette::{Ink, PAPER};
use crate::sheet::Sheet;

/// Writes pictures side by side as one SVG. Time is linear in the cells, and the file's size in the
/// runs of wall along the rows. The [crate] has an example.
pub fn write_svg(mut out: impl Write, pictures: &[Picture<'_>]) -> io::Result<()> {
    let sheet = Sheet::new(pictures);
    let Sheet { width, height, .. } = sheet;
    writeln!(
        out,
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" fill="none" font-family="sans-serif" text-anchor="middle">
<rect width="{width}" height="{height}" fill="#fff"/>"##
    )?;
    let hex = |[red, green, blue]: &[u8; 3]| format!("#{red:02x}{green:02x}{blue:02x}");
    let colours = sheet.palette.colours.iter().map(hex).collect();
    sheet.paint(&mut Svg { out: &mut out, colours, since_pause: 0 })?;
    writeln!(out, "</svg>")
}

struct Svg<W> {
    out: W,
    colours: Vec<String>,
    /// The bytes of paths since the last pause.
    since_pause: usize,
}

/// Viewers refuse very long attributes, so a path is ended after this many pieces.
const PIECES: usize = 20_000;
/// libxml2 refuses to hold 10 MB, and lets go of what it has read only where one of its reads ends
/// between elements. So after this many bytes comes a pause: spaces for longer than such a read.
const BETWEEN_PAUSES: usize = 1 << 20;
const PAUSE: usize = 8192;

/// A path of runs along rows.
#[derive(Clone, Default)]
struct Runs {
    moves: Vec<u8>,
    /// Where the last one ended.
    pen: Cell,
}

impl Runs {
    #[inline]
    fn add(&mut self, first: Cell, length: u32) {
        let right = first.col as i32 - self.pen.col as i32;
        let down = (first.row - self.pen.row) as i32;
        push_command(&mut self.moves, b'm', right.into());
        push_command(&mut self.moves, b' ', down.into());
        push_command(&mut self.moves, b'h', length.into());
        self.pen = Cell::new(first.row, first.col + length);
    }
}

#[inline]
fn push_command(moves: &mut Vec<u8>, command: u8, number: i64) {
    // Most runs, and most gaps between them, are short.
    if (0..10).contains(&number) {
        moves.extend_from_slice(&[command, b'0' + number as u8]);
    } else {
        moves.push(command);
        moves.extend_from_slice(number.format_into(&mut NumBuffer::new()).as_bytes());
    }
}

/// Writes a length to the nearest hundredth, several times as fast as `write!` does.
fn push_length(moves: &mut Vec<u8>, length: f64) {
    if length < 0.0 {
        moves.push(b'-');
    }
    let hundredths = (length.abs() * 100.0 + 0.5) as u64;
    moves.extend_from_slice((hundredths / 100).format_into(&mut NumBuffer::new()).as_bytes());
    let [tenths, last] = [hundredths / 10, hundredths].map(|part| b'0' + (part % 10) as u8);
    match [tenths, last] {
        [b'0', b'0'] => {}
        [_, b'0'] => moves.extend([b'.', tenths]),
        _ => moves.extend([b'.', tenths, last]),
    }
}

/// The column after each run of one ink, in `room`.
fn ends_of_runs<'a>(inks: &[Ink], room: &'a mut [u32]) -> &'a [u32] {
    // The loop has no branch, since where runs end cannot be foreseen.
    let mut count = 0;
    for (end, pair) in (1..).zip(inks.windows(2)) {
        room[count] = end;
        count += usize::from(pair[0] != pair[1]);
    }
    room[count] = inks.len() as u32;
    &room[..=count]
}

impl<W: Write> Svg<W> {
    fn path(&mut self, ink: Ink, style: &str, moves: &[u8]) -> io::Result<()> {
        write!(self.out, r#"<path stroke="{}"{style} d=""#, self.colours[usize::from(ink)])?;
        self.out.write_all(moves)?;
        writeln!(self.out, r#""/>"#)?;
        self.since_pause += moves.len();
        if self.since_pause >= BETWEEN_PAUSES {
            self.since_pause = 0;
            writeln!(self.out, "{:PAUSE$}", "")?;
        }
        Ok(())
    }

    /// Writes and empties the path of each ink.
    fn flush_runs(&mut self, paths: &mut [Runs]) -> io::Result<()> {
        for (ink, runs) in (0..=Ink::MAX).zip(paths).filter(|(_, runs)| !runs.moves.is_empty()) {
            self.path(ink, "", &std::mem::take(runs).moves)?;
        }
        Ok(())
    }

    fn strokes(
        &mut self,
        lines: impl Iterator<Item = (Point, Point)>,
        width: f64,
        ink: Ink,
        cap: &str,
    ) -> io::Result<()> {
        let width = (width * 100.0).round() / 100.0;
        let style = format!(r#" stroke-width="{width}" stroke-linecap="{cap}""#);
        let mut lines = lines.peekable();
        while lines.peek().is_some() {
            let mut moves = Vec::new();
            for (from, to) in lines.by_ref().take(PIECES) {
                // Some viewers draw no cap on a line of no length.
                let (way, length) = if from.y == to.y {
                    (b'h', (to.x - from.x) + 0.01)
                } else {
                    (b'v', to.y - from.y)
                };
                for (command, length) in [(b'M', from.x), (b' ', from.y), (way, length)] {
                    moves.push(command);
                    push_length(&mut moves, length);
                }
            }
            self.path(ink, &style, &moves)?;
        }
        Ok(())
    }
}

impl<W: Write> Canvas for Svg<W> {
    /// Each run of one ink along a row is a line one cell thick.
    fn cells(
        &mut self,
        Point { x, y }: Point,
        scale: f64,
        grid: &Grid,
        ink_row: InkRow<'_>,
    ) -> io::Result<()> {
        writeln!(
            self.out,
            r#"<g transform="translate({x} {y}) scale({scale}) translate(0 .5)" shape-rendering="crispEdges">"#
        )?;
        let mut paths = vec![Runs::default(); self.colours.len()];
        let mut inks = zeroed(grid.cols() as usize).map_err(|_| ErrorKind::OutOfMemory)?;
        let mut ends = zeroed(grid.cols() as usize).map_err(|_| ErrorKind::OutOfMemory)?;
        let mut pieces = 0;
        for row in 0..grid.rows() {
            ink_row(row, &mut inks);
            let mut col = 0;
            for &end in ends_of_runs(&inks, &mut ends) {
                let ink = inks[col as usize];
                if ink != PAPER {
                    paths[usize::from(ink)].add(Cell::new(row, col), end - col);
                    pieces += 1;
                }
                if pieces == PIECES {
                    pieces = 0;
                    self.flush_runs(&mut paths)?;
                }
                col = end;
            }
        }
        self.flush_runs(&mut paths)?;
        writeln!(self.out, "</g>")
    }

    fn lines(
        &mut self,
        lines: impl Iterator<Item = (Point, Point)>,
        width: f64,
        ink: Ink,
    ) -> io::Result<()> {
        self.strokes(lines, width, ink, "square")
    }

    fn dots(
        &mut self,
        centres: impl Iterator<Item = Point>,
        width: f64,
        ink: Ink,
    ) -> io::Result<()> {
        self.strokes(centres.map(|centre| (centre, centre)), width, ink, "round")
    }

    fn text(&mut self, Point { x, y }: Point, height: f64, text: &str, ink: Ink) -> io::Result<()> {
        let colour = &self.colours[usize::from(ink)];
        let size = 1.15 * height;
        let baseline = y + 0.41 * height;
        write!(
            self.out,
            r#"<text x="{x:.1}" y="{baseline:.1}" font-size="{size:.1}" fill="{colour}">"#
        )?;
        // XML has no way to write the others.
        let is_allowed =
            |char: &char| !char.is_control() && !matches!(char, '\u{fffe}' | '\u{ffff}');
        for char in text.chars().filter(is_allowed) {
            match char {
                '<' | '>' | '&' => write!(self.out, "&#{};", u32::from(char))?,
                _ => write!(self.out, "{char}")?,
            }
        }
        writeln!(self.out, "</text>")
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_length_is_written_to_the_nearest_hundredth() {
        let lengths =
            [(0.0, "0"), (0.01, "0.01"), (12.5, "12.5"), (-3.256, "-3.26"), (99.999, "100")];
        for (length, wanted) in lengths {
            let mut text = Vec::new();
            super::push_length(&mut text, length);
            assert_eq!(text, wanted.as_bytes());
        }
    }
}
