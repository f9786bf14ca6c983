//! A set of cells of a small grid, a row to a lane.
//!
//! Rows are dealt round the `N` vectors like cards, so the row above or below is the same lane of
//! the next vector. Only the first and the last vector need their lanes to slide.
//!
//! ```text
//! vector 0: rows 0 3 6 9
//! vector 1: rows 1 4 7 10
//! vector 2: rows 2 5 8 11
//! ```

use fearless_simd::{Simd, prelude::*, u64x4};
use maze_model::Grid;

/// Four rows.
pub type Rows<S> = u64x4<S>;

/// Whole expressions are worked out a vector at a time, by closures of its index. To do each operation
/// on a whole board would take more registers than there are.
#[derive(Clone, Copy)]
pub struct Board<S: Simd, const N: usize>(pub [Rows<S>; N]);

impl<S: Simd, const N: usize> Board<S, N> {
    #[inline(always)]
    pub fn from_fn(simd: S, mut rows: impl FnMut(usize) -> Rows<S>) -> Self {
        let mut board = [Rows::splat(simd, 0); N];
        for (index, place) in board.iter_mut().enumerate() {
            *place = rows(index);
        }
        Self(board)
    }

    #[inline(always)]
    pub fn open(simd: S, grid: &Grid) -> Self {
        let mut rows = [0; 64];
        rows[..grid.rows() as usize].copy_from_slice(grid.bits().lines(0, grid.rows()));
        Self::from_fn(
            simd,
            #[inline(always)]
            |index| {
                Rows::from_slice(
                    simd,
                    &[rows[index], rows[N + index], rows[2 * N + index], rows[3 * N + index]],
                )
            },
        )
    }

    /// The number of each row of a vector.
    #[inline(always)]
    fn numbers(simd: S, index: usize) -> Rows<S> {
        Rows::from_slice(simd, &[0, N as u64, 2 * N as u64, 3 * N as u64]) + index as u64
    }

    /// A vector of the board that has `cols` in one row, and nothing else.
    #[inline(always)]
    pub fn row(simd: S, index: usize, row: u32, cols: u64) -> Rows<S> {
        Self::numbers(simd, index)
            .simd_eq(u64::from(row))
            .select(Rows::splat(simd, cols), Rows::splat(simd, 0))
    }

    /// A vector of the board that has column 0 set in the rows that are bits of `rows`.
    #[inline(always)]
    pub fn column(simd: S, index: usize, rows: u64) -> Rows<S> {
        Rows::splat(simd, rows) >> Self::numbers(simd, index) & 1
    }

    /// The rows above those of a vector.
    #[inline(always)]
    pub fn above(&self, index: usize) -> Rows<S> {
        if index == 0 { self.0[N - 1].shift_elements_right::<1>(0) } else { self.0[index - 1] }
    }

    /// The rows below those of a vector.
    #[inline(always)]
    pub fn below(&self, index: usize) -> Rows<S> {
        if index == N - 1 { self.0[0].shift_elements_left::<1>(0) } else { self.0[index + 1] }
    }

    /// Whether a board would have any cell.
    #[inline(always)]
    pub fn any(rows: impl Fn(usize) -> Rows<S>) -> bool {
        let mut any = rows(0);
        for index in 1..N {
            any |= rows(index);
        }
        !is_empty(any)
    }

    /// The cells of each of `K` boards.
    #[inline(always)]
    pub fn count<const K: usize>(simd: S, rows: impl Fn(usize) -> [Rows<S>; K]) -> [u64; K] {
        let (mut totals, mut counts) = ([Rows::splat(simd, 0); K], [0; K]);
        for index in 0..N {
            for (total, rows) in totals.iter_mut().zip(rows(index)) {
                *total += rows.count_ones();
            }
        }
        for (count, total) in counts.iter_mut().zip(totals) {
            *count = total.reduce_sum();
        }
        counts
    }
}

#[inline(always)]
pub fn is_empty<S: Simd>(rows: Rows<S>) -> bool {
    rows.simd_eq(0).all_true()
}
