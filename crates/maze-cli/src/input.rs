//! Reads the grid of a command, from text or from a picture, and settles its ends.

use std::io::Read;

use maze_algos::{Cell, Error, Grid};
use maze_draw::Picture;
use maze_draw::scan::{self, Pixels};
use maze_io::text;
use maze_model::memory::TryGrow;

use crate::args::GridArgs;
use crate::failure::{self, Failure};
use crate::{advice, files};

pub struct Maze {
    pub grid: Grid,
    pub starts: Vec<Cell>,
    pub goals: Vec<Cell>,
    /// The file's marks of any kind, or the doors that stand for them, in reading order.
    pub marks: Vec<Cell>,
    doors: Option<[Cell; 2]>,
    /// If the file is a picture.
    pixels: Option<Pixels>,
    notes: Vec<String>,
}

/// How messages speak of one end.
struct End {
    name: &'static str,
    option: &'static str,
    letter: char,
    colour: &'static str,
}

const START: End = End { name: "start", option: "--from", letter: 'S', colour: "green" };
const GOAL: End = End { name: "goal", option: "--to", letter: 'E', colour: "red" };

impl Maze {
    /// Reads the file, and says what was inferred. Any `starts` or `goals` replace its own.
    pub fn read(args: &GridArgs, starts: &[Cell], goals: &[Cell]) -> Result<Self, Failure> {
        let mut maze = Self::from_file(args)?;
        if !starts.is_empty() {
            maze.starts = starts.to_vec();
        }
        if !goals.is_empty() {
            maze.goals = goals.to_vec();
        }
        let has_no_ends = maze.marks.is_empty() && starts.is_empty() && goals.is_empty();
        if has_no_ends && let Some([start, goal]) = maze.doors {
            maze.starts = vec![start];
            maze.goals = vec![goal];
            maze.marks = vec![start, goal];
            maze.notes.push(format!("the ends are the gaps in the frame, at {start} and {goal}"));
        }
        if !maze.notes.is_empty() {
            failure::warn(format_args!("{}: {}", files::name(&args.file), maze.notes.join("; ")));
        }
        Ok(maze)
    }

    fn from_file(args: &GridArgs) -> Result<Self, Failure> {
        let mut file = files::open(&args.file)?;
        let mut head = Vec::new();
        let wanted = scan::HEAD_BYTES as u64;
        let read = file.by_ref().take(wanted).read_to_end(&mut head);
        let length = read.map_err(|error| files::fault(&args.file, error))?;
        // A terminal that has given its end would wait for another.
        let rest = file.take(if length < scan::HEAD_BYTES { 0 } else { u64::MAX });
        let input = head.as_slice().chain(rest);
        if scan::is_picture(&head) {
            Self::from_picture(input, args)
        } else {
            Self::from_text(input, args)
        }
    }

    fn from_text(input: impl Read, args: &GridArgs) -> Result<Self, Failure> {
        let options = args.text_options().map_err(|error| files::fault(&args.file, error))?;
        let refusal = |error| {
            let advice = advice::on_text(&error) + advice::on_marks(args);
            files::fault(&args.file, format_args!("{error}{advice}"))
        };
        let text::MarkedGrid { grid, starts, goals, doors, notes, .. } =
            text::read(input, &options).map_err(refusal)?;
        let mut marks = Vec::new();
        marks.try_extend(&starts)?;
        marks.try_extend(&goals)?;
        marks.sort_unstable();
        Ok(Self { grid, starts, goals, marks, doors, pixels: None, notes })
    }

    fn from_picture(input: impl Read, args: &GridArgs) -> Result<Self, Failure> {
        let options = args.picture_options().map_err(|error| files::fault(&args.file, error))?;
        let refusal =
            |error| files::fault(&args.file, format_args!("{error}{}", advice::on_picture(&error)));
        let scan::Scan { grid, starts, goals, marks, doors, pixels, mut notes, .. } =
            scan::read(input, &options).map_err(refusal)?;
        match marks[..] {
            [] => {}
            [mark] => notes.push(format!("there is one coloured mark, at {mark}")),
            [one, other] => notes.push(format!("the coloured marks are at {one} and {other}")),
            _ => notes.push(format!("there are {} coloured marks, all open", marks.len())),
        }
        Ok(Self { grid, starts, goals, marks, doors, pixels: Some(pixels), notes })
    }

    pub fn some_starts(&self) -> Result<&[Cell], Failure> {
        self.some(&self.starts, &START)
    }

    pub fn some_goals(&self) -> Result<&[Cell], Failure> {
        self.some(&self.goals, &GOAL)
    }

    pub fn only_start(&self) -> Result<Cell, Failure> {
        only(self.some_starts()?, &START)
    }

    pub fn only_goal(&self) -> Result<Cell, Failure> {
        only(self.some_goals()?, &GOAL)
    }

    fn some<'a>(&self, cells: &'a [Cell], end: &End) -> Result<&'a [Cell], Failure> {
        if !cells.is_empty() {
            return Ok(cells);
        }
        let End { name, option, letter, colour } = end;
        let mut message = format!("there is no {name}: give {option} ROW,COL or");
        message += &match self.pixels {
            Some(_) => format!(" mark one in {colour}"),
            None => format!(", in a text grid, mark one with {letter}"),
        };
        if let Some([one, other]) = self.doors {
            message += &format!("\n  Use --from {one} --to {other} for the gaps in the frame");
        }
        Err(Failure::Message(message))
    }

    /// The grid as it came, with nothing on it yet.
    pub fn picture(&self) -> Picture<'_> {
        Picture::new(&self.grid).over(self.pixels.as_ref())
    }

    /// The failure of a query on this grid.
    pub fn refusal(&self, error: Error) -> Failure {
        Failure::new(format_args!("{error}{}", advice::on_query(&self.grid, &error)))
    }
}

fn only(cells: &[Cell], End { name, option, .. }: &End) -> Result<Cell, Failure> {
    let [one, another, ..] = cells else { return Ok(cells[0]) };
    Err(Failure::new(format_args!(
        "there is a {name} at {one} and another at {another}: choose with {option} ROW,COL"
    )))
}
