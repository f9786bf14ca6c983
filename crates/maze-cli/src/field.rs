//! The `field` command.

use maze_algos::{FieldQuery, Grid, Measure, Solver};
use maze_io::csv;
use maze_model::memory::zeroed;

use crate::args::FieldArgs;
use crate::input::Maze;
use crate::{Output, Verdict, save};

pub fn run(args: &FieldArgs, out: &mut Output) -> Verdict {
    let maze = Maze::read(&args.grid, &args.from, &args.to)?;
    let (ends, picture) = if args.to.is_empty() {
        let starts = maze.some_starts()?;
        (FieldQuery::from_starts(starts), maze.picture().starts(starts))
    } else {
        (FieldQuery::to_goals(&args.to), maze.picture().goals(&args.to))
    };
    let mut counts = zeroed(maze.grid.cell_count())?;
    let field = Solver::new().fill_field(&maze.grid, &args.measure.query(ends), &mut counts);
    let field = field.map_err(|error| maze.refusal(error))?;

    let picture = picture.field(field).caption(caption(args.measure.measure(), &maze.grid));
    // Either output is worth having without the other.
    let saved = save::picture(&args.picture, &args.grid.file, picture);
    let written = csv::write_field(out, field);
    saved?;
    written?;
    Ok(true)
}

fn caption(measure: Measure, grid: &Grid) -> &'static str {
    match measure {
        Measure::Turns => "fewest turns",
        Measure::Steps => "fewest steps",
        Measure::Cost if !grid.has_costs() => "fewest steps",
        _ => "least cost",
    }
}
