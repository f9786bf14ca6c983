//! Names the files that hold something other than a grid of cells.

use super::cells::Table;
use super::cells::symbol::Symbol;
use super::legend::census::{Census, Entry};
use super::sheet::line::{Line, filled, sample};
use crate::Error;

/// A longer row that stands alone is likely a whole grid.
const LONGEST_LONE_ROW: usize = 30;
/// A place or an edge has at most this many numbers.
const WIDEST_RECORD: usize = 4;
const MOST_KINDS_OF_CELL: usize = 20;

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
    } else if table.split.is_separated() && table.height() == 1 && table.cols > LONGEST_LONE_ROW {
        "this is one flat list, and a grid needs a line for each row"
    } else if table.split.is_separated()
        && table.cols <= WIDEST_RECORD
        && kinds.len() > MOST_KINDS_OF_CELL
    {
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
    let has_bit = |code: u32, bit: u32| code & (1 << bit) != 0;
    let agree = |east: u32, west: u32| {
        sample(&table.rows).all(|row| {
            let codes = || table.symbols(row.text).filter_map(code);
            codes()
                .zip(codes().skip(1))
                .all(|(left, right)| has_bit(left, east) == has_bit(right, west))
        })
    };
    let mut used_bits = (0..4).filter(|&bit| codes.iter().any(|&code| has_bit(code, bit)));
    used_bits.any(|east| (0..4).any(|west| west != east && agree(east, west)))
}
