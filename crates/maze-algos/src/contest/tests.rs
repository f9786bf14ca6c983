//! The solver walks a maze that the outline declines, so only here can a needless refusal be seen.

use maze_model::simd::levels;

use super::*;
use crate::generate::{Generator, Kind, Maze};
use crate::search::walk::Walk;

const KINDS: [Kind; 7] = [
    Kind::Perfect,
    Kind::Loops { percent: 15 },
    Kind::Random { percent: 10 },
    Kind::Random { percent: 30 },
    Kind::Random { percent: 40 },
    Kind::Spiral,
    Kind::Snake,
];

#[test]
fn outlines_answer_every_maze_with_two_doors() {
    let mut generator = Generator::new(1);
    // Each size of board, full and just begun.
    for rows in [3, 8, 9, 24, 25, 37, 38, 40, 41, 64] {
        for cols in [9, 40, 63] {
            for kind in KINDS {
                check(generator.poj3083_with_random_doors(kind, rows, cols).unwrap());
            }
        }
    }
}

/// The walks' lengths depend on the sides that the doors are in, and on their order.
#[test]
fn outlines_answer_every_pair_of_doors() {
    let room = ["#######", "#.....#", "#..#..#", "#.....#", "#.....#", "#######"];
    let across = (1..6).flat_map(|col| [Cell::new(0, col), Cell::new(5, col)]);
    let down = (1..5).flat_map(|row| [Cell::new(row, 0), Cell::new(row, 6)]);
    let doors: Vec<_> = across.chain(down).collect();
    for &start in &doors {
        for &goal in doors.iter().filter(|goal| goal.manhattan(start) > 1) {
            let mut grid = Grid::from_rows(&room, b'#').unwrap();
            grid.set_wall(start, false).unwrap();
            grid.set_wall(goal, false).unwrap();
            check(Maze { grid, start, goal });
        }
    }
}

fn check(Maze { mut grid, start, goal }: Maze) {
    let walked = |hand| Walk::new(&grid, start, goal, None, hand).unwrap().count();
    let left = walked(Hand::Left);
    let right = walked(Hand::Right);
    for level in levels() {
        grid.set_simd_level(level);
        assert_eq!(walk(&grid, start, goal, Hand::Left), left, "{grid}");
        assert_eq!(walk(&grid, start, goal, Hand::Right), right, "{grid}");
        let shortest = fewest_steps(&grid, start, goal);
        let all = WalksAndSteps { left, right, shortest };
        assert_eq!(walks_and_steps(&grid, start, goal), Some(all), "{grid}");
    }
}
