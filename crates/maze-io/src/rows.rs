//! Rows of a byte a cell, in a format that states its size first.

use std::io::{self, Read, Write};

use maze_model::rows::{RowWriter, Symbols};
use maze_model::{Cell, Grid};

use crate::Error;
use crate::source::{Line, Source};

/// What the bytes of a format's rows mean.
pub(crate) trait Legend<const OPENS: usize = 1, const WALLS: usize = 1> {
    const SYMBOLS: Symbols<OPENS, WALLS>;

    /// Takes note of an odd byte, or says what was expected in its place. It may be shown the same
    /// cell twice.
    fn mark(&mut self, cell: Cell, byte: u8) -> Result<(), &'static str>;

    /// Is shown each row once, after it has been read.
    fn see_rows(&mut self, _: Batch<'_>) -> Result<(), maze_model::Error> {
        Ok(())
    }
}

/// The text of some rows, which are evenly spaced in it.
pub(crate) struct Batch<'a> {
    pub text: &'a [u8],
    pub first: u32,
    pub count: u32,
    pub cols: u32,
}

/// Reads `rows` rows into `grid`. If `exact`, nothing but a line feed may come between them.
#[inline]
pub(crate) fn read<R: Read, L: Legend<OPENS, WALLS>, const OPENS: usize, const WALLS: usize>(
    source: &mut Source<R>,
    grid: &mut Grid,
    (rows, cols): (u32, u32),
    legend: &mut L,
    exact: bool,
) -> Result<(), Error> {
    let first_line = source.line_number();
    let failed = |error| Error::from_model(first_line, error);
    let mut writer = RowWriter::new(grid, cols).map_err(failed)?;
    while writer.rows() < rows {
        // Clean lines go straight from the buffer to the grid. The rest get a closer look.
        let (before, mark) = (writer.rows(), |cell, byte| legend.mark(cell, byte).is_ok());

        let held = source.held(cols as usize)?;
        let clean = if exact && held.get(cols as usize) != Some(&b'\n') { &[] } else { held };
        let bytes = writer.push_lines(clean, rows - before, L::SYMBOLS, mark).map_err(failed)?;
        let count = writer.rows() - before;
        legend
            .see_rows(Batch { text: &clean[..bytes], first: before, count, cols })
            .map_err(failed)?;
        source.take(bytes, count.into());
        if bytes == 0 {
            let line = expect_line(source, exact, format_args!("row {} of {rows}", before + 1))?;
            let cells = check_row(line, (before, cols as usize), legend, exact)?;
            writer.push(cells, 1, cells.len(), L::SYMBOLS).map_err(failed)?;
            legend
                .see_rows(Batch { text: cells, first: before, count: 1, cols })
                .map_err(failed)?;
        }
    }
    Ok(())
}

fn check_row<'a, L: Legend<OPENS, WALLS>, const OPENS: usize, const WALLS: usize>(
    line: Line<'a>,
    (row, cols): (u32, usize),
    legend: &mut L,
    exact: bool,
) -> Result<&'a [u8], Error> {
    let indent = if exact { 0 } else { line.text.len() - line.text.trim_ascii_start().len() };
    let cells = if exact { line.text } else { line.text.trim_ascii() };
    let fault = |col: usize, expected: &dyn std::fmt::Display| {
        Error::expected(line.number, indent + col, expected, &cells[col..])
    };

    for (col, &byte) in
        cells.iter().enumerate().take(cols).filter(|&(_, &byte)| L::SYMBOLS.is_unusual(byte))
    {
        legend.mark(Cell::new(row, col as u32), byte).map_err(|expected| fault(col, &expected))?;
    }
    if cells.len() != cols {
        return Err(fault(cells.len().min(cols), &format_args!("a row of exactly {cols} cells")));
    }
    Ok(cells)
}

/// The next line that is not blank or, if `exact`, the very next, which must end in a line feed.
#[inline]
pub(crate) fn expect_line<R: Read>(
    source: &mut Source<R>,
    exact: bool,
    expected: impl std::fmt::Display,
) -> Result<Line<'_>, Error> {
    let number = source.line_number();
    match if exact { source.next_line()? } else { source.next_filled_line()? } {
        None => Err(Error::at(
            number,
            0,
            format_args!("expected {expected}, found the end of the input"),
        )),
        Some(line) if exact && line.end != b"\n" => {
            Err(Error::expected(number, line.text.len(), "a line feed", line.end))
        }
        Some(line) => Ok(line),
    }
}

/// Refuses a grid that a format of walls and open cells would lose part of.
pub(crate) fn require_plain(grid: &Grid) -> io::Result<()> {
    if grid.has_thin_walls() || grid.has_costs() {
        let message = "this format holds neither thin walls nor costs";
        return Err(io::Error::new(io::ErrorKind::InvalidInput, message));
    }
    Ok(())
}

/// Writes a grid with `.` for open cells, and with each mark in place of its cell. The marks must be
/// in order of their rows.
pub(crate) fn write(
    out: &mut dyn Write,
    grid: &Grid,
    wall: u8,
    mut marks: &[(Cell, u8)],
) -> io::Result<()> {
    // Each byte of a row's bits is looked up as eight cells.
    let formatted: [[u8; 8]; 256] = std::array::from_fn(|bits| {
        std::array::from_fn(|bit| if bits >> bit & 1 != 0 { b'.' } else { wall })
    });
    let mut line = Vec::new();
    for row in 0..grid.rows() {
        line.clear();
        for bits in grid.bits().lines(row, 1).iter().flat_map(|word| word.to_le_bytes()) {
            line.extend_from_slice(&formatted[usize::from(bits)]);
        }
        line.truncate(grid.cols() as usize);
        let on_row;
        (on_row, marks) = marks.split_at(marks.partition_point(|(cell, _)| cell.row == row));
        for (cell, mark) in on_row.iter().filter(|(cell, _)| grid.contains(*cell)) {
            line[cell.col as usize] = *mark;
        }
        line.push(b'\n');
        out.write_all(&line)?;
    }
    Ok(())
}
