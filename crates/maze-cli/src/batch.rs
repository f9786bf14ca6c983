//! The `batch` command.

use std::io::Write;
use std::sync::Mutex;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget};
use maze_algos::{Answer, Error, Grid, Objective, Route, Solver};
use maze_io::moving_ai::{self, Scenario, Task};
use rayon::prelude::*;

use crate::args::{BatchArgs, QueryArgs};
use crate::failure::{self, Failure};
use crate::{Output, Verdict, files};

/// The queries answered between one write and the next.
const ROUND: usize = 4096;
/// A run that ends sooner shows no progress bar.
const PATIENCE: Duration = Duration::from_millis(500);

pub fn run(args: &BatchArgs, out: &mut Output) -> Verdict {
    let grid = moving_ai::read_map(files::open(&args.map)?)
        .map_err(|error| files::unreadable(&args.map, error))?;
    // The queries before a bad line are still answered.
    let (mut tasks, mut ending) = (Vec::new(), Ok(true));
    for task in Scenario::new(files::open(&args.scen)?, &grid) {
        tasks.try_reserve(1).map_err(|_| Error::OutOfMemory)?;
        match task {
            Ok(task) => tasks.push(task),
            Err(error) => ending = Err(files::unreadable(&args.scen, error)),
        }
    }

    let pool = rayon::ThreadPoolBuilder::new().build().map_err(Failure::new)?;
    // Scratch memory is dear to make, so each thread keeps its own from one round to the next.
    let workers: Vec<Mutex<(Solver, Route)>> =
        (0..pool.current_num_threads()).map(|_| Mutex::default()).collect();
    let progress =
        ProgressBar::with_draw_target(Some(tasks.len() as u64), ProgressDrawTarget::hidden());
    let is_shown = std::sync::Once::new();
    for round in tasks.chunks(ROUND) {
        let answer = |task: &Task| {
            let mut worker = workers[rayon::current_thread_index().unwrap_or(0)]
                .lock()
                .expect("no query panics");
            let (solver, route) = &mut *worker;
            let line = answer(&grid, &args.query, task, solver, route);
            if progress.elapsed() > PATIENCE {
                is_shown.call_once(|| progress.set_draw_target(ProgressDrawTarget::stderr()));
            }
            progress.inc(1);
            line
        };
        let lines: Vec<_> = pool.install(|| round.par_iter().map(answer).collect());
        progress.suspend(|| write_round(args, round, lines, out))?;
    }
    progress.finish_and_clear();
    ending
}

fn write_round(
    args: &BatchArgs,
    round: &[Task],
    lines: Vec<Result<String, Error>>,
    out: &mut Output,
) -> Result<(), Failure> {
    for (task, line) in round.iter().zip(lines) {
        match line {
            Err(error @ Error::InWall { .. }) => {
                failure::warn(format_args!(
                    "{}: line {}: {error}",
                    files::name(&args.scen),
                    task.line
                ));
                writeln!(out, "-1")?;
            }
            line => writeln!(out, "{}", line?)?,
        }
    }
    Ok(out.flush()?)
}

fn answer(
    grid: &Grid,
    args: &QueryArgs,
    task: &Task,
    solver: &mut Solver,
    route: &mut Route,
) -> Result<String, Error> {
    let minimized = |route: &Route| match (args.objective(), route.steps(), route.turns()) {
        (Objective::Turns, _, turns) => turns.to_string(),
        (Objective::StepsThenTurns, steps, turns) => format!("{steps} {turns}"),
        (Objective::TurnsThenSteps, steps, turns) => format!("{turns} {steps}"),
        (Objective::TurnCost(cost), steps, turns) => (steps + cost * turns).to_string(),
        (_, steps, _) => steps.to_string(),
    };
    Ok(match solver.solve_into(grid, &args.query(task.start, &[task.goal]), route)? {
        Answer::Found(route) => minimized(route),
        Answer::Closest(route) => minimized(route) + " closest",
        Answer::NoRoute => "-1".into(),
    })
}
