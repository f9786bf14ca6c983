//! Every search against its naive twin, on seeded grids of every kind, at every SIMD level.

use maze_algos::generate::{Generator, Kind};
use maze_algos::{Cell, Field, Grid, Hand, Heading, Measure, Objective, Query, Route, Solver};
use maze_model::simd::levels;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::naive::{self, Question};

/// `PROPTEST_CASES` and `PROPTEST_RNG_SEED` override these, for a longer hunt.
fn config(cases: u32) -> ProptestConfig {
    let (default, is_set) = (ProptestConfig::default(), |name| std::env::var_os(name).is_some());
    ProptestConfig {
        cases: if is_set("PROPTEST_CASES") { default.cases } else { cases },
        rng_seed: if is_set("PROPTEST_RNG_SEED") { default.rng_seed } else { RngSeed::Fixed(1) },
        failure_persistence: None,
        ..default
    }
}

const TINY: &[u32] = &[1, 2, 3, 4, 5, 7, 8, 9, 12, 17, 25];
const ANY: &[u32] = &[1, 2, 7, 8, 9, 20, 21, 40, 41, 63, 64, 65, 127, 128, 129];
const LARGE: &[u32] = &[130, 191, 192];

fn kind() -> impl Strategy<Value = Kind> {
    prop_oneof![
        select(&Kind::ALL[..]),
        (0..50u8).prop_map(|percent| Kind::Random { percent }),
        (0..3u8).prop_map(|percent| Kind::Random { percent }),
        (0..40u8).prop_map(|percent| Kind::Loops { percent }),
    ]
}

/// A grid with a few cells flipped, so that it has loops and closed-off parts, and its generator.
#[derive(Debug)]
struct Scene {
    grid: Grid,
    generator: Generator,
}

impl Scene {
    fn cell(&mut self) -> Cell {
        self.generator.open_cell(&self.grid).unwrap()
    }

    /// Any cell but the first, which stays open.
    fn flip(&mut self) -> Cell {
        let cell = self
            .generator
            .open_cell(&Grid::new(self.grid.rows(), self.grid.cols()).unwrap())
            .unwrap();
        self.grid.set_wall(cell, self.grid.is_open(cell) && cell != Cell::default()).unwrap();
        cell
    }

    fn at_each_level(&mut self, mut test: impl FnMut(&Grid)) {
        for level in levels() {
            self.grid.set_simd_level(level);
            test(&self.grid);
        }
    }

    /// Places the ends of a question. Its limit is counted from the fewest turns, so that it binds.
    fn place(&mut self, mut question: Question) -> Question {
        question.start = self.cell();
        for goal in &mut question.goals {
            *goal = if question.closest { self.flip() } else { self.cell() };
        }
        self.grid.set_wall(question.start, false).unwrap();
        let fewest = naive::count(&self.grid, question.start, question.goals[0], Measure::Turns);
        question.max_turns =
            question.max_turns.map(|more| (fewest.unwrap_or(0) + more).saturating_sub(2));
        question
    }

    /// The route must be right, and the same at each level and for a solver with a history.
    fn assert_solved(&mut self, solver: &mut Solver, question: &Question) {
        let best = question.best(&self.grid);
        let first = question.assert_solved(solver, &self.grid, best);
        let mut grid = self.grid.clone();
        for level in levels() {
            grid.set_simd_level(level);
            assert_eq!(Solver::new().solve(&grid, &question.query()).unwrap(), first);
        }
    }
}

fn scene(sides: &'static [u32]) -> impl Strategy<Value = Scene> {
    (kind(), select(sides), select(sides), any::<u64>(), 0..6).prop_map(
        |(kind, rows, cols, seed, flips)| {
            let mut generator = Generator::new(seed);
            let mut scene =
                Scene { grid: generator.grid(kind, rows, cols).unwrap().grid, generator };
            (0..flips).for_each(|_| _ = scene.flip());
            scene
        },
    )
}

fn facing() -> impl Strategy<Value = Option<Heading>> {
    prop::option::of(select(&Heading::ALL[..]))
}

