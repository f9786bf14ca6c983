//! Runs a search that aims at its target, a slice of work at a time, and from the better end.
//!
//! Such a search floods all that lies before the last obstacle, so one end can be far cheaper to
//! begin from than the other. A long search is therefore tried from both. The end that has proved
//! the higher bound is the nearer to the answer, and gets nearly all of the work. The other gets
//! enough to find out if it is sealed off.

use maze_model::{Cell, Error, Grid, Route};

use crate::plan::thresholds::{FIRST_SLICE_FROM_GOAL, FIRST_SLICE_FROM_START, LEADERS_SHARE};
use crate::search::reachability::{FIRST_CHECK, FloodFill, ReachabilityCheck};
use crate::task::{Outcome, Task, Want};
use crate::views::Scan;

/// A search from the goals to the start, which can pause. Each call is for the same task.
pub trait Resumable {
    fn begin(&mut self, task: &Task<'_>) -> Result<(), Error>;

    /// Goes on until it ends, or has done about `work` in all, in the units of a [`ReachabilityCheck`].
    fn advance(&mut self, task: &Task<'_>, work: u64) -> Result<Progress, Error>;

    /// Writes the route that it has found.
    fn trace(&self, task: &Task<'_>, route: &mut Route) -> Result<(), Error>;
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

/// A runner with its task, and how far it has got.
struct Side<'a> {
    search: &'a mut dyn Resumable,
    task: &'a Task<'a>,
    first_slice: u64,
    work: u64,
    bound: u64,
}

impl<'a> Side<'a> {
    fn new(search: &'a mut dyn Resumable, task: &'a Task<'a>, first_slice: u64) -> Self {
        Self { search, task, first_slice, work: 0, bound: 0 }
    }

    /// Does its first slice of work, or else as much again as it has done.
    fn advance(&mut self) -> Result<Progress, Error> {
        let has_begun = self.work != 0;
        if !has_begun {
            self.search.begin(self.task)?;
        }
        self.work = if has_begun { 2 * self.work } else { self.first_slice };
        let progress = self.search.advance(self.task, self.work)?;
        if let Progress::AtLeast(bound) = progress {
            self.bound = bound;
        }
        Ok(progress)
    }
}

/// Runs a search from both ends if there is one goal, and otherwise from the goals.
#[inline(always)]
pub fn from_either_end(
    [first, second]: &mut [impl Resumable; 2],
    task: &Task<'_>,
    flood_fill: &mut FloodFill,
    route: &mut Route,
) -> Result<Outcome, Error> {
    let Some(reversed) = task.reversed() else {
        let outcome = from_goals(first, task, flood_fill)?;
        if needs_route(task, outcome) {
            first.trace(task, route)?;
        }
        return Ok(outcome);
    };
    if is_walled_in(task.grid, reversed.start) && reversed.start != task.start {
        return Ok(Outcome::NoRoute);
    }
    let from_start = Side::new(first, &reversed, FIRST_SLICE_FROM_START);
    let from_goal = Side::new(second, task, FIRST_SLICE_FROM_GOAL);
    race([from_start, from_goal], route)
}

fn race(mut sides: [Side<'_>; 2], route: &mut Route) -> Result<Outcome, Error> {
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
    if needs_route(winner.task, outcome) {
        winner.search.trace(winner.task, route)?;
        if turn == FROM_START {
            route.reverse();
        }
    }
    Ok(outcome)
}

/// Runs a search from the goals, and leaves the route to the caller.
pub fn from_goals(
    search: &mut dyn Resumable,
    task: &Task<'_>,
    flood_fill: &mut FloodFill,
) -> Result<Outcome, Error> {
    let mut check = ReachabilityCheck::for_start(flood_fill, task);
    let mut side = Side::new(search, task, FIRST_CHECK);
    loop {
        if let Progress::Ended(outcome) = side.advance()? {
            return Ok(outcome);
        }
        if check.proves_no_route(side.work)? {
            return Ok(Outcome::NoRoute);
        }
    }
}

fn needs_route(task: &Task<'_>, outcome: Outcome) -> bool {
    task.want == Want::Route && matches!(outcome, Outcome::Found(_))
}

/// A goal with no way in is common, and would cost the other end its whole first slice.
fn is_walled_in(grid: &Grid, cell: Cell) -> bool {
    grid.bits().exits(grid.bits().index(cell.row, cell.col)).is_empty()
}
