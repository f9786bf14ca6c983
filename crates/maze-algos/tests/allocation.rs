//! Watches the allocator: a repeated query asks it for nothing, and its refusals are errors.

#![expect(unsafe_code, reason = "an allocator cannot be written without it")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell as Counter;

use maze_algos::generate::{Generator, Kind, Maze};
use maze_algos::{
    Cell, Error, FieldQuery, Grid, Hand, Heading, Measure, Objective, Query, Route, Solver,
};

thread_local! {
    /// The bytes that this thread has asked for.
    static BYTES: Counter<usize> = const { Counter::new(0) };
    /// Those that it has not given back.
    static HELD: Counter<usize> = const { Counter::new(0) };
    /// The requests that it may still make.
    static ALLOWANCE: Counter<usize> = const { Counter::new(usize::MAX) };
}

struct Watched;

// SAFETY: every block comes from `System` and goes back to it.
unsafe impl GlobalAlloc for Watched {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        BYTES.set(BYTES.get() + layout.size());
        if ALLOWANCE.replace(ALLOWANCE.get().saturating_sub(1)) == 0 {
            return std::ptr::null_mut();
        }
        HELD.set(HELD.get().wrapping_add(layout.size()));
        // SAFETY: the caller's promises are passed on.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        HELD.set(HELD.get().wrapping_sub(layout.size()));
        // SAFETY: the caller's promises are passed on.
        unsafe { System.dealloc(block, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Watched = Watched;

const OBJECTIVES: [Objective; 5] = [
    Objective::Steps,
    Objective::Turns,
    Objective::StepsThenTurns,
    Objective::TurnsThenSteps,
    Objective::TurnCost(3),
];

/// Everything that a solver can do, and a digest of the answers.
fn workout(
    solver: &mut Solver,
    maze: &Maze,
    route: &mut Route,
    counts: &mut [u32],
) -> Result<u64, Error> {
    let (grid, start, goal) = (&maze.grid, maze.start, maze.goal);
    let fewest = solver.fewest_turns(grid, start, goal, None)?.unwrap();
    let mut digest = solver.fewest_steps(grid, start, goal)?.unwrap();
    for objective in OBJECTIVES {
        let query = Query::new(start, goal).minimize(objective);
        for query in [
            query,
            query.max_turns(fewest),
            query.max_cost(40).closest(true),
            query.max_turns(1).end_facing(Heading::East).closest(true),
        ] {
            let _ = solver.solve_into(grid, &query, route)?;
            digest += route.steps();
        }
    }
    let wall =
        (1..).map(|col| Cell::new(1, col)).find(|&cell| grid.is_wall(cell) || cell.col == 99);
    digest += solver.count(grid, &Query::new(wall.unwrap(), goal).open_ends(true))?.unwrap_or(0);
    for measure in [Measure::Steps, Measure::Turns, Measure::TurnCost(2)] {
        let query = FieldQuery::from_starts(std::slice::from_ref(&start)).measure(measure);
        digest += u64::from(solver.fill_field(grid, &query, counts)?.get(goal).unwrap());
    }
    Ok(digest
        + solver.walk_into(grid, start, goal, None, Hand::Left, route)?.map_or(0, Route::steps))
}

fn mazes() -> impl Iterator<Item = Maze> {
    let kinds =
        [Kind::Blocks, Kind::Loops { percent: 5 }, Kind::Random { percent: 20 }, Kind::Perfect];
    kinds.into_iter().map(|kind| Generator::new(5).grid(kind, 140, 130).unwrap())
}

#[test]
fn a_repeated_query_allocates_nothing() {
    for maze in mazes() {
        let (mut solver, mut route, mut counts) =
            (Solver::new(), Route::default(), vec![0; 140 * 130]);
        let (at_first, first) = (BYTES.get(), workout(&mut solver, &maze, &mut route, &mut counts));
        let before = BYTES.get();
        assert_eq!(workout(&mut solver, &maze, &mut route, &mut counts), first);
        assert!(at_first < before && before == BYTES.get());
    }
}

#[test]
fn nor_does_the_query_that_fills_the_dead_ends_of_a_maze() {
    for objective in OBJECTIVES {
        let maze = Generator::new(5).grid(Kind::Perfect, 141, 131).unwrap();
        let (mut solver, query) =
            (Solver::new(), Query::new(maze.start, maze.goal).minimize(objective));
        let first = solver.count(&maze.grid, &query);
        let before = BYTES.get();
        (0..9).for_each(|_| assert_eq!(solver.count(&maze.grid, &query), first));
        assert_eq!(BYTES.get(), before, "{objective}");
    }
}

#[test]
fn nor_do_many_open_ends_between_thin_walls() {
    let mut grid = Grid::with_thin_walls(20, 20).unwrap();
    let goals: Vec<_> = (0..20).map(|col| Cell::new(9, col)).collect();
    grid.set_walls(&goals, true).unwrap();
    grid.set_wall(Cell::new(5, 0), true).unwrap();
    let (mut solver, query) =
        (Solver::new(), Query::to_any(Cell::new(0, 0), &goals).open_ends(true));
    let first = solver.count(&grid, &query);
    let before = BYTES.get();
    assert_eq!((solver.count(&grid, &query), BYTES.get()), (first, before));
}

#[test]
fn a_solver_reports_what_it_holds_and_gives_it_back() {
    for maze in mazes() {
        let (mut route, mut counts) = (Route::default(), vec![0; 140 * 130]);
        // The first solver leaves the grid its views.
        workout(&mut Solver::new(), &maze, &mut route, &mut counts).unwrap();
        let before = HELD.get();
        let mut solver = Solver::new();
        workout(&mut solver, &maze, &mut route, &mut counts).unwrap();
        assert_eq!(solver.scratch_bytes(), HELD.get().wrapping_sub(before));
        solver.release_scratch();
        assert_eq!((solver.scratch_bytes(), HELD.get()), (0, before));
    }
}

#[test]
fn a_refused_allocation_is_an_error_that_does_no_harm() {
    for maze in mazes() {
        let (mut route, mut counts) = (Route::default(), vec![0; 140 * 130]);
        let expected = workout(&mut Solver::new(), &maze, &mut route, &mut counts);
        // Allow one more request each time, so that every allocation gets its turn to fail.
        let (mut solver, maze, mut refusals) = (Solver::new(), maze.clone(), 0);
        let result = loop {
            ALLOWANCE.set(1 + refusals / 100);
            let result = workout(&mut solver, &maze, &mut route, &mut counts);
            ALLOWANCE.set(usize::MAX);
            if result != Err(Error::OutOfMemory) || refusals == 5000 {
                break result;
            }
            refusals += 1;
        };
        assert!(refusals > 20);
        assert_eq!(result, expected);
    }
}

#[test]
fn a_short_query_does_not_pay_for_a_large_grid() {
    let mut grid = Grid::new(8192, 8192).unwrap();
    grid.set_wall(Cell::new(4000, 4001), true).unwrap();
    let before = BYTES.get();
    for objective in OBJECTIVES {
        let query = Query::new(Cell::new(4000, 4000), Cell::new(4000, 4002)).minimize(objective);
        assert_eq!(Solver::new().solve(&grid, &query).unwrap().found().unwrap().turns(), 2);
    }
    assert!(BYTES.get() - before < grid.cell_count() / 256);
}

#[test]
fn refreshing_the_grid_of_a_wide_unit_allocates_nothing() {
    let mut costly = Grid::with_thin_walls(70, 70).unwrap();
    costly.set_cost(Cell::new(9, 9), 5).unwrap();
    for map in [Grid::new(70, 70).unwrap(), costly] {
        let (mut tank, mut robot) = (Grid::default(), Grid::default());
        let mut refresh = || {
            let before = BYTES.get();
            tank.load_for_unit(&map, 3).unwrap();
            robot.load_for_radius(&map, 2.5).unwrap();
            BYTES.get() - before
        };
        assert!(refresh() > 0);
        assert_eq!(refresh(), 0);
    }
}
