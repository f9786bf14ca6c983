//! Routes that keep to the middle of corridors.

use maze_model::memory::{TryGrow, zeroed};
use maze_model::{Error, Grid, Heading};

use super::Solver;
use crate::{Answer, FieldQuery, Measure, Objective, Query};

/// What a cell beside a wall costs. The cost falls as one over the distance, so a route looks the
/// same at any scale.
const BESIDE_A_WALL: u32 = 128;
/// In the middle of a corridor, this is about what it costs to go half the corridor's width.
const TURN_COST: u64 = BESIDE_A_WALL as u64;

impl Solver {
    /// A route for `query` that keeps to the middle of corridors, with few turns. It is the cheapest where
    /// cells cost more the nearer they are to a wall. That takes the place of the query's objective and
    /// of the grid's own costs, though the route reports what it costs on `grid`.
    ///
    /// It costs a field of steps, and a route over terrain with a turn cost.
    ///
    /// ```
    /// # use maze_algos::{Cell, Grid, Query, Solver};
    /// let query = Query::new(Cell::new(0, 0), Cell::new(0, 11));
    /// let answer = Solver::new().solve_down_the_middle(&Grid::new(3, 12)?, &query)?;
    /// assert_eq!(answer.found().unwrap().to_string(), "SEEEEEEEEEEEN");
    /// # Ok::<(), maze_algos::Error>(())
    /// ```
    pub fn solve_down_the_middle(
        &mut self,
        grid: &Grid,
        query: &Query<'_>,
    ) -> Result<Answer, Error> {
        let mut beside_walls = Vec::new();
        for cell in grid.open_cells() {
            if Heading::ALL.iter().any(|&heading| !grid.can_step(cell, heading)) {
                beside_walls.try_push(cell)?;
            }
        }
        let from_walls = FieldQuery::from_starts(&beside_walls).measure(Measure::Steps);
        let mut counts = zeroed(grid.cell_count())?;
        let distances = self.fill_field(grid, &from_walls, &mut counts)?;

        let mut costs = zeroed(grid.cell_count())?;
        for (cost, cell) in costs.iter_mut().zip(grid.cells()) {
            *cost = distances.get(cell).map_or(0, |steps| BESIDE_A_WALL.div_ceil(steps + 1) as u16);
        }
        let mut costly = grid.try_clone()?;
        costly.set_costs(&costs)?;
        let mut answer = self.solve(&costly, &query.minimize(Objective::TurnCost(TURN_COST)))?;
        // Those costs mean nothing to the user.
        if let Answer::Found(route) | Answer::Closest(route) = &mut answer {
            route.price(grid, 0)?;
        }
        Ok(answer)
    }
}
