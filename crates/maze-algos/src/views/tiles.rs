//! The open cells in tiles of 8×8, so that one word operation moves a search in two dimensions.
//!
//! Bit `8 × row + col` of a tile is its cell at `row`, `col`. Tiles of wall lie all round.

use fearless_simd::{Simd, prelude::*, u8x16, u64x2};
use maze_model::memory::TryGrow;
use maze_model::simd::vectorize;
use maze_model::{Cell, Error, Grid};

use crate::scratch::LoggedArray;

#[derive(Default)]
pub(super) struct TilePlane {
    open: Vec<u64>,
    stride: usize,
}

impl TilePlane {
    pub fn tiles(&self) -> Tiles<'_> {
        Tiles { open: &self.open, stride: self.stride }
    }

    pub fn build(&mut self, grid: &Grid) -> Result<(), Error> {
        // One column of wall tiles is both the east and the west margin.
        self.stride = grid.cols().div_ceil(8) as usize + 1;
        self.open.clear();
        // The 8 spare words let every word of a row be stored as 8 whole tiles.
        self.open.try_resize((grid.rows().div_ceil(8) as usize + 2) * self.stride + 8, 0)?;
        vectorize!(grid.simd_level(), simd => fill(simd, grid, &mut self.open, self.stride));
        Ok(())
    }

    pub fn patch(&mut self, grid: &Grid, cell: Cell) {
        let (tile, bit) = self.tiles().locate(cell);
        if grid.is_open(cell) {
            self.open[tile] |= bit;
        } else {
            self.open[tile] &= !bit;
        }
    }
}

#[inline(always)]
fn fill<S: Simd>(simd: S, grid: &Grid, tiles: &mut [u64], stride: usize) {
    let words = grid.bits().stride();
    let mut first = stride;
    for band in grid.bits().lines(0, grid.rows()).chunks(8 * words) {
        for word in 0..words {
            let mut rows = [0; 8];
            for (row, bits) in rows.iter_mut().enumerate() {
                *bits = band.get(row * words + word).copied().unwrap_or(0);
            }
            transpose_bytes(simd, rows, &mut tiles[first + word * 8..][..8]);
        }
        first += stride;
    }
}

/// Turns 8 rows of 64 cells into 8 tiles, by three perfect shuffles of their bytes.
#[inline(always)]
fn transpose_bytes<S: Simd>(simd: S, rows: [u64; 8], tiles: &mut [u64]) {
    let mut bytes = [u8x16::splat(simd, 0); 4];
    for (bytes, pair) in bytes.iter_mut().zip(rows.as_chunks::<2>().0) {
        *bytes = u64x2::from_slice(simd, pair).bitcast();
    }
    for _ in 0..3 {
        let (a, b) = bytes[0].interleave(bytes[2]);
        let (c, d) = bytes[1].interleave(bytes[3]);
        bytes = [a, b, c, d];
    }
    for (bytes, pair) in bytes.into_iter().zip(tiles.as_chunks_mut::<2>().0) {
        bytes.bitcast::<u64x2<S>>().store_slice(pair);
    }
}

/// A grid's open cells, 8×8 to a word.
#[derive(Clone, Copy)]
pub struct Tiles<'a> {
    /// The tiles, band by band.
    pub open: &'a [u64],
    /// Tiles in a band.
    pub stride: usize,
}

impl Tiles<'_> {
    /// A cell's tile, and its bit there. Cells one step outside the grid are allowed.
    #[inline(always)]
    pub fn locate(self, cell: Cell) -> (usize, u64) {
        let band = cell.row.wrapping_add(8) / 8;
        let place = cell.col.wrapping_add(8) / 8;
        let tile = band as usize * self.stride + place as usize - 1;
        (tile, 1 << (cell.row % 8 * 8 + cell.col % 8))
    }

    /// Some cells by tile, in `marks`, so that any number of them is one test a tile.
    pub fn mark<'m>(
        self,
        cells: &[Cell],
        marks: &'m mut LoggedArray<u64>,
    ) -> Result<&'m [u64], Error> {
        marks.reset(self.open.len())?;
        for &cell in cells {
            let (tile, bit) = self.locate(cell);
            *marks.get_mut(tile) |= bit;
        }
        Ok(marks.items())
    }

    /// The first of some cells of a tile.
    #[inline(always)]
    pub fn first_cell(self, tile: usize, cells: u64) -> Cell {
        let band = (tile / self.stride - 1) as u32;
        let place = (tile % self.stride) as u32;
        let bit = cells.trailing_zeros();
        Cell::new(band * 8 + bit / 8, place * 8 + bit % 8)
    }
}
