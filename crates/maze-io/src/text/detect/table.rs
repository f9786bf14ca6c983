//! Works out how the rows of a table split into cells.
//!
//! Where open cells have a symbol, spaces and empty fields are only padding. Where they have none,
//! the blanks are the open cells.

use maze_model::memory::TryGrow;

use super::blanks::{self, indent, width};
use super::prose::{Vocabulary, head, is_blank, mostly, sample};
use crate::Error;
use crate::settings::Separator;
use crate::text::document::Document;
use crate::text::format::Table;
use crate::text::legend::Meaning;
use crate::text::split::Split;
use crate::text::symbol::{Symbol, is_separator, parse_number, tokens};

/// The rows among some lines, without their padding, and how they split.
pub fn detect<'a>(
    document: &'a Document,
    lines: &[&'a str],
    vocabulary: &Vocabulary<'_>,
    notes: &mut Vec<String>,
) -> Result<(Vec<&'a str>, Table), Error> {
    let told = vocabulary.options.separator;
    let separator = told.or_else(|| find_delimiter(lines, vocabulary));
    let is_delimited = !matches!(separator, None | Some(Separator::None | Separator::Space));
    let shows_open_cells = shows_open_cells(lines, vocabulary, is_delimited);
    let split = match separator {
        Some(Separator::Comma) => Split::Fields(b','),
        Some(Separator::Semicolon) => Split::Fields(b';'),
        Some(Separator::Tab) => Split::Fields(b'\t'),
        Some(Separator::Space) if !shows_open_cells => Split::Alternate,
        Some(Separator::Space) | None if shows_open_cells => {
            split_at_spaces(document, lines, vocabulary)?
        }
        _ => Split::Chars,
    };
    let mut rows = Vec::new();
    rows.try_extend(lines).map_err(Error::out_of_memory)?;
    let is_padded = shows_open_cells && !matches!(split, Split::Chars | Split::Alternate);
    let table =
        blanks::Rows { document, rows: &mut rows, split, vocabulary, notes }.crop(is_padded)?;
    Ok((rows, table))
}

fn find_delimiter(lines: &[&str], vocabulary: &Vocabulary<'_>) -> Option<Separator> {
    // A tab beside a run of cells is padding.
    let is_run = |row: &str| row.trim_ascii().len() > 1 && tokens(row).count() == 1;
    if sample(lines).any(|row| row.contains('\t') && is_separated(row, vocabulary) && !is_run(row))
    {
        return Some(Separator::Tab);
    }
    // In `--walls 1,2` the comma only separates the names.
    let is_wall = |sign: char| {
        let walls = vocabulary.options.walls.as_deref().unwrap_or("#");
        walls.contains(sign) && (sign != ',' || walls.split(',').any(str::is_empty))
    };
    let is_used = |sign: char| {
        mostly(lines, |row| row.contains(sign) && (!is_wall(sign) || is_separated(row, vocabulary)))
    };
    [(';', Separator::Semicolon), (',', Separator::Comma)]
        .into_iter()
        .find_map(|(sign, separator)| is_used(sign).then_some(separator))
}

/// Whether each token of a row is one cell.
fn is_separated(row: &str, vocabulary: &Vocabulary<'_>) -> bool {
    tokens(head(row)).all(|token| match Symbol::of(token) {
        Symbol::Word(word) => vocabulary.is_cell_word(&word),
        _ => true,
    })
}

/// Whether open cells have a symbol, so that a blank need not be one.
fn shows_open_cells(lines: &[&str], vocabulary: &Vocabulary<'_>, is_delimited: bool) -> bool {
    let is_open = |char: char| {
        let meaning = vocabulary.legend.listed(&Symbol::Char(char));
        !is_separator(char) && matches!(meaning, None | Some(Meaning::Open { .. }))
    };
    // Among fields, a few letters may be things that stand on an empty floor.
    let is_floor = |row: &str| match is_delimited && row.split([',', ';', '\t']).any(is_blank) {
        true => row.contains(|char: char| is_open(char) && (char == '.' || char.is_ascii_digit())),
        false => row.contains(is_open),
    };
    // With the wall 11, the 1 in `11 1` is open.
    let is_long_number = |item: &str| {
        let is_it =
            |token: &str| parse_number(token).is_some_and(|it| parse_number(item) == Some(it));
        item.len() > 1 && sample(lines).flat_map(|row| tokens(head(row))).any(is_it)
    };
    let mut named = vocabulary.options.names().flat_map(|names| names.split(','));
    !vocabulary.is_pacman && (named.any(is_long_number) || sample(lines).map(head).any(is_floor))
}

/// How to split rows that have no delimiter, and have a symbol for open cells.
fn split_at_spaces(
    document: &Document,
    lines: &[&str],
    vocabulary: &Vocabulary<'_>,
) -> Result<Split, Error> {
    let has_gap = |row: &&str| row.trim_ascii().contains(' ');
    if mostly(lines, |row| has_gap(&row) && is_separated(row, vocabulary)) {
        return Ok(Split::Words);
    }
    let rows = || lines.iter().copied().filter(|line| !is_blank(line));
    let is_even =
        |measure: fn(&str) -> usize| rows().map(measure).min() == rows().map(measure).max();
    let gapped = rows().find(has_gap);
    if vocabulary.options.separator.is_some() || gapped.is_none() && is_even(indent) {
        return Ok(Split::NonSpaces);
    }
    // Any symbol but a dot or a cost may be a thing that stands among open spaces.
    let may_be_things = !vocabulary.options.costs && !rows().any(|row| row.contains('.'));
    let non_spaces = |row: &str| width(row) - row.bytes().filter(u8::is_ascii_whitespace).count();
    match (is_even(width), is_even(non_spaces)) {
        (true, true) => Err(blanks::unclear_spaces(document, gapped.unwrap_or(lines[0]))),
        (true, false) => Ok(Split::Chars),
        (false, false) if may_be_things => Ok(Split::Chars),
        (false, _) => Ok(Split::NonSpaces),
    }
}
