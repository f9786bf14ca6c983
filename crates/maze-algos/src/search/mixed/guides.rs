//! What a flood from the start can tell the [corner search](super::corner_astar), which runs
//! toward it.

use maze_model::{Axis, Cell, Error};

use super::GoalTiles;
use crate::search::cost::Counts;
use crate::search::pocket::Lookout;
use crate::search::turns::rays::{Passed, Rays};
use crate::task::{Prices, Task};
use crate::views::{self, Tiles};

#[derive(Clone, Copy, Default)]
pub struct Guides<'a> {
    pub turns_left: Option<TurnsLeft<'a>>,
    pub ceilings: &'a [Ceiling<'a>],
}

/// The round in which each ray was cast. No round is stored: where two rays cross, the later one
/// was entered from the earlier, so a route can keep count as it goes.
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
        goal_tiles: &mut GoalTiles,
        task: &Task<'a>,
        mut lookout: Lookout<'_>,
    ) -> Result<Option<Self>, Error> {
        let tiles = views::tiles(task.grid)?;
        let goals = goal_tiles.mark(tiles, task.goals)?;
        rays.begin(tiles, &[task.start], task.facing)?;
        while rays.frontier() != 0 && rays.rounds() <= task.max_turns {
            rays.advance(task.grid.simd_level(), tiles, &[task.start], &[])?;
            if rays.just_passed().any(|(tile, seen)| seen & goals[tile] != 0) {
                return Ok(Some(Self { tiles, marks: rays.marks(), rounds: rays.rounds() as u32 }));
            }
            if lookout.sees_no_route(rays.work())? {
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

/// The most that a route of any use can come to at some prices, and the field from the start at
/// those prices. [`turn_limit`](super::turn_limit) says where they come from.
#[derive(Clone, Copy)]
pub struct Ceiling<'a> {
    pub prices: Prices,
    pub most: u64,
    pub field: &'a dyn Counts,
}

impl Ceiling<'_> {
    /// Whether no route of any use comes to a cell along an axis with so many steps and turns.
    #[inline(always)]
    pub fn rules_out(self, cell: Cell, axis: Axis, steps: u32, turns: u32) -> bool {
        let so_far = self.prices.of(steps.into(), turns.into());
        so_far.saturating_add(self.field.get(cell, axis)) > self.most
    }
}
