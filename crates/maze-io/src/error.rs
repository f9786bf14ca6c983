//! Refusals: where, why, and what would settle them.

use std::{fmt, io};

use crate::settings::{Separator, Setting, Suggestion};

/// Why a file could not be read.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The text is not in the format.
    #[error(transparent)]
    Parse(Box<ParseError>),
    /// The input itself failed.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// An allocation failed.
    #[error("out of memory")]
    OutOfMemory,
}

/// The place and the cause of a fault in the text.
///
/// ```
/// use maze_io::{Error, text};
///
/// let result = text::read("S..\n.?E\n".as_bytes(), &text::Options::default());
/// let Err(Error::Parse(error)) = result else { panic!() };
/// assert_eq!((error.line, error.column), (2, 2));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub struct ParseError {
    /// The case of a judge file, from 1.
    pub case: Option<u64>,
    /// The line, from 1.
    pub line: u64,
    /// The character on that line, from 1.
    pub column: u64,
    /// What was expected, and what was found.
    pub message: String,
    /// The kind of thing that would settle it.
    pub hint: Option<Hint>,
    /// The settings that may settle it, the likeliest first.
    pub suggestions: Vec<Suggestion>,
}

/// What would make an ambiguous file readable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Hint {
    /// Give [`Options::walls`](crate::text::Options::walls).
    NameWalls,
    /// Give [`Options::separator`](crate::text::Options::separator).
    NameSeparator,
    /// Read it with [`poj3083`](crate::poj3083) or [`hdu1728`](crate::hdu1728).
    UseJudgeReader,
    /// Give [`Options::lines`](crate::text::Options::lines).
    NameLines,
    /// Give [`Options::start`](crate::text::Options::start) or
    /// [`Options::goal`](crate::text::Options::goal).
    NameMarks,
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(case) = self.case {
            write!(f, "case {case}, ")?;
        }
        write!(f, "line {}, column {}: {}", self.line, self.column, self.message)
    }
}

impl Error {
    /// A fault at an offset, from 0, into a line.
    #[cold]
    pub(crate) fn at(line: u64, offset: usize, message: impl fmt::Display) -> Self {
        Self::Parse(Box::new(ParseError {
            case: None,
            line,
            column: offset as u64 + 1,
            message: message.to_string(),
            hint: None,
            suggestions: Vec::new(),
        }))
    }

    /// `rest` is the line from the fault on.
    #[cold]
    pub(crate) fn expected(
        line: u64,
        offset: usize,
        expected: impl fmt::Display,
        rest: &[u8],
    ) -> Self {
        let found = String::from_utf8_lossy(&rest[..rest.len().min(4)]).chars().next();
        let found = found.map_or("the end of the line".into(), describe);
        Self::at(line, offset, format_args!("expected {expected}, found {found}"))
    }

    #[cold]
    pub(crate) fn from_model(line: u64, error: maze_model::Error) -> Self {
        match error {
            maze_model::Error::OutOfMemory => Self::OutOfMemory,
            error => Self::at(line, 0, error),
        }
    }

    #[cold]
    pub(crate) fn out_of_memory<E>(_: E) -> Self {
        Self::OutOfMemory
    }

    /// Adds a way past the refusal. The first gives the hint.
    #[cold]
    pub(crate) fn suggest(self, setting: Setting, condition: impl fmt::Display) -> Self {
        self.with(|error| {
            error.hint.get_or_insert(match setting {
                Setting::Walls(_) | Setting::Costs => Hint::NameWalls,
                Setting::Start(_) | Setting::Goal(_) => Hint::NameMarks,
                Setting::Separator(_) => Hint::NameSeparator,
                Setting::Lines(_) => Hint::NameLines,
            });
            if error.suggestions.iter().all(|other| other.setting != setting) {
                error.suggestions.push(Suggestion { setting, condition: condition.to_string() });
            }
        })
    }

    #[cold]
    pub(crate) fn suggest_chars(self) -> Self {
        self.suggest(
            Setting::Separator(Separator::None),
            "if every character is a cell, even a space",
        )
    }

    pub(crate) fn with(mut self, change: impl FnOnce(&mut ParseError)) -> Self {
        if let Self::Parse(error) = &mut self {
            change(error);
        }
        self
    }

    pub(crate) fn hint(self, hint: Hint) -> Self {
        self.with(|error| error.hint = Some(hint))
    }
}

/// Where a part of a text begins in it, in bytes. What is not part of it is past its end.
pub(crate) fn offset_in<T: AsRef<[u8]> + ?Sized>(text: &T, part: &T) -> usize {
    part.as_ref().as_ptr().addr().wrapping_sub(text.as_ref().as_ptr().addr())
}

/// Names a character, so that one that cannot be seen is still clear and cannot upset a terminal.
pub(crate) fn describe(found: char) -> String {
    match found {
        ' ' => "a space".into(),
        '\t' => "a tab".into(),
        '\r' => "a carriage return".into(),
        '\u{feff}' => "a byte order mark".into(),
        '\0' => "a zero byte".into(),
        char::REPLACEMENT_CHARACTER => "bytes that are not UTF-8".into(),
        _ => format!("{found:?}"),
    }
}
