//! Times maze beside its rivals in one run, after checking that their answers agree.

mod astar;
mod culprit;
mod index;
mod judges;
mod maps;
mod objectives;
mod table;
mod workshop;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

/// Times maze beside its rivals. With no command: the two contest problems, against C++
#[derive(Parser)]
#[command(name = "compare", args_conflicts_with_subcommands = true)]
struct Args {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    judges: judges::Args,
}

#[derive(Subcommand)]
enum Command {
    /// Large grids, through the C API
    Maps(maps::Args),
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
        Some(Command::Index(args)) => index::run(args),
        Some(Command::Objectives(args)) => objectives::run(args),
    };
    result
        .inspect_err(|error| eprintln!("compare: {error}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
