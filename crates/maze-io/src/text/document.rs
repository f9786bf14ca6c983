//! A file that is held as text. Rows and cells are slices of it, so each slice knows its place.

use std::fmt::Display;
use std::io::Read;

use maze_model::Grid;
use maze_model::memory::TryGrow;

use crate::Error;
use crate::error::offset_in;
use crate::settings::{Lines, Setting};
use crate::source::Source;

const MAX_BYTES: u64 = 4 << 30;
/// Room for the most rows, with a blank line after each.
const MAX_LINES: u64 = 2 * Grid::MAX_SIDE as u64;

pub struct Document {
    /// Each line ends in a line feed.
    text: String,
    /// The lines of the file to hold.
    range: Lines,
    line_count: u64,
}

impl Document {
    /// `text` is the whole lines that have been read so far.
    pub fn new(text: String, range: Option<Lines>) -> Self {
        let line_count = count_lines(&text);
        Self { text, range: range.unwrap_or(Lines { first: 1, last: None }), line_count }
    }

    /// Reads as far as the first line that is not blank, and returns that line.
    pub fn read_first_line(&mut self, source: &mut Source<impl Read>) -> Result<&str, Error> {
        let mut start = 0;
        while self.text[start..].trim_ascii_start().is_empty() {
            start = self.text.len();
            if !self.read_line(source)? {
                break;
            }
        }
        Ok(self.text[start..].lines().next().unwrap_or_default())
    }

    pub fn read_rest(&mut self, source: &mut Source<impl Read>) -> Result<(), Error> {
        while self.read_line(source)? {}
        let Some(last) = self.range.last.filter(|&last| last >= source.line_number()) else {
            return Ok(());
        };
        let message = format_args!("expected line {last}, found the end of the input");
        Err(Error::at(source.line_number(), 0, message))
    }

    /// Returns false at the end of the input or of the range.
    fn read_line(&mut self, source: &mut Source<impl Read>) -> Result<bool, Error> {
        if self.range.last.is_some_and(|last| source.line_number() > last) {
            return Ok(false);
        }
        let Some(line) = source.next_line()? else { return Ok(false) };
        let (number, length) = (line.number, line.text.len());
        if number > MAX_LINES || self.text.len() as u64 > MAX_BYTES {
            let limits = format_args!("{MAX_LINES} lines and {} GiB", MAX_BYTES >> 30);
            let message = format_args!("the text is outside the limits of {limits}");
            return Err(Error::at(number, 0, message));
        }
        if number < self.range.first {
            return Ok(true);
        }
        if let Some(offset) = memchr::memchr(0, line.text) {
            let message = "expected text, found a zero byte: this is a binary file, or its \
                           encoding needs a byte order mark";
            return Err(Error::at(number, offset, message));
        }
        // The plain form's blank lines were read but not held.
        while self.range.first + self.line_count < number {
            self.push_line("")?;
        }
        self.push_line(&encoding_rs::UTF_8.decode_without_bom_handling(line.text).0)?;
        if line.text.trim_ascii_start().is_empty() {
            source.count_blank_line(length)?;
        }
        Ok(true)
    }

    fn push_line(&mut self, line: &str) -> Result<(), Error> {
        self.text.try_reserve(line.len() + 1).map_err(Error::out_of_memory)?;
        self.text.extend([line, "\n"]);
        self.line_count += 1;
        Ok(())
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn lines(&self) -> Result<Vec<&str>, Error> {
        let mut lines = Vec::new();
        lines.try_make_room(self.line_count as usize).map_err(Error::out_of_memory)?;
        let mut start = 0;
        for end in memchr::memchr_iter(b'\n', self.text.as_bytes()) {
            lines.push(&self.text[start..end]);
            start = end + 1;
        }
        Ok(lines)
    }

    /// The text from the first of some rows to the last. There must be one.
    pub fn span(&self, rows: &[&str]) -> &str {
        let last = rows[rows.len() - 1];
        &self.text[self.offset(rows[0])..self.offset(last) + last.len()]
    }

    /// The text from where a part of it begins.
    pub fn from(&self, part: &str) -> &str {
        &self.text[self.offset(part)..]
    }

    /// Whether one row is on the line just above another.
    pub fn are_adjacent(&self, upper: &str, lower: &str) -> bool {
        count_lines(&self.text[self.offset(upper) + upper.len()..self.offset(lower)]) <= 1
    }

    /// The number of the line where a part of the text begins. Linear time.
    pub fn line_number(&self, part: &str) -> u64 {
        self.range.first + count_lines(&self.text[..self.offset(part)])
    }

    /// The lines that some rows are on. There must be one.
    pub fn range_of(&self, rows: &[&str]) -> Lines {
        let first = self.line_number(rows[0]);
        Lines { first, last: Some(first + count_lines(self.span(rows))) }
    }

    /// An error at the place where a part of the text begins.
    #[cold]
    pub fn error(&self, part: &str, message: impl Display) -> Error {
        let before = self.text[..self.offset(part)].rsplit('\n').next().unwrap_or_default();
        Error::at(self.line_number(part), before.chars().count(), message)
    }

    /// Adds the suggestion that the grid is just these rows.
    #[cold]
    pub fn suggest_rows(&self, error: Error, rows: &[&str]) -> Error {
        if rows.is_empty() {
            return error;
        }
        let lines = self.range_of(rows);
        error.suggest(Setting::Lines(lines), format_args!("if the grid is just lines {lines}"))
    }

    fn offset(&self, part: &str) -> usize {
        offset_in(self.text(), part)
    }
}

fn count_lines(text: &str) -> u64 {
    memchr::memchr_iter(b'\n', text.as_bytes()).count() as u64
}
