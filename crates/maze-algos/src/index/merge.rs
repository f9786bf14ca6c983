//! The query: the best hub at which two labels meet, found eight entries by eight at a time.

use std::hint::select_unpredictable;

use fearless_simd::{Simd, prelude::*, u32x8};
use maze_model::Cell;

use super::entry::{Half, JUMP_BITS, unpack};
use super::labels::{LANES, Label, Labels};

/// More steps than any route has, and small enough to add to.
const FAR: u32 = 3 << 30;

/// One end of a query.
#[derive(Clone, Copy)]
pub struct End {
    pub label: Label,
    pub cell: Cell,
}

impl End {
    /// Moves out of a dead end, and returns the steps taken.
    #[inline(always)]
    fn leave_dead_end(&mut self, labels: &Labels) -> u32 {
        if !self.label.is_dead_end {
            return 0;
        }
        let entry = labels.entry(self.label.first);
        let arrival = entry.starting_at(self.cell.col);
        self.cell = Cell::new(self.cell.row.wrapping_add_signed(entry.jump()), arrival.col);
        self.label = labels.of(self.cell).expect("an entry leads to an open cell");
        arrival.steps
    }
}

/// A cell on a shortest route.
#[derive(Clone, Copy)]
pub struct Meeting {
    /// The steps of the whole route.
    pub steps: u32,
    pub hub: u32,
    pub col: u32,
}

/// The part of a label that is still to be read, and the column that its entries are taken from.
#[derive(Clone, Copy)]
struct Cursor {
    place: usize,
    end: usize,
    col: u32,
}

impl Cursor {
    /// Chooses field by field, which needs neither a branch nor a trip through memory.
    #[inline(always)]
    fn at_either(is_first: bool, first: End, second: End) -> Self {
        Self {
            place: select_unpredictable(is_first, first.label.first, second.label.first),
            end: select_unpredictable(is_first, first.label.end, second.label.end),
            col: select_unpredictable(is_first, first.cell.col, second.cell.col),
        }
    }
}

/// Eight entries, as taken from one column.
#[derive(Clone, Copy)]
struct Arrivals<S: Simd> {
    /// Past the end of the label, `u32::MAX`.
    hubs: u32x8<S>,
    cols: u32x8<S>,
    steps: u32x8<S>,
}

/// The meeting on a shortest route, if there is one.
#[inline(always)]
pub fn meet<S: Simd>(simd: S, labels: &Labels, mut one: End, mut other: End) -> Option<Meeting> {
    let mut leaving = 0;
    if one.label.hub != other.label.hub {
        leaving = one.leave_dead_end(labels) + other.leave_dead_end(labels);
    }
    let meeting = merge(simd, labels, one, other)?;
    Some(Meeting { steps: meeting.steps + leaving, ..meeting })
}

/// Hubs are numbered in preorder. So the hubs of the later end that could be above the earlier end
/// too are those numbered no higher than it, and the rest of both labels need not be read.
///
/// It stops early at a route with no detour, since none is shorter.
#[inline(always)]
fn merge<S: Simd>(simd: S, labels: &Labels, one: End, other: End) -> Option<Meeting> {
    let least = one.cell.manhattan(other.cell) as u32;
    let is_in_order = one.label.hub <= other.label.hub;
    let mut early = Cursor::at_either(is_in_order, one, other);
    let mut late = Cursor::at_either(is_in_order, other, one);
    let early_hub = one.label.hub.min(other.label.hub);
    labels.prefetch(one.label, other.label);

    let far = u32x8::splat(simd, FAR);
    let mut best = Arrivals { hubs: far, cols: far, steps: far };
    loop {
        let entries = Arrivals::load(simd, labels, late);
        let is_shared = entries.hubs.simd_le(early_hub);
        let last_hub = is_shared.select(entries.hubs, u32x8::splat(simd, 0)).reduce_max();
        let mut onward = far;
        let mut ahead = early;
        loop {
            let others = Arrivals::load(simd, labels, ahead);
            onward = onward.min(others.steps_to(simd, entries));
            ahead.place += LANES;
            // The entries to one hub may go on into the next eight, on either side.
            if others.hubs[LANES - 1] > last_hub {
                break;
            }
            if others.hubs[LANES - 1] < last_hub {
                early = ahead;
            }
        }

        let steps = is_shared.select(entries.steps + onward, far);
        let is_better = steps.simd_lt(best.steps);
        best.hubs = is_better.select(entries.hubs, best.hubs);
        best.cols = is_better.select(entries.cols, best.cols);
        best.steps = best.steps.min(steps);
        if (!is_shared | steps.simd_eq(least)).any_true() {
            break;
        }
        late.place += LANES;
    }

    let steps = best.steps.reduce_min();
    let lane = best.steps.simd_eq(steps).to_bitmask().trailing_zeros() as usize % LANES;
    (steps < FAR).then_some(Meeting { steps, hub: best.hubs[lane], col: best.cols[lane] })
}

