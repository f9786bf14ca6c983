//! Names the files that hold something other than a grid of cells.

use super::cells::Table;
use super::cells::symbol::Symbol;
use super::legend::census::{Census, Entry};
use super::sheet::line::{Line, filled, sample};
use crate::Error;

/// Refuses a file of another format, by how it opens.
pub fn check_format(lines: &[Line<'_>]) -> Result<(), Error> {
    let mut filled = filled(lines);
    let Some(first) = filled.next() else { return Ok(()) };
    let second = filled.next().map_or("", Line::trimmed);
    let begins = |start: &str| first.trimmed().starts_with(start);
    let inside = first.trimmed().trim_start_matches(['[', ' ']).strip_prefix('{');
    let key = inside.map(|inside| if inside.is_empty() { second } else { inside });
    let what = if key.is_some_and(|key| key.contains("\":") || key.contains("':")) {
        "a JSON object; only a list of rows is read, so save that by itself"
    } else if ["<?xml", "<svg", "<!DOCTYPE", "<html"].into_iter().any(begins) {
        "XML or HTML, and not a grid"
    } else if begins("version") && second.contains(".map") {
        "a Moving AI scenario, and not its map"
    } else {
        return Ok(());
    };
    Err(first.fault(format_args!("this is {what}")))
}

/// Refuses a table of unclear symbols that no legend would read rightly.
#[cold]
pub fn check_table(table: &Table<'_>, census: &Census<'_>) -> Result<(), Error> {
    let kinds = census.kinds(&|_| true);
    let message = if is_wall_codes(table, &kinds) || table.cols > 2 && is_binary_codes(&kinds) {
        "this is a grid of wall codes, with a bit for each side of a cell; those are not read, so \
         draw it with '+', '-' and '|'"
    } else if table.split.is_separated() && table.height() == 1 && table.cols > 30 {
        "this is one flat list, and a grid needs a line for each row"
    } else if table.split.is_separated() && table.cols <= 4 && kinds.len() > 20 {
        "this looks like a list of places or of edges, and not a grid"
    } else {
        return Ok(());
    };
    Err(table.rows[0].fault(message))
}

/// Whether the cells are codes such as `01` or `0110`.
fn is_binary_codes(kinds: &[&Entry]) -> bool {
    let length = kinds[0].text.len();
    let is_code = |entry: &&Entry| {
        entry.text.len() == length && entry.text.chars().all(|char| char.is_digit(2))
    };
    kinds.len() > 2 && (2..=4).contains(&length) && kinds.iter().all(is_code)
}

/// Whether the cells are numbers of four bits, and neighbours agree on the wall between them.
fn is_wall_codes(table: &Table<'_>, kinds: &[&Entry]) -> bool {
    const FEWEST_CODES: usize = 5;
    let code = |symbol: Symbol| match symbol {
        Symbol::Char(char) => char.to_digit(16),
        Symbol::Number(value) => (0..16).find(|&code| f64::from(code) == value),
    };
    let codes: Option<Vec<u32>> = kinds.iter().map(|entry| code(entry.symbol)).collect();
    let Some(codes) = codes.filter(|codes| codes.len() >= FEWEST_CODES) else { return false };
    let agree = |east: u32, west: u32| {
        sample(&table.rows).all(|row| {
            let codes = || table.symbols(row.text).filter_map(code);
            codes().zip(codes().skip(1)).all(|(left, right)| left >> east & 1 == right >> west & 1)
        })
    };
    let mut used_bits = (0..4).filter(|bit| codes.iter().any(|code| code >> bit & 1 != 0));
    used_bits.any(|east| (0..4).any(|west| west != east && agree(east, west)))
}
