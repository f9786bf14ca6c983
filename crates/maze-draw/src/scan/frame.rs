//! Finds the outer wall of a maze, and the gaps in it.
//!
//! Walls frame a maze if they run along nearly all of their own convex hull, and there is room
//! inside. So a frame may be round, or a little askew. Where a caption or an arrow stands outside,
//! the hull is tried again between the outermost long lines.

use std::ops::Range;

use maze_model::memory::zeroed;
use maze_model::{Cell, Error, Grid};

use super::hull::{Hull, Window};
use super::patches::{self, Patch};

/// Gaps take at most one part in this many of a frame. Two doors of a 3×3 maze take one in 6.
const GAPS_ONE_IN: usize = 5;
/// Open cells take at least one part in this many of a maze, which tells it from solid obstacles.
const OPEN_ONE_IN: u64 = 4;
/// The ragged edge of a frame is at most one part in this many of its side deep.
const RAGGED_ONE_IN: u32 = 40;

pub(super) struct Frame {
    hull: Hull,
    gaps: Vec<Patch>,
}

impl Frame {
    /// The first hull that is a frame with at most two gaps. If there is none, the edge may be the
    /// maze's own corridors, so it is the frame that leaves most inside.
    pub fn find(grid: &Grid) -> Result<Option<Self>, Error> {
        let whole = Self::within(grid, &Window { rows: 0..grid.rows(), cols: 0..grid.cols() })?;
        if whole.as_ref().is_some_and(Self::is_tidy) {
            return Ok(whole);
        }
        let Some(window) = between_long_lines(grid)? else { return Ok(whole) };
        let inner = Self::within(grid, &window)?;
        Ok(if inner.as_ref().is_some_and(Self::is_tidy) { inner } else { whole.or(inner) })
    }

    fn within(grid: &Grid, window: &Window) -> Result<Option<Self>, Error> {
        let hull = Hull::of_walls(grid, window)?;
        let peeled = Self::along(without_ragged_edge(&hull, grid)?, grid)?;
        if peeled.as_ref().is_some_and(Self::is_tidy) {
            return Ok(peeled);
        }
        Ok(Self::along(hull, grid)?.or(peeled))
    }

    fn is_tidy(&self) -> bool {
        self.gaps.len() <= 2
    }

    fn along(hull: Hull, grid: &Grid) -> Result<Option<Self>, Error> {
        let Outline { length, ways_in, .. } = Outline::of(&hull, grid);
        if length == 0 || ways_in * GAPS_ONE_IN > length || !is_roomy(&hull, grid) {
            return Ok(None);
        }
        let mut gaps = Grid::default();
        gaps.load_words(grid.rows(), grid.cols(), |_| 0)?;
        for cell in hull.outline().filter(|&cell| hull.leads_in(grid, cell)) {
            gaps.set_wall(cell, false)?;
        }
        Ok(Some(Self { hull, gaps: patches::find(gaps, |_, _| true)? }))
    }

    pub fn doors(&self) -> Option<[Cell; 2]> {
        let [one, other] = self.gaps[..] else { return None };
        Some([one.middle, other.middle])
    }

    /// The middle of the gap that a mark in the margin stands by.
    pub fn nearest_gap(&self, mark: Cell) -> Cell {
        let middles = self.gaps.iter().map(|gap| gap.middle);
        middles.min_by_key(|middle| middle.manhattan(mark)).unwrap_or(mark)
    }

    /// Makes the margin wall if it could lead from one gap to another, and says whether it did.
    pub fn close_margin(&self, grid: &mut Grid) -> Result<bool, Error> {
        if self.gaps.len() < 2 {
            return Ok(false);
        }
        let mut was_open = false;
        for row in 0..grid.rows() {
            let span = self.hull.span(row);
            for col in (0..span.start).chain(span.end..grid.cols()) {
                was_open |= grid.is_open(Cell::new(row, col));
                grid.set_wall(Cell::new(row, col), true)?;
            }
        }
        Ok(was_open)
    }
}

/// Counts of the outermost cells of a hull.
struct Outline {
    length: usize,
    open: usize,
    ways_in: usize,
}

impl Outline {
    fn of(hull: &Hull, grid: &Grid) -> Self {
        Self {
            length: hull.outline().count(),
            open: hull.outline().filter(|&cell| grid.is_open(cell)).count(),
            ways_in: hull.outline().filter(|&cell| hull.leads_in(grid, cell)).count(),
        }
    }
}

/// Peels the hull for as long as that brings it further into the outer wall.
fn without_ragged_edge(hull: &Hull, grid: &Grid) -> Result<Hull, Error> {
    let mut hull = hull.clone();
    let mut outline = Outline::of(&hull, grid);
    for _ in 0..hull.height().min(grid.cols()) / RAGGED_ONE_IN {
        let inner = hull.peeled()?;
        let next = Outline::of(&inner, grid);
        if next.open >= outline.open || next.ways_in > outline.ways_in {
            break;
        }
        hull = inner;
        outline = next;
    }
    Ok(hull)
}

fn is_roomy(hull: &Hull, grid: &Grid) -> bool {
    let area: u64 = hull.rows().map(|row| hull.span(row).len() as u64).sum();
    let open: u64 = hull.rows().map(|row| count_open(grid, row, hull.span(row))).sum();
    open * OPEN_ONE_IN >= area
}

fn count_open(grid: &Grid, row: u32, cols: Range<u32>) -> u64 {
    let bits = grid.bits();
    let count_from = |col: u32| {
        let past_the_end = (col + 64).saturating_sub(cols.end);
        u64::from((bits.word_at(bits.index(row, col)) << past_the_end).count_ones())
    };
    cols.clone().step_by(64).map(count_from).sum()
}

/// The box between the outermost rows and columns that are nearly as full of wall as any, if most
/// of the walls are in it.
fn between_long_lines(grid: &Grid) -> Result<Option<Window>, Error> {
    let mut in_rows: Vec<u32> = zeroed(grid.rows() as usize)?;
    let mut in_cols: Vec<u32> = zeroed(grid.cols() as usize)?;
    for (row, in_row) in (0..).zip(&mut in_rows) {
        for (col, in_col) in (0..).zip(&mut in_cols) {
            let wall = u32::from(grid.is_wall(Cell::new(row, col)));
            *in_row += wall;
            *in_col += wall;
        }
    }
    let window = Window { rows: long_lines(&in_rows), cols: long_lines(&in_cols) };
    let width = window.cols.len() as u64;
    let walls_on = |row| width - count_open(grid, row, window.cols.clone());
    let inside: u64 = window.rows.clone().map(walls_on).sum();
    let all: u64 = in_rows.iter().map(|&walls| u64::from(walls)).sum();
    Ok((2 * inside > all).then_some(window))
}

/// From the first line that has two thirds of the walls of the fullest, to the last.
fn long_lines(walls: &[u32]) -> Range<u32> {
    let most = walls.iter().copied().max().unwrap_or(0);
    let is_long = |&count: &u32| 3 * count >= 2 * most;
    let first = walls.iter().position(is_long).unwrap_or(0);
    let last = walls.iter().rposition(is_long).unwrap_or(0);
    first as u32..last as u32 + 1
}
