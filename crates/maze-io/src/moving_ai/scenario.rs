//! The queries of a `.scen`.

use std::io::Read;

use maze_model::{Cell, Grid};

use super::{has_key, words};
use crate::Error;
use crate::error::offset_in;
use crate::source::{Line, Source, parse_number};

const COLUMNS: usize = 9;
/// Room for any path as the map's name.
const MAX_LINE_BYTES: usize = 8192;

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
    /// The map's rows and columns.
    size: (u64, u64),
    has_failed: bool,
}

impl<R: Read> Scenario<R> {
    /// Reads a scenario, which must be for a map of the size of `map`.
    pub fn new(input: R, map: &Grid) -> Self {
        let size = (map.rows().into(), map.cols().into());
        Self { source: Source::new(input), size, has_failed: false }
    }

    fn next_task(&mut self) -> Result<Option<Task>, Error> {
        if self.source.line_number() == 1 && self.source.peek_line()?.is_none() {
            return Err(Error::at(1, 0, "expected a scenario, found the end of the input"));
        }
        while let Some(line) = self.source.next_filled_line()? {
            if !has_key(line.text, b"version") {
                return parse_task(line, self.size).map(Some);
            }
            // An endless run of these is refused as one of blank lines is.
            let length = line.text.len();
            self.source.count_blank_line(length)?;
        }
        Ok(None)
    }
}

impl<R: Read> Iterator for Scenario<R> {
    type Item = Result<Task, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.has_failed {
            return None;
        }
        let task = self.next_task();
        self.has_failed = task.is_err();
        task.transpose()
    }
}

fn parse_task(line: Line<'_>, (rows, cols): (u64, u64)) -> Result<Task, Error> {
    if line.text.len() > MAX_LINE_BYTES {
        let message = format_args!("a line of a scenario may have at most {MAX_LINE_BYTES} bytes");
        return Err(Error::at(line.number, 0, message));
    }
    let [_, _, width, height, start_x, start_y, goal_x, goal_y, _] = columns(line)?;
    let read = |name: &str, word: &[u8], allowed: std::ops::Range<u64>| match parse_number(word) {
        Some(number) if allowed.contains(&number) => Ok(number as u32),
        _ => {
            let found = word[..word.len().min(20)].escape_ascii();
            let message =
                format_args!("the {name}, {found}, does not fit a map {cols} wide and {rows} high");
            Err(Error::at(line.number, offset_in(line.text, word), message))
        }
    };
    read("width", width, cols..cols + 1)?;
    read("height", height, rows..rows + 1)?;
    let start = Cell {
        col: read("start's x", start_x, 0..cols)?,
        row: read("start's y", start_y, 0..rows)?,
    };
    let goal =
        Cell { col: read("goal's x", goal_x, 0..cols)?, row: read("goal's y", goal_y, 0..rows)? };
    Ok(Task { line: line.number, start, goal })
}

/// The last nine words of a line. Between tabs, the map's name may be several.
fn columns(line: Line<'_>) -> Result<[&[u8]; COLUMNS], Error> {
    let mut columns = [line.text; COLUMNS];
    let mut count = 0;
    for word in words(line.text).rev() {
        count += 1;
        if count <= COLUMNS {
            columns[COLUMNS - count] = word;
        }
    }
    let between_tabs = || line.text.trim_ascii().split(|&byte| byte == b'\t').count();
    if count == COLUMNS || count > COLUMNS && between_tabs() == COLUMNS {
        return Ok(columns);
    }
    let message = format_args!("expected nine columns, split by tabs or spaces, and found {count}");
    Err(Error::at(line.number, 0, message))
}
