//! The Manhattan distance from each of many cells to the nearest of many goals.
//!
//! One sweep goes down the rows and one goes up. Each keeps, for every column, the distance to the
//! nearest goal that it has passed. The lesser of a cell's two distances is the true one.

use maze_model::bits::ones;
use maze_model::memory::TryGrow;
use maze_model::{Cell, Error, Grid};

use crate::scratch::{LoggedArray, Pair, scratch_fields};

/// Farther than any cell, and safe to add to.
const FAR: i32 = i32::MAX / 2;

#[derive(Default)]
pub struct Nearest {
    /// The goals' rows and columns, in order and once each.
    goals: Vec<Pair>,
    /// For each column, the distance to the nearest goal so far, less the rows swept.
    gaps: Vec<i32>,
}

scratch_fields!(Nearest: goals, gaps);

/// Which cells of a set to measure.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    All,
    /// Those with a neighbour outside the set. Unless a goal is in the set, one of these is nearest.
    Rim,
}

impl Nearest {
    /// Tells `visit` of each cell's distance, and perhaps also of a longer one. `cells` is laid out
    /// like the grid's bits.
    pub fn measure(
        &mut self,
        grid: &Grid,
        goals: &[Cell],
        cells: &LoggedArray<u64>,
        part: Part,
        visit: &mut dyn FnMut(Cell, u32) -> Result<(), Error>,
    ) -> Result<(), Error> {
        self.goals.clear();
        goals.iter().try_for_each(|&goal| self.goals.try_push(Pair::new(goal.row, goal.col)))?;
        self.goals.sort_unstable();
        self.goals.dedup();
        self.sweep(grid, cells, part, true, visit)?;
        self.goals.reverse();
        self.sweep(grid, cells, part, false, visit)
    }

    fn sweep(
        &mut self,
        grid: &Grid,
        cells: &LoggedArray<u64>,
        part: Part,
        goes_down: bool,
        visit: &mut dyn FnMut(Cell, u32) -> Result<(), Error>,
    ) -> Result<(), Error> {
        self.gaps.clear();
        self.gaps.try_resize(grid.cols() as usize, FAR)?;
        let swept = |row: u32| if goes_down { row as i32 } else { -(row as i32) };
        let cols = grid.cols();
        let goals = self.goals.iter().map(|goal| Cell::new(goal.first(), goal.second()));
        let mut goals = goals.peekable();

        let stride = grid.bits().stride();
        let first_word = grid.bits().index(0, 0) / 64;
        let span = cells.span();
        let first_row = span.start.saturating_sub(first_word) / stride;
        let end_row =
            span.end.saturating_sub(first_word).div_ceil(stride).min(grid.rows() as usize);
        for count in 0..end_row - first_row {
            let row = if goes_down { first_row + count } else { end_row - 1 - count } as u32;
            while let Some(goal) = goals.next_if(|goal| swept(goal.row) <= swept(row)) {
                // What lies past the next goal of this row is that goal's to lower.
                let columns = match goals.peek() {
                    Some(next) if next.row == goal.row && goes_down => 0..next.col as usize + 1,
                    Some(next) if next.row == goal.row => next.col as usize..cols as usize,
                    _ => 0..cols as usize,
                };
                let col = goal.col as usize - columns.start;
                lower(&mut self.gaps[columns], col, -swept(goal.row));
            }
            for place in 0..stride {
                let word = first_word + row as usize * stride + place;
                let own = cells.items()[word];
                let chosen = if part == Part::Rim { rim(cells.items(), word, stride) } else { own };
                for col in ones(chosen).map(|bit| 64 * place as u32 + bit) {
                    let gap = self.gaps[col as usize];
                    if gap != FAR {
                        visit(Cell::new(row, col), (gap + swept(row)) as u32)?;
                    }
                }
            }
        }
        Ok(())
    }
}

fn rim(words: &[u64], word: usize, stride: usize) -> u64 {
    let own = words[word];
    let west = own << 1 | words[word - 1] >> 63;
    let east = own >> 1 | words[word + 1] << 63;
    own & !(west & east & words[word - stride] & words[word + stride])
}

/// Lowers `gaps` to a V whose point is `gap` at `col`.
fn lower(gaps: &mut [i32], col: usize, gap: i32) {
    fn slope<'a>(gaps: impl Iterator<Item = &'a mut i32>, first: i32) {
        for (old, new) in gaps.zip(first..) {
            if *old <= new {
                return;
            }
            *old = new;
        }
    }
    let (west, east) = gaps.split_at_mut(col);
    slope(east.iter_mut(), gap);
    slope(west.iter_mut().rev(), gap + 1);
}
