//! Reads along lines of bits, a word at a time.

use std::hint::select_unpredictable;

use maze_model::bits::Bits;
use maze_model::{Cell, Grid, Heading};

/// The open neighbours of a cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Exits(usize);

impl Exits {
    /// How many different sets there are.
    pub const COUNT: usize = 16;

    /// The set whose [number](Self::number) this is.
    pub const fn from_number(number: usize) -> Self {
        Self(number)
    }

    #[inline(always)]
    pub const fn only(heading: Heading) -> Self {
        Self(Self::bit(heading))
    }

    /// For each set, the `value` of each of its headings, and then zeros.
    #[inline(always)]
    pub fn table<T: Copy + Default>(value: impl Fn(Heading) -> T) -> [[T; 4]; Self::COUNT] {
        let mut table = [[T::default(); 4]; Self::COUNT];
        for (number, values) in table.iter_mut().enumerate() {
            let headings = Heading::ALL.into_iter().filter(|&heading| Self(number).has(heading));
            for (place, heading) in values.iter_mut().zip(headings) {
                *place = value(heading);
            }
        }
        table
    }

    /// Its place in a table of [`COUNT`](Self::COUNT) entries.
    #[inline(always)]
    pub const fn number(self) -> usize {
        self.0 % Self::COUNT
    }

    #[inline(always)]
    pub const fn has(self, heading: Heading) -> bool {
        self.0 & Self::bit(heading) != 0
    }

    #[inline(always)]
    pub const fn without(self, heading: Heading) -> Self {
        Self(self.0 & !Self::bit(heading))
    }

    /// These exits, or none. It takes no branch.
    #[inline(always)]
    pub fn only_if(self, condition: bool) -> Self {
        select_unpredictable(condition, self, Self(0))
    }

    #[inline(always)]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline(always)]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// West is the lowest bit and east the third, as they lie in a row.
    #[inline(always)]
    const fn bit(heading: Heading) -> usize {
        1 << heading.right() as usize
    }
}

/// The steps that can be taken from a cell, on any grid.
#[inline(always)]
pub fn exits(grid: &Grid, cell: Cell) -> Exits {
    let mut exits = grid.bits().exits(grid.bits().index(cell.row, cell.col));
    if grid.has_thin_walls() {
        for side in Heading::ALL {
            exits =
                select_unpredictable(grid.has_side_wall(cell, side), exits.without(side), exits);
        }
    }
    exits
}

/// Some of the 64 bits from the start of a byte.
#[derive(Clone, Copy)]
pub struct Chunk {
    byte: usize,
    bits: u64,
}

impl Chunk {
    /// The index of the lowest of the 64.
    #[inline(always)]
    pub fn first(self) -> usize {
        self.byte * 8
    }

    #[inline(always)]
    pub fn contains(self, index: usize) -> bool {
        let bit = index.wrapping_sub(self.first());
        bit < 64 && self.bits >> bit & 1 != 0
    }

    /// Those of its bits that are set in a plane of the same layout.
    #[inline(always)]
    pub fn of(self, plane: Bits<'_>) -> u64 {
        eight_bytes(plane, self.byte) & self.bits
    }
}

/// Places in a line, without a gap.
#[derive(Clone, Copy, Default)]
pub struct Interval {
    pub first: u32,
    pub len: u32,
}

impl Interval {
    /// It takes one comparison, where a range takes two that are hard to predict.
    #[inline(always)]
    pub fn contains(self, place: u32) -> bool {
        place.wrapping_sub(self.first) < self.len
    }
}

pub trait Scan: Copy {
    /// What a step adds to an index, wrapping, where the lines are rows.
    fn step(self, heading: Heading) -> usize;

    /// The set neighbours of a bit, where the lines are rows.
    fn exits(self, index: usize) -> Exits;

    /// The steps from `index` to the nearest other set bit. There must be one.
    fn distance_to_set(self, index: usize, forward: bool) -> u32;

    /// How many set bits follow `index` without a gap.
    fn run(self, index: usize, forward: bool) -> u32;

    /// The places in a line that are joined to one without a gap.
    fn run_around(self, line: u32, place: u32) -> Interval;

    /// The set bits that follow `index` without a gap, nearest first. The last may be empty.
    fn chunks<const FORWARD: bool>(self, index: usize) -> impl Iterator<Item = Chunk>;

    /// At least [`BITS_PER_LOAD`] bits, from `index` on.
    fn bits_from(self, index: usize) -> u64;

    /// How many bits follow `index` without a gap, here and also in the line of `beside`, which is
    /// level with it.
    fn run_beside(self, index: usize, beside: usize, forward: bool) -> u32;

    /// The bits from `first` to `last` in words, each with the index of its lowest bit.
    fn words_between(self, first: usize, last: usize) -> impl Iterator<Item = (usize, u64)>;
}

