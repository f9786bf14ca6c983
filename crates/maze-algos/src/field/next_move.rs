//! Follows a field, a move at a time.

use maze_model::{Cell, Error, Field, Grid, Heading, Role};

use super::FieldQuery;

impl FieldQuery<'_> {
    /// The first move from a cell toward the goals or, in a field from starts, back toward them.
    /// `field` must be this query's. There is none at a cell that was not reached, or at an end unless
    /// another is as good from there. Ties go to the first of north, east, south and west.
    ///
    /// If the grid has changed since the field was filled, the move is the best that is still possible
    /// and leads to a lower count. So it never enters a wall, and there may be none.
    ///
    /// Where turns count it is an error, since the move depends on the heading: see
    /// [`next_move_facing`](Self::next_move_facing). Constant time, but linear in the ends if they
    /// are open or have costs of their own, or if the best move is no longer possible.
    ///
    /// ```
    /// use maze_algos::{Cell, FieldQuery, Grid, Heading, Solver};
    ///
    /// let grid = Grid::from_rows(&[".#", ".."], b'#')?;
    /// let player = [Cell::new(0, 0)];
    /// let query = FieldQuery::to_goals(&player);
    /// let mut counts = [0; 4];
    /// let field = Solver::new().fill_field(&grid, &query, &mut counts)?;
    /// assert_eq!(query.next_move(&grid, field, Cell::new(1, 1))?, Some(Heading::West));
    /// # Ok::<(), maze_algos::Error>(())
    /// ```
    pub fn next_move(
        &self,
        grid: &Grid,
        field: Field<'_>,
        cell: Cell,
    ) -> Result<Option<Heading>, Error> {
        if self.prices().turn != 0 {
            return Err(Error::NeedsHeadings);
        }
        self.best_move(grid, [field; 4], cell, Heading::North, Heading::ALL)
    }

    /// The heading of the next step toward the goals, from a cell with a facing. `fields` must be
    /// this query's [four](crate::Solver::fill_heading_fields) on this grid, and the query must be
    /// one to goals. There is none at a goal, where only the turn to an end facing is left, or at a
    /// cell that was not reached. Ties go to the fewest turns, and then to the right.
    ///
    /// Constant time. For [`Measure::Turns`](crate::Measure::Turns), or with open ends on a grid
    /// with costs, it is linear in the goals.
    ///
    /// ```
    /// use maze_algos::{Cell, FieldQuery, Grid, Heading, Measure, Solver};
    ///
    /// let grid = Grid::new(2, 2)?;
    /// let dock = [Cell::new(1, 1)];
    /// let query = FieldQuery::to_goals(&dock).measure(Measure::TurnCost(5));
    /// let mut counts = [0; 16];
    /// let fields = Solver::new().fill_heading_fields(&grid, &query, &mut counts)?;
    /// let next = query.next_move_facing(&grid, fields, Cell::new(0, 0), Heading::West)?;
    /// assert_eq!(next, Some(Heading::South));
    /// # Ok::<(), maze_algos::Error>(())
    /// ```
    pub fn next_move_facing(
        &self,
        grid: &Grid,
        fields: [Field<'_>; 4],
        cell: Cell,
        facing: Heading,
    ) -> Result<Option<Heading>, Error> {
        if self.role != Role::Goal {
            return Err(Error::NeedsHeadings);
        }
        // Where steps are free, going on past a goal can tie with stopping there.
        if self.prices().step == 0 && self.is_cheapest_at(grid, fields, cell, facing) {
            return Ok(None);
        }
        let order = [facing, facing.right(), facing.left(), facing.reversed()];
        self.best_move(grid, fields, cell, facing, order)
    }

    /// Whether a cell is a goal whose count is that of stopping there.
    fn is_cheapest_at(
        &self,
        grid: &Grid,
        fields: [Field<'_>; 4],
        cell: Cell,
        facing: Heading,
    ) -> bool {
        let Some(count) = fields[facing as usize].get(cell) else { return false };
        let to_face = self.prices().turn * Heading::turns_between(Some(facing), self.end_facing);
        let stops_here =
            |(end, own_cost)| end == cell && u64::from(own_cost) + to_face == count.into();
        self.request(grid).goals_with_costs().any(stops_here)
    }

    /// The first step in `order` that accounts for the cell's count, or else the cheapest that lowers it.
    #[inline(always)]
    fn best_move(
        &self,
        grid: &Grid,
        fields: [Field<'_>; 4],
        cell: Cell,
        facing: Heading,
        order: [Heading; 4],
    ) -> Result<Option<Heading>, Error> {
        grid.require_inside(Role::Cell, cell)?;
        let Some(count) = fields[facing as usize].get(cell) else { return Ok(None) };
        let (mut best, mut least) = (None, u64::MAX);
        for heading in order {
            let next = cell.moved(heading, 1);
            let rest = fields[heading as usize].get(next).filter(|&rest| rest <= count);
            let is_open = || grid.is_open(next) || self.ends_to_open().contains(&next);
            let Some(rest) = rest.filter(|_| !grid.has_side_wall(cell, heading) && is_open())
            else {
                continue;
            };
            let entered = if self.role == Role::Goal { next } else { cell };
            let turning = self.prices().turn.saturating_mul(facing.turns_to(heading));
            let total = turning.saturating_add(self.cost_of(grid, entered) + u64::from(rest));
            if total <= count.into() {
                return Ok(Some(heading));
            }
            if rest < count && total < least {
                (best, least) = (Some(heading), total);
            }
        }
        Ok(best.filter(|_| !self.ends.contains(&cell)))
    }

    #[inline(always)]
    fn cost_of(&self, grid: &Grid, cell: Cell) -> u64 {
        if !self.has_terrain(grid) || self.ends_to_open().contains(&cell) {
            return self.prices().step;
        }
        grid.cost(cell).map_or(1, u64::from)
    }
}
