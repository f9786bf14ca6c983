//! The solver, and its queries.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use maze_algos::{Answer, Cell, Error, FieldQuery, Grid, Reached, Solver};

use crate::boundary::{
    Buffer, cell_array, given, guard, guard_count, guard_new, guard_number, offer,
};
use crate::grid::maze_grid;
use crate::options::{self, maze_options};
use crate::route::{emptied, maze_route};
use crate::status::*;
use crate::values::{self, maze_cell, maze_hand, maze_heading};

/// Answers queries on any grid. It owns the scratch memory, so keep one for each thread.
///
/// A query costs what it explores, and does not slow the next one. The first to need a view of a
/// grid builds it, at a few operations for 64 cells and in all about two bytes a cell (more on a narrow
/// strip), and the grid keeps it. Asked the same thing again, a solver allocates nothing, unless its open
/// ends are the only cells with costs.
#[derive(Default)]
pub struct maze_solver {
    solver: Solver,
    fault: Option<Cell>,
    reached: Vec<Reached>,
}

impl maze_solver {
    /// Runs a query, and keeps the cell that its error names.
    #[inline(always)]
    pub(crate) fn ask<T>(
        &mut self,
        query: impl FnOnce(&mut Solver) -> Result<T, Error>,
    ) -> Result<T, Stop> {
        query(&mut self.solver).map_err(|error| {
            self.fault = error.cell();
            error.into()
        })
    }

    /// The cells within a query's limit, which last until the next such query.
    pub(crate) fn within(
        &mut self,
        grid: &Grid,
        query: &FieldQuery<'_>,
    ) -> Result<&[Reached], Stop> {
        let mut reached = std::mem::take(&mut self.reached);
        let result = self.ask(|solver| solver.within(grid, query, &mut reached));
        self.reached = reached;
        result?;
        Ok(&self.reached)
    }
}

/// Makes a solver.
#[unsafe(no_mangle)]
pub extern "C" fn maze_solver_new(out: Option<&mut MaybeUninit<*mut maze_solver>>) -> maze_status {
    guard_new(out, || Ok(maze_solver::default()))
}

/// Frees a solver. NULL is fine.
#[unsafe(no_mangle)]
pub extern "C" fn maze_solver_free(solver: Option<Box<maze_solver>>) {
    drop(solver);
}

/// Gives the scratch memory that a solver has allocated, which is that of its largest queries. Pages of
/// it that were never touched take no real memory. Constant time.
#[unsafe(no_mangle)]
pub extern "C" fn maze_solver_scratch_bytes(
    solver: Option<&maze_solver>,
    bytes: Option<&mut MaybeUninit<usize>>,
) -> maze_status {
    guard_number(bytes, 0, || {
        let solver = given(solver)?;
        Ok(solver.solver.scratch_bytes() + solver.reached.capacity() * size_of::<Reached>())
    })
}

/// Frees a solver's scratch memory. The next query allocates what it needs.
#[unsafe(no_mangle)]
pub extern "C" fn maze_solver_release_scratch(solver: Option<&mut maze_solver>) -> maze_status {
    guard(|| {
        let solver = given(solver)?;
        solver.solver.release_scratch();
        solver.reached = Vec::new();
        Ok(())
    })
}

/// Copies the name of the search that gave the last route, count or field, for a person to read. It is
/// empty if none has run. `needed` counts its final zero.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn maze_solver_last_plan(
    solver: Option<&maze_solver>,
    name: *mut c_char,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> maze_status {
    // SAFETY: the caller vouches for the buffer.
    let buffer = unsafe { Buffer::new(name, capacity, needed) };
    guard(|| match given(solver)?.solver.last_plan() {
        Some(plan) => buffer.copy_text(&plan.to_string()),
        None => buffer.copy_text(""),
    })
}

/// After a call on this solver has refused a start or a goal, gives that cell: the one of many that is
/// outside the grid or in a wall. After a field has overflowed, it is a cell where it did. Otherwise it
/// may return MAZE_NOTHING.
#[unsafe(no_mangle)]
pub extern "C" fn maze_solver_fault(
    solver: Option<&maze_solver>,
    cell: Option<&mut MaybeUninit<maze_cell>>,
) -> maze_status {
    guard(|| {
        let cell = given(cell)?;
        cell.write(given(solver)?.fault.ok_or(Stop(MAZE_NOTHING))?.into());
        Ok(())
    })
}

