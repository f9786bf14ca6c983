//! The commands that take one grid: `solve`, `walk` and `field`.

use maze_algos::{Answer, Cell, Error, Grid, Hand, Measure, Solver};
use maze_draw::Picture;
use maze_io::json::Outcome;
use maze_io::text::{self, MarkedGrid, Options, Separator};

use crate::args::{self, FieldArgs, GridArgs, SolveArgs, WalkArgs};
use crate::failure::Failure;
use crate::report::report;
use crate::{Output, Verdict, files};

pub fn solve(args: &SolveArgs, out: &mut Output) -> Verdict {
    let maze = read(&args.grid, args.from.as_slice(), &args.to)?;
    let start = only(&maze.starts, START)?;
    first(&maze.goals, GOAL)?;
    let answer = Solver::new().solve(&maze.grid, &args.query.query(start, &maze.goals));
    let answer = answer.map_err(|error| refusal(&maze.grid, error))?;
    let outcome = match &answer {
        Answer::Found(route) => Outcome::Found(route),
        Answer::Closest(route) => Outcome::Closest(route),
        Answer::NoRoute => Outcome::NoRoute,
    };
    report(&maze, outcome, args.json, args.grid.picture.as_ref(), out)
}

pub fn walk(args: &WalkArgs, out: &mut Output) -> Verdict {
    let maze = read(&args.grid, args.from.as_slice(), args.to.as_slice())?;
    let (start, goal) = (only(&maze.starts, START)?, only(&maze.goals, GOAL)?);
    let hand = match args.hand {
        args::Hand::Left => Hand::Left,
        args::Hand::Right => Hand::Right,
    };

    let walk = Solver::new().walk(&maze.grid, start, goal, args.facing, hand);
    let walk = walk.map_err(|error| refusal(&maze.grid, error))?;
    let outcome = walk.as_ref().map_or(Outcome::Loops, Outcome::Found);
    report(&maze, outcome, args.json, args.grid.picture.as_ref(), out)
}

pub fn field(args: &FieldArgs, out: &mut Output) -> Verdict {
    let MarkedGrid { grid, starts, .. } = read(&args.grid, &args.from, &[])?;
    first(&starts, START)?;
    let (measure, caption) = match args.minimize {
        args::Measure::Steps => (Measure::Steps, "fewest steps"),
        args::Measure::Turns => (Measure::Turns, "fewest turns"),
    };
    let mut counts =
        bytemuck::try_zeroed_vec(grid.cell_count()).map_err(|()| Error::OutOfMemory)?;
    let field = Solver::new()
        .field(&grid, &starts, measure, &mut counts)
        .map_err(|error| refusal(&grid, error))?;
    let picture = Picture::new(&grid).starts(&starts).field(field).caption(caption);
    // Either output is worth having without the other.
    let saved = args.grid.picture.as_ref().map_or(Ok(()), |file| files::save(file, picture));
    let written = maze_io::csv::write_field(out, field);
    saved.and(written.map(|()| true).map_err(Failure::from))
}

/// Reads the grid. Any `starts` or `goals` replace its marks.
fn read(args: &GridArgs, starts: &[Cell], goals: &[Cell]) -> Result<MarkedGrid, Failure> {
    let mut options = Options::default();
    if let Some(walls) = &args.walls {
        options = options.walls(walls);
    }
    if let Some(separator) = args.separator {
        options = options.separator(match separator {
            args::Separator::None => Separator::None,
            args::Separator::Space => Separator::Space,
            args::Separator::Comma => Separator::Comma,
            args::Separator::Semicolon => Separator::Semicolon,
            args::Separator::Tab => Separator::Tab,
        });
    }
    let maze = text::read(files::open(&args.file)?, &options);
    let mut maze = maze.map_err(|error| files::unreadable(&args.file, error))?;
    for (marks, given) in [(&mut maze.starts, starts), (&mut maze.goals, goals)] {
        if !given.is_empty() {
            *marks = given.to_vec();
        }
    }
    Ok(maze)
}

/// An end's name, its mark and its option.
type End = (&'static str, char, &'static str);
const START: End = ("start", 'S', "--from");
const GOAL: End = ("goal", 'E', "--to");

fn first(cells: &[Cell], (name, mark, option): End) -> Result<Cell, Failure> {
    let missing = || {
        format!(
            "there is no {name}: give {option} ROW,COL or, in a text grid, mark one with {mark}"
        )
    };
    cells.first().copied().ok_or_else(|| Failure::new(missing()))
}

fn only(cells: &[Cell], end @ (name, _, option): End) -> Result<Cell, Failure> {
    let [one, another, ..] = cells else { return first(cells, end) };
    Err(Failure::new(format_args!(
        "there is a {name} at {one} and another at {another}: choose with {option} ROW,COL"
    )))
}

fn refusal(grid: &Grid, error: Error) -> Failure {
    let (Error::Outside { cell, .. } | Error::InWall { cell, .. }) = error else {
        return error.into();
    };
    let swapped = Cell::new(cell.col, cell.row);
    if grid.is_wall(swapped) {
        return error.into();
    }
    Failure::new(format_args!(
        "{error}\n  Cells are ROW,COL. With row and column swapped, {swapped} is open"
    ))
}
