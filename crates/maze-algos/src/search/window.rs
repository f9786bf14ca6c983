//! Answers a short query on a large grid from a copy of its surroundings, so that it never pays for
//! a view of the whole.
//!
//! The copy has a ring of open cells in place of the rest of the grid. Pressing any real route flat
//! against that ring adds no steps and no turns. So if the copy has no route then the grid has none,
//! and a best route that keeps off the ring is best in the grid too.

use maze_model::{Cell, Error, Grid, Route};

use crate::task::Task;

#[derive(Clone, Copy)]
struct Rectangle {
    first: Cell,
    last: Cell,
}

impl Rectangle {
    fn contains(self, cell: Cell) -> bool {
        (self.first.row..=self.last.row).contains(&cell.row)
            && (self.first.col..=self.last.col).contains(&cell.col)
    }

    /// With `margin` more cells all round, as far as the grid goes.
    fn grown(self, grid: &Grid, margin: u32) -> Self {
        let Self { first, last } = self;
        Self {
            first: Cell::new(first.row.saturating_sub(margin), first.col.saturating_sub(margin)),
            last: Cell::new(
                (last.row + margin).min(grid.rows() - 1),
                (last.col + margin).min(grid.cols() - 1),
            ),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Window {
    /// With the ring, except where it meets the grid's own edge.
    outer: Rectangle,
    inner: Rectangle,
}

impl Window {
    /// The window that leaves `margin` cells round a task's ends.
    pub fn around(task: &Task<'_>, margin: u32) -> Self {
        debug_assert!(!task.has_terrain() && !task.grid.has_thin_walls());
        let mut first = task.start;
        let mut last = task.start;
        for goal in task.goals {
            first = Cell::new(first.row.min(goal.row), first.col.min(goal.col));
            last = Cell::new(last.row.max(goal.row), last.col.max(goal.col));
        }
        let inner = Rectangle { first, last }.grown(task.grid, margin);
        Self { outer: inner.grown(task.grid, 1), inner }
    }

    /// Copies the window, and opens its ring.
    pub fn copy(self, grid: &Grid, copy: &mut Grid) -> Result<(), Error> {
        let bits = grid.bits();
        let corner = self.outer.first;
        let size = self.inside(self.outer.last);
        let first = self.inside(self.inner.first);
        let last = self.inside(self.inner.last);
        copy.set_simd_level(grid.simd_level());
        copy.load_words(size.row + 1, size.col + 1, |Cell { row, col }| {
            if row < first.row || row > last.row {
                return u64::MAX;
            }
            let west = u64::from(col < first.col);
            let east = u64::MAX.unbounded_shl(last.col + 1 - col);
            west | bits.word_at(bits.index(corner.row + row, corner.col + col)) | east
        })
    }

    /// A cell of the grid, as a cell of the copy.
    pub fn inside(self, cell: Cell) -> Cell {
        Cell::new(cell.row - self.outer.first.row, cell.col - self.outer.first.col)
    }

    /// Moves a route from the copy to the grid, and says whether it keeps off the ring.
    pub fn restore(self, inside: &Route, route: &mut Route) -> Result<bool, Error> {
        let corner = self.outer.first;
        route.restart(Cell::new(inside.start().row + corner.row, inside.start().col + corner.col));
        for leg in inside.legs() {
            route.push(leg.heading, leg.steps)?;
            if !self.inner.contains(route.end()) {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
