use std::fmt;

use fearless_simd::Level;

use crate::pack::{RowWriter, Spelling};
use crate::plane::{Bits, Plane};
use crate::views::Views;
use crate::{Cell, Error, Role};

/// A rectangle of open cells and walls, at one bit a cell.
///
/// Threads can share a grid freely. Searches keep a few views of it here, each built when first
/// needed and patched after a wall has changed, so there is nothing to prepare.
///
/// ```
/// use maze_model::{Cell, Grid};
///
/// let mut grid = Grid::from_rows(&["..#", "..."], b'#')?;
/// assert!(grid.is_wall(Cell::new(0, 2)));
/// grid.set_wall(Cell::new(1, 0), true)?;
/// assert_eq!(grid.to_string(), "..#\n#..\n");
/// # Ok::<(), maze_model::Error>(())
/// ```
pub struct Grid {
    pub(crate) rows: u32,
    pub(crate) cols: u32,
    pub(crate) open: Plane,
    pub(crate) views: Views,
    pub(crate) level: Level,
}

impl Grid {
    /// The most rows, and the most columns.
    pub const MAX_SIDE: u32 = 1 << 20;
    /// The most cells.
    pub const MAX_CELLS: u64 = 1 << 30;

    /// Holds a size to the limits, and returns it as `(rows, cols)`. Constant time.
    ///
    /// ```
    /// # use maze_model::Grid;
    /// assert_eq!(Grid::check_size(2, 3), Ok((2, 3)));
    /// assert!(Grid::check_size(0, 3).is_err());
    /// ```
    #[inline]
    pub fn check_size(rows: u64, cols: u64) -> Result<(u32, u32), Error> {
        let sides = 1..=u64::from(Self::MAX_SIDE);
        if sides.contains(&rows) && sides.contains(&cols) && rows * cols <= Self::MAX_CELLS {
            Ok((rows as u32, cols as u32))
        } else {
            Err(Error::BadSize { rows, cols })
        }
    }

    /// A grid with no walls. Linear time, 64 cells at once.
    ///
    /// ```
    /// assert_eq!(maze_model::Grid::new(1, 3)?.to_string(), "...\n");
    /// # Ok::<(), maze_model::Error>(())
    /// ```
    pub fn new(rows: u32, cols: u32) -> Result<Self, Error> {
        let mut grid = Self::default();
        grid.load_words(rows, cols, |_| u64::MAX)?;
        Ok(grid)
    }

