//! The open cells in tiles of 8×8, so that one word operation moves a search in two dimensions.
//!
//! Bit `8 × row + col` of a tile is its cell at `row`, `col`. Tiles of wall lie all round.

use fearless_simd::{Simd, dispatch, prelude::*, u8x16, u64x2};

use crate::memory::TryGrow;
use crate::{Cell, Error, Grid};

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
        self.stride = grid.cols.div_ceil(8) as usize + 1;
        self.open.clear();
        // The 8 spare words let every word of a row be stored as 8 whole tiles.
        self.open.try_resize((grid.rows.div_ceil(8) as usize + 2) * self.stride + 8, 0)?;
        let (open, stride) = (&mut self.open[..], self.stride);
        dispatch!(grid.level, simd => match grid.bits().pitch() / 64 {
            // With the width as a constant, the rows of a contest grid need no bounds checks.
            1 => fill(simd, grid, 1, open, stride),
            2 => fill(simd, grid, 2, open, stride),
            words => fill(simd, grid, words, open, stride),
        });
        Ok(())
    }

    pub fn patch(&mut self, grid: &Grid, cell: Cell) {
        let (tile, bit) = self.tiles().locate(cell);
        self.open[tile] = self.open[tile] & !bit | if grid.is_open(cell) { bit } else { 0 };
    }
}

#[inline(always)]
fn fill<S: Simd>(simd: S, grid: &Grid, words: usize, tiles: &mut [u64], stride: usize) {
    let mut bands = grid.bits().lines(0, grid.rows).chunks_exact(8 * words);
    let mut first = stride;
    for band in &mut bands {
        for word in 0..words {
            transpose_bytes(
                simd,
                std::array::from_fn(|row| band[row * words + word]),
                &mut tiles[first + word * 8..][..8],
            );
        }
        first += stride;
    }
    for word in (0..words).filter(|_| !bands.remainder().is_empty()) {
        let rows = std::array::from_fn(|row| {
            bands.remainder().get(row * words + word).copied().unwrap_or(0)
        });
        transpose_bytes(simd, rows, &mut tiles[first + word * 8..][..8]);
    }
}

/// Turns 8 rows of 64 cells into 8 tiles, by three perfect shuffles of their bytes.
#[inline(always)]
fn transpose_bytes<S: Simd>(simd: S, rows: [u64; 8], tiles: &mut [u64]) {
    let mut bytes = [u8x16::splat(simd, 0); 4];
    for (bytes, pair) in bytes.iter_mut().zip(rows.chunks_exact(2)) {
        *bytes = u64x2::from_slice(simd, pair).bitcast();
    }
    for _ in 0..3 {
        let ((a, b), (c, d)) = (bytes[0].interleave(bytes[2]), bytes[1].interleave(bytes[3]));
        bytes = [a, b, c, d];
    }
    for (bytes, pair) in bytes.into_iter().zip(tiles.chunks_exact_mut(2)) {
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
        let (band, place) = (cell.row.wrapping_add(8) / 8, cell.col.wrapping_add(8) / 8);
        let tile = band as usize * self.stride + place as usize - 1;
        (tile, 1 << (cell.row % 8 * 8 + cell.col % 8))
    }

    /// The first of some cells of a tile.
    #[inline(always)]
    pub fn first_cell(self, tile: usize, cells: u64) -> Cell {
        let (band, place) = ((tile / self.stride - 1) as u32, (tile % self.stride) as u32);
        let bit = cells.trailing_zeros();
        Cell::new(band * 8 + bit / 8, place * 8 + bit % 8)
    }
}
