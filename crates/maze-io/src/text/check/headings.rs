//! Rows and columns that were read as cells, but may be labels or part of another grid.

use crate::Error;
use crate::settings::{Separator, Setting};
use crate::text::census::{Census, Entry};
use crate::text::document::Document;
use crate::text::format::Table;
use crate::text::options::Options;
use crate::text::split::Split;
use crate::text::symbol::{is_separator, tokens};

/// Refuses a first row that could be a size, that counts up, or has many symbols of its own.
pub fn check_first_row(
    document: &Document,
    rows: &[&str],
    table: Table,
    census: &Census<'_>,
    options: &Options,
) -> Result<(), Error> {
    let [top, below @ ..] = rows else { return Ok(()) };
    let is_own = |entry: &&Entry<'_>| {
        let is_on_top = top.as_bytes().as_ptr_range().contains(&entry.place.as_ptr());
        is_on_top && entry.count == 1 && census.legend.listed(&entry.symbol).is_none()
    };
    let own_symbols = census.entries.iter().filter(is_own).count();
    let [height, width] = [below.len(), table.cols].map(|side| side.to_string());
    let is_size = tokens(top).eq([&height, &width]) || tokens(top).eq([&width, &height]);
    let numbers_columns = match table.split.is_separated() {
        true => counts_up(tokens(top), options, 3) || tokens(top).take(3).eq(["A", "B", "C"]),
        false => counts_up(top.trim_ascii().matches(|_| true).take(9), options, 3),
    };
    let header = match below.len() {
        2.. if is_size => "the grid's size",
        1.. if numbers_columns => "the columns' labels",
        1.. if !options.costs && own_symbols >= (table.cols / 4).clamp(3, 10).min(table.cols) => {
            "a heading"
        }
        _ => return Ok(()),
    };
    let error = document.error(top, format_args!("this line could be {header} or a row"));
    Err(document.suggest_rows(document.suggest_rows(error, below), rows))
}

/// Refuses a column at either side that could number the rows.
pub fn check_sides(
    document: &Document,
    rows: &[&str],
    table: Table,
    options: &Options,
) -> Result<(), Error> {
    let is_separated = table.split.is_separated();
    let ends_label = |char: char| is_separator(char) || !is_separated && !char.is_ascii_digit();
    let trimmed = || rows.iter().map(|row| row.trim_matches(is_separator));
    let first = trimmed().filter_map(|row| row.split(ends_label).next());
    let last = trimmed().filter_map(|row| row.rsplit(ends_label).next());
    let is_settled = table.cols < 2 || is_separated && options.separator.is_some();
    if is_settled || !counts_up(first, options, 4) && !counts_up(last, options, 4) {
        return Ok(());
    }
    let message = "a column at the side looks like the rows' numbers; if so, remove it";
    let error = document.error(rows[0], message);
    let separator = match table.split {
        Split::Fields(b',') => Separator::Comma,
        Split::Fields(b';') => Separator::Semicolon,
        Split::Fields(_) => Separator::Tab,
        Split::Words => Separator::Space,
        _ => return Err(error),
    };
    Err(error.suggest(Setting::Separator(separator), "if those numbers are cells"))
}

/// Whether all the labels count up from 0 or from 1, for too long to be chance.
fn counts_up<'a>(
    labels: impl Iterator<Item = &'a str>,
    options: &Options,
    fewest_from_zero: usize,
) -> bool {
    let mut numbers = labels.map(|label| label.parse::<usize>().ok());
    let (first, fewest) = match numbers.next() {
        Some(Some(0)) => (0, fewest_from_zero),
        // Costs often rise by one for a few cells.
        Some(Some(1)) => (1, if options.costs { 10 } else { 4 }),
        _ => return false,
    };
    let next = numbers.try_fold(first + 1, |next, it| (it == Some(next)).then_some(next + 1));
    next.is_some_and(|next| next - first >= fewest)
}

/// Refuses rows that blank lines cut into pieces which could each be a grid.
pub fn check_one_grid(document: &Document, rows: &[&str]) -> Result<(), Error> {
    let pieces = || rows.chunk_by(|upper, lower| document.are_adjacent(upper, lower));
    let first = pieces().next().unwrap_or(rows);
    if first.len() == rows.len() || pieces().any(|piece| piece.len() == 1) {
        return Ok(());
    }
    let gap = document.line_number(first[first.len() - 1]) + 1;
    let error = Error::at(gap, 0, "this blank line could lie between two grids");
    Err(document.suggest_rows(document.suggest_rows(error, first), rows))
}
