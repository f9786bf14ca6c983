//! Runs the `maze` program as a user would.

mod batch;
mod contests;
mod grids;
mod reading;
#[cfg(target_os = "linux")]
mod shell;
mod units;

use std::io::{Seek, Write};
use std::process::Command;

const MAZE: &str = env!("CARGO_BIN_EXE_maze");

#[derive(Debug, PartialEq)]
struct Ran {
    status: i32,
    out: String,
    err: String,
}

fn run(command: &mut Command, input: &str) -> Ran {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input.as_bytes()).and_then(|()| file.rewind()).unwrap();
    let output = command.stdin(file).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran {
        status: output.status.code().unwrap_or(-1),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

fn maze(args: &str, input: &str) -> Ran {
    run(Command::new(MAZE).args(args.split(' ')), input)
}

impl Ran {
    /// `err` is part of the message, or empty if there must be none.
    #[track_caller]
    fn expect(&self, status: i32, out: &str, err: &str) {
        assert_eq!((self.status, &*self.out), (status, out), "{self:?}");
        assert!(self.err.contains(err) && self.err.is_empty() == err.is_empty(), "{self:?}");
    }
}
