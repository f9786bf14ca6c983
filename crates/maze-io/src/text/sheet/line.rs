//! A line that is held in memory, and the places in it.

use std::fmt::Display;

use super::run::Run;
use crate::Error;
use crate::error::offset_in;

/// A line of the file, or the part of some lines that is one row of a list.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub text: &'a str,
    /// The characters in `text`.
    pub length: usize,
    pub number: u64,
    /// The characters before `text` on its line.
    pub indent: usize,
    /// The lines right below that are like this one.
    pub run: Option<&'a Run>,
}

impl<'a> Line<'a> {
    pub fn new(text: &'a str, number: u64, indent: usize) -> Self {
        let length = if text.is_ascii() { text.len() } else { text.chars().count() };
        Self { text, length, number, indent, run: None }
    }

    pub fn trimmed(&self) -> &'a str {
        self.text.trim_ascii()
    }

    pub fn is_blank(&self) -> bool {
        self.trimmed().is_empty()
    }

    /// The characters from the first that can be seen to the last.
    pub fn width(&self) -> usize {
        self.length - (self.text.len() - self.trimmed().len())
    }

    /// The spaces that it begins with.
    pub fn margin(&self) -> usize {
        self.text.len() - self.text.trim_ascii_start().len()
    }

    pub fn has(&self, byte: u8) -> bool {
        memchr::memchr(byte, self.text.as_bytes()).is_some()
    }

    /// How many lines this stands for.
    pub fn height(&self) -> u64 {
        1 + self.run.map_or(0, |run| run.rows.into())
    }

    pub fn last_number(&self) -> u64 {
        self.number + self.height() - 1
    }

    /// Whether no line lies between this one and `below`.
    pub fn touches(&self, below: &Self) -> bool {
        self.last_number() + 1 == below.number
    }

    /// The empty text at the end.
    pub fn end(&self) -> &'a str {
        &self.text[self.text.len()..]
    }

    /// A fault in the line as a whole.
    #[cold]
    pub fn fault(&self, message: impl Display) -> Error {
        Error::at(self.number, self.indent, message)
    }

    /// A fault where `part` of the text begins.
    #[cold]
    pub fn fault_at(&self, part: &str, message: impl Display) -> Error {
        let (number, indent) = self.place_of(part);
        Error::at(number, indent, message)
    }

    /// The line where `part` of the text begins, and the characters before it there. What is not
    /// part of the text is placed at its start.
    pub fn place_of(&self, part: &str) -> (u64, usize) {
        let before = self.text.get(..offset_in(self.text, part)).unwrap_or_default();
        let line_ends = memchr::memchr_iter(b'\n', before.as_bytes()).count() as u64;
        match before.rsplit_once('\n') {
            Some((_, last)) => (self.number + line_ends, last.chars().count()),
            None => (self.number, self.indent + before.chars().count()),
        }
    }

    /// Cuts the first so many bytes off, and returns them.
    pub fn cut(&mut self, bytes: usize) -> Self {
        let (front, rest) = self.text.split_at(bytes);
        let front = Self::new(front, self.number, self.indent);
        let (number, indent) = self.place_of(rest);
        *self = Self { text: rest, length: self.length - front.length, number, indent, run: None };
        front
    }
}

/// Like `any`, but with no early way out, so that the compiler can use vectors.
#[inline]
pub fn has_byte(text: &[u8], test: impl Fn(u8) -> bool) -> bool {
    text.iter().fold(false, |found, &byte| found | test(byte))
}

/// The lines that are not blank.
pub fn filled<'a, 'b>(
    lines: &'b [Line<'a>],
) -> impl DoubleEndedIterator<Item = &'b Line<'a>> + Clone {
    lines.iter().filter(|line| !line.is_blank())
}

/// Whether at least half of the first few lines that are not blank pass a test.
pub fn mostly(lines: &[Line<'_>], test: &dyn Fn(&str) -> bool) -> bool {
    let all: usize = sample(lines).map(|line| line.count).sum();
    let passes: usize = sample(lines).filter(|line| test(line.text)).map(|line| line.count).sum();
    passes > 0 && 2 * passes >= all
}

/// A line of a sample, and how many it stands for there.
#[derive(Clone, Copy)]
pub struct Sampled<'a> {
    pub text: &'a str,
    pub count: usize,
}

/// Enough lines to tell how all are written. The rest are then held to that.
pub fn sample<'a>(lines: &[Line<'a>]) -> impl Iterator<Item = Sampled<'a>> {
    const ENOUGH: usize = 64;
    let mut wanted = ENOUGH;
    filled(lines).map_while(move |line| {
        let count = wanted.min(line.height() as usize);
        wanted -= count;
        (count > 0).then_some(Sampled { text: line.text, count })
    })
}
