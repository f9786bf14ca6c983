//! A grid as text.

use std::fmt::{self, Write};

use super::Grid;
use crate::{Cell, Heading};

/// A line a row, with `#` for a wall and `.` for an open cell. Thin walls are drawn with `+`, `-`
/// and `|`. Costs are left out.
impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.has_thin_walls() {
            return self.write_thin(f);
        }
        for row in 0..self.rows {
            for cell in self.row(row) {
                f.write_char(if self.is_open(cell) { '.' } else { '#' })?;
            }
            writeln!(f)?;
        }
        Ok(())
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Grid {}x{}\n{self}", self.rows, self.cols)?;
        if self.has_costs() {
            for row in 0..self.rows {
                let costs = self.row(row).map(|cell| self.extra_cost(cell) + 1);
                writeln!(f, "{:?}", costs.collect::<Vec<_>>())?;
            }
        }
        Ok(())
    }
}

impl Grid {
    fn row(&self, row: u32) -> impl Iterator<Item = Cell> {
        (0..self.cols).map(move |col| Cell::new(row, col))
    }

    fn write_thin(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in 0..self.rows {
            for cell in self.row(row) {
                f.write_str(if self.has_side_wall(cell, Heading::North) { "+-" } else { "+ " })?;
            }
            writeln!(f, "+")?;
            for cell in self.row(row) {
                f.write_char(if self.has_side_wall(cell, Heading::West) { '|' } else { ' ' })?;
                f.write_char(if self.is_open(cell) { ' ' } else { '#' })?;
            }
            writeln!(f, "|")?;
        }
        writeln!(f, "{}+", "+-".repeat(self.cols as usize))
    }
}
