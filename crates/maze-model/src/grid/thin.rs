//! Thin walls, which stand between cells.

use super::Grid;
use crate::bits::{EVEN_BITS, Plane};
use crate::derived::Change;
use crate::{Axis, Cell, Error, Heading, Role};

/// For each axis, the cells that have a wall on their forward side: south, or east. The grid's own
/// edge is left clear.
pub(super) type Sides = [Plane; 2];

/// In a grid with thin walls, a wall is named by a cell and a side, as in a micromouse maze. Its
/// cells can still be walls, and have costs. Its outer edge is always wall.
impl Grid {
    /// A grid for thin walls, with none yet. Its [lattice](Self::to_lattice) must keep the limits
    /// on size. Linear time, 64 cells at once.
    ///
    /// ```
    /// use maze_model::{Cell, Grid, Heading};
    ///
    /// let mut grid = Grid::with_thin_walls(2, 2)?;
    /// grid.set_side_wall(Cell::new(0, 0), Heading::South, true)?;
    /// assert!(grid.has_side_wall(Cell::new(1, 0), Heading::North));
    /// assert_eq!(grid.to_string(), "+-+-+\n|   |\n+-+ +\n|   |\n+-+-+\n");
    /// # Ok::<(), maze_model::Error>(())
    /// ```
    pub fn with_thin_walls(rows: u32, cols: u32) -> Result<Self, Error> {
        if Self::check_size(2 * u64::from(rows) + 1, 2 * u64::from(cols) + 1).is_err() {
            return Err(Error::BadThinSize { rows, cols });
        }
        let mut grid = Self::new(rows, cols)?;
        for walls in grid.sides.insert(Sides::default()) {
            walls.reset(rows, cols)?;
        }
        Ok(grid)
    }

    /// Whether this is a grid for thin walls. Constant time.
    #[inline]
    pub fn has_thin_walls(&self) -> bool {
        self.sides.is_some()
    }

    /// Sets or clears the wall on one side of a cell, which is also on the other side of its
    /// neighbour. At the outer edge this changes nothing. Constant time.
    pub fn set_side_wall(&mut self, cell: Cell, side: Heading, wall: bool) -> Result<(), Error> {
        self.require_inside(Role::Cell, cell)?;
        let neighbour = cell.moved(side, 1);
        let changes = self.contains(neighbour) && self.has_side_wall(cell, side) != wall;
        let sides = self.sides.as_mut().ok_or(Error::NoThinWalls)?;
        if changes {
            let owner = cell.min(neighbour);
            sides[side.axis() as usize].set(owner.row, owner.col, wall);
            self.announce(Change::Side(owner));
        }
        Ok(())
    }

    /// Whether a thin wall or the outer edge is on one side of a cell. Constant time.
    #[inline]
    pub fn has_side_wall(&self, cell: Cell, side: Heading) -> bool {
        let neighbour = cell.moved(side, 1);
        if !self.contains(cell) || !self.contains(neighbour) {
            return true;
        }
        self.sides.as_ref().is_some_and(|sides| {
            let walls = sides[side.axis() as usize].bits();
            let owner = cell.min(neighbour);
            walls.get(walls.index(owner.row, owner.col))
        })
    }

    /// Whether a step from a cell passes no thin wall, and ends on an open cell. Constant time.
    #[inline]
    pub fn can_step(&self, cell: Cell, heading: Heading) -> bool {
        self.is_open(cell.moved(heading, 1)) && !self.has_side_wall(cell, heading)
    }

    /// The same maze in whole blocks, at twice the scale and with a frame: cell `row,col` becomes
    /// `2 × row + 1, 2 × col + 1`. The block between two cells is open if a step can be taken each
    /// way. Costs are left out. Linear time, 32 cells at once.
    ///
    /// ```
    /// # use maze_model::Grid;
    /// let grid = Grid::with_thin_walls(1, 2)?;
    /// let lattice = grid.to_lattice()?;
    /// assert_eq!(lattice.to_string(), "#####\n#...#\n#####\n");
    /// assert_eq!(Grid::from_lattice(&lattice)?, grid);
    /// # Ok::<(), maze_model::Error>(())
    /// ```
    pub fn to_lattice(&self) -> Result<Self, Error> {
        let mut lattice = Self::default();
        lattice.load_lattice_of(self)?;
        Ok(lattice)
    }

