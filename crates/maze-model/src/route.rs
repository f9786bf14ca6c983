use std::iter;

use crate::heading::turns_between;
use crate::memory::TryGrow;
use crate::{Cell, Error, Grid, Heading, Role};

/// A straight part of a [`Route`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Leg {
    /// Where it begins.
    pub from: Cell,
    /// The way it goes.
    pub heading: Heading,
    /// Its length, at least 1.
    pub steps: u32,
}

impl Leg {
    /// Where it ends.
    #[inline]
    pub fn to(self) -> Cell {
        self.from.moved(self.heading, self.steps)
    }
}

/// A start and the moves from it, stored at four bytes for each straight leg.
///
/// The counts and the ends take constant time, and the iterators constant time an item.
///
/// ```
/// use maze_model::{Cell, Heading, Route};
///
/// let mut route = Route::new(Cell::new(0, 0));
/// route.push(Heading::East, 2)?;
/// route.push(Heading::South, 1)?;
/// assert_eq!((route.steps(), route.turns()), (3, 1));
/// assert_eq!(route.moves().map(Heading::letter).collect::<String>(), "EES");
/// assert!(route.corners().eq([Cell::new(0, 0), Cell::new(0, 2), Cell::new(1, 2)]));
/// assert_eq!(route.cells().count(), 4);
/// # Ok::<(), maze_model::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Route {
    start: Cell,
    end: Cell,
    /// Steps × 4 + heading.
    legs: Vec<u32>,
    steps: u64,
    reversals: u64,
    facing: Option<Heading>,
    end_facing: Option<Heading>,
}

impl Route {
    /// A route of no steps. It allocates nothing.
    pub fn new(start: Cell) -> Self {
        Self { start, end: start, ..Self::default() }
    }

    /// The first cell.
    #[inline]
    pub fn start(&self) -> Cell {
        self.start
    }

    /// The last cell.
    #[inline]
    pub fn end(&self) -> Cell {
        self.end
    }

    /// The number of moves.
    #[inline]
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// The number of quarter turns, so that a reversal is two. Turns from the query's facing and
    /// to its end facing count too.
    #[inline]
    pub fn turns(&self) -> u64 {
        let heading = |leg: Option<&u32>| leg.map(|&leg| Heading::from_quarters(leg));
        if self.legs.is_empty() {
            return turns_between(self.facing, self.end_facing);
        }
        turns_between(self.facing, heading(self.legs.first()))
            + (self.legs.len() as u64 - 1 + self.reversals)
            + turns_between(heading(self.legs.last()), self.end_facing)
    }

    /// The straight legs, in order.
    #[inline]
    pub fn legs(&self) -> impl ExactSizeIterator<Item = Leg> {
        let mut from = self.start;
        self.legs.iter().map(move |&packed| {
            let leg = Leg { from, heading: Heading::from_quarters(packed), steps: packed / 4 };
            from = leg.to();
            leg
        })
    }

    /// The heading of each step.
    #[inline]
    pub fn moves(&self) -> impl Iterator<Item = Heading> {
        self.legs().flat_map(|leg| iter::repeat_n(leg.heading, leg.steps as usize))
    }

    /// The start, each cell where the heading changes, and the end: one cell if there are no steps.
    #[inline]
    pub fn corners(&self) -> impl Iterator<Item = Cell> {
        iter::once(self.start).chain(self.legs().map(Leg::to))
    }

