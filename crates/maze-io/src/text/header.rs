//! The lines above a text grid: titles, and a size.

use std::io::Read;

use maze_model::Grid;

use super::alphabet::Alphabet;
use super::layout::Layout;
use crate::error::describe;
use crate::moving_ai::words;
use crate::source::{Ahead, LONGEST_TITLE, Source, parse_number};
use crate::{Error, Hint};

/// Past this many, the lines are rows in some other alphabet.
const MOST_TITLES: usize = 20;

#[derive(Default)]
pub(super) struct Header {
    /// Each with its line number.
    titles: Vec<(u64, String)>,
    size: Option<(u64, Vec<u64>)>,
}

impl Header {
    /// Takes the lines above the first row.
    pub fn read<R: Read>(source: &mut Source<R>, alphabet: &Alphabet<'_>) -> Result<Self, Error> {
        let (mut header, mut ahead) = (Self::default(), Ahead::default());
        if is_judge_file(source, alphabet)? {
            let message = "this is a judge file: a count of cases, and then a size";
            return Err(Error::at(1, 0, message).hint(Hint::UseJudgeReader));
        }
        while let Some(line) =
            source.look(&mut ahead)?.filter(|_| header.titles.len() < MOST_TITLES)
        {
            let text = line.decoded()?;
            let size = size_line(&text, alphabet).filter(|_| header.size.is_none());
            match size {
                _ if line.text.trim_ascii().is_empty() => continue,
                Some(sides) => header.size = Some((line.number, sides)),
                None if is_title(&text, alphabet) => {
                    header.titles.push((line.number, text.into_owned()))
                }
                None => return Ok(header),
            }
            source.catch_up(&mut ahead);
        }
        Err(match header.titles.first() {
            None => {
                Error::at(source.line_number(), 0, "expected a grid, found the end of the input")
            }
            Some((line, title)) => not_a_row(*line, title, alphabet, "no line is a row of a grid"),
        })
    }

    pub fn is_empty(&self) -> bool {
        self.titles.is_empty() && self.size.is_none()
    }

    /// A line as wide as the grid is a mistyped row, unless a spreadsheet padded it to that width.
    pub fn check_titles(&self, alphabet: &Alphabet<'_>, layout: &Layout) -> Result<(), Error> {
        let is_row = |title: &str| {
            let words = title
                .trim_end_matches(|char: char| char.is_ascii_whitespace() || is_separator(char));
            let (is_prose, has_all_cells) =
                (has_word(words, alphabet), layout.count(title.trim_ascii_end()) == layout.cols);
            match layout.delimiter {
                Some(_) => has_all_cells && !(is_prose && layout.count(words) == 1),
                None => words.chars().count() == layout.width || has_all_cells && !is_prose,
            }
        };
        self.titles.iter().find(|(_, title)| is_row(title)).map_or(Ok(()), |(line, title)| {
            Err(not_a_row(
                *line,
                title,
                alphabet,
                "a line as wide as the grid is a row, so if it is a title, make it longer",
            ))
        })
    }

    pub fn check_size(&self, grid: &Grid) -> Result<(), Error> {
        let (rows, cols) = (u64::from(grid.rows()), u64::from(grid.cols()));
        let Some((line, sides)) = &self.size else { return Ok(()) };
        if [&[rows, cols][..], &[cols, rows], &[rows]].contains(&&sides[..]) {
            return Ok(());
        }
        let message = format_args!(
            "the size line disagrees with the grid, which has {rows} rows and {cols} columns"
        );
        Err(Error::at(*line, 0, message))
    }
}

fn not_a_row(line: u64, text: &str, alphabet: &Alphabet<'_>, why: &str) -> Error {
    let (offset, char) =
        text.chars().enumerate().find(|&(_, char)| is_foreign(char, alphabet)).unwrap_or_default();
    let error = match char {
        '0' | '1' => Error::at(line, offset, "in a grid of 0 and 1, either could be the wall"),
        _ => Error::at(
            line,
            offset,
            format_args!("expected a cell, found {}; {why}", describe(char)),
        ),
    };
    error.hint(Hint::NameWalls)
}

