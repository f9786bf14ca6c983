//! The gaps in a maze's frame.

use super::Grid;
use crate::{Cell, Heading};

impl Grid {
    /// If the outermost cells are wall but for exactly two gaps, the middle of each, in reading
    /// order. The frame must have a cell inside it, and be mostly wall. Linear in the sides.
    ///
    /// ```
    /// # use maze_model::{Cell, Grid};
    /// let grid = Grid::from_rows(&["#...#", "#.#.#", "###.#"], b'#')?;
    /// assert_eq!(grid.doors(), Some([Cell::new(0, 2), Cell::new(2, 3)]));
    /// # Ok::<(), maze_model::Error>(())
    /// ```
    pub fn doors(&self) -> Option<[Cell; 2]> {
        if self.rows < 3 || self.cols < 3 {
            return None;
        }
        let (height, width) = (self.rows - 1, self.cols - 1);
        let perimeter = 2 * (height + width);
        // The cell so many steps clockwise from the top left.
        let round = |steps: u32| {
            let mut cell = Cell::new(0, 0);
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
