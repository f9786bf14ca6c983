//! Answers a short query on a large grid from a copy of its surroundings, so that it never pays for
//! a view of the whole.
//!
//! The copy has a ring of open cells in place of the rest of the grid. Pressing any real route flat
//! against that ring adds no steps and no turns. So if the copy has no route then the grid has none,
//! and a best route that keeps off the ring is best in the grid too.

use maze_model::{Cell, Error, Grid, Route};

/// Goals at most this far from the start make a short query.
const NEAR: u64 = 32;
pub const MOST_GOALS: usize = 16;

/// The room round the ends on each try.
pub const MARGINS: [u32; 2] = [8, 48];

/// A rectangle of a grid, ring included, except where it meets the grid's own edge.
#[derive(Clone, Copy)]
pub struct Window {
    first: Cell,
    last: Cell,
    /// The part inside the ring.
    inner: (Cell, Cell),
}

impl Window {
    /// The window round a query's ends, if they are few and near, and it is a small part of the grid.
    #[inline]
    pub fn around(grid: &Grid, start: Cell, goals: &[Cell], margin: u32) -> Option<Self> {
        let side = (2 * u64::from(margin) + NEAR) as usize;
        let are_near =
            goals.len() <= MOST_GOALS && goals.iter().all(|goal| goal.manhattan(start) <= NEAR);
        if !are_near || side * side * 32 > grid.cell_count() {
            return None;
        }
        let extreme = |pick: fn(u32, u32) -> u32| {
            goals.iter().fold(start, |all, goal| {
                Cell::new(pick(all.row, goal.row), pick(all.col, goal.col))
            })
        };
        let (low, high) = (extreme(u32::min), extreme(u32::max));
        let bounds = |margin: u32| {
            let first = Cell::new(low.row.saturating_sub(margin), low.col.saturating_sub(margin));
            (
                first,
                Cell::new(
                    (high.row + margin).min(grid.rows() - 1),
                    (high.col + margin).min(grid.cols() - 1),
                ),
            )
        };
        let (first, last) = bounds(margin + 1);
        Some(Self { first, last, inner: bounds(margin) })
    }

    /// Copies the window, and opens its ring.
    pub fn copy(self, grid: &Grid, copy: &mut Grid) -> Result<(), Error> {
        let (size, bits) = (self.inside(self.last), grid.bits());
        let (first, last) = (self.inside(self.inner.0), self.inside(self.inner.1));
        copy.set_simd_level(grid.simd_level());
        copy.load_words(size.row + 1, size.col + 1, |Cell { row, col }| {
            if row < first.row || row > last.row {
                return u64::MAX;
            }
            let west = u64::from(col < first.col);
            let east = u64::MAX.checked_shl(last.col + 1 - col).unwrap_or(0);
            west | bits.word_at(bits.index(self.first.row + row, self.first.col + col)) | east
        })
    }

    /// A cell of the grid, as a cell of the copy.
    pub fn inside(self, cell: Cell) -> Cell {
        Cell::new(cell.row - self.first.row, cell.col - self.first.col)
    }

    /// Moves a route from the copy to the grid, and says whether it keeps off the ring.
    pub fn restore(self, route: &mut Route) -> bool {
        let (first, last) = self.inner;
        let copy = route.clone();
        route.restart(Cell::new(
            copy.start().row + self.first.row,
            copy.start().col + self.first.col,
        ));
        copy.legs().for_each(|leg| route.push(leg.heading, leg.steps).unwrap());
        route.corners().all(|cell| {
            (first.row..=last.row).contains(&cell.row) && (first.col..=last.col).contains(&cell.col)
        })
    }
}
