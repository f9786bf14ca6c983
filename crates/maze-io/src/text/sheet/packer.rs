//! Packs the lines below a leader into its [`Run`].
//!
//! It is given whole lines, one at a time. So what is packed depends neither on the line ends nor
//! on how the input arrives.

use fearless_simd::{prelude::*, u8x64};
use maze_model::Grid;
use maze_model::memory::TryGrow;
use maze_model::simd::{Level, vectorize};

use super::block::{self, Block};
use super::line::has_byte;
use super::run::{MOST_KINDS, Places, Run};
use crate::Error;
use crate::text::cells::symbol::is_separator;

/// A narrower line might be a header, and would save little.
const FEWEST_CELLS: usize = 8;
/// The characters that are packed, beside a block. None is a usual mark, a stroke or a separator.
const PACKED: &[u8] = b"#.*@Xx%OTW0123456789";
/// A byte that no line has.
const NONE: u8 = b'\n';

pub struct Packer {
    level: Level,
    block: Option<Block>,
    sieve: Sieve,
    /// The character of each kind, or [`NONE`].
    kinds: [u8; MOST_KINDS],
    run: Run,
    /// Room for a line with a byte for each block.
    narrow: Vec<u8>,
    last_line: Vec<u8>,
}

impl Packer {
    /// A packer for the lines that are like `leader`, if that can lead a run.
    pub fn new(leader: &str, level: Level) -> Result<Option<Self>, Error> {
        let block = Block::first_in(leader);
        // Blocks are slow to narrow, and a space beside them is likely an open cell.
        if leader.len() < FEWEST_CELLS || block.is_some() && has_outer_space(leader.as_bytes()) {
            return Ok(None);
        }
        let mut narrow = Vec::new();
        let Some(line) = block::narrow(leader.as_bytes(), block, &mut narrow)? else {
            return Ok(None);
        };
        let Some(mut sieve) = Sieve::new(line)? else { return Ok(None) };
        let places = sieve.places;
        let Some(cells) = sieve.cells(line) else { return Ok(None) };
        let Some(kinds) = find_kinds(level, cells) else { return Ok(None) };
        if kinds.contains(&b' ') && !sieve.between.is_empty() {
            return Ok(None);
        }

        let character = |&byte: &u8| match block {
            Some(Block(block)) if byte == block::FIRST_BYTE => block,
            _ => char::from(byte),
        };
        let characters = kinds.iter().take_while(|&&byte| byte != NONE).map(character).collect();
        let run = Run { places, characters, rows: 0, planes: Default::default() };
        Ok(Some(Self { level, block, sieve, kinds, run, narrow, last_line: Vec::new() }))
    }

    /// Takes the line of this number if it is like the leader, and says whether it is.
    pub fn push(&mut self, number: u64, text: &[u8]) -> Result<bool, Error> {
        // An open space at either end would give the line another outline than its leader's.
        if self.kinds.contains(&b' ') && has_outer_space(text) {
            return Ok(false);
        }
        let line = block::narrow(text, self.block, &mut self.narrow)?;
        let Some(cells) = line.and_then(|line| self.sieve.cells(line)) else { return Ok(false) };
        let words = self.run.words_in_row();
        let first = self.run.rows as usize * words;
        let [low, high] = &mut self.run.planes;
        low.try_resize(first + words, 0).map_err(Error::out_of_memory)?;
        if self.run.characters.len() > 2 {
            high.try_resize(first + words, 0).map_err(Error::out_of_memory)?;
        }
        let planes = [&mut low[first..], high.get_mut(first..).unwrap_or_default()];
        if pack(self.level, cells, self.kinds, planes).is_err() {
            return Ok(false);
        }
        self.run.rows += 1;
        Grid::check_size(u64::from(self.run.rows) + 1, cells.len() as u64)
            .map_err(|error| Error::from_model(number, error))?;
        self.last_line.clear();
        self.last_line.try_extend(text).map_err(Error::out_of_memory)?;
        Ok(true)
    }

