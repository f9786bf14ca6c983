//! Doubts about a table that has been read: headings among its cells, or a second grid.

use maze_model::Cell;

use super::margins::{is_size, span, suggest_lines};
use crate::Error;
use crate::text::cells::Table;
use crate::text::cells::layout::suggest_chars;
use crate::text::cells::symbol::{Symbol, tokens};
use crate::text::legend::Meaning;
use crate::text::legend::census::Census;
use crate::text::sheet::line::Line;
use crate::text::{Lines, MarkedGrid, Options, Separator};

/// Cells that count from 1 to this are no chance.
const LONG_COUNT: f64 = 10.0;
/// Nor is this, where cells are seldom digits.
const SHORT_COUNT: f64 = 4.0;

/// Refuses a table in which some row or column may be no cells.
pub fn check(
    table: &Table<'_>,
    census: &Census<'_>,
    maze: &MarkedGrid,
    options: &Options,
) -> Result<(), Error> {
    if census.legend.takes_numbers() {
        check_labels(table, census, options)?;
        if options.separator != Some(Separator::None) {
            check_rules(table, census)?;
        }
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
    let is_tall = |piece: &[Line<'_>]| piece.len() > 1;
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
    if counts_up(&mut table.symbols(first.text), LONG_COUNT) && !is_marked {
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
    let entries = census.entries.iter().filter(|entry| entry.line == first.number);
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

/// Whether some cells are 0, 1, 2 and so on, or go from 1 to at least `far`. Empty ones may come
/// first.
fn counts_up(cells: &mut dyn Iterator<Item = Symbol>, far: f64) -> bool {
    let mut values = cells.skip_while(|&symbol| symbol == Symbol::BLANK).map(Symbol::value);
    let Some(Some(first)) = values.next() else { return false };
    let mut last = first;
    let is_unbroken = values.all(|value| {
        last += 1.0;
        value == Some(last)
    });
    is_unbroken && (first == 0.0 && last >= 2.0 || first == 1.0 && last >= far)
}

/// Refuses a column of row numbers at either side.
fn check_labels(table: &Table<'_>, census: &Census<'_>, options: &Options) -> Result<(), Error> {
    let is_separated = table.split.is_separated();
    let is_settled = is_separated && options.separator.is_some();
    // A named 2 shows that the numbers are cells.
    if is_settled || table.cols < 2 || table.height() < 4 || census.legend.lists('2') {
        return Ok(());
    }
    let far = if is_separated || options.costs { LONG_COUNT } else { SHORT_COUNT };
    for (side, col) in [("first", 0), ("last", table.cols - 1)] {
        if counts_up(&mut column(table, col), far) {
            let message = format_args!("the {side} column looks like the rows' numbers; remove it");
            return Err(table.rows[0].fault(message));
        }
    }
    Ok(())
}

/// The cells of the first column or of the last, from the top.
fn column(table: &Table<'_>, col: usize) -> impl Iterator<Item = Symbol> {
    table.rows.iter().flat_map(move |line| {
        let packed = line.run.into_iter().flat_map(move |run| {
            let col = col.min(run.places.cells - 1) as u32;
            (0..run.rows).map(move |row| Symbol::Char(run.character(Cell::new(row, col))))
        });
        let symbol = table.symbols(line.text).nth(col).unwrap_or(Symbol::BLANK);
        std::iter::once(symbol).chain(packed)
    })
}

/// Refuses a ruled line down the table, between its cells or beside them, that would be open.
fn check_rules(table: &Table<'_>, census: &Census<'_>) -> Result<(), Error> {
    let first = &table.rows[0];
    let is_rule = |cell: &str| {
        matches!(cell, "|" | "│" | ":" | "/" | "&")
            && Symbol::of(cell).and_then(|it| census.legend.meaning(it)) == Some(Meaning::OPEN)
    };
    let mut front = table.cells(first.text).take(5).enumerate();
    let Some((col, rule)) = front.find(|(_, cell)| is_rule(cell)) else { return Ok(()) };
    if table.rows.iter().all(|row| table.cells(row.text).nth(col) == Some(rule)) {
        let message = format_args!(
            "'{rule}' could be a separator or a border; if it is, use commas or remove it"
        );
        return Err(suggest_chars(first.fault_at(rule, message)));
    }
    Ok(())
}
