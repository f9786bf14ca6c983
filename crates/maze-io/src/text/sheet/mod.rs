//! Takes the lines of a file into memory, so that the stages can look at them in any order.

pub mod block;
pub mod line;
mod packer;
pub mod run;

use std::io::Read;
use std::ops::Range;

use maze_model::memory::TryGrow;
use maze_model::{Grid, simd};

use crate::Error;
use crate::error::offset_in;
use crate::source::Source;
use crate::text::Lines;
use crate::text::rows::lists;
use line::Line;
use packer::Packer;
use run::Run;

/// Room for the tallest grid, double spaced, and some prose.
const MOST_LINES: u64 = 2 * Grid::MAX_SIDE as u64 + 1000;
/// Room for the largest grid, with separators.
const MOST_BYTES: u64 = 4 * Grid::MAX_CELLS;

#[derive(Default)]
pub struct Sheet {
    /// Each line that is in no run, and a line feed.
    text: String,
    held: Vec<Held>,
    runs: Vec<Run>,
    /// The length of the lines, those in runs too.
    pub bytes: u64,
}

/// A line that is not empty.
struct Held {
    number: u64,
    bytes: Range<usize>,
    has_run: bool,
}

impl Sheet {
    /// Takes the lines in `range`. If it `seeks_map`, and the first begins a Moving AI header, it
    /// stops there.
    pub fn load(
        &mut self,
        source: &mut Source<&mut dyn Read>,
        range: Lines,
        mut seeks_map: bool,
    ) -> Result<Ending, Error> {
        let last = range.last.unwrap_or(u64::MAX);
        let mut packer: Option<Packer> = None;
        let mut is_in_list = false;
        while source.line_number() <= last {
            let Some(line) = source.next_line()? else { break };
            if line.number < range.first {
                continue;
            }
            self.bytes += line.text.len() as u64;
            self.check_limits(line.number, range)?;
            if let Some(packer) = &mut packer
                && packer.push(line.number, line.text)?
            {
                continue;
            }
            self.end_run(packer.take())?;
            let text = self.push(line.number, line.text)?;
            if text.trim_ascii().is_empty() {
                source.count_blank_line(text.len())?;
                continue;
            }
            if std::mem::take(&mut seeks_map) && crate::moving_ai::is_header(text, source)? {
                return Ok(Ending::AtMap);
            }
            // A row of a list can span lines, so those must stay text.
            is_in_list = is_in_list || lists::opening(text).is_some();
            if !is_in_list {
                packer = Packer::new(text, simd::best())?;
            }
        }
        self.end_run(packer)?;
        let needed = range.last.unwrap_or(range.first);
        if needed > 1 && source.line_number() <= needed {
            let message = format_args!("expected line {needed}, found the end of the input");
            return Err(Error::at(source.line_number(), 0, message));
        }
        Ok(Ending::AtLastLine)
    }

    /// Holds a line as text, and gives that back.
    fn push(&mut self, number: u64, text: &[u8]) -> Result<&str, Error> {
        if let Some(offset) = memchr::memchr(0, text) {
            return Err(Error::expected(number, offset, "text", &text[offset..]));
        }
        // Bytes that are not UTF-8 do no harm in prose, and are refused where they are cells.
        let text = str::from_utf8(text).map_or_else(|_| String::from_utf8_lossy(text), Into::into);
        self.text.try_reserve(text.len() + 1).map_err(Error::out_of_memory)?;
        let bytes = self.text.len()..self.text.len() + text.len();
        self.text.push_str(&text);
        self.text.push('\n');
        if !bytes.is_empty() {
            let held = Held { number, bytes: bytes.clone(), has_run: false };
            self.held.try_push(held).map_err(Error::out_of_memory)?;
        }
        Ok(&self.text[bytes])
    }

    /// Puts the lines that a packer took below their leader, which is the last line held.
    fn end_run(&mut self, packer: Option<Packer>) -> Result<(), Error> {
        let Some((run, last_line)) = packer.and_then(Packer::finish) else { return Ok(()) };
        let Some(leader) = self.held.last_mut() else { return Ok(()) };
        let last_number = leader.number + u64::from(run.rows) + 1;
        if run.rows > 0 {
            leader.has_run = true;
            self.runs.try_push(run).map_err(Error::out_of_memory)?;
        }
        self.push(last_number, &last_line)?;
        Ok(())
    }

    fn check_limits(&self, number: u64, range: Lines) -> Result<(), Error> {
        if number - range.first < MOST_LINES && self.bytes <= MOST_BYTES {
            return Ok(());
        }
        let message = format_args!(
            "the text is outside the limits: {MOST_LINES} lines, and {MOST_BYTES} bytes in all"
        );
        Err(Error::at(number, 0, message))
    }

    /// The lines that are not empty.
    pub fn lines(&self) -> Result<Vec<Line<'_>>, Error> {
        let mut lines = Vec::new();
        lines.try_make_room(self.held.len()).map_err(Error::out_of_memory)?;
        let mut runs = self.runs.iter();
        for held in &self.held {
            let run = if held.has_run { runs.next() } else { None };
            let text = &self.text[held.bytes.clone()];
            lines.push(Line { run, ..Line::new(text, held.number, 0) });
        }
        Ok(lines)
    }

    /// The text from the start of one of its lines to the end of another.
    pub fn span<'a>(&'a self, first: &Line<'a>, last: &Line<'a>) -> Line<'a> {
        let text = self.text.as_str();
        Line::new(&text[offset_in(text, first.text)..offset_in(text, last.end())], first.number, 0)
    }
}

/// Where the loading stopped.
#[derive(PartialEq)]
pub enum Ending {
    AtLastLine,
    AtMap,
}

#[cfg(test)]
mod tests;
