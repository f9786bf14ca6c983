use fearless_simd::dispatch;

use crate::{Cell, Grid};

/// Counts that tell what kind of map a grid is. The corners are those of the open space, seen in
/// each square of 2×2 cells, so the grid's own edge counts as wall.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Texture {
    /// Open cells.
    pub open: i64,
    /// Corners that a route can go round: a square with one wall.
    pub outer_corners: i64,
    /// Corners that a route can get stuck in: an open cell between two walls of its square.
    pub inner_corners: i64,
}

impl Texture {
    /// Euler's number: the separate open regions, less the free-standing obstacles in them. Each region
    /// has four more inner corners than outer ones, and each obstacle four fewer.
    #[inline]
    pub fn pieces_less_holes(self) -> i64 {
        (self.inner_corners - self.outer_corners) / 4
    }

    pub(super) fn of(grid: &Grid) -> Self {
        let bits = grid.bits();
        let (words, stride) = (bits.words(), bits.pitch() / 64);

        // The margins let the whole plane pass as one long line.
        dispatch!(grid.level, _simd => {
            let mut total = Self::default();
            for (upper, lower) in words.windows(2).zip(words[stride..].windows(2)) {
                let west = |pair: &[u64]| pair[1] << 1 | pair[0] >> 63;
                total.add(1, [west(upper), upper[1], west(lower), lower[1]]);
            }
            total
        })
    }

    /// The counts once `cell`, which has just flipped, is allowed for.
    pub(super) fn after_flip(mut self, grid: &Grid, cell: Cell) -> Self {
        for (sign, flipped) in [(-1, true), (1, false)] {
            // Bit n is for the square whose nth cell is `cell`.
            let squares = [0u32, 1, 2, 3].map(|corner| {
                (0..4u32).fold(0, |bits, n| {
                    let row = (cell.row + corner / 2).wrapping_sub(n / 2);
                    let col = (cell.col + corner % 2).wrapping_sub(n % 2);
                    let open = grid.is_open(Cell::new(row, col)) != (flipped && n == corner);
                    bits | u64::from(open) << n
                })
            });
            self.add(sign, squares);
        }
        self
    }

    /// Counts 64 squares, given as their north-west, north-east, south-west and south-east cells.
    #[inline(always)]
    fn add(&mut self, sign: i64, [a, b, c, d]: [u64; 4]) {
        let count = |bits: u64| sign * i64::from(bits.count_ones());
        self.open += count(d);
        self.outer_corners += count(a & d & (b ^ c) | b & c & (a ^ d));
        self.inner_corners += count(a & !b & !c | b & !a & !d) + count(d & !b & !c | c & !a & !d);
    }
}
