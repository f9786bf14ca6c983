//! Parsers of the values that options take.

pub fn count(text: &str) -> Result<u64, &'static str> {
    text.parse().map_err(|_| "expected a whole number from 0 to 18446744073709551615")
}

pub fn size(text: &str) -> Result<(u32, u32), &'static str> {
    const EXPECTED: &str = "expected rows and columns, as in 20x30";
    let number = |text: &str| text.trim().parse().map_err(|_| EXPECTED);
    let (rows, cols) = text.split_once(['x', 'X', '×']).ok_or(EXPECTED)?;
    Ok((number(rows)?, number(cols)?))
}
