//! Knows the things that would pass for a grid, or for part of one, and are not.

use super::cells::{Split, Table};
use super::census::{Census, Entry};
use super::layout::suggest_chars;
use super::legend::Meaning;
use super::line::{Line, sample};
use super::margins::{is_size, span, suggest_lines};
use super::symbol::{Symbol, tokens};
use super::{Lines, MarkedGrid, Options};
use crate::Error;

/// Refuses a file of another format, by how it opens.
pub(super) fn check_format(lines: &[Line<'_>]) -> Result<(), Error> {
    let mut filled = lines.iter().filter(|line| !line.is_blank());
    let Some(first) = filled.next() else { return Ok(()) };
    let second = filled.next().map_or("", Line::trimmed);
    let inside = first.trimmed().trim_start_matches(['[', ' ']).strip_prefix('{');
    let key = inside.map(|inside| if inside.is_empty() { second } else { inside });
    let what = if key.is_some_and(|key| key.contains("\":") || key.contains("':")) {
        "a JSON object; only a list of rows is read, so save that by itself"
    } else if ["<?xml", "<svg", "<!DOCTYPE", "<html"]
        .iter()
        .any(|tag| first.trimmed().starts_with(tag))
    {
        "XML or HTML, and not a grid"
    } else if first.trimmed().starts_with("version") && second.contains(".map") {
        "a Moving AI scenario, and not its map"
    } else {
        return Ok(());
    };
    Err(first.fault(format_args!("this is {what}")))
}

/// Refuses cells that give their four walls as bits. Neighbours then agree on the wall between.
#[cold]
pub(super) fn check_wall_codes(table: &Table<'_>, census: &Census<'_>) -> Result<(), Error> {
    const FEWEST_CODES: usize = 5;
    let code = |symbol: Symbol| match symbol {
        Symbol::Char(char) => char.to_digit(16),
        Symbol::Number(value) => (0..16).find(|&code| f64::from(code) == value),
    };
    let kinds = census.kinds(&|_| true);
    let refusal = || {
        table.rows[0].fault(
            "this is a grid of wall codes, with a bit for each side of a cell; those are not read, \
             so draw it with '+', '-' and '|'",
        )
    };
    let is_in_binary = |entry: &&Entry| {
        let has_length = entry.text.len() > 1 && entry.text.len() == kinds[0].text.len();
        has_length && entry.text.bytes().all(|byte| byte == b'0' || byte == b'1')
    };
    if kinds.len() > 2
        && kinds.iter().all(is_in_binary)
        && kinds[0].text.len() <= 4
        && table.cols > 2
    {
        return Err(refusal());
    }
    if kinds.len() < FEWEST_CODES || kinds.iter().any(|entry| code(entry.symbol).is_none()) {
        return Ok(());
    }
    let agree = |east: u32, west: u32| {
        sample(&table.rows).all(|row| {
            let codes = || table.cells(row).filter_map(Symbol::of).filter_map(code);
            codes().zip(codes().skip(1)).all(|(left, right)| left >> east & 1 == right >> west & 1)
        })
    };
    let is_used =
        |bit: u32| kinds.iter().filter_map(|entry| code(entry.symbol)).any(|it| it >> bit & 1 != 0);
    let mut pairs = (0..4).flat_map(|east| (0..4).map(move |west| (east, west)));
    if pairs.any(|(east, west)| east != west && is_used(east) && agree(east, west)) {
        return Err(refusal());
    }
    Ok(())
}

/// Refuses a table that could be read, but of which some part may be no cells at all.
pub(super) fn check_parts(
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
    let (error, part) = if let Some(header) = header(table, census, maze) {
        (
            first.fault(format_args!("this line could be {header} or a row")),
            Lines { first: second.number, ..whole },
        )
    } else if let Some(piece) = first_piece(&table.rows).filter(|_| maze.starts.len() != 1) {
        let gap = piece.last.unwrap_or(0) + 1;
        (Error::at(gap, 0, "this blank line could lie between two grids"), piece)
    } else {
        return Ok(());
    };
    Err(suggest_lines(suggest_lines(error, part), whole))
}

/// The rows above the first blank line, if blank lines cut them into pieces that could be grids.
pub(super) fn first_piece(rows: &[Line<'_>]) -> Option<Lines> {
    let pieces = || rows.chunk_by(Line::touches);
    let is_tall = |piece: &[Line<'_>]| piece.len() > 1 || piece[0].height() > 1;
    (pieces().count() > 1 && pieces().all(is_tall)).then(|| pieces().next().map(span))?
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
    let is_named = |symbol: Symbol| census.legend.listed(symbol).is_some();
    let is_marked = maze.starts.iter().chain(&maze.goals).any(|mark| mark.row == 0);
    if counts_up(&mut table.cells(first.text).skip_while(|cell| cell.is_empty())) && !is_marked {
        return Some("the columns' numbers");
    }
    let mut letters = table.cells(first.text).zip('A'..='Z');
    if table.cols > 2 && letters.all(|(cell, letter)| cell.to_ascii_uppercase().starts_with(letter))
    {
        return Some("the columns' letters");
    }
    // The symbols that came first in this row, and that no rule names.
    let mut own: Vec<Symbol> = Vec::new();
    if census.legend.rest_is_open && !census.is_partial() {
        let came_here = census.entries.iter().filter(|entry| entry.is_on(first));
        own.extend(came_here.map(|entry| entry.symbol).filter(|&symbol| !is_named(symbol)));
    }
    for symbol in
        table.rows[1..].iter().flat_map(|row| table.cells(row.text)).filter_map(Symbol::of)
    {
        if own.len() < 2 {
            return None;
        }
        own.retain(|&other| other != symbol);
    }
    let is_own = |cell: &&str| Symbol::of(cell).is_some_and(|symbol| own.contains(&symbol));
    (own.len() > 1 && 2 * table.cells(first.text).filter(is_own).count() >= table.cols)
        .then_some("a heading")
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
    let mut labels = table.rows.iter().filter_map(|row| table.cells(row.text).next());
    let is_listed =
        |cell| Symbol::of(cell).is_some_and(|symbol| census.legend.listed(symbol).is_some());
    if table.split.is_table()
        && table.cols > 1
        && table.rows.len() > 3
        && counts_up(&mut labels.by_ref().skip_while(|cell| cell.is_empty()))
        && !is_listed("2")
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
