//! Parsers of the values that options take.

use maze_io::text::Lines;

pub fn count(text: &str) -> Result<u64, &'static str> {
    text.parse().map_err(|_| "expected a whole number from 0 to 18446744073709551615")
}

pub fn size(text: &str) -> Result<(u32, u32), &'static str> {
    const EXPECTED: &str = "expected rows and columns, as in 20x30";
    let number = |text: &str| text.trim().parse().map_err(|_| EXPECTED);
    let (rows, cols) = text.split_once(['x', 'X', '×']).ok_or(EXPECTED)?;
    Ok((number(rows)?, number(cols)?))
}

pub fn lines(text: &str) -> Result<Lines, &'static str> {
    const EXPECTED: &str = "expected the first line and the last, from 1, as in 3-12 or 3-";
    let number = |text: &str| text.trim().parse::<u64>().map_err(|_| EXPECTED);
    let (first, last) = text.split_once('-').ok_or(EXPECTED)?;
    let first = number(first)?;
    let last = if last.is_empty() { None } else { Some(number(last)?) };
    if first == 0 || last.is_some_and(|last| last < first) {
        return Err(EXPECTED);
    }
    Ok(Lines { first, last })
}
