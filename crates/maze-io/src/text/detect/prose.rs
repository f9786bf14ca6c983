//! Tells prose from cells, and samples a text so that detection need not read it all.

use crate::text::legend::{Convention, Legend, PACMAN};
use crate::text::options::Options;
use crate::text::symbol::{Symbol, is_cell_word, is_separator};

const SAMPLE_LINES: usize = 32;
/// How much of a line is enough to tell what kind it is.
const SAMPLE_BYTES: usize = 2048;

/// What is known about a grid's symbols before its rows have been split.
pub struct Vocabulary<'a> {
    pub options: &'a Options,
    /// The legend if each character is a cell.
    pub legend: Legend,
    pub is_pacman: bool,
}

impl<'a> Vocabulary<'a> {
    pub fn new(options: &'a Options, convention: &Convention, text: &str) -> Self {
        let legend = Legend::new(options, convention, text, false);
        Self { options, legend, is_pacman: convention == &PACMAN }
    }

    /// Whether a line has a word, or only underlines one.
    pub fn is_prose(&self, line: &str) -> bool {
        self.has_word(line) || self.is_underline(line)
    }

    pub fn has_word(&self, line: &str) -> bool {
        let runs = head(line).split(|char: char| !char.is_alphabetic());
        let runs = runs.filter(|run| is_varied(run) && !self.is_cell_word(run));
        runs.flat_map(|run| run.split(|char| self.legend.is_wall(char))).any(is_varied)
    }

    /// Whether a word is one that programs write as a cell, or that an option names.
    pub fn is_cell_word(&self, word: &str) -> bool {
        let mut named = self.options.names().flat_map(|names| names.split(','));
        is_cell_word(word) || named.any(|name| name.eq_ignore_ascii_case(word))
    }

    fn is_underline(&self, line: &str) -> bool {
        let line = line.trim_ascii();
        let is_all = |sign: char| line.chars().all(|char| char == sign);
        let is_cell = |sign: char| self.legend.listed(&Symbol::Char(sign)).is_some();
        line.len() >= 3 && "=-~`".chars().any(|sign| is_all(sign) && !is_cell(sign))
    }
}

/// Whether a run of letters has too many different ones to be cells.
fn is_varied(run: &str) -> bool {
    /// So many different letters are a word, however long the run is.
    const PLENTY: usize = 6;
    if run.len() < 3 {
        return false;
    }
    let is_new = |&(place, letter): &(usize, char)| !run[..place].contains(letter);
    let kinds = run.char_indices().filter(is_new).take(PLENTY).count();
    // In some scripts, two characters make a word.
    let fewest = if run.is_ascii() { 3 } else { 2 };
    kinds == PLENTY || kinds >= fewest && 2 * kinds > run.chars().count()
}

/// Whether a line has nothing but spaces and separators.
pub fn is_blank(line: &str) -> bool {
    line.chars().all(is_separator)
}

/// Some evenly spaced lines that are not blank: all of them, if they are few.
pub fn sample<'a>(lines: &[&'a str]) -> impl Iterator<Item = &'a str> + Clone {
    let filled = lines.iter().copied().filter(|line| !is_blank(line));
    // An odd step sees both kinds of line in a drawing.
    filled.step_by((lines.len() / SAMPLE_LINES) | 1)
}

/// Whether a test holds for more than half of a sample of the lines.
pub fn mostly(lines: &[&str], test: impl Fn(&str) -> bool) -> bool {
    2 * sample(lines).filter(|line| test(line)).count() > sample(lines).count()
}

/// The start of a long line, cut at a separator if it has one.
pub fn head(line: &str) -> &str {
    if line.len() <= SAMPLE_BYTES {
        return line;
    }
    let head = &line[..line.floor_char_boundary(SAMPLE_BYTES)];
    head.rsplit_once(is_separator).map_or(head, |(whole_cells, _)| whole_cells)
}
