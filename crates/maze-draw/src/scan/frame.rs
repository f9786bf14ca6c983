//! Finds the outer wall of a maze, and the gaps in it.
//!
//! Walls frame a maze if they run along nearly all of their own convex hull, and there is room
//! inside. So a frame may be round, or a little askew. Where a caption or an arrow stands outside,
//! the hull is tried again between the outermost long lines. Where the outline has bays, as an L
//! or a heart has, the [`shore`] takes the place of the hull.

use std::ops::Range;

use maze_model::memory::zeroed;
use maze_model::{Cell, Error, Grid};

use super::hull::{Hull, Window};
use super::masks::{self, count, count_both};
use super::patches::{self, Patch};
use super::shore;

/// Gaps take at most one part in this many of a frame. Two doors of a 3×3 maze take one in 6.
const GAPS_ONE_IN: usize = 5;
/// Open cells take at least one part in this many of a maze, which tells it from solid obstacles.
const OPEN_ONE_IN: u64 = 4;
/// A maze with bays takes at least one part in this many of its hull, which tells it from litter.
const HULL_ONE_IN: u64 = 4;
/// The ragged edge of a frame is at most one part in this many of its side deep.
const RAGGED_ONE_IN: u32 = 40;

pub(super) struct Frame {
    /// Open where a cell is in the frame or within it.
    inside: Grid,
    gaps: Vec<Patch>,
}

impl Frame {
    /// The first outline that is a frame with at most two gaps. If there is none, the edge may be
    /// the maze's own corridors, so it is the frame that leaves most inside.
    pub fn find(grid: &Grid) -> Result<Option<Self>, Error> {
        let hull = Hull::of_walls(grid, &Window { rows: 0..grid.rows(), cols: 0..grid.cols() })?;
        let hull_area = hull.area();
        let whole = Self::around(hull, grid)?;
        let mut bayed = None;
        if let Some(side) = shore::square_side(grid)?
            && whole.as_ref().is_none_or(|whole| whole.has_gap_of(side))
        {
            bayed = Self::along_shore(grid, side, hull_area)?;
        }
        if bayed.as_ref().and_then(Self::doors).is_some() {
            return Ok(bayed);
        }
        let is_tidy = |frame: &Option<Self>| frame.as_ref().is_some_and(Self::is_tidy);
        let mut inner = None;
        if !is_tidy(&whole)
            && let Some(window) = between_long_lines(grid)?
        {
            inner = Self::around(Hull::of_walls(grid, &window)?, grid)?;
        }
        Ok(if is_tidy(&inner) {
            inner
        } else if is_tidy(&bayed) {
            bayed
        } else {
            whole.or(bayed).or(inner)
        })
    }

    fn along_shore(grid: &Grid, side: u32, hull_area: u64) -> Result<Option<Self>, Error> {
        let inside = shore::inside(grid, side)?;
        let edge = masks::edge(&inside)?;
        let gaps = masks::both(&edge, grid)?;
        let area = count(&inside);
        let is_frame = count(&gaps) * GAPS_ONE_IN as u64 <= count(&edge)
            && count_both(&inside, grid) * OPEN_ONE_IN >= area
            && area * HULL_ONE_IN >= hull_area;
        if !is_frame {
            return Ok(None);
        }
        Ok(Some(Self { inside, gaps: patches::find(gaps, |_, _| true)? }))
    }

    fn around(hull: Hull, grid: &Grid) -> Result<Option<Self>, Error> {
        let peeled = Self::along(without_ragged_edge(&hull, grid)?, grid)?;
        if peeled.as_ref().is_some_and(Self::is_tidy) {
            return Ok(peeled);
        }
        Ok(Self::along(hull, grid)?.or(peeled))
    }

    /// Whether it has no more gaps than a maze has doors.
    pub fn is_tidy(&self) -> bool {
        self.gaps.len() <= 2
    }

    pub fn has_gaps(&self) -> bool {
        !self.gaps.is_empty()
    }

    fn has_gap_of(&self, size: u32) -> bool {
        self.gaps.iter().any(|gap| gap.size >= size as usize)
    }

    pub fn edge(&self) -> Result<Grid, Error> {
        masks::edge(&self.inside)
    }

    /// How much of the frame, and of what it holds, is open in a grid: from 0 to 1.
    pub fn open_share(&self, grid: &Grid) -> f64 {
        count_both(&self.inside, grid) as f64 / count(&self.inside) as f64
    }

    fn along(hull: Hull, grid: &Grid) -> Result<Option<Self>, Error> {
        let Outline { length, ways_in, .. } = Outline::of(&hull, grid);
        if length == 0 || ways_in * GAPS_ONE_IN > length {
            return Ok(None);
        }
        let inside = hull.to_grid(grid)?;
        if count_both(&inside, grid) * OPEN_ONE_IN < hull.area() {
            return Ok(None);
        }
        let mut gaps = masks::none_of(grid)?;
        for cell in hull.outline().filter(|&cell| hull.leads_in(grid, cell)) {
            gaps.set_wall(cell, false)?;
        }
        Ok(Some(Self { inside, gaps: patches::find(gaps, |_, _| true)? }))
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
        let margin = masks::without(grid, &self.inside)?;
        patches::open_cells(&margin).try_for_each(|cell| grid.set_wall(cell, true))?;
        Ok(count(&margin) != 0)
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

/// The box between the outermost rows and columns that are nearly as full of wall as any, if most
/// of the walls are in it.
fn between_long_lines(grid: &Grid) -> Result<Option<Window>, Error> {
    let mut in_rows: Vec<u32> = zeroed(grid.rows() as usize)?;
    let mut in_cols: Vec<u32> = zeroed(grid.cols() as usize)?;
    let walls = masks::opposite(grid)?;
    for (row, in_row) in (0..).zip(&mut in_rows) {
        for (in_cols, &word) in in_cols.chunks_mut(64).zip(walls.bits().lines(row, 1)) {
            *in_row += word.count_ones();
            for (bit, in_col) in in_cols.iter_mut().enumerate() {
                *in_col += (word >> bit) as u32 & 1;
            }
        }
    }
    let window = Window { rows: long_lines(&in_rows), cols: long_lines(&in_cols) };
    let inside = count_both(&walls, &Hull::of_window(&window)?.to_grid(grid)?);
    Ok((2 * inside > count(&walls)).then_some(window))
}

/// From the first line that has two thirds of the walls of the fullest, to the last.
fn long_lines(walls: &[u32]) -> Range<u32> {
    let most = walls.iter().copied().max().unwrap_or(0);
    let is_long = |&count: &u32| 3 * count >= 2 * most;
    let first = walls.iter().position(is_long).unwrap_or(0);
    let last = walls.iter().rposition(is_long).unwrap_or(0);
    first as u32..last as u32 + 1
}
