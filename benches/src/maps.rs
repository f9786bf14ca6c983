//! Routes on large grids: the C API beside rivals, on Moving AI maps and scenarios.

use std::fs::File;

use maze_io::moving_ai;

use crate::program::{Program, Timing, agreed};
use crate::scenarios::{self, Scenario};
use crate::table::{Table, quickest};
use crate::workshop::Workshop;
use crate::{Result, astar};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    maps: scenarios::Args,
    /// A rival for fewest steps. Its COMMAND is split at spaces, and called with MAP SCEN. It must
    /// print an answer a line, and `us_per_query N` on standard error
    #[arg(long, value_name = "NAME=COMMAND", value_parser = Program::parse)]
    steps: Vec<Program>,
    /// A rival for fewest turns, likewise
    #[arg(long, value_name = "NAME=COMMAND", value_parser = Program::parse)]
    turns: Vec<Program>,
    /// Leave out the pathfinding crate, which takes most of the time
    #[arg(long)]
    quick: bool,
}

pub fn run(args: &Args) -> Result {
    let workshop = Workshop::open()?;
    let path = workshop.build("maps", "benches/cpp/maps.cpp", &["-O3"])?;
    let built = |name: &str, method: &str| Program::new(name, &path, &[method]);
    let scenarios = args.maps.scenarios(&workshop)?;

    // Each ratio is for the first of ours, which gives the route as well as the count.
    let by_steps = vec![
        built("route", "steps-route"),
        built("count alone", "steps"),
        built("load and count", "load"),
        built("steps, turns", "steps,turns"),
    ];
    let by_turns = vec![built("route", "turns-route"), built("count alone", "turns")];
    for (measure, ours, guests) in
        [("steps", by_steps, &args.steps), ("turns", by_turns, &args.turns)]
    {
        let array_search = built("array search", &format!("array-{measure}"));
        let programs = [&ours[..], &[array_search], guests].concat();
        let mut names: Vec<_> = programs.iter().map(|program| program.name.as_str()).collect();
        if !args.quick {
            names.push("pathfinding");
        }
        let title = format!("fewest {measure}, µs a query");
        let gains: Vec<_> = names[ours.len()..].iter().map(|name| format!("vs {name}")).collect();
        let mut table = Table::new(&title, &names, &gains);
        for scenario in &scenarios {
            let time = |program: &Program| program.time(&scenario.map, &scenario.queries);
            let mut timings = programs.iter().map(time).collect::<Result<Vec<_>>>()?;
            if !args.quick {
                timings.push(time_crate(scenario, measure == "steps")?);
            }
            let times = agreed(&names, &timings, &scenario.map)?;
            let ratios: Vec<_> = times[ours.len()..].iter().map(|time| time / times[0]).collect();
            table.row(&scenario.name, &times, &ratios);
        }
        table.finish();
    }
    Ok(())
}

fn time_crate(scenario: &Scenario, by_steps: bool) -> Result<Timing> {
    let grid = moving_ai::read_map(File::open(&scenario.map)?)?;
    let tasks = moving_ai::Scenario::new(File::open(&scenario.queries)?, &grid);
    let tasks = tasks.collect::<std::result::Result<Vec<_>, _>>()?;
    let solve = |task: &moving_ai::Task| {
        if grid.is_wall(task.start) || grid.is_wall(task.goal) {
            None
        } else if by_steps {
            astar::steps(&grid, task.start, task.goal)
        } else {
            astar::priced(&grid, task.start, task.goal, (0, 1))
        }
    };
    let (time, answers) = quickest(|| tasks.iter().map(solve).collect::<Vec<_>>());
    let answers =
        answers.iter().map(|answer| answer.map_or("-1".into(), |count| count.to_string()));
    Ok(Timing { micros: time / tasks.len() as f64, answers: answers.collect() })
}
