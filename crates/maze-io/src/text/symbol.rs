//! What one cell is written as.

use std::fmt;

use crate::error::describe;

/// Words that programs write as cells.
const CELL_WORDS: [&str; 5] = ["true", "false", "inf", "infinity", "nan"];

#[derive(Clone, PartialEq)]
pub enum Symbol {
    /// An empty cell is a space, and a number from 0 to 9 is its digit, however it was written.
    Char(char),
    Number(f64),
    /// Any longer text, in lower case.
    Word(String),
}

impl Symbol {
    pub fn of(cell: &str) -> Self {
        let mut chars = cell.chars();
        match (chars.next(), chars.next()) {
            (None, _) => Self::Char(' '),
            (Some(char), None) => Self::Char(char),
            _ => match parse_number(cell) {
                Some(value) => Self::of_number(value),
                None => Self::Word(cell.chars().take(40).collect::<String>().to_lowercase()),
            },
        }
    }

    fn of_number(value: f64) -> Self {
        let digit = char::from_digit(value as u32, 10).filter(|_| f64::from(value as u32) == value);
        digit.map_or(Self::Number(value), Self::Char)
    }

    pub fn value(&self) -> Option<f64> {
        match *self {
            Self::Char(char) => char.to_digit(10).map(f64::from),
            Self::Number(value) => Some(value),
            Self::Word(_) => None,
        }
    }

    /// Whether it could be meant as a cell: a visible character, a number, or a word of letters.
    pub fn is_well_formed(&self) -> bool {
        match self {
            Self::Char('\u{300}'..='\u{36f}' | '\u{fe00}'..='\u{fe0f}') => false,
            Self::Char('\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{feff}') => false,
            Self::Char(char) => !char.is_control() && *char != char::REPLACEMENT_CHARACTER,
            Self::Number(_) => true,
            Self::Word(word) => word.chars().all(char::is_alphabetic),
        }
    }

    /// Whether both are the same but for the case of a letter.
    pub fn matches(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Char(one), Self::Char(other)) => one.eq_ignore_ascii_case(other),
            _ => self == other,
        }
    }

    /// Its name in a message.
    pub fn name(&self) -> String {
        match self {
            Self::Char(char) => describe(*char),
            _ => format!("'{}'", self.to_string().escape_debug()),
        }
    }
}

/// As it is named in an option.
impl fmt::Display for Symbol {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Char(char) => char.fmt(f),
            // The standard library's formatter needs 128-bit division, which Microsoft's runtime lacks.
            Self::Number(value) => zmij::Buffer::new().format(*value).trim_end_matches(".0").fmt(f),
            Self::Word(word) => word.fmt(f),
        }
    }
}

pub fn parse_number(text: &str) -> Option<f64> {
    // Whole numbers are the most common, and the quickest to parse.
    let whole = text.parse::<i32>().map(f64::from);
    whole.or_else(|_| text.parse()).ok().filter(|value: &f64| value.is_finite())
}

pub fn is_cell_word(word: &str) -> bool {
    CELL_WORDS.iter().any(|known| known.eq_ignore_ascii_case(word))
}

/// What may stand between or around cells.
pub fn is_separator(char: char) -> bool {
    char.is_ascii_whitespace() || matches!(char, ',' | ';' | '"')
}

/// The parts of a text between its separators.
pub fn tokens(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|token| !token.is_empty())
}
