//! Fewest steps by a breadth-first search that moves the whole frontier at once, from both ends.
//!
//! Colour the grid like a chessboard. The cells that are exactly *n* steps of wandering from an end
//! all have one colour, so two floods on opposite colours can share a board and never mix. They have
//! met when one steps onto a cell that the other has just left.

use fearless_simd::Simd;
use maze_model::{Cell, Grid};

use super::board::{Board, is_empty, no_rows};

/// The rounds between tests for floods that have stopped growing. It is even, so that the colours
/// come round again.
const ROUNDS_PER_TEST: u32 = 32;

/// The ends must differ.
#[inline(always)]
pub fn fewest_steps<S: Simd, const N: usize>(
    simd: S,
    grid: &Grid,
    start: Cell,
    goal: Cell,
) -> Option<u64> {
    debug_assert_ne!(start, goal);
    let open = Board::<S, N>::open(simd, grid);
    let mut cells = Board::empty(simd);
    cells.add_cell(simd, start);
    let mut steps = 1;
    let share_a_colour = start.manhattan(goal).is_multiple_of(2);
    if share_a_colour {
        step(simd, &mut cells, &open);
        steps += 1;
    }
    cells.add_cell(simd, goal);
    loop {
        let earlier = cells;
        for _ in 0..ROUNDS_PER_TEST {
            if step(simd, &mut cells, &open) {
                return Some(steps);
            }
            steps += 2;
        }
        let mut changes = no_rows(simd);
        for index in 0..N {
            changes |= cells[index] ^ earlier[index];
        }
        if is_empty(changes) {
            return None;
        }
    }
}

/// Moves every cell to its open neighbours, and says whether one steps where another was.
#[inline(always)]
fn step<S: Simd, const N: usize>(simd: S, cells: &mut Board<S, N>, open: &Board<S, N>) -> bool {
    // The moves east and north into one row, shifted west, are the moves south and west into the next.
    let mut last_moves = cells.above(0) << 1 | cells[0];
    let below_last = cells.below(N - 1);
    let mut met = no_rows(simd);
    for index in 0..N {
        let own = cells[index];
        let below = if index == N - 1 { below_last } else { cells[index + 1] };
        let moves = own << 1 | below;
        cells[index] = (moves | last_moves >> 1) & open[index];
        met |= cells[index] & own;
        last_moves = moves;
    }
    !is_empty(met)
}
