//! Shows what came of `solve` or `walk`.

use std::io::{self, IsTerminal, Write};

use maze_algos::Route;
use maze_draw::Picture;
use maze_io::json::{self, Outcome};
use maze_io::text;

use crate::args::{GridArgs, ReportArgs};
use crate::input::Maze;
use crate::{Output, Verdict, failure, save};

pub fn report(
    maze: &Maze,
    outcome: Outcome<'_>,
    source: &GridArgs,
    args: &ReportArgs,
    out: &mut Output,
) -> Verdict {
    let summary = summary(outcome);
    let picture = maze.picture().starts(&maze.starts).goals(&maze.goals).route(outcome.route());
    // Either output is worth having without the other.
    let saved = save::picture(&args.picture, &source.file, picture.caption(&summary));
    let written = if args.json {
        json::write(out, outcome)
    } else if io::stdout().is_terminal() {
        draw(&summary, maze, picture, args.picture.file.is_some(), out)
    } else {
        list(&summary, outcome, out)
    };
    if !matches!(outcome, Outcome::Found(_)) && !maze.advice_on_walls.is_empty() {
        failure::warn(format_args!(
            "`maze show` prints the walls that were read{}",
            maze.advice_on_walls
        ));
    }
    saved?;
    failure::unless_closed(written)?;
    Ok(matches!(outcome, Outcome::Found(_)))
}

fn summary(outcome: Outcome<'_>) -> String {
    match outcome {
        Outcome::Found(route) => counts(route),
        Outcome::Closest(route) => {
            format!("no route; closest is {}: {}", route.end(), counts(route))
        }
        Outcome::NoRoute => "no route".into(),
        Outcome::Loops => "the walk loops".into(),
    }
}

fn counts(route: &Route) -> String {
    let mut text =
        format!("{}, {}", counted(route.steps(), "step"), counted(route.turns(), "turn"));
    if route.cost() != route.steps() {
        text += &format!(", cost {}", route.cost());
    }
    text
}

/// As in "1 step" and "2 steps".
pub fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

fn list(summary: &str, outcome: Outcome<'_>, out: &mut Output) -> io::Result<()> {
    writeln!(out, "{summary}")?;
    if let Some(route) = outcome.route() {
        text::write_moves(&mut *out, route)?;
        writeln!(out)?;
    }
    Ok(())
}

fn draw(
    summary: &str,
    maze: &Maze,
    picture: Picture<'_>,
    is_saved: bool,
    out: &mut Output,
) -> io::Result<()> {
    writeln!(out, "{summary}")?;
    out.flush()?;
    let (height, width) = console::Term::stdout().size();
    let rows = maze.grid.rows();
    let lines = if maze.grid.has_thin_walls() { 2 * rows + 1 } else { rows };
    if lines < height.into()
        && let Some(drawing) = picture.to_terminal(width.into(), wants_colour())
    {
        return out.write_all(drawing.as_bytes());
    }
    if !is_saved {
        failure::warn("the grid is too large to draw here; try --picture FILE.png or --json");
    }
    Ok(())
}

/// For a terminal. `console` would take an empty `NO_COLOR` as set, which by convention it is not.
fn wants_colour() -> bool {
    let value = |name| std::env::var_os(name).unwrap_or_default();
    let is_able = !value("TERM").is_empty() && value("TERM") != "dumb" && value("CLICOLOR") != "0";
    value("NO_COLOR").is_empty() && (is_able || console::colors_enabled())
}
