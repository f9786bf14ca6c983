//! Builds a grid row by row, packing bytes into its bits 64 at once. All of it takes linear time.
//!
//! ```
//! use maze_model::Grid;
//! use maze_model::rows::{RowWriter, Spelling};
//!
//! let mut grid = Grid::default();
//! let mut writer = RowWriter::new(&mut grid, 3)?;
//! writer.push(b"..#", 1, 3, Spelling::of_wall(b'#'))?;
//! writer.push_words(1, |_| 0b110)?;
//! assert_eq!(grid.to_string(), "..#\n#..\n");
//! # Ok::<(), maze_model::Error>(())
//! ```

use fearless_simd::{Simd, prelude::*, u8x64};

use crate::simd::vectorize;
use crate::{Cell, Error, Grid};

/// The usual bytes of a format, which are recognised 64 at once. Any other is *odd*.
#[derive(Clone, Copy, Debug)]
pub struct Spelling<const OPENS: usize, const WALLS: usize> {
    /// The usual open cells. If there are none, no byte is odd.
    pub opens: [u8; OPENS],
    /// The usual walls.
    pub walls: [u8; WALLS],
    /// What a byte is if it is in neither list.
    pub others_are_open: bool,
}

impl Spelling<0, 1> {
    /// One byte is wall, and all others are open.
    pub const fn of_wall(wall: u8) -> Self {
        Self { opens: [], walls: [wall], others_are_open: true }
    }
}

impl<const OPENS: usize, const WALLS: usize> Spelling<OPENS, WALLS> {
    /// Whether a byte needs a second look.
    #[inline]
    pub fn is_odd(&self, byte: u8) -> bool {
        OPENS > 0 && !self.opens.iter().chain(&self.walls).any(|&usual| usual == byte)
    }

    /// The open bytes and the odd ones, a bit each.
    #[inline(always)]
    fn read<S: Simd>(&self, simd: S, bytes: &[u8; 64]) -> (u64, u64) {
        let bytes = u8x64::from_slice(simd, bytes);
        let (opens, walls) = (among(bytes, &self.opens), among(bytes, &self.walls));
        let others = !(opens | walls);
        let open = if self.others_are_open { opens | others } else { opens };
        let odd = if OPENS > 0 { others } else { 0 };
        (open, odd)
    }
}

/// Refills a grid from the top. Memory grows with the rows that arrive, so a size that a file
/// merely claims costs nothing.
#[derive(Debug)]
pub struct RowWriter<'a> {
    grid: &'a mut Grid,
}

impl<'a> RowWriter<'a> {
    /// Empties `grid`, for rows of `cols` cells.
    #[inline]
    pub fn new(grid: &'a mut Grid, cols: u32) -> Result<Self, Error> {
        Grid::check_size(1, cols.into())?;
        grid.clear(cols)?;
        Ok(Self { grid })
    }

    /// The rows so far.
    #[inline]
    pub fn rows(&self) -> u32 {
        self.grid.rows
    }

    /// The rows that could still be added within the limits.
    #[inline]
    pub fn rows_allowed(&self) -> u32 {
        (Grid::MAX_CELLS as u32 / self.grid.cols).min(Grid::MAX_SIDE) - self.grid.rows
    }

    /// Adds `count` rows. `word` gives the open bits of the 64 cells from a cell eastward.
    #[inline]
    pub fn push_words(
        &mut self,
        count: u32,
        mut word: impl FnMut(Cell) -> u64,
    ) -> Result<(), Error> {
        let (first, cols) = (self.grid.rows, self.grid.cols);
        let lines = self.make_room(count)?.chunks_exact_mut(cols as usize / 64 + 1);
        for (row, line) in (first..).zip(lines) {
            for (col, bits) in (0..cols).step_by(64).zip(line) {
                *bits = word(Cell::new(row, col)) & u64::MAX >> (col + 64).saturating_sub(cols);
            }
        }
        self.grid.rows += count;
        Ok(())
    }

    /// Adds `count` rows that start `stride` bytes apart in `cells`.
    #[inline]
    pub fn push<const OPENS: usize, const WALLS: usize>(
        &mut self,
        cells: &[u8],
        count: u32,
        stride: usize,
        spelling: Spelling<OPENS, WALLS>,
    ) -> Result<(), Error> {
        if count > 0 {
            Grid::require_bytes(cells, count, self.grid.cols, stride)?;
        }
        self.push_while(Rows { text: cells, stride, ending: None, spelling }, count, |_, _| true)?;
        Ok(())
    }

