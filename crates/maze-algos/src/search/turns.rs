//! Fewest turns, by [`Rays`] from both ends.
//!
//! Where a ray of round *i* from the start crosses one of round *j* from a goal, there is a route
//! of *i* + *j* + 1 turns. The first crossing is a best one.

use std::ops::ControlFlow::{Break, Continue};

use crate::views::Tiles;
use fearless_simd::dispatch;
use maze_model::Axis;
use maze_model::{Cell, Error, Grid, Heading, Route};

use super::rays::{Halt, Passed, Rays};
use crate::query::Query;

#[derive(Default)]
pub struct Turns {
    /// From the start, and from the goals.
    pub sides: [Rays; 2],
}

/// Where the two floods cross, and the axis of the one from the start.
type Crossing = (Cell, Axis);

impl Turns {
    pub fn search(
        &mut self,
        grid: &Grid,
        query: &Query<'_>,
        route: Option<&mut Route>,
    ) -> Result<Option<u64>, Error> {
        let (tiles, start) = (crate::views::tiles(grid)?, query.start);
        self.sides[0].flood(grid, &[start], query.facing, |round| round == 0, |_, _, _| {})?;
        if let Some(&goal) =
            query.goals().iter().find(|&&goal| self.is_straight(tiles, query, goal))
        {
            if let Some(route) = route {
                route.restart(start);
                route.push_to(goal)?;
            }
            return Ok(Some(0));
        }

        self.sides[1].begin(tiles, query.goals(), query.end_facing.map(Heading::reversed))?;
        let crossing = dispatch!(grid.simd_level(), _simd => self.meet(tiles, query))?;
        let Some((cell, axis)) = crossing else { return Ok(None) };
        if let Some(route) = route {
            route.restart(cell);
            self.sides[0].trace(tiles, axis, route)?;
            route.reverse();
            self.sides[1].trace(tiles, axis.crossing(), route)?;
            // A reversal at an end costs two turns, however far the route goes before making it.
            route.cancel_reversals();
        }
        Ok(Some(self.sides[0].rounds() + self.sides[1].rounds() - 1))
    }

    /// Whether round 0 has reached `goal` with no turn. No rays cross on such a route.
    fn is_straight(&self, tiles: Tiles<'_>, query: &Query<'_>, goal: Cell) -> bool {
        let heading = query.start.heading_to(goal).or(query.facing);
        self.sides[0].has_seen(tiles, goal)
            && Heading::turns_between(heading, query.end_facing) == 0
    }

    #[inline(always)]
    fn meet(&mut self, tiles: Tiles<'_>, query: &Query<'_>) -> Result<Option<Crossing>, Error> {
        let ends = [&[query.start], query.goals()];
        let mut side = 1;
        while self.sides[0].rounds() + self.sides[1].rounds() <= query.max_turns {
            let [first, second] = &mut self.sides;
            let (own, other) = if side == 0 { (first, second) } else { (second, first) };
            let others = other.marks().items();
            let crosses = |tile: usize, axis: Axis, cells: u64, _: &Passed| {
                cells & others[tile].seen[axis.crossing() as usize]
            };
            match own.advance(tiles, ends[side], crosses) {
                Break(Halt::OutOfMemory) => return Err(Error::OutOfMemory),
                Break(Halt::At { tile, axis, cells }) => {
                    let axis = if side == 0 { axis } else { axis.crossing() };
                    return Ok(Some((tiles.first_cell(tile, cells), axis)));
                }
                Continue(()) if own.frontier() == 0 || other.frontier() == 0 => break,
                Continue(()) => side ^= usize::from(other.frontier() < own.frontier()),
            }
        }
        Ok(None)
    }
}
