//! Finds the rows in a list of lists, or of strings, as JSON, Python, C and numpy write them.

use std::ops::Range;

use maze_model::memory::TryGrow;

use super::prose::is_prose;
use crate::Error;
use crate::text::legend::Legend;
use crate::text::sheet::line::Line;

const OPENERS: [char; 3] = ['[', '{', '('];
const CLOSERS: [char; 3] = [']', '}', ')'];
const QUOTES: [char; 2] = ['"', '\''];

pub struct List<'a> {
    /// What is inside each row's brackets or quotes.
    pub rows: Vec<Line<'a>>,
    pub is_of_strings: bool,
}

/// The line from where a list opens, which may be after `name =` or `array(`.
pub fn opening(line: &str) -> Option<&str> {
    let is_name = |char: char| char.is_ascii_alphanumeric() || matches!(char, '_' | '.');
    let is_declared = line.trim_ascii_start().starts_with(|char: char| char.is_ascii_alphabetic());
    let value = match is_declared.then(|| line.split_once('=')).flatten() {
        Some((name, value)) if !name.contains("([") => value.trim_ascii_start(),
        _ => line.trim_ascii_start(),
    };
    let call = value.trim_start_matches(is_name);
    if call.len() < value.len() {
        return call.starts_with("([").then(|| &call[1..]);
    }
    (value.starts_with(OPENERS) || is_string(value)).then_some(value)
}

/// Whether a line is one quoted row.
fn is_string(line: &str) -> bool {
    let line = line.trim_ascii().trim_end_matches(',');
    let inside = line.strip_prefix(QUOTES).and_then(|line| line.strip_suffix(QUOTES));
    inside.is_some_and(|inside| inside.chars().count() > 1 && !inside.contains(QUOTES))
}

/// The lines of a list, if it is the bulk of the text.
pub fn find(lines: &[Line<'_>], legend: &Legend) -> Option<Range<usize>> {
    let opens = |line: &Line<'_>| {
        let is_cell = |char: char| legend.lists(char);
        let is_title = |list: &str| is_prose(list, legend) && !list.contains(',');
        opening(line.text).is_some_and(|list| !list.starts_with(is_cell) && !is_title(list))
    };
    let closes = |line: &Line<'_>| {
        line.trimmed().trim_end_matches([',', ';']).ends_with(CLOSERS) || is_string(line.text)
    };
    let first = lines.iter().position(opens)?;
    let last = lines.iter().rposition(closes).unwrap_or(0).max(first);
    let last = lines[first..=last]
        .iter()
        .rposition(|line| line.text.contains([',', ']', '}']) || !is_prose(line.text, legend));
    let body = first..first + last.unwrap_or(0) + 1;
    super::middle(lines, legend).is_none_or(|middle| body.contains(&middle)).then_some(body)
}

/// `list` is the text of all the list's lines.
pub fn read(mut list: Line<'_>) -> Result<List<'_>, Error> {
    let first_line = list.text.lines().next().unwrap_or_default();
    let start = opening(first_line).map_or(0, |list| first_line.len() - list.len());
    list.cut(start);
    let groups = innermost(list)?;
    let strings = match groups[..] {
        [] => list,
        [only] if only.trimmed().split(',').next().is_some_and(is_string) => only,
        [only] if only.trimmed().contains('\n') => {
            return Err(only.fault("this is one flat list, and a grid needs a list for each row"));
        }
        _ => return Ok(List { rows: groups, is_of_strings: false }),
    };
    Ok(List { rows: quoted(strings)?, is_of_strings: true })
}

fn skip_commas(rest: &mut Line<'_>) {
    let is_gap = |char: char| char == ',' || char.is_ascii_whitespace();
    rest.cut(rest.text.len() - rest.text.trim_start_matches(is_gap).len());
}

/// What is inside each list that holds no other.
fn innermost(mut rest: Line<'_>) -> Result<Vec<Line<'_>>, Error> {
    let mut groups = Vec::new();
    let mut depth = 0;
    let mut depth_of_rows = None;
    while rest.text.starts_with(OPENERS) || depth > 0 && rest.text.starts_with(CLOSERS) {
        if rest.cut(1).text.starts_with(CLOSERS) {
            depth -= 1;
            if depth == 0 && depth_of_rows == Some(2) {
                skip_commas(&mut rest);
                break;
            }
        } else {
            depth += 1;
            if !rest.text.trim_ascii_start().starts_with(OPENERS) {
                if depth > 2 || *depth_of_rows.get_or_insert(depth) != depth {
                    return Err(rest.fault("expected a list of rows, found lists nested deeper"));
                }
                let length = rest.text.find(CLOSERS).unwrap_or(rest.text.len());
                groups.try_push(rest.cut(length)).map_err(Error::out_of_memory)?;
            }
        }
        skip_commas(&mut rest);
    }
    // A statement or a call may end after the list.
    let tail = rest.trimmed().trim_end_matches([')', ';']);
    let is_ended = tail.is_empty() || tail.starts_with("dtype=") && !tail.contains('\n');
    if depth == 0 && (is_ended || groups.is_empty()) {
        return Ok(groups);
    }
    let expected = if depth > 0 { "a row or the list's closing bracket" } else { "a row" };
    Err(Error::expected(rest.number, rest.indent, expected, rest.text.as_bytes()))
}

/// What is inside each pair of quotes.
fn quoted(mut rest: Line<'_>) -> Result<Vec<Line<'_>>, Error> {
    let mut rows = Vec::new();
    skip_commas(&mut rest);
    while !rest.text.is_empty() {
        let inside = rest.text.strip_prefix(QUOTES).unwrap_or_default();
        let length =
            inside.find(['"', '\'', '\\', '\n']).filter(|&end| inside[end..].starts_with(QUOTES));
        let Some(length) = length else {
            return Err(rest.fault("expected a row in quotes, on one line and with no backslash"));
        };
        rest.cut(1);
        rows.try_push(rest.cut(length)).map_err(Error::out_of_memory)?;
        rest.cut(1);
        skip_commas(&mut rest);
    }
    Ok(rows)
}
