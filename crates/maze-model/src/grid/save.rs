//! All that a grid holds, as two arrays that load back as the same grid.

use super::Grid;
use crate::{Cell, Error, Heading};

/// A cell's flags for the thin walls on its east side and on its south side.
const THIN_WALLS: [(Heading, u8); 2] = [(Heading::East, 2), (Heading::South, 4)];

/// To save a grid, keep its size, whether it has thin walls, and these two arrays. Each is row by row,
/// and takes linear time.
///
/// ```
/// # use maze_model::{Cell, Grid};
/// let mut grid = Grid::from_costs(&[1, 7], 1, 2)?;
/// grid.set_wall(Cell::new(0, 1), true)?;
/// let (walls, costs): (Vec<_>, Vec<_>) = (grid.wall_flags().collect(), grid.all_costs().collect());
/// assert_eq!((&walls[..], &costs[..]), (&[0, 1][..], &[1, 7][..]));
///
/// let mut copy = Grid::new(1, 2)?;
/// copy.set_cells(&walls, &costs)?;
/// assert_eq!(copy, grid);
/// # Ok::<(), maze_model::Error>(())
/// ```
impl Grid {
    /// For each cell: 1 if it is a wall, plus 2 for a thin wall to its east, and 4 for one to its south.
    pub fn wall_flags(&self) -> impl Iterator<Item = u8> {
        self.cells().map(|cell| {
            if !self.has_thin_walls() {
                return self.is_wall(cell).into();
            }
            let has = |side| self.contains(cell.moved(side, 1)) && self.has_side_wall(cell, side);
            let thin: u8 = THIN_WALLS.iter().map(|&(side, flag)| flag * u8::from(has(side))).sum();
            u8::from(self.is_wall(cell)) | thin
        })
    }

    /// What each cell costs to enter. For a wall, that is what it would cost if it were opened.
    pub fn all_costs(&self) -> impl Iterator<Item = u16> {
        let costs = self.extra_costs().iter().map(|extra| extra + 1);
        costs.chain(std::iter::repeat_n(1, self.cell_count() - self.extra_costs().len()))
    }

    /// Sets every cell from those two arrays. With no `costs`, each cell costs 1. The size stays, and
    /// so does whether it is a grid for thin walls. An error leaves it as it was.
    pub fn set_cells(&mut self, wall_flags: &[u8], costs: &[u16]) -> Result<(), Error> {
        let needed = self.cell_count();
        for given in [wall_flags.len(), if costs.is_empty() { needed } else { costs.len() }] {
            if given != needed {
                return Err(Error::WrongLength { given, needed });
            }
        }
        let make = if self.has_thin_walls() { Self::with_thin_walls } else { Self::new };
        let mut grid = Self { level: self.level, ..make(self.rows, self.cols)? };
        if let Some(number) = costs.iter().position(|&cost| cost == 0) {
            return Err(Error::ZeroCost(self.cells().nth(number).expect("each cost has a cell")));
        }
        if !costs.is_empty() {
            grid.set_costs(costs)?;
        }
        for (row, flags) in (0..self.rows).zip(wall_flags.chunks(self.cols.max(1) as usize)) {
            for (word, flags) in grid.open.lines_mut(row, 1).iter_mut().zip(flags.chunks(64)) {
                *word &= !flags.iter().rfold(0, |walls, flags| walls << 1 | u64::from(flags & 1));
            }
            for (col, &flags) in (0..).zip(flags).filter(|(_, flags)| **flags > 1) {
                let cell = Cell::new(row, col);
                if flags > 7 {
                    return Err(Error::BadWallFlags(cell));
                }
                for (side, _) in THIN_WALLS.into_iter().filter(|(_, flag)| flags & flag != 0) {
                    grid.set_side_wall(cell, side, true)?;
                }
            }
        }
        self.copy_from(&grid)
    }
}
