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

use std::ops::{BitAnd, BitOr, BitXor, Not};

use fearless_simd::{Simd, prelude::*, u64x4};
use maze_model::{Cell, Grid};

#[derive(Clone, Copy)]
pub struct Board<S: Simd, const N: usize>(pub [u64x4<S>; N]);

impl<S: Simd, const N: usize> Board<S, N> {
    /// A board whose every lane is the number of its row.
    #[inline(always)]
    pub fn row_numbers(simd: S) -> Self {
        let first = u64x4::from_slice(simd, &[0, 1, 2, 3].map(|lane| lane * N as u64));
        Self([first; N]).map(
            #[inline(always)]
            |index, rows| rows + index as u64,
        )
    }

    #[inline(always)]
    pub fn open(simd: S, grid: &Grid) -> Self {
        let mut rows = [0; 64];
        rows[..grid.rows() as usize].copy_from_slice(grid.bits().lines(0, grid.rows()));
        Self::row_numbers(simd).map(
            #[inline(always)]
            |index, _| {
                let lanes =
                    [rows[index], rows[N + index], rows[2 * N + index], rows[3 * N + index]];
                u64x4::from_slice(simd, &lanes)
            },
        )
    }

    /// A board with `cols` in one row, and nothing else.
    #[inline(always)]
    pub fn row(simd: S, row: u32, cols: u64) -> Self {
        let (cols, none) = (u64x4::splat(simd, cols), u64x4::splat(simd, 0));
        Self::row_numbers(simd).map(
            #[inline(always)]
            |_, rows| rows.simd_eq(u64::from(row)).select(cols, none),
        )
    }

    #[inline(always)]
    pub fn cell(simd: S, cell: Cell) -> Self {
        Self::row(simd, cell.row, 1 << cell.col)
    }

    /// A board with one column set in the rows that are bits of `rows`.
    #[inline(always)]
    pub fn column(simd: S, rows: u64, col: u32) -> Self {
        Self::row_numbers(simd).map(
            #[inline(always)]
            |_, row| (u64x4::splat(simd, rows) >> row & 1) << col,
        )
    }

    #[inline(always)]
    pub fn map(mut self, mut change: impl FnMut(usize, u64x4<S>) -> u64x4<S>) -> Self {
        for index in 0..N {
            self.0[index] = change(index, self.0[index]);
        }
        self
    }

    /// The rows above those of a vector.
    #[inline(always)]
    pub fn above(&self, index: usize) -> u64x4<S> {
        if index == 0 { self.0[N - 1].shift_elements_right::<1>(0) } else { self.0[index - 1] }
    }

    /// The rows below those of a vector.
    #[inline(always)]
    pub fn below(&self, index: usize) -> u64x4<S> {
        if index == N - 1 { self.0[0].shift_elements_left::<1>(0) } else { self.0[index + 1] }
    }

    #[inline(always)]
    pub fn north(self) -> Self {
        self.map(
            #[inline(always)]
            |index, _| self.below(index),
        )
    }

    #[inline(always)]
    pub fn south(self) -> Self {
        self.map(
            #[inline(always)]
            |index, _| self.above(index),
        )
    }

    #[inline(always)]
    pub fn east(self) -> Self {
        self.map(
            #[inline(always)]
            |_, rows| rows << 1,
        )
    }

    #[inline(always)]
    pub fn west(self) -> Self {
        self.map(
            #[inline(always)]
            |_, rows| rows >> 1,
        )
    }

    /// The board seen in a mirror, with column 0 at bit 63.
    #[inline(always)]
    pub fn mirrored(self) -> Self {
        self.map(
            #[inline(always)]
            |_, rows| rows.reverse_bits(),
        )
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        let mut any = self.0[0];
        for rows in &self.0[1..] {
            any |= *rows;
        }
        any.simd_eq(0).all_true()
    }

    #[inline(always)]
    pub fn count(self) -> u64 {
        let mut total = self.0[0].count_ones();
        for rows in &self.0[1..] {
            total += rows.count_ones();
        }
        total.reduce_sum()
    }
}

macro_rules! set_operation {
    ($trait:ident, $method:ident) => {
        impl<S: Simd, const N: usize> $trait for Board<S, N> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                self.map(
                    #[inline(always)]
                    |index, rows| rows.$method(other.0[index]),
                )
            }
        }
    };
}

set_operation!(BitAnd, bitand);
set_operation!(BitOr, bitor);
set_operation!(BitXor, bitxor);

impl<S: Simd, const N: usize> Not for Board<S, N> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self.map(
            #[inline(always)]
            |_, rows| !rows,
        )
    }
}
