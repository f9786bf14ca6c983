//! Builds a grid row by row, packing bytes into its bits 64 at once. All of it takes linear time.
//!
//! ```
//! use maze_model::Grid;
//! use maze_model::rows::{RowWriter, Symbols};
//!
//! let mut grid = Grid::default();
//! let mut writer = RowWriter::new(&mut grid, 3)?;
//! writer.push(b"..#", 1, 3, Symbols { opens: *b".", walls: *b"#", others_are_open: true })?;
//! writer.push_words(1, |_| 0b110)?;
//! assert_eq!(grid.to_string(), "..#\n#..\n");
//! # Ok::<(), maze_model::Error>(())
//! ```

mod pack;

use crate::{Cell, Error, Grid};
use pack::{Accept, Ending, Rows, first_cells};

/// Room is made before lines are seen, so a batch is small enough to waste.
const MAX_LINES_AT_ONCE: u32 = 128;

/// The usual bytes of a format, which are recognised 64 at once. Any other is *unusual*.
#[derive(Clone, Copy, Debug)]
pub struct Symbols<const OPENS: usize, const WALLS: usize> {
    /// The usual open cells. If there are none, no byte is unusual.
    pub opens: [u8; OPENS],
    /// The usual walls.
    pub walls: [u8; WALLS],
    /// What a byte is if it is in neither list.
    pub others_are_open: bool,
}

impl<const OPENS: usize, const WALLS: usize> Symbols<OPENS, WALLS> {
    /// Whether a byte needs a second look.
    #[inline]
    pub fn is_unusual(&self, byte: u8) -> bool {
        OPENS > 0 && !self.opens.iter().chain(&self.walls).any(|&usual| usual == byte)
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
        symbols: Symbols<OPENS, WALLS>,
    ) -> Result<(), Error> {
        if count > 0 {
            Grid::require_bytes(cells, count, self.grid.cols, stride)?;
        }
        let cols = self.grid.cols as usize;
        let rows = Rows { text: cells, cols, stride, ending: Ending::ANY, symbols };
        self.push_while(rows, count, &mut |_, _| true)?;
        Ok(())
    }

    /// Adds up to `most` lines from the front of `text`, and returns the bytes that they took.
    ///
    /// It stops before a line that is not exactly a row and a line end. Each unusual byte is put to
    /// `accept`, which can stop it too; that line is then not added.
    #[inline]
    pub fn push_lines<const OPENS: usize, const WALLS: usize>(
        &mut self,
        text: &[u8],
        most: u32,
        symbols: Symbols<OPENS, WALLS>,
        mut accept: impl FnMut(Cell, u8) -> bool,
    ) -> Result<usize, Error> {
        let cols = self.grid.cols as usize;
        let (ending, stride) = match text.get(cols) {
            Some(b'\r') => (Ending::CRLF, cols + 2),
            _ => (Ending::LF, cols + 1),
        };
        let mut count = most.min(MAX_LINES_AT_ONCE);
        if text.len() < count as usize * stride {
            count = (text.len() / stride) as u32;
        }
        let rows = Rows { text, cols, stride, ending, symbols };
        Ok(self.push_while(rows, count, &mut accept)? as usize * stride)
    }

    #[inline(always)]
    fn push_while<const OPENS: usize, const WALLS: usize>(
        &mut self,
        rows: Rows<'_, OPENS, WALLS>,
        count: u32,
        accept: Accept<'_>,
    ) -> Result<u32, Error> {
        if count == 0 {
            return Ok(0);
        }
        let first = self.grid.rows;
        let level = self.grid.simd_level();
        self.grid.rows = rows.pack(level, first, self.make_room(count)?, accept);
        self.grid.open.resize(self.grid.rows)?;
        Ok(self.grid.rows - first)
    }

    #[inline]
    fn make_room(&mut self, count: u32) -> Result<&mut [u64], Error> {
        let rows = u64::from(self.grid.rows) + u64::from(count);
        self.grid.open.resize(Grid::check_size(rows, self.grid.cols.into())?.0)?;
        Ok(self.grid.open.lines_mut(self.grid.rows, count))
    }
}
