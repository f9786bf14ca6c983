//! Of the cells where a route can end, finds those nearest a goal by Manhattan distance.

use crate::views::Tiles;
use maze_model::memory::TryGrow;
use maze_model::{Cell, Error, Grid, Heading};

use super::rays::Rays;
use super::tile;
use super::turns::Turns;
use crate::query::Query;

#[derive(Default)]
pub struct Closest {
    goals: Vec<Cell>,
    /// For each column, the distance to the nearest goal swept so far, less the rows swept.
    gaps: Vec<i32>,
    /// The cells of one band of tiles that border on a cell where no route can end.
    rim: Vec<(u32, u64)>,
    nearest: Vec<Cell>,
}

impl Closest {
    /// The open cells nearest the goals, if a few goals lie not far inside walls. Most often one of
    /// them can be reached, and then there is no need to flood.
    pub fn guess(&mut self, grid: &Grid, goals: &[Cell]) -> Result<&[Cell], Error> {
        const DEEPEST: u32 = 48;
        self.nearest.clear();
        for gap in (1..=DEEPEST).filter(|_| goals.len() <= 16) {
            for (goal, heading) in
                goals.iter().flat_map(|&goal| Heading::ALL.map(|heading| (goal, heading)))
            {
                let side = (0..gap)
                    .map(|aside| goal.moved(heading, gap - aside).moved(heading.right(), aside));
                side.filter(|&cell| grid.is_open(cell))
                    .try_for_each(|cell| self.nearest.try_push(cell))?;
            }
            if !self.nearest.is_empty() {
                break;
            }
        }
        Ok(&self.nearest)
    }

    /// No route may be able to end at a goal. The list is empty if none can end anywhere.
    pub fn find(
        &mut self,
        turns: &mut Turns,
        grid: &Grid,
        query: &Query<'_>,
    ) -> Result<&[Cell], Error> {
        let (tiles, ends) = (crate::views::tiles(grid)?, flood_ends(turns, grid, query)?);
        self.nearest.clear();
        self.goals.clear();
        self.goals.try_extend(query.goals())?;
        self.goals.sort_unstable();
        self.goals.dedup();
        let mut least = i32::MAX;
        self.sweep(grid, tiles, ends, true, &mut least)?;
        self.goals.reverse();
        self.sweep(grid, tiles, ends, false, &mut least)?;
        Ok(&self.nearest)
    }

    /// Measures each cell against the goals in its own row and in the rows swept before it.
    fn sweep(
        &mut self,
        grid: &Grid,
        tiles: Tiles<'_>,
        ends: &Rays,
        down: bool,
        least: &mut i32,
    ) -> Result<(), Error> {
        const FAR: i32 = i32::MAX / 2;
        self.gaps.clear();
        self.gaps.try_resize(grid.cols() as usize, FAR)?;
        let swept = |row: u32| if down { row as i32 } else { -(row as i32) };
        let seen =
            |tile: usize| ends.marks().items()[tile].seen.iter().fold(0, |all, seen| all | seen);
        let span = ends.marks().span();
        let bands = span.start / tiles.stride..span.end.div_ceil(tiles.stride);
        let mut goals = self.goals.iter().peekable();

        for count in 0..bands.len() {
            let band = if down { bands.start + count } else { bands.end - 1 - count };
            self.rim.clear();
            let band_tiles =
                span.start.max(band * tiles.stride)..span.end.min((band + 1) * tiles.stride);
            for tile in band_tiles.filter(|&tile| seen(tile) != 0) {
                // From any other cell, a step toward the goal would be nearer still.
                let inner = Heading::ALL.iter().fold(u64::MAX, |inner, &heading| {
                    let behind = seen(tile::next(tile, heading.reversed(), tiles.stride));
                    inner & (tile::step(seen(tile), heading) | tile::step_out(behind, heading))
                });
                if seen(tile) & !inner != 0 {
                    self.rim
                        .try_push(((tile - band * tiles.stride) as u32 * 8, seen(tile) & !inner))?;
                }
            }
            for line in (0..8).filter(|_| !self.rim.is_empty()) {
                let line = if down { line } else { 7 - line };
                let row = (band as u32 - 1) * 8 + line;
                while let Some(goal) = goals.next_if(|goal| swept(goal.row) <= swept(row)) {
                    // What lies past the next goal of this row is that goal's to lower.
                    let next = goals
                        .peek()
                        .filter(|next| next.row == goal.row)
                        .map(|next| next.col as usize);
                    let (first, end) = if down {
                        (0, next.map_or(self.gaps.len(), |col| col + 1))
                    } else {
                        (next.unwrap_or(0), self.gaps.len())
                    };
                    lower(&mut self.gaps[first..end], goal.col as usize - first, -swept(goal.row));
                }
                for &(left, cells) in &self.rim {
                    for col in tile::bits(cells >> (8 * line) & 0xff).map(|bit| left + bit) {
                        let gap = self.gaps[col as usize] + swept(row);
                        if gap < *least {
                            *least = gap;
                            self.nearest.clear();
                        }
                        if gap == *least && gap < FAR / 2 {
                            self.nearest.try_push(Cell::new(row, col))?;
                        }
                    }
                }
            }
        }
        Ok(())
    }
}

/// Lowers `gaps` to a V whose point is `gap` at `col`.
fn lower(gaps: &mut [i32], col: usize, gap: i32) {
    fn slope<'a>(gaps: impl Iterator<Item = &'a mut i32>, first: i32) {
        gaps.zip(first..).take_while(|(old, new)| **old > *new).for_each(|(old, new)| *old = new);
    }
    let (west, east) = gaps.split_at_mut(col);
    slope(east.iter_mut(), gap);
    slope(west.iter_mut().rev(), gap + 1);
}

/// Rays that have seen just the cells where a route that keeps the limit and facings can end.
fn flood_ends<'a>(turns: &'a mut Turns, grid: &Grid, query: &Query<'_>) -> Result<&'a Rays, Error> {
    let (tiles, starts, limit) = (crate::views::tiles(grid)?, [query.start], query.max_turns);
    let [before, ends] = &mut turns.sides;
    let Some(last) = query.end_facing else {
        return ends
            .flood(grid, &starts, query.facing, |round| round <= limit, |_, _, _| {})
            .map(|()| &*ends);
    };
    // Keep one turn in hand, and spend it on a last leg, maybe of no steps, with the end facing.
    before.flood(grid, &starts, query.facing, |round| round < limit, |_, _, _| {})?;
    ends.begin(tiles, &[], None)?;
    if Heading::turns_between(query.facing, query.end_facing) <= limit {
        let (tile, bit) = tiles.locate(query.start);
        ends.cast(tiles, tile, bit, last)?;
    }
    for tile in before.marks().span() {
        let cells = before.marks().items()[tile].seen[last.axis().crossing() as usize];
        if cells != 0 {
            ends.cast(tiles, tile, cells, last)?;
        }
    }
    Ok(ends)
}