impl Scan for Bits<'_> {
    #[inline(always)]
    fn step(self, heading: Heading) -> usize {
        heading.offset_in(self.pitch())
    }

    #[inline(always)]
    fn exits(self, index: usize) -> Exits {
        let bytes: &[u8] = bytemuck::cast_slice(self.words());
        let west = index - 1;
        let three_cells = |byte: usize| {
            let pair = &bytes[byte..byte + 2];
            usize::from(u16::from_le_bytes([pair[0], pair[1]])) >> (west % 8)
        };
        let line = self.pitch() / 8;
        let west_and_east = three_cells(west / 8) & 0b101;
        let north = three_cells(west / 8 - line) & 0b010;
        let south = three_cells(west / 8 + line) & 0b010;
        Exits(west_and_east | north | south << 2)
    }

    #[inline(always)]
    fn distance_to_set(self, index: usize, forward: bool) -> u32 {
        distance_to_set(
            index,
            forward,
            #[inline(always)]
            |byte| eight_bytes(self, byte),
        )
    }

    #[inline(always)]
    fn run(self, index: usize, forward: bool) -> u32 {
        let to_wall = distance_to_set(
            index,
            forward,
            #[inline(always)]
            |byte| !eight_bytes(self, byte),
        );
        to_wall - 1
    }

    #[inline(always)]
    fn run_around(self, line: u32, place: u32) -> Interval {
        let index = self.index(line, place);
        let before = self.run(index, false);
        Interval { first: place - before, len: before + 1 + self.run(index, true) }
    }

    #[inline(always)]
    fn chunks<const FORWARD: bool>(self, index: usize) -> impl Iterator<Item = Chunk> {
        let mut next = Some(past(index, FORWARD));
        std::iter::from_fn(
            #[inline(always)]
            move || {
                let Chunk { byte, bits } = next?;
                let gaps = !eight_bytes(self, byte) & bits;
                let onward = if FORWARD { byte + 8 } else { byte.wrapping_sub(8) };
                next = (gaps == 0).then_some(Chunk { byte: onward, bits: u64::MAX });
                let before_gap = if FORWARD {
                    !gaps & gaps.wrapping_sub(1)
                } else {
                    !u64::MAX.unbounded_shr(gaps.leading_zeros())
                };
                Some(Chunk { byte, bits: bits & before_gap })
            },
        )
    }

    #[inline(always)]
    fn bits_from(self, index: usize) -> u64 {
        eight_bytes(self, index / 8) >> (index % 8)
    }

    #[inline(always)]
    fn run_beside(self, index: usize, beside: usize, forward: bool) -> u32 {
        let offset = (beside / 8).wrapping_sub(index / 8);
        let to_wall = distance_to_set(
            index,
            forward,
            #[inline(always)]
            |byte| !(eight_bytes(self, byte) & eight_bytes(self, byte.wrapping_add(offset))),
        );
        to_wall - 1
    }

    #[inline(always)]
    fn words_between(self, first: usize, last: usize) -> impl Iterator<Item = (usize, u64)> {
        let mut next = first;
        std::iter::from_fn(move || {
            let index = next;
            let more = last.checked_sub(index)?;
            next += BITS_PER_LOAD;
            let wanted = u64::MAX >> (63 - more.min(BITS_PER_LOAD - 1));
            Some((index, self.bits_from(index) & wanted))
        })
    }
}

/// Eight bytes hold at least this many bits from any one in the first.
pub const BITS_PER_LOAD: usize = 56;

/// Scans begin at a byte and not at a word. A short one then ends in its first load, wherever it
/// lies, and its branch can be predicted.
#[inline(always)]
fn eight_bytes(bits: Bits<'_>, first: usize) -> u64 {
    let bytes: &[u8] = bytemuck::cast_slice(bits.words());
    // No plane is larger, and so the sum needs no test for overflow.
    let first = first as u32 as usize;
    bytemuck::pod_read_unaligned(&bytes[first..first + 8])
}

/// The steps from `index` to the nearest other set bit. `load` gives eight bytes from any one on.
#[inline(always)]
fn distance_to_set(index: usize, forward: bool, load: impl Fn(usize) -> u64) -> u32 {
    let Chunk { mut byte, mut bits } = past(index, forward);
    bits &= load(byte);
    while bits == 0 {
        byte = if forward { byte + 8 } else { byte - 8 };
        bits = load(byte);
    }
    if forward {
        (byte * 8 + bits.trailing_zeros() as usize - index) as u32
    } else {
        (index - byte * 8) as u32 - bits.ilog2()
    }
}

/// The bits that follow `index`, as far as one load goes.
#[inline(always)]
fn past(index: usize, forward: bool) -> Chunk {
    if forward {
        Chunk { byte: (index + 1) / 8, bits: u64::MAX << ((index + 1) % 8) }
    } else {
        Chunk { byte: (index - 1) / 8 - 7, bits: u64::MAX >> (7 - (index - 1) % 8) }
    }
}

/// Spreads `seeds`, which are open, to higher bits through `open`, as the carry of an addition does.
#[inline(always)]
pub fn fill_up(seeds: u64, open: u64) -> u64 {
    seeds | (open & !open.wrapping_add(seeds))
}

/// Spreads `seeds` to lower bits through `open`, by doubling.
#[inline(always)]
pub fn fill_down(mut seeds: u64, mut open: u64) -> u64 {
    if seeds != 0 {
        for shift in [1, 2, 4, 8, 16, 32] {
            seeds |= open & (seeds >> shift);
            open &= open >> shift;
        }
    }
    seeds
}
