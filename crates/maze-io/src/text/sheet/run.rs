//! A run of like lines, held at a bit or two a cell, which is what lets a large grid stream.
//!
//! A line whose cells are of at most four characters leads the lines below that differ from it only
//! in which cell is which. The leader is held as text, and has every character that they have, so
//! the later stages can judge a run by its leader. Nothing here decides what a character means.

use maze_model::Cell;

use crate::Error;

/// The most characters that the cells of a run may have.
pub const MOST_KINDS: usize = 4;

/// Where the cells of a line are, in characters.
#[derive(Clone, Copy)]
pub struct Places {
    pub first: usize,
    pub stride: usize,
    pub cells: usize,
}

impl Places {
    pub fn all(self) -> impl Iterator<Item = usize> {
        (self.first..).step_by(self.stride).take(self.cells)
    }
}

/// The lines below a leader. A cell's kind is the index of its character.
pub struct Run {
    pub places: Places,
    pub characters: Vec<char>,
    pub rows: u32,
    /// A row after another, for each bit of a kind. With two characters, the second is empty.
    pub(super) planes: [Vec<u64>; 2],
}

impl Run {
    pub(super) fn words_in_row(&self) -> usize {
        self.places.cells.div_ceil(64)
    }

    /// The low bits and the high bits of the kinds of the word that a cell is in.
    #[inline]
    fn words(&self, cell: Cell) -> [u64; 2] {
        let index = cell.row as usize * self.words_in_row() + cell.col as usize / 64;
        [self.planes[0][index], self.planes[1].get(index).copied().unwrap_or(0)]
    }

    #[inline]
    pub fn kind(&self, cell: Cell) -> usize {
        let [low, high] = self.words(cell).map(|word| (word >> (cell.col % 64)) & 1);
        (2 * high + low) as usize
    }

    pub fn character(&self, cell: Cell) -> char {
        self.characters[self.kind(cell)]
    }

    /// Which of the 64 cells from `first` are of a wanted kind. Past the row's end, the kind is 0.
    #[inline]
    pub fn among(&self, first: Cell, wanted: [bool; MOST_KINDS]) -> u64 {
        let [low, high] = self.words(first);
        let kinds = [!low & !high, low & !high, !low & high, low & high];
        let mut word = 0;
        for (cells, is_wanted) in kinds.into_iter().zip(wanted) {
            word |= if is_wanted { cells } else { 0 };
        }
        word
    }

    /// Gives the text of each line to `visit`.
    pub fn spell(
        &self,
        leader: &str,
        visit: &mut dyn FnMut(&str) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let mut line = String::new();
        line.try_reserve(leader.len() * char::MAX_LEN_UTF8).map_err(Error::out_of_memory)?;
        for row in 0..self.rows {
            let mut cells = (0..).zip(self.places.all()).peekable();
            line.clear();
            for (place, usual) in leader.chars().enumerate() {
                let cell = cells.next_if(|&(_, next)| next == place);
                line.push(cell.map_or(usual, |(col, _)| self.character(Cell::new(row, col))));
            }
            visit(&line)?;
        }
        Ok(())
    }
}
