//! Loads a grid from arrays of a byte a cell. It reads the cells alone, and nothing between rows.

use fearless_simd::{Simd, prelude::*, u8x16, u8x32, u8x64};

use super::Grid;
use crate::Error;
use crate::simd::vectorize;

/// Loading from a byte a cell.
///
/// ```
/// let expected = maze_model::Grid::from_bytes(&[0, 1, 1, 0], 2, 2, 1)?;
/// assert_eq!(expected.to_string(), ".#\n#.\n");
///
/// let mut grid = maze_model::Grid::default();
/// grid.load(b".*\n*.", 2, 2, 3, b'*')?;
/// assert_eq!(grid, expected);
/// grid.load_rows(2, 2, b'#', |row| &b".#."[row as usize..][..2])?;
/// assert_eq!(grid, expected);
/// # Ok::<(), maze_model::Error>(())
/// ```
impl Grid {
    /// Reads `rows` rows of `cols` bytes that lie end to end. A byte that equals `wall` is a wall,
    /// and any other is open. Linear time, vectorised.
    pub fn from_bytes(cells: &[u8], rows: u32, cols: u32, wall: u8) -> Result<Self, Error> {
        let mut grid = Self::default();
        grid.load(cells, rows, cols, cols as usize, wall)?;
        Ok(grid)
    }

    /// Reads rows of equal length, a byte a cell. A byte that equals `wall` is a wall, and any
    /// other is open. Linear time, vectorised. [`Grid`] has an example.
    pub fn from_rows(rows: &[impl AsRef<[u8]>], wall: u8) -> Result<Self, Error> {
        let cols = rows.first().map_or(0, |row| row.as_ref().len());
        let (count, cols) = Self::check_size(rows.len() as u64, cols as u64)?;
        let mut grid = Self::default();
        grid.load_rows(count, cols, wall, |row| rows[row as usize].as_ref())?;
        Ok(grid)
    }

    /// Replaces the grid, reusing its storage, with `rows` rows of `cols` bytes that start `stride`
    /// bytes apart. It then has no costs and no thin walls. Linear time, vectorised.
    ///
    /// A bad size or a short slice leaves the grid as it was.
    pub fn load(
        &mut self,
        cells: &[u8],
        rows: u32,
        cols: u32,
        stride: usize,
        wall: u8,
    ) -> Result<(), Error> {
        Self::require_bytes(cells, rows, cols, stride)?;
        self.load_rows(rows, cols, wall, |row| &cells[row as usize * stride..][..cols as usize])
    }

    /// Like [`load`](Self::load), but asks for each row in turn. One that is not `cols` bytes long
    /// is an error, and it and those after it are left as wall.
    #[inline]
    pub fn load_rows<'a>(
        &mut self,
        rows: u32,
        cols: u32,
        wall: u8,
        row: impl Fn(u32) -> &'a [u8],
    ) -> Result<(), Error> {
        self.reset_to_walls(rows, cols)?;
        let lines = self.open.lines_mut(0, rows);
        let source = Source { row, cols, wall };
        vectorize!(self.level, simd => match cols {
            ..4 => source.pack_bytewise(lines),
            4..8 => source.pack_narrow::<_, 4>(simd, lines),
            8..16 => source.pack_narrow::<_, 8>(simd, lines),
            16..32 => source.pack_narrow::<_, 16>(simd, lines),
            32..64 => source.pack_narrow::<_, 32>(simd, lines),
            64..128 => source.pack_wide(simd, lines, 1),
            _ => source.pack_wide(simd, lines, cols as usize / 64),
        })
    }

    #[inline]
    pub(super) fn reset_to_walls(&mut self, rows: u32, cols: u32) -> Result<(), Error> {
        Self::check_size(rows.into(), cols.into())?;
        self.clear(cols)?;
        self.open.resize(rows)?;
        self.rows = rows;
        Ok(())
    }

    #[inline]
    pub(crate) fn require_bytes(
        cells: &[u8],
        rows: u32,
        cols: u32,
        stride: usize,
    ) -> Result<(), Error> {
        let needed = Self::bytes_to_load(rows, cols, stride)?;
        if cells.len() < needed {
            return Err(Error::ShortBuffer { given: cells.len(), needed });
        }
        Ok(())
    }

    /// The bytes that [`load`](Self::load) needs: they end with the last cell. Constant time.
    ///
    /// ```
    /// assert_eq!(maze_model::Grid::bytes_to_load(2, 3, 10), Ok(13));
    /// ```
    #[inline]
    pub fn bytes_to_load(rows: u32, cols: u32, stride: usize) -> Result<usize, Error> {
        Self::check_size(rows.into(), cols.into())?;
        if stride < cols as usize {
            return Err(Error::ShortStride { stride, cols });
        }
        Ok(stride.saturating_mul(rows as usize - 1).saturating_add(cols as usize))
    }
}

