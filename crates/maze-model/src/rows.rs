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

use fearless_simd::{Simd, mask8x64, prelude::*, u8x64};

use crate::simd::vectorize;
use crate::{Cell, Error, Grid};

/// Room is made before lines are seen, so a batch is small enough to waste.
const MOST_LINES_AT_ONCE: u32 = 128;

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

    /// Which of 64 bytes are open, a bit each, and which are usual. An odd byte is not open.
    #[inline(always)]
    fn read<S: Simd>(&self, simd: S, bytes: &[u8; 64]) -> (u64, mask8x64<S>) {
        let bytes = u8x64::from_slice(simd, bytes);
        let opens = among(bytes, &self.opens);
        let walls = among(bytes, &self.walls);
        if OPENS > 0 {
            return (opens.to_bitmask(), opens | walls);
        }
        let open = if self.others_are_open { !walls.to_bitmask() } else { 0 };
        (open, mask8x64::splat(simd, true))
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
        let first = self.grid.rows;
        let cols = self.grid.cols;
        let lines = self.make_room(count)?.chunks_exact_mut(cols as usize / 64 + 1);
        for (row, line) in (first..).zip(lines) {
            for (col, bits) in (0..cols).step_by(64).zip(line) {
                *bits = word(Cell::new(row, col)) & first_cells((cols - col) as usize);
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
        let cols = self.grid.cols as usize;
        let rows = Rows { text: cells, cols, stride, ending: None, spelling };
        self.push_while(rows, count, |_, _| true)?;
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
        let has_returns = text.get(cols) == Some(&b'\r');
        let ending = if has_returns { b'\r' } else { b'\n' };
        let stride = cols + 1 + usize::from(has_returns);
        let mut count = most.min(MOST_LINES_AT_ONCE);
        if text.len() < count as usize * stride {
            count = (text.len() / stride) as u32;
        }
        let rows = Rows { text, cols, stride, ending: Some(ending), spelling };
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
        let level = self.grid.simd_level();
        let accept =
            |row: usize, col: usize, byte| accept(Cell::new(first + row as u32, col as u32), byte);
        let lines = self.make_room(count)?;
        let added = vectorize!(level, simd => rows.pack(simd, lines, accept)) as u32;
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
    cols: usize,
    stride: usize,
    /// If the rows are lines, the first byte of each line end.
    ending: Option<u8>,
    spelling: Spelling<OPENS, WALLS>,
}

impl<const OPENS: usize, const WALLS: usize> Rows<'_, OPENS, WALLS> {
    /// Fills `lines`, and returns the number of rows that passed.
    #[inline(always)]
    fn pack<S: Simd>(
        self,
        simd: S,
        mut lines: &mut [u64],
        mut accept: impl FnMut(usize, usize, u8) -> bool,
    ) -> usize {
        let words = self.cols / 64 + 1;
        let mut row = 0;
        while !lines.is_empty() {
            // With its width as a constant, a row of one word is straight-line code.
            let usual_rows = match words {
                1 => self.pack_usual(simd, row, lines, 1),
                _ => self.pack_usual(simd, row, lines, words),
            };
            row += usual_rows;
            let Some((line, rest)) = lines[usual_rows * words..].split_at_mut_checked(words) else {
                break;
            };
            let text = &self.text[row * self.stride..];
            if !self.pack_any(simd, text, line, |col, byte| accept(row, col, byte)) {
                line.fill(0);
                break;
            }
            row += 1;
            lines = rest;
        }
        row
    }

    /// Fills lines from row `first` on, and returns how many. It stops at a row that has an odd
    /// byte or a wrong end, or whose last vector would pass the end of the text.
    #[inline(always)]
    fn pack_usual<S: Simd>(self, simd: S, first: usize, lines: &mut [u64], words: usize) -> usize {
        let last_cells = first_cells(self.cols % 64);
        let past_last_cell = mask8x64::from_bitmask(simd, !last_cells);
        let bytes_needed = self.stride.max(64 * words);
        let mut text = &self.text[first * self.stride..];
        let mut count = 0;
        for line in lines.chunks_exact_mut(words) {
            if text.len() < bytes_needed || !self.ends_well(text) {
                break;
            }
            let (chunks, _) = text[..64 * words].as_chunks();
            let (open, usual) = self.spelling.read(simd, &chunks[words - 1]);
            line[words - 1] = open & last_cells;
            let mut all_usual = usual | past_last_cell;
            for (word, chunk) in line[..words - 1].iter_mut().zip(chunks) {
                let (open, usual) = self.spelling.read(simd, chunk);
                *word = open;
                all_usual &= usual;
            }
            if !all_usual.all_true() {
                break;
            }
            text = &text[self.stride..];
            count += 1;
        }
        count
    }

    /// Fills a line from the row at the front of `text`, and says whether that passed.
    #[inline(always)]
    fn pack_any<S: Simd>(
        self,
        simd: S,
        text: &[u8],
        line: &mut [u64],
        mut accept: impl FnMut(usize, u8) -> bool,
    ) -> bool {
        if !self.ends_well(text) {
            return false;
        }
        for (index, word) in line.iter_mut().enumerate() {
            let first_col = 64 * index;
            let (open, usual) = match text[first_col..].first_chunk() {
                Some(bytes) => self.spelling.read(simd, bytes),
                None => self.spelling.read(simd, &pad(&text[first_col..])),
            };
            let cells = first_cells(self.cols - first_col);
            let mut odd = !usual.to_bitmask() & cells;
            *word = open & cells;
            if self.spelling.others_are_open {
                *word |= odd;
            }
            while odd != 0 {
                let col = first_col + odd.trailing_zeros() as usize;
                if !accept(col, text[col]) {
                    return false;
                }
                odd &= odd - 1;
            }
        }
        true
    }

    /// Whether the row at the front of `text` has its line end, if it needs one.
    #[inline(always)]
    fn ends_well(self, text: &[u8]) -> bool {
        let Some(ending) = self.ending else { return true };
        text[self.cols] == ending && text[self.stride - 1] == b'\n'
    }
}

/// A bit for each of the first `count` cells of a word.
#[inline(always)]
fn first_cells(count: usize) -> u64 {
    if count < 64 { (1 << count) - 1 } else { u64::MAX }
}

#[cold]
fn pad(bytes: &[u8]) -> [u8; 64] {
    let mut padded = [0; 64];
    padded[..bytes.len()].copy_from_slice(bytes);
    padded
}

#[inline(always)]
fn among<S: Simd>(bytes: u8x64<S>, wanted: &[u8]) -> mask8x64<S> {
    let mut found = mask8x64::splat(bytes.simd, false);
    for &byte in wanted {
        found |= bytes.simd_eq(byte);
    }
    found
}
