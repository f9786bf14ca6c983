//! A grid as rooms with exits.
//!
//! Most mazes have *rooms* at every second cell, *links* between them, and wall at the *posts* that
//! are left. So does the lattice of a maze with thin walls. A search can then work at *half scale*, and
//! visit the rooms alone, which are a quarter of the cells. On any other grid, every cell is a room.
//!
//! ```text
//! #-#-#    o  a room
//! -o-o-    -  a link, which may be open or wall
//! #-#-#    #  a post
//! ```

use fearless_simd::{Simd, mask8x32, mask8x64, prelude::*, u8x32, u16x32};
use maze_model::bits::{EVEN_BITS, MARGIN};
use maze_model::simd::vectorize;
use maze_model::{Cell, Grid, Heading};

use super::scan::{BITS_PER_LOAD, Exits, Scan};

/// The rooms whose exits are worked out at once.
pub const BATCH: usize = 512;
/// The flags that come with each room's exits, so that no such byte is 0.
pub const UNVISITED: u8 = 0x30;
/// The rooms in a word of the grid's bits, at half scale.
const ROOMS_PER_WORD: usize = 32;

#[derive(Clone, Copy)]
pub struct Rooms<'a> {
    pub grid: &'a Grid,
    /// The steps from a room to the next: 2 at half scale, and otherwise 1.
    pub spacing: u32,
    /// The top left room.
    pub origin: Cell,
    /// What going down a row of rooms adds to a number. At half scale it is a whole number of words.
    pub pitch: usize,
}

impl<'a> Rooms<'a> {
    /// Every cell is a room, and has its own number.
    pub fn of_cells(grid: &'a Grid) -> Self {
        Self { grid, spacing: 1, origin: Cell::new(0, 0), pitch: grid.cols() as usize }
    }

    /// The grid's posts must all be wall.
    pub(super) fn at_half_scale(grid: &'a Grid, origin: Cell) -> Self {
        Self { grid, spacing: 2, origin, pitch: grid.bits().stride() * ROOMS_PER_WORD }
    }

    /// One more than the highest number.
    pub fn len(self) -> usize {
        self.grid.rows().div_ceil(self.spacing) as usize * self.pitch
    }

    #[inline(always)]
    pub fn number(self, room: Cell) -> usize {
        (room.row / self.spacing) as usize * self.pitch + (room.col / self.spacing) as usize
    }

    pub fn cell(self, number: usize) -> Cell {
        let (row, col) = ((number / self.pitch) as u32, (number % self.pitch) as u32);
        Cell::new(row * self.spacing + self.origin.row, col * self.spacing + self.origin.col)
    }

    /// Whether an open cell is a room, and not a link.
    pub fn is_room(self, cell: Cell) -> bool {
        (cell.row % self.spacing, cell.col % self.spacing) == (self.origin.row, self.origin.col)
    }

    /// The next room from an open cell in each heading that has one, with the steps to it.
    pub fn next_to(self, cell: Cell) -> impl Iterator<Item = (Heading, usize, u32)> {
        let steps = if self.is_room(cell) { self.spacing } else { 1 };
        Heading::ALL.into_iter().filter_map(move |heading| {
            let room = cell.moved(heading, steps);
            let is_open = self.grid.is_open(cell.moved(heading, 1)) && self.grid.is_open(room);
            is_open.then(|| (heading, self.number(room), steps))
        })
    }

    /// The one room that an open cell is, or the two that it links. Either may be missing.
    pub fn at(self, cell: Cell) -> [Option<usize>; 2] {
        if self.is_room(cell) {
            return [Some(self.number(cell)), None];
        }
        let mut rooms = self.next_to(cell).map(|(_, room, _)| room);
        [rooms.next(), rooms.next()]
    }

    /// Writes the exits of the rooms from number `first` on, each with [`UNVISITED`] added.
    #[inline(never)]
    pub fn write_exits(self, first: usize, marks: &mut [u8; BATCH]) {
        vectorize!(self.grid.simd_level(), simd => match self.spacing {
            1 => self.write_exits_of_cells(simd, first, marks),
            _ => self.write_exits_at_half_scale(simd, first, marks),
        });
    }