#[inline(always)]
pub(super) fn require_row(row: u32, cells: &[u8], cols: u32) -> Result<&[u8], Error> {
    if cells.len() != cols as usize {
        return Err(Error::RaggedRow { row, found: cells.len(), cols });
    }
    Ok(cells)
}

/// The rows to load. None is read past its end: its last vector overlaps the one before.
struct Source<F> {
    row: F,
    cols: u32,
    wall: u8,
}

impl<'a, F: Fn(u32) -> &'a [u8]> Source<F> {
    #[inline(always)]
    fn cells(&self, row: usize) -> Result<&'a [u8], Error> {
        require_row(row as u32, (self.row)(row as u32), self.cols)
    }

    #[inline(always)]
    fn pack_bytewise(&self, lines: &mut [u64]) -> Result<(), Error> {
        for (row, line) in lines.iter_mut().enumerate() {
            for (col, &byte) in self.cells(row)?.iter().enumerate() {
                *line |= u64::from(byte != self.wall) << col;
            }
        }
        Ok(())
    }

    /// For rows of one word, which are one or two times `WIDTH` long.
    #[inline(always)]
    fn pack_narrow<S: Simd, const WIDTH: usize>(
        &self,
        simd: S,
        lines: &mut [u64],
    ) -> Result<(), Error> {
        let last_start = self.cols as usize - WIDTH;
        let all_cells = (1 << self.cols) - 1;
        for (row, line) in lines.iter_mut().enumerate() {
            let cells = self.cells(row)?;
            let first = self.walls::<S, WIDTH>(simd, cells);
            let last = self.walls::<S, WIDTH>(simd, &cells[last_start..]);
            *line = all_cells ^ (first | last << last_start);
        }
        Ok(())
    }

    /// For rows that fill `full_words` words, and less than one more.
    #[inline(always)]
    fn pack_wide<S: Simd>(
        &self,
        simd: S,
        lines: &mut [u64],
        full_words: usize,
    ) -> Result<(), Error> {
        let last_start = self.cols as usize - 64;
        let overlap = 64 - self.cols % 64;
        for (row, line) in lines.chunks_exact_mut(full_words + 1).enumerate() {
            let cells = self.cells(row)?;
            let (chunks, _) = cells[..64 * full_words].as_chunks::<64>();
            for (word, chunk) in line.iter_mut().zip(chunks) {
                *word = !self.walls::<S, 64>(simd, chunk);
            }
            let last = !self.walls::<S, 64>(simd, &cells[last_start..]);
            line[full_words] = last.unbounded_shr(overlap);
        }
        Ok(())
    }

    /// The walls among the first `WIDTH` cells, a bit each.
    #[inline(always)]
    fn walls<S: Simd, const WIDTH: usize>(&self, simd: S, cells: &[u8]) -> u64 {
        let cells = &cells[..WIDTH];
        match WIDTH {
            64 => u8x64::from_slice(simd, cells).simd_eq(self.wall).to_bitmask(),
            32 => u8x32::from_slice(simd, cells).simd_eq(self.wall).to_bitmask(),
            _ => {
                let mut padded = [0; 16];
                padded[..WIDTH].copy_from_slice(cells);
                let walls = u8x16::from_slice(simd, &padded).simd_eq(self.wall).to_bitmask();
                walls & (u64::MAX >> (64 - WIDTH))
            }
        }
    }
}
