//! Thin walls, drawn on a lattice: with posts, with box drawing, or with underscores and pipes.
//!
//! This file finds a drawing, [`pitch`] measures it, and [`read`] reads it.

mod pitch;
mod read;

use std::ops::Range;

use crate::text::legend::Legend;
use crate::text::rows::prose::words;
use crate::text::sheet::line::{Line, Sampled, has_byte, mostly, sample};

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

/// The strokes among posts. A table, since which character comes next cannot be foreseen.
const ASCII_STROKES: [Option<Stroke>; 128] = {
    let mut strokes = [None; 128];
    strokes[b'-' as usize] = Some(Stroke::Across);
    strokes[b'|' as usize] = Some(Stroke::Down);
    strokes[b'+' as usize] = Some(Stroke::Post);
    strokes
};

impl Style {
    #[inline]
    fn stroke(self, char: char) -> Option<Stroke> {
        match (self, char) {
            (Self::Underscores, '_') => Some(Stroke::Across),
            (Self::Underscores, '|') => Some(Stroke::Down),
            (Self::Underscores, _) => None,
            (Self::Posts(post), _) if char == post => Some(Stroke::Post),
            (_, '\0'..='\x7f') => ASCII_STROKES[char as usize],
            (_, '─' | '━' | '═') => Some(Stroke::Across),
            (_, '│' | '┃' | '║') => Some(Stroke::Down),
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
        // This is quick to rule out. The second byte of box drawing is 0x94 or 0x95.
        let may_be_stroke = |byte: u8| matches!(byte, b'|' | b'-' | 0x94 | 0x95);
        if !sample(lines).any(|line| has_byte(line.text.as_bytes(), may_be_stroke)) {
            return None;
        }
        // Inside a frame of blocks, strokes draw a route.
        if mostly(lines, &|text| text.trim_ascii_start().starts_with(['#', '█'])) {
            return None;
        }
        let wordless: Vec<Sampled<'_>> =
            sample(lines).filter(|line| words(line.text, legend).next().is_none()).collect();
        let total = |count: &dyn Fn(&str) -> usize| -> usize {
            wordless.iter().map(|line| line.count * count(line.text)).sum()
        };
        let strokes = |style: Self, stroke| total(&|text| style.count(text, stroke));

        let is_used = |post: &&str| wordless.iter().any(|line| line.text.contains(post));
        let post = ["-+", "-o", "-O"].into_iter().find(is_used).and_then(|it| it.chars().last());
        let posts = Self::Posts(post.unwrap_or('+'));
        let has_floors =
            strokes(Self::Underscores, Stroke::Across) > strokes(posts, Stroke::Across);
        let style = if has_floors { Self::Underscores } else { posts };

        let [across, down, posts] =
            [Stroke::Across, Stroke::Down, Stroke::Post].map(|stroke| strokes(style, stroke));
        let shown_in = |text: &str| text.chars().filter(|char| !matches!(char, ' ' | '.')).count();
        let shown = total(&|text| if style.is_drawn(text) { shown_in(text) } else { 0 });
        // A corridor with a door at each end has no wall down.
        let is_corridor = total(&|_| 1) <= 4
            && posts >= 4
            && wordless.iter().any(|line| !style.is_drawn(line.text));
        let is_mostly_strokes = 2 * (across + down + posts) > shown;
        (across > 0 && (down > 0 || is_corridor) && is_mostly_strokes).then_some(style)
    }

    /// The lines of the first drawing.
    pub fn find(self, lines: &[Line<'_>], legend: &Legend) -> Range<usize> {
        let is_prose = |line: &Line<'_>| {
            words(line.text, legend).next().is_some() && self.count(line.text, Stroke::Down) < 2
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
