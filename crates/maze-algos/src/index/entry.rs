//! One entry of a label, and how it is packed.

use std::ops::{BitAnd, BitOr, Shl, Shr};

use crate::views::runs::Columns;

/// The bits that hold a jump, with its sign.
pub const JUMP_BITS: u32 = 7;
const LONGEST_JUMP: i32 = (1 << (JUMP_BITS - 1)) - 1;

/// A route from a run to a hub: go along the run to an *exit*, and `steps` more lead to a column of the
/// hub, the *arrival*.
///
/// A *straight* entry goes only up or down. It has a span of exits, and each is its own arrival. Any
/// other entry has one exit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub hub: u32,
    pub steps: u32,
    /// The first exit, and below it the jump.
    near: u32,
    /// The last exit of a straight entry, or else the arrival; and below it, 1 if it is straight.
    far: u32,
}

impl Entry {
    /// The entry from some columns of a hub to themselves.
    pub fn on_hub(hub: u32, cols: Columns) -> Self {
        Self { hub, steps: 0, near: cols.first << JUMP_BITS, far: cols.last << 1 | 1 }
    }

    #[inline(always)]
    pub fn is_straight(self) -> bool {
        self.far & 1 == 1
    }

    #[inline(always)]
    pub fn exits(self) -> Columns {
        let first = self.near >> JUMP_BITS;
        Columns { first, last: if self.is_straight() { self.far >> 1 } else { first } }
    }

    /// The rows that it goes down from its exit, or up if negative, before its route must be looked
    /// up again. Only an entry on its hub has none.
    #[inline(always)]
    pub fn jump(self) -> i32 {
        (self.near << (32 - JUMP_BITS)).cast_signed() >> (32 - JUMP_BITS)
    }

    /// Where it reaches the hub from a column of its run.
    #[inline(always)]
    pub fn starting_at(self, col: u32) -> Arrival {
        let exit = self.exits().nearest(col);
        Arrival {
            col: if self.is_straight() { exit } else { self.far >> 1 },
            steps: self.steps + col.abs_diff(exit),
        }
    }

    /// The entry of a neighbouring run that begins with a step into this one's, within `cols`.
    /// That step is `down` 1 or -1.
    #[inline(always)]
    pub fn entered_by(self, cols: Columns, down: i32) -> Self {
        let first = cols.nearest(self.exits().first);
        let arrival = self.starting_at(first);
        let is_in_line = arrival.steps == self.steps;
        let goes_on = is_in_line && (0..LONGEST_JUMP).contains(&(self.jump() * down));
        let jump = if goes_on { self.jump() + down } else { down };
        let far = if is_in_line && self.is_straight() {
            cols.nearest(self.exits().last) << 1 | 1
        } else {
            arrival.col << 1
        };
        let near = (first << JUMP_BITS) | (jump.cast_unsigned() % (1 << JUMP_BITS));
        Self { hub: self.hub, steps: arrival.steps + 1, near, far }
    }

    /// Its low half and its high half. The high half is zero on most maps, and is then left out.
    #[inline(always)]
    pub fn halves(self, hub_bits: u32) -> [Half; 2] {
        let counts = split(self.hub, self.steps, hub_bits);
        let cols = split(self.near, self.far, NEAR_BITS);
        [[counts[0], cols[0]], [counts[1], cols[1]]]
    }

    #[inline(always)]
    pub fn from_halves(low: Half, high: Half, hub_bits: u32) -> Self {
        let [hub, steps, near, far] = unpack(low, high, hub_bits);
        Self { hub, steps, near, far }
    }
}

/// A column of a hub, and the steps to it.
#[derive(Clone, Copy, Debug)]
pub struct Arrival {
    pub col: u32,
    pub steps: u32,
}

impl Arrival {
    /// The steps to another column of the hub.
    #[inline(always)]
    pub fn steps_to(self, col: u32) -> u32 {
        self.steps + self.col.abs_diff(col)
    }
}

/// Half of each number of an entry: `hub` and `steps` in one word, `near` and `far` in the other.
/// The hub gets the bits that it needs, and leaves the rest to the steps.
pub type Half = [u32; 2];
/// With this many bits for `near`, a low half holds 4,096 columns.
const NEAR_BITS: u32 = 12 + JUMP_BITS;

/// A word of the low bits of two numbers, `bits` of them from the first; and a word of the rest.
#[inline(always)]
fn split(first: u32, second: u32, bits: u32) -> [u32; 2] {
    [(first % (1 << bits)) | (second << bits), (first >> bits) | (second >> (32 - bits) << bits)]
}

/// The `hub`, `steps`, `near` and `far` of two halves, for one entry or a vector of them.
#[inline(always)]
pub fn unpack<T>(low: [T; 2], high: [T; 2], hub_bits: u32) -> [T; 4]
where
    T: Copy + BitAnd<u32, Output = T> + BitOr<Output = T>,
    T: Shl<u32, Output = T> + Shr<u32, Output = T>,
{
    [
        (low[0] & ((1 << hub_bits) - 1)) | (high[0] << hub_bits),
        (low[0] >> hub_bits) | (high[0] >> hub_bits << (32 - hub_bits)),
        (low[1] & ((1 << NEAR_BITS) - 1)) | (high[1] << NEAR_BITS),
        (low[1] >> NEAR_BITS) | (high[1] >> NEAR_BITS << (32 - NEAR_BITS)),
    ]
}
