//! What the two judge formats share: a count, and that many cases of numbers and rows.

use std::io::Read;
use std::ops::RangeInclusive;

use maze_model::Grid;

use crate::Error;
use crate::rows::{self, Legend};
use crate::source::{Source, parse_number};

pub(crate) struct Cases<R> {
    source: Source<R>,
    /// Whether to check the exact layout, and the problem's constraints.
    pub is_strict: bool,
    allowed_count: RangeInclusive<u64>,
    count: Option<u64>,
    begun: u64,
    has_failed: bool,
}

/// A number, and where it stood.
#[derive(Clone, Copy, Default)]
pub(crate) struct Number {
    pub value: u64,
    pub line: u64,
    offset: usize,
    name: &'static str,
}

impl Number {
    #[inline]
    pub fn within(self, range: RangeInclusive<u64>) -> Result<u64, Error> {
        if range.contains(&self.value) {
            return Ok(self.value);
        }
        let Self { name, value, .. } = self;
        let (least, most) = range.into_inner();
        Err(self.fault(format_args!("{name} must be {least} to {most}, and is {value}")))
    }

    pub fn fault(self, message: impl std::fmt::Display) -> Error {
        Error::at(self.line, self.offset, message)
    }
}

impl<R: Read> Cases<R> {
    pub fn new(input: R, is_strict: bool, allowed_count: RangeInclusive<u64>) -> Self {
        let source = Source::with_decoding(input, !is_strict);
        Self { source, is_strict, allowed_count, count: None, begun: 0, has_failed: false }
    }

    /// Reads the next case, if there is one, with `read`, which is given its number.
    #[inline]
    pub fn next<T>(
        &mut self,
        read: impl FnOnce(&mut Self, u64) -> Result<T, Error>,
    ) -> Result<Option<T>, Error> {
        if self.has_failed {
            let line = self.source.line_number();
            return Err(Error::at(line, 0, "an earlier error ended the reading"));
        }
        // It stays set if an error leaves this function early.
        self.has_failed = true;
        let mut case = None;
        if self.has_more()? {
            self.begun += 1;
            let number = self.begun;
            let name_case = |error: Error| error.with(|it| it.case = Some(number));
            case = Some(read(self, number).map_err(name_case)?);
        }
        self.has_failed = false;
        Ok(case)
    }

    #[inline]
    fn has_more(&mut self) -> Result<bool, Error> {
        let count = match self.count {
            Some(count) => count,
            None => {
                let [count] = self.numbers(["the number of cases"])?;
                *self.count.insert(self.constrained(count, self.allowed_count.clone())?)
            }
        };
        if self.begun < count {
            return Ok(true);
        }
        let extra = if self.is_strict {
            self.source.next_line()?
        } else {
            self.source.next_filled_line()?
        };
        let Some(line) = extra else { return Ok(false) };
        let message =
            format_args!("expected the end of the input, since the count of cases is {count}");
        Err(Error::at(line.number, 0, message))
    }

    /// A number's value, which a strict reader holds to `range`.
    #[inline]
    pub fn constrained(&self, number: Number, range: RangeInclusive<u64>) -> Result<u64, Error> {
        if self.is_strict { number.within(range) } else { Ok(number.value) }
    }

    /// Reads a line of just these numbers.
    #[inline]
    pub fn numbers<const N: usize>(
        &mut self,
        names: [&'static str; N],
    ) -> Result<[Number; N], Error> {
        let line = rows::expect_line(&mut self.source, self.is_strict, names[0])?;
        let text = if self.is_strict { line.text } else { line.text.trim_ascii_end() };

        let fault = |offset: usize, expected: &str| {
            Error::expected(line.number, offset, expected, &text[offset..])
        };
        let mut numbers = [Number::default(); N];
        let mut end = 0;
        for (number, name) in numbers.iter_mut().zip(names) {
            let rest = &text[end..];
            let gap = if self.is_strict {
                usize::from(end > 0 && rest.starts_with(b" "))
            } else {
                rest.len() - rest.trim_ascii_start().len()
            };
            let offset = end + gap;
            end = offset + text[offset..].iter().take_while(|byte| byte.is_ascii_digit()).count();
            let value = parse_number(&text[offset..end]).ok_or_else(|| fault(offset, name))?;
            if self.is_strict && text[offset] == b'0' && end > offset + 1 {
                return Err(fault(offset, "a number with no leading zero"));
            }
            *number = Number { value, line: line.number, offset, name };
        }
        if end < text.len() {
            Err(fault(end, &format!("the line to end after {}", names[N - 1])))
        } else {
            Ok(numbers)
        }
    }

    /// Reads the rows of a grid, whose sides the problem limits to `sides`.
    #[inline]
    pub fn grid(
        &mut self,
        grid: &mut Grid,
        [rows, cols]: [Number; 2],
        sides: RangeInclusive<u32>,
        legend: &mut impl Legend,
    ) -> Result<(), Error> {
        let sides = u64::from(*sides.start())..=u64::from(*sides.end());
        let size = Grid::check_size(
            self.constrained(rows, sides.clone())?,
            self.constrained(cols, sides)?,
        );
        let size = size.map_err(|error| Error::from_model(rows.line, error))?;
        rows::read(&mut self.source, grid, size, legend, self.is_strict)
    }
}
