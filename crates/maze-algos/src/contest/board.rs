//! A set of cells of a small grid, a row to a lane.
//!
//! Row `r` is in vector `r % N`, so the row above or below is the same lane of
//! the next vector. Only the first and the last vector need their lanes to slide.
//!
//! ```text
//! vector 0: rows 0 4  8 12
//! vector 1: rows 1 5  9 13
//! vector 2: rows 2 6 10 14
//! vector 3: rows 3 7 11 15
//! ```
//!
//! A *band* is two rows as one, a bit a column: rows 0 and 1, rows 2 and 3, and so on. `N` is even,
//! so a board's bands are a board too, of `B` vectors, which is half as many.
//!
//! Each expression is worked out a vector at a time. To do each operation on a whole board would
//! take more registers than there are.

use std::ops::{Index, IndexMut};

use fearless_simd::{Simd, prelude::*, u8x32, u64x4};
use maze_model::bits::MARGIN;
use maze_model::{Cell, Grid};

/// Four rows.
pub type Rows<S> = u64x4<S>;

pub const LANES: usize = 4;
/// The rows of the largest board.
pub const MAX_ROWS: usize = 64;

#[derive(Clone, Copy)]
pub struct Board<S: Simd, const N: usize>([Rows<S>; N]);

impl<S: Simd, const N: usize> Board<S, N> {
    #[inline(always)]
    pub fn empty(simd: S) -> Self {
        Self([no_rows(simd); N])
    }

    /// The open cells of a grid that fits.
    #[inline(always)]
    pub fn open(simd: S, grid: &Grid) -> Self {
        debug_assert!(grid.rows() as usize <= LANES * N && grid.bits().stride() == 1);
        // The margin below the grid is clear, and often makes up the rows that it lacks.
        let lines = &grid.bits().words()[MARGIN..];
        let mut padded;
        let lanes: &[[u64; N]; LANES] = match lines.as_chunks().0.first_chunk() {
            Some(lanes) => lanes,
            None => {
                padded = [[0; N]; LANES];
                padded.as_flattened_mut()[..lines.len()].copy_from_slice(lines);
                &padded
            }
        };
        let mut board = Self::empty(simd);
        for index in 0..N {
            let rows = [lanes[0][index], lanes[1][index], lanes[2][index], lanes[3][index]];
            board[index] = Rows::from_slice(simd, &rows);
        }
        board
    }

    /// The number of each row of a vector.
    #[inline(always)]
    fn numbers(simd: S, index: usize) -> Rows<S> {
        let lane_rows = N as u64;
        Rows::from_slice(simd, &[0, lane_rows, 2 * lane_rows, 3 * lane_rows]) + index as u64
    }

    /// Adds the cells of one row that are bits of `cols`.
    #[inline(always)]
    pub fn add_to_row(&mut self, simd: S, row: u32, cols: u64) {
        let index = row as usize % N;
        let is_row = Self::numbers(simd, index).simd_eq(u64::from(row));
        self[index] |= is_row.select(Rows::splat(simd, cols), no_rows(simd));
    }

    #[inline(always)]
    pub fn add_cell(&mut self, simd: S, cell: Cell) {
        self.add_to_row(simd, cell.row, 1 << cell.col);
    }

    /// A vector of the board that has column 0 set in the rows that are bits of `rows`.
    #[inline(always)]
    pub fn column(simd: S, index: usize, rows: u64) -> Rows<S> {
        let from_lane_start = Rows::splat(simd, rows) >> Self::numbers(simd, 0);
        (from_lane_start >> index as u32) & 1
    }

    /// The upper and the lower rows of one vector of its bands.
    #[inline(always)]
    pub fn band(&self, band: usize) -> [Rows<S>; 2] {
        [self[2 * band], self[2 * band + 1]]
    }

    /// The rows above those of a vector.
    #[inline(always)]
    pub fn above(&self, index: usize) -> Rows<S> {
        if index == 0 { self[N - 1].shift_elements_right::<1>(0) } else { self[index - 1] }
    }

    /// The rows below those of a vector.
    #[inline(always)]
    pub fn below(&self, index: usize) -> Rows<S> {
        if index == N - 1 { self[0].shift_elements_left::<1>(0) } else { self[index + 1] }
    }
}

impl<S: Simd, const N: usize> Index<usize> for Board<S, N> {
    type Output = Rows<S>;

    #[inline(always)]
    fn index(&self, index: usize) -> &Rows<S> {
        &self.0[index]
    }
}

impl<S: Simd, const N: usize> IndexMut<usize> for Board<S, N> {
    #[inline(always)]
    fn index_mut(&mut self, index: usize) -> &mut Rows<S> {
        &mut self.0[index]
    }
}

#[inline(always)]
pub fn no_rows<S: Simd>(simd: S) -> Rows<S> {
    Rows::splat(simd, 0)
}

#[inline(always)]
pub fn is_empty<S: Simd>(rows: Rows<S>) -> bool {
    rows.simd_eq(0).all_true()
}

/// The cells, and those to their east and west.
#[inline(always)]
pub fn widen<S: Simd>(rows: Rows<S>) -> Rows<S> {
    rows | rows << 1 | rows >> 1
}

/// Reverses each row. The bytes are turned first, or else the compiler turns them twice.
#[inline(always)]
pub fn mirror<S: Simd>(rows: Rows<S>) -> Rows<S> {
    rows.swap_bytes().bitcast::<u8x32<S>>().reverse_bits().bitcast()
}
