//! Fewest steps by a breadth-first search that moves the whole frontier at once, from both ends.
//!
//! Colour the grid like a chessboard. The cells that are exactly *n* steps of wandering from an end
//! all have one colour, so two floods on opposite colours can share a board and never mix. They have
//! met when one steps onto a cell that the other has just left.

use crate::views::fill_up;
use fearless_simd::{Simd, prelude::*};
use maze_model::{Cell, Grid};

use super::board::{Board, Rows, is_empty};

#[inline(always)]
pub fn fewest_steps<S: Simd, const N: usize>(
    simd: S,
    grid: &Grid,
    start: Cell,
    goal: Cell,
) -> Option<u64> {
    let open = Board::<S, N>::open(simd, grid);
    let only = |index: usize, cell: Cell| Board::<S, N>::row(simd, index, cell.row, 1 << cell.col);
    let (mut cells, mut steps) = (
        Board::from_fn(
            simd,
            #[inline(always)]
            |index| only(index, start),
        ),
        1,
    );
    if start.manhattan(goal).is_multiple_of(2) {
        step(simd, &mut cells, &open);
        steps = 2;
    }
    cells = Board::from_fn(
        simd,
        #[inline(always)]
        |index| cells.0[index] | only(index, goal),
    );
    loop {
        let earlier = cells;
        // An even number, so that the colours come round again.
        for _ in 0..32 {
            if step(simd, &mut cells, &open) {
                return Some(steps);
            }
            steps += 2;
        }
        if !Board::<S, N>::any(
            #[inline(always)]
            |index| cells.0[index] ^ earlier.0[index],
        ) {
            return None;
        }
    }
}

/// Moves every cell to its open neighbours, and says whether one steps where another was.
#[inline(always)]
fn step<S: Simd, const N: usize>(simd: S, cells: &mut Board<S, N>, open: &Board<S, N>) -> bool {
    let (mut above, last_below, mut met) =
        (cells.above(0), cells.below(N - 1), Rows::splat(simd, 0));
    for index in 0..N {
        let (own, below) =
            (cells.0[index], if index == N - 1 { last_below } else { cells.0[index + 1] });
        cells.0[index] = (above | below | own << 1 | own >> 1) & open.0[index];
        met |= cells.0[index] & own;
        above = own;
    }
    !is_empty(met)
}

/// Whether some route never moves away from the goal. It takes one addition a row.
#[inline]
pub fn is_monotone(grid: &Grid, start: Cell, goal: Cell) -> bool {
    let (west, east) = if start.col <= goal.col { (start, goal) } else { (goal, start) };
    let rows = grid.bits().lines(west.row.min(east.row), west.row.abs_diff(east.row) + 1);
    let flood = |cells: u64, &open: &u64| fill_up(cells & open, open);
    let last = if west.row <= east.row {
        rows.iter().fold(1 << west.col, flood)
    } else {
        rows.iter().rfold(1 << west.col, flood)
    };
    last >> east.col & 1 != 0
}
