//! Fewest turns under a low limit, where a row is two words: whole rows at a time, from both ends.
//!
//! Each round adds one straight leg to all that a side has reached. Along the rows that is the carry
//! of an addition, and along the columns it is a sweep down and a sweep up. When the sides touch,
//! their legs make a route.

use bytemuck::Zeroable;
use fearless_simd::{Simd, prelude::*, u64x2, u64x4};
use maze_model::{Cell, Grid};

const MOST_ROWS: usize = 128;
/// The grid's own two clear rows at each end are counted too.
const MARGIN: usize = 2;

type Rows = [[u64; 2]; MOST_ROWS + 2 * MARGIN];

#[inline]
pub fn fits(grid: &Grid) -> bool {
    grid.rows() as usize <= MOST_ROWS && (64..128).contains(&grid.cols())
}

/// The ends must differ.
#[inline(always)]
pub fn fewest_turns<S: Simd>(simd: S, grid: &Grid, ends: [Cell; 2], max_turns: u64) -> Option<u64> {
    let open = grid.bits().words().as_chunks().0;
    let [one, other, sideways] = &mut <[Rows; 3]>::zeroed();
    let (mut near, mut far) = (Side::new(one, ends[0]), Side::new(other, ends[1]));
    for turns in 0..=max_turns {
        if far.last - far.first < near.last - near.first {
            std::mem::swap(&mut near, &mut far);
        }
        if near.add_leg(simd, open, far.reached, sideways) {
            return Some(turns);
        }
    }
    None
}

struct Side<'a> {
    reached: &'a mut Rows,
    /// The rows that hold anything.
    first: usize,
    last: usize,
}

impl<'a> Side<'a> {
    #[inline(always)]
    fn new(reached: &'a mut Rows, end: Cell) -> Self {
        let row = end.row as usize + MARGIN;
        reached[row][end.col as usize / 64] = 1 << (end.col % 64);
        Self { reached, first: row, last: row }
    }

    /// Says whether the side now touches `other`. `next` is scratch.
    #[inline(always)]
    fn add_leg<S: Simd>(
        &mut self,
        simd: S,
        open: &[[u64; 2]],
        other: &Rows,
        next: &mut Rows,
    ) -> bool {
        let (first, last, load) =
            (self.first, self.last, |row: &[u64; 2]| u64x2::from_slice(simd, row));
        for row in (first..last + 1).step_by(2) {
            let pair =
                |rows: &[[u64; 2]]| u64x4::from_slice(simd, rows[row..row + 2].as_flattened());
            let (cells, open) = (pair(self.reached), pair(open));
            let filled = fill_east(cells, open) | mirror(fill_east(mirror(cells), mirror(open)));
            filled.store_slice(next[row..row + 2].as_flattened_mut());
        }

        let (mut down, mut up, mut touch) = (load(&[0; 2]), load(&[0; 2]), load(&[0; 2]));
        for row in first..last + 1 {
            down = down & load(&open[row]) | load(&self.reached[row]);
            (down | load(&next[row])).store_slice(&mut next[row]);
        }
        for row in (first..last + 1).rev() {
            up = up & load(&open[row]) | load(&self.reached[row]);
            let cells = up | load(&next[row]);
            cells.store_slice(&mut self.reached[row]);
            touch |= cells & load(&other[row]);
        }
        // The rays go on into new rows until walls have stopped them all.
        for (mut rays, edge, step) in [(down, &mut self.last, 1), (up, &mut self.first, usize::MAX)]
        {
            loop {
                let row = edge.wrapping_add(step);
                rays &= load(&open[row]);
                if rays.simd_eq(0).all_true() {
                    break;
                }
                rays.store_slice(&mut self.reached[row]);
                (touch, *edge) = (touch | rays & load(&other[row]), row);
            }
        }
        !touch.simd_eq(0).all_true()
    }
}

/// Spreads the cells of two rows eastward, by an addition of 128 bits.
#[inline(always)]
fn fill_east<S: Simd>(cells: u64x4<S>, open: u64x4<S>) -> u64x4<S> {
    let sum = open + cells;
    let carries = (cells | open & !sum) >> 63;
    cells | open & !(sum + u64x4::splat(cells.simd, 0).slide_within_blocks::<1>(carries))
}

/// Reverses each of two rows.
#[inline(always)]
fn mirror<S: Simd>(rows: u64x4<S>) -> u64x4<S> {
    rows.slide_within_blocks::<1>(rows).reverse_bits()
}
