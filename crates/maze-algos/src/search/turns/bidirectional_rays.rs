//! Fewest turns, by [`Rays`] from both ends.
//!
//! Where a ray of round *i* from the start crosses one of round *j* from a goal, there is a route
//! of *i* + *j* + 1 turns. The first crossing is a best one.

use maze_model::{Cell, Error, Heading, Route};

use super::rays::{Crossing, Rays};
use crate::request::{Outcome, Request, Want};
use crate::scratch::scratch_fields;
use crate::views::{self, Tiles};

#[derive(Default)]
pub struct BidirectionalRays {
    pub from_start: Rays,
    from_goals: Rays,
}

scratch_fields!(BidirectionalRays: from_start, from_goals);

impl BidirectionalRays {
    pub fn search(&mut self, request: &Request<'_>, route: &mut Route) -> Result<Outcome, Error> {
        let tiles = views::tiles(request.grid)?;
        self.from_start.begin(tiles, &[request.start], request.facing)?;
        self.from_start.advance(request.grid.simd_level(), tiles, &[request.start], &[])?;
        if let Some(&goal) =
            request.goals.iter().find(|&&goal| self.is_straight(tiles, request, goal))
        {
            route.restart(request.start);
            if request.want == Want::Route {
                route.push_to(goal)?;
            }
            return Ok(Outcome::Found(0));
        }

        self.from_goals.begin(tiles, request.goals, request.end_facing.map(Heading::reversed))?;
        let Some(Crossing { cell, axis }) = self.meet(tiles, request)? else {
            return Ok(Outcome::NoRoute);
        };
        if request.want == Want::Route {
            route.restart(cell);
            self.from_start.trace(tiles, axis, route)?;
            route.reverse();
            self.from_goals.trace(tiles, axis.crossing(), route)?;
            // A reversal at an end costs two turns, however far the route goes before making it.
            route.cancel_reversals();
        }
        Ok(Outcome::Found(self.from_start.rounds() + self.from_goals.rounds() - 1))
    }

    /// Whether round 0 has reached `goal` with no turn. No rays cross on such a route.
    fn is_straight(&self, tiles: Tiles<'_>, request: &Request<'_>, goal: Cell) -> bool {
        let heading = request.start.heading_to(goal).or(request.facing);
        self.from_start.has_seen(tiles, goal)
            && Heading::turns_between(heading, request.end_facing) == 0
    }

    /// Returns where the floods cross, with the axis of the one from the start.
    fn meet(&mut self, tiles: Tiles<'_>, request: &Request<'_>) -> Result<Option<Crossing>, Error> {
        let Self { from_start, from_goals } = self;
        let level = request.grid.simd_level();
        let mut goals_are_next = true;
        while from_start.rounds() + from_goals.rounds() <= request.max_turns {
            if goals_are_next {
                let crossing =
                    from_goals.advance(level, tiles, request.goals, from_start.marks())?;
                if let Some(Crossing { cell, axis }) = crossing {
                    return Ok(Some(Crossing { cell, axis: axis.crossing() }));
                }
            } else {
                let crossing =
                    from_start.advance(level, tiles, &[request.start], from_goals.marks())?;
                if crossing.is_some() {
                    return Ok(crossing);
                }
            }
            if from_start.frontier() == 0 || from_goals.frontier() == 0 {
                break;
            }
            // The narrower frontier is the cheaper to advance.
            goals_are_next = from_goals.frontier() <= from_start.frontier();
        }
        Ok(None)
    }
}
