//! The convex hull of some walls: what a rubber band around them would hold.

use std::ops::Range;

use maze_model::memory::TryGrow;
use maze_model::{Cell, Error, Grid, Heading};

use super::masks;

/// A rectangle of cells.
pub(super) struct Window {
    pub rows: Range<u32>,
    pub cols: Range<u32>,
}

#[derive(Clone)]
pub(super) struct Hull {
    top: u32,
    /// Its columns on each row from `top`.
    spans: Vec<Range<u32>>,
}

/// A row, and how far toward one side the walls reach on it.
#[derive(Clone, Copy)]
struct Reach {
    row: i64,
    far: i64,
}

impl Hull {
    pub fn of_walls(grid: &Grid, window: &Window) -> Result<Self, Error> {
        // Reaches to the west are negative, so that the farther is the greater on both sides.
        let mut west = Vec::new();
        let mut east = Vec::new();
        for row in window.rows.clone() {
            let mut walls = window.cols.clone().filter(|&col| grid.is_wall(Cell::new(row, col)));
            if let Some(first) = walls.next() {
                let last = walls.next_back().unwrap_or(first);
                wrap(&mut west, Reach { row: row.into(), far: -i64::from(first) })?;
                wrap(&mut east, Reach { row: row.into(), far: last.into() })?;
            }
        }
        let mut spans = Vec::new();
        for (west, east) in each_row(&west).zip(each_row(&east)) {
            spans.try_push(-west as u32..east as u32 + 1)?;
        }
        Ok(Self { top: east.first().map_or(0, |reach| reach.row as u32), spans })
    }

    pub fn of_window(window: &Window) -> Result<Self, Error> {
        let mut spans = Vec::new();
        spans.try_resize(window.rows.len(), window.cols.clone())?;
        Ok(Self { top: window.rows.start, spans })
    }

    pub fn height(&self) -> u32 {
        self.spans.len() as u32
    }

    pub fn area(&self) -> u64 {
        self.spans.iter().map(|span| span.len() as u64).sum()
    }

    /// A grid of the size of another, which is open in the hull.
    pub fn to_grid(&self, like: &Grid) -> Result<Grid, Error> {
        masks::from_words(like.rows(), like.cols(), |first| {
            let from = |col: u32| u64::MAX.unbounded_shl(col.saturating_sub(first.col));
            let span = self.span(first.row);
            from(span.start) & !from(span.end)
        })
    }

    /// The columns that it has on a row, which may be none.
    fn span(&self, row: u32) -> Range<u32> {
        self.spans.get(row.wrapping_sub(self.top) as usize).cloned().unwrap_or(0..0)
    }

    fn rows(&self) -> Range<u32> {
        self.top..self.top + self.height()
    }

    /// The columns of a row that have the hull on all four sides.
    fn inner_span(&self, row: u32) -> Range<u32> {
        let [above, here, below] = [row.wrapping_sub(1), row, row + 1].map(|row| self.span(row));
        let start = (here.start + 1).max(above.start).max(below.start);
        let end = here.end.saturating_sub(1).min(above.end).min(below.end);
        if start < end { start..end } else { here.end..here.end }
    }

    /// Its outermost cells.
    pub fn outline(&self) -> impl Iterator<Item = Cell> {
        self.rows().flat_map(|row| {
            let (all, inner) = (self.span(row), self.inner_span(row));
            (all.start..inner.start).chain(inner.end..all.end).map(move |col| Cell::new(row, col))
        })
    }

    /// Whether a step leads from a cell of the outline to an open one within it.
    pub fn leads_in(&self, grid: &Grid, cell: Cell) -> bool {
        let is_way_in =
            |next: Cell| grid.is_open(next) && self.inner_span(next.row).contains(&next.col);
        grid.is_open(cell) && Heading::ALL.iter().any(|&heading| is_way_in(cell.moved(heading, 1)))
    }

    /// The hull without its outline.
    pub fn peeled(&self) -> Result<Self, Error> {
        let mut spans = Vec::new();
        for row in self.rows() {
            spans.try_push(self.inner_span(row))?;
        }
        Ok(Self { top: self.top, spans })
    }
}

/// Adds the next row to one side's corners, and drops those that the band then no longer touches.
/// This is Andrew's monotone chain.
fn wrap(corners: &mut Vec<Reach>, next: Reach) -> Result<(), Error> {
    while let [.., before, last] = corners[..]
        && (last.far - before.far) * (next.row - before.row)
            <= (next.far - before.far) * (last.row - before.row)
    {
        corners.pop();
    }
    corners.try_push(next)
}

/// How far the band between the corners reaches on each row, in whole cells.
fn each_row(corners: &[Reach]) -> impl Iterator<Item = i64> {
    let between = |pair: &[Reach]| {
        let (from, to) = (pair[0], pair[1]);
        let rows = to.row - from.row;
        (0..rows).map(move |row| from.far + ((to.far - from.far) * row).div_euclid(rows))
    };
    corners.windows(2).flat_map(between).chain(corners.last().map(|corner| corner.far))
}
