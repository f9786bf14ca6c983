//! The outline of a grid whose open cells are spaces, where a stray one could open a way round.

use super::alphabet::Alphabet;

/// What the rows seen so far have in common. Widths are in characters.
pub(super) struct Shape {
    pub rows: u64,
    /// Each row's width with trailing spaces, its width without, and its leading spaces.
    full: Spread,
    trimmed: Spread,
    indent: Spread,
    /// The rows whose first visible character is a wall, and those whose last is.
    walled: [u64; 2],
    pub has_spaces: bool,
    /// Whether every second character is a space.
    pub alternates: bool,
}

/// The least and the most of some numbers, how often each came, and the line where the most did.
#[derive(Clone, Copy)]
struct Spread {
    least: (usize, u64),
    most: (usize, u64),
    line_of_most: u64,
}

impl Spread {
    fn add(&mut self, value: usize, line: u64) {
        if value < self.least.0 {
            self.least = (value, 0);
        }
        if value > self.most.0 {
            (self.most, self.line_of_most) = ((value, 0), line);
        }
        self.least.1 += u64::from(value == self.least.0);
        self.most.1 += u64::from(value == self.most.0);
    }

    fn is_even(self) -> bool {
        self.least.0 == self.most.0
    }
}

impl Shape {
    pub fn new() -> Self {
        let none = Spread { least: (usize::MAX, 0), most: (0, 0), line_of_most: 0 };
        Self {
            rows: 0,
            full: none,
            trimmed: none,
            indent: none,
            walled: [0; 2],
            has_spaces: false,
            alternates: true,
        }
    }

    pub fn add(&mut self, line: u64, text: &str, alphabet: &Alphabet<'_>) {
        let (trimmed, visible) = (text.trim_ascii_end(), text.trim_ascii());
        let (width, is_wall) = (trimmed.chars().count(), |char| alphabet.is_wall(char));
        self.rows += 1;
        self.trimmed.add(width, line);
        self.full.add(width + text.len() - trimmed.len(), line);
        self.indent.add(trimmed.len() - visible.len(), line);
        self.walled[0] += u64::from(visible.starts_with(is_wall));
        self.walled[1] += u64::from(visible.ends_with(is_wall));
        self.has_spaces = self.has_spaces || trimmed.contains(' ');
        self.alternates =
            self.alternates && trimmed.chars().skip(1).step_by(2).all(|char| char == ' ');
    }

    /// The widest row, without its trailing spaces.
    pub fn visible_width(&self) -> usize {
        self.trimmed.most.0
    }

    /// Trailing spaces are cells if they square the grid off, unless they lie outside its frame.
    pub fn width(&self, heeds_frame: bool) -> usize {
        let is_framed = heeds_frame && self.trimmed.is_even() && self.is_most(self.walled[1]);
        if self.full.is_even() && !is_framed { self.full.most.0 } else { self.visible_width() }
    }

    /// Whether spaces lie down the whole left side, outside a frame.
    pub fn is_indented(&self) -> bool {
        self.indent.least.0 > 0 && self.is_most(self.indent.least.1) && self.is_most(self.walled[0])
    }

    /// The line of the one row that sticks out of a frame, and the width of all the others.
    pub fn stray_row(&self) -> Option<(u64, usize)> {
        let Spread { least, most, line_of_most } = self.trimmed;
        let is_alone = most.1 == 1 && least.1 == self.rows - 1 && !self.full.is_even();
        (is_alone && self.is_most(self.walled[1])).then_some((line_of_most, least.0))
    }

    fn is_most(&self, rows: u64) -> bool {
        self.rows >= 3 && 2 * rows > self.rows
    }
}
