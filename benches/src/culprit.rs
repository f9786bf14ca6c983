//! Finds the first case on which a guest program crashes, hangs or disagrees.

use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use crate::Result;

/// The text of a case, and the line that answers it.
pub type Case<'a> = (&'a [u8], &'a str);

/// Writes cases as one input file.
pub fn write_input<'a>(path: &Path, cases: impl ExactSizeIterator<Item = &'a [u8]>) -> Result {
    let mut text = format!("{}\n", cases.len()).into_bytes();
    cases.for_each(|case| text.extend_from_slice(case));
    Ok(fs::write(path, text)?)
}

/// If the program fails, saves the case that shows it at `input`, and says what happens.
pub fn find(program: &Path, cases: &[Case<'_>], input: &Path) -> Result<Option<String>> {
    // Double the number of cases until it fails, so that a hang is cheap to find, and then bisect.
    let (mut passes, mut fails) = (0, 1);
    while fault(program, &cases[..fails], input)?.is_none() {
        if fails == cases.len() {
            return Ok(None);
        }
        (passes, fails) = (fails, (2 * fails).min(cases.len()));
    }
    while fails - passes > 1 {
        let middle = passes.midpoint(fails);
        *if fault(program, &cases[..middle], input)?.is_some() {
            &mut fails
        } else {
            &mut passes
        } = middle;
    }
    if let Some(fault) = fault(program, &cases[passes..fails], input)? {
        return Ok(Some(format!("{fault} on case {fails}")));
    }
    let fault = fault(program, &cases[..fails], input)?.unwrap_or("sometimes fails");
    Ok(Some(format!("{fault} on case {fails}, but only after those before it")))
}

fn fault(program: &Path, cases: &[Case<'_>], input: &Path) -> Result<Option<&'static str>> {
    write_input(input, cases.iter().map(|case| case.0))?;
    let output = input.with_extension("got");
    // A program that runs away must not fill the memory or the disk.
    let mut command = Command::new("sh");
    command
        .args(["-c", r#"ulimit -v 4000000; ulimit -f 200000; ulimit -c 0; exec "$0""#])
        .arg(program);
    let mut child = command
        .stdin(File::open(input)?)
        .stdout(File::create(&output)?)
        .stderr(Stdio::null())
        .spawn()?;
    let deadline = Instant::now() + Duration::from_millis(2000 + 20 * cases.len() as u64);
    let status = loop {
        match child.try_wait()? {
            Some(status) => break status,
            None if Instant::now() < deadline => std::thread::sleep(Duration::from_millis(1)),
            None => return Ok(child.kill().and_then(|()| child.wait()).map(|_| Some("hangs"))?),
        }
    };
    let printed = String::from_utf8_lossy(&fs::read(output)?).into_owned();
    let agrees =
        printed.split_whitespace().eq(cases.iter().flat_map(|case| case.1.split_whitespace()));
    Ok(if status.code().is_none() { Some("crashes") } else { (!agrees).then_some("disagrees") })
}
