//! Rows whose cells lie between commas, semicolons or tabs.

use super::layout::{Layout, filled_rows, suggest_either};
use super::outline;
use super::symbol::{Symbol, is_number, is_separator};
use super::{Split, Table, without_stray};
use crate::Error;
use crate::text::rows::margins::{span, suggest_lines};
use crate::text::sheet::line::{Line, mostly, sample};
use crate::text::{Separator, Setting};

impl<'a> Layout<'a, '_> {
    pub fn find_delimiter(&self) -> Result<Option<Separator>, Error> {
        let splits = |row: &str, delimiter: u8| {
            let mut cells = Split::Fields(delimiter).cells(row);
            memchr::memchr(delimiter, row.as_bytes()).is_some()
                && cells.all(|cell| Symbol::of(cell).is_some())
        };
        // A tab beside a run of cells, or only around a number, is padding.
        let is_tabbed = |row: &str| splits(row, b'\t') && !is_padded_number(row);
        if sample(self.lines).any(|row| is_tabbed(row.text)) {
            return Ok(Some(Separator::Tab));
        }
        for (delimiter, separator) in [(b';', Separator::Semicolon), (b',', Separator::Comma)] {
            let sign = char::from(delimiter);
            if !mostly(self.lines, &|row| memchr::memchr(delimiter, row.as_bytes()).is_some()) {
                continue;
            }
            let is_list = |walls: &String| sign == ',' && !walls.split(',').any(str::is_empty);
            if !self.chars.is_wall(sign) || self.options.walls.as_ref().is_some_and(is_list) {
                return Ok(Some(separator));
            }
            if mostly(self.lines, &|row| splits(row, delimiter)) {
                let message = format_args!("'{sign}' could be a separator, but is a named wall");
                return Err(suggest_either(self.first_row.fault(message), separator));
            }
        }
        Ok(None)
    }

    pub fn delimited(
        &self,
        delimiter: u8,
        separator: Separator,
        notes: &mut Vec<String>,
    ) -> Result<Table<'a>, Error> {
        let split = Split::Fields(delimiter);
        let shows_open_cells = self.shows_open_cells(split);
        if !shows_open_cells && separator == Separator::Tab {
            return outline::tabbed(self.lines, self.options, self.chars);
        }
        let rows = filled_rows(self.lines)?;
        let is_told = self.options.separator.is_some();
        let has_strays = if shows_open_cells {
            all_end_in(&rows, delimiter)
        } else {
            !is_told && outline::ends_outside_frame(&rows, delimiter, self.chars)
        };
        if has_strays {
            notes.push(format!("the {separator} that ends each row is not a cell"));
        }
        let table = Table::new(rows, split, has_strays);
        if !is_told && let Some(error) = find_spacer(&table, shows_open_cells) {
            return Err(error.suggest(Setting::Separator(separator), "if its cells are open"));
        }
        if !shows_open_cells {
            outline::check_edges(&table.rows, table.cols, self.options, self.chars)?;
        }
        Ok(table)
    }
}

/// Whether every row ends in the delimiter. As in a program's list, the last may lack it.
fn all_end_in(rows: &[Line<'_>], delimiter: u8) -> bool {
    let ends_in_it = |row: &Line<'_>| without_stray(row.text, delimiter).is_some();
    let fields = |row: &Line<'_>| Split::Fields(delimiter).count(row.text);
    let Some((last, others)) = rows.split_last() else { return false };
    others.iter().all(ends_in_it) && (ends_in_it(last) || fields(last) < fields(&rows[0]))
}

/// An empty row or column that a spreadsheet may have saved, and that may be no part of the grid.
fn find_spacer(table: &Table<'_>, shows_open_cells: bool) -> Option<Error> {
    let first = &table.rows[0];
    // Where empty cells are the open ones, only a row right under a title is in doubt.
    let is_in_doubt =
        |row: &&Line<'_>| shows_open_cells || row.number == first.number && row.number > 1;
    let is_empty = |row: &&Line<'_>| row.text.chars().all(is_separator);
    if let Some(row) = table.rows.iter().filter(is_in_doubt).find(is_empty) {
        let message =
            "a line of only separators could be a row of open cells; if it is blank, remove it";
        let filled = |row: &Line<'_>| !is_empty(&row);
        let top = table.rows.iter().position(filled).unwrap_or(0);
        let bottom = table.rows.iter().rposition(filled).unwrap_or(0);
        let grid = &table.rows[top..=bottom];
        let error = row.fault(message);
        return Some(if grid.iter().all(filled) {
            suggest_lines(error, span(grid))
        } else {
            error
        });
    }
    let starts_empty = |row: &Line<'_>| table.cells(row.text).next() == Some("");
    let ends_empty = |row: &Line<'_>| table.cells(row.text).last() == Some("");
    if shows_open_cells
        && (table.rows.iter().all(starts_empty) || table.rows.iter().all(ends_empty))
    {
        return Some(
            first.fault("an empty column at the side could be open cells; if it is not, remove it"),
        );
    }
    None
}

fn is_padded_number(row: &str) -> bool {
    row.trim_ascii().len() > 1 && is_number(row.trim_ascii())
}
