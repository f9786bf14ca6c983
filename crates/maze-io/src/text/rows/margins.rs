//! Accounts for the lines above and below a grid: each is prose or its size, or the file is
//! refused.

use std::ops::Range;

use maze_model::Grid;

use super::prose::{is_prose, words};
use crate::error::offset_in;
use crate::source::parse_number;
use crate::text::cells::symbol::{is_separator, tokens};
use crate::text::legend::Legend;
use crate::text::sheet::line::{Line, filled};
use crate::text::{Lines, Setting};
use crate::{Error, Hint};

/// A grid that has been read, and the lines around it.
pub struct Margins<'a> {
    pub lines: &'a [Line<'a>],
    pub body: Range<usize>,
    pub grid: &'a Grid,
    pub legend: &'a Legend,
    /// Whether a character is one that the grid is drawn with.
    pub is_drawn_with: &'a dyn Fn(char) -> bool,
    /// Whether a line is as wide as a row.
    pub fits: &'a dyn Fn(&Line<'_>) -> bool,
}

impl Margins<'_> {
    pub fn check(&self, notes: &mut Vec<String>) -> Result<(), Error> {
        let above = filled(&self.lines[..self.body.start]);
        let below = filled(&self.lines[self.body.end..]);
        let counts = above.clone().map(|line| sides(line.text).len());
        if counts.take(2).eq([1, 2]) {
            let error =
                self.lines[0].fault("this looks like a judge file: a count, and then a size");
            return Err(self.suggest_body(error).hint(Hint::UseJudgeReader));
        }

        let size = above.clone().rfind(|line| !sides(line.text).is_empty());
        let is_unclear = |line: &&Line<'_>| {
            size.is_none_or(|size| size.number != line.number) && !self.is_only_prose(line)
        };
        let mut unclear = above.clone().chain(below.clone()).filter(is_unclear);
        if let Some(first) = unclear.next() {
            return Err(self.refuse(first, unclear.next_back().unwrap_or(first)));
        }
        if let Some(size) = size
            && !is_size(size.text, self.grid.rows(), self.grid.cols())
        {
            let (rows, cols) = (self.grid.rows(), self.grid.cols());
            return Err(self.suggest_body(size.fault(format_args!(
                "the size line disagrees with the grid, which has {rows} rows and {cols} columns"
            ))));
        }
        if above.chain(below).next().is_some() {
            notes
                .push(format!("the grid is {}, and the rest was skipped", name(self.body_lines())));
        }
        Ok(())
    }

    /// Whether a line is prose, and could not be a row or a row with a remark.
    fn is_only_prose(&self, line: &Line<'_>) -> bool {
        let is_cell = |char: char| self.legend.lists(char) || (self.is_drawn_with)(char);
        let rest = || outside_words(line.text, self.legend);
        line.run.is_none()
            && is_prose(line.text, self.legend)
            && !(self.is_next_to_grid(line) && (self.fits)(line))
            && !line.trimmed().chars().all(is_cell)
            && rest().filter(|&char| !is_separator(char) && (self.is_drawn_with)(char)).count() < 2
    }

    /// Whether a line is no further from the grid than its rows are from each other.
    fn is_next_to_grid(&self, line: &Line<'_>) -> bool {
        let Lines { first, last } = self.body_lines();
        let last = last.unwrap_or(first);
        let spacing = (last - first + 1).div_ceil(self.grid.rows().into());
        (first.saturating_sub(spacing)..=last + spacing).contains(&line.number)
    }

    fn body_lines(&self) -> Lines {
        span(&self.lines[self.body.clone()])
    }

    fn suggest_body(&self, error: Error) -> Error {
        suggest_lines(error, self.body_lines())
    }

    /// `first` and `last` are the outermost lines that are unclear.
    #[cold]
    fn refuse(&self, first: &Line<'_>, last: &Line<'_>) -> Error {
        let body = self.body_lines();
        let what = if (self.fits)(first) {
            "this line is as wide as a row, so it could be one"
        } else if is_prose(first.text, self.legend) {
            "this line could be prose or a row"
        } else {
            "this line is not prose, nor the grid's size, nor like its rows"
        };
        let error = first.fault(format_args!("{what}; the grid looks like {}", name(body)));
        let error = self.suggest_body(error);
        if !(self.fits)(first) {
            return error;
        }
        let last = body.last.max(Some(last.last_number()));
        suggest_lines(error, Lines { first: body.first.min(first.number), last })
    }
}

/// The characters of a line but for its words, and the full stops that end them.
fn outside_words(text: &str, legend: &Legend) -> impl Iterator<Item = char> {
    let mut rest = 0;
    let ends = words(text, legend).chain([&text[text.len()..]]);
    ends.flat_map(move |word| {
        let start = offset_in(text, word);
        let before = &text[rest..start];
        let before = if rest > 0 { before.strip_prefix('.').unwrap_or(before) } else { before };
        rest = start + word.len();
        before.chars()
    })
}

/// The one or two numbers of a line such as `5 7`, `5x7` or `5,7`, or else none.
pub fn sides(text: &str) -> Vec<u64> {
    let parts = tokens(text).flat_map(|token| token.split(['x', 'X', '×']));
    let numbers = parts.filter(|part| !part.is_empty()).map(|part| parse_number(part.as_bytes()));
    let sides: Option<Vec<u64>> = numbers.take(3).collect();
    sides.filter(|sides| sides.len() < 3).unwrap_or_default()
}

/// Whether a line gives this size, either way round, or just its rows.
pub fn is_size(text: &str, rows: u32, cols: u32) -> bool {
    let (rows, cols) = (u64::from(rows), u64::from(cols));
    let sides = sides(text);
    sides == [rows, cols] || sides == [cols, rows] || sides == [rows]
}

/// The lines from the first of these to the last. There must be one.
pub fn span(lines: &[Line<'_>]) -> Lines {
    Lines { first: lines[0].number, last: lines.last().map(Line::last_number) }
}

fn name(lines: Lines) -> String {
    if lines.last == Some(lines.first) {
        format!("line {}", lines.first)
    } else {
        format!("lines {lines}")
    }
}

#[cold]
pub fn suggest_lines(error: Error, lines: Lines) -> Error {
    error.suggest(Setting::Lines(lines), format_args!("if the grid is just {}", name(lines)))
}
