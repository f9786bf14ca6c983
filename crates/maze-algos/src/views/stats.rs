//! Counts that tell what kind of map a grid is.

use maze_model::simd::with_bit_instructions;
use maze_model::{Cell, Grid};

/// The corners are those of the open space, seen in each square of 2×2 cells, so the grid's own
/// edge counts as wall.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GridStats {
    /// Open cells.
    pub open: i64,
    /// Corners that a route can go round: a square with one wall.
    pub outer_corners: i64,
    /// Corners that a route can get stuck in: an open cell between two walls of its square.
    pub inner_corners: i64,
}

/// The open cells of 64 squares.
#[derive(Clone, Copy)]
struct Squares {
    north_west: u64,
    north_east: u64,
    south_west: u64,
    south_east: u64,
}

impl GridStats {
    /// The free-standing obstacles, less the separate open regions, by Euler's formula: an obstacle
    /// has four more outer corners than inner ones, and a region four fewer.
    #[inline]
    pub fn obstacles(self) -> i64 {
        (self.outer_corners - self.inner_corners) / 4
    }

    /// True of every perfect maze, and by chance of a few other grids.
    #[inline]
    pub fn may_be_tree(self) -> bool {
        self.obstacles() == -1
    }

    /// The open cells for each outer corner.
    #[inline]
    pub fn cells_per_corner(self) -> i64 {
        self.open / self.outer_corners.max(1)
    }

    pub(super) fn of(grid: &Grid) -> Self {
        let words = grid.bits().words();
        let below = &words[grid.bits().stride()..];
        with_bit_instructions(
            grid.simd_level(),
            #[inline(always)]
            || {
                let mut total = Self::default();
                // The margins let the whole plane pass as one long line.
                for (upper, lower) in words.windows(2).zip(below.windows(2)) {
                    let squares = Squares {
                        north_west: upper[1] << 1 | upper[0] >> 63,
                        north_east: upper[1],
                        south_west: lower[1] << 1 | lower[0] >> 63,
                        south_east: lower[1],
                    };
                    total.add(1, squares);
                }
                total
            },
        )
    }

    /// Updates the counts for `cell`, which has just been opened or closed.
    pub(super) fn patch(&mut self, grid: &Grid, cell: Cell) {
        const MIDDLE: u64 = 0b010;
        let bits = grid.bits();
        // The cell and its eight neighbours, which make up four squares.
        let west = bits.index(cell.row, cell.col) - 1;
        let three = |index: usize| bits.word_at(index) & 0b111;
        let above = three(west - bits.pitch());
        let below = three(west + bits.pitch());
        for (sign, own) in [(-1, three(west) ^ MIDDLE), (1, three(west))] {
            let upper = above | own << 8;
            let lower = own | below << 8;
            const SQUARES: u64 = 0x0303;
            let squares = Squares {
                north_west: upper & SQUARES,
                north_east: upper >> 1 & SQUARES,
                south_west: lower & SQUARES,
                south_east: lower >> 1 & SQUARES,
            };
            self.add(sign, squares);
        }
    }

    #[inline(always)]
    fn add(&mut self, sign: i64, squares: Squares) {
        let Squares { north_west, north_east, south_west, south_east } = squares;
        let count = |bits: u64| sign * i64::from(bits.count_ones());
        self.open += count(south_east);

        let one_wall = (north_west & south_east & (north_east ^ south_west))
            | (north_east & south_west & (north_west ^ south_east));
        self.outer_corners += count(one_wall);

        let rising_walls = !north_east & !south_west;
        let falling_walls = !north_west & !south_east;
        self.inner_corners += count((north_west & rising_walls) | (north_east & falling_walls));
        self.inner_corners += count((south_east & rising_walls) | (south_west & falling_walls));
    }
}
