//! Finds the lines of a table: all that is left when prose and headers of numbers have been taken
//! from the top and from the bottom.

use std::ops::Range;

use super::prose::{Vocabulary, head, is_blank, mostly, sample};
use crate::Error;
use crate::source::parse_number;
use crate::text::document::Document;
use crate::text::symbol::{is_separator, tokens};

/// A line of more numbers than this is no header.
const MAX_HEADER_NUMBERS: usize = 4;

/// A typical row, to compare other lines with.
pub struct Typical<'a> {
    pub row: &'a str,
    pub vocabulary: &'a Vocabulary<'a>,
}

impl<'a> Typical<'a> {
    /// Takes the line that is halfway through all that is not prose.
    pub fn find(
        document: &Document,
        lines: &[&'a str],
        vocabulary: &'a Vocabulary<'a>,
    ) -> Result<Self, Error> {
        // Prose counts only if there is nothing else, and headers must not outweigh a small grid.
        let weight = |line: &&str| match header_numbers(line) {
            _ if vocabulary.is_prose(line) => 1,
            Some(numbers) if numbers.len() <= 2 => 100 * line.len(),
            _ => 400 * line.len(),
        };
        let total: usize = sample(lines).map(|line| weight(&line)).sum();
        let mut passed = 0;
        let is_past_middle = |line: &&str| {
            passed += weight(line);
            2 * passed > total
        };
        let Some(row) = sample(lines).find(is_past_middle) else {
            return Err(document.error(document.text(), "expected a grid, found only blank lines"));
        };
        Ok(Self { row, vocabulary })
    }

    /// The rows, and any lines of spaces or separators that touch them.
    pub fn body(&self, document: &Document, lines: &[&str]) -> Result<Range<usize>, Error> {
        if self.vocabulary.is_prose(self.row) && !mostly(lines, |line| self.has_shape_of(line)) {
            return Err(document.error(lines[0], "expected a grid, found only lines of words"));
        }
        let is_row = |line: &&str| *line == self.row || !is_blank(line) && self.is_like(line);
        let first = lines.iter().position(is_row).unwrap_or(0);
        let end = lines.iter().rposition(is_row).unwrap_or(first) + 1;
        let may_be_row = |line: &&&str| !line.is_empty() && is_blank(line);
        let above = lines[..first].iter().rev().take_while(may_be_row).count();
        let below = lines[end..].iter().take_while(may_be_row).count();
        Ok(first - above..end + below)
    }

    fn is_like(&self, line: &str) -> bool {
        if self.vocabulary.is_prose(line) {
            // A row of letters, such as `WoSW`, may read as a word.
            let is_shared = |char: &char| !is_separator(*char) && head(self.row).contains(*char);
            let shared = head(line).chars().filter(is_shared).count();
            let visible: usize = tokens(head(line)).map(|token| token.chars().count()).sum();
            let is_all_prose = self.vocabulary.is_prose(self.row);
            return self.has_shape_of(line) && (is_all_prose || 2 * shared >= visible);
        }
        if header_numbers(line).is_none() {
            return true;
        }
        // Where the walls are digits and spaces are open, rows come in all shapes.
        let is_wall = |char: char| self.vocabulary.legend.is_wall(char);
        let is_drawn = |text: &str| text.chars().filter(char::is_ascii_digit).all(is_wall);
        let has_digits = self.row.contains(|char: char| char.is_ascii_digit());
        has_digits && self.row.contains(' ') && is_drawn(self.row) && is_drawn(line)
            || (has_digits || self.vocabulary.options.costs) && self.has_shape_of(line)
    }

    /// Whether a line has as many tokens or delimiters as the typical row, or is as wide.
    fn has_shape_of(&self, line: &str) -> bool {
        let delimiters = |text: &str| text.matches([',', ';', '\t']).count();
        let same_width = visible_width(line) == visible_width(self.row);
        let same_tokens = tokens(line).count() == tokens(self.row).count();
        match (delimiters(self.row.trim_ascii()), tokens(self.row).count()) {
            (0, 1) => same_tokens && same_width,
            (0, _) => same_tokens || same_width,
            _ => same_tokens || delimiters(line) == delimiters(self.row),
        }
    }
}

pub fn visible_width(text: &str) -> usize {
    text.trim_matches(is_separator).chars().count()
}

/// The few numbers of a line such as `5 7`, `5x7` or `0,0`.
pub fn header_numbers(line: &str) -> Option<Vec<u64>> {
    let parts = tokens(line).flat_map(|token| token.split(['x', 'X', '×']));
    let parts = parts.filter(|part| !part.is_empty()).take(MAX_HEADER_NUMBERS + 1);
    let numbers: Vec<u64> = parts.map(|it| parse_number(it.as_bytes())).collect::<Option<_>>()?;
    (1..=MAX_HEADER_NUMBERS).contains(&numbers.len()).then_some(numbers)
}
