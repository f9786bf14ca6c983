//! Holds a run of like lines at a bit a cell, which is what lets a clean grid stream.
//!
//! A line whose cells are of at most two characters leads the lines below that differ from it only
//! in which cell is which. The leader is held as text, and has every character that they have, so
//! the later stages can judge a run by its leader. Nothing here decides what a character means.

use std::io::Read;

use maze_model::Grid;
use maze_model::memory::TryGrow;
use maze_model::rows::{RowWriter, Spelling};

use super::line::has_byte;
use crate::Error;
use crate::source::Source;
use crate::text::cells::symbol::is_separator;

/// A narrower line might be a header, and would save little.
const FEWEST_CELLS: usize = 8;
/// The characters that are packed. None can be part of a lattice, a list or a separator.
const PACKED: &[u8] = b"#.*@Xx01%OW";

/// The lines below a leader.
pub struct Run {
    pub pattern: Pattern,
    /// Each row's words, with a bit set for the first of the pattern's two characters.
    bits: Vec<u64>,
}

/// Where the cells of a line are, and what they are.
#[derive(Clone, Copy)]
pub struct Pattern {
    first: usize,
    stride: usize,
    pub cells: usize,
    pub characters: [u8; 2],
}

impl Pattern {
    pub fn of(line: &[u8]) -> Option<Self> {
        let is_cell = |byte: &u8| !is_between(*byte);
        let first = line.iter().position(is_cell)?;
        let last = line.iter().rposition(is_cell)?;
        let has_open_spaces = line.starts_with(b"##") && line.ends_with(b"#");
        let stride =
            if has_open_spaces { 1 } else { 1 + line[first + 1..].iter().position(is_cell)? };
        let cells = (last - first) / stride + 1;
        let one = line[first];
        let mut places = line[first..=last].iter().copied().step_by(stride);
        let other = places.find(|&byte| byte != one).unwrap_or(one);
        let is_packed = |byte: u8| PACKED.contains(&byte) || byte == b' ' && has_open_spaces;
        let is_fit = cells >= FEWEST_CELLS && is_packed(one) && is_packed(other);
        let pattern = Self { first, stride, cells, characters: [one, other] };
        (is_fit && pattern.describes(line)).then_some(pattern)
    }

    /// Whether the cells are of the two characters, and only separators lie between them.
    fn describes(&self, line: &[u8]) -> bool {
        let [one, other] = self.characters;
        let is_cell = |byte: u8| (byte == one) | (byte == other);
        if self.cells == line.len() {
            return !has_byte(line, |byte| !is_cell(byte));
        }
        let between = || line.iter().filter(|&&byte| is_between(byte)).count();
        self.cells_of(line).all(is_cell) && self.cells + between() == line.len()
    }

    pub fn cells_of(&self, line: &[u8]) -> impl Iterator<Item = u8> {
        line[self.first..].iter().copied().step_by(self.stride).take(self.cells)
    }

    fn words(&self) -> usize {
        self.cells / 64 + 1
    }
}

fn is_between(byte: u8) -> bool {
    is_separator(byte.into())
}

impl Run {
    /// Takes up to `most` lines that are like `leader`. `scratch` is any grid.
    pub fn take(
        source: &mut Source<&mut dyn Read>,
        leader: &[u8],
        most: u64,
        scratch: &mut Grid,
    ) -> Result<Option<Self>, Error> {
        let Some(pattern) = Pattern::of(leader) else { return Ok(None) };
        let Ok((_, cols)) = Grid::check_size(1, pattern.cells as u64) else { return Ok(None) };
        let [one, other] = pattern.characters;
        let spelling = Spelling { opens: [one], walls: [other], others_are_open: false };
        let mut sieve = Sieve::new(leader, pattern)?;
        let mut run = Self { pattern, bits: Vec::new() };
        while run.rows() < most {
            let first_line = source.line_number();
            let failed = |error| Error::from_model(first_line, error);
            let held = source.held(leader.len())?;
            let length = leader.len() + if held.get(leader.len()) == Some(&b'\r') { 2 } else { 1 };
            let wanted = (most - run.rows()).min(Sieve::BATCH as u64) as u32;
            let mut writer = RowWriter::new(scratch, cols).map_err(failed)?;
            let lines = sieve.bare_lines(held, length)?;
            writer.push_lines(lines, wanted, spelling, |_, _| false).map_err(failed)?;
            let rows = writer.rows();
            if rows == 0 {
                break;
            }
            source.take(rows as usize * length, rows.into());
            run.bits.try_extend(scratch.bits().lines(0, rows)).map_err(failed)?;
            Grid::check_size(run.rows() + 1, cols.into())
                .map_err(|error| Error::from_model(source.line_number() - 1, error))?;
        }
        Ok((run.rows() > 0).then_some(run))
    }

