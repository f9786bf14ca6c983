//! Takes off a byte order mark, and turns the UTF-16 that follows one into UTF-8.
//!
//! A general decoder would bring 150 KB of tables for other encodings into every C program.

use std::collections::VecDeque;
use std::io::{self, Read};

pub(crate) struct Decoded<R> {
    input: R,
    encoding: Encoding,
    /// Bytes that have been read, and are not yet a whole character.
    raw: Vec<u8>,
    ready: VecDeque<u8>,
}

enum Encoding {
    Unknown,
    Bytes,
    Utf16(fn([u8; 2]) -> u16),
}

impl<R: Read> Decoded<R> {
    /// Unless it `heeds_mark`, the bytes pass as they are.
    pub fn new(input: R, heeds_mark: bool) -> Self {
        let encoding = if heeds_mark { Encoding::Unknown } else { Encoding::Bytes };
        Self { input, encoding, raw: Vec::new(), ready: VecDeque::new() }
    }

    fn read_mark(&mut self) -> io::Result<()> {
        (&mut self.input).take(3 - self.raw.len() as u64).read_to_end(&mut self.raw)?;
        let (encoding, mark) = match self.raw[..] {
            [0xef, 0xbb, 0xbf] => (Encoding::Bytes, 3),
            [0xff, 0xfe, ..] => (Encoding::Utf16(u16::from_le_bytes), 2),
            [0xfe, 0xff, ..] => (Encoding::Utf16(u16::from_be_bytes), 2),
            _ => (Encoding::Bytes, 0),
        };
        self.raw.drain(..mark);
        if let Encoding::Bytes = encoding {
            self.ready = std::mem::take(&mut self.raw).into();
        }
        self.encoding = encoding;
        Ok(())
    }

    /// Decodes what one read gives, and says whether the input has ended.
    fn decode_more(&mut self, unit_of: fn([u8; 2]) -> u16) -> io::Result<bool> {
        let mut chunk = [0; 4096];
        let count = self.input.read(&mut chunk)?;
        self.raw.extend_from_slice(&chunk[..count]);
        let (mut pairs, _) = self.raw.as_chunks();
        let begins_pair = |last: &[u8; 2]| (0xd800..0xdc00).contains(&unit_of(*last));
        if count > 0 && pairs.last().is_some_and(begins_pair) {
            pairs = &pairs[..pairs.len() - 1];
        }
        let chars = char::decode_utf16(pairs.iter().copied().map(unit_of));
        let mut text: String =
            chars.map(|char| char.unwrap_or(char::REPLACEMENT_CHARACTER)).collect();
        self.raw.drain(..2 * pairs.len());
        if count == 0 && self.raw.pop().is_some() {
            text.push(char::REPLACEMENT_CHARACTER);
        }
        self.ready = text.into_bytes().into();
        Ok(count == 0)
    }
}

impl<R: Read> Read for Decoded<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.ready.is_empty() {
            match self.encoding {
                Encoding::Unknown => self.read_mark()?,
                Encoding::Bytes => return self.input.read(buffer),
                Encoding::Utf16(unit_of) => {
                    if self.decode_more(unit_of)? {
                        break;
                    }
                }
            }
        }
        self.ready.read(buffer)
    }
}
