//! The `maze` program. Each command converts its arguments, calls the libraries and reports.

#![forbid(unsafe_code)]

mod args;
mod batch;
mod failure;
mod files;
mod generate;
mod judge;
mod report;
mod solve;

use std::io::{self, BufWriter, StdoutLock, Write};
use std::process::ExitCode;

use args::Command;
use clap::Parser;
use failure::Failure;

type Output = BufWriter<StdoutLock<'static>>;

/// Whether the answer is yes: a route was found, or a file passed.
type Verdict = Result<bool, Failure>;

fn main() -> ExitCode {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let verdict = match Command::parse() {
        Command::Solve(args) => solve::solve(&args, &mut out),
        Command::Walk(args) => solve::walk(&args, &mut out),
        Command::Field(args) => solve::field(&args, &mut out),
        Command::Batch(args) => batch::run(&args, &mut out),
        Command::Judge(args) => judge::judge(&args, &mut out),
        Command::Check(args) => judge::check(&args, &mut out),
        Command::Generate(args) => generate::run(&args, &mut out),
    };
    // The answers so far come before any error.
    match out.flush().map_err(Failure::from).and(verdict) {
        Ok(true) | Err(Failure::ClosedPipe) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::from(1),
        Err(Failure::Message(message)) => {
            failure::warn(message);
            ExitCode::from(2)
        }
    }
}
