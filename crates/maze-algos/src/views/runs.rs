//! The grid as a graph of *runs*: the stretches of open cells in a row, from wall to wall.

use std::hint::select_unpredictable;
use std::ops::Range;

use maze_model::memory::TryGrow;
use maze_model::{Error, Grid};

/// The columns from `first` to `last`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Columns {
    pub first: u32,
    pub last: u32,
}

impl Columns {
    pub fn cells(self) -> u32 {
        self.last - self.first + 1
    }

    #[inline(always)]
    pub fn nearest(self, col: u32) -> u32 {
        col.max(self.first).min(self.last)
    }
}

/// A run or a part of one, with whatever its user keeps for it.
#[derive(Clone, Copy)]
pub struct Run<T = ()> {
    pub row: u32,
    pub cols: Columns,
    /// For the row above and the row below: where the runs that it touches end, and their number.
    touching: [(u32, u32); 2],
    pub data: T,
}

impl<T> Run<T> {
    #[inline(always)]
    pub fn new(row: u32, cols: Columns, data: T) -> Self {
        Self { row, cols, touching: [(0, 0); 2], data }
    }

    /// The places of the runs that it touches in the row above, and in the row below.
    #[inline(always)]
    pub fn neighbours(&self) -> [Range<u32>; 2] {
        self.touching.map(|(end, count)| end - count..end)
    }
}

/// The columns of each run of a row.
#[inline(always)]
pub fn in_row(grid: &Grid, row: u32) -> impl Iterator<Item = Columns> {
    grid.bits().runs(row).map(|cols| Columns { first: cols.start, last: cols.end - 1 })
}

/// Finds the neighbours of new runs, which are in reading order, by merging each row with the next.
pub fn connect<T>(runs: &mut [Run<T>]) {
    let place = |row: u32, col: u32| u64::from(row) << 32 | u64::from(col);
    let (mut upper, mut lower) = (0, 0);
    while lower < runs.len() {
        let Run { row, cols: above, .. } = runs[upper];
        let Run { row: lower_row, cols: below, .. } = runs[lower];
        let touches =
            (row + 1 == lower_row) & (above.first <= below.last) & (below.first <= above.last);
        for (run, side, other) in [(upper, 1, lower), (lower, 0, upper)] {
            let (end, count) = &mut runs[run].touching[side];
            *end = select_unpredictable(touches, other as u32 + 1, *end);
            *count += u32::from(touches);
        }
        let upper_ends_first = place(row + 1, above.last) < place(lower_row, below.last);
        upper += usize::from(upper_ends_first);
        lower += usize::from(!upper_ends_first);
    }
}

pub(super) fn build(grid: &Grid, runs: &mut Vec<Run>) -> Result<(), Error> {
    runs.clear();
    for row in 0..grid.rows() {
        in_row(grid, row).try_for_each(|cols| runs.try_push(Run::new(row, cols, ())))?;
    }
    connect(runs);
    Ok(())
}
