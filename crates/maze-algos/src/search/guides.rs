//! What a quick flood from the start can tell the [mixed search](super::mixed) not to try.

use maze_model::internal::{Axis, Tiles};
use maze_model::{Cell, Error, Grid, Heading};

use super::detours::ShortestWays;
use super::rays::{Passed, Rays};
use super::tile;
use super::turns::Turns;
use crate::marks::Marks;
use crate::query::Query;

/// Each method is about going on toward the start. By default nothing is ruled out.
pub trait Guide {
    /// Whether the search must keep the query's limit on turns.
    const LIMITED: bool = false;

    /// The most steps worth taking from a cell, if that is known.
    #[inline(always)]
    fn run(&self, _from: Cell, _heading: Heading) -> Option<u32> {
        None
    }

    /// Whether it is worth turning off a leg along an axis here.
    #[inline(always)]
    fn may_turn(&self, _bend: Cell, _leaving: Axis, _leg_is_at_goal: bool) -> bool {
        true
    }

    /// At least so many turns remain from a cell, moving along an axis.
    #[inline(always)]
    fn turns_left(&self, _cell: Cell, _axis: Axis) -> u64 {
        0
    }
}

pub struct Unguided;

impl Guide for Unguided {}

impl Guide for ShortestWays<'_> {
    #[inline(always)]
    fn run(&self, from: Cell, heading: Heading) -> Option<u32> {
        Some(ShortestWays::run(*self, from, heading))
    }
}

/// Allows only the turns that lead to a ray of an earlier round.
pub struct FewestTurns<'a> {
    tiles: Tiles<'a>,
    marks: &'a [Passed],
    has_end_facing: bool,
}

impl<'a> FewestTurns<'a> {
    /// Floods as far as the nearest goal, if the limit on turns lets any be reached.
    pub fn flood(
        turns: &'a mut Turns,
        grid: &'a Grid,
        query: &Query<'_>,
    ) -> Result<Option<Self>, Error> {
        let (tiles, has_end_facing) = (grid.tiles()?, query.end_facing.is_some());
        let arrived = |rays: &Rays| query.goals().iter().any(|&goal| rays.has_seen(tiles, goal));
        // To end up facing the right way, it can pay to arrive a round later.
        let mut spare_round = has_end_facing;
        let goes_on = |rays: &Rays| {
            rays.rounds() <= query.max_turns && (!arrived(rays) || std::mem::take(&mut spare_round))
        };
        let rays = turns.flood(grid, &[query.start], query.facing, goes_on, |_, _, _| {})?;
        Ok(arrived(rays).then(|| Self { tiles, marks: rays.marks().items(), has_end_facing }))
    }
}

impl Guide for FewestTurns<'_> {
    #[inline(always)]
    fn may_turn(&self, bend: Cell, leaving: Axis, leg_is_at_goal: bool) -> bool {
        // Rays know their axis only, and under an end facing the last leg's heading matters too.
        let (tile, bit) = self.tiles.locate(bend);
        self.marks[tile].entered[leaving as usize] & bit != 0
            || leg_is_at_goal && self.has_end_facing
    }
}

/// The round in which each cell was first seen, tile by tile.
#[derive(Default)]
pub struct TurnBounds(Marks<[u32; 64]>);

impl TurnBounds {
    /// Floods as far as the limit on turns.
    pub fn flood<'a>(
        &'a mut self,
        turns: &'a mut Turns,
        grid: &'a Grid,
        query: &Query<'_>,
    ) -> Result<TurnsLeft<'a>, Error> {
        let tiles = grid.tiles()?;
        self.0.reset(tiles.open.len())?;
        let (rounds, log) = self.0.split();
        let record = |round: u64, tile: usize, cells: u64| {
            tile::bits(cells).for_each(|bit| rounds[tile][bit as usize] = round as u32);
            log.note(tile);
        };
        let goes_on = |rays: &Rays| rays.rounds() <= query.max_turns;
        let rays = turns.flood(grid, &[query.start], query.facing, goes_on, record)?;
        Ok(TurnsLeft {
            tiles,
            marks: rays.marks().items(),
            rounds: self.0.items(),
            start: query.start,
        })
    }
}

/// Rules out a label that could not reach the start within the limit.
pub struct TurnsLeft<'a> {
    tiles: Tiles<'a>,
    marks: &'a [Passed],
    rounds: &'a [[u32; 64]],
    start: Cell,
}

impl Guide for TurnsLeft<'_> {
    const LIMITED: bool = true;

    #[inline(always)]
    fn turns_left(&self, cell: Cell, axis: Axis) -> u64 {
        let (tile, bit) = self.tiles.locate(cell);
        let marks = &self.marks[tile];
        if marks.seen[axis as usize] & bit == 0 {
            return u64::MAX / 2;
        }
        let seen_later = marks.entered[axis as usize] & bit != 0 && cell != self.start;
        u64::from(self.rounds[tile][bit.trailing_zeros() as usize % 64]) + u64::from(seen_later)
    }
}
