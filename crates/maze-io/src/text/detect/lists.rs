//! Finds the rows in a list of lists or of strings, as JSON, Python, C and numpy write them.

use std::ops::Range;

use maze_model::memory::TryGrow;

use super::rows::Typical;
use crate::Error;
use crate::text::document::Document;
use crate::text::format::Table;
use crate::text::split::Split;
use crate::text::symbol::Symbol;

const OPENERS: [char; 3] = ['[', '{', '('];
const CLOSERS: [char; 3] = [']', '}', ')'];
const QUOTES: [char; 2] = ['"', '\''];

pub struct List<'a> {
    /// The lines that it is written on.
    pub lines: Range<usize>,
    /// What is inside each row's brackets or quotes.
    pub rows: Vec<&'a str>,
    pub table: Table,
}

/// The list that holds the typical row, if there is one.
pub fn find<'a>(
    document: &'a Document,
    lines: &[&'a str],
    typical: &Typical<'_>,
) -> Result<Option<List<'a>>, Error> {
    let is_cell = |char: char| typical.vocabulary.legend.listed(&Symbol::Char(char)).is_some();
    let is_title = |list: &str| typical.vocabulary.is_prose(list) && !list.contains([',', ':']);
    let is_list = |list: &&str| !list.starts_with(is_cell) && !is_title(list);
    let typical_index = lines.partition_point(|line| line.as_ptr() < typical.row.as_ptr());
    let mut openings = lines[..=typical_index].iter().map(|line| opening(line).filter(is_list));
    let Some((first, start)) = (0..).zip(&mut openings).find_map(|(at, it)| Some((at, it?))) else {
        return Ok(None);
    };

    let mut scanner =
        Scanner { document, rest: document.from(start), rows: Vec::new(), has_strings: false };
    let end = scanner.scan()?;
    let end = lines.partition_point(|line| line.as_ptr() < end.as_ptr());
    if end <= typical_index && opening(typical.row).is_none() {
        return Ok(None);
    }
    let Scanner { mut rows, has_strings, .. } = scanner;
    let split = match has_strings {
        true => Split::Chars,
        false if rows.iter().any(|row| row.contains(',')) => Split::Fields(b','),
        false => Split::Words,
    };
    if !has_strings {
        rows.iter_mut().for_each(|row| *row = row.strip_suffix(',').unwrap_or(row));
    }
    let table = Table::of_even_rows(&rows, split)?;
    Ok(Some(List { lines: first..end, rows, table }))
}

/// The line from where a list opens, which may be after `name =` or `array(`.
fn opening(line: &str) -> Option<&str> {
    let mut value = line.trim_ascii_start();
    if !value.starts_with(QUOTES) {
        memchr::memchr3(b'[', b'{', b'(', value.as_bytes())?;
    }
    if value.starts_with(|char: char| char.is_ascii_alphabetic())
        && let Some((name, after)) = value.split_once('=')
        && !name.contains("([")
    {
        value = after.trim_ascii_start();
    }
    let call = value.trim_start_matches(|char: char| char.is_ascii_alphabetic() || char == '.');
    if call.len() < value.len() {
        return call.starts_with("([").then(|| &call[1..]);
    }
    let after_string = string(value).map(|(_, after)| after.trim_ascii().trim_matches(','));
    (value.starts_with(OPENERS) || after_string == Some("")).then_some(value)
}

/// If a text begins with a string of several characters: what is inside it, and what follows it.
fn string(text: &str) -> Option<(&str, &str)> {
    let (inside, after) = text.strip_prefix(QUOTES)?.split_once(QUOTES)?;
    (inside.chars().count() > 1 && !inside.contains(['\n', '\\'])).then_some((inside, after))
}

struct Scanner<'a> {
    document: &'a Document,
    rest: &'a str,
    rows: Vec<&'a str>,
    has_strings: bool,
}

impl<'a> Scanner<'a> {
    /// Gathers the rows, which need not have brackets around them all. Returns the text after them.
    fn scan(&mut self) -> Result<&'a str, Error> {
        let mut is_in_list = false;
        loop {
            let before_gap = self.rest;
            self.rest = self
                .rest
                .trim_start_matches(|char: char| char == ',' || char.is_ascii_whitespace());
            let inside = self.rest.strip_prefix(OPENERS).map(str::trim_ascii_start);
            let is_outer = |inside: &&str| inside.starts_with(OPENERS) || string(inside).is_some();
            if let Some(inside) =
                inside.filter(is_outer).filter(|_| !is_in_list && self.rows.is_empty())
            {
                (self.rest, is_in_list) = (inside, true);
            } else if let Some(inside) = inside.filter(|_| !self.has_strings) {
                self.scan_row(inside, is_in_list)?;
            } else if let Some((row, after)) =
                string(self.rest).filter(|_| self.has_strings || self.rows.is_empty())
            {
                self.rows.try_push(row).map_err(Error::out_of_memory)?;
                (self.rest, self.has_strings) = (after, true);
            } else if is_in_list && let Some(after) = self.rest.strip_prefix(CLOSERS) {
                return self.end_statement(after);
            } else if self.rest.starts_with(':') {
                let message =
                    "this is a JSON object; only a list of rows is read, so save that by itself";
                return Err(self.document.error(self.rest, message));
            } else if is_in_list {
                return Err(self
                    .document
                    .error(before_gap, "expected a row, or the list's closing bracket"));
            } else {
                return self.end_statement(before_gap);
            }
        }
    }

    fn scan_row(&mut self, inside: &'a str, is_in_list: bool) -> Result<(), Error> {
        let end = memchr::memchr3(b']', b'}', b')', inside.as_bytes());
        let (row, after) = inside.split_at(end.unwrap_or(inside.len()));
        let row = row.trim_ascii_end();
        let problem = if after.is_empty() {
            "expected a closing bracket after this row"
        } else if row.starts_with(OPENERS) {
            "expected a list of rows, found lists nested deeper"
        } else if !is_in_list && row.contains('\n') {
            "this is one flat list, and a grid needs a list for each row"
        } else if !is_in_list && after[1..].starts_with(OPENERS) {
            "expected one row on this line, or commas between its rows"
        } else {
            self.rest = &after[1..];
            return self.rows.try_push(row).map_err(Error::out_of_memory);
        };
        Err(self.document.error(row, problem))
    }

    /// A call or a statement may end after the list, but nothing else may be on its last line.
    fn end_statement(&self, after: &'a str) -> Result<&'a str, Error> {
        let tail = after.lines().next().unwrap_or_default();
        let tail = tail.trim_matches([' ', '\t', ',', ')', ';']);
        if !tail.is_empty() && !tail.starts_with("dtype=") {
            return Err(self.document.error(tail, "expected the list to end its line"));
        }
        Ok(after)
    }
}
