//! The symbols that a grid holds, gathered as its cells are read.

use super::{Legend, Meaning};
use crate::Error;
use crate::error::describe;
use crate::text::cells::symbol::Symbol;
use crate::text::sheet::line::Line;

/// Past this many numbers and wide characters, only the first unclear one is kept.
const MOST_OTHERS: usize = 32;

pub struct Census<'a> {
    pub legend: &'a Legend,
    /// In the order in which they first came.
    pub entries: Vec<Entry>,
    others: usize,
}

pub struct Entry {
    pub symbol: Symbol,
    pub meaning: Option<Meaning>,
    pub count: u64,
    /// How it was first written, and where.
    pub text: String,
    pub line: u64,
    offset: usize,
}

impl<'a> Census<'a> {
    pub fn new(legend: &'a Legend) -> Self {
        Self { legend, entries: Vec::new(), others: 0 }
    }

    /// Counts one cell of a line, and gives its meaning. What is unclear is a wall for now.
    pub fn see(&mut self, cell: &str, line: &Line<'_>) -> Result<Meaning, Error> {
        let Some(symbol) = Symbol::of(cell) else {
            let found: String = cell.chars().take(20).collect();
            let message =
                format_args!("expected one character or a number as a cell, found {found:?}");
            return Err(line.fault_at(cell, message));
        };
        let is_other = !matches!(symbol, Symbol::Char(char) if char.is_ascii());
        let is_left_out = is_other && self.is_partial();
        if is_left_out && let Some(open @ Meaning::Open { .. }) = self.legend.meaning(symbol) {
            return Ok(open);
        }
        if let Some(entry) = self.entries.iter_mut().find(|entry| entry.symbol == symbol) {
            entry.count += 1;
            return Ok(entry.meaning.unwrap_or(Meaning::Wall));
        }
        let meaning = self.legend.meaning(symbol);
        if is_left_out && self.entries.iter().any(|entry| entry.meaning == meaning) {
            return Ok(meaning.unwrap_or(Meaning::Wall));
        }
        if is_other && !is_left_out {
            self.others += 1;
        }
        let (line, offset) = line.place_of(cell);
        let text = if cell.is_empty() { " " } else { cell }.into();
        self.entries.push(Entry { symbol, meaning, count: 1, text, line, offset });
        Ok(meaning.unwrap_or(Meaning::Wall))
    }

    pub fn has(&self, char: char) -> bool {
        self.entries.iter().any(|entry| entry.symbol == Symbol::Char(char))
    }

    /// Whether some symbols were left out.
    pub fn is_partial(&self) -> bool {
        self.others == MOST_OTHERS
    }

    /// The entries that pass a test, with one for both cases of a letter.
    pub fn kinds(&self, test: &dyn Fn(&Entry) -> bool) -> Vec<&Entry> {
        let mut kinds: Vec<&Entry> = Vec::new();
        for entry in self.entries.iter().filter(|entry| test(entry)) {
            if kinds.iter().all(|kind| kind.symbol.folded() != entry.symbol.folded()) {
                kinds.push(entry);
            }
        }
        kinds
    }

    /// The kinds that have a meaning, or that have none.
    pub fn meaning(&self, meaning: Option<Meaning>) -> Vec<&Entry> {
        self.kinds(&|entry| entry.meaning == meaning)
    }

    pub fn walls(&self) -> Vec<&Entry> {
        self.meaning(Some(Meaning::Wall))
    }
}

impl Entry {
    /// A fault where it first came.
    pub fn fault(&self, message: impl std::fmt::Display) -> Error {
        Error::at(self.line, self.offset, message)
    }

    /// Its name in a message.
    pub fn name(&self) -> String {
        match self.symbol {
            Symbol::Char(char) => describe(char),
            Symbol::Number(_) => format!("'{}'", &self.text[..self.text.len().min(30)]),
        }
    }

    /// Its name in an option.
    pub fn spelling(&self) -> String {
        match self.symbol {
            Symbol::Char(char) => char.into(),
            Symbol::Number(value) if f64::from(value as i32) == value => (value as i32).to_string(),
            Symbol::Number(_) => self.text.clone(),
        }
    }
}

/// The first few names, as in `'a', 'b' and 'c'`.
pub fn names(entries: &[&Entry]) -> String {
    listed(entries.iter().map(|entry| entry.name()).collect())
}

pub fn listed(mut names: Vec<String>) -> String {
    const MOST: usize = 6;
    if names.len() > MOST {
        names.truncate(MOST - 1);
        names.push("more".into());
    }
    match names.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => names.concat(),
    }
}
