//! Packs rows of text into lines of bits. A row's last vector reads on into the rows after it.

use fearless_simd::{Simd, mask8x64, prelude::*, u8x64};

use super::Symbols;
use crate::Cell;
use crate::bits::ones;
use crate::simd::{Level, vectorize};

/// A word's 64 bytes, and the one more that an ending may reach.
type Chunk = [u8; 65];

/// Says whether an unusual byte may stand in a cell.
pub type Accept<'a> = &'a mut dyn FnMut(Cell, u8) -> bool;

/// What the two bytes after a row must be.
#[derive(Clone, Copy)]
pub struct Ending {
    bytes: u16,
    /// The bits of those that matter.
    mask: u16,
}

impl Ending {
    pub const ANY: Self = Self { bytes: 0, mask: 0 };
    pub const LF: Self = Self { bytes: b'\n' as u16, mask: 0xff };
    pub const CRLF: Self = Self { bytes: u16::from_le_bytes(*b"\r\n"), mask: 0xffff };

    #[inline(always)]
    fn begins(self, text: &[u8]) -> bool {
        u16::from_le_bytes([text[0], text[1]]) & self.mask == self.bytes
    }
}

/// Rows that start `stride` bytes apart.
#[derive(Clone, Copy)]
pub struct Rows<'a, const OPENS: usize, const WALLS: usize> {
    pub text: &'a [u8],
    pub cols: usize,
    pub stride: usize,
    pub ending: Ending,
    pub symbols: Symbols<OPENS, WALLS>,
}

impl<const OPENS: usize, const WALLS: usize> Rows<'_, OPENS, WALLS> {
    /// Fills clear `lines`, from row `first` on, until a row has a wrong ending or an unusual byte that
    /// is not accepted. It returns the number of the first row that it did not fill.
    #[inline(never)]
    pub fn pack(&self, level: Level, first: u32, lines: &mut [u64], accept: Accept<'_>) -> u32 {
        // With its width as a constant, a row of contest size is straight-line code.
        vectorize!(level, simd => match self.cols / 64 {
            0 => self.pack_lines(simd, 0, first, lines, accept),
            1 => self.pack_lines(simd, 1, first, lines, accept),
            full_words => self.pack_lines(simd, full_words, first, lines, accept),
        })
    }

    #[inline(always)]
    fn pack_lines<S: Simd>(
        &self,
        simd: S,
        full_words: usize,
        mut row: u32,
        lines: &mut [u64],
        accept: Accept<'_>,
    ) -> u32 {
        let Self { mut text, cols, stride, ending, symbols } = *self;
        let last_cells = first_cells(cols % 64);
        let past_last_cell = mask8x64::from_bitmask(simd, !last_cells);
        let mut padded = [0; _];
        for line in lines.chunks_exact_mut(full_words + 1) {
            let (full_text, rest) = text.split_at(64 * full_words);
            let last_chunk = first_chunk(rest, &mut padded);
            if !ending.begins(&last_chunk[cols % 64..]) {
                break;
            }
            let (open, usual) = symbols.read(simd, last_chunk);
            line[full_words] = open & last_cells;
            // To turn a vector into bits is the slowest step, so a row's unusual bytes share one.
            let mut all_usual = usual | past_last_cell;
            for (word, bytes) in line.iter_mut().zip(full_text.as_chunks::<64>().0) {
                let (open, usual) = symbols.read(simd, bytes);
                *word = open;
                all_usual &= usual;
            }
            if !all_usual.all_true() && !self.accepts_unusual_bytes(simd, text, row, line, accept) {
                line.fill(0);
                break;
            }
            row += 1;
            let Some(next_rows) = text.get(stride..) else { break };
            text = next_rows;
        }
        row
    }

    /// Puts the unusual bytes of the row at the front of `text` to `accept`, and opens their cells if
    /// the symbols say so.
    #[cold]
    #[inline(never)]
    fn accepts_unusual_bytes<S: Simd>(
        &self,
        simd: S,
        text: &[u8],
        row: u32,
        line: &mut [u64],
        accept: Accept<'_>,
    ) -> bool {
        let mut padded = [0; _];
        for (index, word) in line.iter_mut().enumerate() {
            let first_col = 64 * index;
            let chunk = first_chunk(&text[first_col..], &mut padded);
            let usual = simd.vectorize(
                #[inline(always)]
                || self.symbols.read(simd, chunk).1.to_bitmask(),
            );
            let unusual = !usual & first_cells(self.cols - first_col);
            if self.symbols.others_are_open {
                *word |= unusual;
            }
            for col in ones(unusual).map(|bit| first_col + bit as usize) {
                if !accept(Cell::new(row, col as u32), text[col]) {
                    return false;
                }
            }
        }
        true
    }
}

impl<const OPENS: usize, const WALLS: usize> Symbols<OPENS, WALLS> {
    /// Which of the first 64 bytes are open, a bit each, and which are usual. An unusual byte is not open.
    #[inline(always)]
    fn read<S: Simd>(&self, simd: S, text: &[u8]) -> (u64, mask8x64<S>) {
        let bytes = u8x64::from_slice(simd, &text[..64]);
        let opens = among(bytes, &self.opens);
        let walls = among(bytes, &self.walls);
        if OPENS > 0 {
            return (opens.to_bitmask(), opens | walls);
        }
        let open = if self.others_are_open { !walls.to_bitmask() } else { 0 };
        (open, mask8x64::splat(simd, true))
    }
}

/// A bit for each of the first `count` cells of a word.
#[inline(always)]
pub fn first_cells(count: usize) -> u64 {
    if count < 64 { (1 << count) - 1 } else { u64::MAX }
}

/// The front of `text`. If that is too short, a copy in `padded`, whose other bytes mean nothing.
#[inline(always)]
fn first_chunk<'a>(text: &'a [u8], padded: &'a mut Chunk) -> &'a Chunk {
    #[cold]
    fn pad<'a>(text: &[u8], padded: &'a mut Chunk) -> &'a Chunk {
        padded[..text.len()].copy_from_slice(text);
        padded
    }
    match text.first_chunk() {
        Some(chunk) => chunk,
        None => pad(text, padded),
    }
}

#[inline(always)]
fn among<S: Simd>(bytes: u8x64<S>, wanted: &[u8]) -> mask8x64<S> {
    let mut found = mask8x64::splat(bytes.simd, false);
    for &byte in wanted {
        found |= bytes.simd_eq(byte);
    }
    found
}
