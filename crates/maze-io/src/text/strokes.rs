//! The characters that thin walls are drawn with.

use maze_model::memory::TryGrow;

use crate::Error;

pub const BROKEN: &str = "these look like thin walls, but the lattice is broken";

/// What a character is in a drawing, as a bit, so that several can be tested at once.
pub type Stroke = u8;
pub const SPACE: Stroke = 0;
pub const HORIZONTAL: Stroke = 1;
pub const VERTICAL: Stroke = 2;
pub const POST: Stroke = 4;
/// Anything else, such as a mark.
pub const TEXT: Stroke = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    /// Horizontal walls have lines of their own. This character is a post, as are `+` and the
    /// corners of box drawing.
    Posts(char),
    /// A horizontal wall is the floor of the cell above it.
    Underscores,
}

impl Style {
    pub fn stroke(self, char: char) -> Stroke {
        match (self, char) {
            (_, ' ') => SPACE,
            (_, '|') => VERTICAL,
            (Self::Underscores, '_') => HORIZONTAL,
            (Self::Underscores, _) => TEXT,
            (_, '-' | '─' | '━' | '═') => HORIZONTAL,
            (_, '│' | '┃' | '║') => VERTICAL,
            (_, '+' | '\u{2500}'..='\u{257f}') => POST,
            (Self::Posts(post), _) if char == post => POST,
            _ => TEXT,
        }
    }

    /// How many characters of a text are among the `wanted` strokes.
    pub fn count(self, text: &str, wanted: Stroke) -> usize {
        text.chars().filter(|&char| self.stroke(char) & wanted != 0).count()
    }
}

/// Turns lines into strokes.
pub struct Classifier {
    style: Style,
    /// A table avoids a branch on each character, which could not be predicted.
    ascii: [Stroke; 128],
    strokes: Vec<Stroke>,
}

impl Classifier {
    pub fn new(style: Style) -> Self {
        let ascii = std::array::from_fn(|byte| style.stroke(char::from(byte as u8)));
        Self { style, ascii, strokes: Vec::new() }
    }

    /// A stroke for each character, and then spaces up to at least `width`.
    pub fn strokes(&mut self, line: &str, width: usize) -> Result<&[Stroke], Error> {
        let Self { style, ascii, strokes } = self;
        strokes.clear();
        strokes.try_make_room(line.len().max(width)).map_err(Error::out_of_memory)?;
        if line.is_ascii() {
            strokes.extend(line.bytes().map(|byte| ascii[usize::from(byte) % 128]));
        } else {
            strokes.extend(line.chars().map(|char| style.stroke(char)));
        }
        strokes.resize(strokes.len().max(width), SPACE);
        Ok(strokes)
    }
}

/// Every kind of stroke that is among these.
#[inline]
pub fn union(strokes: &[Stroke]) -> Stroke {
    strokes.iter().fold(SPACE, |all, stroke| all | stroke)
}
