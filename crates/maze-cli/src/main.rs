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

fn main() -> ExitCode {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let verdict = match Command::parse() {
        Command::Solve(args) => solve::solve(&args, &mut out),
        Command::Walk(args) => solve::walk(&args, &mut out),
        Command::Field(args) => field::run(&args, &mut out),
        Command::Matrix(args) => matrix::run(&args, &mut out),
        Command::Show(args) => show::run(&args, &mut out),
        Command::Batch(args) => batch::run(&args, &mut out),
        Command::Judge(args) => judge::run(&args, &mut out),
        Command::Check(args) => check::run(&args, &mut out),
        Command::Generate(args) => generate::run(&args, &mut out),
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
