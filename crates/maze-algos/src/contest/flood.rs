//! Flood fill of a board, by sweeps down and up.
//!
//! The carry of an addition fills a row toward its high bits only. So a sweep fills each row,
//! mirrors it, and fills it again. It leaves the board mirrored, and the next sweep puts it back.

use fearless_simd::{Simd, prelude::*};

use super::board::{Board, Rows, is_empty, no_rows};

/// The cells that a flood may cover.
pub struct Basin<S: Simd, const N: usize> {
    cells: Board<S, N>,
    mirrored: Board<S, N>,
}

impl<S: Simd, const N: usize> Basin<S, N> {
    #[inline(always)]
    pub fn new(cells: Board<S, N>) -> Self {
        let mut mirrored = cells;
        for index in 0..N {
            mirrored[index] = cells[index].reverse_bits();
        }
        Self { cells, mirrored }
    }

    /// Spreads `cells` to all of the basin that they can reach. Its callers share one copy of this.
    #[inline(never)]
    pub fn flood(&self, simd: S, cells: &mut Board<S, N>) {
        simd.vectorize(
            #[inline(always)]
            || {
                let mut reached = *cells;
                loop {
                    self.sweep_down_and_up(&mut reached);
                    if self.is_full(simd, &reached) {
                        break;
                    }
                }
                *cells = reached;
            },
        );
    }

    #[inline(always)]
    fn sweep_down_and_up(&self, reached: &mut Board<S, N>) {
        let mut down = Sweep::entering_from(reached.above(0));
        for index in 0..N {
            reached[index] = down.fill(reached[index], self.cells[index], self.mirrored[index]);
        }
        let mut up = Sweep::entering_from(reached.below(N - 1));
        for index in (0..N).rev() {
            reached[index] = up.fill(reached[index], self.mirrored[index], self.cells[index]);
        }
    }

    /// Whether there is no cell left to spread to, given that the rows are filled eastward.
    #[inline(always)]
    fn is_full(&self, simd: S, reached: &Board<S, N>) -> bool {
        let mut missed = no_rows(simd);
        for index in 0..N {
            let beside = reached.above(index) | reached.below(index) | reached[index] >> 1;
            missed |= beside & (self.cells[index] ^ reached[index]);
        }
        is_empty(missed)
    }
}

/// The last rows of a sweep, before and after their mirror. Each half of the sweep feeds only on
/// itself, so the CPU can run the two side by side.
struct Sweep<S: Simd> {
    before: Rows<S>,
    after: Rows<S>,
}

impl<S: Simd> Sweep<S> {
    #[inline(always)]
    fn entering_from(rows: Rows<S>) -> Self {
        Self { before: rows, after: rows.reverse_bits() }
    }

    #[inline(always)]
    fn fill(&mut self, rows: Rows<S>, within: Rows<S>, within_mirrored: Rows<S>) -> Rows<S> {
        self.before = fill_up(rows | self.before, within);
        self.after = fill_up(self.before.reverse_bits() | self.after, within_mirrored);
        self.after
    }
}

/// Fills toward the high bits, from those of `cells` that are in `within`.
#[inline(always)]
fn fill_up<S: Simd>(cells: Rows<S>, within: Rows<S>) -> Rows<S> {
    let seeds = cells & within;
    seeds | (within & !(within + seeds))
}
