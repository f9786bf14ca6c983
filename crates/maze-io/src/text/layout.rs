//! Works out how a grid's rows are split: by a delimiter, by spaces, or a character a cell.

use maze_model::memory::TryGrow;

use super::cells::{Split, Table, without_stray};
use super::legend::{Custom, Legend, Meaning, PACMAN};
use super::line::{Line, has_byte, mostly, sample};
use super::lists::List;
use super::symbol::{Symbol, is_number, is_separator};
use super::{Options, Separator, Setting, outline};
use crate::Error;

/// The table of some lines, of which one is not blank.
pub(super) fn of_lines<'a>(
    lines: &[Line<'a>],
    options: &Options,
    custom: &Custom,
    notes: &mut Vec<String>,
) -> Result<Table<'a>, Error> {
    let chars = Legend::new(options, custom, false);
    let layout = Layout { lines, options, custom, chars: &chars };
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
            Some(split) => Ok(Table::new(filled(lines)?, split, false)),
            None => outline::table(lines, options, &chars, notes),
        },
    }
}

pub(super) fn of_list(list: List<'_>) -> Table<'_> {
    let split = if list.is_of_strings {
        Split::Chars
    } else if list.rows.iter().any(|row| row.text.contains(',')) {
        Split::Fields(b',')
    } else {
        Split::Spaced
    };
    Table::new(list.rows, split, true)
}

fn filled<'a>(lines: &[Line<'a>]) -> Result<Vec<Line<'a>>, Error> {
    let mut rows = Vec::new();
    rows.try_make_room(lines.len()).map_err(Error::out_of_memory)?;
    rows.extend(lines.iter().filter(|line| !line.is_blank()));
    Ok(rows)
}

struct Layout<'a, 'b> {
    lines: &'b [Line<'a>],
    options: &'b Options,
    custom: &'b Custom,
    /// The legend if each cell is a character.
    chars: &'b Legend,
}

