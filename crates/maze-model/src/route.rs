use std::{fmt, iter};

use crate::memory::TryGrow;
use crate::{Axis, Cell, Error, Grid, Heading, Role};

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
struct Stride(u32);

impl Stride {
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
}

impl fmt::Debug for Stride {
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
    legs: Vec<Stride>,
    steps: u64,
    /// What it costs beyond its steps.
    surcharge: u64,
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
        self.steps.saturating_add(self.surcharge)
    }

    /// The memory that it holds, which a [restart](Self::restart) keeps.
    pub fn allocated_bytes(&self) -> usize {
        self.legs.capacity() * size_of::<Stride>()
    }

    /// The straight legs, in order.
    #[inline]
    pub fn legs(&self) -> impl ExactSizeIterator<Item = Leg> {
        let mut from = self.start;
        self.legs.iter().map(move |stride| {
            let leg = Leg { from, heading: stride.heading(), steps: stride.steps() };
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
        let mut steps = self.cells().zip(self.moves());
        let (from, heading) = steps.find(|&(from, heading)| !grid.can_step(from, heading))?;
        Some(from.moved(heading, 1))
    }
}

/// Building a route. Each call takes amortised constant time, unless it says otherwise.
///
/// ```
/// use maze_model::{Cell, Grid, Heading, Route};
///
/// let mut route = Route::new(Cell::new(1, 1));
/// route.push_to(Cell::new(0, 0))?;
/// route.reverse();
/// route.set_facings(Some(Heading::East), None);
/// route.price(&Grid::from_costs(&[1, 1, 5, 1], 2, 2)?, 10)?;
/// assert_eq!((route.to_string(), route.turns(), route.cost()), ("SE".into(), 2, 26));
/// # Ok::<(), maze_model::Error>(())
/// ```
impl Route {
    /// Adds `steps` moves. To leave the largest grid is an error.
    #[inline(always)]
    pub fn push(&mut self, heading: Heading, steps: u32) -> Result<(), Error> {
        let end = self.end.moved(heading, steps);
        self.require_in_limits(end, steps)?;
        self.add_after(0, heading, steps)?;
        self.end = end;
        Ok(())
    }

    /// Goes on to `cell`, along the row and then along the column.
    #[inline]
    pub fn push_to(&mut self, cell: Cell) -> Result<(), Error> {
        self.require_in_limits(cell, 0)?;
        let Cell { row, col } = self.end;
        self.add_after(0, Axis::Across.heading(col < cell.col), col.abs_diff(cell.col))?;
        self.end.col = cell.col;
        self.add_after(0, Axis::Down.heading(row < cell.row), row.abs_diff(cell.row))?;
        self.end.row = cell.row;
        Ok(())
    }

    /// Goes on to `end`, given the heading and the steps of each leg from there back to here. So a
    /// route can be found from both its ends, with no second buffer. Linear in those legs.
    ///
    /// It panics if they do not lead here. After an error, the route must be restarted.
    ///
    /// ```
    /// # use maze_model::{Cell, Heading, Route};
    /// let mut route = Route::new(Cell::new(0, 0));
    /// route.push(Heading::East, 1)?;
    /// route.push_backward(Cell::new(1, 3), [(Heading::North, 1), (Heading::West, 2)])?;
    /// assert_eq!((route.to_string(), route.turns()), ("EEES".into(), 1));
    /// # Ok::<(), maze_model::Error>(())
    /// ```
    #[inline(always)]
    pub fn push_backward(
        &mut self,
        end: Cell,
        legs: impl IntoIterator<Item = (Heading, u32)>,
    ) -> Result<(), Error> {
        self.require_in_limits(end, 0)?;
        // The last leg so far may run on into the first new one, so it is added again after them.
        let last = self.legs.pop();
        let kept = self.legs.len();
        let mut cell = end;
        for (heading, steps) in legs {
            cell = cell.moved(heading, steps);
            self.require_in_limits(cell, steps)?;
            self.add_after(kept, heading.reversed(), steps)?;
        }
        assert_eq!(cell, self.end, "the legs must lead back to the end of the route");
        if let Some(last) = last {
            self.steps -= u64::from(last.steps());
            self.add_after(kept, last.heading(), last.steps())?;
        }
        self.legs[kept..].reverse();
        self.end = end;
        Ok(())
    }

    #[inline(always)]
    fn require_in_limits(&self, cell: Cell, steps: u32) -> Result<(), Error> {
        // A power of two, so one test serves for all.
        const SIDE: u32 = Grid::MAX_SIDE;
        if (self.end.row | self.end.col | cell.row | cell.col | steps) >= SIDE {
            return Err(Error::Outside { role: Role::Cell, cell, rows: SIDE, cols: SIDE });
        }
        Ok(())
    }

    /// Adds a leg, which is joined to none of the first `kept`, and leaves the end to the caller.
    #[inline(always)]
    fn add_after(&mut self, kept: usize, heading: Heading, steps: u32) -> Result<(), Error> {
        if steps == 0 {
            return Ok(());
        }
        match self.legs[kept..].last_mut() {
            Some(last) if last.heading() == heading => {
                *last = Stride::new(heading, last.steps() + steps);
            }
            last => {
                let reverses = last.is_some_and(|last| last.heading() == heading.reversed());
                self.legs.try_push(Stride::new(heading, steps))?;
                self.reversals += u64::from(reverses);
            }
        }
        self.steps += u64::from(steps);
        Ok(())
    }

    /// Makes this a route of no steps and no facings, keeping its storage.
    #[inline]
    pub fn restart(&mut self, start: Cell) {
        let mut legs = std::mem::take(&mut self.legs);
        legs.clear();
        *self = Self { legs, ..Self::new(start) };
    }

    /// Sets the headings that its turns count from and to.
    #[inline]
    pub fn set_facings(&mut self, facing: Option<Heading>, end_facing: Option<Heading>) {
        self.facing = facing;
        self.end_facing = end_facing;
    }

    /// Works out its [cost](Self::cost) on a grid. Linear in the steps, if the grid has costs.
    #[inline]
    pub fn price(&mut self, grid: &Grid, turn_cost: u64) -> Result<(), Error> {
        let mut surcharge = 0;
        if grid.has_costs() {
            for cell in self.cells().skip(1) {
                grid.require_inside(Role::Cell, cell)?;
                surcharge += u64::from(grid.surcharges()[grid.number(cell)]);
            }
        }
        if turn_cost != 0 {
            let for_turns = turn_cost.checked_mul(self.turns());
            let cost = for_turns.and_then(|cost| cost.checked_add(surcharge + self.steps));
            surcharge = cost.ok_or(Error::CostOverflow(turn_cost))? - self.steps;
        }
        self.surcharge = surcharge;
        Ok(())
    }

    /// Swaps the ends, and leaves it with no price. The facings stay. Linear in the legs.
    #[inline]
    pub fn reverse(&mut self) {
        self.legs.reverse();
        for stride in &mut self.legs {
            *stride = Stride::new(stride.heading().reversed(), stride.steps());
        }
        std::mem::swap(&mut self.start, &mut self.end);
        self.surcharge = 0;
    }

    /// Cuts out each stretch that is walked there and straight back. That adds no turns, and leaves
    /// it with no price. Linear in the legs.
    pub fn cancel_reversals(&mut self) {
        self.surcharge = 0;
        if self.reversals == 0 {
            return;
        }
        let mut kept = 0;
        for index in 0..self.legs.len() {
            let mut leg = self.legs[index];
            // Legs along one axis add up to one, or to none.
            if kept > 0 && self.legs[kept - 1].heading().axis() == leg.heading().axis() {
                kept -= 1;
                let last = self.legs[kept];
                let longer = if last.steps() > leg.steps() { last } else { leg };
                let steps = if last.heading() == leg.heading() {
                    last.steps() + leg.steps()
                } else {
                    last.steps().abs_diff(leg.steps())
                };
                leg = Stride::new(longer.heading(), steps);
            }
            self.legs[kept] = leg;
            kept += usize::from(leg.steps() != 0);
        }
        self.legs.truncate(kept);
        self.steps = self.legs.iter().map(|leg| u64::from(leg.steps())).sum();
        self.reversals = 0;
    }
}

/// Its moves as letters, such as `EESS`.
impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.moves().try_for_each(|heading| write!(f, "{heading}"))
    }
}
