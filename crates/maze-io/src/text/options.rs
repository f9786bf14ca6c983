//! What a caller can say about a file.

use crate::Error;
use crate::settings::{Lines, Separator, Setting};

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
    /// Makes just these characters walls. The marks stay, and all else is open. Where cells are
    /// separated, it is a list that may hold numbers and words, as in `12,7` or `True`.
    ///
    /// Here and for the marks, a letter matches only its own case if the grid has that case.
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

    /// Applies the setting of a [`Suggestion`](super::Suggestion).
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

    /// The values of `walls`, `start` and `goal` that were given.
    pub(super) fn names(&self) -> impl Iterator<Item = &str> {
        [&self.walls, &self.start, &self.goal].into_iter().flatten().map(String::as_str)
    }

    /// Whether a symbol that nothing names can still be a cell.
    pub(super) fn allows_unnamed(&self) -> bool {
        self.walls.is_some() || self.costs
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
