//! Decoded input, a line at a time, in a buffer that grows only as far as a line needs.

use std::io::{ErrorKind, Read};
use std::ops::Range;

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use maze_model::memory::TryGrow;

use crate::Error;

/// Room for the longest row, with each cell three bytes wide, quoted and separated.
const LONGEST_LINE: usize = 8 << 20;
/// Large enough to make system calls rare, and small enough to stay in the cache.
const USUAL_BUFFER: usize = 64 << 10;
/// Enough for any file that people keep, and few enough that an endless run is soon refused.
const MAX_BLANK_LINES: u64 = 100_000;
/// Of a run of blank lines, which may be rows of spaces.
const MAX_BLANK_BYTES: u64 = 64 << 20;

pub(crate) struct Source<R> {
    input: DecodeReaderBytes<R, Vec<u8>>,
    buffer: Vec<u8>,
    /// The part of the buffer that has been read and not yet taken.
    held: Range<usize>,
    is_drained: bool,
    lines_taken: u64,
    /// Whether the last line ended in a carriage return that a line feed may yet follow.
    awaits_line_feed: bool,
    blanks: Blanks,
}

/// The latest run of blank lines.
#[derive(Default)]
struct Blanks {
    last_line: u64,
    lines: u64,
    bytes: u64,
}

#[derive(Clone, Copy)]
pub(crate) struct Line<'a> {
    /// Without its line end.
    pub text: &'a [u8],
    pub end: &'a [u8],
    pub number: u64,
}

/// Where a line is in the buffer.
#[derive(Clone, Copy)]
struct Span {
    start: usize,
    text_end: usize,
    end: usize,
}

impl<R: Read> Source<R> {
    pub fn new(input: R) -> Self {
        Self::with_decoding(input, true)
    }

    pub fn with_decoding(input: R, decodes: bool) -> Self {
        let input = DecodeReaderBytesBuilder::new()
            .bom_sniffing(decodes)
            .strip_bom(decodes)
            .utf8_passthru(true)
            .build(input);
        Self {
            input,
            buffer: Vec::new(),
            held: 0..0,
            is_drained: false,
            lines_taken: 0,
            awaits_line_feed: false,
            blanks: Blanks::default(),
        }
    }

    /// The number of the next line.
    pub fn line_number(&self) -> u64 {
        self.lines_taken + 1
    }

    /// All that has been read and not taken, which is at least the next line if that is a row.
    #[inline]
    pub fn held(&mut self, row_length: usize) -> Result<&[u8], Error> {
        if self.held.len() < row_length + "\r\n".len() {
            self.find_line()?;
        }
        Ok(&self.buffer[self.held.clone()])
    }

    pub fn take(&mut self, bytes: usize, lines: u64) {
        self.held.start += bytes;
        self.lines_taken += lines;
    }

    #[inline]
    pub fn next_line(&mut self) -> Result<Option<Line<'_>>, Error> {
        let Some(span) = self.find_line()? else { return Ok(None) };
        self.take_line(span);
        Ok(Some(self.line(span)))
    }

    /// The next line that is not blank.
    #[inline]
    pub fn next_filled_line(&mut self) -> Result<Option<Line<'_>>, Error> {
        let Some(span) = self.find_filled_line()? else { return Ok(None) };
        self.take_line(span);
        Ok(Some(self.line(span)))
    }

    /// The text of the next line, which stays to be taken.
    pub fn peek_line(&mut self) -> Result<Option<&[u8]>, Error> {
        Ok(self.find_line()?.map(|span| self.line(span).text))
    }

    /// The text of the next line that is not blank, which stays to be taken.
    pub fn peek_filled_line(&mut self) -> Result<Option<&[u8]>, Error> {
        Ok(self.find_filled_line()?.map(|span| self.line(span).text))
    }

    /// Takes note that the last line was blank, and refuses an endless run of those.
    pub fn count_blank_line(&mut self, length: usize) -> Result<(), Error> {
        if self.blanks.last_line + 1 != self.lines_taken {
            self.blanks = Blanks::default();
        }
        self.blanks.last_line = self.lines_taken;
        self.blanks.lines += 1;
        self.blanks.bytes += length as u64;
        if self.blanks.lines <= MAX_BLANK_LINES && self.blanks.bytes <= MAX_BLANK_BYTES {
            return Ok(());
        }
        let message = format_args!(
            "too many blank lines together: the most is {MAX_BLANK_LINES}, or \
             {MAX_BLANK_BYTES} bytes"
        );
        Err(Error::at(self.lines_taken, 0, message))
    }

    #[inline]
    fn find_filled_line(&mut self) -> Result<Option<Span>, Error> {
        while let Some(span) = self.find_line()? {
            if !self.line(span).text.trim_ascii_start().is_empty() {
                return Ok(Some(span));
            }
            self.take_line(span);
            self.count_blank_line(span.text_end - span.start)?;
        }
        Ok(None)
    }

    #[inline]
    fn take_line(&mut self, span: Span) {
        self.take(span.end - span.start, 1);
        self.awaits_line_feed = self.held.is_empty() && self.buffer[span.end - 1] == b'\r';
    }

    /// The line that was taken last.
    #[inline]
    fn line(&self, span: Span) -> Line<'_> {
        let (text, end) = self.buffer[span.start..span.end].split_at(span.text_end - span.start);
        Line { text, end, number: self.lines_taken }
    }

    /// Finds the next line. It reads no further than that line's first line end, so that a caller
    /// can answer before more input comes.
    #[inline]
    fn find_line(&mut self) -> Result<Option<Span>, Error> {
        let mut length = 0;
        loop {
            let rest = &self.buffer[self.held.clone()];
            let more = memchr::memchr2(b'\n', b'\r', &rest[length..]);
            length = more.map_or(rest.len(), |more| length + more);
            if length > LONGEST_LINE {
                let message = format_args!("a line may have at most {LONGEST_LINE} bytes");
                return Err(Error::at(self.line_number(), 0, message));
            }
            let ending = match rest[length..] {
                [] if !self.is_drained => {
                    self.read_more()?;
                    continue;
                }
                [] if length == 0 => return Ok(None),
                [] => 0,
                [b'\r', b'\n', ..] => 2,
                _ => 1,
            };
            let start = self.held.start;
            return Ok(Some(Span {
                start,
                text_end: start + length,
                end: start + length + ending,
            }));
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
                self.buffer.try_resize(size + more, 0).map_err(Error::out_of_memory)?;
            }
        }
        match self.input.read(&mut self.buffer[self.held.end..]) {
            Ok(0) => self.is_drained = true,
            Ok(count) => {
                if std::mem::take(&mut self.awaits_line_feed) && self.buffer[self.held.end] == b'\n'
                {
                    self.held.start += 1;
                }
                self.held.end += count;
            }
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
