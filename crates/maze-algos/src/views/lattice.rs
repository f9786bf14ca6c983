//! Between the cells of a grid with thin walls and the blocks of its lattice.

use maze_model::{Cell, Error, Grid, Heading};

/// Any grid in whole blocks: itself, or its lattice if it has thin walls.
#[derive(Clone, Copy)]
pub struct Blocks<'a> {
    pub grid: &'a Grid,
    pub is_lattice: bool,
}

impl<'a> Blocks<'a> {
    #[inline]
    pub fn of(grid: &'a Grid) -> Result<Self, Error> {
        let is_lattice = grid.has_thin_walls();
        Ok(Self { grid: if is_lattice { super::lattice(grid)? } else { grid }, is_lattice })
    }

    /// The block that stands for a cell.
    #[inline]
    pub fn at(self, cell: Cell) -> Cell {
        if self.is_lattice { block_of(cell) } else { cell }
    }
}

/// The block of the lattice that stands for a cell.
#[inline]
pub fn block_of(cell: Cell) -> Cell {
    Cell::new(2 * cell.row + 1, 2 * cell.col + 1)
}

/// Redraws a cell and its four sides.
pub(super) fn patch(lattice: &mut Grid, grid: &Grid, cell: Cell) {
    let mut set = |block: Cell, is_open: bool| {
        let is_inside = lattice.set_wall(block, !is_open).is_ok();
        assert!(is_inside, "the lattice has a frame round every cell");
    };
    set(block_of(cell), grid.is_open(cell));
    for side in Heading::ALL {
        set(block_of(cell).moved(side, 1), grid.is_open(cell) && grid.can_step(cell, side));
    }
}