    #[inline(always)]
    fn write_exits_of_cells<S: Simd>(self, simd: S, first: usize, marks: &mut [u8]) {
        let bits = self.grid.bits();
        let Cell { mut row, mut col } = self.cell(first);
        // Each store runs on past the cells that it is for.
        let mut padded = [0; BATCH + 64];
        let mut done = 0;
        let none = u8x32::splat(simd, 0);
        while done < BATCH && row < self.grid.rows() {
            let index = bits.index(row, col);
            let mut halves = [u8x32::splat(simd, UNVISITED); 2];
            for heading in Heading::ALL {
                let neighbours = bits.bits_from(index.wrapping_add(bits.step(heading)));
                let exit = u8x32::splat(simd, Exits::only(heading).number() as u8);
                halves[0] |= mask8x32::from_bitmask(simd, neighbours).select(exit, none);
                halves[1] |= mask8x32::from_bitmask(simd, neighbours >> 32).select(exit, none);
            }
            halves[0].combine(halves[1]).store_slice(&mut padded[done..done + 64]);
            let cells = (self.grid.cols() - col).min(BITS_PER_LOAD as u32);
            done += cells as usize;
            col += cells;
            if col == self.grid.cols() {
                (row, col) = (row + 1, 0);
            }
        }
        marks.copy_from_slice(&padded[..BATCH]);
    }

    #[inline(always)]
    fn write_exits_at_half_scale<S: Simd>(self, simd: S, first: usize, marks: &mut [u8]) {
        let (words, stride) = (self.grid.bits().words(), self.grid.bits().stride());
        let mut row = first / self.pitch * 2 + self.origin.row as usize;
        let mut column = first % self.pitch / ROOMS_PER_WORD;
        let mut rest = marks.as_chunks_mut::<ROOMS_PER_WORD>().0;
        while !rest.is_empty() && row < self.grid.rows() as usize {
            let count = rest.len().min(stride - column);
            let line =
                |line: usize, skip: usize| &words[line * stride + column + skip - 1..][..count];
            let own = row + MARGIN;
            // An exit needs a link and both its rooms to be open. Each room goes to an even bit.
            let at_rooms = |exits: u64| exits >> self.origin.col & EVEN_BITS;
            let mut west_north = [0; BATCH / ROOMS_PER_WORD];
            let mut east_south = west_north;
            let [before, here, after] = [0, 1, 2].map(|skip| line(own, skip));
            let [north_rooms, north, south, south_rooms] =
                [own - 2, own - 1, own + 1, own + 2].map(|other| line(other, 1));
            for word in 0..count {
                let (before, here, after) = (before[word], here[word], after[word]);
                let west = here & (here << 1 | before >> 63) & (here << 2 | before >> 62);
                let east = here & (here >> 1 | after << 63) & (here >> 2 | after << 62);
                west_north[word] =
                    at_rooms(west) | at_rooms(here & north[word] & north_rooms[word]) << 1;
                east_south[word] =
                    at_rooms(east) | at_rooms(here & south[word] & south_rooms[word]) << 1;
            }
            let marks;
            (marks, rest) = rest.split_at_mut(count);
            for ((marks, west_north), east_south) in
                marks.iter_mut().zip(west_north).zip(east_south)
            {
                let pairs = exit_pairs(simd, west_north, Heading::West, Heading::North)
                    | exit_pairs(simd, east_south, Heading::East, Heading::South);
                let (low, high) = ((pairs | pairs >> 8) & 0xff).split();
                (low.relaxed_narrow(high) | UNVISITED).store_slice(marks);
            }
            (row, column) = (row + 2, 0);
        }
    }
}

/// For each pair of bits, a lane whose two bytes hold the exits that those bits stand for.
#[inline(always)]
fn exit_pairs<S: Simd>(simd: S, bits: u64, even: Heading, odd: Heading) -> u16x32<S> {
    let both =
        u16x32::splat(simd, (Exits::only(even).number() | Exits::only(odd).number() << 8) as u16);
    let none = u16x32::splat(simd, 0);
    mask8x64::from_bitmask(simd, bits).select(both.to_bytes(), none.to_bytes()).bitcast()
}