impl<'a> Layout<'a, '_> {
    fn rows(&self) -> impl Iterator<Item = &Line<'a>> + Clone {
        self.lines.iter().filter(|line| !line.is_blank())
    }

    fn first_row(&self) -> &Line<'a> {
        self.rows().next().unwrap_or(&self.lines[0])
    }

    fn find_delimiter(&self) -> Result<Option<Separator>, Error> {
        let splits = |row: &str, delimiter: u8| {
            let mut cells = Split::Fields(delimiter).cells(row);
            row.contains(char::from(delimiter)) && cells.all(|cell| Symbol::of(cell).is_some())
        };
        // A tab beside a run of cells, or only around a number, is padding.
        let is_tabbed = |row: &str| splits(row, b'\t') && !is_padded_number(row);
        if sample(self.lines).any(is_tabbed) {
            return Ok(Some(Separator::Tab));
        }
        for (delimiter, separator) in [(b';', Separator::Semicolon), (b',', Separator::Comma)] {
            let sign = char::from(delimiter);
            if !mostly(self.lines, &|row| row.contains(sign)) {
                continue;
            }
            let is_list = |walls: &String| sign == ',' && !walls.split(',').any(str::is_empty);
            if !self.chars.is_wall(sign) || self.options.walls.as_ref().is_some_and(is_list) {
                return Ok(Some(separator));
            }
            if mostly(self.lines, &|row| splits(row, delimiter)) {
                let message = format_args!("'{sign}' could be a separator, but is a named wall");
                return Err(suggest_either(self.first_row().fault(message), separator));
            }
        }
        Ok(None)
    }

    /// Whether open cells can be seen, so that what is blank is not one.
    fn shows_open_cells(&self, split: Split) -> bool {
        let legend = Legend::new(self.options, self.custom, split.is_table());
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
        let wall = self.first_row().text.chars().find(is_wall).unwrap_or(' ');
        let mut bytes = [b' '; 4];
        wall.encode_utf8(&mut bytes);
        let is_usual = |byte: u8| is_separator(byte.into()) | has_byte(&bytes, |it| it == byte);
        let has_more = |row: &&Line<'_>| has_byte(row.text.as_bytes(), |byte| !is_usual(byte));
        self.rows().filter(has_more).any(shows_one)
    }

    /// Whether the rows are drawn with one digit and spaces, and no option says what it is.
    fn is_one_digit(&self) -> bool {
        let shown = self.rows().flat_map(|row| row.text.chars()).filter(|&char| char != ' ');
        let mut signs = shown.filter(|char| !char.is_alphabetic());
        let digit = signs.next().filter(char::is_ascii_digit);
        !self.chars.takes_numbers() && digit.is_some_and(|digit| signs.all(|sign| sign == digit))
    }

    fn delimited(
        &self,
        delimiter: u8,
        separator: Separator,
        notes: &mut Vec<String>,
    ) -> Result<Table<'a>, Error> {
        let split = Split::Fields(delimiter);
        let is_told = self.options.separator.is_some();
        let shows_open_cells = self.shows_open_cells(split);
        if !shows_open_cells && separator == Separator::Tab {
            return outline::tabbed(self.lines, self.options, self.chars);
        }
        let rows = filled(self.lines)?;
        let is_empty = |row: &&Line<'_>| row.text.chars().all(is_separator);
        let doubtful =
            if shows_open_cells { &rows[..] } else { &rows[..usize::from(rows[0].number > 1)] };
        if !is_told && let Some(row) = doubtful.iter().find(is_empty) {
            let error = row.fault(
                "a line of only separators could be a row of open cells; if it is blank, remove it",
            );
            return Err(error.suggest(Setting::Separator(separator), "if its cells are open"));
        }
        if !shows_open_cells {
            return outline::delimited(rows, delimiter, self.options, self.chars);
        }

        // As in a program's list, the last row may lack the stray.
        let but_last = &rows[..(rows.len() - 1).max(1)];
        let has_strays = but_last.iter().all(|row| without_stray(row.text, delimiter).is_some())
            && rows.last().is_some_and(|last| {
                let is_shorter = split.count(last.text) < split.count(rows[0].text);
                is_shorter || without_stray(last.text, delimiter).is_some()
            });
        if has_strays {
            notes.push(format!("the {separator} that ends each row is not a cell"));
        }
        let table = Table::new(rows, split, has_strays);
        let starts_empty = |row: &Line<'_>| table.cells(row.text).next() == Some("");
        let ends_empty = |row: &Line<'_>| table.cells(row.text).last() == Some("");
        if !is_told && (table.rows.iter().all(starts_empty) || table.rows.iter().all(ends_empty)) {
            let error = table.rows[0]
                .fault("an empty column at the side could be open cells; if it is not, remove it");
            return Err(error.suggest(Setting::Separator(separator), "if its cells are open"));
        }
        Ok(table)
    }

    /// How spaces split the rows, unless they are cells.
    fn find_spacing(&self) -> Result<Option<Split>, Error> {
        let is_told = self.options.separator.is_some();
        if self.custom == &PACMAN && !is_told {
            return Ok(None);
        }
        // `11 11` is five cells if the wall is 1 and no other digit is there.
        let shows_open_chars = self.shows_open_cells(Split::Visible) && !self.is_one_digit();
        let Options { walls, start, goal, .. } = self.options;
        let mut names = [walls, start, goal].into_iter().flatten();
        let names_number = names.any(|name| name.len() > 1 && name.split(',').any(is_number));
        if mostly(self.lines, &is_spaced)
            && (shows_open_chars || names_number && self.shows_open_cells(Split::Spaced))
        {
            return Ok(Some(Split::Spaced));
        }
        if !shows_open_chars {
            return Ok(None);
        }
        let has_gap = |row: &&Line<'_>| row.trimmed().contains(' ');
        let gapped = self.rows().find(has_gap);
        let has_dots = self.options.costs || self.rows().any(|row| row.has(b'.'));
        if !is_told
            && !has_dots
            && self.chars.rest_is_open
            && self.rows().any(|row| {
                has_gap(&row) || row.text.starts_with(' ') != self.first_row().text.starts_with(' ')
            })
        {
            return Ok(None);
        }
        if is_told || !self.rows().any(|row| row.has(b' ')) {
            return Ok(Some(Split::Visible));
        }

        // There are spaces as well as a symbol for open cells. One reading must fit, and not both.
        let is_even = |split: Split| {
            let cols = split.count(self.first_row().text);
            self.rows().all(|row| split.count(row.text) == cols)
        };
        let indent = |row: &Line<'_>| row.text.len() - row.text.trim_ascii_start().len();
        let is_indented_evenly = self.rows().all(|row| indent(row) == indent(self.first_row()));
        let could_be_cells = is_even(Split::Chars) && (gapped.is_some() || !is_indented_evenly);
        match (could_be_cells, is_even(Split::Visible)) {
            (true, true) => Err(unclear_spaces(gapped.unwrap_or(self.first_row()))),
            (true, false) => Ok(None),
            (false, _) => Ok(Some(Split::Visible)),
        }
    }
}

/// Whether a row is numbers or single characters, with spaces between.
fn is_spaced(row: &str) -> bool {
    let cells = || Split::Spaced.cells(row);
    row.trim_ascii().contains(' ') && cells().all(|cell| Symbol::of(cell).is_some())
}

fn is_padded_number(row: &str) -> bool {
    row.trim_ascii().len() > 1 && is_number(row.trim_ascii())
}

#[cold]
pub(super) fn unclear_spaces(row: &Line<'_>) -> Error {
    suggest_either(row.fault("the spaces could be open cells or separators"), Separator::Space)
}

#[cold]
fn suggest_either(error: Error, separator: Separator) -> Error {
    let condition = format_args!("if a {separator} separates the cells");
    suggest_chars(error.suggest(Setting::Separator(separator), condition))
}

#[cold]
pub(super) fn suggest_chars(error: Error) -> Error {
    error.suggest(Setting::Separator(Separator::None), "if every character is a cell, even a space")
}
