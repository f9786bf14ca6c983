//! The `check` command.

use std::io::{Read, Write};

use maze_algos::{Grid, Solver};
use maze_io::{hdu1728, poj3083};

use crate::args::{JudgeArgs, Problem};
use crate::report::counted;
use crate::{Output, Verdict, failure, files};

/// Why a file did not pass.
enum Fault {
    /// It breaks a rule.
    Broken(String),
    Unreadable(maze_io::Error),
    Unsolved(maze_algos::Error),
}

impl From<maze_io::Error> for Fault {
    fn from(error: maze_io::Error) -> Self {
        match error {
            maze_io::Error::Parse(rule) => Self::Broken(rule.to_string()),
            error => Self::Unreadable(error),
        }
    }
}

pub fn run(args: &JudgeArgs, out: &mut Output) -> Verdict {
    let input = files::open(&args.file)?;
    let cases = match args.problem {
        Problem::Poj3083 => count_poj3083(input),
        Problem::Hdu1728 => count_hdu1728(input),
    };
    match cases {
        Ok(cases) => {
            writeln!(out, "valid: {}", counted(cases, "case"))?;
            Ok(true)
        }
        Err(Fault::Broken(rule)) => {
            failure::warn(format_args!("{}: {rule}", files::name(&args.file)));
            Ok(false)
        }
        Err(Fault::Unreadable(error)) => Err(files::unreadable(&args.file, error)),
        Err(Fault::Unsolved(error)) => Err(error.into()),
    }
}

fn count_poj3083(input: impl Read) -> Result<u64, Fault> {
    let mut reader = poj3083::Reader::strict(input);
    let mut grid = Grid::default();
    let mut solver = Solver::new();
    let mut cases = 0;
    while let Some(case) = reader.next_case(&mut grid)? {
        cases = case.number;
        if solver.fewest_steps(&grid, case.start, case.goal).map_err(Fault::Unsolved)?.is_none() {
            let place = format!("case {cases}, line {}", case.line);
            return Err(Fault::Broken(format!("{place}: there must be a route from 'S' to 'E'")));
        }
    }
    Ok(cases)
}

fn count_hdu1728(input: impl Read) -> Result<u64, Fault> {
    let mut reader = hdu1728::Reader::strict(input);
    let mut grid = Grid::default();
    let mut cases = 0;
    while let Some(case) = reader.next_case(&mut grid)? {
        cases = case.number;
    }
    Ok(cases)
}