/// Gives the steps of a shortest route, or returns MAZE_NO_ROUTE. It costs what maze_solve does.
#[unsafe(no_mangle)]
pub extern "C" fn maze_fewest_steps(
    solver: Option<&mut maze_solver>,
    grid: Option<&maze_grid>,
    start: maze_cell,
    goal: maze_cell,
    steps: Option<&mut MaybeUninit<u64>>,
) -> maze_status {
    guard_count(steps, || {
        let solver = given(solver)?;
        let grid = &given(grid)?.grid;
        let steps = solver.ask(|solver| solver.fewest_steps(grid, start.into(), goal.into()))?;
        steps.ok_or(Stop(MAZE_NO_ROUTE))
    })
}

/// Gives the fewest turns of any route, or returns MAZE_NO_ROUTE if none has at most `max_turns`,
/// which may be MAZE_NO_LIMIT. The first heading is free. It costs what maze_solve does, and a low
/// limit ends the search early.
#[unsafe(no_mangle)]
pub extern "C" fn maze_fewest_turns(
    solver: Option<&mut maze_solver>,
    grid: Option<&maze_grid>,
    start: maze_cell,
    goal: maze_cell,
    max_turns: u64,
    turns: Option<&mut MaybeUninit<u64>>,
) -> maze_status {
    guard_count(turns, || {
        let solver = given(solver)?;
        let grid = &given(grid)?.grid;
        let turns = solver
            .ask(|solver| solver.fewest_turns(grid, start.into(), goal.into(), Some(max_turns)))?;
        turns.ok_or(Stop(MAZE_NO_ROUTE))
    })
}

/// Gives the steps of a walk that keeps one hand on the wall, or returns MAZE_LOOPS.
///
/// A walk tries its hand's side, then ahead, then the other side, then back. With MAZE_HEADING_NONE
/// it starts inward: north from the bottom row, else west from the last column, else south from the
/// top row, else east. Time is linear in the steps, and it needs no scratch memory.
#[unsafe(no_mangle)]
pub extern "C" fn maze_follow_wall(
    solver: Option<&mut maze_solver>,
    grid: Option<&maze_grid>,
    start: maze_cell,
    goal: maze_cell,
    facing: maze_heading,
    hand: maze_hand,
    steps: Option<&mut MaybeUninit<u64>>,
) -> maze_status {
    guard_count(steps, || {
        let solver = given(solver)?;
        let grid = &given(grid)?.grid;
        let facing = values::facing(facing)?;
        let hand = values::hand(hand)?;
        let steps = solver
            .ask(|solver| solver.follow_wall(grid, start.into(), goal.into(), facing, hand))?;
        steps.ok_or(Stop(MAZE_LOOPS))
    })
}

/// Gives the steps of both wall walks, starting inward, and of a shortest route: the answers of POJ
/// 3083, quicker than three calls. It returns MAZE_NO_ROUTE, or MAZE_LOOPS if there is a route but a
/// walk loops. Only the counts that do not exist are then UINT64_MAX.
#[unsafe(no_mangle)]
pub extern "C" fn maze_walks_and_steps(
    solver: Option<&mut maze_solver>,
    grid: Option<&maze_grid>,
    start: maze_cell,
    goal: maze_cell,
    left: Option<&mut MaybeUninit<u64>>,
    right: Option<&mut MaybeUninit<u64>>,
    shortest: Option<&mut MaybeUninit<u64>>,
) -> maze_status {
    let mut counts = [None; 3];
    let status = guard(|| {
        let solver = given(solver)?;
        let grid = &given(grid)?.grid;
        let all = solver.ask(|solver| solver.walks_and_steps(grid, start.into(), goal.into()))?;
        counts = [all.left, all.right, all.shortest];
        match counts {
            [_, _, None] => Err(Stop(MAZE_NO_ROUTE)),
            [Some(_), Some(_), _] => Ok(()),
            _ => Err(Stop(MAZE_LOOPS)),
        }
    });
    for (out, count) in [left, right, shortest].into_iter().zip(counts) {
        offer(out, count.unwrap_or(u64::MAX));
    }
    status
}

