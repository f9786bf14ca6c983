//! A route, and the ways to read it.

mod build;

use std::{fmt, iter};

use crate::{Cell, Grid, Heading};

/// A straight part of a [`Route`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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

/// A leg without its place: steps × 4 + heading.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct PackedLeg(u32);

impl PackedLeg {
    #[inline(always)]
    fn new(heading: Heading, steps: u32) -> Self {
        Self(steps * 4 + heading as u32)
    }

    #[inline(always)]
    fn heading(self) -> Heading {
        Heading::from_quarters(self.0)
    }

    #[inline(always)]
    fn steps(self) -> u32 {
        self.0 / 4
    }

    /// Opposite headings differ in their second bit.
    #[inline(always)]
    fn reversed(self) -> Self {
        Self(self.0 ^ 2)
    }
}

impl fmt::Debug for PackedLeg {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.heading(), self.steps())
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
/// assert_eq!(route.to_string(), "EES");
/// assert!(route.corners().eq([Cell::new(0, 0), Cell::new(0, 2), Cell::new(1, 2)]));
/// assert_eq!(route.cells().count(), 4);
/// # Ok::<(), maze_model::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Route {
    start: Cell,
    end: Cell,
    legs: Vec<PackedLeg>,
    steps: u64,
    /// What it costs beyond its steps.
    extra_cost: u64,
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
        let (Some(first), Some(last)) = (self.legs.first(), self.legs.last()) else {
            return Heading::turns_between(self.facing, self.end_facing);
        };
        let on_the_way = self.legs.len() as u64 - 1 + self.reversals;
        Heading::turns_between(self.facing, Some(first.heading()))
            + on_the_way
            + Heading::turns_between(Some(last.heading()), self.end_facing)
    }

    /// What its query priced it at: the cost of the cells that it enters, plus any turn cost × its
    /// turns. Until it is [priced](Self::price), that is its steps. Price it again after any change.
    #[inline]
    pub fn cost(&self) -> u64 {
        self.steps.saturating_add(self.extra_cost)
    }

    /// The memory that it holds, which a [restart](Self::restart) keeps.
    pub fn allocated_bytes(&self) -> usize {
        self.legs.capacity() * size_of::<PackedLeg>()
    }

    /// The straight legs, in order.
    #[inline]
    pub fn legs(&self) -> impl ExactSizeIterator<Item = Leg> {
        let mut from = self.start;
        self.legs.iter().map(move |packed| {
            let leg = Leg { from, heading: packed.heading(), steps: packed.steps() };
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

    /// The first cell of the route that is a wall of `grid`, outside it, or behind a thin wall.
    /// Linear in the steps.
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
        if grid.is_wall(self.start) {
            return Some(self.start);
        }
        self.first_blocked_after(grid, 0)
    }

    /// The same for the rest of the route, once `steps_taken` have been. The cell that those lead to is
    /// left out, since the unit that stands there may be a wall itself. Linear in the legs, and in the
    /// steps that are left.
    pub fn first_blocked_after(&self, grid: &Grid, mut steps_taken: u64) -> Option<Cell> {
        for Leg { from, heading, steps } in self.legs() {
            let taken = steps_taken.min(steps.into()) as u32;
            steps_taken -= u64::from(taken);
            let mut from = from.moved(heading, taken);
            for _ in taken..steps {
                let next = from.moved(heading, 1);
                if !grid.can_step(from, heading) {
                    return Some(next);
                }
                from = next;
            }
        }
        None
    }
}

/// Its moves as letters, such as `EESS`.
impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.moves().try_for_each(|heading| write!(f, "{heading}"))
    }
}
