//! Stage one: which lines are the rows.
//!
//! The line in the middle of the text that is not prose is taken as a model, and the rows are the
//! lines around it, as far as one that stands apart. What is left is judged in
//! [`margins`].

pub mod headings;
pub mod lists;
pub mod margins;
pub mod prose;

use std::ops::Range;

use crate::Error;
use crate::text::cells::symbol::{Symbol, is_number, is_separator, tokens};
use crate::text::legend::Legend;
use crate::text::sheet::line::{Line, filled, has_byte};
use margins::sides;
use prose::is_prose;

/// A line of more numbers than this is a row, whatever its shape.
const MOST_HEADER_NUMBERS: usize = 4;

/// Nor is a longer line a header, among rows that have digits.
const LONGEST_HEADER: usize = 40;

/// The rows, and any lines of spaces that touch them.
pub fn find(lines: &[Line<'_>], legend: &Legend) -> Result<Range<usize>, Error> {
    let Some(middle) = middle(lines, legend) else {
        return all_words(lines);
    };
    // A row between two like ones may be faulty, and is no model.
    let model = if is_inside_table(lines, middle) { middle - 1 } else { middle };
    let model = Model::new(lines[model], legend);
    let stands_apart = |&index: &usize| {
        !lines[index].is_blank() && model.is_unlike(&lines[index]) && !is_inside_table(lines, index)
    };
    let mut first = (0..middle).rfind(stands_apart).map_or(0, |above| above + 1);
    let mut end = (middle + 1..lines.len()).find(stands_apart).unwrap_or(lines.len());

    // Words at an edge may be a title, even in the shape of a row.
    let is_margin = |line: &Line<'_>| line.is_blank() || model.is_words(line);
    first += lines[first..middle].iter().take_while(|line| is_margin(line)).count();
    end -= lines[middle..end].iter().rev().take_while(|line| is_margin(line)).count();

    let has_sign = model.line.text.chars().any(|char| legend.lists(char) || char.is_numeric());
    if end - first == 1 && lines.len() > 2 && !has_sign {
        return all_words(lines);
    }
    while first > 0 && lines[first - 1].is_blank() && lines[first - 1].touches(&lines[first]) {
        first -= 1;
    }
    while end < lines.len() && lines[end].is_blank() && lines[end - 1].touches(&lines[end]) {
        end += 1;
    }
    Ok(first..end)
}

/// Whether a line lies between two like rows of numbers, and so is a row, even if a faulty one.
fn is_inside_table(lines: &[Line<'_>], index: usize) -> bool {
    let Some([above, line, below]) = lines.get(index.wrapping_sub(1)..index + 2) else {
        return false;
    };
    let is_numbers = |line: &Line<'_>| has_digit(line.text) && tokens(line.text).all(is_number);
    let count = |line: &Line<'_>| tokens(line.text).count();
    [above, line, below].into_iter().all(is_numbers)
        && count(above) > 2
        && count(above) == count(below)
}

/// The line that is halfway through all that is not prose.
pub fn middle(lines: &[Line<'_>], legend: &Legend) -> Option<usize> {
    let weight = |line: &Line<'_>| {
        if is_prose(line.text, legend) {
            return 0;
        }
        // A few numbers are as likely a header, which must not outweigh a small grid.
        let is_few = line.trimmed().len() <= LONGEST_HEADER
            && (2..=MOST_HEADER_NUMBERS).contains(&tokens(line.text).count())
            && tokens(line.text).all(is_number);
        let bytes = line.trimmed().len() as u64 * line.height();
        if is_few { bytes } else { 4 * bytes }
    };
    let total: u64 = lines.iter().map(weight).sum();
    let mut passed = 0;
    lines.iter().position(|line| {
        passed += weight(line);
        2 * passed > total
    })
}

/// Where the lines read as words, they are rows of letters if they line up.
fn all_words(lines: &[Line<'_>]) -> Result<Range<usize>, Error> {
    if let Some(first) = filled(lines).next()
        && filled(lines).any(|line| line.width() != first.width())
    {
        return Err(first.fault("expected a grid, found only lines of words"));
    }
    Ok(0..lines.len())
}

struct Model<'a> {
    line: Line<'a>,
    legend: &'a Legend,
    width: usize,
    fields: usize,
    has_digits: bool,
}

impl<'a> Model<'a> {
    fn new(line: Line<'a>, legend: &'a Legend) -> Self {
        let is_separated = has_byte(line.text.as_bytes(), |byte| is_separator(byte.into()));
        let fields = if is_separated { tokens(line.text).count() } else { 1 };
        Self { line, legend, width: line.width(), fields, has_digits: has_digit(line.text) }
    }

    fn is_unlike(&self, line: &Line<'_>) -> bool {
        let may_be_header =
            has_digit(line.text) && (!self.has_digits || line.trimmed().len() <= LONGEST_HEADER);
        if may_be_header && (tokens(line.text).all(is_number) || !sides(line.text).is_empty()) {
            return self.is_header(line);
        }
        if line.text.len() == self.line.text.len() {
            return false;
        }
        let is_odd = self.is_words(line) || self.has_only_other_signs(line);
        is_odd && line.width() != self.width && !self.has_fields_of(line)
    }

    /// Whether a line is prose, and not just a row of fields with a word in one of them.
    fn is_words(&self, line: &Line<'_>) -> bool {
        let is_row = || {
            let cells = tokens(line.text).filter_map(Symbol::of).count();
            self.has_delimiters_of(line) && cells >= 2 && cells + 1 >= self.fields
        };
        is_prose(line.text, self.legend) && !is_row()
    }

    fn has_delimiters_of(&self, line: &Line<'_>) -> bool {
        let count = |line: &Line<'_>| line.trimmed().matches([',', ';', '\t']).count();
        count(line) > 0 && count(line) == count(&self.line)
    }

    /// Whether a line begins with nothing that is surely a cell, and with something that may be
    /// none.
    fn has_only_other_signs(&self, line: &Line<'_>) -> bool {
        let signs = || line.text.chars().filter(|&char| !is_separator(char)).take(LONGEST_HEADER);
        let is_cell =
            |char: char| char == '.' || self.legend.is_wall(char) || self.line.text.contains(char);
        !signs().any(is_cell) && signs().any(|char| !self.legend.lists(char))
    }

    fn has_fields_of(&self, line: &Line<'_>) -> bool {
        self.fields > 1 && tokens(line.text).count() == self.fields
    }

    /// Whether a line of numbers is something other than a row.
    fn is_header(&self, line: &Line<'_>) -> bool {
        let has_only_walls = |text: &str| {
            text.chars().filter(char::is_ascii_digit).all(|digit| self.legend.is_wall(digit))
        };
        let count = tokens(line.text).take(MOST_HEADER_NUMBERS + 1).count();
        if !self.has_digits {
            return !self.legend.takes_numbers() || !self.is_shape_of(line, count);
        }
        // Where walls are digits and spaces are open, rows come in all shapes.
        let is_drawn = has_only_walls(line.text) && has_only_walls(self.line.text);
        count <= MOST_HEADER_NUMBERS && !is_drawn && !self.is_shape_of(line, count)
    }

    fn is_shape_of(&self, line: &Line<'_>, count: usize) -> bool {
        let is_unbroken = !self.line.trimmed().contains(is_separator) && count == 1;
        self.has_fields_of(line)
            || self.has_delimiters_of(line)
            || is_unbroken && line.width() == self.width
    }
}

fn has_digit(text: &str) -> bool {
    has_byte(text.as_bytes(), |byte| byte.is_ascii_digit())
}
