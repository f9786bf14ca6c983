//! Sequences of C calls, held against the naive searches on a grid of our own.

#![no_main]

mod common;

use std::mem::MaybeUninit;

use arbitrary::Arbitrary;
use common::naive::{self, Question};
use maze::status::*;
use maze::values::*;
use maze::{grid::*, options::*, route::*, solver::*};
use maze_algos::generate::{Generator, Kind};
use maze_algos::{Cell, Grid, Hand, Heading, Measure, Objective};

type Place = (u8, u8);

#[derive(Arbitrary, Debug)]
enum Call {
    Load {
        kind: u8,
        size: Place,
        seed: u8,
        padding: u8,
    },
    SetWall(Place, bool),
    RenewSolver,
    Counts(Place, Place),
    Walk(Place, Place, Option<u8>, bool),
    Field(Place, bool),
    Solve {
        start: Place,
        goals: Vec<Place>,
        objective: u8,
        max_turns: Option<u8>,
        facings: [Option<u8>; 2],
        closest: bool,
    },
}

fn make<T>(new: impl FnOnce(Option<&mut MaybeUninit<*mut T>>) -> maze_status) -> Box<T> {
    let mut out = MaybeUninit::uninit();
    assert_eq!(new(Some(&mut out)), MAZE_OK);
    unsafe { Box::from_raw(out.assume_init()) }
}

/// The count that a call gives, or `Err` if it is refused.
fn count(
    call: impl FnOnce(Option<&mut MaybeUninit<u64>>) -> maze_status,
) -> Result<Option<u64>, ()> {
    let mut out = MaybeUninit::uninit();
    let (status, count) = (call(Some(&mut out)), unsafe { out.assume_init() });
    assert!(status != MAZE_ERROR_INTERNAL && (status == MAZE_OK) == (count != u64::MAX));
    if status < 0 { Err(()) } else { Ok((status == MAZE_OK).then_some(count)) }
}

fn heading(choice: Option<u8>) -> (Option<Heading>, maze_heading) {
    let heading = choice.map(|choice| Heading::ALL[usize::from(choice % 4)]);
    (heading, heading.map_or(MAZE_HEADING_NONE, |heading| MAZE_NORTH + heading as u32))
}