    /// Adds up to `most` lines from the front of `text`, and returns the bytes that they took.
    ///
    /// It stops before a line that is not exactly a row and a line end. Each odd byte is put to
    /// `accept`, which can stop it too; that line is then not added.
    #[inline]
    pub fn push_lines<const OPENS: usize, const WALLS: usize>(
        &mut self,
        text: &[u8],
        most: u32,
        spelling: Spelling<OPENS, WALLS>,
        accept: impl FnMut(Cell, u8) -> bool,
    ) -> Result<usize, Error> {
        let cols = self.grid.cols as usize;
        let (ending, stride) =
            if text.get(cols) == Some(&b'\r') { (b'\r', cols + 2) } else { (b'\n', cols + 1) };
        // Room is made before the lines are seen, so a batch is small enough to waste.
        let most = most.min(128);
        let count =
            if text.len() >= most as usize * stride { most } else { (text.len() / stride) as u32 };
        let rows = Rows { text, stride, ending: Some(ending), spelling };
        Ok(self.push_while(rows, count, accept)? as usize * stride)
    }

    #[inline(always)]
    fn push_while<const OPENS: usize, const WALLS: usize>(
        &mut self,
        rows: Rows<'_, OPENS, WALLS>,
        count: u32,
        mut accept: impl FnMut(Cell, u8) -> bool,
    ) -> Result<u32, Error> {
        if count == 0 {
            return Ok(0);
        }
        let first = self.grid.rows;
        let cols = self.grid.cols as usize;
        let level = self.grid.simd_level();
        let accept = |row: u32, col: usize, byte| accept(Cell::new(first + row, col as u32), byte);
        let lines = self.make_room(count)?;
        let added = vectorize!(level, simd => match cols {
            // With the width as a constant, a contest row is straight-line code.
            ..=63 => rows.pack(simd, lines, (cols, 1, 1), accept),
            65..=127 => rows.pack(simd, lines, (cols, 2, 2), accept),
            _ => rows.pack(simd, lines, (cols, cols.div_ceil(64), cols / 64 + 1), accept),
        });
        self.grid.rows += added;
        self.grid.open.resize(self.grid.rows)?;
        Ok(added)
    }

    #[inline]
    fn make_room(&mut self, count: u32) -> Result<&mut [u64], Error> {
        let rows = u64::from(self.grid.rows) + u64::from(count);
        self.grid.open.resize(Grid::check_size(rows, self.grid.cols.into())?.0)?;
        Ok(self.grid.open.lines_mut(self.grid.rows, count))
    }
}

#[derive(Clone, Copy)]
struct Rows<'a, const OPENS: usize, const WALLS: usize> {
    text: &'a [u8],
    stride: usize,
    /// If the rows are lines, the first byte of each line end.
    ending: Option<u8>,
    spelling: Spelling<OPENS, WALLS>,
}

impl<const OPENS: usize, const WALLS: usize> Rows<'_, OPENS, WALLS> {
    /// Fills `words` words of each line of `pitch`, and returns the number of rows that passed.
    #[inline(always)]
    fn pack<S: Simd>(
        self,
        simd: S,
        lines: &mut [u64],
        (cols, words, pitch): (usize, usize, usize),
        mut accept: impl FnMut(u32, usize, u8) -> bool,
    ) -> u32 {
        let last_cells = u64::MAX >> (cols.wrapping_neg() % 64);
        let mut text = self.text;
        let mut added = 0;
        for line in lines.chunks_exact_mut(pitch) {
            if let Some(ending) = self.ending
                && (text[cols] != ending) | (text[self.stride - 1] != b'\n')
            {
                break;
            }
            for word in 0..words {
                let cells = if word + 1 == words { last_cells } else { u64::MAX };
                let (open, odd) = match text[word * 64..].first_chunk() {
                    Some(bytes) => self.spelling.read(simd, bytes),
                    None => self.spelling.read(simd, &pad(&text[word * 64..])),
                };
                line[word] = open & cells;
                let mut odd = odd & cells;
                while odd != 0 {
                    let col = word * 64 + odd.trailing_zeros() as usize;
                    if !accept(added, col, text[col]) {
                        line.fill(0);
                        return added;
                    }
                    odd &= odd - 1;
                }
            }
            text = &text[self.stride.min(text.len())..];
            added += 1;
        }
        added
    }
}

#[cold]
fn pad(bytes: &[u8]) -> [u8; 64] {
    let mut padded = [0; 64];
    padded[..bytes.len()].copy_from_slice(bytes);
    padded
}

#[inline(always)]
fn among<S: Simd>(bytes: u8x64<S>, wanted: &[u8]) -> u64 {
    let Some((&first, rest)) = wanted.split_first() else { return 0 };
    let mut found = bytes.simd_eq(first);
    for &byte in rest {
        found |= bytes.simd_eq(byte);
    }
    found.to_bitmask()
}
