//! The command line's grammar. The comments here are its help.

use std::path::PathBuf;

use clap::{Args, Parser, ValueEnum};
use maze_algos::generate::Kind;
use maze_algos::{Cell, Heading, Objective, Query};

/// Solves four-neighbour grid mazes exactly: fewest steps, fewest turns, and wall walks
#[derive(Parser)]
#[command(
    name = "maze",
    version,
    after_help = "\
Examples:
  maze generate grid | maze solve
  maze solve plan.txt --minimize turns --picture route.svg
  maze judge poj3083 tests.in

Cells are ROW,COL, from 0 at the top left. With no FILE, or -, input is standard input.
Exit status: 0 done; 1 no route, only the closest, a loop or a failed check; 2 bad input or usage."
)]
pub enum Command {
    /// Find a best route from S to E in a text grid or a Moving AI map
    #[command(after_help = "\
Examples:
  printf 'S..#\\n.#..\\n...E\\n' | maze solve
  maze solve plan.txt --minimize steps,turns --facing N --json
  maze solve plan.txt --from 0,0 --to 9,4 --to 2,7 --max-turns 5 --closest")]
    Solve(SolveArgs),
    /// Walk from S to E with one hand on the wall
    #[command(after_help = "Example:\n  maze walk plan.txt --hand left --picture walk.png")]
    Walk(WalkArgs),
    /// Count steps or turns to every cell, as CSV with -1 for walls and cut-off cells
    #[command(
        after_help = "Example:\n  maze field plan.txt --from 0,0 --from 9,4 --picture heat.png"
    )]
    Field(FieldArgs),
    /// Answer a Moving AI scenario on all cores: a line a query, -1 for no route
    #[command(after_help = "Example:\n  maze batch city.map city.scen --minimize turns")]
    Batch(BatchArgs),
    /// Answer a contest input
    #[command(after_help = "Example:\n  maze judge hdu1728 tests.in > tests.out")]
    Judge(JudgeArgs),
    /// Hold a contest input to its problem's promises and exact layout
    #[command(after_help = "Example:\n  maze generate poj3083 --cases 50 | maze check poj3083")]
    Check(JudgeArgs),
    /// Make a seeded grid, or a valid contest input
    #[command(after_help = "\
Examples:
  maze generate grid --kind rooms --size 30x60 --seed 7
  maze generate hdu1728 --kind tight --cases 100")]
    Generate(GenerateArgs),
}

#[derive(Args)]
pub struct GridArgs {
    /// A text grid or a Moving AI map
    #[arg(default_value = "-")]
    pub file: PathBuf,
    /// The characters that are walls, in either case, as in '+-|'; all else but the marks is then open,
    /// and there is no title
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true, value_parser = clap::builder::NonEmptyStringValueParser::new())]
    pub walls: Option<String>,
    /// What is between cells, where the file could be read two ways
    #[arg(long, ignore_case = true)]
    pub separator: Option<Separator>,
    /// Also draw the answer, in FILE.svg or FILE.png
    #[arg(long, value_name = "FILE", value_parser = picture_file)]
    pub picture: Option<PictureFile>,
}

#[derive(Args)]
pub struct QueryArgs {
    /// What to have least of; of a pair, the first comes first
    #[arg(long, default_value = "steps", ignore_case = true)]
    minimize: Minimize,
    /// Minimize steps + C × turns
    #[arg(long, value_name = "C", value_parser = count, allow_negative_numbers = true, conflicts_with = "minimize")]
    turn_cost: Option<u64>,
    /// Allow at most K quarter turns; a reversal is two
    #[arg(long, value_name = "K", value_parser = count, allow_negative_numbers = true)]
    max_turns: Option<u64>,
    /// Count turns from this heading: N, E, S or W
    #[arg(long, value_name = "H", value_parser = heading)]
    facing: Option<Heading>,
    /// Count the turns needed to face this way at the goal
    #[arg(long, value_name = "H", value_parser = heading)]
    end_facing: Option<Heading>,
    /// If there is no route, get as near as possible; a goal may be in a wall
    #[arg(long)]
    closest: bool,
}

impl QueryArgs {
    pub fn objective(&self) -> Objective {
        self.turn_cost.map(Objective::TurnCost).unwrap_or(match self.minimize {
            Minimize::Steps => Objective::Steps,
            Minimize::Turns => Objective::Turns,
            Minimize::StepsThenTurns => Objective::StepsThenTurns,
            Minimize::TurnsThenSteps => Objective::TurnsThenSteps,
        })
    }

    pub fn query<'a>(&self, start: Cell, goals: &'a [Cell]) -> Query<'a> {
        let query =
            Query::to_any(start, goals).minimize(self.objective()).max_turns(self.max_turns);
        query.facing(self.facing).end_facing(self.end_facing).closest(self.closest)
    }
}

#[derive(Args)]
pub struct SolveArgs {
    /// The start, in place of the file's S
    #[arg(long, value_name = "ROW,COL", value_parser = cell, allow_hyphen_values = true)]
    pub from: Option<Cell>,
    /// A goal, in place of the file's E; repeat it for the best of several
    #[arg(long, value_name = "ROW,COL", value_parser = cell, allow_hyphen_values = true)]
    pub to: Vec<Cell>,
    #[command(flatten)]
    pub query: QueryArgs,
    /// Print status, steps, turns, moves and corners as JSON
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub grid: GridArgs,
}

