//! Doubts about a table that has been read: headings among its cells, or a second grid.

use super::margins::{is_size, span, suggest_lines};
use crate::Error;
use crate::text::cells::layout::suggest_chars;
use crate::text::cells::symbol::{Symbol, tokens};
use crate::text::cells::{Split, Table};
use crate::text::legend::Meaning;
use crate::text::legend::census::Census;
use crate::text::sheet::line::Line;
use crate::text::{Lines, MarkedGrid, Options};

/// Refuses a table in which some row or column may be no cells.
pub fn check(
    table: &Table<'_>,
    census: &Census<'_>,
    maze: &MarkedGrid,
    options: &Options,
) -> Result<(), Error> {
    if options.separator.is_none() && census.legend.takes_numbers() {
        check_columns(table, census)?;
    }
    let [first, second, ..] = &table.rows[..] else { return Ok(()) };
    if options.lines.is_some() || first.number == second.number {
        return Ok(());
    }
    let whole = span(&table.rows);
    let refuse = |error: Error, part: Lines| Err(suggest_lines(suggest_lines(error, part), whole));
    if let Some(header) = header(table, census, maze) {
        let error = first.fault(format_args!("this line could be {header} or a row"));
        return refuse(error, Lines { first: second.number, ..whole });
    }
    if maze.starts.len() != 1
        && let Some(piece) = first_piece(&table.rows)
    {
        let gap = piece.last.unwrap_or(0) + 1;
        return refuse(Error::at(gap, 0, "this blank line could lie between two grids"), piece);
    }
    Ok(())
}

/// The rows above the first blank line, if blank lines cut them into pieces that could be grids.
pub fn first_piece(rows: &[Line<'_>]) -> Option<Lines> {
    let pieces = || rows.chunk_by(Line::touches);
    let is_tall = |piece: &[Line<'_>]| piece.len() > 1 || piece[0].height() > 1;
    if pieces().count() > 1 && pieces().all(is_tall) { pieces().next().map(span) } else { None }
}

/// What else the first row could be, where any number or letter would be taken for a cell.
fn header(table: &Table<'_>, census: &Census<'_>, maze: &MarkedGrid) -> Option<&'static str> {
    let first = &table.rows[0];
    if !census.legend.takes_numbers() || first.run.is_some() {
        return None;
    }
    let has_only_bits =
        || tokens(first.text).all(|token| token.chars().all(|it| it == '0' || it == '1'));
    if is_size(first.text, maze.grid.rows() - 1, maze.grid.cols()) && !has_only_bits() {
        return Some("the grid's size");
    }
    let is_marked = maze.starts.iter().chain(&maze.goals).any(|mark| mark.row == 0);
    if counts_up(&mut table.cells(first.text).skip_while(|cell| cell.is_empty())) && !is_marked {
        return Some("the columns' numbers");
    }
    let letters = ('a'..='z').take(table.cols).map(Symbol::Char);
    if table.cols > 2 && table.symbols(first.text).take(26).map(Symbol::folded).eq(letters) {
        return Some("the columns' letters");
    }
    let takes_any_symbol = census.legend.rest_is_open && !census.is_partial();
    (takes_any_symbol && has_own_symbols(table, census)).then_some("a heading")
}

/// Whether half of the first row is of two or more symbols that no rule names, and no other row
/// has.
fn has_own_symbols(table: &Table<'_>, census: &Census<'_>) -> bool {
    let first = &table.rows[0];
    let entries = census.entries.iter().filter(|entry| entry.is_on(first));
    let mut own: Vec<Symbol> = entries.map(|entry| entry.symbol).collect();
    own.retain(|&symbol| census.legend.listed(symbol).is_none());
    for row in &table.rows[1..] {
        if own.len() < 2 {
            return false;
        }
        for symbol in table.symbols(row.text) {
            own.retain(|&other| other != symbol);
        }
    }
    let cells = table.symbols(first.text).filter(|symbol| own.contains(symbol)).count();
    own.len() >= 2 && 2 * cells >= table.cols
}

/// Whether some cells are 0, 1, 2 and so on, or too many from 1 on to be chance.
fn counts_up(cells: &mut dyn Iterator<Item = &str>) -> bool {
    let mut values = cells.map(|cell| Symbol::of(cell).and_then(Symbol::value));
    let Some(Some(first)) = values.next() else { return false };
    let mut last = first;
    let is_unbroken = values.all(|value| {
        last += 1.0;
        value == Some(last)
    });
    is_unbroken && (first == 0.0 && last >= 2.0 || first == 1.0 && last >= 10.0)
}

/// Refuses a first column of row numbers, and columns of a separator that is not read as one.
fn check_columns(table: &Table<'_>, census: &Census<'_>) -> Result<(), Error> {
    let first = &table.rows[0];
    let labels = table.rows.iter().filter_map(|row| table.cells(row.text).next());
    let is_large = table.split.is_table() && table.cols > 1 && table.rows.len() > 3;
    // A named 2 shows that the numbers are cells.
    if is_large
        && !census.legend.lists('2')
        && counts_up(&mut labels.skip_while(|cell| cell.is_empty()))
    {
        return Err(first.fault("the first column looks like the rows' numbers; remove it"));
    }
    let second = table.cells(first.text).nth(1).unwrap_or_default();
    let is_sign = second.len() == 1 && second.starts_with(['|', ':', '/', '&']);
    let is_between =
        |row: &Line<'_>| table.cells(row.text).skip(1).step_by(2).all(|cell| cell == second);
    let is_open =
        Symbol::of(second).and_then(|it| census.legend.meaning(it)) == Some(Meaning::OPEN);
    if table.split != Split::Spaced && is_sign && is_open && table.rows.iter().all(is_between) {
        let message = format_args!("'{second}' could be a separator; if it is, use commas instead");
        return Err(suggest_chars(first.fault_at(second, message)));
    }
    Ok(())
}
