//! Where a line passes the corner of a wall. Best routes need turn nowhere else, so a search can
//! jump from one such *stop* to the next.
//!
//! ```text
//! ##....##..     going east, a stop (!) is the first cell past a wall on either side;
//! ++!+++++!.     a lead (+ and the first !) has a stop ahead of it, before any wall
//! ..........
//! ```
//!
//! Stops are kept along the lines, so that one scan finds the next. Leads are kept across them, so
//! that one word tells which of 64 side turnings go anywhere.

use maze_model::Error;
use maze_model::bits::{Bits, Plane};
use maze_model::simd::{Level, with_bit_instructions};

/// The open cells, in lines along an axis and in lines across it.
#[derive(Clone, Copy)]
pub(super) struct Lines<'a> {
    pub along: Bits<'a>,
    pub across: Bits<'a>,
}

#[derive(Default)]
pub(super) struct CornerPlanes {
    stops: [Plane; 2],
    leads: [Plane; 2],
}

/// The corners of a grid, for lines along one axis. Each pair is for going backward, and forward.
#[derive(Clone, Copy)]
pub struct Corners<'a> {
    /// The open cells.
    pub open: Bits<'a>,
    /// The cells at which a side opens, laid out like `open`.
    pub stops: [Bits<'a>; 2],
    /// The open cells, transposed.
    pub crossing: Bits<'a>,
    /// The cells that have a stop ahead, laid out like `crossing`.
    pub leads: [Bits<'a>; 2],
}

impl Corners<'_> {
    /// The same, for an inner loop: the compiler knows which planes are laid out alike.
    #[inline(always)]
    pub fn aligned(self) -> Self {
        let Self { open, stops, crossing, leads } = self;
        let stops = [stops[0].like(open), stops[1].like(open)];
        let leads = [leads[0].like(crossing), leads[1].like(crossing)];
        Self { open, stops, crossing, leads }
    }
}

impl CornerPlanes {
    #[inline]
    pub fn corners<'a>(&'a self, open: Lines<'a>) -> Corners<'a> {
        Corners {
            open: open.along,
            stops: [self.stops[0].bits(), self.stops[1].bits()],
            crossing: open.across,
            leads: [self.leads[0].bits(), self.leads[1].bits()],
        }
    }

    /// The grid has `lines` lines along the axis, of `length` cells.
    pub fn build(
        &mut self,
        level: Level,
        open: Lines<'_>,
        (lines, length): (u32, u32),
    ) -> Result<(), Error> {
        for way in 0..2 {
            self.stops[way].reset(lines, length)?;
            self.leads[way].reset(length, lines)?;
        }
        let stops = self.stops.each_mut().map(|plane| plane.lines_mut(0, lines));
        // The cell behind a stop is its first lead.
        let [backward, forward] = &mut self.leads;
        let first_leads = [backward.lines_mut(1, length), forward.lines_mut(u32::MAX, length)];
        with_bit_instructions(
            level,
            #[inline(always)]
            || {
                survey(open.along, stops, Diagonals::stops_along);
                survey(open.across, first_leads, Diagonals::stops_across);
            },
        );

        // So is each open cell behind a lead.
        let stride = open.across.stride();
        let open = open.across.lines(0, length);
        let backward = &mut backward.lines_mut(0, length)[..open.len()];
        let forward = &mut forward.lines_mut(0, length)[..open.len()];
        for word in stride..open.len() {
            backward[word] |= open[word] & backward[word - stride];
        }
        for word in (stride..open.len()).rev() {
            forward[word - stride] |= open[word - stride] & forward[word];
        }
        Ok(())
    }

    /// Allows for a cell that has changed, in a grid of that size.
    pub fn patch(&mut self, open: Lines<'_>, (lines, length): (u32, u32), cell: (u32, u32)) {
        let near = |middle: u32, len: u32| middle.saturating_sub(1)..(middle + 2).min(len);
        let places = near(cell.1, length);
        for line in near(cell.0, lines) {
            for word in places.start / 64..places.end.div_ceil(64) {
                let first = open.along.index(line, word * 64) / 64;
                let stride = open.along.stride();
                let three = |middle: usize| &open.along.words()[middle - 1..middle + 2];
                let around = [three(first - stride), three(first), three(first + stride)];
                for (plane, stops) in self.stops.iter_mut().zip(Diagonals::of(around).stops_along())
                {
                    plane.lines_mut(line, 1)[word as usize] = stops;
                }
            }
            for way in 0..2 {
                self.patch_leads(open.along, way, line, cell.1);
            }
        }
    }

    /// Goes back along a line from a changed place, for as long as its leads change.
    fn patch_leads(&mut self, open: Bits<'_>, way: usize, line: u32, changed: u32) {
        let ahead: i32 = if way == 0 { -1 } else { 1 };
        let stops = self.stops[way].bits();
        let leads = &mut self.leads[way];
        let index = |place: u32| open.index(line, 0).wrapping_add_signed(place as i32 as isize);
        let is_lead = |leads: &Plane, place| leads.bits().get(leads.bits().index(place, line));
        let mut place = changed;
        loop {
            let next = place.wrapping_add_signed(ahead);
            let leads_on = stops.get(index(next)) || is_lead(leads, next);
            let is_now_lead = open.get(index(place)) && leads_on;
            if is_now_lead == is_lead(leads, place) && place != changed {
                return;
            }
            leads.set(place, line, is_now_lead);
            place = place.wrapping_add_signed(-ahead);
        }
    }
}

/// Fills two planes, from their first lines on, with what `stops` makes of each word of `open`.
#[inline(always)]
fn survey(open: Bits<'_>, planes: [&mut [u64]; 2], stops: impl Fn(Diagonals) -> [u64; 2]) {
    // The margins let the whole plane pass as one long line.
    let threes = |line: u32| open.words()[open.index(line, 0) / 64 - 1..].windows(3);
    let around = threes(u32::MAX).zip(threes(0)).zip(threes(1));
    let [backward, forward] = planes;
    for ((backward, forward), ((above, own), below)) in backward.iter_mut().zip(forward).zip(around)
    {
        [*backward, *forward] = stops(Diagonals::of([above, own, below]));
    }
}

/// Those of 64 open cells that have the corner of a wall on each diagonal. Lines count as rows.
struct Diagonals {
    north_west: u64,
    north_east: u64,
    south_west: u64,
    south_east: u64,
}

impl Diagonals {
    /// For the middle one of three words in each of three lines.
    #[inline(always)]
    fn of([above, own, below]: [&[u64]; 3]) -> Self {
        let west = |line: &[u64]| line[1] << 1 | line[0] >> 63;
        let east = |line: &[u64]| line[1] >> 1 | line[2] << 63;
        Self {
            north_west: own[1] & above[1] & west(own) & !west(above),
            north_east: own[1] & above[1] & east(own) & !east(above),
            south_west: own[1] & below[1] & west(own) & !west(below),
            south_east: own[1] & below[1] & east(own) & !east(below),
        }
    }

    /// The stops for going west, and east.
    #[inline(always)]
    fn stops_along(self) -> [u64; 2] {
        [self.north_east | self.south_east, self.north_west | self.south_west]
    }

    /// The stops for going north, and south.
    #[inline(always)]
    fn stops_across(self) -> [u64; 2] {
        [self.south_west | self.south_east, self.north_west | self.north_east]
    }
}