#[derive(Args)]
pub struct WalkArgs {
    /// The hand to keep on the wall
    #[arg(long, ignore_case = true)]
    pub hand: Hand,
    /// The start, in place of the file's S
    #[arg(long, value_name = "ROW,COL", value_parser = cell, allow_hyphen_values = true)]
    pub from: Option<Cell>,
    /// The goal, in place of the file's E
    #[arg(long, value_name = "ROW,COL", value_parser = cell, allow_hyphen_values = true)]
    pub to: Option<Cell>,
    /// The first heading: N, E, S or W [default: inward]
    #[arg(long, value_name = "H", value_parser = heading)]
    pub facing: Option<Heading>,
    /// Print status, steps, turns, moves and corners as JSON
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub grid: GridArgs,
}

#[derive(Args)]
pub struct FieldArgs {
    /// A start, in place of the file's S; repeat it for the nearest of several
    #[arg(long, value_name = "ROW,COL", value_parser = cell, allow_hyphen_values = true)]
    pub from: Vec<Cell>,
    /// What to count
    #[arg(long, default_value = "steps", ignore_case = true)]
    pub minimize: Measure,
    #[command(flatten)]
    pub grid: GridArgs,
}

#[derive(Args)]
pub struct BatchArgs {
    /// A Moving AI .map
    pub map: PathBuf,
    /// Its .scen
    pub scen: PathBuf,
    #[command(flatten)]
    pub query: QueryArgs,
}

#[derive(Args)]
pub struct JudgeArgs {
    /// The problem
    #[arg(ignore_case = true)]
    pub problem: Problem,
    /// Its input
    #[arg(default_value = "-")]
    pub file: PathBuf,
}

#[derive(Args)]
pub struct GenerateArgs {
    /// What to write
    #[arg(ignore_case = true)]
    pub format: Format,
    /// perfect, loops, random, rooms, blocks, snake, long-walk, rings, spiral, staircase, comb or
    /// tight; loops and random take a percentage, as in random-35 [default: loops for a grid, and
    /// each in turn for a problem]
    #[arg(long)]
    pub kind: Option<Kind>,
    /// [default: 21x39 for a grid, and the largest allowed for a problem]
    #[arg(long, value_name = "ROWSxCOLS", value_parser = size)]
    pub size: Option<(u32, u32)>,
    /// The number of cases of a problem
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub cases: u64,
    /// The same seed gives the same output on every platform
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub seed: u64,
    /// Allow larger sides, more cases and, for rings, a higher k than the problem promises
    #[arg(long)]
    pub oversize: bool,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Problem {
    Poj3083,
    Hdu1728,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Format {
    Poj3083,
    Hdu1728,
    Grid,
}

#[derive(Clone, Copy, ValueEnum)]
enum Minimize {
    Steps,
    Turns,
    #[value(name = "steps,turns")]
    StepsThenTurns,
    #[value(name = "turns,steps")]
    TurnsThenSteps,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Measure {
    Steps,
    Turns,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Hand {
    Left,
    Right,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Separator {
    #[value(alias = "")]
    None,
    #[value(alias = " ")]
    Space,
    #[value(alias = ",")]
    Comma,
    #[value(alias = ";")]
    Semicolon,
    #[value(aliases = ["\t", "\\t"])]
    Tab,
}

#[derive(Clone)]
pub struct PictureFile {
    pub path: PathBuf,
    pub format: PictureFormat,
}

#[derive(Clone, Copy)]
pub enum PictureFormat {
    Svg,
    Png,
}

fn picture_file(text: &str) -> Result<PictureFile, &'static str> {
    let format =
        match text.rsplit_once('.').map(|(_, ending)| ending.to_ascii_lowercase()).as_deref() {
            Some("svg") => PictureFormat::Svg,
            Some("png") => PictureFormat::Png,
            _ => return Err("the name must end in .svg or .png"),
        };
    Ok(PictureFile { path: text.into(), format })
}

fn count(text: &str) -> Result<u64, &'static str> {
    text.parse().map_err(|_| "expected a whole number from 0 to 18446744073709551615")
}

fn pair(text: &str, between: &[char]) -> Option<(u32, u32)> {
    let (first, second) = text.split_once(between)?;
    first.trim().parse().ok().zip(second.trim().parse().ok())
}

fn cell(text: &str) -> Result<Cell, &'static str> {
    let cell = pair(text, &[',']).map(|(row, col)| Cell::new(row, col));
    cell.ok_or("expected a row and a column that count from 0, as in 2,5")
}

fn size(text: &str) -> Result<(u32, u32), &'static str> {
    pair(text, &['x', 'X', '×']).ok_or("expected rows and columns, as in 20x30")
}

fn heading(text: &str) -> Result<Heading, &'static str> {
    let is_named = |heading: &Heading| {
        [heading.letter().to_string(), format!("{heading:?}")]
            .iter()
            .any(|name| name.eq_ignore_ascii_case(text))
    };
    Heading::ALL.into_iter().find(is_named).ok_or("expected N, E, S or W")
}
