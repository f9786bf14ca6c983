//! Counts that tell what kind of map a grid is.

use maze_model::bits::EVEN_BITS;
use maze_model::simd::with_bit_instructions;
use maze_model::{Cell, Grid};

/// The grid's own edge counts as wall.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GridStats {
    /// Open cells.
    pub open: i64,
    /// Corners that a route can go round: squares of 2×2 cells with one wall.
    pub outer_corners: i64,
    /// Stretches of open cells in a row.
    pub runs: i64,
    /// Pairs of runs that touch.
    pub contacts: i64,
}

/// The open cells by the parity of their row, and then of their column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Parities(pub [[u64; 2]; 2]);

/// The open cells of 64 squares.
#[derive(Clone, Copy)]
struct Squares {
    north_west: u64,
    north_east: u64,
    south_west: u64,
    south_east: u64,
}

impl GridStats {
    /// The free-standing obstacles, less the separate open regions, by Euler's formula for the graph
    /// of runs.
    #[inline]
    pub fn obstacles(self) -> i64 {
        self.contacts - self.runs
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

        self.runs += count(south_east & !south_west);
        self.contacts += count(north_east & south_east & !(north_west & south_west));
    }
}

impl Parities {
    pub fn of(grid: &Grid) -> Self {
        let mut counts = [[0; 2]; 2];
        with_bit_instructions(
            grid.simd_level(),
            #[inline(always)]
            || {
                for row in 0..grid.rows() {
                    let [even, odd] = &mut counts[row as usize % 2];
                    for word in grid.bits().lines(row, 1) {
                        *even += u64::from((word & EVEN_BITS).count_ones());
                        *odd += u64::from((word & !EVEN_BITS).count_ones());
                    }
                }
            },
        );
        Self(counts)
    }

    /// Updates the counts for `cell`, which has just been opened or closed.
    pub fn patch(&mut self, grid: &Grid, cell: Cell) {
        let count = &mut self.0[cell.row as usize % 2][cell.col as usize % 2];
        *count = if grid.is_open(cell) { *count + 1 } else { *count - 1 };
    }
}
