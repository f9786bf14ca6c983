//! Works out how a text grid is written, by looking ahead only as far as it must.

use std::io::Read;

use maze_model::Grid;

use super::Separator;
use super::alphabet::{Alphabet, Symbol};
use super::shape::Shape;
use crate::source::{Ahead, Source};
use crate::{Error, Hint};

pub(super) struct Layout {
    pub delimiter: Option<char>,
    pub spaces: Spaces,
    /// The character that shows open cells, unless they are blank.
    pub dot: Option<char>,
    pub cols: usize,
    /// The characters in a row, without trailing spaces.
    pub width: usize,
    /// Whether the separator was given, which settles what empty cells mean.
    pub is_told: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Spaces {
    /// They only separate or pad.
    Ignored,
    /// Each is a cell.
    Cells,
    /// Every second character is a separating space, and the others are cells.
    Alternate,
}

impl Layout {
    /// The next line that is not blank must be a row. None is taken.
    pub fn survey<R: Read>(
        source: &mut Source<R>,
        alphabet: &Alphabet<'_>,
        separator: Option<Separator>,
    ) -> Result<Self, Error> {
        let (mut ahead, mut first_row) = (Ahead::default(), None);
        let mut layout = Self {
            delimiter: None,
            spaces: Spaces::Ignored,
            dot: None,
            cols: 0,
            width: 0,
            is_told: separator.is_some(),
        };
        let (mut shape, mut all_end_empty, mut first_doubt) =
            (Shape::new(), separator.is_none(), None);
        while let Some(line) = source.look(&mut ahead)? {
            if line.text.trim_ascii().is_empty() {
                continue;
            }
            let text = &*line.decoded()?;
            if first_row.is_none() {
                first_row = Some(line.number);
                layout.delimiter = delimiter(text, alphabet, separator);
                layout.cols = layout.count(text);
                first_doubt = doubt(text, alphabet);
                let between = || text.trim_ascii_end().chars().skip(1).step_by(2);
                if separator.is_none()
                    && alphabet.is_wall(',')
                    && between().count() > 1
                    && between().all(|it| it == ',')
                {
                    let message = "the commas could be separators, but are among the named walls";
                    return Err(Error::at(line.number, 1, message).hint(Hint::NameSeparator));
                }
            }
            shape.add(line.number, text, alphabet);
            layout.width = shape.visible_width();
            layout.dot = layout.dot.or_else(|| layout.find_dot(text, alphabet, &shape));
            all_end_empty &=
                layout.delimiter.is_some_and(|it| text.trim_end_matches(' ').ends_with(it));
            if layout.dot.is_some() && !all_end_empty && separator != Some(Separator::None) {
                return Ok(layout);
            }
            let cols = if layout.delimiter.is_some() {
                layout.count(text)
            } else {
                layout.width.div_ceil(2)
            };
            Grid::check_size(shape.rows, cols as u64)
                .map_err(|error| Error::from_model(line.number, error))?;
            // An editor trims trailing tabs as it does spaces.
            if layout.delimiter == Some('\t') && layout.dot.is_none() {
                layout.cols = layout.cols.max(cols);
            }
        }

        let ambiguous =
            |why| Err(Error::at(first_row.unwrap_or(1), 0, why).hint(Hint::NameSeparator));
        (layout.spaces, layout.cols) = match (layout.delimiter, separator) {
            (Some(_), _) if layout.dot.is_some() => {
                return ambiguous(
                    "every row ends in a separator, which could be a stray or an open cell",
                );
            }
            (Some(_), _) => return Ok(layout),
            (None, Some(Separator::Space)) => (Spaces::Alternate, shape.width(true).div_ceil(2)),
            (None, None) if shape.alternates && layout.width > 1 => {
                return ambiguous("the spaces could be open cells or separators");
            }
            (None, None) if shape.is_indented() => {
                return ambiguous(
                    "the spaces left of the outer wall could be open cells; if they are an indent, remove it",
                );
            }
            (None, None) => {
                if let Some(doubt) = first_doubt {
                    return ambiguous(doubt);
                }
                if let Some((line, width)) = shape.stray_row() {
                    let message = format_args!(
                        "only this row is longer than {width}, so the others would be padded with open cells"
                    );
                    return Err(Error::at(line, width, message).hint(Hint::NameSeparator));
                }
                (Spaces::Cells, shape.width(true))
            }
            (None, _) => (Spaces::Cells, shape.width(false)),
        };
        layout.dot = None;
        Ok(layout)
    }

