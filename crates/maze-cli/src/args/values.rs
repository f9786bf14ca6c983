//! Parsers of the values that several options take.

use maze_algos::{Cell, Heading};

pub fn count(text: &str) -> Result<u64, &'static str> {
    text.parse().map_err(|_| "expected a whole number from 0 to 18446744073709551615")
}

fn pair(text: &str, between: &[char]) -> Option<(u32, u32)> {
    let (first, second) = text.split_once(between)?;
    first.trim().parse().ok().zip(second.trim().parse().ok())
}

pub fn cell(text: &str) -> Result<Cell, &'static str> {
    let cell = pair(text, &[',']).map(|(row, col)| Cell::new(row, col));
    cell.ok_or("expected a row and a column that count from 0, as in 2,5")
}

pub fn size(text: &str) -> Result<(u32, u32), &'static str> {
    pair(text, &['x', 'X', '×']).ok_or("expected rows and columns, as in 20x30")
}

pub fn heading(text: &str) -> Result<Heading, &'static str> {
    let is_named = |heading: &Heading| {
        [heading.letter().to_string(), format!("{heading:?}")]
            .iter()
            .any(|name| name.eq_ignore_ascii_case(text))
    };
    Heading::ALL.into_iter().find(is_named).ok_or("expected N, E, S or W")
}
