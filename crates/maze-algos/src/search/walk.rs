//! Wall walks on any grid, a step at a time.

use std::convert::Infallible;
use std::fmt;
use std::str::FromStr;

use maze_model::bits::Bits;
use maze_model::{Cell, Error, Grid, Heading, NameError, Route};

use crate::views::{Blocks, Exits, Scan};

/// The hand that a walk keeps on the wall. It prints and parses as `left` or `right`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Hand {
    /// Turn left wherever that is open.
    Left,
    /// Turn right wherever that is open.
    Right,
}

impl fmt::Display for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(if *self == Self::Left { "left" } else { "right" })
    }
}

impl FromStr for Hand {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        let is_named = |hand: &Self| text.eq_ignore_ascii_case(&hand.to_string());
        [Self::Left, Self::Right]
            .into_iter()
            .find(is_named)
            .ok_or(NameError::expected("left or right"))
    }
}

/// The result of [`Solver::walks_and_steps`](crate::Solver::walks_and_steps), in steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct WalksAndSteps {
    /// The left-hand walk, unless it loops.
    pub left: Option<u64>,
    /// The right-hand walk, unless it loops.
    pub right: Option<u64>,
    /// A shortest route, if there is one.
    pub shortest: Option<u64>,
}

/// A walk between two open cells, on the lattice if there are thin walls.
#[derive(Clone, Copy)]
pub(crate) struct Walk<'a> {
    bits: Bits<'a>,
    start: usize,
    goal: usize,
    facing: Heading,
    hand: Hand,
    /// A leg's steps are its length in `bits`, shifted right by this.
    shift: u32,
}

impl<'a> Walk<'a> {
    #[inline]
    pub fn new(
        grid: &'a Grid,
        start: Cell,
        goal: Cell,
        facing: Option<Heading>,
        hand: Hand,
    ) -> Result<Self, Error> {
        let blocks = Blocks::of(grid)?;
        let bits = blocks.grid.bits();
        let index = |cell: Cell| {
            let block = blocks.at(cell);
            bits.index(block.row, block.col)
        };
        let facing = facing.unwrap_or_else(|| inward(grid, start));
        Ok(Self {
            bits,
            start: index(start),
            goal: index(goal),
            facing,
            hand,
            shift: blocks.is_lattice.into(),
        })
    }

    /// Its steps, if it arrives.
    pub fn count(self) -> Option<u64> {
        let mut total = 0;
        let Ok(arrives) = self.follow::<Infallible>(|_, steps| {
            total += u64::from(steps);
            Ok(())
        });
        arrives.then_some(total)
    }

    /// Adds its legs to a route, and says whether it arrives.
    pub fn extend(self, route: &mut Route) -> Result<bool, Error> {
        match self.follow(|heading, steps| route.push(heading, steps)) {
            // That a walk loops is an answer, even if there is no room to keep the loop.
            Err(_) if self.count().is_none() => Ok(false),
            result => result,
        }
    }

    /// Reports each straight leg, and says whether it arrives.
    #[inline(always)]
    fn follow<E>(self, mut on_leg: impl FnMut(Heading, u32) -> Result<(), E>) -> Result<bool, E> {
        let Self { bits, start, goal, .. } = self;
        if start == goal || bits.exits(start).is_empty() {
            return Ok(start == goal);
        }
        let choices = &CHOICES[self.hand as usize];
        let offsets = Heading::ALL.map(|heading| bits.step(heading));
        let choose =
            |heading: Heading, index| choices[heading as usize][bits.exits(index).number()];
        let first_heading = choose(self.facing, start);
        let mut heading = first_heading;
        let mut index = start;
        let mut length = 0;
        loop {
            index = index.wrapping_add(offsets[heading as usize]);
            length += 1;
            let next = choose(heading, index);
            // Each move has only one move that can come before it, so a loop must return to the first.
            let loops = index == start && next == first_heading;
            if index == goal || loops {
                on_leg(heading, length >> self.shift)?;
                return Ok(index == goal);
            }
            if next != heading {
                on_leg(heading, length >> self.shift)?;
                length = 0;
            }
            heading = next;
        }
    }
}

/// The steps of the left-hand walk and of the right-hand one, starting inward.
#[inline]
pub(crate) fn both_hands(grid: &Grid, start: Cell, goal: Cell) -> Result<[Option<u64>; 2], Error> {
    let left = Walk::new(grid, start, goal, None, Hand::Left)?;
    let right = Walk { hand: Hand::Right, ..left };
    Ok([left.count(), right.count()])
}

fn inward(grid: &Grid, cell: Cell) -> Heading {
    if cell.row == grid.rows() - 1 {
        Heading::North
    } else if cell.col == grid.cols() - 1 {
        Heading::West
    } else if cell.row == 0 {
        Heading::South
    } else {
        Heading::East
    }
}

/// The first open way, beginning on the hand's side and sweeping away from it.
const fn choice(hand: Hand, heading: Heading, exits: Exits) -> Heading {
    let side = if matches!(hand, Hand::Left) { heading.left() } else { heading.right() };
    if exits.has(side) {
        side
    } else if exits.has(heading) {
        heading
    } else if exits.has(side.reversed()) {
        side.reversed()
    } else {
        heading.reversed()
    }
}

/// Each [`choice`], by hand, heading and exits.
const CHOICES: [[[Heading; Exits::COUNT]; 4]; 2] = {
    let mut choices = [[[Heading::North; Exits::COUNT]; 4]; 2];
    let mut case = 0;
    while case < 4 * Exits::COUNT {
        let heading = Heading::ALL[case / Exits::COUNT];
        let exits = Exits::from_number(case % Exits::COUNT);
        choices[0][heading as usize][exits.number()] = choice(Hand::Left, heading, exits);
        choices[1][heading as usize][exits.number()] = choice(Hand::Right, heading, exits);
        case += 1;
    }
    choices
};
