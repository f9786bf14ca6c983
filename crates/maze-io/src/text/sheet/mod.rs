//! Takes the lines of a file into memory, so that the stages can look at them in any order.

pub mod line;
pub mod run;

use std::io::Read;
use std::ops::Range;

use maze_model::Grid;
use maze_model::memory::TryGrow;

use crate::Error;
use crate::source::Source;
use crate::text::Lines;
use crate::text::rows::lists;
use line::Line;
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
#[derive(Clone)]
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
        let mut scratch = Grid::default();
        let mut is_in_list = false;
        while source.line_number() <= last {
            let Some(line) = source.next_line()? else { break };
            if line.number < range.first {
                continue;
            }
            self.push(line.number, line.text)?;
            if line.text.trim_ascii().is_empty() {
                let length = line.text.len();
                source.count_blank_line(length)?;
                self.check_limits(source.line_number() - 1, range)?;
                continue;
            }
            let text = &self.text[self.held[self.held.len() - 1].bytes.clone()];
            if std::mem::take(&mut seeks_map) && crate::moving_ai::is_header(text, source)? {
                return Ok(Ending::AtMap);
            }
            // A row of a list can span lines, so those must stay text.
            is_in_list = is_in_list || lists::opening(text).is_some();
            let most = last.saturating_sub(source.line_number() - 1);
            if !is_in_list
                && let Some(run) = Run::take(source, text.as_bytes(), most, &mut scratch)?
            {
                self.bytes += run.rows() * text.len() as u64;
                self.attach(run)?;
            }
            self.check_limits(source.line_number() - 1, range)?;
        }
        let needed = range.last.unwrap_or(range.first);
        if needed > 1 && source.line_number() <= needed {
            let message = format_args!("expected line {needed}, found the end of the input");
            return Err(Error::at(source.line_number(), 0, message));
        }
        Ok(Ending::AtLastLine)
    }

    fn push(&mut self, number: u64, text: &[u8]) -> Result<(), Error> {
        if let Some(offset) = memchr::memchr(0, text) {
            return Err(Error::expected(number, offset, "text", &text[offset..]));
        }
        // Bytes that are not UTF-8 do no harm in prose, and are refused where they are cells.
        let text = str::from_utf8(text).map_or_else(|_| String::from_utf8_lossy(text), Into::into);
        self.text.try_reserve(text.len() + 1).map_err(Error::out_of_memory)?;
        let bytes = self.text.len()..self.text.len() + text.len();
        self.text.push_str(&text);
        self.text.push('\n');
        self.bytes += text.len() as u64;
        if bytes.is_empty() {
            return Ok(());
        }
        self.held.try_push(Held { number, bytes, has_run: false }).map_err(Error::out_of_memory)
    }

    fn attach(&mut self, run: Run) -> Result<(), Error> {
        self.runs.try_reserve(1).map_err(Error::out_of_memory)?;
        self.runs.push(run);
        if let Some(leader) = self.held.last_mut() {
            leader.has_run = true;
        }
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
        let offset = |text: &str| text.as_ptr().addr() - self.text.as_ptr().addr();
        Line::new(&self.text[offset(first.text)..offset(last.end())], first.number, 0)
    }
}

/// Where the loading stopped.
#[derive(PartialEq)]
pub enum Ending {
    AtLastLine,
    AtMap,
}
