//! The tiles of 16×16 cells in which counts are stored.

use maze_model::{Cell, Grid};

/// The side of a tile.
pub const SIDE: usize = 16;

/// The count of a cell that has not been reached.
pub const NEVER: u64 = u64::MAX;

/// A count for each cell of a tile, row by row.
pub type TileCounts = [[u64; SIDE]; SIDE];

/// How a grid is cut into tiles, which are numbered row by row.
#[derive(Clone, Copy, Default)]
pub struct Tiling {
    pub down: usize,
    pub across: usize,
}

impl Tiling {
    #[inline(always)]
    pub fn of(grid: &Grid) -> Self {
        let tiles = |cells: u32| (cells as usize).div_ceil(SIDE);
        Self { down: tiles(grid.rows()), across: tiles(grid.cols()) }
    }

    pub fn len(self) -> usize {
        self.down * self.across
    }

    #[inline(always)]
    pub fn tile_of(self, cell: Cell) -> usize {
        cell.row as usize / SIDE * self.across + cell.col as usize / SIDE
    }

    /// A tile's top left cell.
    pub fn top_left(self, tile: usize) -> Cell {
        Cell::new((tile / self.across * SIDE) as u32, (tile % self.across * SIDE) as u32)
    }
}

/// A cell's row and column within its tile.
#[inline(always)]
pub fn within_tile(cell: Cell) -> (usize, usize) {
    (cell.row as usize % SIDE, cell.col as usize % SIDE)
}
