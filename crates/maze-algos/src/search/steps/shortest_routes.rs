//! Reads shortest routes off the flood of [Hadlock's method](super::hadlock).

use bytemuck::{Pod, Zeroable};
use maze_model::Heading::{self, East, North, South, West};
use maze_model::{Cell, Error, Route};

use super::direction::{Direction, TileCells};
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
pub struct ShortestRoutes<'a> {
    pub tiles: Tiles<'a>,
    pub steps: u64,
    pub(super) direction: Direction,
    pub(super) marks: &'a [Flooded],
}

impl ShortestRoutes<'_> {
    /// The cells of the same tile as `part` that a heading enters by coming one step nearer a goal.
    #[inline(always)]
    pub fn nearer(self, part: TileCells, heading: Heading) -> u64 {
        let tile = part.tile as usize;
        let own = self.marks[tile];
        let behind = self.marks[tile::next(tile, heading.reversed(), self.tiles.stride)];
        let was_odd = tile::step(own.odd, heading) | tile::step_out(behind.odd, heading);
        let changes_round = own.odd ^ was_odd;
        // The flood ran toward the start, so for it a step of this kind was reversed: a detour.
        let undoes_detour = self.direction.entered_toward(part, heading);
        own.seen & !(changes_round ^ undoes_detour)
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
            let part = TileCells::of(self.tiles, next);
            if self.marks[part.tile as usize].seen & part.cells == 0 {
                return steps;
            }
            let run = tile::run(self.nearer(part, heading), next, heading);
            steps += run.length;
            if !run.reaches_edge {
                return steps;
            }
        }
    }
}
