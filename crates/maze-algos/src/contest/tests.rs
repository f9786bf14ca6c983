//! The solver walks a maze that the outline declines, so only here can a needless refusal be seen.

use maze_model::simd::levels;

use super::*;
use crate::generate::{Generator, Kind, Maze};

const KINDS: [Kind; 5] = [
    Kind::Perfect,
    Kind::Loops { percent: 15 },
    Kind::Random { percent: 30 },
    Kind::Spiral,
    Kind::Snake,
];

#[test]
fn outlines_answer_every_maze_with_two_doors() {
    let mut generator = Generator::new(1);
    // Each size of board, full and just begun.
    for rows in [3, 8, 9, 20, 21, 40, 41, 64] {
        for cols in [9, 40, 63] {
            for kind in KINDS {
                check(generator.poj3083_with_random_doors(kind, rows, cols).unwrap());
            }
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
