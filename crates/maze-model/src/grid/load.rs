//! Loads a grid from arrays of a byte a cell. It reads the cells alone, and nothing between rows.

use fearless_simd::{Simd, prelude::*, u8x16, u8x32, u8x64};

use super::Grid;
use crate::Error;
use crate::simd::vectorize;

impl Grid {
    /// Reads `rows` rows of `cols` bytes that lie end to end. A byte that equals `wall` is a wall,
    /// and any other is open. Linear time, vectorised.
    ///
    /// ```
    /// let grid = maze_model::Grid::from_bytes(&[0, 1, 0, 0], 2, 2, 1)?;
    /// assert_eq!(grid.to_string(), ".#\n..\n");
    /// # Ok::<(), maze_model::Error>(())
    /// ```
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
    ///
    /// ```
    /// let mut grid = maze_model::Grid::default();
    /// grid.load(b".*\n*.", 2, 2, 3, b'*')?;
    /// assert_eq!(grid.to_string(), ".#\n#.\n");
    /// # Ok::<(), maze_model::Error>(())
    /// ```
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
    ///
    /// ```
    /// let mut grid = maze_model::Grid::default();
    /// grid.load_rows(2, 2, b'#', |row| &b".#."[row as usize..][..2])?;
    /// assert_eq!(grid.to_string(), ".#\n#.\n");
    /// # Ok::<(), maze_model::Error>(())
    /// ```
    #[inline]
    pub fn load_rows<'a>(
        &mut self,
        rows: u32,
        cols: u32,
        wall: u8,
        row: impl Fn(u32) -> &'a [u8],
    ) -> Result<(), Error> {
        self.reset_to_walls(rows, cols)?;
        let stride = self.bits().stride();
        let lines = self.open.lines_mut(0, rows);
        vectorize!(self.level, simd => {
            for (number, line) in (0..).zip(lines.chunks_exact_mut(stride)) {
                pack(simd, require_row(number, row(number), cols)?, wall, line);
            }
            Ok(())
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

/// Packs a row. What is left over after whole vectors is read by one that overlaps the one before.
#[inline(always)]
fn pack<S: Simd>(simd: S, cells: &[u8], wall: u8, line: &mut [u64]) {
    let cols = cells.len();
    if cols >= 64 {
        for (word, bytes) in line.iter_mut().zip(cells.chunks_exact(64)) {
            *word = !u8x64::from_slice(simd, bytes).simd_eq(wall).to_bitmask();
        }
        let last = !u8x64::from_slice(simd, &cells[cols - 64..]).simd_eq(wall).to_bitmask();
        line[cols / 64] = last.unbounded_shr(64 - cols as u32 % 64);
        return;
    }
    let walls = if cols >= 32 {
        let first = u8x32::from_slice(simd, &cells[..32]).simd_eq(wall).to_bitmask();
        let last = u8x32::from_slice(simd, &cells[cols - 32..]).simd_eq(wall).to_bitmask();
        first | last << (cols - 32)
    } else if cols >= 16 {
        let first = u8x16::from_slice(simd, &cells[..16]).simd_eq(wall).to_bitmask();
        let last = u8x16::from_slice(simd, &cells[cols - 16..]).simd_eq(wall).to_bitmask();
        first | last << (cols - 16)
    } else {
        cells.iter().rfold(0, |walls, &byte| walls << 1 | u64::from(byte == wall))
    };
    line[0] = walls ^ ((1 << cols) - 1);
}
