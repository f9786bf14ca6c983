//! The commands that read contest inputs: `judge` and `check`.

use std::io::Write;

use maze_algos::{Error, Grid, Solver};
use maze_io::{hdu1728, poj3083};

use crate::args::{JudgeArgs, Problem};
use crate::{Output, Verdict, failure, files};

pub fn judge(args: &JudgeArgs, out: &mut Output) -> Verdict {
    let (input, mut grid, mut solver) = (files::open(&args.file)?, Grid::default(), Solver::new());
    let unreadable = |error| files::unreadable(&args.file, error);
    match args.problem {
        Problem::Poj3083 => {
            let mut reader = poj3083::Reader::new(input);
            while let Some(case) = reader.next_case(&mut grid).map_err(unreadable)? {
                let steps = solver.walks_and_steps(&grid, case.start, case.goal)?;
                poj3083::write_answer(&mut *out, [steps.left, steps.right, steps.shortest])?;
            }
        }
        Problem::Hdu1728 => {
            let mut reader = hdu1728::Reader::new(input);
            while let Some(case) = reader.next_case(&mut grid).map_err(unreadable)? {
                let turns = match solver.fewest_turns(
                    &grid,
                    case.start,
                    case.goal,
                    Some(case.max_turns),
                ) {
                    Err(Error::InWall { role, .. }) => {
                        let (number, line) = (case.number, case.line);
                        failure::warn(format_args!(
                            "case {number}, line {line}: the {role} is in a wall; x is the column, and y the row"
                        ));
                        None
                    }
                    turns => turns?,
                };
                out.write_all(if turns.is_some() { b"yes\n" } else { b"no\n" })?;
            }
        }
    }
    Ok(true)
}

pub fn check(args: &JudgeArgs, out: &mut Output) -> Verdict {
    let (input, mut grid, mut solver) = (files::open(&args.file)?, Grid::default(), Solver::new());
    let reject = |fault: &dyn std::fmt::Display| {
        failure::warn(format_args!("{}: {fault}", files::name(&args.file)));
        Ok(false)
    };
    let mut cases = 0;
    let ending = match args.problem {
        Problem::Poj3083 => {
            let mut reader = poj3083::Reader::strict(input);
            loop {
                let case = match reader.next_case(&mut grid) {
                    Ok(Some(case)) => case,
                    ending => break ending.err(),
                };
                cases = case.number;
                if solver.fewest_steps(&grid, case.start, case.goal)?.is_none() {
                    return reject(&format_args!(
                        "case {cases}, line {}: there must be a route from 'S' to 'E'",
                        case.line
                    ));
                }
            }
        }
        Problem::Hdu1728 => {
            let mut reader = hdu1728::Reader::strict(input);
            loop {
                match reader.next_case(&mut grid) {
                    Ok(Some(case)) => cases = case.number,
                    ending => break ending.err(),
                }
            }
        }
    };
    match ending {
        Some(maze_io::Error::Parse(fault)) => reject(&fault),
        Some(error) => Err(files::unreadable(&args.file, error)),
        None => Ok(writeln!(out, "valid: {cases} case{}", if cases == 1 { "" } else { "s" })
            .map(|()| true)?),
    }
}
