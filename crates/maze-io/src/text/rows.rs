//! Stage one: which lines are the rows.
//!
//! The line in the middle of the text that is not prose is taken as a model, and the rows are the
//! lines around it, as far as one that stands apart. What is left is judged in
//! [`margins`](super::margins).

use std::ops::Range;

use super::legend::Legend;
use super::line::{Line, has_byte};
use super::margins::sides;
use super::symbol::{Symbol, is_number, is_separator, tokens};
use crate::Error;

/// A line of more numbers than this is a row, whatever its shape.
const MOST_HEADER_NUMBERS: usize = 4;

/// Nor is a longer line a header, among rows that have digits.
const LONGEST_HEADER: usize = 40;

/// The rows, and any lines of spaces that touch them.
pub(super) fn find(lines: &[Line<'_>], legend: &Legend) -> Result<Range<usize>, Error> {
    let Some(middle) = middle(lines, legend) else {
        return all_words(lines);
    };
    let model = Model::new(lines[middle - usize::from(is_inside_table(lines, middle))], legend);
    let stands_apart = |&index: &usize| {
        !lines[index].is_blank() && model.is_unlike(&lines[index]) && !is_inside_table(lines, index)
    };
    let mut first = (0..middle).rfind(stands_apart).map_or(0, |above| above + 1);
    let mut end = (middle + 1..lines.len()).find(stands_apart).unwrap_or(lines.len());

    // Words at an edge may be a title, even in the shape of a row.
    let is_margin = |line: &Line<'_>| line.is_blank() || is_prose(line.text, legend);
    first += lines[first..middle].iter().take_while(|line| is_margin(line)).count();
    end -= lines[middle..end].iter().rev().take_while(|line| is_margin(line)).count();

    let has_sign = model.line.text.chars().any(|char| legend.lists(char) || char.is_numeric());
    if end - first == 1 && lines.len() > 2 && model.line.height() == 1 && !has_sign {
        return Err(no_grid(&lines[0]));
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
pub(super) fn middle(lines: &[Line<'_>], legend: &Legend) -> Option<usize> {
    let weight = |line: &Line<'_>| {
        if is_prose(line.text, legend) {
            return 0;
        }
        // A few numbers are as likely a header, which must not outweigh a small grid.
        let is_few = line.trimmed().len() <= LONGEST_HEADER
            && (2..=MOST_HEADER_NUMBERS).contains(&tokens(line.text).count())
            && tokens(line.text).all(is_number);
        line.trimmed().len() as u64 * line.height() * if is_few { 1 } else { 4 }
    };
    let total: u64 = lines.iter().map(weight).sum();
    let mut passed = 0;
    lines.iter().position(|line| {
        passed += weight(line);
        2 * passed > total
    })
}

/// Where every line reads as words, they are rows of letters if they line up.
fn all_words(lines: &[Line<'_>]) -> Result<Range<usize>, Error> {
    let mut filled = lines.iter().filter(|line| !line.is_blank());
    let Some(first) = filled.next() else {
        return Err(Error::at(1, 0, "expected a grid, found the end of the input"));
    };
    if filled.all(|line| line.width() == first.width()) {
        Ok(0..lines.len())
    } else {
        Err(no_grid(first))
    }
}

fn no_grid(first: &Line<'_>) -> Error {
    first.fault("expected a grid, found only lines of words")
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
        let is_shared = |char: char| !is_separator(char) && self.line.text.contains(char);
        let is_sign = |char: char| char == '.' || self.legend.is_wall(char);
        let has_cells = || line.text.chars().any(|char| is_shared(char) || is_sign(char));
        let is_foreign = |char: char| !is_separator(char) && !self.legend.lists(char);
        let is_in_shape = || line.width() == self.width || self.has_fields_of(line);
        if line.text.len() == self.line.text.len() {
            false
        } else if is_prose(line.text, self.legend) {
            !is_in_shape()
        } else {
            !has_cells() && line.text.chars().any(is_foreign) && !is_in_shape()
        }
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
        let delimiters = |text: &str| text.bytes().filter(|byte| b",;\t".contains(byte)).count();
        let gaps = delimiters(self.line.trimmed());
        let is_one_column = gaps == 0 && count == 1 && self.fields == 1;
        self.has_fields_of(line)
            || gaps > 0 && gaps == delimiters(line.trimmed())
            || is_one_column && line.width() == self.width
    }
}

fn has_digit(text: &str) -> bool {
    has_byte(text.as_bytes(), |byte| byte.is_ascii_digit())
}

pub(super) fn is_prose(text: &str, legend: &Legend) -> bool {
    words(text, legend).next().is_some() || is_rule(text, legend)
}

/// Whether a line only underlines a title.
fn is_rule(text: &str, legend: &Legend) -> bool {
    let text = text.trim_ascii();
    let fills = |sign: char| text.chars().all(|char| char == sign) && !legend.lists(sign);
    text.len() >= 3 && ['=', '-', '~', '`'].into_iter().any(fills)
}

/// The runs of letters that are too varied to be taken for cells.
pub(super) fn words<'a>(text: &'a str, legend: &Legend) -> impl Iterator<Item = &'a str> {
    let text = if may_have_word(text.as_bytes()) { text } else { "" };
    let runs = text.split(|char: char| !is_letter(char)).filter(|run| is_varied(run));
    runs.flat_map(|run| run.split(|char| legend.is_wall(char))).filter(|run| is_varied(run))
}

/// A quick test that rules most rows out.
fn may_have_word(text: &[u8]) -> bool {
    // Blocks and box drawing begin with 0xe2.
    let mut found = has_byte(text, |byte| byte >= 0xc3 && byte != 0xe2);
    let from = |skipped: usize| text.get(skipped..).unwrap_or_default();
    for ((a, b), c) in text.iter().zip(from(1)).zip(from(2)) {
        let are_letters =
            a.is_ascii_alphabetic() & b.is_ascii_alphabetic() & c.is_ascii_alphabetic();
        found |= are_letters & (a != c);
    }
    found
}

fn is_letter(char: char) -> bool {
    // Blocks and box drawing are common, and slow to look up.
    !matches!(char, '\u{2500}'..='\u{25ff}') && char.is_alphabetic()
}

fn is_varied(run: &str) -> bool {
    const PLENTY: usize = 6;
    if run.len() < 3 {
        return false;
    }
    let mut kinds = [Symbol::BLANK; PLENTY];
    let mut count = 0;
    for letter in run.chars().map(Symbol::Char) {
        if count < PLENTY && !kinds[..count].contains(&letter) {
            kinds[count] = letter;
            count += 1;
        }
    }
    // In some scripts, two characters make a word.
    let fewest = if run.is_ascii() { 3 } else { 2 };
    count == PLENTY || count >= fewest && 2 * count > run.chars().count()
}