    /// Every cell in order, both ends included.
    #[inline]
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        let cells =
            |leg: Leg| (0..leg.steps).map(move |step| leg.from.moved(leg.heading, step + 1));
        iter::once(self.start).chain(self.legs().flat_map(cells))
    }

    /// The first cell of the route that is a wall of `grid`, or outside it. Linear in the steps.
    ///
    /// ```
    /// # use maze_model::{Cell, Grid, Heading, Route};
    /// let mut grid = Grid::new(1, 3)?;
    /// let mut route = Route::new(Cell::new(0, 0));
    /// route.push(Heading::East, 2)?;
    /// grid.set_wall(Cell::new(0, 1), true)?;
    /// assert_eq!(route.first_blocked(&grid), Some(Cell::new(0, 1)));
    /// # Ok::<(), maze_model::Error>(())
    /// ```
    pub fn first_blocked(&self, grid: &Grid) -> Option<Cell> {
        self.cells().find(|&cell| grid.is_wall(cell))
    }

    /// Adds `steps` moves, in amortised constant time. To leave the largest grid is an error.
    #[inline]
    pub fn push(&mut self, heading: Heading, steps: u32) -> Result<(), Error> {
        const SIDE: u32 = Grid::MAX_SIDE;
        let end = self.end.moved(heading, steps);
        if (self.end.row | self.end.col | end.row | end.col | steps) >= SIDE {
            return Err(Error::Outside { role: Role::Cell, cell: end, rows: SIDE, cols: SIDE });
        }
        self.add(heading, steps)?;
        self.end = end;
        Ok(())
    }

    /// Goes on to `cell`, along the row and then along the column.
    #[doc(hidden)]
    #[inline]
    pub fn push_to(&mut self, cell: Cell) -> Result<(), Error> {
        let Cell { row, col } = std::mem::replace(&mut self.end, cell);
        self.add(
            if col < cell.col { Heading::East } else { Heading::West },
            col.abs_diff(cell.col),
        )?;
        self.add(
            if row < cell.row { Heading::South } else { Heading::North },
            row.abs_diff(cell.row),
        )
    }

    /// Goes on to `end`, given the legs from there back to here. The route must not double back.
    #[doc(hidden)]
    #[inline]
    pub fn push_backward(
        &mut self,
        end: Cell,
        legs: impl Iterator<Item = (Heading, u32)>,
    ) -> Result<(), Error> {
        // The last leg so far may run on into the first new one, so it is added again after them.
        let last = self.legs.pop().map(|last| (Heading::from_quarters(last + 2), last / 4));
        let kept = self.legs.len();
        self.steps -= last.map_or(0, |(_, steps)| steps.into());
        for (heading, steps) in legs.chain(last) {
            match self.legs[kept..].last_mut() {
                Some(leg) if Heading::from_quarters(*leg + 2) == heading => *leg += steps * 4,
                _ => self.legs.try_push(steps * 4 + heading.reversed() as u32)?,
            }
            self.steps += u64::from(steps);
        }
        self.legs[kept..].reverse();
        self.end = end;
        Ok(())
    }

    /// Adds a leg, and leaves the end to the caller.
    #[inline(always)]
    fn add(&mut self, heading: Heading, steps: u32) -> Result<(), Error> {
        match self.legs.last_mut() {
            _ if steps == 0 => {}
            Some(last) if Heading::from_quarters(*last) == heading => *last += steps * 4,
            last => {
                let back = last.is_some_and(|last| Heading::from_quarters(*last + 2) == heading);
                self.legs.try_push(steps * 4 + heading as u32)?;
                self.reversals += u64::from(back);
            }
        }
        self.steps += u64::from(steps);
        Ok(())
    }

    /// Makes this a route of no steps, keeping its storage.
    #[doc(hidden)]
    #[inline]
    pub fn restart(&mut self, start: Cell) {
        self.legs.clear();
        (self.start, self.end, self.steps, self.reversals) = (start, start, 0, 0);
        self.set_facings(None, None);
    }

    #[doc(hidden)]
    #[inline]
    pub fn set_facings(&mut self, facing: Option<Heading>, end_facing: Option<Heading>) {
        (self.facing, self.end_facing) = (facing, end_facing);
    }

    /// Cuts out each stretch that is walked there and straight back. That adds no turns.
    #[doc(hidden)]
    pub fn cancel_reversals(&mut self) {
        if self.reversals == 0 {
            return;
        }
        let mut kept = 0;
        for index in 0..self.legs.len() {
            let mut leg = self.legs[index];
            // Legs along one axis add up to one, or to none.
            if kept > 0 && (self.legs[kept - 1] ^ leg).is_multiple_of(2) {
                kept -= 1;
                let (long, short) = (self.legs[kept].max(leg), self.legs[kept].min(leg));
                leg =
                    if long % 4 == short % 4 { long + short / 4 * 4 } else { long - short / 4 * 4 };
            }
            self.legs[kept] = leg;
            kept += usize::from(leg >= 4);
        }
        self.legs.truncate(kept);
        (self.steps, self.reversals) = (self.legs.iter().map(|&leg| u64::from(leg / 4)).sum(), 0);
    }

    /// Swaps the ends. The facings stay as they are.
    #[doc(hidden)]
    #[inline]
    pub fn reverse(&mut self) {
        self.legs.reverse();
        self.legs.iter_mut().for_each(|leg| *leg ^= 2);
        (self.start, self.end) = (self.end, self.start);
    }

    /// Moves the whole route down and right.
    #[doc(hidden)]
    #[inline]
    pub fn shift(&mut self, by: Cell) {
        for cell in [&mut self.start, &mut self.end] {
            *cell = Cell::new(cell.row + by.row, cell.col + by.col);
        }
    }
}
