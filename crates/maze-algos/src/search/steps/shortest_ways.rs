//! Reads shortest routes off the flood of [Hadlock's method](super::hadlock).

use bytemuck::{Pod, Zeroable};
use maze_model::Heading::{self, East, North, South, West};
use maze_model::{Cell, Error, Route};

use super::compass::{Compass, Patch};
use crate::search::tile;
use crate::views::Tiles;

/// One tile's part of a flood.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Flooded {
    pub seen: u64,
    /// Seen in an odd round. Neighbours differ by one step, so this is enough to trace a route.
    pub odd: u64,
}

/// Which steps lead from the start to a goal by a shortest route.
#[derive(Clone, Copy)]
pub struct ShortestWays<'a> {
    pub tiles: Tiles<'a>,
    pub steps: u64,
    pub(super) compass: Compass,
    pub(super) marks: &'a [Flooded],
}

impl ShortestWays<'_> {
    /// The cells of a patch's tile that a heading enters by coming one step nearer a goal.
    #[inline(always)]
    pub fn nearer(self, patch: Patch, heading: Heading) -> u64 {
        let tile = patch.tile as usize;
        let own = self.marks[tile];
        let behind = self.marks[tile::next(tile, heading.reversed(), self.tiles.stride)];
        let was_odd = tile::step(own.odd, heading) | tile::step_out(behind.odd, heading);
        // Going back toward the start undoes a detour, and so changes the round.
        own.seen & !(own.odd ^ was_odd ^ self.compass.gate(patch, heading))
    }

    /// Goes straight for as long as it can, so the route does not zigzag without cause.
    pub fn trace(self, start: Cell, route: &mut Route) -> Result<(), Error> {
        route.restart(start);
        while route.steps() < self.steps {
            route.push(North, self.run(route.end(), North))?;
            route.push(East, self.run(route.end(), East))?;
            route.push(South, self.run(route.end(), South))?;
            route.push(West, self.run(route.end(), West))?;
        }
        Ok(())
    }

    /// How many steps from `cell` each come one step nearer a goal.
    #[inline(always)]
    fn run(self, cell: Cell, heading: Heading) -> u32 {
        let mut steps = 0;
        loop {
            let next = cell.moved(heading, steps + 1);
            let patch = Patch::of(self.tiles, next);
            if self.marks[patch.tile as usize].seen & patch.cells == 0 {
                return steps;
            }
            let run = tile::run(self.nearer(patch, heading), next, heading);
            steps += run.length;
            if !run.reaches_edge {
                return steps;
            }
        }
    }
}
