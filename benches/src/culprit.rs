//! Finds the first case on which a guest program crashes, hangs or disagrees.

use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::Result;

/// A program hangs if it takes longer than this, and as long again for each hundred cases.
const TIME_LIMIT: Duration = Duration::from_secs(2);
/// Runs its argument so that, if it runs away, it fills neither the memory nor the disk.
const WITH_LIMITS: &str = r#"ulimit -v 4000000; ulimit -f 200000; ulimit -c 0; exec "$0""#;

pub struct Case<'a> {
    pub text: &'a [u8],
    pub answer: &'a str,
}

/// Writes cases as one input file.
pub fn write_input<'a>(path: &Path, cases: impl ExactSizeIterator<Item = &'a [u8]>) -> Result {
    let mut text = format!("{}\n", cases.len()).into_bytes();
    cases.for_each(|case| text.extend_from_slice(case));
    Ok(fs::write(path, text)?)
}

/// If the program fails, saves the case that shows it at `input`, with what it printed beside that,
/// and says what happens.
pub fn find(program: &Path, cases: &[Case<'_>], input: &Path) -> Result<Option<String>> {
    // Double the number of cases until it fails, so that a hang is cheap to find, and then bisect.
    let mut passes = 0;
    let mut fails = 1;
    while fault(program, &cases[..fails], input)?.is_none() {
        if fails == cases.len() {
            fs::remove_file(input)?;
            fs::remove_file(input.with_extension("got"))?;
            return Ok(None);
        }
        passes = fails;
        fails = cases.len().min(2 * fails);
    }
    while fails - passes > 1 {
        let middle = passes.midpoint(fails);
        if fault(program, &cases[..middle], input)?.is_some() {
            fails = middle;
        } else {
            passes = middle;
        }
    }
    if let Some(fault) = fault(program, &cases[passes..fails], input)? {
        let answer = cases[passes].answer;
        return Ok(Some(format!("{fault} on case {fails}, whose answer is {answer:?},")));
    }
    let fault = fault(program, &cases[..fails], input)?.unwrap_or("sometimes fails");
    Ok(Some(format!("{fault} on case {fails}, but only after those before it,")))
}

fn fault(program: &Path, cases: &[Case<'_>], input: &Path) -> Result<Option<&'static str>> {
    write_input(input, cases.iter().map(|case| case.text))?;
    let output = input.with_extension("got");
    let mut child = Command::new("sh")
        .args(["-c", WITH_LIMITS])
        .arg(program)
        .stdin(File::open(input)?)
        .stdout(File::create(&output)?)
        .stderr(Stdio::null())
        .spawn()?;
    let deadline = Instant::now() + TIME_LIMIT + TIME_LIMIT * cases.len() as u32 / 100;
    let status = loop {
        if let Some(status) = child.try_wait()? {
            break status;
        }
        if Instant::now() >= deadline {
            child.kill()?;
            child.wait()?;
            return Ok(Some("hangs"));
        }
        sleep(Duration::from_millis(1));
    };
    if status.code().is_none() {
        return Ok(Some("crashes"));
    }
    let printed = fs::read(output)?;
    let expected = cases.iter().flat_map(|case| case.answer.split_whitespace());
    let agrees = String::from_utf8_lossy(&printed).split_whitespace().eq(expected);
    Ok(if agrees { None } else { Some("disagrees") })
}
