//! Times maze beside its rivals in one run, after checking that their answers agree.

mod astar;
mod costs;
mod culprit;
mod index;
mod judges;
mod maps;
mod objectives;
mod plans;
mod program;
mod scenarios;
mod table;
mod workshop;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

/// Times maze beside its rivals. With no command: the two contest problems, against C++
#[derive(Parser)]
#[command(
    name = "compare",
    bin_name = "cargo compare",
    args_conflicts_with_subcommands = true,
    after_help = "C++ is built by $CXX (or c++) as C++20 with -O2, and then with $CXXFLAGS."
)]
struct Args {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    judges: judges::Args,
}

#[derive(Subcommand)]
enum Command {
    /// Routes on large grids, through the C API
    Maps(maps::Args),
    /// Fields, turn costs and terrain, through the C API
    Costs(scenarios::Args),
    /// Each search beside the next best, on a job that it is chosen for
    Plans,
    /// Many queries on one fixed map
    Index(index::Args),
    /// Each objective, against the pathfinding crate
    Objectives(objectives::Args),
}

fn main() -> ExitCode {
    let args = Args::parse();
    let result = match &args.command {
        None => judges::run(&args.judges),
        Some(Command::Maps(args)) => maps::run(args),
        Some(Command::Costs(args)) => costs::run(args),
        Some(Command::Plans) => plans::run(),
        Some(Command::Index(args)) => index::run(args),
        Some(Command::Objectives(args)) => objectives::run(args),
    };
    if let Err(error) = result {
        eprintln!("compare: {error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