    /// Replaces this grid with another's [lattice](Self::to_lattice), reusing its storage.
    pub fn load_lattice_of(&mut self, grid: &Self) -> Result<(), Error> {
        Self::check_size(grid.rows.into(), grid.cols.into())?;
        self.level = grid.level;
        self.load_words(2 * grid.rows + 1, 2 * grid.cols + 1, |first| grid.lattice_word(first))
    }

    /// The 64 blocks of the lattice from `first` on, whose column is even.
    fn lattice_word(&self, first: Cell) -> u64 {
        let open = self.bits();
        // The cells on this row of the lattice, or else those above it.
        let index = open.index(first.row.div_ceil(2).wrapping_sub(1), first.col / 2);
        let walls = |axis: Axis, index: usize| match &self.sides {
            Some(sides) => sides[axis as usize].bits().word_at(index),
            None => 0,
        };
        let cells = open.word_at(index);
        if first.row.is_multiple_of(2) {
            let links_south =
                cells & open.word_at(index + open.pitch()) & !walls(Axis::Down, index);
            spread(links_south) << 1
        } else {
            let links_west = cells & open.word_at(index - 1) & !walls(Axis::Across, index - 1);
            spread(links_west) | spread(cells) << 1
        }
    }

    /// A grid with thin walls, from the blocks of its [lattice](Self::to_lattice), whose sides must
    /// be odd. The frame and the posts are taken to be wall. Linear time, 32 cells at once.
    pub fn from_lattice(lattice: &Self) -> Result<Self, Error> {
        let (rows, cols) = (lattice.rows, lattice.cols);
        if rows.is_multiple_of(2) || cols.is_multiple_of(2) || rows < 3 || cols < 3 {
            return Err(Error::NotALattice { rows, cols });
        }
        let (rows, cols) = (rows / 2, cols / 2);
        let mut grid = Self::with_thin_walls(rows, cols)?;
        let blocks = lattice.bits();
        // Every second block from one on, for as many cells as `line` has.
        let read = |line: &mut [u64], first: Cell, count: u32, flip: u64| {
            for (col, word) in (0..count).step_by(64).zip(line) {
                let index = blocks.index(first.row, first.col + 2 * col);
                let bits = gather(blocks.word_at(index)) | gather(blocks.word_at(index + 64)) << 32;
                *word = (bits ^ flip) & u64::MAX >> (col + 64).saturating_sub(count);
            }
        };
        let [south, east] = grid.sides.get_or_insert_default();
        for row in 0..rows {
            read(grid.open.lines_mut(row, 1), Cell::new(2 * row + 1, 1), cols, 0);
            read(east.lines_mut(row, 1), Cell::new(2 * row + 1, 2), cols - 1, u64::MAX);
            if row + 1 < rows {
                read(south.lines_mut(row, 1), Cell::new(2 * row + 2, 1), cols, u64::MAX);
            }
        }
        Ok(grid)
    }
}

/// Each width of group, with the low halves of the groups that are twice as wide.
const HALVES: [(u32, u64); 5] = [
    (16, 0x0000_ffff_0000_ffff),
    (8, 0x00ff_00ff_00ff_00ff),
    (4, 0x0f0f_0f0f_0f0f_0f0f),
    (2, 0x3333_3333_3333_3333),
    (1, EVEN_BITS),
];

/// Moves the low 32 bits to the even places.
fn spread(mut bits: u64) -> u64 {
    bits &= u64::from(u32::MAX);
    for (width, low_halves) in HALVES {
        bits = (bits | bits << width) & low_halves;
    }
    bits
}

/// The inverse of [`spread`].
fn gather(mut bits: u64) -> u64 {
    for (width, low_halves) in HALVES.into_iter().rev() {
        bits &= low_halves;
        bits |= bits >> width;
    }
    bits & u64::from(u32::MAX)
}
