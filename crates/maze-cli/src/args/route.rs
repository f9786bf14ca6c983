//! The arguments of `solve`, `walk`, `field` and `matrix`.

use clap::Args;
use maze_algos::{Cell, Hand, Heading};

use super::{GridArgs, MeasureArgs, PictureArgs, QueryArgs};

#[derive(Args)]
pub struct SolveArgs {
    /// The start, in place of the file's S
    #[arg(long, value_name = "ROW,COL", allow_hyphen_values = true)]
    pub from: Option<Cell>,
    /// A goal, in place of the file's E; repeat it for the best of several
    #[arg(long, value_name = "ROW,COL", allow_hyphen_values = true)]
    pub to: Vec<Cell>,
    #[command(flatten)]
    pub query: QueryArgs,
    /// Keep to the middle of corridors, with few turns; the route may be longer
    #[arg(long, conflicts_with_all = ["minimize", "turn_cost", "max_turns", "max_cost", "costs"])]
    pub middle: bool,
    /// Say on standard error which search ran, and for how long
    #[arg(long)]
    pub explain: bool,
    #[command(flatten)]
    pub report: ReportArgs,
    #[command(flatten)]
    pub grid: GridArgs,
}

#[derive(Args)]
pub struct WalkArgs {
    /// The hand to keep on the wall: left or right
    #[arg(long)]
    pub hand: Hand,
    /// The start, in place of the file's S
    #[arg(long, value_name = "ROW,COL", allow_hyphen_values = true)]
    pub from: Option<Cell>,
    /// The goal, in place of the file's E
    #[arg(long, value_name = "ROW,COL", allow_hyphen_values = true)]
    pub to: Option<Cell>,
    /// The first heading: N, E, S or W [default: inward]
    #[arg(long, value_name = "H")]
    pub facing: Option<Heading>,
    #[command(flatten)]
    pub report: ReportArgs,
    #[command(flatten)]
    pub grid: GridArgs,
}

#[derive(Args)]
pub struct ReportArgs {
    /// Print status, steps, turns, cost, moves and corners as JSON
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub picture: PictureArgs,
}

#[derive(Args)]
pub struct FieldArgs {
    /// A start, in place of the file's S; repeat it for the best of several
    #[arg(long, value_name = "ROW,COL", allow_hyphen_values = true)]
    pub from: Vec<Cell>,
    /// Count from each cell to this goal instead; repeat it for the best of several
    #[arg(long, value_name = "ROW,COL", allow_hyphen_values = true, conflicts_with = "from")]
    pub to: Vec<Cell>,
    #[command(flatten)]
    pub measure: MeasureArgs,
    #[command(flatten)]
    pub picture: PictureArgs,
    #[command(flatten)]
    pub grid: GridArgs,
}

#[derive(Args)]
pub struct MatrixArgs {
    /// A cell; repeat it for each row and column [default: the file's marks, in reading order]
    #[arg(long, value_name = "ROW,COL", allow_hyphen_values = true)]
    pub at: Vec<Cell>,
    #[command(flatten)]
    pub grid: GridArgs,
}