    /// The lines that were taken, if any. The last comes back as text, since the stages look
    /// closely at the bottom of a grid, as they do at its top.
    pub fn finish(mut self) -> Option<(Run, Vec<u8>)> {
        self.run.rows = self.run.rows.checked_sub(1)?;
        Some((self.run, self.last_line))
    }
}

fn has_outer_space(line: &[u8]) -> bool {
    line.starts_with(b" ") || line.ends_with(b" ")
}

fn is_packed(byte: u8) -> bool {
    byte == block::FIRST_BYTE || PACKED.contains(&byte)
}

/// The characters of some cells in the order in which they come, if those can be packed.
fn find_kinds(level: Level, cells: &[u8]) -> Option<[u8; MOST_KINDS]> {
    let mut kinds = [cells[0], NONE, NONE, NONE];
    let mut count = 1;
    while let Err(other) = pack(level, cells, kinds, [&mut [], &mut []]) {
        *kinds.get_mut(count)? = other;
        count += 1;
    }
    // Among dots, digits or several characters, where the spaces stand decides what they are.
    let has_open_spaces =
        matches!(kinds, [wall, b' ', NONE, _] if !matches!(wall, b'.' | b'0'..=b'9'));
    let others = if has_open_spaces { &kinds[..1] } else { &kinds[..count] };
    others.iter().all(|&byte| is_packed(byte)).then_some(kinds)
}

/// Writes the bits of each cell's kind to those planes that are not empty. The error is the first
/// cell that is of no kind.
#[inline(never)]
fn pack(
    level: Level,
    cells: &[u8],
    kinds: [u8; MOST_KINDS],
    planes: [&mut [u64]; 2],
) -> Result<(), u8> {
    vectorize!(level, simd => pack_with(simd, cells, kinds, planes))
}

#[inline(always)]
fn pack_with<S: Simd>(
    simd: S,
    cells: &[u8],
    kinds: [u8; MOST_KINDS],
    [low, high]: [&mut [u64]; 2],
) -> Result<(), u8> {
    let (chunks, rest) = cells.as_chunks::<64>();
    let mut last = [kinds[0]; 64];
    last[..rest.len()].copy_from_slice(rest);
    for index in 0..cells.len().div_ceil(64) {
        let chunk = chunks.get(index).unwrap_or(&last);
        let bytes = u8x64::from_slice(simd, chunk);
        let lows = bytes.simd_eq(kinds[1]) | bytes.simd_eq(kinds[3]);
        let highs = bytes.simd_eq(kinds[2]) | bytes.simd_eq(kinds[3]);
        let known = bytes.simd_eq(kinds[0]) | lows | highs;
        if !known.all_true() {
            return Err(chunk[known.to_bitmask().trailing_ones() as usize]);
        }
        if let Some(word) = low.get_mut(index) {
            *word = lows.to_bitmask();
        }
        if let Some(word) = high.get_mut(index) {
            *word = highs.to_bitmask();
        }
    }
    Ok(())
}

/// Picks the cells out of lines that are laid out as a leader is.
struct Sieve {
    places: Places,
    length: usize,
    /// The leader with [`NONE`] for its cells, or nothing if it is all cells.
    between: Vec<u8>,
    cells: Vec<u8>,
}

impl Sieve {
    /// The sieve of a line whose cells are evenly spaced, with only separators around them.
    fn new(leader: &[u8]) -> Result<Option<Self>, Error> {
        let Some(places) = find_places(leader) else { return Ok(None) };
        let mut between = Vec::new();
        let mut cells = Vec::new();
        if places.cells < leader.len() {
            cells.try_make_room(places.cells).map_err(Error::out_of_memory)?;
            between.try_extend(leader).map_err(Error::out_of_memory)?;
            places.all().for_each(|place| between[place] = NONE);
        }
        let is_other = |byte: u8| (byte != NONE) & !is_separator(byte.into());
        if has_byte(&between, is_other) {
            return Ok(None);
        }
        Ok(Some(Self { places, length: leader.len(), between, cells }))
    }

