//! What the spaces are in rows with no delimiter: separators, padding or cells.

use super::Split;
use super::layout::{Layout, unclear_spaces};
use super::symbol::{Symbol, is_number};
use crate::Error;
use crate::text::Options;
use crate::text::legend::PACMAN;
use crate::text::sheet::line::mostly;

impl Layout<'_, '_> {
    /// How spaces split the rows, unless they are cells.
    pub fn find_spacing(&self) -> Result<Option<Split>, Error> {
        let is_told = self.options.separator.is_some();
        if self.convention == &PACMAN && !is_told {
            return Ok(None);
        }
        // `11 11` is five cells if the wall is 1 and no other digit is there.
        let shows_open_chars = self.shows_open_cells(Split::Visible) && !self.is_one_digit();
        let shows_open_numbers =
            || names_number(self.options) && self.shows_open_cells(Split::Spaced);
        if mostly(self.lines, &is_spaced) && (shows_open_chars || shows_open_numbers()) {
            return Ok(Some(Split::Spaced));
        }
        if !shows_open_chars {
            return Ok(None);
        }
        if is_told || !self.rows().any(|row| row.has(b' ')) {
            return Ok(Some(Split::Visible));
        }
        self.weigh_spaces()
    }

    /// The same, for rows that have spaces as well as a symbol for open cells.
    fn weigh_spaces(&self) -> Result<Option<Split>, Error> {
        let gapped = self.rows().find(|row| row.trimmed().contains(' '));
        let indent = self.first_row.margin();
        if gapped.is_none() && self.rows().all(|row| row.margin() == indent) {
            return Ok(Some(Split::Visible));
        }
        // Under named walls, any symbol but a dot may be a thing that stands among open spaces.
        let may_be_things = self.chars.rest_is_open && !self.rows().any(|row| row.has(b'.'));
        match (self.is_even(Split::Chars), self.is_even(Split::Visible)) {
            (true, true) => Err(unclear_spaces(gapped.unwrap_or(self.first_row))),
            (true, false) => Ok(None),
            (false, false) if may_be_things => Ok(None),
            (false, _) => Ok(Some(Split::Visible)),
        }
    }

    fn is_even(&self, split: Split) -> bool {
        let cols = split.count(self.first_row.text);
        self.rows().all(|row| split.count(row.text) == cols)
    }

    /// Whether the rows are drawn with one digit and spaces, and no option says what it is.
    fn is_one_digit(&self) -> bool {
        let shown = self.rows().flat_map(|row| row.text.chars()).filter(|&char| char != ' ');
        let mut signs = shown.filter(|char| !char.is_alphabetic());
        let digit = signs.next().filter(char::is_ascii_digit);
        !self.chars.takes_numbers() && digit.is_some_and(|digit| signs.all(|sign| sign == digit))
    }
}

/// Whether an option names a number of more than one character.
fn names_number(options: &Options) -> bool {
    let mut names = [&options.walls, &options.start, &options.goal].into_iter().flatten();
    names.any(|name| name.len() > 1 && name.split(',').any(is_number))
}

/// Whether a row is numbers or single characters, with spaces between.
fn is_spaced(row: &str) -> bool {
    let cells = || Split::Spaced.cells(row);
    row.trim_ascii().contains(' ') && cells().all(|cell| Symbol::of(cell).is_some())
}
