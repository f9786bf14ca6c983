//! Fewest steps by a breadth-first search that moves the whole frontier at once, from both ends.
//!
//! Colour the grid like a chessboard. The cells that are exactly *n* steps of wandering from an end
//! all have one colour, so two floods on opposite colours can share a board and never mix. They have
//! met when one steps onto a cell that the other has just left.

use fearless_simd::Simd;
use maze_model::{Cell, Grid};

use super::board::Board;

#[inline(always)]
pub fn fewest_steps<S: Simd, const N: usize>(
    simd: S,
    grid: &Grid,
    start: Cell,
    goal: Cell,
) -> Option<u64> {
    let open = Board::<S, N>::open(simd, grid);
    let (mut cells, mut steps) = (Board::cell(simd, start), 1);
    if start.manhattan(goal).is_multiple_of(2) {
        (cells, steps) = (step(cells, open), 2);
    }
    cells = cells | Board::cell(simd, goal);
    loop {
        let earlier = cells;
        // An even number, so that the colours come round again.
        for _ in 0..16 {
            let next = step(cells, open);
            if !(cells & next).is_empty() {
                return Some(steps);
            }
            (cells, steps) = (next, steps + 2);
        }
        if (cells ^ earlier).is_empty() {
            return None;
        }
    }
}

#[inline(always)]
fn step<S: Simd, const N: usize>(cells: Board<S, N>, open: Board<S, N>) -> Board<S, N> {
    (cells.north() | cells.east() | cells.south() | cells.west()) & open
}
