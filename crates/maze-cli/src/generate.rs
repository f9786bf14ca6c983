//! The `generate` command.

use std::io::Write;
use std::ops::RangeInclusive;

use maze_algos::generate::{Generator, Kind, Maze};
use maze_algos::{Cell, Grid, Heading};
use maze_io::{hdu1728, poj3083, text};

use crate::args::{Format, GenerateArgs};
use crate::failure::Failure;
use crate::{Output, Verdict};

pub fn run(args: &GenerateArgs, out: &mut Output) -> Verdict {
    let mut generator = Generator::new(args.seed);
    let in_turn = |case: u64| Kind::ALL[(case % Kind::ALL.len() as u64) as usize];
    let kinds = (0..args.cases).map(|case| args.kind.unwrap_or(in_turn(case)));
    match args.format {
        Format::Grid => {
            let maze = grid(args, &mut generator)?;
            text::write(out, &maze.grid, maze.start, maze.goal)?;
        }
        Format::Poj3083 => {
            let (rows, cols) = allowed_size(args, poj3083::SIDES, 1..=u64::MAX)?;
            writeln!(out, "{}", args.cases)?;
            for kind in kinds {
                let maze = generator.poj3083(kind, rows, cols)?;
                poj3083::write_case(&mut *out, &maze.grid, maze.start, maze.goal)?;
            }
        }
        Format::Hdu1728 => {
            let (rows, cols) = allowed_size(args, hdu1728::SIDES, hdu1728::CASES)?;
            writeln!(out, "{}", args.cases)?;
            for kind in kinds {
                let (maze, mut max_turns) = generator.hdu1728(kind, rows, cols)?;
                // Each ring takes four turns, so the highest limit allowed stops short of the third.
                if kind == Kind::Rings && args.oversize {
                    max_turns = maze.grid.cell_count() as u64;
                }
                hdu1728::write_case(&mut *out, &maze.grid, maze.start, maze.goal, max_turns)?;
            }
        }
    }
    Ok(true)
}

fn grid(args: &GenerateArgs, generator: &mut Generator) -> Result<Maze, Failure> {
    // Both fit a terminal of 24 lines and 80 columns.
    let (rows, cols) = args.size.unwrap_or(if args.thin { (10, 19) } else { (21, 39) });
    let kind = args.kind.unwrap_or(Kind::Loops { percent: 15 });
    if args.cases != 1 {
        return Err(Failure::new(
            "--cases is for the contest problems; a plain grid is always one",
        ));
    }
    if (rows, cols) == (1, 1) {
        return Err(Failure::new("a grid of one cell has no room for both S and E"));
    }
    if args.thin {
        return thin_grid(generator, kind, rows, cols);
    }
    Ok(generator.grid(kind, rows, cols)?)
}

/// Makes a grid at twice the scale, and takes its odd rows and columns for the walls.
fn thin_grid(generator: &mut Generator, kind: Kind, rows: u32, cols: u32) -> Result<Maze, Failure> {
    if !matches!(kind, Kind::Perfect | Kind::Loops { .. } | Kind::Snake | Kind::Spiral | Kind::Comb)
    {
        return Err(Failure::new("--thin takes the kinds perfect, loops, snake, spiral and comb"));
    }
    // This checks the size against its limits, so that doubling it is safe.
    Grid::with_thin_walls(rows, cols)?;
    let blocks = generator.grid(kind, 2 * rows - 1, 2 * cols - 1)?;
    let framed = Grid::from_fn(2 * rows + 1, 2 * cols + 1, |cell| {
        blocks.grid.is_wall(cell.moved(Heading::North, 1).moved(Heading::West, 1))
    })?;
    let halved = |cell: Cell| Cell::new(cell.row / 2, cell.col / 2);
    let grid = Grid::from_lattice(&framed)?;
    Ok(Maze { grid, start: halved(blocks.start), goal: halved(blocks.goal) })
}

/// The size to make, once it and the number of cases meet the problem's constraints.
fn allowed_size(
    args: &GenerateArgs,
    sides: RangeInclusive<u32>,
    cases: RangeInclusive<u64>,
) -> Result<(u32, u32), Failure> {
    let (least, most) = sides.into_inner();
    let (rows, cols) = args.size.unwrap_or((most, most));
    Grid::check_size(rows.into(), cols.into())?;
    let refuse = |message: String| Err(Failure::Message(message));
    if args.thin {
        return refuse(
            "--thin is for a plain grid; the contest problems have no thin walls".into(),
        );
    }
    if rows.min(cols) < least {
        return refuse(format!("the problem needs sides of at least {least}"));
    }
    if args.cases < *cases.start() {
        return refuse("the problem needs at least one case".into());
    }
    if !args.oversize && rows.max(cols) > most {
        return refuse(format!(
            "the problem allows sides of at most {most}; --oversize allows more"
        ));
    }
    if !args.oversize && args.cases > *cases.end() {
        let most = cases.end();
        return refuse(format!("the problem allows at most {most} cases; --oversize allows more"));
    }
    Ok((rows, cols))
}
