//! The details of a fault in any text.

use std::ffi::c_char;
use std::fmt::Write;
use std::mem::MaybeUninit;

use maze_io::{Hint, ParseError};

use crate::boundary::offer;
use crate::status::*;

/// The place and the cause of MAZE_ERROR_PARSE. It is written only with that status.
#[repr(C)]
pub struct maze_parse_error {
    /// The case of a judge file, from 1, or else 0.
    pub case_number: u64,
    /// The line, from 1.
    pub line: u64,
    /// The character on that line, from 1.
    pub column: u64,
    /// The cause, and any settings that would settle it, in UTF-8, ended by a zero. One that is too long
    /// ends with "...", and maze_parser_notes has all of it.
    pub message: [c_char; 256],
}

/// The status of a reader's error, whose details go to `out` if it is given.
#[cold]
pub(crate) fn report(
    error: &maze_io::Error,
    out: Option<&mut MaybeUninit<maze_parse_error>>,
) -> Stop {
    let error = match error {
        maze_io::Error::Parse(error) => error,
        maze_io::Error::OutOfMemory => return Stop(MAZE_ERROR_OUT_OF_MEMORY),
        _ => return Stop(MAZE_ERROR_READ),
    };
    let details = maze_parse_error {
        case_number: error.case.unwrap_or(0),
        line: error.line,
        column: error.column,
        message: shorten(&explain(error)),
    };
    offer(out, details);
    Stop(MAZE_ERROR_PARSE)
}

/// The cause, and then each way past it, by the name of the parser's setting.
pub(crate) fn explain(error: &ParseError) -> String {
    let mut text = error.message.clone();
    for suggestion in &error.suggestions {
        let value = suggestion.setting.value().unwrap_or("1".into());
        _ = write!(
            text,
            "; set {} to \"{value}\" {}",
            suggestion.setting.name(),
            suggestion.condition
        );
    }
    if error.hint == Some(Hint::UseJudgeReader) {
        text.push_str("; a maze_reader reads contest input");
    }
    text
}

/// As much of a text as fits before a zero, in whole characters.
fn shorten<const ROOM: usize>(text: &str) -> [c_char; ROOM] {
    let ending = if text.len() < ROOM { "" } else { "..." };
    let kept = &text[..text.floor_char_boundary(ROOM - 1 - ending.len())];
    let mut message = [0; ROOM];
    for (place, byte) in message.iter_mut().zip(kept.bytes().chain(ending.bytes())) {
        *place = byte as c_char;
    }
    message
}

#[cfg(test)]
mod tests {
    use super::shorten;

    #[test]
    fn a_long_message_is_cut_between_characters() {
        let bytes = |text| shorten::<8>(text).map(|byte| byte.to_ne_bytes()[0]);
        assert_eq!(&bytes("abcdefg"), b"abcdefg\0");
        assert_eq!(&bytes("abcdefgh"), b"abcd...\0");
        assert_eq!(&bytes("abc█def"), b"abc...\0\0");
    }
}