libfuzzer_sys::fuzz_target!(|calls: Vec<Call>| {
    let (mut grid, mut twin) = (make(|out| maze_grid_new(4, 4, out)), Grid::new(4, 4).unwrap());
    let (mut solver, mut route) =
        (make(|out| maze_solver_new(out)), make(|out| maze_route_new(out)));
    for call in calls.into_iter().take(40) {
        // One past the edge too, so that some cells are refused.
        let (rows, cols) = (twin.rows(), twin.cols());
        let cell =
            |(row, col): Place| Cell::new(u32::from(row) % (rows + 1), u32::from(col) % (cols + 1));
        match call {
            Call::Load { kind, size, seed, padding } => {
                let kind = Kind::ALL
                    .get(usize::from(kind))
                    .copied()
                    .unwrap_or(Kind::Random { percent: kind % 45 });
                let (rows, cols) = (u32::from(size.0 % 40) + 1, u32::from(size.1 % 80) + 1);
                twin = Generator::new(seed.into()).grid(kind, rows, cols).unwrap().grid;
                let text = twin
                    .to_string()
                    .trim_end()
                    .replace('\n', &" ".repeat(padding.into()))
                    .into_boxed_str();
                let stride = cols as usize + usize::from(padding);
                assert_eq!(
                    unsafe {
                        maze_grid_load(
                            Some(&mut grid),
                            text.as_ptr().cast(),
                            rows,
                            cols,
                            stride,
                            b'#' as _,
                        )
                    },
                    MAZE_OK
                );
            }
            Call::SetWall(place, wall) => {
                let status = maze_grid_set_wall(Some(&mut grid), cell(place).into(), wall.into());
                assert_eq!(status == MAZE_OK, twin.set_wall(cell(place), wall).is_ok());
            }
            Call::RenewSolver => maze_solver_free(Some(std::mem::replace(
                &mut solver,
                make(|out| maze_solver_new(out)),
            ))),
            Call::Counts(start, goal) => {
                let (start, goal) = (cell(start), cell(goal));
                let expected = |measure| {
                    (twin.is_open(start) && twin.is_open(goal))
                        .then(|| naive::count(&twin, start, goal, measure))
                        .ok_or(())
                };
                let (grid, start, goal) = (Some(&*grid), start.into(), goal.into());
                assert_eq!(
                    count(|out| maze_fewest_steps(Some(&mut solver), grid, start, goal, out)),
                    expected(Measure::Steps)
                );
                let turns = count(|out| {
                    maze_fewest_turns(Some(&mut solver), grid, start, goal, MAZE_NO_LIMIT, out)
                });
                assert_eq!(turns, expected(Measure::Turns));
            }
            Call::Walk(start, goal, facing, is_left) => {
                let (start, goal, facing) = (cell(start), cell(goal), heading(facing));
                let hand =
                    if is_left { (Hand::Left, MAZE_LEFT) } else { (Hand::Right, MAZE_RIGHT) };
                let walk = || {
                    naive::walk(&twin, start, goal, facing.0, hand.0)
                        .map(|moves| moves.len() as u64)
                };
                let steps = count(|out| {
                    maze_follow_wall(
                        Some(&mut solver),
                        Some(&grid),
                        start.into(),
                        goal.into(),
                        facing.1,
                        hand.1,
                        out,
                    )
                });
                assert_eq!(steps, (twin.is_open(start) && twin.is_open(goal)).then(walk).ok_or(()));
            }
            Call::Field(start, by_steps) => {
                let (start, mut counts) = (cell(start), vec![0; twin.cell_count()]);
                let measure = if by_steps {
                    (Measure::Steps, MAZE_STEPS)
                } else {
                    (Measure::Turns, MAZE_TURNS)
                };
                let status = unsafe {
                    maze_field(
                        Some(&mut solver),
                        Some(&grid),
                        &start.into(),
                        1,
                        measure.1,
                        counts.as_mut_ptr(),
                        counts.len(),
                        Some(&mut MaybeUninit::uninit()),
                    )
                };
                assert_eq!(
                    (status == MAZE_OK).then_some(counts),
                    twin.is_open(start).then(|| naive::field(&twin, &[start], measure.0))
                );
            }
            Call::Solve { start, goals, objective, max_turns, facings, closest } => {
                let (mut options, [facing, end_facing]) =
                    (make(|out| maze_options_new(out)), facings.map(heading));
                let named = [
                    Objective::Steps,
                    Objective::Turns,
                    Objective::StepsThenTurns,
                    Objective::TurnsThenSteps,
                ];
                let (choice, max_turns) = (objective % 10, max_turns.map(u64::from));
                let objective = named
                    .get(usize::from(choice))
                    .copied()
                    .unwrap_or(Objective::TurnCost(u64::from(choice) % 4 * 2));
                match objective {
                    Objective::TurnCost(cost) => {
                        maze_options_set_turn_cost(Some(&mut options), cost)
                    }
                    _ => maze_options_set_objective(
                        Some(&mut options),
                        MAZE_STEPS + u32::from(choice),
                    ),
                };
                maze_options_set_max_turns(Some(&mut options), max_turns.unwrap_or(MAZE_NO_LIMIT));
                maze_options_set_facing(Some(&mut options), facing.1);
                maze_options_set_end_facing(Some(&mut options), end_facing.1);
                maze_options_set_closest(Some(&mut options), closest.into());
                let (start, goals) =
                    (cell(start), goals.into_iter().take(5).map(cell).collect::<Vec<_>>());
                let status = unsafe {
                    maze_solve(
                        Some(&mut solver),
                        Some(&grid),
                        start.into(),
                        goals.as_ptr().cast(),
                        goals.len(),
                        Some(&options),
                        Some(&mut route),
                    )
                };
                let is_valid = twin.is_open(start)
                    && !goals.is_empty()
                    && goals
                        .iter()
                        .all(|&goal| twin.is_open(goal) || closest && twin.contains(goal));
                assert!(status != MAZE_ERROR_INTERNAL && (status >= 0) == is_valid);
                let question = Question {
                    start,
                    goals,
                    objective,
                    max_turns,
                    facing: facing.0,
                    end_facing: end_facing.0,
                    closest,
                };
                if is_valid {
                    let counts = count(|out| maze_route_steps(Some(&route), out))
                        .ok()
                        .flatten()
                        .zip(count(|out| maze_route_turns(Some(&route), out)).ok().flatten());
                    let best = question.best(&twin);
                    assert_eq!(
                        counts.map(|(steps, turns)| (
                            status == MAZE_OK,
                            question.score(steps, turns)
                        )),
                        best.map(|(gap, score)| (gap == 0, score))
                    );
                    assert_eq!(
                        maze_route_check(Some(&route), Some(&grid), None) == MAZE_OK,
                        best.is_some()
                    );
                }
            }
        }
    }
    maze_route_free(Some(route));
    maze_solver_free(Some(solver));
    maze_grid_free(Some(grid));
});
