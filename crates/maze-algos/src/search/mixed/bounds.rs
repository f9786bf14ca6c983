//! Lower bounds that let the [corner search](super::corner_astar) skip nodes. They come from a
//! flood from the start, which that search runs toward.

use maze_model::{Axis, Cell, Error};

use crate::request::{Prices, Request};
use crate::scratch::LoggedArray;
use crate::search::cost::CostSearch;
use crate::search::reachability::ReachabilityCheck;
use crate::search::turns::rays::{Passed, Rays};
use crate::views::{self, Tiles};

#[derive(Clone, Copy, Default)]
pub struct Bounds<'a> {
    pub turns_left: Option<TurnsLeft<'a>>,
    pub cutoffs: &'a [Cutoff<'a>],
}

/// The fewest turns from each cell to the start. They are not stored. Where two rays cross, the later
/// one began on the earlier one, so a route can keep count as it goes.
#[derive(Clone, Copy)]
pub struct TurnsLeft<'a> {
    tiles: Tiles<'a>,
    marks: &'a [Passed],
    rounds: u32,
}

impl<'a> TurnsLeft<'a> {
    /// Floods as far as the nearest goal, if the limit on turns lets any be reached. What lies
    /// beyond counts as the next round.
    pub fn flood(
        rays: &'a mut Rays,
        goal_tiles: &mut LoggedArray<u64>,
        request: &Request<'a>,
        mut check: ReachabilityCheck<'_>,
    ) -> Result<Option<Self>, Error> {
        let tiles = views::tiles(request.grid)?;
        let goals = tiles.mark(request.goals, goal_tiles)?;
        rays.begin(tiles, &[request.start], request.facing)?;
        while rays.frontier() != 0 && rays.rounds() <= request.max_turns {
            rays.advance(request.grid.simd_level(), tiles, &[request.start], &[])?;
            if rays.just_passed().any(|(tile, seen)| seen & goals[tile] != 0) {
                return Ok(Some(Self { tiles, marks: rays.marks(), rounds: rays.rounds() as u32 }));
            }
            if check.proves_no_route(rays.work())? {
                break;
            }
        }
        Ok(None)
    }

    /// The fewest turns to a goal, with no end facing.
    pub fn fewest(self) -> u64 {
        u64::from(self.rounds) - 1
    }

    /// At least so many turns remain from a goal, for a route that leaves it along an axis.
    #[inline(always)]
    pub fn from(self, goal: Cell, axis: Axis) -> u32 {
        let (tile, bit) = self.tiles.locate(goal);
        self.rounds - u32::from(self.marks[tile].seen[axis as usize] & bit != 0)
    }

    /// What becomes of that bound on turning off an axis: it moves by one at most.
    #[inline(always)]
    pub fn after(self, bend: Cell, leaving: Axis, turns: u32) -> u32 {
        let (tile, bit) = self.tiles.locate(bend);
        let entered = |axis: Axis| u32::from(self.marks[tile].entered[axis as usize] & bit != 0);
        (turns + entered(leaving.crossing())).saturating_sub(entered(leaving))
    }
}

/// The highest price that a useful route can have, and the field from the start at the same prices.
#[derive(Clone, Copy)]
pub struct Cutoff<'a> {
    pub prices: Prices,
    pub most: u64,
    pub field: &'a CostSearch,
}

impl Cutoff<'_> {
    /// Whether every route is too expensive that reaches a cell with so many steps and turns.
    #[inline(always)]
    pub fn rules_out(self, cell: Cell, axis: Axis, steps: u32, turns: u32) -> bool {
        let so_far = self.prices.of(steps.into(), turns.into());
        so_far.saturating_add(self.field.count(cell, axis)) > self.most
    }
}
