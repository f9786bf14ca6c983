//! Large grids: the C API beside rivals, on Moving AI maps and scenarios.

use std::fmt::Write;
use std::fs::{self, File};
use std::io::BufWriter;
use std::path::{Path, PathBuf};
use std::process::Command;

use maze_algos::generate::{Generator, Kind};
use maze_algos::{Cell, Grid, Heading};
use maze_io::moving_ai::{self, Scenario};

use crate::table::{Table, quickest};
use crate::workshop::Workshop;
use crate::{Result, astar, objectives};

#[derive(clap::Args)]
pub struct Args {
    /// A folder where each NAME.map has a NAME.scen or NAME.map.scen [default: seeded maps]
    folder: Option<PathBuf>,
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
    /// Seeds the maps and the queries
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

#[derive(Clone)]
struct Program {
    name: String,
    path: PathBuf,
    args: Vec<String>,
}

/// The microseconds of a query, and the answers.
type Timing = (f64, Vec<String>);

pub fn run(args: &Args) -> Result {
    let workshop = Workshop::open()?;
    let path = workshop.build("maps", "benches/cpp/maps.cpp", &["-O3"])?;
    let ours = |name: &str, method: &str| Program {
        name: name.into(),
        path: path.clone(),
        args: vec![method.into()],
    };
    let maps = list(&args.folder.clone().map_or_else(|| generate(&workshop, args.seed), Ok)?)?;

    let variants = [
        ours("with corners", "corners"),
        ours("steps, turns", "steps,turns"),
        ours("with load", "load"),
    ];
    for (measure, variants, rivals) in
        [("steps", &variants[..], &args.steps), ("turns", &[], &args.turns)]
    {
        let rivals = [&[ours("array search", &format!("array-{measure}"))], &rivals[..]].concat();
        let programs = [&[ours("maze", measure)], variants, &rivals].concat();
        let mut names: Vec<_> = programs.iter().map(|program| program.name.as_str()).collect();
        names.extend((!args.quick).then_some("pathfinding"));
        let first_rival = 1 + variants.len();
        let mut table =
            Table::new(&format!("fewest {measure}, µs a query"), &names, &names[first_rival..]);
        for (map, scenario) in &maps {
            let mut timings = programs
                .iter()
                .map(|program| program.time(map, scenario))
                .collect::<Result<Vec<_>>>()?;
            if !args.quick {
                timings.push(time_crate(map, scenario, measure == "steps")?);
            }
            if let Some((name, _)) =
                names.iter().zip(&timings).find(|(_, timing)| timing.1 != timings[0].1)
            {
                return Err(format!(
                    "{name} disagrees with maze about {measure} on {}",
                    map.display()
                )
                .into());
            }
            let times: Vec<_> = timings.iter().map(|timing| timing.0).collect();
            let ratios: Vec<_> = times[first_rival..].iter().map(|time| time / times[0]).collect();
            table.row(&map.file_stem().unwrap_or_default().to_string_lossy(), &times, &ratios);
        }
        table.finish();
    }
    Ok(())
}

impl Program {
    fn parse(text: &str) -> std::result::Result<Self, &'static str> {
        let (name, command) = text.split_once('=').ok_or("expected NAME=COMMAND")?;
        let mut words = command.split_whitespace().map(String::from);
        Ok(Self {
            name: name.into(),
            path: words.next().ok_or("the command is empty")?.into(),
            args: words.collect(),
        })
    }

    fn time(&self, map: &Path, scenario: &Path) -> Result<Timing> {
        let output = Command::new(&self.path).args(&self.args).args([map, scenario]).output();
        let output = output.map_err(|error| format!("{}: {error}", self.path.display()))?;
        let report = String::from_utf8_lossy(&output.stderr);
        let time =
            report.lines().find_map(|line| line.strip_prefix("us_per_query")?.trim().parse().ok());
        let time = time.ok_or_else(|| {
            format!("{} gave no us_per_query on {}: {report}", self.name, map.display())
        })?;
        Ok((time, String::from_utf8(output.stdout)?.split_whitespace().map(String::from).collect()))
    }
}

