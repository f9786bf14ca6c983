//! How a file is written: the value that detection produces and parsing applies.

use super::legend::Legend;
use super::split::Split;
use super::strokes::Style;
use crate::Error;

pub struct Format<'a> {
    /// The text of each row, without any padding around it. There is at least one.
    pub rows: Vec<&'a str>,
    pub layout: Layout,
    pub legend: Legend,
    /// What was skipped or assumed.
    pub notes: Vec<String>,
}

#[derive(Clone, Copy)]
pub enum Layout {
    Table(Table),
    Drawing(Drawing),
}

impl Layout {
    /// Whether a cell can be a number or a word.
    pub fn is_separated(self) -> bool {
        matches!(self, Self::Table(table) if table.split.is_separated())
    }
}

/// Rows of cells.
#[derive(Clone, Copy)]
pub struct Table {
    pub split: Split,
    pub cols: usize,
    /// Whether a short row ends in open cells, which an editor has trimmed.
    pub fills_short_rows: bool,
}

impl Table {
    /// Every row must have the length that most of them have, going by three.
    pub fn of_even_rows(rows: &[&str], split: Split) -> Result<Self, Error> {
        let count = |index: usize| split.count(rows[index]);
        let last = rows.len() - 1;
        let cols = if count(last / 2)? == count(last)? { count(last)? } else { count(0)? };
        Ok(Self { split, cols, fills_short_rows: false })
    }
}

/// Thin walls, drawn on a lattice.
#[derive(Clone, Copy)]
pub struct Drawing {
    pub style: Style,
    /// The columns of the posts, in characters.
    pub across: Posts,
    /// The lines of the posts.
    pub down: Posts,
    /// The characters in a whole horizontal wall.
    pub wall_length: usize,
}

/// Evenly spaced posts along one axis, with a cell between each two.
#[derive(Clone, Copy)]
pub struct Posts {
    pub first: usize,
    pub pitch: usize,
    pub cells: usize,
}
