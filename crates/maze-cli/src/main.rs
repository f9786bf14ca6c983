//! The `maze` program. Each command converts its arguments, calls the libraries and reports.

#![forbid(unsafe_code)]

mod advice;
mod args;
mod batch;
mod check;
mod failure;
mod field;
mod files;
mod generate;
mod input;
mod judge;
mod matrix;
mod report;
mod save;
mod show;
mod solve;

use std::io::{self, BufWriter, StdoutLock, Write};
use std::process::ExitCode;

use args::Command;
use clap::Parser;
use failure::Failure;

type Output = BufWriter<StdoutLock<'static>>;

/// Whether the answer is yes: a route was found, or a file passed.
type Verdict = Result<bool, Failure>;

fn run(command: Command, out: &mut Output) -> Verdict {
    match command {
        Command::Solve(args) => solve::solve(&args, out),
        Command::Walk(args) => solve::walk(&args, out),
        Command::Field(args) => field::run(&args, out),
        Command::Matrix(args) => matrix::run(&args, out),
        Command::Show(args) => show::run(&args, out),
        Command::Batch(args) => batch::run(&args, out),
        Command::Judge(args) => judge::run(&args, out),
        Command::Check(args) => check::run(&args, out),
        Command::Generate(args) => generate::run(&args, out),
    }
}

fn main() -> ExitCode {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let verdict = match Command::try_parse() {
        Ok(command) => run(command, &mut out),
        Err(usage) if usage.use_stderr() => usage.exit(),
        Err(help) => help.print().map(|()| true).map_err(Failure::from),
    };
    // The answers so far are sent before any error is told, and a closed pipe hides no error.
    let flushed = failure::unless_closed(out.flush());
    match verdict.and_then(|is_yes| flushed.map(|()| is_yes)) {
        Ok(true) | Err(Failure::ClosedPipe) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::from(1),
        Err(Failure::Message(message)) => {
            failure::warn(message);
            ExitCode::from(2)
        }
    }
}
