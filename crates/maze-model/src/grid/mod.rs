mod clearance;
mod costs;
mod doors;
mod load;
mod save;
mod show;
mod thin;

use std::hash::{Hash, Hasher};

use crate::bits::{Bits, Plane, ones};
use crate::derived::{Change, Derived, Slot};
use crate::rows::RowWriter;
use crate::simd::{self, Level};
use crate::{Cell, Error, Heading, Role};
use costs::Costs;
use thin::Sides;

/// A rectangle of open cells and walls, at one bit a cell. It may also have
/// [costs](Self::set_cost) and [thin walls](Self::with_thin_walls).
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
    costs: Costs,
    sides: Option<Sides>,
    /// Whether its walls are the places where a wide unit does not fit. Only errors speak of this.
    is_for_wide_unit: bool,
    derived: Slot,
    level: Level,
}

impl Grid {
    /// The most rows, and the most columns.
    pub const MAX_SIDE: u32 = 1 << 20;
    /// The most cells.
    pub const MAX_CELLS: u64 = 1 << 30;

    /// Checks a size against the limits, and returns it as `(rows, cols)`. Constant time.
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
            let mut word = 0;
            for bit in 0..(cols - col).min(64) {
                word |= u64::from(!is_wall(Cell::new(row, col + bit))) << bit;
            }
            word
        })?;
        Ok(grid)
    }

    /// Replaces the grid. `word` gives the open bits of the 64 cells from a cell eastward, the
    /// lowest first. It is asked row by row, and bits past the last column are ignored.
    ///
    /// ```
    /// let mut grid = maze_model::Grid::default();
    /// grid.load_words(2, 3, |first| 0b011 << first.row)?;
    /// assert_eq!(grid.to_string(), "..#\n#..\n");
    /// # Ok::<(), maze_model::Error>(())
    /// ```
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

    /// Makes this a grid of no rows, for a [`RowWriter`] to fill.
    #[inline]
    pub(crate) fn clear(&mut self, cols: u32) -> Result<(), Error> {
        self.announce(Change::All);
        self.rows = 0;
        self.cols = cols;
        self.is_for_wide_unit = false;
        if self.has_costs() || self.has_thin_walls() {
            self.costs = Costs::default();
            self.sides = None;
        }
        self.open.reset(0, cols)
    }

    /// Like `clone`, but running out of memory is an error. Linear time.
    pub fn try_clone(&self) -> Result<Self, Error> {
        let mut copy = Self::default();
        copy.copy_from(self)?;
        Ok(copy)
    }

    /// Makes this a copy of `other`, reusing its storage. If memory runs out, it is left with no cells.
    /// Linear time.
    pub fn copy_from(&mut self, other: &Self) -> Result<(), Error> {
        self.copy_with(other, other.sides.as_ref())
    }

    /// Copies the cells of `other`, with these thin walls.
    fn copy_with(&mut self, other: &Self, sides: Option<&Sides>) -> Result<(), Error> {
        self.announce(Change::All);
        let Self { rows, cols, level, is_for_wide_unit, .. } = *other;
        (self.rows, self.cols, self.level, self.is_for_wide_unit) =
            (rows, cols, level, is_for_wide_unit);
        let mut copy = || {
            self.open.copy_from(&other.open)?;
            self.costs.copy_from(&other.costs)?;
            self.sides = sides.map(|_| self.sides.take().unwrap_or_default());
            let mut planes = self.sides.iter_mut().flatten().zip(sides.into_iter().flatten());
            planes.try_for_each(|(own, other)| own.copy_from(other))
        };
        copy().inspect_err(|_| *self = Self::default())
    }

    /// Gives one cell the wall, the cost and the thin walls that it has in `other`, which is how a
    /// clone is kept up to date. Constant time.
    ///
    /// ```
    /// # use maze_model::{Cell, Grid};
    /// let mut grid = Grid::new(2, 2)?;
    /// let mut copy = grid.clone();
    /// grid.set_cost(Cell::new(1, 0), 3)?;
    /// copy.copy_cell(&grid, Cell::new(1, 0))?;
    /// assert_eq!(copy, grid);
    /// # Ok::<(), maze_model::Error>(())
    /// ```
    pub fn copy_cell(&mut self, other: &Self, cell: Cell) -> Result<(), Error> {
        other.require_inside(Role::Cell, cell)?;
        self.set_wall(cell, other.is_wall(cell))?;
        self.set_cost(cell, other.extra_cost(cell) + 1)?;
        if self.has_thin_walls() || other.has_thin_walls() {
            for side in Heading::ALL {
                self.set_side_wall(cell, side, other.has_side_wall(cell, side))?;
            }
        }
        Ok(())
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

    /// Opens every wall cell, and walls every open one. It takes 64 cells at once.
    pub fn invert_walls(&mut self) {
        self.announce(Change::All);
        let whole_words = self.cols as usize / 64;
        for row in 0..self.rows {
            let line = self.open.lines_mut(row, 1);
            line[..whole_words].iter_mut().for_each(|word| *word = !*word);
            line[whole_words] ^= (1 << (self.cols % 64)) - 1;
        }
    }

    /// Every cell in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        let cols = self.cols;
        (0..self.rows).flat_map(move |row| (0..cols).map(move |col| Cell::new(row, col)))
    }

    /// The open cells in reading order. It skips walls 64 at a time.
    ///
    /// ```
    /// # use maze_model::{Cell, Grid};
    /// let grid = Grid::from_rows(&["#.", ".#"], b'#')?;
    /// assert!(grid.open_cells().eq([Cell::new(0, 1), Cell::new(1, 0)]));
    /// # Ok::<(), maze_model::Error>(())
    /// ```
    pub fn open_cells(&self) -> impl Iterator<Item = Cell> {
        (0..self.rows).flat_map(move |row| {
            let words = (0..).step_by(64).zip(self.bits().lines(row, 1));
            words.flat_map(move |(first, &word)| {
                ones(word).map(move |bit| Cell::new(row, first + bit))
            })
        })
    }

    /// Sets or clears one wall, in constant time. [`Grid`] has an example.
    #[inline]
    pub fn set_wall(&mut self, cell: Cell, wall: bool) -> Result<(), Error> {
        self.require_inside(Role::Cell, cell)?;
        if self.is_wall(cell) != wall {
            self.open.set(cell.row, cell.col, !wall);
            self.announce(Change::Wall(cell));
        }
        Ok(())
    }

    /// Sets or clears many walls, in time linear in their number. If any cell is outside the grid,
    /// none changes.
    ///
    /// ```
    /// # use maze_model::{Cell, Grid};
    /// let mut grid = Grid::new(1, 3)?;
    /// grid.set_walls(&[Cell::new(0, 0), Cell::new(0, 2)], true)?;
    /// assert_eq!(grid.to_string(), "#.#\n");
    /// # Ok::<(), maze_model::Error>(())
    /// ```
    pub fn set_walls(&mut self, cells: &[Cell], wall: bool) -> Result<(), Error> {
        cells.iter().try_for_each(|&cell| self.require_inside(Role::Cell, cell))?;
        cells.iter().try_for_each(|&cell| self.set_wall(cell, wall))
    }

    /// An error that names the cell's role, unless it is inside the grid. Constant time.
    #[inline]
    pub fn require_inside(&self, role: Role, cell: Cell) -> Result<(), Error> {
        let (rows, cols) = (self.rows, self.cols);
        if self.contains(cell) { Ok(()) } else { Err(Error::Outside { role, cell, rows, cols }) }
    }

    /// An error that names the cell's role, unless it is open. Constant time.
    ///
    /// ```
    /// # use maze_model::{Cell, Grid, Role};
    /// let error = Grid::from_rows(&["#"], b'#')?.require_open(Role::Goal, Cell::new(0, 0));
    /// assert_eq!(error.unwrap_err().to_string(), "the goal 0,0 is in a wall");
    /// # Ok::<(), maze_model::Error>(())
    /// ```
    #[inline]
    pub fn require_open(&self, role: Role, cell: Cell) -> Result<(), Error> {
        self.require_inside(role, cell)?;
        match self.is_open(cell) {
            true => Ok(()),
            false if self.is_for_wide_unit => Err(Error::DoesNotFit { role, cell }),
            false => Err(Error::InWall { role, cell }),
        }
    }

    /// The place of a cell that is inside the grid, counting row by row. Constant time.
    #[inline(always)]
    pub fn number(&self, cell: Cell) -> usize {
        debug_assert!(self.contains(cell));
        (cell.row * self.cols + cell.col) as usize
    }

    /// The open cells, a line a row. Constant time. [`bits`](crate::bits) has an example.
    #[inline]
    pub fn bits(&self) -> Bits<'_> {
        self.open.bits()
    }

    /// The grid's data of one type, which starts as its default. Constant time.
    /// [`derived`](crate::derived) has an example.
    #[inline]
    pub fn derived<T: Derived + Default>(&self) -> Result<&T, Error> {
        self.derived.get()
    }

    #[inline]
    fn announce(&mut self, change: Change) {
        if !self.derived.is_empty() {
            let mut derived = std::mem::take(&mut self.derived);
            derived.update(self, change);
            self.derived = derived;
        }
    }

    /// The vector instructions for all work on this grid: the CPU's best, unless another was set.
    #[inline]
    pub fn simd_level(&self) -> Level {
        self.level
    }

    /// Sets one of [`simd::levels`], for a test or a benchmark. Results are the same at each. Views
    /// are built again.
    pub fn set_simd_level(&mut self, level: Level) {
        self.level = level;
        self.announce(Change::All);
    }

    /// All that equality and hashing go by.
    fn contents(&self) -> (u32, &Plane, &[u16], &Option<Sides>) {
        (self.cols, &self.open, &self.costs.extra_costs, &self.sides)
    }
}

/// A grid of no cells, to [`load`](Grid::load) or read into. It allocates nothing.
impl Default for Grid {
    fn default() -> Self {
        Self {
            rows: 0,
            cols: 0,
            open: Plane::default(),
            costs: Costs::default(),
            sides: None,
            is_for_wide_unit: false,
            derived: Slot::default(),
            level: simd::best(),
        }
    }
}

impl Clone for Grid {
    fn clone(&self) -> Self {
        self.try_clone().unwrap_or_else(|error| panic!("cannot copy the grid: {error}"))
    }
}

impl PartialEq for Grid {
    fn eq(&self, other: &Self) -> bool {
        self.contents() == other.contents()
    }
}

impl Eq for Grid {}

impl Hash for Grid {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.contents().hash(state);
    }
}
