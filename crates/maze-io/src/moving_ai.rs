//! The `.map` and `.scen` files of the Moving AI benchmarks.
//!
//! ```
//! use maze_io::{Cell, moving_ai};
//!
//! let grid = moving_ai::read_map("type octile\nheight 1\nwidth 4\nmap\n.G@T\n".as_bytes())?;
//! assert_eq!(grid.to_string(), "..##\n");
//!
//! let scenario = "version 1\n0 a.map 4 1 0 0 1 0 1.0\n";
//! let query = moving_ai::Scenario::new(scenario.as_bytes(), &grid).next().unwrap()?;
//! assert_eq!(query.goal, Cell::new(0, 1));
//! # Ok::<(), maze_io::Error>(())
//! ```

use std::io::{self, Read, Write};

use maze_model::memory::TryGrow;
use maze_model::rows::Spelling;
use maze_model::{Cell, Grid};

use crate::Error;
use crate::rows::{self, Legend};
use crate::source::{Line, Source, parse_number};
use crate::text::Setting;

/// Reads a `.map`, in linear time. `.GSE` are open and `@OTW` are walls, in either case. Any other
/// letter is refused: [`text::read`](crate::text::read) takes such a map, with its walls named.
pub fn read_map(mut input: impl Read) -> Result<Grid, Error> {
    read_map_from(&mut Source::new(&mut input))
}

/// Whether a line that was just taken is the first of a map's header.
pub(crate) fn is_header(first: &str, source: &mut Source<&mut dyn Read>) -> Result<bool, Error> {
    let has_key = |line: &[u8], key: &[u8]| {
        words(line).next().is_some_and(|word| word.eq_ignore_ascii_case(key))
    };
    if !has_key(first.as_bytes(), b"type") {
        return Ok(false);
    }
    let second = source.peek_filled_line()?.unwrap_or_default();
    Ok(has_key(second, b"height") || has_key(second, b"width"))
}

/// Reads the header, and gives the rows and the columns.
pub(crate) fn read_size(source: &mut Source<&mut dyn Read>) -> Result<(u32, u32), Error> {
    const HEADER: &str = "'type', 'height' and 'width' with their values, and then 'map'";
    let mut has_type = false;
    let mut height = None;
    let mut width = None;
    loop {
        let line = rows::expect_line(source, false, HEADER)?;
        let mut words = words(line.text);
        let key = words.next().unwrap_or_default().to_ascii_lowercase();
        match (&key[..], words.next().and_then(parse_number), height.zip(width)) {
            (b"type", ..) if !has_type => has_type = true,
            (b"height", Some(rows), _) if height.is_none() => height = Some(rows),
            (b"width", Some(cols), _) if width.is_none() => width = Some(cols),
            (b"map", None, Some((rows, cols))) => {
                return Grid::check_size(rows, cols)
                    .map_err(|error| Error::from_model(line.number, error));
            }
            _ => {
                let message = format_args!("expected a Moving AI header: {HEADER}");
                return Err(Error::at(line.number, 0, message));
            }
        }
    }
}

pub(crate) fn read_map_from(source: &mut Source<&mut dyn Read>) -> Result<Grid, Error> {
    let (height, width) = read_size(source)?;
    let mut grid = Grid::default();
    let mut terrain = Terrain::default();
    let first_line = source.line_number();
    rows::read(source, &mut grid, (height, width), &mut terrain, false)?;
    if let Some(line) = source.next_filled_line()? {
        let message = format_args!("expected the end of the input, since the height is {height}");
        return Err(Error::at(line.number, 0, message));
    }
    if let Some(cell) = terrain.first_unknown {
        return Err(terrain.refuse(first_line, cell));
    }
    if terrain.is_out_of_memory {
        return Err(Error::OutOfMemory);
    }
    grid.set_walls(&terrain.lower_case_opens, false).map_err(Error::out_of_memory)?;
    Ok(grid)
}

/// Gathers the rare letters, which are walls for now. Each usual one costs a test of every cell.
#[derive(Default)]
struct Terrain {
    lower_case_opens: Vec<Cell>,
    is_out_of_memory: bool,
    /// The letters that are neither open nor wall, so that a refusal can name them all.
    unknown: String,
    first_unknown: Option<Cell>,
}

impl Legend<4, 3> for Terrain {
    const SPELLING: Spelling<4, 3> =
        Spelling { opens: *b".GSE", walls: *b"@TW", others_are_open: false };

    fn mark(&mut self, cell: Cell, byte: u8) -> Result<(), &'static str> {
        if !byte.is_ascii_graphic() {
            return Err("a letter or a sign");
        }
        if b"gse".contains(&byte) {
            self.is_out_of_memory |= self.lower_case_opens.try_push(cell).is_err();
        } else if !b"Ootw".contains(&byte) && !self.unknown.contains(char::from(byte)) {
            self.unknown.push(byte.into());
            self.first_unknown.get_or_insert(cell);
        }
        Ok(())
    }
}