    /// Asks `is_wall` about each cell once, row by row.
    ///
    /// ```
    /// let grid = maze_model::Grid::from_fn(2, 3, |cell| cell.row == cell.col)?;
    /// assert_eq!(grid.to_string(), "#..\n.#.\n");
    /// # Ok::<(), maze_model::Error>(())
    /// ```
    pub fn from_fn(
        rows: u32,
        cols: u32,
        mut is_wall: impl FnMut(Cell) -> bool,
    ) -> Result<Self, Error> {
        let mut grid = Self::default();
        grid.load_words(rows, cols, |Cell { row, col }| {
            let bit = |bit| u64::from(!is_wall(Cell::new(row, col + bit))) << bit;
            (0..(cols - col).min(64)).map(bit).fold(0, |word, bit| word | bit)
        })?;
        Ok(grid)
    }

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
        let (_, cols) = Self::check_size(rows.len() as u64, cols as u64)?;
        let mut grid = Self::default();
        let mut writer = RowWriter::new(&mut grid, cols)?;
        for (row, cells) in (0..).zip(rows.iter().map(AsRef::as_ref)) {
            if cells.len() != cols as usize {
                return Err(Error::RaggedRow { row, found: cells.len(), cols });
            }
            writer.push(cells, 1, cells.len(), Spelling::of_wall(wall))?;
        }
        Ok(grid)
    }

    /// Replaces the grid, reusing its storage, with `rows` rows of `cols` bytes that start `stride`
    /// bytes apart. Linear time, vectorised.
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
        let needed = Self::bytes_to_load(rows, cols, stride)?;
        if cells.len() < needed {
            return Err(Error::ShortBuffer { given: cells.len(), needed });
        }
        RowWriter::new(self, cols)?.push(cells, rows, stride, Spelling::of_wall(wall))
    }

    /// The bytes that [`load`](Self::load) reads: they end with the last cell.
    #[doc(hidden)]
    #[inline]
    pub fn bytes_to_load(rows: u32, cols: u32, stride: usize) -> Result<usize, Error> {
        Self::check_size(rows.into(), cols.into())?;
        if stride < cols as usize {
            return Err(Error::ShortStride { stride, cols });
        }
        Ok(stride.saturating_mul(rows as usize - 1).saturating_add(cols as usize))
    }

    /// Replaces the grid. `word` gives the open bits of the 64 cells from a cell eastward.
    #[doc(hidden)]
    #[inline]
    pub fn load_words(
        &mut self,
        rows: u32,
        cols: u32,
        word: impl FnMut(Cell) -> u64,
    ) -> Result<(), Error> {
        Self::check_size(rows.into(), cols.into())?;
        RowWriter::new(self, cols)?.push_words(rows, word)
    }

    /// The number of rows.
    #[inline]
    pub fn rows(&self) -> u32 {
        self.rows
    }

    /// The number of columns.
    #[inline]
    pub fn cols(&self) -> u32 {
        self.cols
    }

    /// Rows times columns.
    #[inline]
    pub fn cell_count(&self) -> usize {
        self.rows as usize * self.cols as usize
    }

    /// Whether a cell is inside the grid. Constant time.
    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        cell.row < self.rows && cell.col < self.cols
    }

    /// Whether a cell is inside the grid and not a wall. Constant time.
    #[inline]
    pub fn is_open(&self, cell: Cell) -> bool {
        self.contains(cell) && self.bits().get(self.bits().index(cell.row, cell.col))
    }

    /// Whether a cell is a wall or outside the grid. Constant time.
    #[inline]
    pub fn is_wall(&self, cell: Cell) -> bool {
        !self.is_open(cell)
    }

    /// Sets or clears one wall, in constant time. [`Grid`] has an example.
    #[inline]
    pub fn set_wall(&mut self, cell: Cell, wall: bool) -> Result<(), Error> {
        self.require_inside(Role::Cell, cell)?;
        if self.is_wall(cell) != wall {
            self.open.set(cell.row, cell.col, !wall);
            self.note_change(cell);
        }
        Ok(())
    }

    /// An error that names the cell's role, unless it is inside the grid.
    #[doc(hidden)]
    #[inline]
    pub fn require_inside(&self, role: Role, cell: Cell) -> Result<(), Error> {
        let (rows, cols) = (self.rows, self.cols);
        if self.contains(cell) { Ok(()) } else { Err(Error::Outside { role, cell, rows, cols }) }
    }

    /// An error that names the cell's role, unless it is open.
    #[doc(hidden)]
    #[inline]
    pub fn require_open(&self, role: Role, cell: Cell) -> Result<(), Error> {
        self.require_inside(role, cell)?;
        if self.is_open(cell) { Ok(()) } else { Err(Error::InWall { role, cell }) }
    }

    /// The place of a cell of the grid, counting row by row.
    #[doc(hidden)]
    #[inline(always)]
    pub fn number(&self, cell: Cell) -> usize {
        (cell.row * self.cols + cell.col) as usize
    }

    /// The open cells, a line a row.
    #[doc(hidden)]
    #[inline]
    pub fn bits(&self) -> Bits<'_> {
        self.open.bits()
    }

    /// The SIMD level of all work on this grid: the CPU's best, unless a test has set another.
    #[doc(hidden)]
    #[inline]
    pub fn simd_level(&self) -> Level {
        self.level
    }

    #[doc(hidden)]
    pub fn set_simd_level(&mut self, level: Level) {
        self.level = level;
        self.views.forget();
    }
}

/// A grid of no cells, to [`load`](Grid::load) or read into. It allocates nothing.
impl Default for Grid {
    fn default() -> Self {
        let (open, views) = Default::default();
        Self { rows: 0, cols: 0, open, views, level: Level::new() }
    }
}

impl Clone for Grid {
    fn clone(&self) -> Self {
        Self { open: self.open.clone(), views: Views::default(), ..*self }
    }
}

impl PartialEq for Grid {
    fn eq(&self, other: &Self) -> bool {
        self.cols == other.cols && self.open == other.open
    }
}

impl Eq for Grid {}

/// A line a row, with `#` for a wall and `.` for an open cell.
impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in 0..self.rows {
            for col in 0..self.cols {
                f.write_str(if self.is_open(Cell::new(row, col)) { "." } else { "#" })?;
            }
            writeln!(f)?;
        }
        Ok(())
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Grid {}x{}\n{self}", self.rows, self.cols)
    }
}
