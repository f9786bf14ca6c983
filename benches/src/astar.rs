//! The `pathfinding` crate's A*, used as well as we know how.

use maze_algos::{Cell, Grid, Heading};
use pathfinding::prelude::astar;

/// Fewest steps, over cells.
pub fn steps(grid: &Grid, start: Cell, goal: Cell) -> Option<u64> {
    let moves = |&cell: &Cell| {
        let cells = Heading::ALL.map(|heading| cell.moved(heading, 1));
        cells.into_iter().filter(|&cell| grid.is_open(cell)).map(|cell| (cell, 1))
    };
    astar(&start, moves, |cell| cell.manhattan(goal), |&cell| cell == goal).map(|(_, cost)| cost)
}

/// The least cost at these prices for a step and a turn, over cells and headings. A move includes
/// its turn and never goes back, and the estimate is the exact cost with no walls.
pub fn priced(grid: &Grid, start: Cell, goal: Cell, (step, turn): (u64, u64)) -> Option<u64> {
    let moves = |&(cell, facing): &(Cell, Option<Heading>)| {
        Heading::ALL.into_iter().filter_map(move |heading| {
            let (next, turns) =
                (cell.moved(heading, 1), facing.map_or(0, |facing| facing.turns_to(heading)));
            (turns < 2 && grid.is_open(next))
                .then_some(((next, Some(heading)), step + turn * turns))
        })
    };
    let estimate = |&(cell, facing): &(Cell, Option<Heading>)| {
        let turns = facing.filter(|_| cell != goal).map_or(0, |heading| {
            let is_level = cell.heading_to(goal).is_some_and(|way| way.turns_to(heading) == 1);
            match cell.heading_to(goal) {
                Some(way) if way == heading => 0,
                _ if is_level || cell.moved(heading, 1).manhattan(goal) < cell.manhattan(goal) => 1,
                _ => 2,
            }
        });
        step * cell.manhattan(goal) + turn * turns
    };
    astar(&(start, None), moves, estimate, |&(cell, _)| cell == goal).map(|(_, cost)| cost)
}
