//! Decoded input, a line at a time, in a buffer that grows only as far as a line needs.

use std::borrow::Cow;
use std::io::{ErrorKind, Read};
use std::ops::Range;

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use maze_model::memory::TryGrow;

use crate::Error;

/// Room for the longest row, with each cell three bytes wide, quoted and separated.
const LONGEST_LINE: usize = 8 << 20;
/// Large enough to make system calls rare, and small enough to stay in the cache.
const USUAL_BUFFER: usize = 64 << 10;

pub(crate) struct Source<R> {
    input: DecodeReaderBytes<R, [u8; 1024]>,
    buffer: Vec<u8>,
    /// The part of the buffer that has been read and not yet taken.
    held: Range<usize>,
    is_drained: bool,
    lines_taken: u64,
}

#[derive(Clone, Copy)]
pub(crate) struct Line<'a> {
    /// Without its line end.
    pub text: &'a [u8],
    pub end: &'a [u8],
    pub number: u64,
}

/// A line that is longer is not a title.
pub(crate) const LONGEST_TITLE: usize = 1024;

impl<'a> Line<'a> {
    /// The line as text. Bytes that are not UTF-8 are tolerated only where it could be a title.
    pub fn decoded(self) -> Result<Cow<'a, str>, Error> {
        match str::from_utf8(self.text) {
            Ok(text) => Ok(text.into()),
            Err(_) if self.text.len() <= LONGEST_TITLE => Ok(String::from_utf8_lossy(self.text)),
            Err(error) => {
                let (good, rest) = self.text.split_at(error.valid_up_to());
                Err(Error::expected(
                    self.number,
                    String::from_utf8_lossy(good).chars().count(),
                    "a cell",
                    rest,
                ))
            }
        }
    }
}

/// How far ahead of the lines taken a look has got.
#[derive(Clone, Copy, Default)]
pub(crate) struct Ahead {
    bytes: usize,
    lines: u64,
}

impl<R: Read> Source<R> {
    pub fn new(input: R) -> Self {
        Self::with_decoding(input, true)
    }

    pub fn with_decoding(input: R, decodes: bool) -> Self {
        let mut decoder = DecodeReaderBytesBuilder::new();
        let input = decoder
            .utf8_passthru(true)
            .strip_bom(decodes)
            .bom_sniffing(decodes)
            .build_with_buffer(input, [0; 1024]);
        let input = input.expect("the buffer has room for a character");
        Self { input, buffer: Vec::new(), held: 0..0, is_drained: false, lines_taken: 0 }
    }

    /// The number of the next line.
    pub fn line_number(&self) -> u64 {
        self.lines_taken + 1
    }

    /// All that has been read and not taken, which is at least the next line if that is a row.
    #[inline]
    pub fn held(&mut self, row_length: usize) -> Result<&[u8], Error> {
        if self.held.len() < row_length + "\r\n".len() {
            self.find_line(Ahead::default())?;
        }
        Ok(&self.buffer[self.held.clone()])
    }

    pub fn take(&mut self, bytes: usize, lines: u64) {
        self.held.start += bytes;
        self.lines_taken += lines;
    }

    pub fn catch_up(&mut self, ahead: &mut Ahead) {
        let Ahead { bytes, lines } = std::mem::take(ahead);
        self.take(bytes, lines);
    }

    #[inline]
    pub fn next_line(&mut self) -> Result<Option<Line<'_>>, Error> {
        let Some((text, end)) = self.find_line(Ahead::default())? else { return Ok(None) };
        self.take(end - text.start, 1);
        Ok(Some(self.line(text, end, self.lines_taken)))
    }

    /// The next line that is not blank.
    #[inline]
    pub fn next_filled_line(&mut self) -> Result<Option<Line<'_>>, Error> {
        while let Some((text, end)) = self.find_line(Ahead::default())? {
            self.take(end - text.start, 1);
            if !self.buffer[text.clone()].trim_ascii_start().is_empty() {
                return Ok(Some(self.line(text, end, self.lines_taken)));
            }
        }
        Ok(None)
    }

    /// Looks at the line at `ahead` and moves it on. The line stays to be taken.
    pub fn look(&mut self, ahead: &mut Ahead) -> Result<Option<Line<'_>>, Error> {
        let Some((text, end)) = self.find_line(*ahead)? else { return Ok(None) };
        *ahead = Ahead { bytes: end - self.held.start, lines: ahead.lines + 1 };
        Ok(Some(self.line(text, end, self.lines_taken + ahead.lines)))
    }

    #[inline]
    fn line(&self, text: Range<usize>, end: usize, number: u64) -> Line<'_> {
        Line { end: &self.buffer[text.end..end], text: &self.buffer[text], number }
    }

    /// The text of a line in the buffer, and where the next one starts.
    #[inline]
    fn find_line(&mut self, ahead: Ahead) -> Result<Option<(Range<usize>, usize)>, Error> {
        let mut length = 0;
        loop {
            let first = self.held.start + ahead.bytes;
            let rest = &self.buffer[first..self.held.end];
            length = memchr::memchr2(b'\n', b'\r', &rest[length..])
                .map_or(rest.len(), |more| length + more);
            let end = match rest[length..] {
                _ if length > LONGEST_LINE => {
                    let message = format_args!("a line may have at most {LONGEST_LINE} bytes");
                    return Err(Error::at(self.line_number() + ahead.lines, 0, message));
                }
                [] | [b'\r'] if !self.is_drained => {
                    self.read_more()?;
                    continue;
                }
                [] if length == 0 => return Ok(None),
                [] => 0,
                [b'\r', b'\n', ..] => 2,
                _ => 1,
            };
            return Ok(Some((first..first + length, first + length + end)));
        }
    }

    fn read_more(&mut self) -> Result<(), Error> {
        let size = self.buffer.len();
        if self.held.end == size {
            if self.held.start > 0 {
                self.buffer.copy_within(self.held.clone(), 0);
                self.held = 0..self.held.len();
            }
            if size < USUAL_BUFFER || self.held.len() > size / 2 {
                // A small input needs only the first page.
                let more = if size == 0 { 1 << 12 } else { USUAL_BUFFER };
                self.buffer.try_resize(size + more, 0).map_err(|_| Error::OutOfMemory)?;
            }
        }
        match self.input.read(&mut self.buffer[self.held.end..]) {
            Ok(count) => (self.held.end, self.is_drained) = (self.held.end + count, count == 0),
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => return Err(error.into()),
        }
        Ok(())
    }
}

/// A run of digits as a number, where one that is too large for anything is `u64::MAX`.
#[inline]
pub(crate) fn parse_number(digits: &[u8]) -> Option<u64> {
    let mut number = 0u64;
    for &digit in digits {
        let digit = char::from(digit).to_digit(10)?;
        number = if number < u64::MAX / 10 { number * 10 + u64::from(digit) } else { u64::MAX };
    }
    (!digits.is_empty()).then_some(number)
}
