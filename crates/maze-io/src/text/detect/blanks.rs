//! Decides which blanks at the edges of a table are cells.
//!
//! They are not if open cells have a symbol, or if they lie outside a frame of wall. Otherwise they
//! are, and a row that an editor has trimmed is filled out.

use super::prose::{Vocabulary, is_blank};
use crate::Error;
use crate::settings::{Separator, Setting};
use crate::text::document::Document;
use crate::text::format::Table;
use crate::text::split::Split;
use crate::text::symbol::{Symbol, is_separator};

pub struct Rows<'a, 'b> {
    pub document: &'a Document,
    /// At least one is not blank.
    pub rows: &'b mut Vec<&'a str>,
    pub split: Split,
    pub vocabulary: &'b Vocabulary<'b>,
    pub notes: &'b mut Vec<String>,
}

impl Rows<'_, '_> {
    /// `is_padded` says that open cells have a symbol.
    pub fn crop(mut self, is_padded: bool) -> Result<Table, Error> {
        let split = self.split;
        let is_told = self.vocabulary.options.separator.is_some();
        let is_framed = !is_padded && !is_told && self.is_framed();
        if is_padded {
            self.rows
                .retain(|row| !is_blank(row) || is_told && split.count(row).is_ok_and(|it| it > 1));
        } else if is_framed {
            let last = self.rows.iter().rposition(|row| !is_blank(row)).unwrap_or(0);
            self.rows.truncate(last + 1);
            self.rows.drain(..self.rows.iter().take_while(|row| is_blank(row)).count());
        }
        if is_padded && split != Split::Words && split != Split::NonSpaces || is_framed {
            self.crop_columns(is_told);
        }
        let ends_blank = |row: &&str| row.ends_with([' ', '\t', ',', ';']);
        let has_blank_edge =
            self.rows.iter().all(ends_blank) || self.rows.last().is_some_and(|row| is_blank(row));
        if !is_padded && has_blank_edge {
            self.notes.push("the blanks along the grid's edge are open cells".into());
        }
        if is_padded || matches!(split, Split::Fields(b',' | b';')) {
            self.rows.retain(|row| !row.trim_ascii().is_empty());
            return Table::of_even_rows(self.rows, split);
        }
        self.fill_out(is_framed)
    }

    /// Whether the first and the last row that are not blank are mostly wall, and one is long.
    fn is_framed(&self) -> bool {
        let length = |row: &&str| self.count(row.trim_matches(is_separator));
        let walls = |row: &&str| row.matches(|char| self.vocabulary.legend.is_wall(char)).count();
        let mut filled = self.rows.iter().filter(|row| !is_blank(row));
        let (Some(top), Some(bottom)) = (filled.next(), filled.next_back()) else { return false };
        let longest_edge = length(top).max(length(bottom));
        [top, bottom].iter().all(|edge| 3 * walls(edge) >= 2 * length(edge))
            && filled.map(length).max().is_some_and(|longest| 3 * longest_edge >= 2 * longest)
    }

    /// Takes off the columns at the sides that are blank in every row. If the separator was named,
    /// it takes only a stray one from the end.
    fn crop_columns(&mut self, is_told: bool) {
        let blank = if let Split::Fields(delimiter) = self.split { delimiter.into() } else { ' ' };
        let is_padding = |char: &char| *char == blank || *char == ' ';
        let blanks = |edge: &mut dyn Iterator<Item = char>| {
            edge.take_while(is_padding).filter(|&char| char == blank).count()
        };
        let filled = || self.rows.iter().filter(|row| !is_blank(row));
        // As in a program's list, the last row may lack the delimiter that ends the others.
        let cols = self.count(self.rows[0]);
        let whole = filled().filter(|row| blank == ' ' || self.count(row) >= cols);
        let mut right = whole.map(|row| blanks(&mut row.chars().rev())).min().unwrap_or(0);
        let mut left = filled().map(|row| blanks(&mut row.chars())).min().unwrap_or(0);
        if is_told {
            (left, right) = (0, right.min(1));
        }
        if left > 0 || right > 0 && blank != ' ' {
            self.notes.push("the blank columns beside the grid were skipped".into());
        }
        for row in self.rows.iter_mut() {
            let trailing = right.min(blanks(&mut row.chars().rev()));
            *row = row.rsplitn(trailing + 1, blank).last().unwrap_or(row);
            *row = row.splitn(left + 1, blank).last().unwrap_or(row);
        }
    }

