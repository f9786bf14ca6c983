//! Fields after edits: a repaired one is exactly a fresh one, and a stale one is safe to follow.

use maze_algos::{Cell, Error, FieldQuery, Grid, Heading, Measure, Plan, Solver};
use proptest::prelude::*;

use crate::fields::{place, question};
use crate::scene::{ANY, TINY, config, scene};

proptest! {
    #![proptest_config(config(600))]

    #[test]
    fn after_any_edits(mut scene in prop_oneof![scene(TINY), scene(ANY)], question in question(), edits in 1..4) {
        let question = place(&mut scene, question);
        let query = question.query();
        let mut solver = Solver::new();
        let mut counts = vec![0; scene.grid.cell_count()];
        prop_assume!(solver.fill_field(&scene.grid, &query, &mut counts).is_ok());
        for _ in 0..8 {
            let mut changed: Vec<_> = (0..edits).map(|_| scene.flip()).collect();
            changed.push(scene.any_cell());
            scene.grid.set_cost(changed[edits as usize], 1 + changed[0].col as u16 % 3).unwrap();
            let mut fresh = vec![0; counts.len()];
            let expected = Solver::new().fill_field(&scene.grid, &query, &mut fresh);
            let is_refused = expected.is_err();
            prop_assert_eq!(solver.repair_field(&scene.grid, &query, &changed, &mut counts), expected, "{:?}", scene.grid);
            if is_refused {
                break;
            }
        }
    }

    #[test]
    fn a_stale_field_gives_the_best_move_that_is_left(mut scene in scene(TINY), edits in 1..20) {
        let goals = [scene.open_cell()];
        let query = FieldQuery::to_goals(&goals).measure(Measure::Steps);
        let mut counts = vec![0; scene.grid.cell_count()];
        let field = Solver::new().fill_field(&scene.grid, &query, &mut counts).unwrap();
        for _ in 0..edits {
            scene.flip();
        }
        let grid = &scene.grid;
        for cell in grid.open_cells() {
            let is_nearer = |heading| field.get(cell.moved(heading, 1)).is_some_and(|it| Some(it) < field.get(cell));
            let best = Heading::ALL.into_iter().find(|&it| grid.can_step(cell, it) && is_nearer(it));
            prop_assert_eq!(query.next_move(grid, field, cell), Ok(best));
        }
    }

    #[test]
    fn counts_that_are_not_the_old_field_do_no_harm(mut scene in scene(TINY), question in question(), seed: u32) {
        let question = place(&mut scene, question);
        let junk = |number: u32| number.wrapping_mul(seed) >> (seed % 32);
        let mut counts: Vec<_> = (0..scene.grid.cell_count() as u32).map(junk).collect();
        let changed = [scene.any_cell(), scene.any_cell()];
        let result = Solver::new().repair_field(&scene.grid, &question.query(), &changed, &mut counts);
        prop_assert!(matches!(result, Ok(_) | Err(Error::FieldOverflow(_))));
    }
}

#[test]
fn it_is_local_unless_much_changes_or_turns_count() {
    let goals = [Cell::new(0, 0)];
    let plan_after = |measure: Measure, walls: &[Cell]| {
        let (mut grid, mut solver) = (Grid::new(200, 200).unwrap(), Solver::new());
        let query = FieldQuery::to_goals(&goals).measure(measure);
        let mut counts = vec![0; grid.cell_count()];
        solver.fill_field(&grid, &query, &mut counts).unwrap();
        grid.set_walls(walls, true).unwrap();
        solver.repair_field(&grid, &query, walls, &mut counts).unwrap();
        solver.last_plan().unwrap()
    };
    assert_eq!(plan_after(Measure::Steps, &[Cell::new(9, 9)]), Plan::Repair);
    assert_eq!(plan_after(Measure::Steps, &[Cell::new(0, 1), Cell::new(1, 0)]), Plan::RunField);
    assert_eq!(plan_after(Measure::TurnCost(1), &[Cell::new(9, 9)]), Plan::Sweeps);
}

#[test]
fn a_stale_field_over_terrain_takes_the_next_best_move() {
    let mut grid = Grid::from_costs(&[1, 1, 2, 1], 2, 2).unwrap();
    let (unit, goals) = (Cell::new(0, 0), [Cell::new(1, 1)]);
    let (query, mut counts) = (FieldQuery::to_goals(&goals), [0; 4]);
    let field = Solver::new().fill_field(&grid, &query, &mut counts).unwrap();
    for (expected, wall) in [(Heading::East, Cell::new(0, 1)), (Heading::South, Cell::new(1, 0))] {
        assert_eq!(query.next_move(&grid, field, unit), Ok(Some(expected)));
        grid.set_wall(wall, true).unwrap();
    }
    assert_eq!(query.next_move(&grid, field, unit), Ok(None));
}

#[test]
fn a_cell_outside_and_a_wrong_length_are_errors() {
    let (grid, goals) = (Grid::new(2, 2).unwrap(), [Cell::new(0, 0)]);
    let repair = |changed: Cell, counts: &mut [u32]| {
        Solver::new()
            .repair_field(&grid, &FieldQuery::to_goals(&goals), &[changed], counts)
            .unwrap_err()
    };
    assert!(matches!(repair(Cell::new(2, 0), &mut [0; 4]), Error::Outside { .. }));
    assert_eq!(repair(goals[0], &mut [0; 3]), Error::WrongLength { given: 3, needed: 4 });
    assert_eq!(repair(goals[0], &mut [0; 16]), Error::WrongLength { given: 16, needed: 4 });
}
