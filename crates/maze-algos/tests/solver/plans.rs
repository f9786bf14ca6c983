//! Each search by itself against the naive twin, at every SIMD level, and the choice among them.

use std::ops::Range;

use maze_algos::Objective::{Cost, Steps, StepsThenTurns, TurnCost, Turns, TurnsThenSteps};
use maze_algos::generate::{Generator, Kind};
use maze_algos::{Answer, Cell, Grid, Heading, Objective, Plan, Query, Solver};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::TestRunner;

use crate::mazes::maze;
use crate::naive::Question;
use crate::scene::{Scene, config, kind, make_scene, objective, plain_scene, question, scene};

const SIDES: &[u32] = &[1, 2, 5, 8, 9, 16, 17, 33, 50];

/// Holds `plan` to the twin on questions that it answers itself. `adapt` suits each question to
/// the plan, and the test fails if the plan leaves more than one in five to another.
fn hold(
    plan: Plan,
    scenes: impl Strategy<Value = Scene>,
    objectives: impl Strategy<Value = Objective>,
    adapt: impl Fn(&mut Question),
) {
    let cases = (scenes, objectives, question());
    // The twin is slow under a limit on turns.
    let config = config(if plan == Plan::TurnPenalty { 60 } else { 400 });
    let config = ProptestConfig { max_global_rejects: config.cases / 4, ..config };
    let result = TestRunner::new(config).run(&cases, |(mut scene, objective, question)| {
        let mut question = Question { objective, ..question };
        adapt(&mut question);
        let question = scene.place(question);
        let best = question.best(&scene.grid);
        let mut solver = Solver::new();
        solver.prefer(plan);
        scene.at_each_level(|grid| {
            let answer = question.assert_solved(&mut solver, grid, best);
            if !question.closest && answer.is_ok() {
                let count = solver.count(grid, &question.query());
                assert_eq!(count, Ok(best.map(|best| best.score.0)), "{question:?} on {grid:?}");
            }
        });
        prop_assume!(solver.last_plan() == Some(plan));
        Ok(())
    });
    result.unwrap();
}

fn no_turn_limit(question: &mut Question) {
    question.max_turns = None;
}

fn bare_count(question: &mut Question) {
    let Question { objective, max_turns, max_cost, .. } = *question;
    let goals = vec![Cell::default()];
    *question = Question { objective, max_turns, max_cost, goals, ..Question::default() };
}

/// The fewest turns that any route has, which the shortest routes seldom keep.
fn tightest_turn_limit(question: &mut Question) {
    question.goals.truncate(1);
    *question = Question { max_turns: Some(2), max_cost: None, closest: false, ..question.clone() };
}

/// Grids with that share of random walls.
fn scattered(percent: Range<u8>, sides: &'static [u32]) -> impl Strategy<Value = Scene> {
    (percent, select(sides), select(sides), any::<u64>()).prop_map(|(percent, rows, cols, seed)| {
        make_scene(Kind::Random { percent }, (rows, cols), false, &[1], seed)
    })
}

#[test]
fn direct() {
    hold(Plan::Direct, scattered(0..2, SIDES), objective(), no_turn_limit);
}

#[test]
fn window() {
    hold(Plan::Window, plain_scene(SIDES), objective(), |_| {});
}

#[test]
fn contest_steps() {
    hold(
        Plan::ContestSteps,
        plain_scene(&[1, 8, 9, 20, 21, 40, 41, 63]),
        Just(Steps),
        |question| {
            bare_count(question);
            no_turn_limit(question);
        },
    );
}

#[test]
fn contest_turns() {
    hold(Plan::ContestTurns, scattered(0..20, &[2, 64, 65, 100, 127]), Just(Turns), |question| {
        bare_count(question);
        question.max_turns.get_or_insert(3);
    });
}

#[test]
fn jump_points() {
    hold(Plan::JumpPoints, plain_scene(SIDES), Just(Steps), no_turn_limit);
}

#[test]
fn hadlock() {
    hold(Plan::Hadlock, plain_scene(SIDES), Just(Steps), no_turn_limit);
}

#[test]
fn bidirectional_bfs() {
    hold(Plan::BidirectionalBfs, plain_scene(SIDES), Just(Steps), no_turn_limit);
}

#[test]
fn bidirectional_bfs_in_mazes() {
    hold(Plan::BidirectionalBfs, maze(&[0, 3, 20]), Just(Steps), no_turn_limit);
}

