//! Reads the grid of a command, from text or from a picture, and settles its ends.

use std::io::Read;

use maze_algos::{Cell, Error, Grid};
use maze_draw::Picture;
use maze_draw::scan::{self, Pixels, Scan};
use maze_io::text;

use crate::args::GridArgs;
use crate::failure::{self, Failure};
use crate::{advice, files};

#[derive(Default)]
pub struct Maze {
    /// The grid to search.
    pub grid: Grid,
    /// The file's own grid, if the other is for a wide unit.
    map: Option<Grid>,
    /// The metres in a cell, if the file says.
    resolution: Option<f64>,
    pub starts: Vec<Cell>,
    pub goals: Vec<Cell>,
    /// The file's marks of any kind, or the doors that stand for them, in reading order.
    pub marks: Vec<Cell>,
    pub ends_are_doors: bool,
    doors: Option<[Cell; 2]>,
    /// If the file is a picture.
    pixels: Option<Pixels>,
    /// What to try if a picture's floor may have been read as wall.
    pub advice_on_walls: String,
    notes: Vec<String>,
}

/// How messages speak of one end.
struct End {
    name: &'static str,
    option: &'static str,
    mark_option: &'static str,
    letter: char,
    colour: &'static str,
}

const START: End =
    End { name: "start", option: "--from", mark_option: "--start", letter: 'S', colour: "green" };
const GOAL: End =
    End { name: "goal", option: "--to", mark_option: "--goal", letter: 'E', colour: "red" };

impl Maze {
    /// Reads the file, and says what was inferred. Any `starts` or `goals` replace its own.
    pub fn read(args: &GridArgs, starts: &[Cell], goals: &[Cell]) -> Result<Self, Failure> {
        let mut maze = Self::from_file(args, &[starts, goals].concat())?;
        // A lone usual mark on the cell that was given as the other end must mean something else.
        if let [mark] = maze.marks[..]
            && !args.names_marks()
        {
            if starts == [mark] && goals.is_empty() {
                maze.goals.clear();
            } else if goals == [mark] && starts.is_empty() {
                maze.starts.clear();
            }
        }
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
            maze.ends_are_doors = true;
            maze.notes.push(format!("the ends are the gaps in the frame, at {start} and {goal}"));
        }
        if !maze.notes.is_empty() {
            failure::warn(format_args!("{}: {}", files::name(&args.file), maze.notes.join("; ")));
        }
        maze.map = args.unit.apply(&mut maze.grid, maze.resolution)?;
        Ok(maze)
    }

    /// `ends` are the cells that the user gave.
    fn from_file(args: &GridArgs, ends: &[Cell]) -> Result<Self, Failure> {
        let mut file = files::open(&args.file)?;
        let mut head = Vec::new();
        let wanted = scan::HEAD_BYTES as u64;
        let read = file.by_ref().take(wanted).read_to_end(&mut head);
        let length = read.map_err(|error| files::fault(&args.file, error))?;
        // A terminal that has given its end would wait for another.
        let rest = file.take(if length < scan::HEAD_BYTES { 0 } else { u64::MAX });
        let input = head.as_slice().chain(rest);
        if scan::is_picture(&head) {
            let options =
                args.picture_options().map_err(|error| files::fault(&args.file, error))?;
            Self::from_scan(scan::read(input, &options.own_ends(!ends.is_empty())), args)
        } else if !scan::is_ros_map(&args.file, &head) {
            Self::from_text(input, args, ends)
        } else if let Some(option) = args.any_option() {
            Err(files::fault(
                &args.file,
                format_args!("a ROS map says how to read it, so it takes no {option}"),
            ))
        } else {
            Self::from_scan(
                scan::read_ros_map(input, args.file.parent().unwrap_or(&args.file)),
                args,
            )
        }
    }

    fn from_text(input: impl Read, args: &GridArgs, ends: &[Cell]) -> Result<Self, Failure> {
        let options = args.text_options().map_err(|error| files::fault(&args.file, error))?;
        let refusal = |error| {
            let advice = advice::on_text(&error) + advice::on_marks(args);
            files::fault(&args.file, format_args!("{error}{advice}"))
        };
        let file = text::read(input, &options).map_err(refusal)?;
        let marks = file.marks()?;
        let text::MarkedGrid { mut grid, starts, goals, doors, water, mut notes, .. } = file;
        let has_the_ends =
            |water: &Grid| !ends.is_empty() && ends.iter().all(|&it| water.is_open(it));
        if let Some(water) = water.filter(has_the_ends) {
            notes.push("the ends are in water, so only the water is open".into());
            grid = water;
        }
        Ok(Self { grid, starts, goals, marks, doors, notes, ..Self::default() })
    }

    fn from_scan(scan: Result<Scan, scan::Error>, args: &GridArgs) -> Result<Self, Failure> {
        let refusal =
            |error| files::fault(&args.file, format_args!("{error}{}", advice::on_picture(&error)));
        let scan = scan.map_err(refusal)?;
        let advice_on_walls = advice::on_walls(&scan, args);
        let Scan { grid, starts, goals, marks, doors, pixels, resolution, mut notes, .. } = scan;
        match marks[..] {
            [] => {}
            [mark] => notes.push(format!("there is one coloured mark, at {mark}")),
            [one, other] => notes.push(format!("the coloured marks are at {one} and {other}")),
            _ => notes.push(format!("there are {} coloured marks, all open", marks.len())),
        }
        let maze = Self { grid, starts, goals, marks, doors, notes, ..Self::default() };
        Ok(Self { pixels: Some(pixels), resolution, advice_on_walls, ..maze })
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
        let End { name, option, mark_option, letter, colour } = end;
        let mut message = format!("there is no {name}: give {option} ROW,COL or");
        message += &match self.pixels {
            Some(_) => format!(" mark one in {colour}{}", self.advice_on_walls),
            None => format!(
                ", in a text grid, mark one with {letter} or name its mark with {mark_option}"
            ),
        };
        if let Some([one, other]) = self.doors {
            message += &format!("\n  Use --from {one} --to {other} for the gaps in the frame");
        }
        Err(Failure::Message(message))
    }

    /// The grid as it came, with nothing on it yet.
    pub fn picture(&self) -> Picture<'_> {
        Picture::new(self.map.as_ref().unwrap_or(&self.grid)).over(self.pixels.as_ref())
    }

    /// Leaves out the marks where a wide unit does not fit.
    pub fn drop_blocked_marks(&mut self) {
        if self.map.is_some() {
            self.starts.retain(|&cell| self.grid.is_open(cell));
            self.goals.retain(|&cell| self.grid.is_open(cell));
        }
    }

    /// The failure of a query on this grid.
    pub fn refusal(&self, error: Error) -> Failure {
        let on_walls = if let Error::InWall { .. } = error { &self.advice_on_walls } else { "" };
        Failure::new(format_args!("{error}{}{on_walls}", advice::on_query(&self.grid, &error)))
    }
}

fn only(cells: &[Cell], End { name, option, .. }: &End) -> Result<Cell, Failure> {
    let [one, another, ..] = cells else { return Ok(cells[0]) };
    Err(Failure::new(format_args!(
        "there is a {name} at {one} and another at {another}: choose with {option} ROW,COL"
    )))
}
