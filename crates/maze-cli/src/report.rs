//! Shows what came of `solve` or `walk`.

use std::io::{self, IsTerminal, Write};

use maze_draw::Picture;
use maze_io::json::{self, Outcome};
use maze_io::text::{self, MarkedGrid};

use crate::args::PictureFile;
use crate::{Output, Verdict, failure, files};

pub fn report(
    maze: &MarkedGrid,
    outcome: Outcome<'_>,
    as_json: bool,
    file: Option<&PictureFile>,
    out: &mut Output,
) -> Verdict {
    let summary = summary(outcome);
    let picture =
        Picture::new(&maze.grid).starts(&maze.starts).goals(&maze.goals).route(outcome.route());
    // Either output is worth having without the other.
    let saved = file.map_or(Ok(()), |file| files::save(file, picture.caption(&summary)));
    let written = match (as_json, io::stdout().is_terminal()) {
        (true, _) => json::write(out, outcome),
        (false, true) => draw(&summary, maze, picture, file.is_some(), out),
        (false, false) => list(&summary, outcome, out),
    };
    saved?;
    written?;
    Ok(matches!(outcome, Outcome::Found(_)))
}

fn summary(outcome: Outcome<'_>) -> String {
    let counted =
        |count: u64, noun: &str| format!("{count} {noun}{}", if count == 1 { "" } else { "s" });
    let counts = |route: &maze_algos::Route| {
        [counted(route.steps(), "step"), counted(route.turns(), "turn")].join(", ")
    };
    match outcome {
        Outcome::Found(route) => counts(route),
        Outcome::Closest(route) => {
            format!("no route; closest is {}: {}", route.end(), counts(route))
        }
        Outcome::NoRoute => "no route".into(),
        Outcome::Loops => "the walk loops".into(),
    }
}

fn list(summary: &str, outcome: Outcome<'_>, out: &mut Output) -> io::Result<()> {
    writeln!(out, "{summary}")?;
    outcome
        .route()
        .map_or(Ok(()), |route| text::write_moves(&mut *out, route).and_then(|()| writeln!(out)))
}

fn draw(
    summary: &str,
    maze: &MarkedGrid,
    picture: Picture<'_>,
    is_saved: bool,
    out: &mut Output,
) -> io::Result<()> {
    writeln!(out, "{summary}")?;
    out.flush()?;
    let (height, width) = console::Term::stdout().size();
    let colour = std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
        && console::colors_enabled();
    if maze.grid.rows() < height.into()
        && let Some(drawing) = picture.to_terminal(width.into(), colour)
    {
        return out.write_all(drawing.as_bytes());
    }
    if !is_saved {
        failure::warn("the grid is too large to draw here; try --picture FILE.png or --json");
    }
    Ok(())
}
