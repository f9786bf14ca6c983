//! What a caller can say about a file, and what a refusal can suggest.

use std::fmt;

use crate::Error;

/// What settles a grid that could be read two ways. Most need only the default.
///
/// ```
/// use maze_io::text::{self, Options};
///
/// let options = Options::default().walls("1").start("2").goal("3").lines(2, None);
/// let maze = text::read("9 9 9\n2 1 3\n0 0 0\n".as_bytes(), &options)?;
/// assert_eq!(maze.grid.to_string(), ".#.\n...\n");
/// # Ok::<(), maze_io::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct Options {
    pub(super) walls: Option<String>,
    pub(super) start: Option<String>,
    pub(super) goal: Option<String>,
    pub(super) separator: Option<Separator>,
    pub(super) lines: Option<Lines>,
    pub(super) costs: bool,
}

impl Options {
    /// Makes just these characters walls, in either case. The marks stay, and all else is open.
    /// Where the cells are numbers between separators, it is a list of them, as in `12,7`.
    pub fn walls(self, walls: impl Into<String>) -> Self {
        Self { walls: Some(walls.into()), ..self }
    }

    /// Names the start's mark, in place of `S` and `A`.
    pub fn start(self, mark: impl Into<String>) -> Self {
        Self { start: Some(mark.into()), ..self }
    }

    /// Names the goals' marks, in place of `E`, `B`, `G` and `F`.
    pub fn goal(self, marks: impl Into<String>) -> Self {
        Self { goal: Some(marks.into()), ..self }
    }

    /// Says what is between the cells.
    pub fn separator(self, separator: Separator) -> Self {
        Self { separator: Some(separator), ..self }
    }

    /// Says that the grid is just these lines, which count from 1. With no `last`, it goes on to
    /// the end of the input.
    pub fn lines(self, first: u64, last: Option<u64>) -> Self {
        Self { lines: Some(Lines { first, last }), ..self }
    }

    /// Says whether numbers are the costs of their cells.
    pub fn costs(self, costs: bool) -> Self {
        Self { costs, ..self }
    }

    /// Applies the setting of a [`Suggestion`].
    pub fn with(self, setting: Setting) -> Self {
        match setting {
            Setting::Walls(walls) => self.walls(walls),
            Setting::Start(mark) => self.start(mark),
            Setting::Goal(marks) => self.goal(marks),
            Setting::Separator(separator) => self.separator(separator),
            Setting::Lines(lines) => self.lines(lines.first, lines.last),
            Setting::Costs => self.costs(true),
        }
    }

    /// Refuses what could fit no file.
    pub(super) fn check(&self) -> Result<(), Error> {
        for (name, value) in [("walls", &self.walls), ("start", &self.start), ("goal", &self.goal)]
        {
            if value.as_ref().is_some_and(String::is_empty) {
                return Err(Error::at(1, 0, format_args!("the name of the {name} is empty")));
            }
        }
        if let Some(lines) = self.lines
            && (lines.first == 0 || lines.last.is_some_and(|last| last < lines.first))
        {
            let message = format_args!("{lines} is no range of lines, which count from 1");
            return Err(Error::at(1, 0, message));
        }
        Ok(())
    }
}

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

/// One call to a setter of [`Options`], as a value.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Setting {
    /// [`Options::walls`].
    Walls(String),
    /// [`Options::start`].
    Start(String),
    /// [`Options::goal`].
    Goal(String),
    /// [`Options::separator`].
    Separator(Separator),
    /// [`Options::lines`].
    Lines(Lines),
    /// [`Options::costs`].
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

/// One way past a refusal: a setting to add to the options, and when it is the right one.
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
