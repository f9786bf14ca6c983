//! Where a line passes the corner of a wall. Best routes need turn nowhere else, so a search can
//! jump from one such *stop* to the next.
//!
//! ```text
//! ##....##..     going east, a stop (!) is the first cell past a wall on either side;
//! ++!+++++!.     a lead (+ and the first !) has a stop ahead of it, before any wall
//! ..........
//! ```

use maze_model::Error;
use maze_model::bits::{Bits, Plane};
use maze_model::simd::Level;

use super::columns::transpose;
use super::scan::{fill_down, fill_up, set_bits};

#[derive(Default)]
pub(super) struct CornerPlanes {
    backward: Marked<false>,
    forward: Marked<true>,
}

/// The corners of a grid, for lines along one axis. Each pair is for going backward, and forward.
#[derive(Clone, Copy)]
pub struct Corners<'a> {
    /// The open cells.
    pub open: Bits<'a>,
    /// The cells at which a side opens.
    pub stops: [Bits<'a>; 2],
    /// The cells that have a stop ahead.
    pub leads: [Bits<'a>; 2],
    /// `leads`, transposed: one word tells which of 64 side turnings go anywhere.
    pub crossing_leads: [Bits<'a>; 2],
}

impl CornerPlanes {
    #[inline]
    pub fn corners<'a>(&'a self, open: Bits<'a>) -> Corners<'a> {
        let Self { backward, forward } = self;
        Corners {
            open,
            stops: [backward.stops.bits(), forward.stops.bits()],
            leads: [backward.leads.bits(), forward.leads.bits()],
            crossing_leads: [backward.crossing_leads.bits(), forward.crossing_leads.bits()],
        }
    }

    /// `size` is the number of lines, and their length.
    pub fn build(&mut self, level: Level, open: Bits<'_>, size: (u32, u32)) -> Result<(), Error> {
        self.backward.build(level, open, size)?;
        self.forward.build(level, open, size)
    }

    pub fn patch(&mut self, open: Bits<'_>, lines: u32, (line, place): (u32, u32)) {
        for line in line.saturating_sub(1)..(line + 2).min(lines) {
            self.backward.patch(open, line, place);
            self.forward.patch(open, line, place);
        }
    }
}

/// The planes for going one way.
#[derive(Default)]
struct Marked<const FORWARD: bool> {
    stops: Plane,
    leads: Plane,
    crossing_leads: Plane,
}

/// One word of a line's stops and leads.
#[derive(Clone, Copy, Default)]
struct Word {
    stops: u64,
    leads: u64,
}

impl<const FORWARD: bool> Marked<FORWARD> {
    fn build(&mut self, level: Level, open: Bits<'_>, size: (u32, u32)) -> Result<(), Error> {
        let (lines, length) = size;
        self.stops.reset(lines, length)?;
        self.leads.reset(lines, length)?;
        for line in 0..lines {
            let around = lines_around(open, line);
            let stops = self.stops.lines_mut(line, 1);
            let leads = self.leads.lines_mut(line, 1);
            // From the line's far end back.
            let mut last = Word::default();
            for count in 0..open.stride() {
                let word = if FORWARD { open.stride() - 1 - count } else { count };
                last = Self::survey(around, word, last);
                stops[word] = last.stops;
                leads[word] = last.leads;
            }
        }
        transpose(level, self.leads.bits(), size, &mut self.crossing_leads)
    }

    /// Surveys again from just ahead of `place`, and back for as long as the leads change.
    fn patch(&mut self, open: Bits<'_>, line: u32, place: u32) {
        let around = lines_around(open, line);
        let stops = self.stops.lines_mut(line, 1);
        let leads = self.leads.lines_mut(line, 1);
        let own = place as usize / 64;
        // What going one word ahead adds, wrapping.
        let ahead = if FORWARD { 1 } else { usize::MAX };
        let mut word = (place as usize).checked_add_signed(ahead as isize).unwrap_or(0) / 64;
        let beyond = word.wrapping_add(ahead);
        let mut last = match stops.get(beyond) {
            Some(&stops) => Word { stops, leads: leads[beyond] },
            None => Word::default(),
        };
        while word < open.stride() {
            last = Self::survey(around, word, last);
            let flips = leads[word] ^ last.leads;
            stops[word] = last.stops;
            leads[word] = last.leads;
            for bit in set_bits(flips) {
                self.crossing_leads.set(word as u32 * 64 + bit, line, last.leads >> bit & 1 != 0);
            }
            let is_behind = if FORWARD { word < own } else { word > own };
            if is_behind && flips == 0 {
                return;
            }
            word = word.wrapping_sub(ahead);
        }
    }

    /// Works out one word of a line, given the word `ahead` of it.
    #[inline(always)]
    fn survey([before, own, after]: [&[u64]; 3], word: usize, ahead: Word) -> Word {
        // Each cell gets the bit of the cell behind it.
        let behind = |line: &[u64]| {
            if FORWARD {
                line[word] << 1 | line.get(word.wrapping_sub(1)).map_or(0, |next| next >> 63)
            } else {
                line[word] >> 1 | line.get(word + 1).map_or(0, |next| next << 63)
            }
        };
        let opens = |side: &[u64]| side[word] & !behind(side);
        let open = own[word];
        let stops = open & behind(own) & (opens(before) | opens(after));

        let ahead = ahead.stops | ahead.leads;
        let leads = if FORWARD {
            let carried = open & (ahead << 63);
            carried | fill_down(stops | carried, open) >> 1
        } else {
            let carried = open & (ahead >> 63);
            carried | fill_up(stops | carried, open) << 1
        };
        Word { stops, leads: open & leads }
    }
}

/// The words of the line before, of the line itself and of the line after.
#[inline(always)]
fn lines_around(open: Bits<'_>, line: u32) -> [&[u64]; 3] {
    [open.lines(line.wrapping_sub(1), 1), open.lines(line, 1), open.lines(line + 1, 1)]
}
