//! The ways to build and to change a route.

use std::hint::select_unpredictable;

use super::{PackedLeg, Route};
use crate::memory::TryGrow;
use crate::{Axis, Cell, Error, Grid, Heading, Role};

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
///
/// route.restart(Cell::new(0, 0));
/// route.push_moves([Heading::South, Heading::East, Heading::East], 2)?;
/// route.push_backward(Cell::new(3, 5), [(Heading::North, 1), (Heading::West, 1)])?;
/// assert_eq!((route.to_string(), route.turns()), ("SSEEEEES".into(), 2));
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

    /// Adds `steps` moves for each heading. Where a route turns often and at random, this is quicker
    /// than a [`push`](Self::push) for each. After an error, the route must be restarted.
    #[inline(always)]
    pub fn push_moves(
        &mut self,
        headings: impl IntoIterator<Item = Heading>,
        steps: u32,
    ) -> Result<(), Error> {
        const BATCH: usize = 32;
        let mut headings = headings.into_iter().peekable();
        while let Some(&first) = headings.peek() {
            // A leg is written first and counted after, so that there is no branch to mispredict.
            let mut legs = [(first, 0u32); BATCH];
            let (mut count, mut last, mut moves) = (0, first, 0);
            for heading in headings.by_ref().take(BATCH) {
                count += usize::from(heading != last);
                moves = select_unpredictable(heading != last, 1, moves + 1);
                legs[count % BATCH] = (heading, moves);
                last = heading;
            }
            for &(heading, moves) in &legs[..=count] {
                self.push(heading, moves.saturating_mul(steps))?;
            }
        }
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
                *last = PackedLeg::new(heading, last.steps() + steps);
            }
            last => {
                let reverses = last.is_some_and(|last| last.heading() == heading.reversed());
                self.legs.try_push(PackedLeg::new(heading, steps))?;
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

    /// Works out its [cost](Self::cost) on a grid. If the grid has costs, it is linear in
    /// the legs, and in the steps along the rows and columns that have any.
    #[inline]
    pub fn price(&mut self, grid: &Grid, turn_cost: u64) -> Result<(), Error> {
        let mut extra_cost = 0;
        if grid.has_costs() {
            for leg in self.legs() {
                extra_cost += grid.extra_cost_along(leg)?;
            }
        }
        if turn_cost != 0 {
            let for_turns = turn_cost.checked_mul(self.turns());
            let cost = for_turns.and_then(|cost| cost.checked_add(extra_cost + self.steps));
            extra_cost = cost.ok_or(Error::CostOverflow(turn_cost))? - self.steps;
        }
        self.extra_cost = extra_cost;
        Ok(())
    }

    /// Swaps the ends, and leaves it with no price. The facings stay. Linear in the legs.
    #[inline]
    pub fn reverse(&mut self) {
        self.legs.reverse();
        for packed in &mut self.legs {
            *packed = packed.reversed();
        }
        std::mem::swap(&mut self.start, &mut self.end);
        self.extra_cost = 0;
    }

    /// Cuts out each stretch that is walked there and straight back. That adds no turns, and leaves
    /// it with no price. Linear in the legs.
    pub fn cancel_reversals(&mut self) {
        self.extra_cost = 0;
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
                leg = PackedLeg::new(longer.heading(), steps);
            }
            self.legs[kept] = leg;
            kept += usize::from(leg.steps() != 0);
        }
        self.legs.truncate(kept);
        self.steps = self.legs.iter().map(|leg| u64::from(leg.steps())).sum();
        self.reversals = 0;
    }
}
