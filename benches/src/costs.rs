//! Fields, turn costs and terrain: the C API beside plain searches in C++.

use crate::program::{Program, agreed};
use crate::table::Table;
use crate::workshop::Workshop;
use crate::{Result, scenarios};

/// Each with the arguments of `costs.cpp`.
const JOBS: [(&str, [&str; 3]); 5] = [
    ("step field", ["field", "0", "flat"]),
    ("field, turn cost 3", ["field", "3", "flat"]),
    ("field, terrain", ["field", "0", "terrain"]),
    ("route, turn cost 3", ["route", "3", "flat"]),
    ("route, terrain", ["route", "0", "terrain"]),
];

const CONTENDERS: [&str; 2] = ["maze", "plain"];

pub fn run(args: &scenarios::Args) -> Result {
    let workshop = Workshop::open()?;
    let path = workshop.build("costs", "benches/cpp/costs.cpp", &["-O3"])?;
    let names = JOBS.map(|(name, _)| name);
    let mut table =
        Table::new("µs for maze, and then its speed beside a plain search", &names, &names);
    for scenario in args.scenarios(&workshop)? {
        let mut ours = Vec::new();
        let mut ratios = Vec::new();
        for (_, job) in JOBS {
            let mut timings = Vec::new();
            for name in CONTENDERS {
                let program = Program::new(name, &path, &[&[name], &job[..]].concat());
                timings.push(program.time(&scenario.map, &scenario.queries)?);
            }
            let times = agreed(&CONTENDERS, &timings, &scenario.map)?;
            ours.push(times[0]);
            ratios.push(times[1] / times[0]);
        }
        table.row(&scenario.name, &ours, &ratios);
    }
    table.finish();
    Ok(())
}