#[test]
fn room_dijkstra() {
    let scenes = prop_oneof![3 => maze(&[0, 3, 20]), 1 => plain_scene(SIDES)];
    let is_large = |scene: &Scene| scene.grid.open_cells().count() > 50;
    let turn_costs = select(&[1, 2, 3, 9, 64][..]).prop_map(TurnCost);
    hold(Plan::RoomDijkstra, scenes.prop_filter("tiny", is_large), turn_costs, |question| {
        question.goals.truncate(1);
        *question =
            Question { max_turns: None, end_facing: None, closest: false, ..question.clone() };
    });
}

#[test]
fn a_few_expensive_cells_do_not_slow_the_routes_that_miss_them() {
    let mut grid = Grid::new(99, 99).unwrap();
    let (start, door) = (Cell::new(0, 0), Cell::new(0, 50));
    grid.set_cost(door, 9).unwrap();
    assert_eq!(solved(&grid, Query::new(start, Cell::new(98, 0))), (Some((98, 0)), Plan::Direct));
    assert_eq!(solved(&grid, Query::new(start, door)), (Some((50, 0)), Plan::Direct));
    assert_eq!(solved(&grid, Query::new(start, Cell::new(0, 98))).1, Plan::Sweeps);
}

#[test]
fn rays() {
    hold(Plan::Rays, plain_scene(SIDES), Just(Turns), |_| {});
}

#[test]
fn straighten() {
    hold(Plan::Straighten, plain_scene(SIDES), Just(StepsThenTurns), no_turn_limit);
}

#[test]
fn corner_astar() {
    hold(Plan::CornerAStar, plain_scene(SIDES), objective(), |_| {});
}

#[test]
fn guided_corner_astar() {
    hold(Plan::GuidedCornerAStar, plain_scene(SIDES), objective(), |_| {});
}

#[test]
fn turn_penalty() {
    let objectives = select(&[Steps, StepsThenTurns][..]);
    // On a long strip, most ends are far enough apart for the limit to bind.
    let strips = (8..14u8, any::<u64>()).prop_map(|(percent, seed)| {
        make_scene(Kind::Random { percent }, (16, 700), false, &[1], seed)
    });
    hold(Plan::TurnPenalty, strips, objectives, tightest_turn_limit);
}

#[test]
fn sweeps() {
    const COSTS: &[&[u16]] = &[&[1], &[1, 1, 2, 5], &[1, 2, 3, 9, 40, 255], &[500, 700]];
    let scenes = (kind(), (select(SIDES), select(SIDES)), select(COSTS), any::<u64>())
        .prop_map(|(kind, size, costs, seed)| make_scene(kind, size, false, costs, seed));
    let turn_costs = select(&[1, 2, 3, 5, 1000, 4095][..]);
    hold(Plan::Sweeps, scenes, turn_costs.prop_map(TurnCost), no_turn_limit);
}

#[test]
fn dijkstra() {
    hold(Plan::Dijkstra, scene(SIDES), objective(), no_turn_limit);
}

/// The steps and turns of the answer, and the plan that gave it.
fn solved(grid: &Grid, query: Query<'_>) -> (Option<(u64, u64)>, Plan) {
    let mut solver = Solver::new();
    let route = solver.solve(grid, &query).unwrap().route();
    (route.map(|route| (route.steps(), route.turns())), solver.last_plan().unwrap())
}

#[test]
fn each_kind_of_grid_gets_its_plan() {
    let scattered = Kind::Random { percent: 20 };
    for (kind, objective, plan) in [
        (Kind::Rooms, Steps, Plan::JumpPoints),
        (scattered, Cost, Plan::Hadlock),
        (Kind::Perfect, Steps, Plan::BidirectionalBfs),
        (Kind::Rooms, Turns, Plan::Rays),
        (Kind::Rooms, StepsThenTurns, Plan::CornerAStar),
        (scattered, StepsThenTurns, Plan::Straighten),
        (scattered, TurnsThenSteps, Plan::GuidedCornerAStar),
        (scattered, TurnCost(3), Plan::Sweeps),
    ] {
        let maze = Generator::new(1).grid(kind, 300, 300).unwrap();
        let query = Query::new(maze.start, maze.goal).minimize(objective);
        assert_eq!(solved(&maze.grid, query).1, plan, "{objective} on {kind}");
    }
}

