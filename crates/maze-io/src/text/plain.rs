//! The plain form, which goes straight into its grid: even rows of `#`, `S`, `E`, and either dots
//! or spaces. Detection and parsing would read it the same, but more slowly.

use std::io::Read;

use maze_model::memory::TryGrow;
use maze_model::rows::{RowWriter, Symbols};
use maze_model::{Cell, Grid};

use super::marked::MarkedGrid;
use crate::source::Source;
use crate::{Error, rows};

/// A grid with more marks than this is not plain.
const MAX_MARKS: usize = 16;

/// The rows at the top of a file that are in the plain form.
#[derive(Default)]
pub struct PlainRows {
    grid: Grid,
    marks: Vec<(Cell, u8)>,
    /// The first dot or space in the file, once one has come.
    open: Option<u8>,
}

impl PlainRows {
    /// Reads those rows, and any empty lines below them.
    pub fn read(source: &mut Source<&mut dyn Read>) -> Result<Self, Error> {
        let mut clean = Self::default();
        let first = source.peek_line()?.unwrap_or_default();
        // With no early exit, the compiler can use vectors.
        let is_plain = first.iter().fold(true, |is_plain, byte| is_plain & b"#. SE".contains(byte));
        let Ok((_, cols)) = Grid::check_size(1, first.len() as u64) else { return Ok(clean) };
        if !is_plain || first.trim_ascii().is_empty() {
            return Ok(clean);
        }
        let mut writer = RowWriter::new(&mut clean.grid, cols).map_err(Error::out_of_memory)?;
        loop {
            let before = writer.rows();
            let held = source.held(cols as usize)?;
            let bytes = push(&mut writer, &mut clean.marks, &mut clean.open, held)?;
            source.take(bytes, (writer.rows() - before).into());
            if bytes > 0 {
                continue;
            }
            // The last line may have no line end.
            let Some(line) = source.peek_line()?.filter(|line| line.len() == cols as usize) else {
                break;
            };
            let line = [line, b"\n"].concat();
            Grid::check_size(u64::from(before) + 1, cols.into())
                .map_err(|error| Error::from_model(source.line_number(), error))?;
            if push(&mut writer, &mut clean.marks, &mut clean.open, &line)? == 0 {
                break;
            }
            source.next_line()?;
        }
        while source.peek_line()?.is_some_and(<[u8]>::is_empty) {
            source.next_line()?;
            source.count_blank_line(0)?;
        }
        Ok(clean)
    }

    /// Whether there are rows, and any spaces in them can only be cells: walls reach all four
    /// sides, and stand where spaces would if they were separators.
    pub fn is_unambiguous(&self) -> bool {
        let (rows, cols) = (self.grid.rows(), self.grid.cols());
        let on_row = |row| (0..cols).any(|col| self.grid.is_wall(Cell::new(row, col)));
        let on_col = |col| (0..rows).any(|row| self.grid.is_wall(Cell::new(row, col)));
        let reach_all_sides = || on_row(0) && on_row(rows - 1) && on_col(0) && on_col(cols - 1);
        let spaces_are_cells = || reach_all_sides() && (1..cols).step_by(2).any(on_col);
        rows > 0 && (self.open != Some(b' ') || spaces_are_cells())
    }

    /// The maze, if the file has no more.
    pub fn finish(self) -> MarkedGrid {
        let cells_of = |wanted: u8| {
            let marks = self.marks.iter().filter(|&&(_, mark)| mark == wanted);
            marks.map(|&(cell, _)| cell).collect()
        };
        let (starts, goals) = (cells_of(b'S'), cells_of(b'E'));
        MarkedGrid { grid: self.grid, starts, goals, ..MarkedGrid::default() }
    }

    /// The rows as they were written, if the file has more.
    pub fn into_text(self) -> Result<String, Error> {
        let mut text = Vec::new();
        let length = self.grid.cell_count() + self.grid.rows() as usize;
        text.try_make_room(length).map_err(Error::out_of_memory)?;
        rows::write(&mut text, &self.grid, b'#', &self.marks)?;
        if let Some(open) = self.open {
            for byte in &mut text {
                *byte = if *byte == b'.' { open } else { *byte };
            }
        }
        Ok(String::from_utf8(text).expect("the plain form is ASCII"))
    }
}

/// Adds the plain rows at the front of a text, and gives the bytes that they took.
fn push(
    writer: &mut RowWriter<'_>,
    marks: &mut Vec<(Cell, u8)>,
    open: &mut Option<u8>,
    text: &[u8],
) -> Result<usize, Error> {
    if open.is_none() {
        *open = memchr::memchr2(b'.', b' ', text).map(|place| text[place]);
    }
    let accept = |cell, byte| {
        marks.push((cell, byte));
        matches!(byte, b'S' | b'E') && marks.len() <= MAX_MARKS
    };
    let symbols = Symbols { opens: [open.unwrap_or(b'.')], walls: *b"#", others_are_open: true };
    let most = writer.rows_allowed();
    let bytes = writer.push_lines(text, most, symbols, accept).map_err(Error::out_of_memory)?;
    marks.retain(|(cell, _)| cell.row < writer.rows());
    Ok(bytes)
}
