//! What a quick flood from the start can tell the [mixed search](super::mixed), which runs toward it.

use crate::views::Tiles;
use maze_model::Axis;
use maze_model::{Cell, Error, Grid};

use super::rays::Rays;
use super::turns::Turns;
use crate::query::Query;

/// By default nothing is known.
pub trait Guide: Copy {
    /// At least so many turns remain from a goal, for a route that leaves it along an axis.
    #[inline(always)]
    fn turns_from(self, _goal: Cell, _axis: Axis) -> u32 {
        0
    }

    /// What becomes of that bound on turning off an axis: it moves by one at most.
    #[inline(always)]
    fn turns_after(self, _bend: Cell, _leaving: Axis, _turns: u32) -> u32 {
        0
    }
}

#[derive(Clone, Copy)]
pub struct Unguided;

impl Guide for Unguided {}

/// The round in which each ray was cast. No round is stored: where two rays cross, the later one
/// was entered from the earlier, so a route can keep count as it goes.
#[derive(Clone, Copy)]
pub struct TurnsLeft<'a> {
    tiles: Tiles<'a>,
    rays: &'a Rays,
}

impl<'a> TurnsLeft<'a> {
    /// Floods as far as the nearest goal, if the limit on turns lets any be reached. What lies
    /// beyond counts as the next round.
    pub fn flood(
        turns: &'a mut Turns,
        grid: &'a Grid,
        query: &Query<'_>,
    ) -> Result<Option<Self>, Error> {
        let (tiles, [rays, goals]) = (crate::views::tiles(grid)?, &mut turns.sides);
        // The other side only marks the goals, so that any number of them is one test a tile.
        goals.begin(tiles, query.goals(), None)?;
        let (goals, arrived) = (goals.marks().items(), std::cell::Cell::new(false));
        let on_new = |_, tile: usize, cells: u64| {
            arrived.update(|it| it | (cells & goals[tile].entered[0] != 0))
        };
        rays.flood(
            grid,
            &[query.start],
            query.facing,
            |round| round <= query.max_turns && !arrived.get(),
            on_new,
        )?;
        Ok(arrived.get().then_some(Self { tiles, rays }))
    }
}

impl Guide for TurnsLeft<'_> {
    #[inline(always)]
    fn turns_from(self, goal: Cell, axis: Axis) -> u32 {
        let (tile, bit) = self.tiles.locate(goal);
        self.rays.rounds() as u32
            - u32::from(self.rays.marks().items()[tile].seen[axis as usize] & bit != 0)
    }

    #[inline(always)]
    fn turns_after(self, bend: Cell, leaving: Axis, turns: u32) -> u32 {
        let (tile, bit) = self.tiles.locate(bend);
        let entered = |axis: Axis| {
            u32::from(self.rays.marks().items()[tile].entered[axis as usize] & bit != 0)
        };
        (turns + entered(leaving.crossing())).saturating_sub(entered(leaving))
    }
}
