//! Runs a search that aims at its target, a slice of work at a time, and from the better end.
//!
//! Such a search floods all that lies before the last obstacle, so one end can be far cheaper to
//! begin from than the other. A long search is therefore tried from both. The end that has proved
//! the higher bound is the nearer to the answer, and gets nearly all of the work. The other gets
//! enough to find out if it is sealed off.

use maze_model::{Error, Route};

use crate::plan::thresholds::{FIRST_SLICES, LEADERS_SHARE};
use crate::search::pocket::{FIRST_LOOK, Lookout, Pocket};
use crate::task::{Outcome, Task, Want};
use crate::views::Scan;

/// A search from the goals to the start, which can pause. Each call is for the same task.
pub trait Runner {
    fn begin(&mut self, task: &Task<'_>) -> Result<(), Error>;

    /// Goes on until it ends, or has done about `work` in all, in the units of a [`Lookout`].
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
pub enum Stop {
    Arrived,
    Paused,
    Exhausted,
}

/// A runner with its task, and how far it has got.
struct Lane<'a> {
    runner: &'a mut dyn Runner,
    task: &'a Task<'a>,
    work: u64,
    bound: u64,
}

impl<'a> Lane<'a> {
    fn new(runner: &'a mut dyn Runner, task: &'a Task<'a>) -> Self {
        Self { runner, task, work: 0, bound: 0 }
    }

    /// Doubles its work, or does a first slice, and gives the outcome if that ends it.
    fn advance(&mut self, first_slice: u64) -> Result<Option<Outcome>, Error> {
        if self.work == 0 {
            self.runner.begin(self.task)?;
        }
        self.work = first_slice.max(2 * self.work);
        match self.runner.advance(self.task, self.work)? {
            Progress::AtLeast(bound) => self.bound = bound,
            Progress::Ended(outcome) => return Ok(Some(outcome)),
        }
        Ok(None)
    }

    /// Writes the route, if there is one and it is wanted.
    fn trace(&self, outcome: Outcome, route: &mut Route) -> Result<bool, Error> {
        let is_wanted = self.task.want == Want::Route && matches!(outcome, Outcome::Found(_));
        if is_wanted {
            self.runner.trace(self.task, route)?;
        }
        Ok(is_wanted)
    }
}

/// Runs a search from both ends if there is one goal, and otherwise from the goals.
#[inline(always)]
pub fn from_either_end(
    [first, second]: &mut [impl Runner; 2],
    task: &Task<'_>,
    pocket: &mut Pocket,
    route: &mut Route,
) -> Result<Outcome, Error> {
    match task.reversed() {
        // To begin at the start is a tenth quicker on published scenarios.
        Some(reversed) => race([Lane::new(first, &reversed), Lane::new(second, task)], route),
        None => {
            let outcome = from_goals(first, task, pocket)?;
            Lane::new(first, task).trace(outcome, route)?;
            Ok(outcome)
        }
    }
}

/// The first lane has the task reversed.
fn race(mut lanes: [Lane<'_>; 2], route: &mut Route) -> Result<Outcome, Error> {
    let Task { grid, start, goals, .. } = *lanes[0].task;
    if goals != [start] && grid.bits().exits(grid.bits().index(start.row, start.col)).is_empty() {
        return Ok(Outcome::NoRoute);
    }
    let mut turn = 0;
    loop {
        if let Some(outcome) = lanes[turn].advance(FIRST_SLICES[turn])? {
            if lanes[turn].trace(outcome, route)? && turn == 0 {
                route.reverse();
            }
            return Ok(outcome);
        }
        let leader = usize::from(lanes[1].bound > lanes[0].bound);
        let trailer = 1 - leader;
        let is_trailers_turn = lanes[leader].work >= LEADERS_SHARE * lanes[trailer].work;
        turn = if is_trailers_turn { trailer } else { leader };
    }
}

/// Runs a search from the goals, and leaves the route to the caller.
pub fn from_goals(
    runner: &mut dyn Runner,
    task: &Task<'_>,
    pocket: &mut Pocket,
) -> Result<Outcome, Error> {
    let mut lookout = Lookout::for_start(pocket, task);
    let mut lane = Lane::new(runner, task);
    loop {
        if let Some(outcome) = lane.advance(FIRST_LOOK)? {
            return Ok(outcome);
        }
        if lookout.sees_no_route(lane.work)? {
            return Ok(Outcome::NoRoute);
        }
    }
}