prop_compose! {
    fn question()(
        goals in select(&[1, 1, 1, 2, 7][..]),
        objective in prop_oneof![
            4 => select(&[Objective::Steps, Objective::Turns, Objective::StepsThenTurns, Objective::TurnsThenSteps][..]),
            1 => select(&[0, 1, 2, 5, 1000, u32::MAX as u64][..]).prop_map(Objective::TurnCost),
        ],
        max_turns in prop::option::weighted(0.4, 0..8u64),
        facing in facing(),
        end_facing in facing(),
        closest in prop::bool::weighted(0.25),
    ) -> Question {
        let (start, goals) = (Cell::default(), vec![Cell::default(); goals]);
        Question { start, goals, objective, max_turns, facing, end_facing, closest }
    }
}

/// One solver answers several questions, with walls changing in between.
fn solve_in_turn(mut scene: Scene, questions: Vec<Question>) {
    let mut solver = Solver::new();
    for question in questions {
        let question = scene.place(question);
        scene.assert_solved(&mut solver, &question);
        scene.flip();
    }
}

proptest! {
    #![proptest_config(config(1500))]

    #[test]
    fn routes_on_tiny_grids(scene in scene(TINY), questions in prop::collection::vec(question(), 4)) {
        solve_in_turn(scene, questions);
    }

    #[test]
    fn contest_turns(mut scene in scene(&[1, 2, 64, 65, 100, 127, 128]), max_turns in 0..18u64) {
        let start = scene.cell();
        let counts = naive::field(&scene.grid, &[start], Measure::Turns);
        let goals = [(); 20].map(|()| scene.cell());
        scene.at_each_level(|grid| {
            let (field, mut solver) = (Field::new(grid, &counts).unwrap(), Solver::new());
            for goal in goals {
                let expected = field.get(goal).map(u64::from).filter(|&turns| turns <= max_turns);
                assert_eq!(solver.fewest_turns(grid, start, goal, Some(max_turns)), Ok(expected));
            }
        });
    }

    #[test]
    fn contest_mazes(kind in kind(), rows in 3..=66u32, cols in 3..=66u32, seed: u64, flips in 0..4) {
        let mut generator = Generator::new(seed);
        let maze = generator.poj3083_with_random_doors(kind, rows, cols).unwrap();
        let (start, goal, mut scene) = (maze.start, maze.goal, Scene { grid: maze.grid, generator });
        (0..flips).for_each(|_| _ = scene.flip());
        prop_assume!(scene.grid.is_open(start) && scene.grid.is_open(goal));
        let walk = |hand| naive::walk(&scene.grid, start, goal, None, hand).map(|moves| moves.len() as u64);
        let expected = (walk(Hand::Left), walk(Hand::Right), naive::count(&scene.grid, start, goal, Measure::Steps));
        scene.at_each_level(|grid| {
            let all = Solver::new().walks_and_steps(grid, start, goal).unwrap();
            assert_eq!((all.left, all.right, all.shortest), expected);
            assert_eq!(Solver::new().follow_wall(grid, start, goal, None, Hand::Right), Ok(expected.1));
        });
    }
}

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn routes_on_any_grid(scene in scene(ANY), questions in prop::collection::vec(question(), 3)) {
        solve_in_turn(scene, questions);
    }

    #[test]
    fn counts(mut scene in scene(ANY)) {
        let mut solver = Solver::new();
        for _ in 0..4 {
            let (start, goal) = (scene.cell(), scene.cell());
            let [steps, turns] = [Measure::Steps, Measure::Turns].map(|it| naive::count(&scene.grid, start, goal, it));
            scene.at_each_level(|grid| {
                assert_eq!(solver.fewest_steps(grid, start, goal), Ok(steps));
                assert_eq!(solver.fewest_turns(grid, start, goal, None), Ok(turns));
                assert_eq!(solver.fewest_turns(grid, start, goal, turns), Ok(turns));
                if let Some(too_few) = turns.and_then(|turns| turns.checked_sub(1)) {
                    assert_eq!(solver.fewest_turns(grid, start, goal, Some(too_few)), Ok(None));
                }
            });
        }
    }

    #[test]
    fn fields(mut scene in scene(ANY), starts in 1..4, measure in select(&[Measure::Steps, Measure::Turns][..])) {
        let starts: Vec<_> = (0..starts).map(|_| scene.cell()).collect();
        let expected = naive::field(&scene.grid, &starts, measure);
        scene.at_each_level(|grid| {
            let mut counts = vec![7; grid.cell_count()];
            Solver::new().field(grid, &starts, measure, &mut counts).unwrap();
            assert_eq!(counts, expected);
        });
    }

    #[test]
    fn walks(mut scene in scene(ANY), facing in facing(), hand in select(&[Hand::Left, Hand::Right][..])) {
        let (start, goal, grid) = (scene.cell(), scene.cell(), &scene.grid);
        let (expected, mut route) = (naive::walk(grid, start, goal, facing, hand), Route::default());
        let steps = Solver::new().follow_wall(grid, start, goal, facing, hand).unwrap();
        prop_assert_eq!(steps, expected.as_ref().map(|moves| moves.len() as u64));
        let walk = Solver::new().walk_into(grid, start, goal, facing, hand, &mut route).unwrap();
        prop_assert_eq!(walk.map(|route| route.moves().collect()), expected);
        if let Some(route) = walk {
            prop_assert_eq!(naive::replay(grid, route, facing, None), (route.steps(), route.turns()));
        }
    }
}