    fn cells<'a>(&'a mut self, line: &'a [u8]) -> Option<&'a [u8]> {
        if line.len() != self.length {
            return None;
        }
        if self.between.is_empty() {
            return Some(line);
        }
        let mut differs = false;
        for (&byte, &usual) in line.iter().zip(&self.between) {
            differs |= (usual != NONE) & (byte != usual);
        }
        if differs {
            return None;
        }
        let Places { first, stride, cells } = self.places;
        let last = first + (cells - 1) * stride;
        self.cells.clear();
        if stride == 2 {
            // The usual stride, written so that the compiler can use vectors.
            let (pairs, _) = line[first..last].as_chunks();
            self.cells.extend(pairs.iter().map(|&pair| u16::from_le_bytes(pair) as u8));
        } else {
            self.cells.extend(line[first..last].chunks_exact(stride).map(|chunk| chunk[0]));
        }
        self.cells.push(line[last]);
        Some(&self.cells)
    }
}

/// Where the cells of a line would be, to go by its first two and its last.
fn find_places(line: &[u8]) -> Option<Places> {
    let is_cell = |&byte: &u8| !is_separator(byte.into());
    let first = line.iter().position(is_cell)?;
    let last = line.iter().rposition(is_cell)?;
    let stride = 1 + line[first + 1..].iter().position(is_cell)?;
    let places = Places { first, stride, cells: (last - first) / stride + 1 };
    // Most lines that cannot lead are found out here, at no cost.
    let may_be_packed = |place: usize| is_packed(line[place]) || stride == 1 && line[place] == b' ';
    let begins_well = places.all().take(FEWEST_CELLS).all(may_be_packed);
    (places.cells >= FEWEST_CELLS && begins_well).then_some(places)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_run_spells_the_lines_that_it_took_at_every_level() {
        let layouts = [("", 8), ("", 64), ("", 131), (",", 63), (" ", 65), (", ", 128)];
        let alphabets: [&[&str]; 3] = [&["#", "."], &["█", ".", "@"], &["0", "1", "2", "7"]];
        for level in maze_model::simd::levels() {
            for (between, cells) in layouts {
                for alphabet in alphabets {
                    let line = |row: usize| {
                        let cell = |col: usize| alphabet[(row + 1) * col % 7 % alphabet.len()];
                        (0..cells).map(cell).collect::<Vec<_>>().join(between)
                    };
                    assert_packs(level, (0..20).map(line).collect());
                }
            }
        }
    }

    #[test]
    fn open_spaces_are_packed_inside_a_frame() {
        let lines = ["██  █  █", "█   ██ █", "█ █    █"].map(String::from);
        assert_packs(maze_model::simd::best(), lines.into());
    }

    fn assert_packs(level: Level, lines: Vec<String>) {
        let [leader, inner @ .., last] = &lines[..] else { panic!() };
        let mut packer = Packer::new(leader, level).unwrap().unwrap();
        for line in &lines[1..] {
            assert!(packer.push(1, line.as_bytes()).unwrap());
            for (place, char) in line.char_indices() {
                let damaged = format!("{}?{}", &line[..place], &line[place + char.len_utf8()..]);
                assert!(!packer.push(1, damaged.as_bytes()).unwrap());
            }
        }
        let (run, last_line) = packer.finish().unwrap();
        let mut spelled = Vec::new();
        let mut keep = |line: &str| {
            spelled.push(line.to_owned());
            Ok(())
        };
        run.spell(leader, &mut keep).unwrap();
        assert_eq!(spelled, inner);
        assert_eq!(last_line, last.as_bytes());
    }
}
