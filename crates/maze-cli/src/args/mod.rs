//! The command line's grammar. The doc comments in this folder are its help.

mod batch;
mod contest;
mod grid;
mod picture;
mod query;
mod route;
mod unit;
mod values;

use clap::Parser;

pub use batch::BatchArgs;
pub use contest::{Format, GenerateArgs, JudgeArgs, Problem};
pub use grid::GridArgs;
pub use picture::{PictureArgs, PictureFile, PictureFormat};
pub use query::{MeasureArgs, QueryArgs};
pub use route::{FieldArgs, MatrixArgs, ReportArgs, SolveArgs, WalkArgs};
pub use unit::UnitArgs;

/// Solves four-neighbour grid mazes exactly: fewest steps, fewest turns, least cost, and wall walks
#[derive(Parser)]
#[command(
    name = "maze",
    version,
    // Only the command that is run has its options built, which shortens start-up.
    defer = true,
    after_help = "\
Examples:
  maze generate grid | maze solve
  maze solve maze.png --picture solved.png
  maze solve plan.txt --minimize turns --picture route.svg
  maze judge poj3083 tests.in

Cells are ROW,COL, from 0 at the top left. With no FILE, or -, input is standard input.
Exit status: 0 done; 1 no route, only the closest, a loop or a failed check; 2 bad input or usage."
)]
pub enum Command {
    /// Find a best route from S to E in a text grid, a picture or a Moving AI map
    #[command(after_help = "\
Examples:
  printf 'S..#\\n.#..\\n...E\\n' | maze solve
  maze solve plan.txt --minimize steps,turns --facing N --json
  maze solve terrain.csv --costs --turn-cost 2 --max-cost 40
  maze solve plan.txt --from 0,0 --to 9,4 --to 2,7 --max-turns 5 --closest")]
    Solve(SolveArgs),
    /// Walk from S to E with one hand on the wall
    #[command(after_help = "Example:\n  maze walk plan.txt --hand left --picture walk.png")]
    Walk(WalkArgs),
    /// Count steps, turns or cost to or from every cell, as CSV with -1 for walls and cut-off cells
    #[command(
        after_help = "Example:\n  maze field plan.txt --from 0,0 --from 9,4 --picture heat.png"
    )]
    Field(FieldArgs),
    /// Count the fewest steps between each pair of some cells, as CSV with -1 for no route
    #[command(after_help = "Example:\n  maze matrix plan.txt --at 0,0 --at 9,4 --at 2,7")]
    Matrix(MatrixArgs),
    /// Print the grid as it was read, to check the reading or to convert the file
    #[command(after_help = "Example:\n  maze show plan.csv --walls 1 > plan.txt")]
    Show(GridArgs),
    /// Answer a Moving AI scenario on all cores: a line a query, -1 for no route
    #[command(after_help = "Example:\n  maze batch city.map city.scen --minimize turns")]
    Batch(BatchArgs),
    /// Answer a contest input
    #[command(after_help = "Example:\n  maze judge hdu1728 tests.in > tests.out")]
    Judge(JudgeArgs),
    /// Validate a contest input against the problem's constraints and exact layout
    #[command(after_help = "Example:\n  maze generate poj3083 --cases 50 | maze check poj3083")]
    Check(JudgeArgs),
    /// Make a seeded grid, or a valid contest input
    #[command(after_help = "\
Examples:
  maze generate grid --kind rooms --size 30x60 --seed 7
  maze generate grid --thin --size 16x16
  maze generate hdu1728 --kind tight --cases 100")]
    Generate(GenerateArgs),
}
