//! Measures a drawing: where its posts are, across and down.

use maze_model::memory::TryGrow;

use super::{Stroke, Style};
use crate::Error;
use crate::text::cells::layout::suggest_chars;
use crate::text::sheet::line::Line;

/// The places of the posts along one axis, in characters or in lines.
#[derive(Clone, Copy)]
pub struct Posts {
    pub first: usize,
    pub pitch: usize,
    pub cells: usize,
}

impl Posts {
    /// The coarsest lattice through some places, which are in order. If it leaves no room for
    /// cells, the error is the first place that is out of step.
    fn through(places: &[usize]) -> Result<Self, usize> {
        let [first, second, ..] = *places else { return Err(places.first().copied().unwrap_or(0)) };
        let pitch = places.iter().fold(0, |pitch, place| gcd(pitch, place - first));
        if pitch < 2 {
            let is_off = |place: &&usize| !(*place - first).is_multiple_of(second - first);
            return Err(*places.iter().find(is_off).unwrap_or(&second));
        }
        Ok(Self { first, pitch, cells: (places[places.len() - 1] - first) / pitch })
    }
}

fn gcd(one: usize, other: usize) -> usize {
    if other == 0 { one } else { gcd(other, one % other) }
}

/// How many strokes show a column or a line to be one of posts. Where posts are drawn, a wall has
/// several, so a stroke that stands alone is a slip.
fn fewest_strokes(lines: &[Line<'_>], style: Style) -> u8 {
    if style.count(lines[0].text, Stroke::Post) > 0 { 2 } else { 1 }
}

/// The columns of the posts.
pub fn across(lines: &[Line<'_>], style: Style) -> Result<Posts, Error> {
    let is_upright = |char: char| matches!(style.stroke(char), Some(Stroke::Down | Stroke::Post));
    let mut counts: Vec<u8> = Vec::new();
    for line in lines {
        if counts.len() < line.text.len() {
            counts.try_resize(line.text.len(), 0).map_err(Error::out_of_memory)?;
        }
        for (count, char) in counts.iter_mut().zip(line.text.chars()) {
            *count = count.saturating_add(u8::from(is_upright(char)));
        }
    }
    let fewest = fewest_strokes(lines, style);
    let places = places(counts.iter().map(|&count| count >= fewest))?;
    match Posts::through(&places) {
        // With no wall down to show the pitch, underscores have their usual one.
        Ok(posts)
            if style == Style::Underscores && posts.cells == 1 && posts.pitch.is_multiple_of(2) =>
        {
            Ok(Posts { pitch: 2, cells: posts.pitch / 2, ..posts })
        }
        Ok(posts) => Ok(posts),
        Err(place) => {
            let has_it = |line: &&Line<'_>| line.text.chars().nth(place).is_some_and(is_upright);
            let line = lines.iter().find(has_it).unwrap_or(&lines[0]);
            let message =
                "these look like thin walls, but their posts are not evenly spaced across";
            Err(suggest_chars(Error::at(line.number, place, message)))
        }
    }
}

/// The lines of the posts, which include the first and the last.
pub fn down(lines: &[Line<'_>], style: Style) -> Result<Posts, Error> {
    let fewest = usize::from(fewest_strokes(lines, style));
    let is_level = |line: &Line<'_>| {
        let is_flat =
            |char: &char| matches!(style.stroke(*char), Some(Stroke::Across | Stroke::Post));
        line.text.chars().filter(is_flat).take(fewest).count() == fewest
    };
    let broken =
        |line: &Line<'_>, what: &str| line.fault(format_args!("the lattice is broken: {what}"));
    let last = &lines[lines.len() - 1];
    let is_edge = |line: &Line<'_>| is_level(line) || style.count(line.text, Stroke::Down) == 0;
    if let Some(line) = [&lines[0], last].into_iter().find(|line| !is_edge(line)) {
        return Err(broken(line, "expected it to begin and to end with a line of posts"));
    }
    let is_post_line = |(index, line): (usize, &Line<'_>)| {
        index == 0 || index == lines.len() - 1 || is_level(line)
    };
    let places = places(lines.iter().enumerate().map(is_post_line))?;
    Posts::through(&places).map_err(|place| {
        broken(&lines[place], "lines of posts must be evenly spaced, with cells between")
    })
}

fn places(flags: impl Iterator<Item = bool>) -> Result<Vec<usize>, Error> {
    let mut places = Vec::new();
    for (place, _) in flags.enumerate().filter(|&(_, flag)| flag) {
        places.try_push(place).map_err(Error::out_of_memory)?;
    }
    Ok(places)
}
