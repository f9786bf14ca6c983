//! Where a source's bytes come from: any reader, or one whose own buffer is read in place.

use std::io::{self, BufRead, Read};

use crate::decoded::Decoded;

pub(super) struct Input<R> {
    decoded: Decoded<R>,
    /// Set if it is read in place. The readers' types promise only `Read`, so this keeps the rest.
    as_buffered: Option<fn(&mut R) -> &mut (dyn BufRead + '_)>,
}

impl<R: Read> Input<R> {
    pub fn copied(input: R, decodes: bool) -> Self {
        Self { decoded: Decoded::new(input, decodes), as_buffered: None }
    }

    pub fn in_place(input: R) -> Self
    where
        R: BufRead,
    {
        Self { decoded: Decoded::new(input, true), as_buffered: Some(|input| input) }
    }

    /// The input, if it is read in place and needs no decoding.
    #[inline]
    pub fn buffered(&mut self) -> Option<&mut dyn BufRead> {
        Some(self.as_buffered?(self.decoded.undecoded()?))
    }

    /// In place, it copies no more than a line, so that the rows after that stay where they are.
    #[inline]
    pub fn read(&mut self, room: &mut [u8]) -> io::Result<usize> {
        let Some(input) = self.buffered() else { return self.decoded.read(room) };
        let bytes = input.fill_buf()?;
        let most = bytes.len().min(room.len());
        let count = memchr::memchr(b'\n', &bytes[..most]).map_or(most, |end| end + 1);
        room[..count].copy_from_slice(&bytes[..count]);
        input.consume(count);
        Ok(count)
    }
}
