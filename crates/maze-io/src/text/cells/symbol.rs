//! What one cell is written as.

/// A character, or a number's value. A number from 0 to 9 is its digit, however it was written.
#[derive(Clone, Copy, PartialEq)]
pub enum Symbol {
    Char(char),
    Number(f64),
}

impl Symbol {
    /// An empty field is a space.
    pub const BLANK: Self = Self::Char(' ');

    /// The symbol in a field, unless it holds anything but one character or a number.
    #[inline]
    pub fn of(field: &str) -> Option<Self> {
        let mut chars = field.chars();
        match (chars.next(), chars.next()) {
            (None, _) => Some(Self::BLANK),
            (Some(char), None) => Some(Self::Char(char)),
            _ => Self::of_number(field),
        }
    }

    fn of_number(field: &str) -> Option<Self> {
        // Whole numbers are the commonest, and the quicker to read.
        let value = match field.parse::<i32>() {
            Ok(whole) => f64::from(whole),
            Err(_) => field.parse::<f64>().ok().filter(|value| value.is_finite())?,
        };
        let whole = value as u32;
        if whole < 10 && f64::from(whole) == value {
            return char::from_digit(whole, 10).map(Self::Char);
        }
        Some(Self::Number(value))
    }

    pub fn value(self) -> Option<f64> {
        match self {
            Self::Char(char) => char.to_digit(10).map(f64::from),
            Self::Number(value) => Some(value),
        }
    }

    /// The same for either case of a letter.
    #[inline]
    pub fn folded(self) -> Self {
        match self {
            Self::Char(char) if char.is_ascii() => Self::Char(char.to_ascii_lowercase()),
            Self::Char(char) => Self::Char(char.to_lowercase().next().unwrap_or(char)),
            number => number,
        }
    }

    /// Whether it takes up no column, or is no character at all, and so cannot be a cell.
    pub fn is_invisible(self) -> bool {
        let Self::Char(char) = self else { return false };
        let is_combining = matches!(char, '\u{300}'..='\u{36f}' | '\u{fe00}'..='\u{fe0f}');
        let is_format =
            matches!(char, '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{feff}');
        char.is_control() || is_combining || is_format || char == char::REPLACEMENT_CHARACTER
    }
}

/// What may stand between or around cells.
pub fn is_separator(char: char) -> bool {
    matches!(char, ' ' | '\t' | ',' | ';' | '"')
}

/// The parts of a text between its separators.
pub fn tokens(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|token| !token.is_empty())
}

pub fn is_number(token: &str) -> bool {
    Symbol::of(token).and_then(Symbol::value).is_some()
}
