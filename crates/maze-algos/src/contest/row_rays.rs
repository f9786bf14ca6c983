//! Fewest turns under a low limit, where a row is two words: whole rows at a time, from both ends.
//!
//! Each round adds one straight leg to all that a side has reached. Along the rows that is the carry
//! of an addition, and along the columns it is a sweep down and a sweep up. When the sides touch,
//! their legs make a route.

use bytemuck::Zeroable;
use fearless_simd::{Simd, prelude::*, u64x2, u64x4};
use maze_model::bits::MARGIN;
use maze_model::{Cell, Grid};

use super::board;

const MAX_ROWS: usize = 128;

type Row = [u64; 2];
/// Numbered like the grid's own lines, margins included.
type Rows = [Row; MAX_ROWS + 2 * MARGIN];

#[inline]
pub fn fits(grid: &Grid) -> bool {
    grid.rows() as usize <= MAX_ROWS && (64..128).contains(&grid.cols())
}

/// The ends must differ.
#[inline(always)]
pub fn fewest_turns<S: Simd>(
    simd: S,
    grid: &Grid,
    start: Cell,
    goal: Cell,
    max_turns: u64,
) -> Option<u64> {
    debug_assert!(fits(grid) && start != goal);
    let (open, _) = grid.bits().words().as_chunks();
    let [from_start, from_goal, scratch] = &mut <[Rows; 3]>::zeroed();
    let mut smaller = Side::new(from_start, start);
    let mut larger = Side::new(from_goal, goal);
    for turns in 0..=max_turns {
        if larger.height() < smaller.height() {
            std::mem::swap(&mut smaller, &mut larger);
        }
        if smaller.add_leg(simd, open, larger.reached, scratch) {
            return Some(turns);
        }
    }
    None
}

struct Side<'a> {
    reached: &'a mut Rows,
    /// The first and the last row that hold anything.
    top: usize,
    bottom: usize,
}

impl<'a> Side<'a> {
    #[inline(always)]
    fn new(reached: &'a mut Rows, end: Cell) -> Self {
        let row = end.row as usize + MARGIN;
        reached[row][end.col as usize / 64] = 1 << (end.col % 64);
        Self { reached, top: row, bottom: row }
    }

    #[inline(always)]
    fn height(&self) -> usize {
        self.bottom - self.top
    }

    /// Says whether the side now touches `other`. `next` is scratch.
    #[inline(always)]
    fn add_leg<S: Simd>(&mut self, simd: S, open: &[Row], other: &Rows, next: &mut Rows) -> bool {
        // Rows go two to a vector, so an empty one may be taken in at the bottom.
        let pairs = self.height() / 2 + 1;
        let span = self.top..self.top + 2 * pairs;
        let open_rows = &open[span.clone()];
        let other_rows = &other[span.clone()];
        let next = &mut next[span.clone()];
        let reached = &mut self.reached[span.clone()];
        let nothing = u64x2::splat(simd, 0);

        let mut down = nothing;
        for pair in 0..pairs {
            let cells = load_pair(simd, reached, pair);
            let open = load_pair(simd, open_rows, pair);
            let sideways = fill_east(cells, open) | mirror(fill_east(mirror(cells), mirror(open)));
            let upper = down & open.split().0 | cells.split().0;
            down = upper & open.split().1 | cells.split().1;
            (sideways | upper.combine(down)).store_slice(next[2 * pair..][..2].as_flattened_mut());
        }

        let mut up = nothing;
        let mut touches = u64x4::splat(simd, 0);
        for pair in (0..pairs).rev() {
            let cells = load_pair(simd, reached, pair);
            let open = load_pair(simd, open_rows, pair);
            let lower = up & open.split().1 | cells.split().1;
            up = lower & open.split().0 | cells.split().0;
            let grown = load_pair(simd, next, pair) | up.combine(lower);
            grown.store_slice(reached[2 * pair..][..2].as_flattened_mut());
            touches |= grown & load_pair(simd, other_rows, pair);
        }
        if !is_empty(down) {
            self.bottom = span.end - 1;
        }

        // The rays go on into new rows until walls have stopped them all.
        let mut touch = touches.split().0 | touches.split().1;
        for (mut rays, edge, step) in [(down, &mut self.bottom, 1), (up, &mut self.top, -1)] {
            loop {
                let row = edge.wrapping_add_signed(step);
                rays &= u64x2::from_slice(simd, &open[row]);
                if is_empty(rays) {
                    break;
                }
                rays.store_slice(&mut self.reached[row]);
                touch |= rays & u64x2::from_slice(simd, &other[row]);
                *edge = row;
            }
        }
        !is_empty(touch)
    }
}

#[inline(always)]
fn load_pair<S: Simd>(simd: S, rows: &[Row], pair: usize) -> u64x4<S> {
    u64x4::from_slice(simd, rows[2 * pair..][..2].as_flattened())
}

#[inline(always)]
fn is_empty<S: Simd>(row: u64x2<S>) -> bool {
    row.simd_eq(0).all_true()
}

/// Spreads the cells of two rows eastward, by an addition of 128 bits.
#[inline(always)]
fn fill_east<S: Simd>(cells: u64x4<S>, open: u64x4<S>) -> u64x4<S> {
    let sum = open + cells;
    let carries_out = (cells | (open & !sum)) >> 63;
    let carries_in = u64x4::splat(cells.simd, 0).slide_within_blocks::<1>(carries_out);
    cells | (open & !(sum + carries_in))
}

/// Reverses each of two rows.
#[inline(always)]
fn mirror<S: Simd>(rows: u64x4<S>) -> u64x4<S> {
    board::mirror(rows.slide_within_blocks::<1>(rows))
}
