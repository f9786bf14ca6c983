//! Finds a drawing of thin walls, and measures its lattice.

use std::ops::Range;

use maze_model::memory::TryGrow;

use super::prose::{Vocabulary, head, mostly, sample};
use crate::Error;
use crate::text::document::Document;
use crate::text::format::{Drawing, Posts};
use crate::text::split::Split;
use crate::text::strokes::*;

const ANY_STROKE: Stroke = HORIZONTAL | VERTICAL | POST;

/// The style of some lines, if they are mostly strokes.
pub fn style(lines: &[&str], vocabulary: &Vocabulary<'_>) -> Option<Style> {
    let has_upright = |line: &str| Style::Posts('+').count(head(line), VERTICAL | POST) > 0;
    // Inside a frame of blocks, strokes draw a route.
    let starts_with_block = |line: &str| line.trim_ascii_start().starts_with(['#', '█']);
    if !sample(lines).any(has_upright) || mostly(lines, starts_with_block) {
        return None;
    }
    let text: String = sample(lines).filter(|line| !vocabulary.has_word(line)).map(head).collect();
    let post = ['+', 'o', 'O'].into_iter().find(|post| text.contains(&format!("-{post}")));
    let posts = Style::Posts(post.unwrap_or('+'));
    let has_floors = Style::Underscores.count(&text, HORIZONTAL) > posts.count(&text, HORIZONTAL);
    let style = if has_floors { Style::Underscores } else { posts };

    let drawn = sample(lines).map(head).filter(|line| style.count(line, ANY_STROKE) > 0);
    let drawn: String = drawn.filter(|line| !vocabulary.has_word(line)).collect();
    let is_other = |char: &char| style.stroke(*char) == TEXT && *char != '.';
    let others = drawn.chars().filter(is_other).count();
    let count = |stroke: Stroke| style.count(&drawn, stroke);
    // One corridor with a door at each end has no vertical wall.
    let is_corridor = matches!(lines, [top, _, bottom] if top == bottom) && count(POST) >= 4;
    let has_both = count(HORIZONTAL) > 0 && (count(VERTICAL) > 0 || is_corridor);
    (has_both && count(ANY_STROKE) > others).then_some(style)
}

/// The lines from the first that is drawn to the last.
pub fn body(lines: &[&str], style: Style, vocabulary: &Vocabulary<'_>) -> Range<usize> {
    let is_drawn = |line: &&str| style.count(line, ANY_STROKE) > 0 && !vocabulary.has_word(line);
    let mut first = lines.iter().position(is_drawn).unwrap_or(0);
    let end = lines.iter().rposition(is_drawn).unwrap_or(0) + 1;
    // Two horizontal lines together are a title's underline and the frame.
    let next = lines[first + 1..end].iter().position(|line| !line.trim_ascii().is_empty());
    if let Some(next) = next.map(|gap| first + 1 + gap)
        && style != Style::Underscores
        && lines[first].trim_ascii().bytes().all(|byte| byte == b'-')
        && style.count(lines[next], HORIZONTAL) > 0
    {
        first = next;
    }
    first..end
}

/// The lines that are part of the drawing, and its lattice.
pub fn measure<'a>(
    document: &Document,
    lines: &[&'a str],
    style: Style,
) -> Result<(Vec<&'a str>, Drawing), Error> {
    let top = sample(lines).next().unwrap_or_default().trim_ascii_end();
    let has_posts = style.count(top, POST) > 0;
    // Between posts that are not drawn, a line with no wall is empty.
    let keeps_blanks = !has_posts && style != Style::Underscores;
    let is_part =
        |line: &&str| !line.trim_ascii().is_empty() || keeps_blanks || line.len() >= top.len();
    let mut rows = Vec::new();
    rows.try_extend(lines).map_err(Error::out_of_memory)?;
    rows.retain(is_part);
    rows.iter_mut().for_each(|row| *row = row.trim_ascii_end());
    rows.truncate(rows.iter().rposition(|row| !row.is_empty()).map_or(1, |last| last + 1));
    rows.drain(..rows.iter().position(|row| !row.is_empty()).unwrap_or(0));

    // Where posts are drawn, a column of them has several strokes, so a lone stroke is a slip.
    let fewest = if has_posts { 2 } else { 1 };
    let mut uprights: Vec<u8> = Vec::new();
    let mut is_post_line = Vec::new();
    let mut classifier = Classifier::new(style);
    for row in &rows {
        let strokes = classifier.strokes(row, 0)?;
        uprights.try_resize(uprights.len().max(strokes.len()), 0).map_err(Error::out_of_memory)?;
        for (count, stroke) in uprights.iter_mut().zip(strokes) {
            *count = count.saturating_add(u8::from(stroke & (VERTICAL | POST) != 0));
        }
        let mut flat = strokes.iter().filter(|&stroke| stroke & (HORIZONTAL | POST) != 0);
        let is_flat = flat.nth(usize::from(fewest) - 1).is_some();
        is_post_line.try_push(is_flat).map_err(Error::out_of_memory)?;
    }

    let broken = |place: &str, cause: &str| {
        document.error(place, format_args!("{BROKEN}: {cause}")).suggest_chars()
    };
    let mut across = lattice(uprights.iter().map(|&count| count >= fewest)).map_err(|col| {
        let is_upright =
            |place: &&str| place.starts_with(|it| style.stroke(it) & (VERTICAL | POST) != 0);
        let place = rows.iter().map(|row| Split::Chars.locate(row, col)).find(is_upright);
        broken(place.unwrap_or(rows[0]), "the posts are not evenly spaced across")
    })?;
    let down = if style == Style::Underscores {
        // With no inner wall to show the pitch, underscores have their usual one.
        if across.cells == 1 && across.pitch.is_multiple_of(2) {
            across = Posts { pitch: 2, cells: across.pitch / 2, ..across };
        }
        Posts { first: 0, pitch: 1, cells: rows.len() - 1 }
    } else {
        if let Some(edge) = [0, rows.len() - 1].into_iter().find(|&edge| !is_post_line[edge]) {
            return Err(broken(rows[edge], "it must begin and end with a line of posts"));
        }
        lattice(is_post_line.into_iter()).map_err(|row| {
            broken(rows[row], "the lines of posts must be evenly spaced, with cells between")
        })?
    };
    // A wall may stand clear of its posts, as in `+ - +`.
    let is_spaced = style != Style::Underscores && across.pitch >= 4 && top.contains("+ -");
    let wall_length = if is_spaced { across.pitch - 3 } else { across.pitch - 1 };
    Ok((rows, Drawing { style, across, down, wall_length }))
}

/// The coarsest lattice through the places that have posts. If it leaves no room for cells, the
/// error is the first place that is out of step.
fn lattice(has_post: impl Iterator<Item = bool> + Clone) -> Result<Posts, usize> {
    let mut places = (0..).zip(has_post).filter_map(|(place, has)| has.then_some(place));
    let first = places.next().ok_or(0usize)?;
    let second = places.clone().next().ok_or(first)?;
    let pitch = places.clone().fold(0, |pitch, place| gcd(pitch, place - first));
    if pitch < 2 {
        return Err(places.find(|place| (place - first) % (second - first) != 0).unwrap_or(second));
    }
    Ok(Posts { first, pitch, cells: (places.last().unwrap_or(second) - first) / pitch })
}

fn gcd(one: usize, other: usize) -> usize {
    if other == 0 { one } else { gcd(other, one % other) }
}