#[test]
fn a_short_query_goes_through_a_window_even_for_the_closest() {
    let mut grid = Grid::new(400, 400).unwrap();
    let goal = Cell::new(200, 200);
    grid.set_walls(&Heading::ALL.map(|heading| goal.moved(heading, 1)), true).unwrap();
    grid.set_wall(Cell::new(200, 196), true).unwrap();
    let query = Query::new(Cell::new(200, 195), goal).minimize(StepsThenTurns);
    assert_eq!(solved(&grid, query), (None, Plan::Window));
    assert_eq!(solved(&grid, query.closest(true)).0, Some((5, 1)));
    let beyond = Cell::new(200, 202);
    assert_eq!(solved(&grid, Query::new(goal, beyond).closest(true)).0, Some((0, 0)));
}

/// Every tooth opens onto long columns, each of which sees every tooth.
fn teeth(side: u32) -> Grid {
    let is_rim = |place: u32| place == 1 || place == side - 2;
    let is_tooth = |cell: Cell| is_rim(cell.row) && cell.col % 2 == 1;
    let is_stop = |cell: Cell| cell.row.is_multiple_of(side - 1) && cell.col == side / 2;
    let is_wall = |cell: Cell| is_tooth(cell) || is_stop(cell);
    Grid::from_fn(side, side, |cell| is_wall(cell) || is_wall(Cell::new(cell.col, cell.row)))
        .unwrap()
}

#[test]
fn jump_points_give_up_where_they_would_be_slow() {
    let mut grid = teeth(300);
    (0..298).for_each(|row| grid.set_wall(Cell::new(row, 3), true).unwrap());
    let goals = (100..116).map(|row| Cell::new(row, row)).collect();
    let question = Question { goals, objective: Steps, ..Question::default() };
    let mut solver = Solver::new();
    solver.prefer(Plan::JumpPoints);
    let _ = question.assert_solved(&mut solver, &grid, question.best(&grid)).unwrap();
    assert_eq!(solver.last_plan(), Some(Plan::Hadlock));
}

#[test]
fn among_scattered_walls_the_corner_search_gets_only_a_quick_try() {
    let grid = Generator::new(1).grid(Kind::Random { percent: 4 }, 300, 300).unwrap().grid;
    let is_open = |cell: &Cell| grid.is_open(*cell);
    for (objective, flood) in [(StepsThenTurns, Plan::Straighten), (TurnCost(2), Plan::Sweeps)] {
        let plan_to = |goal: Cell| {
            let question = Question { goals: vec![goal], objective, ..Question::default() };
            let mut solver = Solver::new();
            let _ = question.assert_solved(&mut solver, &grid, question.best(&grid)).unwrap();
            solver.last_plan().unwrap()
        };
        let near = (5..20).map(|place| Cell::new(place, place + 4)).filter(is_open);
        assert!(near.map(plan_to).any(|plan| plan == Plan::CornerAStar));
        assert_eq!(plan_to(Cell::new(299, 299)), flood);
    }
}

#[test]
fn a_sealed_end_does_not_cost_a_flood_of_the_grid() {
    let mut grid = Generator::new(1).grid(Kind::Random { percent: 15 }, 600, 600).unwrap().grid;
    let (far, sealed) = (Cell::new(0, 0), Cell::new(500, 500));
    grid.set_wall(sealed, false).unwrap();
    grid.set_walls(&Heading::ALL.map(|heading| sealed.moved(heading, 1)), true).unwrap();
    // These keep a list or a page for all that they cover, so their memory shows their work.
    for plan in [Plan::JumpPoints, Plan::CornerAStar, Plan::Sweeps, Plan::Dijkstra] {
        let objective = if plan == Plan::JumpPoints { Steps } else { TurnCost(3) };
        for (start, goal) in [(far, sealed), (sealed, far)] {
            let mut solver = Solver::new();
            solver.prefer(plan);
            let answer = solver.solve(&grid, &Query::new(start, goal).minimize(objective));
            assert_eq!((answer, solver.last_plan()), (Ok(Answer::NoRoute), Some(plan)));
            assert!(solver.scratch_bytes() < grid.cell_count(), "{plan} from {start}");
        }
    }
}

#[test]
fn nor_does_one_that_thin_walls_seal_off_in_terrain() {
    let mut grid = Grid::with_thin_walls(600, 600).unwrap();
    let (far, sealed) = (Cell::new(0, 0), Cell::new(500, 500));
    grid.set_costs(&vec![2; grid.cell_count()]).unwrap();
    for side in Heading::ALL {
        grid.set_side_wall(sealed, side, true).unwrap();
    }
    for (start, goal) in [(far, sealed), (sealed, far)] {
        let mut solver = Solver::new();
        assert_eq!(solver.solve(&grid, &Query::new(start, goal)), Ok(Answer::NoRoute));
        assert!(solver.scratch_bytes() < grid.cell_count(), "from {start}");
    }
}
