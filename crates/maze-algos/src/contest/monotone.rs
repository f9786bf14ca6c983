//! Tests for a route that never moves away from its goal, by one addition a row.

use maze_model::{Cell, Grid};

use crate::views::fill_up;

/// A row must be one word.
#[inline]
pub fn has_route(grid: &Grid, start: Cell, goal: Cell) -> bool {
    debug_assert_eq!(grid.bits().stride(), 1);
    let (west, east) = if start.col <= goal.col { (start, goal) } else { (goal, start) };
    let top = west.row.min(east.row);
    let rows = grid.bits().lines(top, west.row.abs_diff(east.row) + 1);
    let enter_row = |cells: u64, &open: &u64| fill_up(cells & open, open);
    let in_last_row = if west.row == top {
        rows.iter().fold(1 << west.col, enter_row)
    } else {
        rows.iter().rfold(1 << west.col, enter_row)
    };
    in_last_row & (1 << east.col) != 0
}
