//! Each objective, route included, beside A* over cells and, where turns count, headings.

use maze_algos::generate::{Generator, Kind};
use maze_algos::{Cell, Objective, Query, Route, Solver};

use crate::scenarios::connected_pairs;
use crate::table::{Table, quickest};
use crate::{Result, astar};

#[derive(clap::Args)]
pub struct Args {
    /// Seeds the grids and the queries
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

const FIRST: u64 = 1 << 32;

/// Each with its name, and its prices for a step and a turn.
const OBJECTIVES: [(&str, Objective, (u64, u64)); 5] = [
    ("steps", Objective::Steps, (1, 0)),
    ("turns", Objective::Turns, (0, 1)),
    ("steps, turns", Objective::StepsThenTurns, (FIRST, 1)),
    ("turns, steps", Objective::TurnsThenSteps, (1, FIRST)),
    ("turn cost 3", Objective::TurnCost(3), (1, 3)),
];

pub fn run(args: &Args) -> Result {
    let mut table = Table::new("µs a query", &["maze", "pathfinding"], &["ratio"]);
    for (side, count) in [(40, 2000), (1000, 24)] {
        for kind in [Kind::Random { percent: 0 }, Kind::Random { percent: 20 }, Kind::Perfect] {
            let mut generator = Generator::new(args.seed);
            let grid = generator.grid(kind, side, side)?.grid;
            let tasks = connected_pairs(&mut generator, &grid, count)?;
            let (mut solver, mut route) = (Solver::new(), Route::default());
            for (name, objective, prices) in OBJECTIVES {
                let mut cost = |&(start, goal): &(Cell, Cell)| {
                    let answer = solver.solve_into(
                        &grid,
                        &Query::new(start, goal).minimize(objective),
                        &mut route,
                    );
                    answer
                        .ok()?
                        .found()
                        .map(|route| prices.0 * route.steps() + prices.1 * route.turns())
                };
                let ours = quickest(|| tasks.iter().map(&mut cost).collect::<Vec<_>>());
                let rival = |&(start, goal): &(Cell, Cell)| match objective {
                    Objective::Steps => astar::steps(&grid, start, goal),
                    _ => astar::priced(&grid, start, goal, prices),
                };
                let theirs = quickest(|| tasks.iter().map(rival).collect::<Vec<_>>());
                if ours.1 != theirs.1 {
                    return Err(format!("the answers differ for {name} on {kind}").into());
                }
                let times = [ours.0, theirs.0].map(|time| time / count as f64);
                table.row(&format!("{side}×{side} {kind}: {name}"), &times, &[times[1] / times[0]]);
            }
        }
    }
    table.finish();
    Ok(())
}
