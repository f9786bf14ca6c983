//! True mazes, which are searched at half scale: each parity, with and without an outer wall, with
//! doors and closed rooms, with ends on links, and before and after their dead ends are filled.

use maze_algos::Objective::{Steps, TurnCost};
use maze_algos::generate::{Generator, Kind};
use maze_algos::{Cell, FieldQuery, Grid, Measure, Plan, Query, Solver};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::naive::{self, Question};
use crate::scene::{Scene, config, question};

const SIDES: &[u32] = &[1, 2, 5, 12, 13, 30, 61, 62, 63, 64, 65, 66];

prop_compose! {
    pub fn maze(loops: &'static [u8])(
        percent in select(loops),
        (rows, cols) in (select(SIDES), select(SIDES)),
        (top, left, bottom, right) in (0..2u32, 0..2u32, 0..2u32, 0..2u32),
        changes in select(&[0, 0, 3, 12][..]),
        seed: u64,
    ) -> Scene {
        let mut generator = Generator::new(seed);
        let inner = generator.grid(Kind::Loops { percent }, rows, cols).unwrap().grid;
        let inward = |cell: Cell| Cell::new(cell.row.wrapping_sub(top), cell.col.wrapping_sub(left));
        let grid = Grid::from_fn(top + rows + bottom, left + cols + right, |cell| inner.is_wall(inward(cell)));
        let mut scene = Scene { grid: grid.unwrap(), generator };
        // These close rooms and open doors, but leave the posts and one room as they are.
        for change in 0..changes {
            let mut cell = scene.any_cell();
            cell.row *= change % 2;
            let Cell { row, col } = inward(cell);
            if (row % 2 == 0 || col % 2 == 0) && (row, col) != (0, 0) {
                scene.grid.set_wall(cell, scene.grid.is_open(cell)).unwrap();
            }
        }
        scene
    }
}

/// Asks for routes across a grid until its dead ends have been filled.
pub fn fill_dead_ends(grid: &Grid) {
    let (first, last) = (grid.open_cells().next().unwrap(), grid.open_cells().last().unwrap());
    let mut solver = Solver::new();
    solver.prefer(Plan::BidirectionalBfs);
    (0..30).for_each(|_| _ = solver.fewest_steps(grid, first, last).unwrap());
}

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn routes_are_the_same_once_dead_ends_are_filled(mut scene in maze(&[0, 0, 3, 20]), questions in vec(question(), 6)) {
        for _ in 0..2 {
            let filled = scene.grid.clone();
            fill_dead_ends(&filled);
            for (number, question) in questions.iter().enumerate() {
                let objective = if number % 2 == 0 { Steps } else { question.objective };
                let question = scene.place(Question { objective, ..question.clone() });
                let best = question.best(&scene.grid);
                let at_first = question.assert_solved(&mut Solver::new(), &scene.grid.clone(), best);
                prop_assert_eq!(Solver::new().solve(&filled, &question.query()), at_first);
            }
            // This may open a post.
            scene.flip();
            prop_assume!(scene.grid.open_cells().next().is_some());
        }
    }

    #[test]
    fn an_edit_undoes_the_filling(mut scene in maze(&[0])) {
        for _ in 0..4 {
            fill_dead_ends(&scene.grid);
            scene.flip();
            prop_assume!(scene.grid.open_cells().next().is_some());
            let goals = vec![Cell::default()];
            let question = scene.place(Question { goals, objective: TurnCost(2), ..Question::default() });
            let _ = question.assert_solved(&mut Solver::new(), &scene.grid, question.best(&scene.grid));
        }
    }

    #[test]
    fn fields(mut scene in maze(&[0, 3, 20]), starts in 1..4, max_cost in prop::option::of(0..60u32)) {
        let starts: Vec<_> = (0..starts).map(|_| scene.open_cell()).collect();
        let mut expected = naive::field(&scene.grid, &starts, Measure::Steps);
        expected.iter_mut().filter(|count| max_cost.is_some_and(|most| **count > most)).for_each(|count| *count = u32::MAX);
        let query = FieldQuery::from_starts(&starts).max_cost(max_cost.map(u64::from));
        let mut solver = Solver::new();
        solver.prefer(Plan::RoomField);
        scene.at_each_level(|grid| {
            let mut counts = vec![7; grid.cell_count()];
            solver.fill_field(grid, &query, &mut counts).unwrap();
            assert_eq!((&counts, solver.last_plan()), (&expected, Some(Plan::RoomField)), "{grid:?}");
        });
    }
}

#[test]
fn a_perfect_maze_comes_to_answer_from_its_only_route() {
    let maze = Generator::new(1).grid(Kind::Perfect, 101, 101).unwrap();
    let query = Query::new(maze.start, maze.goal).minimize(TurnCost(3));
    let mut solver = Solver::new();
    let first = solver.solve(&maze.grid, &query);
    assert_eq!(solver.last_plan(), Some(Plan::RoomDijkstra));
    (0..5).for_each(|_| assert_eq!(solver.solve(&maze.grid, &query), first));
    assert_eq!(solver.last_plan(), Some(Plan::OnlyRoute));
}
