//! A program that answers a scenario, and times itself.

use std::path::{Path, PathBuf};
use std::process::Command;

use crate::Result;

/// It is called with its arguments and then `MAP SCEN`. It prints an answer a line, and
/// `us_per_query N` on standard error.
#[derive(Clone)]
pub struct Program {
    pub name: String,
    path: PathBuf,
    args: Vec<String>,
}

pub struct Timing {
    /// For one query.
    pub micros: f64,
    pub answers: Vec<String>,
}

impl Program {
    pub fn new(name: &str, path: &Path, args: &[&str]) -> Self {
        Self {
            name: name.into(),
            path: path.into(),
            args: args.iter().map(|&arg| arg.into()).collect(),
        }
    }

    pub fn parse(text: &str) -> std::result::Result<Self, &'static str> {
        let (name, command) = text.split_once('=').ok_or("expected NAME=COMMAND")?;
        let words: Vec<_> = command.split_whitespace().collect();
        let (path, args) = words.split_first().ok_or("the command is empty")?;
        Ok(Self::new(name, Path::new(path), args))
    }

    pub fn time(&self, map: &Path, scenario: &Path) -> Result<Timing> {
        let output = Command::new(&self.path).args(&self.args).args([map, scenario]).output();
        let output = output.map_err(|error| format!("{}: {error}", self.path.display()))?;
        let report = String::from_utf8_lossy(&output.stderr);
        let micros = report
            .lines()
            .find_map(|line| line.strip_prefix("us_per_query")?.trim().parse().ok())
            .ok_or_else(|| {
                format!("{} gave no us_per_query on {}: {report}", self.name, map.display())
            })?;
        let answers =
            String::from_utf8(output.stdout)?.split_whitespace().map(String::from).collect();
        Ok(Timing { micros, answers })
    }
}

/// The times, once each has given the same answers as the first.
pub fn agreed(names: &[&str], timings: &[Timing], map: &Path) -> Result<Vec<f64>> {
    for (name, timing) in names.iter().zip(timings) {
        if timing.answers != timings[0].answers {
            return Err(format!("{name} disagrees with {} on {}", names[0], map.display()).into());
        }
    }
    Ok(timings.iter().map(|timing| timing.micros).collect())
}
