//! Works out how a grid's rows are split: by a delimiter, by spaces, or a character a cell.

use maze_model::memory::TryGrow;

use super::outline;
use super::symbol::{Symbol, is_separator};
use super::{Split, Table};
use crate::Error;
use crate::text::legend::{Convention, Legend, Meaning};
use crate::text::rows::lists::List;
use crate::text::sheet::line::{Line, filled, has_byte};
use crate::text::{Options, Separator, Setting};

/// The table of some lines, of which one is not blank.
pub fn of_lines<'a>(
    lines: &[Line<'a>],
    options: &Options,
    convention: &Convention,
    notes: &mut Vec<String>,
) -> Result<Table<'a>, Error> {
    let chars = Legend::new(options, convention, false);
    let first_row = filled(lines).next().unwrap_or(&lines[0]);
    let layout = Layout { lines, first_row, options, convention, chars: &chars };
    let separator = match options.separator {
        Some(separator) => Some(separator),
        None => layout.find_delimiter()?,
    };
    match separator {
        Some(Separator::Comma) => layout.delimited(b',', Separator::Comma, notes),
        Some(Separator::Semicolon) => layout.delimited(b';', Separator::Semicolon, notes),
        Some(Separator::Tab) => layout.delimited(b'\t', Separator::Tab, notes),
        Some(Separator::None) => outline::table(lines, options, &chars, notes),
        Some(Separator::Space) | None => match layout.find_spacing()? {
            Some(split) => Ok(Table::new(filled_rows(lines)?, split, false)),
            None => outline::table(lines, options, &chars, notes),
        },
    }
}

pub fn of_list(list: List<'_>) -> Table<'_> {
    let split = if list.is_of_strings {
        Split::Chars
    } else if list.rows.iter().any(|row| row.text.contains(',')) {
        Split::Fields(b',')
    } else {
        Split::Spaced
    };
    Table::new(list.rows, split, true)
}

pub fn filled_rows<'a>(lines: &[Line<'a>]) -> Result<Vec<Line<'a>>, Error> {
    let mut rows = Vec::new();
    rows.try_make_room(lines.len()).map_err(Error::out_of_memory)?;
    rows.extend(filled(lines));
    Ok(rows)
}

pub struct Layout<'a, 'b> {
    pub lines: &'b [Line<'a>],
    pub first_row: &'b Line<'a>,
    pub options: &'b Options,
    pub convention: &'b Convention,
    /// The legend if each cell is a character.
    pub chars: &'b Legend,
}

impl<'a> Layout<'a, '_> {
    pub fn rows(&self) -> impl Iterator<Item = &Line<'a>> {
        filled(self.lines)
    }

    /// Whether open cells can be seen, so that what is blank is not one.
    pub fn shows_open_cells(&self, split: Split) -> bool {
        let legend = Legend::new(self.options, self.convention, split.is_separated());
        let is_open = |symbol: Symbol| {
            let is_number = symbol.value().is_some() && legend.listed(symbol).is_none();
            is_number || matches!(legend.meaning(symbol), Some(Meaning::Open { .. }))
        };
        let shows_one = |row: &Line<'_>| {
            let mut symbols = split.cells(row.text).filter_map(Symbol::of);
            symbols.any(|symbol| symbol != Symbol::BLANK && is_open(symbol))
        };
        // Looking each cell up is slow, so pass over the rows that have only the usual wall.
        let is_wall = |char: &char| legend.is_wall(*char) && !char.is_ascii_digit();
        let wall = self.first_row.text.chars().find(is_wall).unwrap_or(' ');
        let mut bytes = [b' '; 4];
        wall.encode_utf8(&mut bytes);
        let is_usual = |byte: u8| is_separator(byte.into()) | has_byte(&bytes, |it| it == byte);
        let has_more = |row: &&Line<'_>| has_byte(row.text.as_bytes(), |byte| !is_usual(byte));
        self.rows().filter(has_more).any(shows_one)
    }
}

#[cold]
pub fn unclear_spaces(row: &Line<'_>) -> Error {
    suggest_either(row.fault("the spaces could be open cells or separators"), Separator::Space)
}

#[cold]
pub fn suggest_either(error: Error, separator: Separator) -> Error {
    let condition = format_args!("if a {separator} separates the cells");
    suggest_chars(error.suggest(Setting::Separator(separator), condition))
}

#[cold]
pub fn suggest_chars(error: Error) -> Error {
    error.suggest(Setting::Separator(Separator::None), "if every character is a cell, even a space")
}
