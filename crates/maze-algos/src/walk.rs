//! Wall walks on any grid, a step at a time.

use std::convert::Infallible;

use crate::views::{Exits, Scan};
use maze_model::{Cell, Error, Grid, Heading, Route};

/// The hand that a walk keeps on the wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hand {
    /// Turn left wherever that is open.
    Left,
    /// Turn right wherever that is open.
    Right,
}

/// The result of [`Solver::walks_and_steps`](crate::Solver::walks_and_steps), in steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WalksAndSteps {
    /// The left-hand walk, unless it loops.
    pub left: Option<u64>,
    /// The right-hand walk, unless it loops.
    pub right: Option<u64>,
    /// A shortest route, if there is one.
    pub shortest: Option<u64>,
}

pub(crate) fn count(
    grid: &Grid,
    start: Cell,
    goal: Cell,
    facing: Option<Heading>,
    hand: Hand,
) -> Option<u64> {
    let mut steps = 0;
    let Ok(arrived) = follow::<Infallible>(grid, (start, goal), facing, hand, |_, length| {
        steps += u64::from(length);
        Ok(())
    });
    arrived.then_some(steps)
}

pub(crate) fn route(
    grid: &Grid,
    start: Cell,
    goal: Cell,
    facing: Option<Heading>,
    hand: Hand,
    route: &mut Route,
) -> Result<bool, Error> {
    route.restart(start);
    route.set_facings(facing, None);
    // That a walk loops is an answer, even if there is no room to keep the loop.
    follow(grid, (start, goal), facing, hand, |heading, length| route.push(heading, length))
        .or_else(|error| count(grid, start, goal, facing, hand).map_or(Ok(false), |_| Err(error)))
}

/// Reports each straight leg of a walk, and says whether it arrives.
#[inline(always)]
fn follow<E>(
    grid: &Grid,
    (start, goal): (Cell, Cell),
    facing: Option<Heading>,
    hand: Hand,
    mut on_leg: impl FnMut(Heading, u32) -> Result<(), E>,
) -> Result<bool, E> {
    let bits = grid.bits();
    let (mut index, goal) = (bits.index(start.row, start.col), bits.index(goal.row, goal.col));
    if index == goal || bits.exits(index).is_empty() {
        return Ok(index == goal);
    }
    let (choices, steps) =
        (&CHOICES[hand as usize], Heading::ALL.map(|heading| bits.step(heading)));
    let choose =
        |heading: Heading, index: usize| choices[heading as usize][bits.exits(index).number()];
    let mut heading = choose(facing.unwrap_or_else(|| inward(grid, start)), index);
    // Each move has only one move that can come before it, so a loop must return to the first.
    let first_move = (index, heading);
    let mut length = 0;
    loop {
        index = index.wrapping_add(steps[heading as usize]);
        length += 1;
        let next = choose(heading, index);
        if index == goal || (index, next) == first_move {
            return on_leg(heading, length).map(|()| index == goal);
        }
        if next != heading {
            on_leg(heading, std::mem::take(&mut length))?;
        }
        heading = next;
    }
}

fn inward(grid: &Grid, cell: Cell) -> Heading {
    match cell {
        _ if cell.row == grid.rows() - 1 => Heading::North,
        _ if cell.col == grid.cols() - 1 => Heading::West,
        _ if cell.row == 0 => Heading::South,
        _ => Heading::East,
    }
}

/// The next heading, by hand, heading and open exits.
const CHOICES: [[[Heading; 16]; 4]; 2] = {
    let mut choices = [[[Heading::North; 16]; 4]; 2];
    let mut case = 0;
    while case < 2 * 4 * 16 {
        let (hand, heading, exits) = (case / 64, case / 16 % 4, case % 16);
        let to_hand = if hand == Hand::Left as usize { 3 } else { 1 };
        // Begin on the hand's side, and sweep away from it.
        let mut quarters = heading as u32 + to_hand;
        while exits != 0 && !Exits::from_number(exits).has(Heading::from_quarters(quarters)) {
            quarters += 4 - to_hand;
        }
        choices[hand][heading][exits] = Heading::from_quarters(quarters);
        case += 1;
    }
    choices
};
