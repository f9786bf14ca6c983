//! A block such as `█` takes three bytes. With only the first of those, a row has a byte a cell.

use maze_model::memory::TryGrow;

use crate::Error;

/// The first byte of every block.
pub const FIRST_BYTE: u8 = 0xe2;

#[derive(Clone, Copy)]
pub struct Block(pub char);

impl Block {
    /// The first character that is not ASCII, if it is a block, a shade or a shape.
    pub fn first_in(text: &str) -> Option<Self> {
        if text.is_ascii() {
            return None;
        }
        let char = text.chars().find(|char| !char.is_ascii())?;
        ('\u{2580}'..='\u{25ff}').contains(&char).then_some(Self(char))
    }

    /// Whether this block begins wherever a text has its first byte.
    fn is_whole_in(self, text: &[u8]) -> bool {
        let mut block = [0; 3];
        self.0.encode_utf8(&mut block);
        let from = |skipped: usize| text.get(skipped..).unwrap_or_default();
        let mut is_other = from(text.len().saturating_sub(2)).contains(&FIRST_BYTE);
        for ((&first, &second), &third) in text.iter().zip(from(1)).zip(from(2)) {
            is_other |= (first == FIRST_BYTE) & ((second != block[1]) | (third != block[2]));
        }
        !is_other
    }
}

/// A text with a byte for each of its blocks, unless it has another wide character. With no
/// `block`, it is the text itself.
pub fn narrow<'a>(
    text: &'a [u8],
    block: Option<Block>,
    room: &'a mut Vec<u8>,
) -> Result<Option<&'a [u8]>, Error> {
    let Some(block) = block else { return Ok(Some(text)) };
    room.try_resize(text.len(), 0).map_err(Error::out_of_memory)?;
    let room = &mut room[..];
    let mut length = 0;
    for &byte in text {
        // The later bytes of a character are overwritten by the next.
        room[length] = byte;
        length += usize::from(byte & 0xc0 != 0x80);
    }
    let blocks = memchr::memchr_iter(FIRST_BYTE, text).count();
    let has_only_blocks = length + 2 * blocks == text.len() && block.is_whole_in(text);
    Ok(has_only_blocks.then_some(&room[..length]))
}
