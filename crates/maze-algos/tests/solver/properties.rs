//! The solver against its naive twin, on seeded grids of every kind, at every SIMD level.

use maze_algos::generate::Generator;
use maze_algos::{Cell, Field, Grid, Hand, Measure, Objective, Query, Route, Solver};
use maze_model::simd::levels;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::naive::{self, Question};
use crate::scene::{ANY, LARGE, Scene, TINY, config, facing, kind, plain_scene, question, scene};

/// One solver answers several questions, with the grid changing in between. Each route must be the
/// same at each level, and for a solver with no history.
fn solve_in_turn(mut scene: Scene, questions: Vec<Question>) {
    let mut solver = Solver::new();
    for question in questions {
        let question = scene.place(question);
        let best = question.best(&scene.grid);
        let first = question.assert_solved(&mut solver, &scene.grid, best);
        if !question.closest && first.is_ok() {
            let count = solver.count(&scene.grid, &question.query());
            assert_eq!(count, Ok(best.map(|best| best.score.0)), "{question:?} on {scene:?}");
        }
        let mut grid = scene.grid.clone();
        for level in levels() {
            grid.set_simd_level(level);
            assert_eq!(Solver::new().solve(&grid, &question.query()), first);
        }
        scene.flip();
    }
}

proptest! {
    #![proptest_config(config(1500))]

    #[test]
    fn routes_on_tiny_grids(scene in scene(TINY), questions in vec(question(), 4)) {
        solve_in_turn(scene, questions);
    }

    #[test]
    fn contest_mazes(kind in kind(), rows in 3..=66u32, cols in 3..=66u32, seed: u64, flips in 0..4) {
        let mut generator = Generator::new(seed);
        let maze = generator.poj3083_with_random_doors(kind, rows, cols).unwrap();
        let (start, goal) = (maze.start, maze.goal);
        let mut scene = Scene { grid: maze.grid, generator };
        (0..flips).for_each(|_| _ = scene.flip());
        prop_assume!(scene.grid.is_open(start) && scene.grid.is_open(goal));
        let walk = |hand| naive::walk(&scene.grid, start, goal, None, hand).map(|moves| moves.len() as u64);
        let (left, right) = (walk(Hand::Left), walk(Hand::Right));
        let shortest = naive::count(&scene.grid, start, goal, Measure::Steps);
        scene.at_each_level(|grid| {
            let all = Solver::new().walks_and_steps(grid, start, goal).unwrap();
            assert_eq!((all.left, all.right, all.shortest), (left, right, shortest));
            assert_eq!(Solver::new().follow_wall(grid, start, goal, None, Hand::Right), Ok(right));
        });
    }
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn routes_on_any_grid(scene in scene(ANY), questions in vec(question(), 2)) {
        solve_in_turn(scene, questions);
    }

    #[test]
    fn counts(mut scene in scene(ANY), max_turns in 0..18u64) {
        let mut solver = Solver::new();
        let start = scene.open_cell();
        let steps = naive::field(&scene.grid, &[start], Measure::Steps);
        let turns = naive::field(&scene.grid, &[start], Measure::Turns);
        let goals = [(); 40].map(|()| scene.open_cell());
        scene.at_each_level(|grid| {
            for goal in goals {
                let count = |counts| Field::new(grid, counts).unwrap().get(goal).map(u64::from);
                assert_eq!(solver.fewest_steps(grid, start, goal), Ok(count(&steps)));
                let fewest = count(&turns);
                for limit in [None, Some(max_turns), fewest, fewest.map(|turns| turns.saturating_sub(1))] {
                    let expected = fewest.filter(|&turns| turns <= limit.unwrap_or(u64::MAX));
                    assert_eq!(solver.fewest_turns(grid, start, goal, limit), Ok(expected));
                }
            }
        });
    }

    #[test]
    fn walks(mut scene in scene(ANY), facing in facing(), hand in select(&[Hand::Left, Hand::Right][..])) {
        let (start, goal) = (scene.open_cell(), scene.open_cell());
        let grid = &scene.grid;
        let expected = naive::walk(grid, start, goal, facing, hand);
        let steps = Solver::new().follow_wall(grid, start, goal, facing, hand).unwrap();
        prop_assert_eq!(steps, expected.as_ref().map(|moves| moves.len() as u64));
        let mut route = Route::default();
        let walk = Solver::new().walk_into(grid, start, goal, facing, hand, &mut route).unwrap();
        prop_assert_eq!(walk.map(|route| route.moves().collect()), expected);
        if let Some(route) = walk {
            prop_assert_eq!(naive::replay(grid, route, facing, None), (route.steps(), route.turns()));
        }
    }
}

proptest! {
    #![proptest_config(config(30))]

    #[test]
    fn routes_on_large_grids(scene in scene(LARGE), questions in vec(question(), 2)) {
        solve_in_turn(scene, questions);
    }

    /// Many goals for one naive flood, which finds faults that only long rays show.
    #[test]
    fn many_routes_from_one_start(
        mut scene in scene(LARGE),
        measure in select(&[Measure::Steps, Measure::Turns, Measure::Cost, Measure::TurnCost(3)][..]),
    ) {
        let start = scene.open_cell();
        let counts = naive::field(&scene.grid, &[start], measure);
        let mut solver = Solver::new();
        for _ in 0..300 {
            let goal = scene.open_cell();
            let query = Query::new(start, goal).minimize(Objective::from(measure));
            let route = solver.solve(&scene.grid, &query).unwrap().found();
            let got = route.map(|route| match measure {
                Measure::Steps => route.steps(),
                Measure::Turns => route.turns(),
                _ => route.cost(),
            });
            prop_assert_eq!(got, Field::new(&scene.grid, &counts).unwrap().get(goal).map(u64::from));
        }
    }

    /// A small scene somewhere in a large grid of wall, which is searched through windows of each size.
    #[test]
    fn short_queries_on_large_grids(
        mut scene in plain_scene(&[20, 30, 70]),
        top in select(&[0, 100, 730][..]),
        left in select(&[0, 63, 730][..]),
        questions in vec(question(), 20),
    ) {
        let moved = |cell: Cell| Cell::new(cell.row + top, cell.col + left);
        let back = |cell: Cell| Cell::new(cell.row.wrapping_sub(top), cell.col.wrapping_sub(left));
        let grid = Grid::from_fn(800, 800, |cell| scene.grid.is_wall(back(cell))).unwrap();
        let mut solver = Solver::new();
        for question in questions {
            let mut question = scene.place(question);
            let best = question.best(&scene.grid);
            question.start = moved(question.start);
            question.goals.iter_mut().for_each(|goal| *goal = moved(*goal));
            let _ = question.assert_solved(&mut solver, &grid, best).unwrap();
        }
    }
}
