//! Reads the rows of a text grid, once its layout is known.

use std::io::Read;

use maze_model::Cell;
use maze_model::memory::TryGrow;
use maze_model::rows::{RowWriter, Spelling};

use super::MarkedGrid;
use super::alphabet::{Alphabet, Symbol};
use super::layout::{Layout, Spaces};
use crate::error::describe;
use crate::source::{Line, Source};
use crate::{Error, Hint};

pub(super) fn read<R: Read>(
    source: &mut Source<R>,
    alphabet: &Alphabet<'_>,
    layout: &Layout,
    has_header: bool,
) -> Result<MarkedGrid, Error> {
    let mut grid = Default::default();
    let cols = u32::try_from(layout.cols).unwrap_or(u32::MAX);
    let writer = RowWriter::new(&mut grid, cols)
        .map_err(|error| Error::from_model(source.line_number(), error))?;
    let mut body = Body {
        alphabet,
        layout,
        writer,
        marks: Default::default(),
        row: Vec::new(),
        blank_line: None,
    };
    loop {
        if body.take_clean_lines(source)? {
            continue;
        }
        let Some(line) = source.next_line()? else { break };
        // A spreadsheet saves a blank row as separators alone. Under a title, or in a grid that spells
        // out its open cells, that is as likely as a row of open cells.
        let is_doubtful =
            !layout.is_told && (layout.dot.is_some() || has_header && body.writer.rows() == 0);
        let is_spacer =
            |text: &[u8]| !text.is_empty() && text.iter().all(|byte| b",; ".contains(byte));
        if is_doubtful && layout.delimiter.is_some() && is_spacer(line.text.trim_ascii()) {
            let message =
                "a line of only separators could be a row of open cells; if it is blank, remove it";
            return Err(Error::at(line.number, 0, message).hint(Hint::NameSeparator));
        }
        body.take_line(line)?;
    }
    let Marks([starts, goals]) = body.marks;
    Ok(MarkedGrid { grid, starts, goals, ..MarkedGrid::default() })
}

struct Body<'a> {
    alphabet: &'a Alphabet<'a>,
    layout: &'a Layout,
    writer: RowWriter<'a>,
    marks: Marks,
    /// A byte a cell, 1 for open.
    row: Vec<u8>,
    /// A blank line after a row, where it could be a row that was trimmed away.
    blank_line: Option<u64>,
}

/// The starts and the goals.
#[derive(Default)]
struct Marks([Vec<Cell>; 2]);

impl Marks {
    #[inline]
    fn note(&mut self, symbol: Symbol, cell: Cell) -> Result<(), Error> {
        match symbol {
            Symbol::Start | Symbol::Goal => self.0[usize::from(symbol == Symbol::Goal)]
                .try_push(cell)
                .map_err(|_| Error::OutOfMemory),
            Symbol::Wall | Symbol::Open => Ok(()),
        }
    }
}

impl Body<'_> {
    /// Packs lines of exactly a byte a cell straight from the buffer, and says if there were any.
    fn take_clean_lines<R: Read>(&mut self, source: &mut Source<R>) -> Result<bool, Error> {
        let Self { alphabet, layout, writer, marks, .. } = self;
        let (before, open) =
            (writer.rows(), u8::try_from(layout.dot.unwrap_or(' ')).ok().filter(u8::is_ascii));
        let is_packed = layout.delimiter.is_none() && layout.spaces != Spaces::Alternate;
        let (Some(open), Some(walls), true, None) =
            (open, alphabet.wall_bytes(), is_packed, self.blank_line)
        else {
            return Ok(false);
        };
        let spelling = Spelling { opens: [open], walls, others_are_open: true };
        let accept = |cell, byte: u8| {
            let symbol = alphabet.symbol(byte.into()).filter(|&symbol| symbol != Symbol::Wall);
            byte.is_ascii_graphic() && symbol.is_some_and(|symbol| marks.note(symbol, cell).is_ok())
        };
        let most = writer.rows_allowed();
        let bytes = writer.push_lines(source.held(layout.cols)?, most, spelling, accept);
        let bytes = bytes.map_err(|error| Error::from_model(source.line_number(), error))?;
        source.take(bytes, (writer.rows() - before).into());
        // The line that stopped it will be read again.
        for marks in &mut marks.0 {
            while marks.pop_if(|cell| cell.row == writer.rows()).is_some() {}
        }
        Ok(bytes > 0)
    }

    fn take_line(&mut self, line: Line<'_>) -> Result<(), Error> {
        let (layout, text) = (self.layout, &*line.decoded()?);
        if text.trim_ascii().is_empty()
            && (!layout.pads_rows() || layout.count(text) < layout.cols.max(1))
        {
            if layout.pads_rows() && self.writer.rows() > 0 {
                self.blank_line.get_or_insert(line.number);
            }
            return Ok(());
        }
        if let Some(blank) = self.blank_line {
            let message = "a blank line inside a grid with no '.' could be a row of open cells; \
                           remove it, or write open cells as '.'";
            return Err(Error::at(blank, 0, message));
        }

        let text = if layout.delimiter.is_some() { text } else { text.trim_ascii_end() };
        let fault = |offset: usize, message: std::fmt::Arguments<'_>| {
            Error::at(line.number, text[..offset].chars().count(), message)
        };
        let ragged = |offset: usize| {
            let (cols, found) = (layout.cols, layout.count(text));
            let error = fault(
                offset,
                format_args!(
                    "expected as many cells as in the first row, {cols}, and found {found}"
                ),
            );
            let spaces_would_fit = layout.spaces == Spaces::Ignored
                && text.contains(' ')
                && layout.delimiter.is_none();
            if spaces_would_fit && found < cols { error.hint(Hint::NameSeparator) } else { error }
        };
        self.row.clear();
        self.row.try_make_room(layout.cols).map_err(|_| Error::OutOfMemory)?;
        layout.try_for_each_cell(
            text,
            #[inline(always)]
            |offset, char, is_alone| {
                let Some(symbol) = self.alphabet.symbol(char) else {
                    let error =
                        fault(offset, format_args!("expected a cell, found {}", describe(char)));
                    return Err(if char.is_ascii_control() {
                        error
                    } else {
                        error.hint(Hint::NameWalls)
                    });
                };
                if !is_alone {
                    return Err(fault(
                        offset,
                        format_args!("expected one character between separators"),
                    ));
                }
                if self.row.len() == layout.cols {
                    return Err(ragged(offset));
                }
                self.marks.note(symbol, Cell::new(self.writer.rows(), self.row.len() as u32))?;
                self.row.push(u8::from(symbol != Symbol::Wall));
                Ok(())
            },
        )?;
        if self.row.len() < layout.cols && !layout.pads_rows() {
            return Err(ragged(text.len()));
        }
        self.row.resize(layout.cols, u8::from(!self.alphabet.is_wall(' ')));
        let pushed = self.writer.push(&self.row, 1, layout.cols, Spelling::of_wall(0));
        pushed.map_err(|error| Error::from_model(line.number, error))
    }
}
