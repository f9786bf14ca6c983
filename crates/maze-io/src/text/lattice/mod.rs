//! Thin walls, drawn on a lattice: with posts, with box drawing, or with underscores and pipes.
//!
//! This file finds a drawing, [`pitch`] measures it, and [`read`] reads it.

mod pitch;
mod read;

use std::ops::Range;

use crate::text::legend::Legend;
use crate::text::rows::prose::words;
use crate::text::sheet::line::{Line, mostly, sample};

pub use read::read;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    /// Walls across have lines of their own. Besides `+` and box drawing, this character is a post.
    Posts(char),
    /// A wall across is the floor of the cell above it.
    Underscores,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stroke {
    Across,
    Down,
    Post,
}

pub fn is_box_drawing(char: char) -> bool {
    matches!(char, '\u{2500}'..='\u{257f}')
}

impl Style {
    #[inline]
    fn stroke(self, char: char) -> Option<Stroke> {
        match (self, char) {
            (_, '|') => Some(Stroke::Down),
            (Self::Underscores, '_') => Some(Stroke::Across),
            (Self::Underscores, _) => None,
            (_, '-' | '─' | '━' | '═') => Some(Stroke::Across),
            (_, '│' | '┃' | '║') => Some(Stroke::Down),
            (Self::Posts(post), _) if char == post || char == '+' => Some(Stroke::Post),
            _ => is_box_drawing(char).then_some(Stroke::Post),
        }
    }

    fn count(self, text: &str, stroke: Stroke) -> usize {
        text.chars().filter(|&char| self.stroke(char) == Some(stroke)).count()
    }

    fn is_drawn(self, text: &str) -> bool {
        text.chars().any(|char| self.stroke(char).is_some())
    }

    /// Whether a character in prose would make it look like part of the drawing.
    pub fn is_telling(self, char: char) -> bool {
        self.stroke(char) == Some(Stroke::Down)
    }

    /// The style of some lines, if they are mostly strokes.
    pub fn of(lines: &[Line<'_>], legend: &Legend) -> Option<Self> {
        // Every drawing has one of these bytes, which are quick to rule out.
        let has_stroke = |text: &&str| memchr::memchr3(b'|', b'-', 0xe2, text.as_bytes()).is_some();
        sample(lines).find(has_stroke)?;
        let drawn: Vec<&str> =
            sample(lines).filter(|text| words(text, legend).next().is_none()).collect();
        // Inside a frame of blocks, strokes draw a route.
        if mostly(lines, &|text| text.trim_ascii_start().starts_with(['#', '█'])) {
            return None;
        }
        let has_round_posts =
            |post: &char| drawn.iter().any(|text| text.contains(&format!("-{post}")[..]));
        let posts = Self::Posts(['+', 'o', 'O'].into_iter().find(has_round_posts).unwrap_or('+'));
        let total =
            |style: Self, stroke| drawn.iter().map(|text| style.count(text, stroke)).sum::<usize>();
        let has_floors = total(Self::Underscores, Stroke::Across) > total(posts, Stroke::Across);
        let style = if has_floors { Self::Underscores } else { posts };

        let [across, down, posts] =
            [Stroke::Across, Stroke::Down, Stroke::Post].map(|it| total(style, it));
        let is_shown = |char: &char| !matches!(char, ' ' | '.');
        let in_drawing = drawn.iter().filter(|text| style.is_drawn(text));
        let shown = in_drawing.flat_map(|text| text.chars()).filter(is_shown).count();
        // A corridor with a door at each end has no wall down.
        let is_corridor =
            drawn.len() <= 4 && posts >= 4 && drawn.iter().any(|text| !style.is_drawn(text));
        (across > 0 && (down > 0 || is_corridor) && 2 * (across + down + posts) > shown)
            .then_some(style)
    }

    /// The lines of the first drawing.
    pub fn find(self, lines: &[Line<'_>], legend: &Legend) -> Range<usize> {
        let is_prose = |line: &Line<'_>| {
            self.count(line.text, Stroke::Down) < 2 && words(line.text, legend).next().is_some()
        };
        let is_drawn = |line: &Line<'_>| self.is_drawn(line.text) && !is_prose(line);
        let is_level = |line: &Line<'_>| {
            self != Self::Underscores && self.count(line.text, Stroke::Across) > 0
        };
        let is_rule = |line: &Line<'_>| line.trimmed().bytes().all(|byte| byte == b'-');

        let mut first = lines.iter().position(is_drawn).unwrap_or(0);
        if is_rule(&lines[first]) && lines.get(first + 1).is_some_and(is_level) {
            first += 1;
        }
        let mut end = first + 1;
        for (index, pair) in lines.windows(2).enumerate().skip(first) {
            let is_another = !pair[0].touches(&pair[1]) && is_level(&pair[0]) && is_level(&pair[1]);
            if is_another || !pair[1].is_blank() && is_prose(&pair[1]) {
                break;
            }
            if self.is_drawn(pair[1].text) {
                end = index + 2;
            }
        }
        first..end
    }
}
