//! What to try after a refusal. Each piece of advice is an indented line that follows the error.

use maze_algos::{Cell, Error, Grid};
use maze_draw::scan;
use maze_io::Hint;
use maze_io::text::Setting;

use crate::args::GridArgs;

pub fn on_text(error: &maze_io::Error) -> String {
    let maze_io::Error::Parse(error) = error else { return String::new() };
    if error.hint == Some(Hint::UseJudgeReader) {
        return "\n  Use `maze judge poj3083` or `maze judge hdu1728`".into();
    }
    let mut advice = String::new();
    for suggestion in &error.suggestions {
        advice += &format!("\n  Use {} {}", option(&suggestion.setting), suggestion.condition);
    }
    advice
}

pub fn on_marks(args: &GridArgs) -> &'static str {
    if !args.names_a_cell() {
        return "";
    }
    "\n  Use --from and --to for cells; --start and --goal name the marks in the file"
}

pub fn on_picture(error: &scan::Error) -> String {
    match error {
        scan::Error::UnclearWalls { threshold } => format!(
            "\n  Use --light-walls if they are light\n  Use --threshold {threshold} if they are dark"
        ),
        scan::Error::ZeroCost(_) => "\n  Use --walls 0 if black is wall".into(),
        scan::Error::Format(_) => "\n  Save it as a PNG".into(),
        _ => String::new(),
    }
}

/// For a picture that was read with no options, and may have lost its floor.
pub fn on_walls(scan: &scan::Scan, args: &GridArgs) -> String {
    if args.any_option().is_some() || scan.resolution.is_some() {
        return String::new();
    }
    let dim =
        scan.lower_threshold.map(|it| format!("\n  Use --threshold {it} if the floor is dim"));
    dim.unwrap_or_default() + "\n  Use --light-walls if the walls are light"
}

pub fn on_query(grid: &Grid, error: &Error) -> String {
    if *error == Error::TurnLimitOnCosts {
        return "\n  Use --turn-cost to make turns expensive, or --minimize steps to leave the costs out".into();
    }
    // For a cell that is in a wall or outside, x and y are the usual cause.
    let (Error::Outside { cell, .. } | Error::InWall { cell, .. }) = *error else {
        return String::new();
    };
    let swapped = Cell::new(cell.col, cell.row);
    if grid.is_wall(swapped) {
        return String::new();
    }
    format!("\n  Cells are ROW,COL. With row and column swapped, {swapped} is open")
}

/// A setting as it is typed into a shell.
fn option(setting: &Setting) -> String {
    let name = setting.name();
    let Some(value) = setting.value() else { return format!("--{name}") };
    let joint = if value.starts_with('-') { '=' } else { ' ' };
    if value.chars().all(|char| char.is_alphanumeric() || ",.-+_".contains(char)) {
        return format!("--{name}{joint}{value}");
    }
    format!("--{name}{joint}'{}'", value.replace('\'', r"'\''"))
}
