//! The `field` command.

use maze_algos::{Measure, Solver};
use maze_io::csv;
use maze_model::memory::zeroed;

use crate::args::{self, FieldArgs};
use crate::input::Maze;
use crate::{Output, Verdict, save};

pub fn run(args: &FieldArgs, out: &mut Output) -> Verdict {
    let maze = Maze::read(&args.grid, &args.from, &[])?;
    let starts = maze.some_starts()?;
    let (measure, caption) = match args.minimize {
        args::Measure::Steps => (Measure::Steps, "fewest steps"),
        args::Measure::Turns => (Measure::Turns, "fewest turns"),
    };
    let mut counts = zeroed(maze.grid.cell_count())?;
    let field = Solver::new().field(&maze.grid, starts, measure, &mut counts);
    let field = field.map_err(|error| maze.refusal(error))?;
    let picture = maze.picture().starts(starts).field(field).caption(caption);
    // Either output is worth having without the other.
    let saved = save::picture(&args.picture, &args.grid.file, picture);
    let written = csv::write_field(out, field);
    saved?;
    written?;
    Ok(true)
}