    pub fn rows(&self) -> u64 {
        (self.bits.len() / self.pattern.words()) as u64
    }

    /// The bits of one row, from 0.
    #[inline]
    pub fn bits(&self, row: u32) -> &[u64] {
        let words = self.pattern.words();
        &self.bits[row as usize * words..][..words]
    }

    /// Gives the text of each line to `visit`.
    pub fn spell(
        &self,
        leader: &str,
        visit: &mut dyn FnMut(&str) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let Pattern { first, stride, cells, characters: [one, other] } = self.pattern;
        let mut line = Vec::new();
        line.try_extend(leader.as_bytes()).map_err(Error::out_of_memory)?;
        for row in 0..self.rows() as u32 {
            let bits = self.bits(row);
            for cell in 0..cells {
                let is_one = bits[cell / 64] >> (cell % 64) & 1 != 0;
                line[first + cell * stride] = if is_one { one } else { other };
            }
            visit(&String::from_utf8_lossy(&line))?;
        }
        Ok(())
    }
}

/// Picks the cells out of lines that are laid out as a leader is.
struct Sieve<'a> {
    leader: &'a [u8],
    pattern: Pattern,
    /// All ones for each byte that must be the leader's. Empty if the lines are only cells.
    fixed: Vec<u8>,
    bare: Vec<u8>,
}

impl<'a> Sieve<'a> {
    /// The most lines that are packed at once.
    const BATCH: usize = 128;

    fn new(leader: &'a [u8], pattern: Pattern) -> Result<Self, Error> {
        let mut fixed = Vec::new();
        if pattern.cells < leader.len() {
            fixed.try_resize(leader.len(), u8::MAX).map_err(Error::out_of_memory)?;
            for cell in 0..pattern.cells {
                fixed[pattern.first + cell * pattern.stride] = 0;
            }
        }
        Ok(Self { leader, pattern, fixed, bare: Vec::new() })
    }

    /// The lines at the front of `held`, each `length` bytes long, with nothing between the cells.
    fn bare_lines<'b>(&'b mut self, held: &'b [u8], length: usize) -> Result<&'b [u8], Error> {
        let width = self.leader.len();
        let lines = held.chunks_exact(length).take(Self::BATCH);
        if self.pattern.characters[1] == b' ' {
            // Spaces at either end would give a line another outline than its leader's.
            let is_framed = |line: &&[u8]| line[0] != b' ' && line[width - 1] != b' ';
            return Ok(&held[..lines.take_while(is_framed).count() * length]);
        }
        if self.fixed.is_empty() {
            return Ok(held);
        }
        self.bare.clear();
        for line in lines {
            let (text, end) = line.split_at(width);
            let mut differences = 0;
            for ((byte, usual), fixed) in text.iter().zip(self.leader).zip(&self.fixed) {
                differences |= (byte ^ usual) & fixed;
            }
            if differences != 0 || !matches!(end, b"\n" | b"\r\n") {
                break;
            }
            self.bare.try_make_room(self.pattern.cells + 1).map_err(Error::out_of_memory)?;
            let cells = &line[self.pattern.first..];
            if self.pattern.stride == 2 {
                // The usual stride, written so that the compiler can use vectors.
                let pairs = &cells.as_chunks().0[..self.pattern.cells];
                self.bare.extend(pairs.iter().map(|&pair| u16::from_le_bytes(pair) as u8));
            } else {
                self.bare.extend(self.pattern.cells_of(line));
            }
            self.bare.push(b'\n');
        }
        Ok(&self.bare)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_run_spells_the_lines_that_it_took_at_every_level() {
        for level in maze_model::simd::levels() {
            for (between, cells) in
                [("", 8), ("", 64), ("", 131), (",", 63), (" ", 65), (", ", 128)]
            {
                let cell =
                    |row: usize, col: usize| if (row + 3) * col % 5 == 1 { "#" } else { "." };
                let line =
                    |row| (0..cells).map(|col| cell(row, col)).collect::<Vec<_>>().join(between);
                let mut lines: Vec<String> = (0..300).map(line).collect();
                lines[290].replace_range(..1, "?");
                let text = lines[1..].join("\r\n");

                let mut scratch = Grid::default();
                scratch.set_simd_level(level);
                let mut input = text.as_bytes();
                let mut source = Source::<&mut dyn Read>::new(&mut input);
                let run = Run::take(&mut source, lines[0].as_bytes(), 1000, &mut scratch);
                let mut spelled = Vec::new();
                let mut keep = |line: &str| {
                    spelled.push(line.to_owned());
                    Ok(())
                };
                run.unwrap().unwrap().spell(&lines[0], &mut keep).unwrap();
                assert_eq!(spelled, lines[1..290]);
            }
        }
    }
}