/// Gives the number that maze_solve would minimize, and of a pair the first, or returns MAZE_NO_ROUTE. It
/// is a little quicker.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn maze_count(
    solver: Option<&mut maze_solver>,
    grid: Option<&maze_grid>,
    start: maze_cell,
    goals: *const maze_cell,
    goal_count: usize,
    options: Option<&maze_options>,
    count: Option<&mut MaybeUninit<u64>>,
) -> maze_status {
    guard_count(count, || {
        // SAFETY: the caller vouches for the array.
        let goals = unsafe { cell_array(goals, goal_count) }?;
        let query = options::or_default(options).query(start.into(), goals)?;
        let grid = &given(grid)?.grid;
        given(solver)?.ask(|solver| solver.count(grid, &query))?.ok_or(Stop(MAZE_NO_ROUTE))
    })
}

/// Finds a best route to whichever of the goals is best. With NULL for `options`, that is one of least
/// cost. The route is filled on MAZE_OK and on MAZE_CLOSEST, and is otherwise left empty.
///
/// Time is at worst about linear in the cells, but for a limit on turns that binds. Scratch memory follows
/// the cells that the search covers, at most about:
///
/// - for steps, or turns: 1 byte a cell, and 80 for each corner of a wall that it looks at;
/// - for both together, or cost: 40 bytes a cell, and commonly under 10;
/// - under a limit on turns that binds: those, and up to 2^25 nodes of 56 bytes. Past that, which takes
///   half a minute, it is MAZE_ERROR_TURN_LIMIT_TOO_HARD.
///
/// A grid under 16 cells wide or high counts as that wide. Thin walls are searched at twice the scale.
/// Once the search meets a cell or a turn that costs more than 4,096 it is about ten times slower, so make
/// a wall of what must be avoided. Least cost on a grid with costs is MAZE_ERROR_TURN_LIMIT_ON_COSTS if a
/// limit on turns rules out every cheapest route but not every route.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn maze_solve(
    solver: Option<&mut maze_solver>,
    grid: Option<&maze_grid>,
    start: maze_cell,
    goals: *const maze_cell,
    goal_count: usize,
    options: Option<&maze_options>,
    route: Option<&mut maze_route>,
) -> maze_status {
    guard(|| {
        let route = emptied(route)?;
        // SAFETY: the caller vouches for the array.
        let goals = unsafe { cell_array(goals, goal_count) }?;
        let query = options::or_default(options).query(start.into(), goals)?;
        let grid = &given(grid)?.grid;
        let answer =
            given(solver)?.ask(|solver| solver.solve_into(grid, &query, &mut route.route))?;
        route.is_filled = !matches!(answer, Answer::NoRoute);
        match answer {
            Answer::Found(_) => Ok(()),
            Answer::Closest(_) => Err(Stop(MAZE_CLOSEST)),
            Answer::NoRoute => Err(Stop(MAZE_NO_ROUTE)),
        }
    })
}

/// Like maze_follow_wall, but fills a route. Its turns count from `facing` only if one is given.
/// Time and memory are linear in the steps.
#[unsafe(no_mangle)]
pub extern "C" fn maze_walk(
    solver: Option<&mut maze_solver>,
    grid: Option<&maze_grid>,
    start: maze_cell,
    goal: maze_cell,
    facing: maze_heading,
    hand: maze_hand,
    route: Option<&mut maze_route>,
) -> maze_status {
    guard(|| {
        let route = emptied(route)?;
        let solver = given(solver)?;
        let grid = &given(grid)?.grid;
        let facing = values::facing(facing)?;
        let hand = values::hand(hand)?;
        let walk = solver.ask(|solver| {
            solver.walk_into(grid, start.into(), goal.into(), facing, hand, &mut route.route)
        })?;
        walk.ok_or(Stop(MAZE_LOOPS))?;
        route.is_filled = true;
        Ok(())
    })
}