    fn fill_out(self, is_framed: bool) -> Result<Table, Error> {
        let filled = || self.rows.iter().filter(|row| !is_blank(row));
        let counts = || filled().map(|row| self.count(row));
        let mut cols = counts().max().unwrap_or(1);
        let has_short_rows = counts().any(|count| count < cols);
        if has_short_rows && !self.split.is_separated() {
            // Trailing spaces are cells only if they make all rows equally long.
            cols = filled().map(|row| self.count(row.trim_ascii_end())).max().unwrap_or(1);
        }
        // A blank line is a row only if it has all the cells.
        let mut rows = std::mem::take(self.rows);
        rows.retain(|row| !is_blank(row) || self.count(row) >= cols);
        rows.iter_mut()
            .filter(|row| self.count(row) > cols)
            .for_each(|row| *row = row.trim_ascii_end());
        *self.rows = rows;

        let is_apart = |pair: &[&str]| !self.document.are_adjacent(pair[0], pair[1]);
        if let Some(index) = self.rows.windows(2).position(is_apart) {
            let message = "a blank line inside a grid whose open cells are blank could be a row; \
                           remove it, or write open cells as '.'";
            let error = Error::at(self.document.line_number(self.rows[index]) + 1, 0, message);
            return Err(self.document.suggest_rows(error, &self.rows[..=index]));
        }
        if self.vocabulary.options.separator.is_none() {
            self.check(cols, is_framed)?;
        }
        if has_short_rows {
            self.notes.push("short rows were filled out with open cells".into());
        }
        Ok(Table { split: self.split, cols, fills_short_rows: true })
    }

    /// Refuses spaces that could be separators, and short rows that may be no trimmed ones.
    fn check(&self, cols: usize, is_framed: bool) -> Result<(), Error> {
        let Self { document, rows, vocabulary, .. } = self;
        let alternates = |row: &&str| row.chars().skip(1).step_by(2).all(|char| char == ' ');
        if self.split == Split::Chars && cols > 2 && rows.iter().all(alternates) {
            return Err(unclear_spaces(document, rows[0]));
        }
        let is_short = |row: &&str| self.count(row) < cols;
        let is_wall = |char: char| vocabulary.legend.is_wall(char);
        let is_unlisted =
            |char| !is_separator(char) && vocabulary.legend.listed(&Symbol::Char(char)).is_none();
        let is_heading = |row: &&&str| !row.contains(is_wall) && row.contains(is_unlisted);
        let has_short_frame = is_framed && [rows[0], rows[rows.len() - 1]].iter().any(is_short);
        let (row, problem) = if !rows.iter().any(is_short) {
            return Ok(());
        } else if let Some(heading) = rows.iter().find(is_heading) {
            (*heading, "this line has no wall, so it may not be a row")
        } else if has_short_frame && let Some(index) = self.second_way_out(cols) {
            (rows[index], "filling out the short rows would open a way round the outer wall")
        } else if is_framed && self.split.is_separated() {
            (rows[0], "some rows are short, and may have lost a tab")
        } else {
            return Ok(());
        };
        let separator = if self.split.is_separated() { Separator::Tab } else { Separator::None };
        let condition = "if every line is a row, and short ones end in open cells";
        Err(document.error(row, problem).suggest(Setting::Separator(separator), condition))
    }

    /// The second row that has an open cell beside the filling.
    fn second_way_out(&self, cols: usize) -> Option<usize> {
        let opens_onto_filling = |&index: &usize| {
            let length = width(self.rows[index]);
            // The cells past this many have filling to their right, above them or below them.
            let own = if length < cols { length.saturating_sub(1) } else { length };
            let near = self.rows.iter().take(index + 2).skip(index.saturating_sub(1));
            let enclosed = near.map(|row| width(row)).fold(own, usize::min);
            !self.rows[index].chars().skip(enclosed).all(|it| self.vocabulary.legend.is_wall(it))
        };
        (0..self.rows.len()).filter(opens_onto_filling).nth(1)
    }

    /// The cells in a row. This is quicker than splitting it, and takes no heed of quotes.
    fn count(&self, row: &str) -> usize {
        match self.split {
            Split::Fields(delimiter) => 1 + memchr::memchr_iter(delimiter, row.as_bytes()).count(),
            Split::Alternate => width(row).div_ceil(2),
            _ => width(row),
        }
    }
}

#[cold]
pub fn unclear_spaces(document: &Document, row: &str) -> Error {
    let error = document.error(row, "the spaces could be open cells or separators");
    error.suggest(Setting::Separator(Separator::Space), "if they are separators").suggest_chars()
}

pub fn indent(row: &str) -> usize {
    row.len() - row.trim_ascii_start().len()
}

pub fn width(row: &str) -> usize {
    row.chars().count()
}