impl Terrain {
    /// `first_line` is the one below the header.
    #[cold]
    fn refuse(&self, first_line: u64, cell: Cell) -> Error {
        let letters = &self.unknown;
        let message = format_args!(
            "in a Moving AI map '.GSE' are open and '@OTW' are walls, but this one also holds \
             '{letters}', first in the cell {cell}"
        );
        Error::at(first_line + u64::from(cell.row), cell.col as usize, message)
            .suggest(
                Setting::Walls(format!("@OTW{letters}")),
                format_args!("if '{letters}' is wall"),
            )
            .suggest(Setting::Walls("@OTW".into()), format_args!("if '{letters}' is open"))
    }
}

fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> + Clone {
    text.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty())
}

/// One line of a `.scen`. Its ends are inside the map, but published files do have some in walls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Task {
    /// Its line, from 1.
    pub line: u64,
    /// Where to start.
    pub start: Cell,
    /// Where to go.
    pub goal: Cell,
}

/// The lines of a `.scen`, one at a time. Each has nine columns, of which the last, a length for
/// eight neighbours, is ignored. An error ends the reading.
pub struct Scenario<R> {
    source: Source<R>,
    size: [u64; 2],
    has_failed: bool,
}

impl<R: Read> Scenario<R> {
    /// Reads a scenario, which must be for a map of the size of `map`.
    pub fn new(input: R, map: &Grid) -> Self {
        Self {
            source: Source::new(input),
            size: [map.cols().into(), map.rows().into()],
            has_failed: false,
        }
    }

    fn next_task(&mut self) -> Result<Option<Task>, Error> {
        if self.source.peek_filled_line()?.is_none() && self.source.line_number() == 1 {
            return Err(Error::at(1, 0, "expected a scenario, found the end of the input"));
        }
        while let Some(line) = self.source.next_filled_line()? {
            let is_version = |word: &[u8]| word.eq_ignore_ascii_case(b"version");
            if !words(line.text).next().is_some_and(is_version) {
                return parse_task(line, self.size).map(Some);
            }
        }
        Ok(None)
    }
}

impl<R: Read> Iterator for Scenario<R> {
    type Item = Result<Task, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let task = if self.has_failed { None } else { self.next_task().transpose() };
        self.has_failed |= matches!(task, Some(Err(_)));
        task
    }
}

fn parse_task(line: Line<'_>, size: [u64; 2]) -> Result<Task, Error> {
    let count = words(line.text).count();
    // Between tabs, the map's name may hold spaces.
    if count != 9 && (count < 9 || line.text.trim_ascii().split(|&byte| byte == b'\t').count() != 9)
    {
        let message =
            format_args!("expected nine columns, split by tabs or spaces, and found {count}");
        return Err(Error::at(line.number, 0, message));
    }
    let names = ["width", "height", "start's x", "start's y", "goal's x", "goal's y"];
    let mut numbers = [0; 6];
    for (index, word) in words(line.text).skip(count - 7).take(6).enumerate() {
        let (side, offset) = (size[index % 2], word.as_ptr().addr() - line.text.as_ptr().addr());
        let allowed = if index < 2 { side..side + 1 } else { 0..side };
        let number =
            parse_number(word).filter(|number| allowed.contains(number)).ok_or_else(|| {
                let (name, found, [cols, rows]) =
                    (names[index], word[..word.len().min(20)].escape_ascii(), size);
                let message = format_args!(
                    "the {name}, {found}, does not fit a map {cols} wide and {rows} high"
                );
                Error::at(line.number, offset, message)
            });
        numbers[index] = number? as u32;
    }
    let [_, _, start_col, start_row, goal_col, goal_row] = numbers;
    Ok(Task {
        line: line.number,
        start: Cell::new(start_row, start_col),
        goal: Cell::new(goal_row, goal_col),
    })
}

/// Writes a `.map`, in linear time. A grid with thin walls or costs is an error.
///
/// ```
/// let (grid, mut text) = (maze_io::Grid::from_rows(&[".#"], b'#')?, Vec::new());
/// maze_io::moving_ai::write_map(&mut text, &grid)?;
/// assert!(text.ends_with(b"width 2\nmap\n.@\n"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn write_map(mut out: impl Write, grid: &Grid) -> io::Result<()> {
    rows::require_plain(grid)?;
    writeln!(out, "type octile\nheight {}\nwidth {}\nmap", grid.rows(), grid.cols())?;
    rows::write(&mut out, grid, b'@', &[])
}
