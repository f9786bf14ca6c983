use std::io::{self, Write};

use maze_model::Cell;

use crate::Picture;
use crate::canvas::{Canvas, Ink, PAPER, Point, palette};
use crate::paint::Sheet;

/// Writes pictures side by side as one SVG. Time is linear in the cells, and the file's size in the
/// runs of wall along the rows. The [crate] has an example.
pub fn write_svg(mut out: impl Write, pictures: &[Picture<'_>]) -> io::Result<()> {
    let sheet = Sheet::new(pictures);
    let (width, height) = sheet.size;
    writeln!(
        out,
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" fill="none" font-family="sans-serif" text-anchor="middle">
<rect width="{width}" height="{height}" fill="#fff"/>"##
    )?;
    let colours =
        palette().map(|[red, green, blue]| format!("#{red:02x}{green:02x}{blue:02x}")).collect();
    sheet.paint(&mut Svg { out: &mut out, colours })?;
    writeln!(out, "</svg>")
}

struct Svg<W> {
    out: W,
    colours: Vec<String>,
}

/// Viewers refuse very long attributes, so a path is ended after about this many pieces.
const PIECES: usize = 20_000;

impl<W: Write> Svg<W> {
    fn strokes(
        &mut self,
        lines: impl Iterator<Item = (Point, Point)>,
        width: f64,
        ink: Ink,
        cap: &str,
    ) -> io::Result<()> {
        let (colour, mut lines) = (&self.colours[usize::from(ink)], lines.peekable());
        let round = |length: f64| (length * 100.0).round() / 100.0;
        while lines.peek().is_some() {
            write!(
                self.out,
                r#"<path stroke="{colour}" stroke-width="{}" stroke-linecap="{cap}" d=""#,
                round(width)
            )?;
            for ((x, y), (to_x, to_y)) in lines.by_ref().take(PIECES) {
                // Some viewers draw no cap on a line of no length.
                let (way, length) =
                    if y == to_y { ('h', (to_x - x) + 0.01) } else { ('v', to_y - y) };
                write!(self.out, "M{} {}{way}{}", round(x), round(y), round(length))?;
            }
            writeln!(self.out, r#""/>"#)?;
        }
        Ok(())
    }
}

impl<W: Write> Canvas for Svg<W> {
    /// Each run of one ink along a row is a line one cell thick.
    fn cells(
        &mut self,
        (x, y): Point,
        scale: f64,
        end: Cell,
        ink: impl Fn(Cell) -> Ink,
    ) -> io::Result<()> {
        writeln!(
            self.out,
            r#"<g transform="translate({x} {y}) scale({scale}) translate(0 .5)" shape-rendering="crispEdges">"#
        )?;
        // For each ink, its path and where that has got to.
        let mut paths = vec![(Vec::new(), Cell::default()); self.colours.len()];
        let (mut inks, mut pieces, mut digits) = (Vec::new(), 0, itoa::Buffer::new());
        for row in 0..end.row {
            inks.clear();
            inks.extend((0..end.col).map(|col| ink(Cell::new(row, col))));
            let mut col = 0;
            for run in inks.chunk_by(Ink::eq) {
                let length = run.len() as u32;
                if run[0] != PAPER {
                    let (path, pen) = &mut paths[usize::from(run[0])];
                    let moves = [
                        (b'm', col as i32 - pen.col as i32),
                        (b' ', (row - pen.row) as i32),
                        (b'h', length as i32),
                    ];
                    for (command, distance) in moves {
                        path.push(command);
                        path.extend_from_slice(digits.format(distance).as_bytes());
                    }
                    (*pen, pieces) = (Cell::new(row, col + length), pieces + 1);
                }
                col += length;
            }
            if pieces >= PIECES || row + 1 == end.row {
                for ((path, pen), colour) in
                    paths.iter_mut().zip(&self.colours).filter(|((path, _), _)| !path.is_empty())
                {
                    write!(self.out, r#"<path stroke="{colour}" d=""#)?;
                    self.out.write_all(path)?;
                    writeln!(self.out, r#""/>"#)?;
                    path.clear();
                    (*pen, pieces) = (Cell::default(), 0);
                }
            }
        }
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

    fn text(&mut self, (x, y): Point, height: f64, text: &str, ink: Ink) -> io::Result<()> {
        let (colour, size, baseline) =
            (&self.colours[usize::from(ink)], 1.15 * height, y + 0.41 * height);
        write!(
            self.out,
            r#"<text x="{x:.1}" y="{baseline:.1}" font-size="{size:.1}" fill="{colour}">"#
        )?;
        // XML has no way to write the others.
        for char in text
            .chars()
            .filter(|&char| !char.is_control() && !matches!(char, '\u{fffe}' | '\u{ffff}'))
        {
            match char {
                '<' | '>' | '&' => write!(self.out, "&#{};", u32::from(char))?,
                _ => write!(self.out, "{char}")?,
            }
        }
        writeln!(self.out, "</text>")
    }
}
