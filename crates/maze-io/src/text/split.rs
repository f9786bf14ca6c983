//! Splits a row into its cells.

use csv_core::{ReadRecordResult, ReaderBuilder, Terminator};
use maze_model::memory::TryGrow;

use crate::Error;
use crate::error::offset_in;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Split {
    /// Each character is a cell.
    Chars,
    /// Each character but a space is a cell.
    NonSpaces,
    /// Every second character is a cell, even a space.
    Alternate,
    /// Any number of spaces lie between the cells.
    Words,
    /// This delimiter lies between the cells, and each may be padded, quoted or empty.
    Fields(u8),
}

impl Split {
    /// Whether a cell can be a number or a word.
    pub fn is_separated(self) -> bool {
        matches!(self, Self::Words | Self::Fields(_))
    }

    /// The number of cells in a row.
    pub fn count(self, row: &str) -> Result<usize, Error> {
        let mut count = 0;
        Splitter::new(self).split(row, |_| {
            count += 1;
            Ok(())
        })?;
        Ok(count)
    }

    /// The row from about where one of its cells begins, for an error to point at.
    pub fn locate(self, row: &str, col: usize) -> &str {
        let cell = match self {
            Self::Chars => row.matches(|_| true).nth(col),
            Self::NonSpaces => row.matches(|char: char| !char.is_ascii_whitespace()).nth(col),
            Self::Alternate => row.matches(|_| true).nth(2 * col),
            Self::Words => row.split_ascii_whitespace().nth(col),
            Self::Fields(delimiter) => row.split(char::from(delimiter)).nth(col),
        };
        &row[cell.map_or(row.len(), |cell| offset_in(row, cell))..]
    }
}

/// Splits many rows in one way.
pub struct Splitter {
    split: Split,
    csv: Option<Box<Csv>>,
}

struct Csv {
    reader: csv_core::Reader,
    /// A row's fields, unquoted and end to end.
    fields: Vec<u8>,
    /// Where each field ends.
    ends: Vec<usize>,
}

impl Splitter {
    pub fn new(split: Split) -> Self {
        Self { split, csv: None }
    }

    /// Calls `visit` with the UTF-8 of each cell.
    #[inline]
    pub fn split(
        &mut self,
        row: &str,
        mut visit: impl FnMut(&[u8]) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let bytes = row.as_bytes();
        let chars = row.char_indices().map(|(start, char)| &bytes[start..][..char.len_utf8()]);
        match self.split {
            Split::Chars if row.is_ascii() => bytes.iter().try_for_each(|&byte| visit(&[byte])),
            Split::Chars => { chars }.try_for_each(visit),
            Split::NonSpaces => chars.filter(|it| !it[0].is_ascii_whitespace()).try_for_each(visit),
            // A character in a separator's place counts as a cell too, so the row is too long.
            Split::Alternate => (0..)
                .zip(chars)
                .filter(|&(place, char)| place % 2 == 0 || char != b" ")
                .try_for_each(|(_, char)| visit(char)),
            Split::Words => bytes
                .split(u8::is_ascii_whitespace)
                .filter(|word| !word.is_empty())
                .try_for_each(|word| visit(unquote(word))),
            Split::Fields(delimiter) => {
                self.csv.get_or_insert_with(|| Csv::new(delimiter)).split(bytes, visit)
            }
        }
    }
}

impl Csv {
    fn new(delimiter: u8) -> Box<Self> {
        // A row of a list may span lines, so a zero byte, which no text has, ends a record.
        let reader =
            ReaderBuilder::new().delimiter(delimiter).terminator(Terminator::Any(0)).build();
        Box::new(Self { reader, fields: Vec::new(), ends: Vec::new() })
    }

    #[inline]
    fn split(
        &mut self,
        row: &[u8],
        mut visit: impl FnMut(&[u8]) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let Self { reader, fields, ends } = self;
        if fields.len() <= row.len() {
            fields.try_resize(row.len() + 1, 0).map_err(Error::out_of_memory)?;
            ends.try_resize(row.len() + 1, 0).map_err(Error::out_of_memory)?;
        }
        reader.reset();
        let (_, _, length, count) = reader.read_record(row, fields, ends);
        let (result, ..) = reader.read_record(&[0], &mut fields[length..], &mut ends[count..]);
        if result != ReadRecordResult::Record {
            // The row is empty, or a quote is still open and makes it one malformed cell.
            return visit(row);
        }
        let mut start = 0;
        for &end in &ends[..=count] {
            visit(unquote(&fields[start..end]))?;
            start = end;
        }
        Ok(())
    }
}

/// Lists put spaces before their quotes, and may use single ones, neither of which CSV allows.
#[inline(always)]
fn unquote(field: &[u8]) -> &[u8] {
    match field.trim_ascii() {
        [b'"', inside @ .., b'"'] | [b'\'', inside @ .., b'\''] => inside.trim_ascii(),
        field => field,
    }
}
