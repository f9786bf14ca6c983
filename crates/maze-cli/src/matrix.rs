//! The `matrix` command.

use maze_algos::{Cell, Field, Grid, Solver};
use maze_io::csv;
use maze_model::memory::zeroed;

use crate::args::MatrixArgs;
use crate::failure::{self, Failure};
use crate::input::Maze;
use crate::{Output, Verdict};

/// A matrix is written as a field, so it has the limit of a grid.
const MAX_CELLS: usize = Grid::MAX_CELLS.isqrt() as usize;

pub fn run(args: &MatrixArgs, out: &mut Output) -> Verdict {
    let maze = Maze::read(&args.grid, &args.at, &[])?;
    let cells = if args.at.is_empty() { &maze.marks } else { &args.at };
    let count = cells.len();
    if count == 0 {
        return Err(Failure::new("the file has no marks: give --at ROW,COL for each cell"));
    }
    if count > MAX_CELLS {
        return Err(Failure::new(format_args!(
            "a matrix may be between at most {MAX_CELLS} cells, and there are {count}"
        )));
    }
    if maze.grid.has_costs() {
        failure::warn("a matrix counts steps, whatever they cost");
    }
    if args.at.is_empty() {
        let names: Vec<_> = cells.iter().map(Cell::to_string).collect();
        failure::warn(format_args!("the rows and columns are the marks at {}", names.join(" ")));
    }
    let mut steps = zeroed(count * count)?;
    let filled = Solver::new().fill_matrix(&maze.grid, cells, cells, &mut steps);
    filled.map_err(|error| maze.refusal(error))?;
    csv::write_field(out, Field::new(&Grid::new(count as u32, count as u32)?, &steps)?)?;
    Ok(true)
}