fn is_separator(char: char) -> bool {
    matches!(char, ' ' | '\t' | ',' | ';' | '"')
}

fn is_foreign(char: char, alphabet: &Alphabet<'_>) -> bool {
    alphabet.symbol(char).is_none() && !is_separator(char)
}

/// Whether the text has three letters or digits together that could not all be cells.
fn has_word(text: &str, alphabet: &Alphabet<'_>) -> bool {
    text.split(|char: char| !char.is_alphanumeric() || alphabet.is_wall(char)).any(|word| {
        word.chars().count() >= 3 && word.chars().any(|char| is_foreign(char, alphabet))
    })
}

/// A line that is cells but for a slip is not a title, whatever its width.
fn is_title(text: &str, alphabet: &Alphabet<'_>) -> bool {
    if alphabet.is_custom
        || text.len() > LONGEST_TITLE
        || !text.chars().any(|char| is_foreign(char, alphabet))
    {
        return false;
    }
    let is_cell = |char: char| char == '.' || alphabet.is_wall(char) && !char.is_alphabetic();
    let cells = text.chars().filter(|&char| is_cell(char)).count();
    cells == 0 || has_word(text, alphabet) && (cells == 1 || text.trim().contains(' '))
}

/// The one or two numbers of a line such as `5 7`, `5x7` or `5,7`.
fn size_line(text: &str, alphabet: &Alphabet<'_>) -> Option<Vec<u64>> {
    let is_gap = |char| is_separator(char) || matches!(char, 'x' | 'X' | '×');
    let words = text.trim_matches(is_separator).split(is_gap).filter(|word| !word.is_empty());
    let sides: Vec<u64> =
        words.take(3).map(|word| parse_number(word.as_bytes())).collect::<Option<_>>()?;
    // Where digits are cells, a line that could be a row is one.
    let digits_are_cells = ('0'..='9').any(|digit| alphabet.is_wall(digit));
    let could_be_row = text
        .chars()
        .all(|char| is_separator(char) || matches!(char, '0' | '1') || alphabet.is_wall(char));
    let is_pair = sides.len() == 2
        && !(digits_are_cells && could_be_row && sides.iter().all(|&side| side < 10));
    let is_cells =
        alphabet.is_custom || text.contains(['x', 'X']) || could_be_row && text.trim().len() > 2;
    let is_rows = sides.len() == 1 && !is_cells;
    ((is_pair || is_rows) && !sides.contains(&0)).then_some(sides)
}

/// The first lines that are not blank, cut short. None is taken.
fn opening<R: Read, const N: usize>(source: &mut Source<R>) -> Result<[Vec<u8>; N], Error> {
    let (mut lines, mut ahead) = ([const { Vec::new() }; N], Ahead::default());
    for kept in &mut lines {
        while kept.is_empty()
            && let Some(line) = source.look(&mut ahead)?
        {
            kept.extend(line.text.trim_ascii().iter().take(40).map(u8::to_ascii_lowercase));
        }
    }
    Ok(lines)
}

pub(super) fn is_moving_ai<R: Read>(source: &mut Source<R>) -> Result<bool, Error> {
    let [first, second] = opening(source)?;
    Ok(first.starts_with(b"type")
        && (second.starts_with(b"height") || second.starts_with(b"width")))
}

fn is_judge_file<R: Read>(source: &mut Source<R>, alphabet: &Alphabet<'_>) -> Result<bool, Error> {
    let numbers = |line: &[u8]| {
        words(line).map(parse_number).collect::<Option<Vec<_>>>().map_or(0, |all| all.len())
    };
    let is_judge = opening(source)?.map(|line| numbers(&line)) == [1, 2, 0];
    Ok(is_judge && !('0'..='9').any(|digit| alphabet.is_wall(digit)))
}