proptest! {
    #![proptest_config(config(40))]

    #[test]
    fn routes_on_large_grids(scene in scene(LARGE), questions in prop::collection::vec(question(), 3)) {
        solve_in_turn(scene, questions);
    }

    /// Enough queries on one maze for it to be hung as a tree, before and after a wall changes.
    #[test]
    fn many_routes_in_a_perfect_maze(
        kind in select(&[Kind::Perfect, Kind::Comb, Kind::Spiral, Kind::LongWalk][..]),
        (rows, cols, seed) in (select(ANY), select(ANY), any::<u64>()),
        questions in prop::collection::vec(question(), 30),
    ) {
        let mut generator = Generator::new(seed);
        let mut scene = Scene { grid: generator.grid(kind, rows, cols).unwrap().grid, generator };
        let mut solver = Solver::new();
        for _ in 0..3 {
            for question in &questions {
                let (start, goal, grid) = (scene.cell(), scene.cell(), &scene.grid);
                let question = Question { start, goals: vec![goal], max_turns: question.max_turns.map(|it| 9 * it), ..*question };
                let _ = question.assert_solved(&mut solver, grid, question.best(grid));
                assert_eq!(solver.fewest_steps(grid, start, goal), Ok(naive::count(grid, start, goal, Measure::Steps)));
                assert_eq!(solver.fewest_turns(grid, start, goal, None), Ok(naive::count(grid, start, goal, Measure::Turns)));
            }
            scene.flip();
        }
    }

    /// Many goals for one naive flood, which finds faults that only long rays show.
    #[test]
    fn many_routes_from_one_start(mut scene in scene(LARGE), by_turns: bool) {
        let (measure, objective) =
            if by_turns { (Measure::Turns, Objective::Turns) } else { (Measure::Steps, Objective::Steps) };
        let (start, mut solver) = (scene.cell(), Solver::new());
        let counts = naive::field(&scene.grid, &[start], measure);
        for _ in 0..1000 {
            let (goal, grid) = (scene.cell(), &scene.grid);
            let route = solver.solve(grid, &Query::new(start, goal).minimize(objective)).unwrap().found();
            let got = route.map(|route| if by_turns { route.turns() } else { route.steps() });
            prop_assert_eq!(got, Field::new(grid, &counts).unwrap().get(goal).map(u64::from));
        }
    }

    /// A tiny scene somewhere in a large grid of wall, which is searched through a window.
    #[test]
    fn short_queries_on_large_grids(
        mut scene in scene(&[30, 70]),
        corner in (select(&[0, 100, 730][..]), select(&[0, 63, 730][..])),
        questions in prop::collection::vec(question(), 20),
    ) {
        let moved = |cell: Cell| Cell::new(cell.row + corner.0, cell.col + corner.1);
        let back = |cell: Cell| Cell::new(cell.row.wrapping_sub(corner.0), cell.col.wrapping_sub(corner.1));
        let grid = Grid::from_fn(800, 800, |cell| scene.grid.is_wall(back(cell))).unwrap();
        let mut solver = Solver::new();
        for question in questions {
            let question = scene.place(Question { closest: false, ..question });
            let question = Question { start: moved(question.start), goals: question.goals.iter().copied().map(moved).collect(), ..question };
            let _ = question.assert_solved(&mut solver, &grid, question.best(&grid));
            let (start, goal) = (question.start, question.goals[0]);
            let expected = |measure| naive::count(&scene.grid, back(start), back(goal), measure);
            prop_assert_eq!(solver.fewest_steps(&grid, start, goal), Ok(expected(Measure::Steps)));
            prop_assert_eq!(solver.fewest_turns(&grid, start, goal, None), Ok(expected(Measure::Turns)));
        }
    }
}
