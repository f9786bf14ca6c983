//! The solver's calls for wall walks.

use maze_model::{Cell, Error, Grid, Heading, Route};

use super::{Solver, require_ends};
use crate::contest;
use crate::search::walk::{Hand, Walk, WalksAndSteps, both_hands};

/// Wall walks.
///
/// ```
/// use maze_algos::{Cell, Grid, Hand, Solver};
///
/// let grid = Grid::from_rows(&["...", ".#.", "..."], b'#')?;
/// let (start, goal, mut solver) = (Cell::new(2, 1), Cell::new(1, 0), Solver::new());
/// assert_eq!(solver.follow_wall(&grid, start, goal, None, Hand::Right)?, Some(6));
/// assert_eq!(solver.walk(&grid, start, goal, None, Hand::Left)?.unwrap().to_string(), "WN");
/// let all = solver.walks_and_steps(&grid, start, goal)?;
/// assert_eq!((all.left, all.right, all.shortest), (Some(2), Some(6), Some(2)));
/// # Ok::<(), maze_algos::Error>(())
/// ```
impl Solver {
    /// The steps of a walk that keeps one hand on the wall, or `None` if it loops.
    ///
    /// At each cell a walk tries its hand's side, then ahead, then the other side, then back. With
    /// no `facing` it starts inward: north from the bottom row, else west from the last column,
    /// else south from the top row, else east. It loops if it is boxed in or would never arrive.
    ///
    /// Time is linear in the steps, and it needs no scratch memory.
    pub fn follow_wall(
        &mut self,
        grid: &Grid,
        start: Cell,
        goal: Cell,
        facing: Option<Heading>,
        hand: Hand,
    ) -> Result<Option<u64>, Error> {
        require_ends(grid, start, goal)?;
        if let Some(steps) = contest::walk(grid, start, goal, hand) {
            return Ok(Some(steps));
        }
        Ok(Walk::new(grid, start, goal, facing, hand)?.count())
    }

    /// The route of [`follow_wall`](Self::follow_wall). Its turns count from `facing` only if one is
    /// given. Time and memory are linear in the steps.
    pub fn walk(
        &mut self,
        grid: &Grid,
        start: Cell,
        goal: Cell,
        facing: Option<Heading>,
        hand: Hand,
    ) -> Result<Option<Route>, Error> {
        let mut route = Route::default();
        let arrives = self.walk_into(grid, start, goal, facing, hand, &mut route)?.is_some();
        Ok(arrives.then_some(route))
    }

    /// Like [`walk`](Self::walk), but reuses the storage of `route`, as
    /// [`solve_into`](Self::solve_into) does.
    pub fn walk_into<'r>(
        &mut self,
        grid: &Grid,
        start: Cell,
        goal: Cell,
        facing: Option<Heading>,
        hand: Hand,
        route: &'r mut Route,
    ) -> Result<Option<&'r Route>, Error> {
        let arrives = write_walk(grid, start, goal, facing, hand, route);
        if arrives != Ok(true) {
            route.restart(start);
        }
        Ok(arrives?.then_some(route))
    }

    /// Both wall walks, starting inward, and the fewest steps: the three answers of POJ 3083. On a
    /// contest maze, one call is quicker than three.
    pub fn walks_and_steps(
        &mut self,
        grid: &Grid,
        start: Cell,
        goal: Cell,
    ) -> Result<WalksAndSteps, Error> {
        require_ends(grid, start, goal)?;
        if let Some(all) = contest::walks_and_steps(grid, start, goal) {
            return Ok(all);
        }
        let [left, right] = both_hands(grid, start, goal)?;
        Ok(WalksAndSteps { left, right, shortest: self.fewest_steps(grid, start, goal)? })
    }
}

/// Says whether the walk arrives.
fn write_walk(
    grid: &Grid,
    start: Cell,
    goal: Cell,
    facing: Option<Heading>,
    hand: Hand,
    route: &mut Route,
) -> Result<bool, Error> {
    require_ends(grid, start, goal)?;
    route.restart(start);
    let arrives = Walk::new(grid, start, goal, facing, hand)?.extend(route)?;
    route.set_facings(facing, None);
    if arrives {
        route.price(grid, 0)?;
    }
    Ok(arrives)
}
