//! The quick way through a row whose cells are single bytes that have all been seen before.

use std::hint::select_unpredictable;

use crate::text::cells::{Split, Table};
use crate::text::sheet::line::has_byte;

pub const WALL: u8 = 0;
pub const OPEN: u8 = 1;
const UNKNOWN: u8 = 2;

/// What each byte is, once it has been seen as a cell that needs no more than its bit.
pub struct Known([u8; 256]);

impl Known {
    pub fn new() -> Self {
        Self([UNKNOWN; 256])
    }

    /// An empty cell is a space.
    fn byte_of(cell: &str) -> Option<u8> {
        match cell.as_bytes() {
            [] => Some(b' '),
            &[byte] => Some(byte),
            _ => None,
        }
    }

    pub fn learn(&mut self, cell: &str, bit: u8) {
        if let Some(byte) = Self::byte_of(cell) {
            self.0[usize::from(byte)] = bit;
        }
    }

    #[inline]
    pub fn of_byte(&self, byte: u8) -> Option<u8> {
        Some(self.0[usize::from(byte)]).filter(|&bit| bit != UNKNOWN)
    }

    #[inline]
    pub fn of_cell(&self, cell: &str) -> Option<u8> {
        self.of_byte(Self::byte_of(cell)?)
    }

    /// Fills `row` with a byte a cell, if `text` is a whole row of known cells, and says whether it
    /// is.
    pub fn translate(&self, table: &Table<'_>, text: &str, row: &mut Vec<u8>) -> bool {
        let text = table.bare(text).as_bytes();
        row.clear();
        let cells = match table.split {
            Split::Chars | Split::Visible if text.len() <= table.cols => {
                row.extend(text.iter().map(|&byte| self.0[usize::from(byte)]));
                Some(text.len())
            }
            Split::Fields(delimiter) => self.translate_fields(text, delimiter, table.cols, row),
            Split::Spaced => self.translate_fields(text.trim_ascii(), b' ', table.cols, row),
            _ => None,
        };
        row.resize(table.cols, self.0[usize::from(b' ')]);
        cells.is_some_and(|cells| cells == table.cols || cells < table.cols && table.pads)
            && !has_byte(row, |bit| bit == UNKNOWN)
    }

    /// Gives the number of fields, unless one holds more than a byte.
    fn translate_fields(
        &self,
        text: &[u8],
        delimiter: u8,
        cols: usize,
        row: &mut Vec<u8>,
    ) -> Option<usize> {
        if let (pairs, &[last]) = text.as_chunks::<2>()
            && pairs.len() + 1 == cols
            && pairs.iter().fold(last != delimiter, |all, pair| {
                all & (pair[0] != delimiter) & (pair[1] == delimiter)
            })
        {
            row.extend(pairs.iter().map(|pair| self.0[usize::from(pair[0])]));
            row.push(self.0[usize::from(last)]);
            return Some(cols);
        }
        // The loop has no branch, since which fields are empty cannot be foreseen. What is no cell
        // is written to one more place at the end.
        row.resize(cols + 1, self.0[usize::from(b' ')]);
        let row = &mut row[..=cols];
        let mut col = 0;
        let mut is_filled = false;
        let mut is_crowded = false;
        for &byte in text {
            let is_delimiter = byte == delimiter;
            let is_cell = !is_delimiter & (byte != b' ');
            row[select_unpredictable(is_cell, col, cols).min(cols)] = self.0[usize::from(byte)];
            is_crowded |= is_cell & is_filled;
            is_filled = (is_filled | is_cell) & !is_delimiter;
            col += usize::from(is_delimiter);
        }
        (!is_crowded).then_some(col + 1)
    }
}
