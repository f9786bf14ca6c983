//! Files to read, whose failures carry their names.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use crate::advice;
use crate::failure::{self, Failure};

/// Opens a file, or standard input for `-`.
pub fn open(path: &Path) -> Result<Box<dyn Read>, Failure> {
    if path == "-" {
        if io::stdin().is_terminal() {
            failure::warn("reading from the terminal; end with Ctrl-D");
        }
        return Ok(Box::new(io::stdin().lock()));
    }
    Ok(Box::new(File::open(path).map_err(|error| fault(path, error))?))
}

/// Whether a read may wait for a writer. A plain file never does.
pub fn may_wait(path: &Path) -> bool {
    !(if path == "-" { Path::new("/dev/stdin") } else { path }).is_file()
}

pub fn name(path: &Path) -> String {
    if path == "-" { "standard input".into() } else { path.display().to_string() }
}

pub fn fault(path: &Path, message: impl Display) -> Failure {
    Failure::new(format_args!("{}: {message}", name(path)))
}

pub fn unreadable(path: &Path, error: maze_io::Error) -> Failure {
    fault(path, format_args!("{error}{}", advice::on_text(&error)))
}