impl<S: Simd> Arrivals<S> {
    /// What [`Entry::starting_at`](super::entry::Entry::starting_at) gives for the eight entries at a cursor.
    #[inline(always)]
    fn load(simd: S, labels: &Labels, Cursor { place, end, col }: Cursor) -> Self {
        let zero = u32x8::splat(simd, 0);
        let low = load_halves(simd, &labels.low, place);
        let [hubs, steps, near, far] = if labels.high.is_empty() {
            unpack(low, [zero; 2], labels.hub_bits)
        } else {
            unpack(low, load_halves(simd, &labels.high, place), labels.hub_bits)
        };

        let is_straight = (far & 1).simd_eq(1);
        let first = near >> JUMP_BITS;
        let col = u32x8::splat(simd, col);
        let exit = col.max(first).min(is_straight.select(far >> 1, first));
        let lanes = u32x8::from_fn(simd, |lane| lane as u32);
        let is_past_end = lanes.simd_ge((end - place) as u32);
        Self {
            hubs: is_past_end.select(!zero, hubs),
            cols: is_straight.select(exit, far >> 1),
            steps: steps + distance(col, exit),
        }
    }

    /// The fewest steps by any of these entries to each of eight cells on hubs.
    #[inline(always)]
    fn steps_to(self, simd: S, cells: Self) -> u32x8<S> {
        // Turning each half of a vector is much cheaper than turning the whole.
        let swapped = cells.map(swap_halves);
        let mut fewest = u32x8::splat(simd, FAR);
        let mut fewest_swapped = fewest;
        let mut entries = self;
        for _ in 0..LANES / 2 {
            fewest = entries.improve(fewest, cells);
            fewest_swapped = entries.improve(fewest_swapped, swapped);
            entries = entries.map(rotate_halves);
        }
        fewest.min(swap_halves(fewest_swapped))
    }

    /// Lowers each lane of `fewest` to the steps by that lane's entry to that lane's cell.
    #[inline(always)]
    fn improve(self, fewest: u32x8<S>, cells: Self) -> u32x8<S> {
        let steps = self.steps + distance(self.cols, cells.cols);
        fewest.min(self.hubs.simd_eq(cells.hubs).select(steps, u32x8::splat(steps.simd, u32::MAX)))
    }

    #[inline(always)]
    fn map(self, shuffle: impl Fn(u32x8<S>) -> u32x8<S>) -> Self {
        Self { hubs: shuffle(self.hubs), cols: shuffle(self.cols), steps: shuffle(self.steps) }
    }
}

#[inline(always)]
fn swap_halves<S: Simd>(lanes: u32x8<S>) -> u32x8<S> {
    lanes.rotate_elements_left::<4>()
}

#[inline(always)]
fn rotate_halves<S: Simd>(lanes: u32x8<S>) -> u32x8<S> {
    lanes.slide_within_blocks::<1>(lanes)
}

/// The first words of eight halves, and their second words.
#[inline(always)]
fn load_halves<S: Simd>(simd: S, halves: &[Half], place: usize) -> [u32x8<S>; 2] {
    let (front, back) = halves[place..place + LANES].as_flattened().split_at(LANES);
    u32x8::from_slice(simd, front).deinterleave(u32x8::from_slice(simd, back)).into()
}

#[inline(always)]
fn distance<S: Simd>(one: u32x8<S>, other: u32x8<S>) -> u32x8<S> {
    (one - other).cast_signed().unsigned_abs()
}
