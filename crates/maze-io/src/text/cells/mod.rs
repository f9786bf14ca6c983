//! Stage two: splits a row into its cells.

mod delimiters;
pub mod layout;
mod outline;
mod spaces;
pub mod symbol;

use crate::text::sheet::line::{Line, has_byte};
use symbol::{Symbol, is_separator, tokens};

/// How the rows are written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Split {
    /// Each character is a cell.
    Chars,
    /// Each is, but for spaces.
    Visible,
    /// Every second character is a cell, and the others are spaces.
    Alternate,
    /// Any number of spaces lie between the cells.
    Spaced,
    /// A delimiter lies between them, and each may be padded, quoted or empty.
    Fields(u8),
}

/// The rows of a grid, and how to split them.
pub struct Table<'a> {
    pub rows: Vec<Line<'a>>,
    pub split: Split,
    pub cols: usize,
    /// Whether a row may be short, because an editor could have trimmed it.
    pub pads: bool,
    /// Whether a delimiter at the end of a row is a stray.
    pub has_strays: bool,
}

impl<'a> Table<'a> {
    /// A table whose rows, of which there must be one, are as long as the first.
    pub fn new(rows: Vec<Line<'a>>, split: Split, has_strays: bool) -> Self {
        let mut table = Self { rows, split, cols: 0, pads: false, has_strays };
        table.cols = split.count(table.bare(table.rows[0].text));
        table
    }

    /// The number of rows, with those in runs.
    pub fn height(&self) -> u64 {
        self.rows.iter().map(Line::height).sum()
    }

    /// A row without what may trail its cells.
    pub fn bare<'b>(&self, row: &'b str) -> &'b str {
        match self.split {
            Split::Fields(delimiter) if self.has_strays => {
                without_stray(row, delimiter).unwrap_or(row)
            }
            Split::Chars | Split::Alternate if self.pads => row.trim_ascii_end(),
            _ => row,
        }
    }

    pub fn cells<'b>(&self, row: &'b str) -> Cells<'b> {
        self.split.cells(self.bare(row))
    }

    /// Whether a line is as wide as a row.
    pub fn fits(&self, line: &Line<'_>) -> bool {
        let has_width = line.width() == self.rows[0].width();
        let has_fields = self.cols > 1 && tokens(line.text).count() == self.cols;
        match self.split {
            Split::Fields(_) => has_fields,
            Split::Spaced => has_fields || has_width,
            _ => has_width || line.text.trim_end_matches(is_separator).chars().count() == self.cols,
        }
    }

    pub fn symbols(&self, row: &str) -> impl Iterator<Item = Symbol> {
        self.cells(row).filter_map(Symbol::of)
    }
}

impl Split {
    pub fn cells(self, row: &str) -> Cells<'_> {
        Cells { rest: Some(row), split: self }
    }

    pub fn count(self, row: &str) -> usize {
        match self {
            Self::Chars => row.chars().count(),
            Self::Visible if !has_byte(row.as_bytes(), |byte| byte.is_ascii_whitespace()) => {
                Self::Chars.count(row)
            }
            Self::Fields(delimiter) => 1 + memchr::memchr_iter(delimiter, row.as_bytes()).count(),
            _ => self.cells(row).count(),
        }
    }

    /// Whether a cell can be a number of several digits.
    pub fn is_separated(self) -> bool {
        matches!(self, Self::Spaced | Self::Fields(_))
    }
}

/// A row without the delimiter that ends it, if one does.
pub fn without_stray(row: &str, delimiter: u8) -> Option<&str> {
    let is_padding = |char: char| char.is_ascii_whitespace() && char != char::from(delimiter);
    row.trim_end_matches(is_padding).strip_suffix(char::from(delimiter))
}

/// The text of each cell in a row.
pub struct Cells<'a> {
    rest: Option<&'a str>,
    split: Split,
}

impl<'a> Iterator for Cells<'a> {
    type Item = &'a str;

    #[inline]
    fn next(&mut self) -> Option<&'a str> {
        let mut rest = self.rest?;
        if matches!(self.split, Split::Visible | Split::Spaced) {
            rest = rest.trim_ascii_start();
        }
        let length = match self.split {
            Split::Chars | Split::Visible | Split::Alternate => rest.chars().next()?.len_utf8(),
            Split::Spaced if rest.is_empty() => return None,
            Split::Spaced => rest.bytes().take_while(|byte| !byte.is_ascii_whitespace()).count(),
            Split::Fields(delimiter) => rest.bytes().take_while(|&byte| byte != delimiter).count(),
        };
        let (cell, after) = rest.split_at(length);
        self.rest = Some(after);
        match self.split {
            Split::Chars | Split::Visible => Some(cell),
            Split::Spaced => Some(unquoted(cell)),
            Split::Fields(_) => {
                self.rest = after.get(1..);
                Some(unquoted(cell))
            }
            Split::Alternate if after.is_empty() || after.starts_with(' ') => {
                self.rest = after.get(1..);
                Some(cell)
            }
            // With no space after it, the rest of the row is one cell, and is refused.
            Split::Alternate => {
                self.rest = None;
                Some(rest)
            }
        }
    }
}

#[inline]
fn unquoted(field: &str) -> &str {
    let field = field.trim_ascii();
    match field.as_bytes() {
        [b'"', .., b'"'] | [b'\'', .., b'\''] => field[1..field.len() - 1].trim_ascii(),
        _ => field,
    }
}
