//! Where a line passes the corner of a wall. Best routes need turn nowhere else, so a search can
//! jump from one such *stop* to the next.
//!
//! ```text
//! ##....##..     going east, a stop (!) is the first cell past a wall on either side;
//! ++!+++++!.     a lead (+ and the first !) has a stop ahead of it, before any wall
//! ..........
//! ```

use fearless_simd::Level;

use crate::Error;
use crate::plane::{Bits, Plane, fill_up};

/// Each pair is for going backward, and forward.
#[derive(Default)]
pub(super) struct CornerPlanes {
    stops: [Plane; 2],
    leads: [Plane; 2],
    crossing_leads: [Plane; 2],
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
        let bits = |[backward, forward]: &'a [Plane; 2]| [backward.bits(), forward.bits()];
        let (stops, leads) = (bits(&self.stops), bits(&self.leads));
        Corners { open, stops, leads, crossing_leads: bits(&self.crossing_leads) }
    }

    pub fn build(
        &mut self,
        level: Level,
        open: Bits<'_>,
        lines: u32,
        length: u32,
    ) -> Result<(), Error> {
        for plane in self.stops.iter_mut().chain(&mut self.leads) {
            plane.reset(lines, length)?;
        }
        for line in 0..lines {
            self.survey::<false>(open, line, |_, _, _| {});
            self.survey::<true>(open, line, |_, _, _| {});
        }
        for (crossing, leads) in self.crossing_leads.iter_mut().zip(&self.leads) {
            crossing.transpose_from(level, leads.bits(), lines, length)?;
        }
        Ok(())
    }

    pub fn patch(&mut self, open: Bits<'_>, lines: u32, changed: u32) {
        let [mut backward, mut forward] = std::mem::take(&mut self.crossing_leads);
        for line in changed.saturating_sub(1)..(changed + 2).min(lines) {
            let mirror = |crossing: &mut Plane, word: usize, old: u64, new: u64| {
                let mut flips = old ^ new;
                while flips != 0 {
                    let bit = flips.trailing_zeros();
                    crossing.set(word as u32 * 64 + bit, line, new >> bit & 1 != 0);
                    flips &= flips - 1;
                }
            };
            self.survey::<false>(open, line, |word, old, new| {
                mirror(&mut backward, word, old, new)
            });
            self.survey::<true>(open, line, |word, old, new| mirror(&mut forward, word, old, new));
        }
        self.crossing_leads = [backward, forward];
    }

    /// Works out one line's stops and leads, from its far end back. `on_leads` is told each word's
    /// number, and its old and new leads.
    #[inline(always)]
    fn survey<const FORWARD: bool>(
        &mut self,
        open: Bits<'_>,
        line: u32,
        mut on_leads: impl FnMut(usize, u64, u64),
    ) {
        let [before, own, after] = open.lines_around(line);
        let stops = self.stops[usize::from(FORWARD)].lines_mut(line, 1);
        let leads = self.leads[usize::from(FORWARD)].lines_mut(line, 1);
        let mut carry = 0;
        for count in 0..own.len() {
            let word = if FORWARD { own.len() - 1 - count } else { count };
            // Each cell gets the bit of the cell behind it.
            let behind = |line: &[u64]| match FORWARD {
                true => {
                    line[word] << 1 | line.get(word.wrapping_sub(1)).map_or(0, |next| next >> 63)
                }
                false => line[word] >> 1 | line.get(word + 1).map_or(0, |next| next << 63),
            };
            let opens = |side: &[u64]| side[word] & !behind(side);
            let stop = own[word] & behind(own) & (opens(before) | opens(after));
            let seeds = stop | carry & own[word];
            let sees_stop =
                if FORWARD { fill_down(seeds, own[word]) } else { fill_up(seeds, own[word]) };
            let lead = own[word] & (carry | if FORWARD { sees_stop >> 1 } else { sees_stop << 1 });
            carry = if FORWARD { sees_stop << 63 } else { sees_stop >> 63 };
            on_leads(word, leads[word], lead);
            (stops[word], leads[word]) = (stop, lead);
        }
    }
}

/// Spreads `seeds` to lower bits through `open`, by doubling.
#[inline(always)]
fn fill_down(mut seeds: u64, mut open: u64) -> u64 {
    if seeds != 0 {
        for shift in [1, 2, 4, 8, 16, 32] {
            seeds |= open & seeds >> shift;
            open &= open >> shift;
        }
    }
    seeds
}
