//! The quick ways through cells that have been seen before.

use crate::text::cells::{Split, Table};
use crate::text::sheet::line::has_byte;

pub const WALL: u8 = 0;
pub const OPEN: u8 = 1;
const UNKNOWN: u8 = 2;
/// Enough that the greys of a picture seldom share one.
const SLOTS: usize = 2048;

/// The cells that are no marks, by how they are written.
pub struct Known {
    /// The bit of each byte that is a cell, and of the first byte of `wide`.
    bits: [u8; 256],
    /// The first character of three bytes, such as `█`.
    wide: Option<[u8; 3]>,
    /// Short cells and their costs, by hash. It is empty until one needs more than `bits`.
    slots: Vec<(u64, u16)>,
    reads_costs: bool,
}

impl Known {
    pub fn new(reads_costs: bool) -> Self {
        Self { bits: [UNKNOWN; 256], wide: None, slots: Vec::new(), reads_costs }
    }

    /// The byte of a cell that needs no more than its bit. An empty cell is a space.
    #[inline]
    fn byte_of(&self, cell: &str) -> Option<u8> {
        (cell.len() < 2 && !self.reads_costs).then(|| cell.bytes().next().unwrap_or(b' '))
    }

    /// `cost` is 0 for a wall.
    pub fn learn(&mut self, cell: &str, cost: u16) {
        let bit = u8::from(cost > 0);
        if let Some(byte) = self.byte_of(cell) {
            self.bits[usize::from(byte)] = bit;
            return;
        }
        if let [first @ 0xe0..=0xef, second, third] = *cell.as_bytes()
            && self.wide.is_none()
            && !self.reads_costs
        {
            self.wide = Some([first, second, third]);
            self.bits[usize::from(first)] = bit;
        }
        if let Some((key, slot)) = hash(cell) {
            self.slots.resize(SLOTS, (0, 0));
            self.slots[slot] = (key, cost);
        }
    }

    #[inline]
    pub fn of_byte(&self, byte: u8) -> Option<u8> {
        Some(self.bits[usize::from(byte)]).filter(|&bit| bit != UNKNOWN)
    }

    #[inline]
    pub fn cost(&self, cell: &str) -> Option<u16> {
        if let Some(byte) = self.byte_of(cell) {
            return self.of_byte(byte).map(u16::from);
        }
        let (key, slot) = hash(cell)?;
        self.slots.get(slot).filter(|held| held.0 == key).map(|held| held.1)
    }

    /// Fills `row` with a byte a cell, if `text` is a whole row of known cells, and says whether it
    /// is.
    pub fn translate(&self, table: &Table<'_>, text: &str, row: &mut Vec<u8>) -> bool {
        let text = table.bare(text).as_bytes();
        row.clear();
        let cells = match table.split {
            Split::Chars | Split::Visible if !text.is_ascii() => {
                self.translate_wide(text, table.cols, row)
            }
            Split::Chars | Split::Visible if text.len() <= table.cols => {
                row.extend(text.iter().map(|&byte| self.bits[usize::from(byte)]));
                Some(text.len())
            }
            // Some cell has needed more than a byte, so this row is likely to.
            _ if !self.slots.is_empty() => None,
            Split::Fields(delimiter) => self.translate_fields(text, delimiter, table.cols, row),
            Split::Spaced => self.translate_fields(text.trim_ascii(), b' ', table.cols, row),
            _ => None,
        };
        row.resize(table.cols, self.bits[usize::from(b' ')]);
        cells.is_some_and(|cells| cells == table.cols || cells < table.cols && table.pads)
            && !has_byte(row, |bit| bit == UNKNOWN)
    }

    /// Gives the number of characters, unless one is neither ASCII nor `wide`.
    fn translate_wide(&self, text: &[u8], cols: usize, row: &mut Vec<u8>) -> Option<usize> {
        let wide = self.wide?;
        let mut is_other = false;
        for ((&first, &second), &third) in text.iter().zip(&text[1..]).zip(&text[2..]) {
            is_other |= (first == wide[0]) & ((second != wide[1]) | (third != wide[2]));
        }
        row.resize(cols + 1, UNKNOWN);
        let row = &mut row[..=cols];
        let mut col = 0;
        for &byte in text {
            // The later bytes of a character are overwritten by the next.
            row[col.min(cols)] = self.bits[usize::from(byte)];
            col += usize::from(byte & 0xc0 != 0x80);
        }
        row[col.min(cols)..].fill(self.bits[usize::from(b' ')]);
        (!is_other).then_some(col)
    }

    /// Gives the number of fields, unless one holds more than spaces and then a byte.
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
            row.extend(pairs.iter().map(|pair| self.bits[usize::from(pair[0])]));
            row.push(self.bits[usize::from(last)]);
            return Some(cols);
        }
        let mut is_crowded = false;
        for (&byte, &next) in text.iter().zip(text.get(1..)?) {
            is_crowded |= (byte != delimiter) & (byte != b' ') & (next != delimiter);
        }
        // The loop has no branch, since which fields are empty cannot be foreseen. A delimiter
        // begins a blank cell, which its last byte overwrites.
        let mut bits = self.bits;
        bits[usize::from(delimiter)] = bits[usize::from(b' ')];
        row.resize(cols + 1, bits[usize::from(b' ')]);
        let row = &mut row[..=cols];
        let mut col = 0;
        for &byte in text {
            col += usize::from(byte == delimiter);
            row[col.min(cols)] = bits[usize::from(byte)];
        }
        (!is_crowded).then_some(col + 1)
    }
}

/// A short cell as a number that is its alone and never 0, and its slot.
#[inline]
fn hash(cell: &str) -> Option<(u64, usize)> {
    const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
    if cell.len() > 7 {
        return None;
    }
    let key = cell.bytes().fold(1, |key, byte| key << 8 | u64::from(byte));
    Some((key, (key.wrapping_mul(GOLDEN_RATIO) >> (64 - SLOTS.ilog2())) as usize))
}
