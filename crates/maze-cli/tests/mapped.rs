//! `judge` maps a plain file, and must answer it as it would a pipe.

use std::fs::File;
use std::io::{Seek, SeekFrom, Write};
use std::process::{Command, Output};

use tempfile::NamedTempFile;

/// Enough of [`case`] to fill more than two windows.
const CASES: usize = 1000;

/// A room of 100×100, whose answer is yes if a turn is allowed.
fn case(max_turns: usize) -> String {
    format!("100 100\n{}{max_turns} 1 1 100 100\n", format!("{}\n", ".".repeat(100)).repeat(100))
}

fn save(text: &str) -> NamedTempFile {
    let mut file = NamedTempFile::new().unwrap();
    file.write_all(text.as_bytes()).unwrap();
    file
}

fn judge() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_maze"));
    command.args(["judge", "hdu1728"]);
    command
}

fn expect(output: Output, status: i32, out: &str, error: &str) {
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(said.contains(error), "{said}");
    assert_eq!((output.status.code(), &output.stdout[..]), (Some(status), out.as_bytes()));
}

#[test]
fn a_large_file_is_answered_up_to_its_fault() {
    let cases = (case(0) + &case(1)).repeat(CASES / 2);
    let answers = "no\nyes\n".repeat(CASES / 2);
    let whole = save(&format!("{CASES}\n{cases}"));
    expect(judge().arg(whole.path()).output().unwrap(), 0, &answers, "");

    let spoilt = save(&format!("{}\n{cases}1 2\n.?\n", CASES + 1));
    let place = format!("case {}, line {}, column 2", CASES + 1, 102 * CASES + 3);
    expect(judge().stdin(spoilt.reopen().unwrap()).output().unwrap(), 2, &answers, &place);
}

#[test]
fn standard_input_is_read_from_its_position_to_its_end() {
    let title = "A title that something else has read\n";
    let text = format!("{title}1\n{}", case(1));
    let saved = save(&text);
    let mut input = File::open(saved.path()).unwrap();
    input.seek(SeekFrom::Start(title.len() as u64)).unwrap();
    expect(judge().stdin(input.try_clone().unwrap()).output().unwrap(), 0, "yes\n", "");
    assert_eq!(input.stream_position().unwrap(), text.len() as u64);
}

#[test]
fn an_empty_file_is_refused() {
    let output = judge().arg(save("").path()).output().unwrap();
    expect(output, 2, "", "expected the number of cases, found the end of the input");
}
