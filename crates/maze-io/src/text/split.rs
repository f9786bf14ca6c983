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

/// The UTF-8 of one cell, with any padding and quotes.
#[derive(Clone, Copy)]
pub struct Token<'a> {
    bytes: &'a [u8],
    /// For a short token, a number that is its alone. For a long one, 0.
    pub key: u64,
}

impl<'a> Token<'a> {
    /// The first `length` bytes of `rest`. Reading past them saves a branch on the length, which
    /// could not be predicted.
    #[inline(always)]
    pub fn new(rest: &'a [u8], length: usize) -> Self {
        let word = match rest.first_chunk() {
            Some(&bytes) => u64::from_le_bytes(bytes),
            None => rest.iter().rfold(0, |word, &byte| word << 8 | u64::from(byte)),
        };
        let end_bit = 1u64.unbounded_shl(8 * length.min(8) as u32);
        let key = if end_bit == 0 { 0 } else { word & (end_bit - 1) | end_bit };
        Self { bytes: &rest[..length], key }
    }

    /// Lists put spaces before their quotes, and may use single ones, neither of which CSV allows.
    pub fn text(self) -> &'a str {
        let bytes = match self.bytes.trim_ascii() {
            _ if self.bytes.len() == 1 => self.bytes,
            [b'"', inside @ .., b'"'] | [b'\'', inside @ .., b'\''] => inside.trim_ascii(),
            bytes => bytes,
        };
        str::from_utf8(bytes).unwrap_or("\u{fffd}")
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

    /// Calls `visit` with each cell.
    #[inline(always)]
    pub fn split(
        &mut self,
        row: &str,
        mut visit: impl FnMut(Token<'_>) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let split = self.split;
        if let Split::Fields(delimiter) = split {
            return self
                .csv
                .get_or_insert_with(|| Csv::new(delimiter))
                .split(row.as_bytes(), visit);
        }
        let mut rest = row.as_bytes();
        let mut is_between_cells = false;
        while let Some(first) = rest.first() {
            let mut length = first.leading_ones().max(1) as usize;
            let is_separator = match split {
                Split::Chars => false,
                // Any other character there counts as a cell too, so the row is too long.
                Split::Alternate => is_between_cells && *first == b' ',
                _ => first.is_ascii_whitespace(),
            };
            if split == Split::Words && !is_separator {
                length = rest.iter().position(u8::is_ascii_whitespace).unwrap_or(rest.len());
            }
            if !is_separator {
                visit(Token::new(rest, length))?;
            }
            is_between_cells = !is_between_cells;
            rest = &rest[length..];
        }
        Ok(())
    }
}

impl Csv {
    fn new(delimiter: u8) -> Box<Self> {
        // A row of a list may span lines, so a zero byte, which no text has, ends a record.
        let reader =
            ReaderBuilder::new().delimiter(delimiter).terminator(Terminator::Any(0)).build();
        Box::new(Self { reader, fields: Vec::new(), ends: Vec::new() })
    }

    #[inline(always)]
    fn split(
        &mut self,
        row: &[u8],
        mut visit: impl FnMut(Token<'_>) -> Result<(), Error>,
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
            return visit(Token::new(row, row.len()));
        }
        let mut start = 0;
        for &end in &ends[..=count] {
            visit(Token::new(&fields[start..], end - start))?;
            start = end;
        }
        Ok(())
    }
}
