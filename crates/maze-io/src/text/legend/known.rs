//! The quick ways through cells that have been seen before.

use crate::Error;
use crate::text::cells::{Split, Table};
use crate::text::sheet::block::{self, Block};
use crate::text::sheet::line::has_byte;

/// No cell of one character costs so much.
const UNKNOWN: u8 = u8::MAX;
/// Enough that the greys of a picture seldom share one.
const SLOTS: usize = 2048;

/// The costs of the cells that are no marks, by how they are written. A wall costs 0.
pub struct Known {
    /// The cost of each cell of one byte, and of `block` under its first.
    bytes: [u8; 256],
    block: Option<Block>,
    /// Other short cells, by hash. It is empty until there is one.
    slots: Vec<Slot>,
    /// Room for a row with a byte for each block.
    narrow: Vec<u8>,
}

#[derive(Clone, Copy, Default)]
struct Slot {
    key: u64,
    cost: u16,
}

impl Default for Known {
    fn default() -> Self {
        Self { bytes: [UNKNOWN; 256], block: None, slots: Vec::new(), narrow: Vec::new() }
    }
}

impl Known {
    /// The byte that a cell is known by, if any. An empty cell is a space.
    #[inline]
    fn byte_of(&self, cell: &str) -> Option<u8> {
        match *cell.as_bytes() {
            [] => Some(b' '),
            [byte] => Some(byte),
            [first, _, _] if self.block.is_some_and(|block| cell.starts_with(block.0)) => {
                Some(first)
            }
            _ => None,
        }
    }

    pub fn learn(&mut self, cell: &str, cost: u16) {
        self.block = self.block.or_else(|| Block::first_in(cell));
        if let Some(byte) = self.byte_of(cell) {
            self.bytes[usize::from(byte)] = cost as u8;
        } else if let Some(key) = key(cell) {
            self.slots.resize(SLOTS, Slot::default());
            self.slots[place(key)] = Slot { key, cost };
        }
    }

    #[inline(always)]
    pub fn cost(&self, cell: &str) -> Option<u16> {
        if let Some(byte) = self.byte_of(cell) {
            let cost = self.bytes[usize::from(byte)];
            return (cost != UNKNOWN).then_some(cost.into());
        }
        let key = key(cell)?;
        self.slots.get(place(key)).filter(|slot| slot.key == key).map(|slot| slot.cost)
    }

    /// Fills `row` with the cells' costs, if `text` is a whole row of cells that are known by a
    /// byte, and says whether it is.
    pub fn translate(
        &mut self,
        table: &Table<'_>,
        text: &str,
        row: &mut Vec<u8>,
    ) -> Result<bool, Error> {
        // Some cell has needed more than a byte, so this row is likely to.
        if table.split.is_separated() && !self.slots.is_empty() {
            return Ok(false);
        }
        let mut text = table.bare(text).as_bytes();
        if table.split == Split::Spaced {
            text = text.trim_ascii();
        }
        let Some(text) = block::narrow(text, self.block, &mut self.narrow)? else {
            return Ok(false);
        };
        row.clear();
        let cells = match table.split {
            Split::Chars | Split::Visible if text.len() <= table.cols => {
                row.extend(text.iter().map(|&byte| self.bytes[usize::from(byte)]));
                Some(text.len())
            }
            Split::Fields(delimiter) => {
                translate_fields(&self.bytes, text, delimiter, table.cols, row)
            }
            Split::Spaced => translate_fields(&self.bytes, text, b' ', table.cols, row),
            _ => None,
        };
        row.resize(table.cols, self.bytes[usize::from(b' ')]);
        let is_whole =
            cells.is_some_and(|cells| cells == table.cols || cells < table.cols && table.pads);
        Ok(is_whole && !has_byte(row, |cost| cost == UNKNOWN))
    }
}

/// Gives the number of fields, unless one holds more than spaces and then a byte.
fn translate_fields(
    known: &[u8; 256],
    text: &[u8],
    delimiter: u8,
    cols: usize,
    row: &mut Vec<u8>,
) -> Option<usize> {
    if let (pairs, &[last]) = text.as_chunks()
        && pairs.len() + 1 == cols
        && last != delimiter
        && all_end_in(pairs, delimiter)
    {
        row.extend(pairs.iter().map(|&[cell, _]| known[usize::from(cell)]));
        row.push(known[usize::from(last)]);
        return Some(cols);
    }
    let mut is_crowded = false;
    for (&byte, &next) in text.iter().zip(text.get(1..)?) {
        is_crowded |= (byte != delimiter) & (byte != b' ') & (next != delimiter);
    }
    // The loop has no branch, since which fields are empty cannot be foreseen. A delimiter
    // begins a blank cell, which its last byte overwrites.
    let blank = known[usize::from(b' ')];
    let mut costs = *known;
    costs[usize::from(delimiter)] = blank;
    row.resize(cols + 1, blank);
    let row = &mut row[..=cols];
    let mut col = 0;
    for &byte in text {
        col += usize::from(byte == delimiter);
        row[col.min(cols)] = costs[usize::from(byte)];
    }
    (!is_crowded).then_some(col + 1)
}

/// Whether each pair is a cell and a delimiter. It is written so that the compiler can use vectors.
fn all_end_in(pairs: &[[u8; 2]], delimiter: u8) -> bool {
    let delimiter = u16::from(delimiter);
    let mut differences = 0;
    for &pair in pairs {
        let pair = u16::from_le_bytes(pair);
        differences |= u16::from(pair & 0xff == delimiter) | ((pair >> 8) ^ delimiter);
    }
    differences == 0
}

/// A short cell as a number that is its alone, and never 0.
#[inline]
fn key(cell: &str) -> Option<u64> {
    (cell.len() < 8).then(|| cell.bytes().fold(1, |key, byte| key << 8 | u64::from(byte)))
}

/// The slot of a key.
#[inline]
fn place(key: u64) -> usize {
    const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
    (key.wrapping_mul(GOLDEN_RATIO) >> (64 - SLOTS.ilog2())) as usize
}
