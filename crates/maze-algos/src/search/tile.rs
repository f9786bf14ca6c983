//! Moves within a tile of 8×8 cells, and out of it. With a constant heading, each is a few shifts.

use maze_model::Cell;
use maze_model::Heading::{self, East, North, South, West};

pub const WEST_EDGE: u64 = 0x0101_0101_0101_0101;
pub const EAST_EDGE: u64 = WEST_EDGE << 7;

/// Moves bits as cells would move. East and west, they spill into the next row.
#[inline(always)]
pub const fn shift(cells: u64, heading: Heading, steps: u32) -> u64 {
    match heading {
        North => cells >> (8 * steps),
        East => cells << steps,
        South => cells << (8 * steps),
        West => cells >> steps,
    }
}

/// The cells that a step can reach from inside the tile.
#[inline(always)]
pub const fn enterable(heading: Heading) -> u64 {
    match heading {
        North => u64::MAX >> 8,
        East => !WEST_EDGE,
        South => u64::MAX << 8,
        West => !EAST_EDGE,
    }
}

/// Where a step takes those `cells` that stay in the tile.
#[inline(always)]
pub const fn step(cells: u64, heading: Heading) -> u64 {
    shift(cells, heading, 1) & enterable(heading)
}

/// Where a step takes those `cells` that leave for the next tile.
#[inline(always)]
pub const fn step_out(cells: u64, heading: Heading) -> u64 {
    shift(cells, heading.reversed(), 7) & !enterable(heading)
}

/// The next tile, where a band has `stride` tiles.
#[inline(always)]
pub const fn next(tile: usize, heading: Heading, stride: usize) -> usize {
    match heading {
        North => tile - stride,
        East => tile + 1,
        South => tile + stride,
        West => tile - 1,
    }
}

/// `cells`, and all that they see through `free`, by doubling the length of the rays three times.
#[inline(always)]
pub const fn cast(mut cells: u64, free: u64, heading: Heading) -> u64 {
    let mut clear = free & enterable(heading);
    cells |= clear & shift(cells, heading, 1);
    clear &= shift(clear, heading, 1);
    cells |= clear & shift(cells, heading, 2);
    clear &= shift(clear, heading, 2);
    cells | (clear & shift(cells, heading, 4))
}

/// Cells in a line within a tile.
pub struct Line {
    pub length: u32,
    pub reaches_edge: bool,
}

/// Those of `cells` that lie in a line from `first` on, without a gap.
#[inline(always)]
pub fn run(cells: u64, first: Cell, heading: Heading) -> Line {
    let (row, col) = (first.row % 8, first.col % 8);
    let gaps_after = !cells >> (8 * row + col);
    let gaps_before = !cells << (63 - 8 * row - col);
    let (length, to_edge) = match heading {
        North => ((gaps_before & EAST_EDGE).leading_zeros() / 8, row + 1),
        East => (gaps_after.trailing_zeros(), 8 - col),
        South => ((gaps_after & WEST_EDGE).trailing_zeros() / 8, 8 - row),
        West => (gaps_before.leading_zeros(), col + 1),
    };
    Line { length: length.min(to_edge), reaches_edge: length >= to_edge }
}
