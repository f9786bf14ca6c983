//! Why a command stops short, and how it says so.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};

/// Why a command stopped short.
pub enum Failure {
    /// Whoever was reading the output has had enough.
    ClosedPipe,
    Message(String),
}

impl Failure {
    pub fn new(message: impl Display) -> Self {
        Self::Message(message.to_string())
    }
}

/// A bare I/O error is from standard output. Those of files are given their names first.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::new(format_args!("cannot write the output: {error}")),
        }
    }
}

impl From<maze_algos::Error> for Failure {
    fn from(error: maze_algos::Error) -> Self {
        Self::new(error)
    }
}

/// The failure of a last write, if it is more than a reader who has had enough. The command's own
/// verdict then stands.
pub fn unless_closed(written: io::Result<()>) -> Result<(), Failure> {
    match written.map_err(Failure::from) {
        Err(Failure::ClosedPipe) => Ok(()),
        written => written,
    }
}

/// Writes a line to standard error. If that fails too, there is nowhere left to say so.
pub fn warn(message: impl Display) {
    let _ = io::stderr().write_all(format!("maze: {message}\n").as_bytes());
}