fn time_crate(map: &Path, scenario: &Path, by_steps: bool) -> Result<Timing> {
    let grid = moving_ai::read_map(File::open(map)?)?;
    let tasks =
        Scenario::new(File::open(scenario)?, &grid).collect::<std::result::Result<Vec<_>, _>>()?;
    let solve = |task: &moving_ai::Task| match by_steps {
        _ if grid.is_wall(task.start) || grid.is_wall(task.goal) => None,
        true => astar::steps(&grid, task.start, task.goal),
        false => astar::priced(&grid, task.start, task.goal, (0, 1)),
    };
    let (time, answers) = quickest(|| tasks.iter().map(solve).collect::<Vec<_>>());
    let answers =
        answers.iter().map(|answer| answer.map_or("-1".into(), |count| count.to_string()));
    Ok((time / tasks.len() as f64, answers.collect()))
}

/// Each map of a folder, with its scenario.
fn list(folder: &Path) -> Result<Vec<(PathBuf, PathBuf)>> {
    let mut maps = Vec::new();
    for entry in fs::read_dir(folder).map_err(|error| format!("{}: {error}", folder.display()))? {
        let map = entry?.path();
        if map.extension().is_some_and(|ending| ending == "map") {
            let scenario = ["scen", "map.scen"]
                .map(|ending| map.with_extension(ending))
                .into_iter()
                .find(|it| it.exists());
            let scenario = scenario.ok_or_else(|| format!("{} has no scenario", map.display()))?;
            maps.push((map, scenario));
        }
    }
    maps.sort();
    if maps.is_empty() { Err(format!("{} has no .map", folder.display()).into()) } else { Ok(maps) }
}

/// Writes seeded maps, and returns their folder.
fn generate(workshop: &Workshop, seed: u64) -> Result<PathBuf> {
    let folder = workshop.folder.join("seeded-maps");
    fs::create_dir_all(&folder)?;
    let usual = [
        "blocks",
        "rooms",
        "random-1",
        "random-10",
        "random-25",
        "random-38",
        "perfect",
        "loops-2",
        "loops-15",
    ];
    let awkward = ["spiral", "staircase", "comb", "snake"];
    let strips = [
        ("random-0", 1, 1_000_000),
        ("random-0", 1_000_000, 1),
        ("random-5", 6, 100_000),
        ("random-5", 100_000, 6),
    ];
    for (kind, rows, cols) in
        usual.iter().chain(&awkward).map(|&kind| (kind, 600, 600)).chain(strips)
    {
        let mut generator = Generator::new(seed);
        let mut grid = generator.grid(kind.parse::<Kind>()?, rows, cols)?.grid;
        let mut tasks = objectives::tasks(&mut generator, &grid, 100)?;
        save(&folder.join(format!("{kind}-{rows}x{cols}.map")), &grid, &tasks)?;
        if ["blocks", "random-25"].contains(&kind) {
            let goal = tasks[0].1;
            for wall in Heading::ALL.map(|heading| goal.moved(heading, 1)) {
                // The edge of the grid is wall already.
                grid.set_wall(wall, true).ok();
            }
            tasks.retain(|task| grid.is_open(task.0));
            tasks.iter_mut().for_each(|task| task.1 = goal);
            save(&folder.join(format!("{kind}-walled-off.map")), &grid, &tasks)?;
        }
    }
    Ok(folder)
}

fn save(map: &Path, grid: &Grid, tasks: &[(Cell, Cell)]) -> Result {
    let (mut scenario, rows, cols) = (String::from("version 1\n"), grid.rows(), grid.cols());
    for (start, goal) in tasks {
        writeln!(
            scenario,
            "0 seeded.map {cols} {rows} {} {} {} {} 0",
            start.col, start.row, goal.col, goal.row
        )?;
    }
    moving_ai::write_map(BufWriter::new(File::create(map)?), grid)?;
    Ok(fs::write(map.with_extension("scen"), scenario)?)
}
