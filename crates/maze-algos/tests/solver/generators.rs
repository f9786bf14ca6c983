//! The hard cases are as hard as they claim, and seeds keep their meaning.

use maze_algos::generate::{Generator, Kind};
use maze_algos::{Measure, Solver};

use crate::naive;

#[test]
fn every_kind_has_a_route_at_every_size() {
    for kind in Kind::ALL.into_iter().chain([Kind::Random { percent: 100 }]) {
        assert_eq!(kind.to_string().parse(), Ok(kind));
        for (rows, cols) in (1..12).flat_map(|rows| (1..12).map(move |cols| (rows, cols))) {
            let maze = Generator::new(3).grid(kind, rows, cols).unwrap();
            let steps = naive::count(&maze.grid, maze.start, maze.goal, Measure::Steps);
            assert_eq!(steps.map(|steps| steps > 0), Some(rows * cols > 1), "{kind}: {maze:?}");
        }
    }
}

#[test]
fn the_long_walk_is_long() {
    let maze = Generator::new(1).poj3083(Kind::LongWalk, 40, 40).unwrap();
    let all = Solver::new().walks_and_steps(&maze.grid, maze.start, maze.goal).unwrap();
    assert!(all.left.unwrap() >= 1767, "{all:?}");
}

#[test]
fn the_route_passes_every_ring() {
    let maze = Generator::new(1).grid(Kind::Rings, 3, 40).unwrap();
    // Eight rings in the middle take four turns each, and those at the ends are cut short.
    assert!(naive::count(&maze.grid, maze.start, maze.goal, Measure::Turns).unwrap() > 8 * 4);
}

#[test]
fn tight_limits_are_exact_or_one_short() {
    let (mut generator, mut seen) = (Generator::new(4), [0; 2]);
    for _ in 0..60 {
        let (maze, max_turns) = generator.hdu1728(Kind::Tight, 60, 60).unwrap();
        let fewest = naive::count(&maze.grid, maze.start, maze.goal, Measure::Turns).unwrap();
        // A start that is boxed in leaves no limit to be tight against.
        if fewest > 0 {
            seen[(fewest - max_turns) as usize] += 1;
        }
    }
    assert!(seen.iter().all(|&count| count > 15), "{seen:?}");
}

#[test]
fn a_seed_keeps_its_meaning() {
    let grid = Generator::new(7).grid(Kind::Perfect, 5, 7).unwrap().grid;
    assert_eq!(grid.to_string(), ".....#.\n####.#.\n...#.#.\n.#.#.#.\n.#.....\n");
}
