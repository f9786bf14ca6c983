//! The index and the matrix, against a plain breadth-first search.

mod limits;
mod memory;
mod properties;

use std::collections::VecDeque;

use maze_algos::{Cell, Field, Grid, Heading, Index, Route};

/// The naive twin: the fewest steps from `start` to each cell, row by row.
fn naive_steps(grid: &Grid, start: Cell) -> Vec<u32> {
    let mut steps = vec![Field::UNREACHED; grid.cell_count()];
    steps[grid.number(start)] = 0;
    let mut queue = VecDeque::from([start]);
    while let Some(cell) = queue.pop_front() {
        for heading in Heading::ALL {
            let next = cell.moved(heading, 1);
            if grid.can_step(cell, heading) && steps[grid.number(next)] == Field::UNREACHED {
                steps[grid.number(next)] = steps[grid.number(cell)] + 1;
                queue.push_back(next);
            }
        }
    }
    steps
}

fn open_cells(grid: &Grid) -> Vec<Cell> {
    let cells =
        (0..grid.rows()).flat_map(|row| (0..grid.cols()).map(move |col| Cell::new(row, col)));
    cells.filter(|&cell| grid.is_open(cell)).collect()
}

/// Holds the counts from each start to each goal to the naive twin, and replays the routes.
#[track_caller]
fn check(grid: &Grid, starts: &[Cell], goals: &[Cell]) {
    let index = Index::new(grid, usize::MAX).unwrap();
    let mut route = Route::default();
    for &start in starts {
        let field = naive_steps(grid, start);
        for &goal in goals {
            let steps = field[grid.number(goal)];
            let expected = (steps != Field::UNREACHED).then_some(u64::from(steps));
            assert_eq!(index.fewest_steps(start, goal), Ok(expected), "{start} to {goal}");
            let found = index.route_into(start, goal, &mut route).unwrap();
            assert_eq!(found.map(Route::steps), expected, "{start} to {goal}");
            if let Some(route) = found {
                replay(grid, route, start, goal);
            }
        }
    }
}

#[track_caller]
fn replay(grid: &Grid, route: &Route, start: Cell, goal: Cell) {
    let mut copy = Route::new(start);
    for heading in route.moves() {
        assert!(grid.can_step(copy.end(), heading), "{start} to {goal} meets a wall");
        copy.push(heading, 1).unwrap();
    }
    assert_eq!(copy.end(), goal);
    assert_eq!(&copy, route);
}
