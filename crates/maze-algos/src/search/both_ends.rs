//! Runs a search that aims at its target, a slice of work at a time, and from the better end.
//!
//! Such a search floods all that lies before the last obstacle, so one end can be far cheaper to
//! begin from than the other. A long search is therefore tried from both. The side that has proved
//! the higher lower bound is nearer to the answer, and gets nearly all of the work. The other side
//! gets enough to find out if its end is enclosed.

use maze_model::{Error, Route};

use crate::request::{Outcome, Request, Want};
use crate::search::reachability::{FIRST_CHECK, FloodFill, ReachabilityCheck};
use crate::views;

/// The work of each side's first slice, and how many times more the side that is ahead gets. City
/// maps and small game maps, in `cargo compare maps`.
const FIRST_SLICE_FROM_START: u64 = 384;
const FIRST_SLICE_FROM_GOAL: u64 = 48;
const LEADERS_SHARE: u64 = 48;

/// A search from the goals to the start, which can pause. Each call is for the same request.
pub trait Resumable {
    fn begin(&mut self, request: &Request<'_>) -> Result<(), Error>;

    /// Goes on until it ends, or has done about `work` in all, in the units of a [`ReachabilityCheck`].
    fn advance(&mut self, request: &Request<'_>, work: u64) -> Result<Progress, Error>;

    /// Writes the route that it has found.
    fn trace(&self, request: &Request<'_>, route: &mut Route) -> Result<(), Error>;
}

pub enum Progress {
    /// No route scores less than this.
    AtLeast(u64),
    Ended(Outcome),
}

/// Why the inner loop of a search stopped.
#[derive(PartialEq, Eq)]
pub enum LoopExit {
    Arrived,
    Paused,
    Exhausted,
}

/// A search with its request, and how far it has got.
struct Side<'a> {
    search: &'a mut dyn Resumable,
    request: &'a Request<'a>,
    first_slice: u64,
    work: u64,
    bound: u64,
}

impl<'a> Side<'a> {
    fn new(search: &'a mut dyn Resumable, request: &'a Request<'a>, first_slice: u64) -> Self {
        Self { search, request, first_slice, work: 0, bound: 0 }
    }

    /// Does its first slice of work, or else as much again as it has done.
    fn advance(&mut self) -> Result<Progress, Error> {
        let has_begun = self.work != 0;
        if !has_begun {
            self.search.begin(self.request)?;
        }
        self.work = if has_begun { 2 * self.work } else { self.first_slice };
        let progress = self.search.advance(self.request, self.work)?;
        if let Progress::AtLeast(bound) = progress {
            self.bound = bound;
        }
        Ok(progress)
    }
}

/// Runs a search from both ends if there is one goal, and otherwise from the goals.
#[inline(always)]
pub fn search(
    [first, second]: &mut [impl Resumable; 2],
    request: &Request<'_>,
    flood_fill: &mut FloodFill,
    route: &mut Route,
) -> Result<Outcome, Error> {
    let &[goal] = request.goals else {
        let outcome = from_goals(first, request, flood_fill)?;
        if needs_route(request, outcome) {
            first.trace(request, route)?;
        }
        return Ok(outcome);
    };
    // A goal with no way in is common, and would cost the other end its whole first slice.
    if views::exits(request.grid, goal).is_empty() && goal != request.start {
        return Ok(Outcome::NoRoute);
    }
    let reversed = request.back_from(goal);
    let from_start = Side::new(first, &reversed, FIRST_SLICE_FROM_START);
    let from_goal = Side::new(second, request, FIRST_SLICE_FROM_GOAL);
    alternate([from_start, from_goal], route)
}

fn alternate(mut sides: [Side<'_>; 2], route: &mut Route) -> Result<Outcome, Error> {
    // To begin at the start is a tenth quicker on published scenarios.
    const FROM_START: usize = 0;
    let mut turn = FROM_START;
    let outcome = loop {
        if let Progress::Ended(outcome) = sides[turn].advance()? {
            break outcome;
        }
        let leader = usize::from(sides[1].bound > sides[0].bound);
        let trailer = 1 - leader;
        let is_trailers_turn = sides[leader].work >= LEADERS_SHARE * sides[trailer].work;
        turn = if is_trailers_turn { trailer } else { leader };
    };
    let winner = &sides[turn];
    if needs_route(winner.request, outcome) {
        winner.search.trace(winner.request, route)?;
        if turn == FROM_START {
            route.reverse();
        }
    }
    Ok(outcome)
}

/// Runs a search from the goals, and leaves the route to the caller.
pub fn from_goals(
    search: &mut dyn Resumable,
    request: &Request<'_>,
    flood_fill: &mut FloodFill,
) -> Result<Outcome, Error> {
    let mut check = ReachabilityCheck::for_start(flood_fill, request);
    let mut side = Side::new(search, request, FIRST_CHECK);
    loop {
        if let Progress::Ended(outcome) = side.advance()? {
            return Ok(outcome);
        }
        if check.proves_no_route(side.work)? {
            return Ok(Outcome::NoRoute);
        }
    }
}

fn needs_route(request: &Request<'_>, outcome: Outcome) -> bool {
    request.want == Want::Route && matches!(outcome, Outcome::Found(_))
}
