//! The gaps in a maze's frame.

use super::Grid;
use crate::{Cell, Heading};

impl Grid {
    /// If the outermost cells are wall but for exactly two gaps, the middle of each, in reading
    /// order. Linear in the sides.
    ///
    /// ```
    /// # use maze_model::{Cell, Grid};
    /// let grid = Grid::from_rows(&["#...#", "#.#.#", "###.#"], b'#')?;
    /// assert_eq!(grid.doors(), Some([Cell::new(0, 2), Cell::new(2, 3)]));
    /// # Ok::<(), maze_model::Error>(())
    /// ```
    pub fn doors(&self) -> Option<[Cell; 2]> {
        let last = Cell::new(self.rows.checked_sub(1)?, self.cols - 1);
        self.doors_within(Cell::new(0, 0), last)
    }

    /// The [doors](Self::doors) of the frame whose top left is `first` and bottom right is `last`.
    /// It must have a cell inside it, and be mostly wall.
    pub fn doors_within(&self, first: Cell, last: Cell) -> Option<[Cell; 2]> {
        let height = last.row.checked_sub(first.row)?;
        let width = last.col.checked_sub(first.col)?;
        if height < 2 || width < 2 || !self.contains(last) {
            return None;
        }
        let perimeter = 2 * (height + width);
        // The cell so many steps clockwise from `first`.
        let round = |steps: u32| {
            let mut cell = first;
            let mut left = steps % perimeter;
            for (heading, side) in [
                (Heading::East, width),
                (Heading::South, height),
                (Heading::West, width),
                (Heading::North, height),
            ] {
                cell = cell.moved(heading, left.min(side));
                left = left.saturating_sub(side);
            }
            cell
        };
        let is_open = |steps: u32| self.is_open(round(steps));
        let mut gaps = (1..=perimeter).filter(|&steps| is_open(steps) && !is_open(steps - 1));
        let (Some(one), Some(other), None) = (gaps.next(), gaps.next(), gaps.next()) else {
            return None;
        };
        let length = |gap: u32| (gap..).take_while(|&steps| is_open(steps)).count() as u32;
        if 2 * (length(one) + length(other)) >= perimeter {
            return None;
        }
        // Of two cells in the middle, the first in reading order.
        let middle =
            |gap: u32| round(gap + (length(gap) - 1) / 2).min(round(gap + length(gap) / 2));
        let (one, other) = (middle(one), middle(other));
        Some([one.min(other), one.max(other)])
    }
}
