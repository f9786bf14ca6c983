//! The `generate` command.

use std::io::Write;
use std::ops::RangeInclusive;

use maze_algos::Grid;
use maze_algos::generate::{Generator, Kind};
use maze_io::{hdu1728, poj3083, text};

use crate::args::{Format, GenerateArgs};
use crate::failure::Failure;
use crate::{Output, Verdict};

pub fn run(args: &GenerateArgs, out: &mut Output) -> Verdict {
    let mut generator = Generator::new(args.seed);
    let kinds = (0..args.cases)
        .zip(Kind::ALL.into_iter().cycle())
        .map(|(_, kind)| args.kind.unwrap_or(kind));
    match args.format {
        Format::Grid => {
            let (rows, cols) = args.size.unwrap_or((21, 39));
            if args.cases != 1 {
                return Err(Failure::new(
                    "--cases is for the contest problems; a plain grid is always one",
                ));
            }
            if (rows, cols) == (1, 1) {
                return Err(Failure::new("a grid of one cell has no room for both S and E"));
            }
            let maze =
                generator.grid(args.kind.unwrap_or(Kind::Loops { percent: 15 }), rows, cols)?;
            text::write(out, &maze.grid, maze.start, maze.goal)?;
        }
        Format::Poj3083 => {
            let (rows, cols) = promised_size(args, poj3083::SIDES, 1..=u64::MAX)?;
            writeln!(out, "{}", args.cases)?;
            for kind in kinds {
                let maze = generator.poj3083(kind, rows, cols)?;
                poj3083::write_case(&mut *out, &maze.grid, maze.start, maze.goal)?;
            }
        }
        Format::Hdu1728 => {
            let (rows, cols) = promised_size(args, hdu1728::SIDES, hdu1728::CASES)?;
            writeln!(out, "{}", args.cases)?;
            for kind in kinds {
                let (maze, mut max_turns) = generator.hdu1728(kind, rows, cols)?;
                // Each ring takes four turns, so the promised limit stops short of the third.
                if kind == Kind::Rings && args.oversize {
                    max_turns = maze.grid.cell_count() as u64;
                }
                hdu1728::write_case(&mut *out, &maze.grid, maze.start, maze.goal, max_turns)?;
            }
        }
    }
    Ok(true)
}

/// The size to make, once it and the number of cases are held to the problem's promises.
fn promised_size(
    args: &GenerateArgs,
    sides: RangeInclusive<u32>,
    cases: RangeInclusive<u64>,
) -> Result<(u32, u32), Failure> {
    let (least, most) = sides.into_inner();
    let (rows, cols) = args.size.unwrap_or((most, most));
    Grid::check_size(rows.into(), cols.into())?;
    let message = match args.oversize {
        _ if rows.min(cols) < least => format!("the problem promises sides of at least {least}"),
        _ if args.cases < *cases.start() => "the problem needs at least one case".into(),
        false if rows.max(cols) > most => {
            format!("the problem promises sides of at most {most}; --oversize allows more")
        }
        false if args.cases > *cases.end() => {
            format!("the problem promises at most {} cases; --oversize allows more", cases.end())
        }
        _ => return Ok((rows, cols)),
    };
    Err(Failure::new(message))
}
