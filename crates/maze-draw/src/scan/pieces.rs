//! The largest connected pieces of wall. Two doors cut a maze into two, unless there is no route
//! between them.

use std::ops::Range;

use maze_model::memory::TryGrow;
use maze_model::{Cell, Error, Grid};

/// The sides of a large piece's box are at least one part in this many of the longest. Letters are not large.
const LARGE_ONE_IN: usize = 4;

/// Wall pixels that lie together in one row.
struct Run {
    row: u32,
    cols: Range<u32>,
    /// Until the pieces are numbered, an earlier run of the same piece, or else itself.
    piece: u32,
}

/// The runs of the pieces, in reading order.
pub struct Pieces {
    runs: Vec<Run>,
    /// The first piece, if most of the wall lies in its box.
    main: Option<u32>,
}

impl Pieces {
    /// The two outer pieces whose boxes have the longest sides, or the only one, if most of the wall
    /// lies in the box around both.
    pub fn largest(grid: &Grid) -> Result<Option<Self>, Error> {
        let mut runs = connect_runs(grid)?;
        let mut boxes: Vec<[Range<u32>; 2]> = Vec::new();
        for index in 0..runs.len() {
            let (row, cols, earlier) =
                (runs[index].row, runs[index].cols.clone(), runs[index].piece);
            let piece = if earlier as usize == index {
                boxes.len() as u32
            } else {
                runs[earlier as usize].piece
            };
            runs[index].piece = piece;
            match boxes.get_mut(piece as usize) {
                Some(sides) => *sides = [sides[0].start..row + 1, union(&sides[1], &cols)],
                None => boxes.try_push([row..row + 1, cols])?,
            }
        }
        let size = |sides: &[Range<u32>; 2]| sides[0].len() + sides[1].len();
        let longest = boxes.iter().map(size).max().unwrap_or(0);
        let is_large = |sides: &[Range<u32>; 2]| LARGE_ONE_IN * size(sides) >= longest;
        let large = boxes.iter().filter(|sides| is_large(sides)).cloned();
        let Some(around) = large.reduce(|one, other| box_around(&one, &other)) else {
            return Ok(None);
        };
        // An island of wall inside a maze may be larger than a piece of its outer wall.
        let rank = |&piece: &usize| {
            let mut sides = boxes[piece].iter().zip(&around);
            let is_outer = sides.any(|(own, all)| own.start == all.start || own.end == all.end);
            (is_outer && is_large(&boxes[piece]), size(&boxes[piece]))
        };
        let one = (0..boxes.len()).max_by_key(rank).unwrap_or(0);
        let other = (0..boxes.len()).filter(|&piece| piece != one).max_by_key(rank).unwrap_or(one);
        let holds_most = |[rows, cols]: &[Range<u32>; 2]| {
            let is_inside = |run: &&Run| rows.contains(&run.row) && cols.contains(&run.cols.start);
            2 * area(runs.iter().filter(is_inside)) > area(runs.iter())
        };
        if !holds_most(&box_around(&boxes[one], &boxes[other])) {
            return Ok(None);
        }
        let main = holds_most(&boxes[one]).then_some(one as u32);
        runs.retain(|run| [one, other].contains(&(run.piece as usize)));
        Ok(Some(Self { runs, main }))
    }

    /// The first piece alone, if most of the wall lies in its box.
    pub fn without_second(mut self) -> Option<Self> {
        let main = self.main?;
        self.runs.retain(|run| run.piece == main);
        Some(self)
    }

    pub fn area(&self) -> u64 {
        area(self.runs.iter())
    }

    /// The first and the last pixel of each row that has any.
    pub fn extremes(&self) -> impl DoubleEndedIterator<Item = [Cell; 2]> {
        self.runs.chunk_by(|one, other| one.row == other.row).map(|runs| {
            [runs[0].cols.start, runs[runs.len() - 1].cols.end - 1]
                .map(|col| Cell::new(runs[0].row, col))
        })
    }

    /// The square of the distance from a point to the nearest pixel, that pixel, and its piece.
    pub fn nearest(&self, point: Cell) -> (u64, Cell, u32) {
        let mut best = (u64::MAX, point, 0);
        for gap in 0u32.. {
            if u64::from(gap).pow(2) >= best.0 {
                break;
            }
            for row in [point.row.saturating_sub(gap), point.row + gap] {
                let after =
                    self.runs.partition_point(|run| (run.row, run.cols.start) <= (row, point.col));
                for run in self.runs.iter().take(after + 1).skip(after.saturating_sub(1)) {
                    let pixel =
                        Cell::new(run.row, point.col.clamp(run.cols.start, run.cols.end - 1));
                    let gaps = [pixel.row.abs_diff(point.row), pixel.col.abs_diff(point.col)];
                    best = best.min((
                        gaps.map(|gap| u64::from(gap).pow(2)).iter().sum(),
                        pixel,
                        run.piece,
                    ));
                }
            }
        }
        best
    }
}

/// Joins the runs that touch at a side or at a corner, by union-find.
fn connect_runs(grid: &Grid) -> Result<Vec<Run>, Error> {
    let mut runs: Vec<Run> = Vec::new();
    let mut above = 0..0;
    for row in 0..grid.rows() {
        let row_start = runs.len();
        let mut start = 0;
        for open in grid.bits().runs(row).chain(std::iter::once(grid.cols()..grid.cols())) {
            let cols = std::mem::replace(&mut start, open.end)..open.start;
            if cols.is_empty() {
                continue;
            }
            let index = runs.len();
            runs.try_push(Run { row, cols: cols.clone(), piece: index as u32 })?;
            above.start +=
                runs[above.clone()].iter().take_while(|run| run.cols.end < cols.start).count();
            for other in above.clone() {
                if runs[other].cols.start > cols.end {
                    break;
                }
                let roots = [root(&mut runs, index), root(&mut runs, other)];
                runs[roots[0].max(roots[1])].piece = roots[0].min(roots[1]) as u32;
            }
        }
        above = row_start..runs.len();
    }
    Ok(runs)
}

fn root(runs: &mut [Run], mut index: usize) -> usize {
    while runs[index].piece as usize != index {
        runs[index].piece = runs[runs[index].piece as usize].piece;
        index = runs[index].piece as usize;
    }
    index
}

fn box_around(one: &[Range<u32>; 2], other: &[Range<u32>; 2]) -> [Range<u32>; 2] {
    [0, 1].map(|axis| union(&one[axis], &other[axis]))
}

fn union(one: &Range<u32>, other: &Range<u32>) -> Range<u32> {
    one.start.min(other.start)..one.end.max(other.end)
}

fn area<'a>(runs: impl Iterator<Item = &'a Run>) -> u64 {
    runs.map(|run| run.cols.len() as u64).sum()
}
