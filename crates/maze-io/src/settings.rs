//! The settings of the text reader as values, so that a refusal can suggest them.

use std::fmt;
use std::str::FromStr;

use maze_model::NameError;

/// What is between the cells of a row. It is shown as its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Separator {
    /// Nothing: every character is a cell, even a space.
    None,
    /// A space.
    Space,
    /// A comma.
    Comma,
    /// A semicolon.
    Semicolon,
    /// A tab.
    Tab,
}

impl fmt::Display for Separator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::None => "none",
            Self::Space => "space",
            Self::Comma => "comma",
            Self::Semicolon => "semicolon",
            Self::Tab => "tab",
        })
    }
}

/// From its name in either case, or from the separator itself.
impl FromStr for Separator {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        match text.to_ascii_lowercase().as_str() {
            "none" | "" => Ok(Self::None),
            "space" | " " => Ok(Self::Space),
            "comma" | "," => Ok(Self::Comma),
            "semicolon" | ";" => Ok(Self::Semicolon),
            "tab" | "\t" | "\\t" => Ok(Self::Tab),
            _ => Err(NameError::expected("none, space, comma, semicolon or tab")),
        }
    }
}

/// Some lines of a file, which count from 1. It is shown as `2-9` or `2-`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lines {
    /// The first.
    pub first: u64,
    /// The last, unless they go on to the end.
    pub last: Option<u64>,
}

impl fmt::Display for Lines {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.last {
            Some(last) => write!(f, "{}-{last}", self.first),
            None => write!(f, "{}-", self.first),
        }
    }
}

impl FromStr for Lines {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        let error = NameError::expected("the first line and the last, from 1, as in 3-12 or 3-");
        let number = |text: &str| text.trim().parse::<u64>().map_err(|_| error);
        let (first, last) = text.split_once('-').ok_or(error)?;
        let first = number(first)?;
        let last = if last.is_empty() { None } else { Some(number(last)?) };
        if first == 0 || last.is_some_and(|last| last < first) {
            return Err(error);
        }
        Ok(Self { first, last })
    }
}

/// One call to a setter of [`Options`](crate::text::Options), as a value.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Setting {
    /// The walls' symbols.
    Walls(String),
    /// The start's mark.
    Start(String),
    /// The goals' marks.
    Goal(String),
    /// What is between the cells.
    Separator(Separator),
    /// The lines of the grid.
    Lines(Lines),
    /// Numbers are costs.
    Costs,
}

impl Setting {
    /// The name of its setter, such as `walls`.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Walls(_) => "walls",
            Self::Start(_) => "start",
            Self::Goal(_) => "goal",
            Self::Separator(_) => "separator",
            Self::Lines(_) => "lines",
            Self::Costs => "costs",
        }
    }

    /// Its value as text, unless it is a plain switch. It may hold any character of the file that
    /// can be seen, so quote it for a shell.
    pub fn value(&self) -> Option<String> {
        match self {
            Self::Walls(text) | Self::Start(text) | Self::Goal(text) => Some(text.clone()),
            Self::Separator(separator) => Some(separator.to_string()),
            Self::Lines(lines) => Some(lines.to_string()),
            Self::Costs => None,
        }
    }
}

/// A setting that may settle a refusal, and when it is the right one. It has not been tried.
///
/// ```
/// use maze_io::{Error, text};
///
/// let (file, options) = ("S01\n10E\n".as_bytes(), text::Options::default());
/// let Err(Error::Parse(error)) = text::read(file, &options) else { panic!() };
/// let suggestion = &error.suggestions[0];
/// assert_eq!(suggestion.condition, "if '1' is wall");
/// assert!(text::read(file, &options.with(suggestion.setting.clone())).is_ok());
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Suggestion {
    /// What to add. It replaces any setting of the same name.
    pub setting: Setting,
    /// A clause that begins with "if".
    pub condition: String,
}