    /// A `.` is always the dot. Under named walls another open character is, unless the grid also has
    /// spaces that must be cells.
    fn find_dot(&self, text: &str, alphabet: &Alphabet<'_>, shape: &Shape) -> Option<char> {
        let is_open = |char: char| alphabet.symbol(char) == Some(Symbol::Open);
        if text.contains('.') && is_open('.') {
            return Some('.');
        }
        let spaces_are_spare = self.delimiter.is_some() || shape.alternates || !shape.has_spaces;
        let is_dot = |&char: &char| {
            is_open(char) && !matches!(char, ' ' | '"') && Some(char) != self.delimiter
        };
        if alphabet.is_custom && spaces_are_spare { text.chars().find(is_dot) } else { None }
    }

    /// Whether a row may be short, because an editor could have trimmed it.
    pub fn pads_rows(&self) -> bool {
        self.dot.is_none() && self.delimiter.is_none_or(|delimiter| delimiter == '\t')
    }

    /// Visits each cell of a line: its offset in bytes, its character, and whether that stands alone
    /// between separators as it should.
    #[inline(always)]
    pub fn try_for_each_cell<E>(
        &self,
        text: &str,
        mut visit: impl FnMut(usize, char, bool) -> Result<(), E>,
    ) -> Result<(), E> {
        if let Some(delimiter) = self.delimiter {
            let (mut cell, mut visible) = ((0, ' '), 0);
            for (offset, char) in text.char_indices().chain([(text.len(), delimiter)]) {
                if char == delimiter {
                    visit(cell.0.min(offset), cell.1, visible <= 1)?;
                    (cell, visible) = ((offset + 1, ' '), 0);
                } else if !is_padding(char) {
                    cell = if visible == 0 { (offset, char) } else { cell };
                    visible += 1;
                }
            }
            return Ok(());
        }
        for (place, (offset, char)) in text.char_indices().enumerate() {
            let is_gap = self.spaces == Spaces::Alternate && place % 2 == 1;
            if !((is_gap || self.spaces == Spaces::Ignored) && char.is_ascii_whitespace()) {
                visit(offset, char, !is_gap)?;
            }
        }
        Ok(())
    }

    pub fn count(&self, text: &str) -> usize {
        let mut count = 0;
        let Ok(()) = self.try_for_each_cell::<std::convert::Infallible>(text, |_, _, _| {
            count += 1;
            Ok(())
        });
        count
    }
}

/// What may surround a cell between delimiters.
#[inline(always)]
fn is_padding(char: char) -> bool {
    matches!(char, ' ' | '\t' | '"')
}

fn delimiter(
    first_row: &str,
    alphabet: &Alphabet<'_>,
    separator: Option<Separator>,
) -> Option<char> {
    // A tab beside a run of cells is only padding.
    let splits_cells = |it: char| {
        it != '\t'
            || first_row.split(it).all(|field| field.trim_matches(is_padding).chars().count() <= 1)
    };
    match separator {
        Some(Separator::Comma) => Some(','),
        Some(Separator::Semicolon) => Some(';'),
        Some(Separator::Tab) => Some('\t'),
        Some(Separator::None | Separator::Space) => None,
        None => [',', ';', '\t']
            .into_iter()
            .find(|&it| first_row.contains(it) && !alphabet.is_wall(it) && splits_cells(it)),
    }
}

/// Why a first row that is all cells may yet be something else.
fn doubt(first_row: &str, alphabet: &Alphabet<'_>) -> Option<&'static str> {
    let (text, is_wall) = (first_row.trim_ascii(), |char| alphabet.is_wall(char));
    let has_word =
        || text.split(|char: char| !char.is_alphabetic()).any(|word| word.chars().count() >= 3);
    if !text.contains(is_wall) && has_word() {
        return Some("this could be a title or a row; if it is a title, remove it");
    }
    let is_list = text.starts_with('[') && text.ends_with(']') && !is_wall('[');
    is_list.then_some(
        "the brackets and spaces could be open cells; if they are not, remove the brackets",
    )
}
