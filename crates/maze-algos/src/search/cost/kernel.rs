//! Min-plus sweeps over one tile of 16×16 counts.
//!
//! A tile holds its counts twice: by rows for routes that move along a column, and by columns for
//! routes that move along a row. Going straight is then a saturating addition and a minimum from each
//! vector to the next, and turning is a transposition and an addition.

use bytemuck::Zeroable;
use fearless_simd::{Simd, prelude::*, u16x8, u16x16};
use maze_model::{Axis, Cell, Grid};

use super::tiling::{SIDE, within_tile};

/// The cost of a wall, and the count of a cell that has not been reached. Sums saturate to it.
pub const BLOCKED: u16 = u16::MAX;

pub type Line = [u16; SIDE];

/// The vectors of a tile for one axis. They lie across the axis, unlike the lines of [`Axis::split`],
/// so that a step along it goes from one vector to the next.
#[derive(Clone, Copy, Zeroable)]
#[repr(C, align(64))]
pub struct Plane(pub [Line; SIDE]);

/// A plane for each axis.
pub type Planes = [Plane; 2];

/// Which cells of a tile are walls: a word a row, and a bit a column.
#[derive(Clone, Copy, Zeroable)]
pub struct Walls(Line);

/// A cell's line and lane in the plane of an axis.
#[inline(always)]
pub fn locate(cell: Cell, axis: Axis) -> (usize, usize) {
    let (row, col) = within_tile(cell);
    if axis == Axis::Down { (row, col) } else { (col, row) }
}

#[inline(always)]
pub fn load<S: Simd>(simd: S, line: &Line) -> u16x16<S> {
    u16x16::from_slice(simd, line)
}

#[inline(always)]
fn is_zero<S: Simd>(lanes: u16x16<S>) -> bool {
    lanes.simd_eq(0).all_true()
}

impl Walls {
    #[inline(always)]
    pub fn at(grid: &Grid, top_left: Cell) -> Self {
        let bits = grid.bits();
        let band = bits.lines(top_left.row, (grid.rows() - top_left.row).min(SIDE as u32));
        let words = band[top_left.col as usize / 64..].iter().step_by(bits.stride());
        let mut rows = [u16::MAX; SIDE];
        for (row, word) in rows.iter_mut().zip(words) {
            *row = !(word >> (top_left.col % 64)) as u16;
        }
        Self(rows)
    }

    /// A line of `costs`, with [`BLOCKED`] for the walls.
    #[inline(always)]
    pub fn mask<S: Simd>(&self, costs: u16x16<S>, axis: Axis, line: usize) -> u16x16<S> {
        let simd = costs.simd;
        let (rows, columns) = match axis {
            Axis::Down => (u16x16::splat(simd, self.0[line]), load(simd, &COLUMN_BITS)),
            Axis::Across => (load(simd, &self.0), u16x16::splat(simd, 1 << line)),
        };
        (rows & columns).simd_eq(columns).select(u16x16::splat(simd, BLOCKED), costs)
    }

    /// The costs of a tile whose open cells all cost `step`.
    #[inline(always)]
    pub fn write_plain<S: Simd>(&self, simd: S, step: u16, costs: &mut Planes) {
        let step = u16x16::splat(simd, step);
        for line in 0..SIDE {
            self.mask(step, Axis::Down, line).store_slice(&mut costs[0].0[line]);
            self.mask(step, Axis::Across, line).store_slice(&mut costs[1].0[line]);
        }
    }

    /// The costs of the tile at `top_left` of a grid that has some. Returns the highest.
    #[inline(always)]
    pub fn write_terrain<S: Simd>(
        &self,
        simd: S,
        grid: &Grid,
        top_left: Cell,
        costs: &mut Planes,
    ) -> u16 {
        let [by_rows, by_columns] = costs;
        let mut extra_costs = &grid.extra_costs()[grid.number(top_left)..];
        // One more than the highest, so that `BLOCKED` wraps round to 0.
        let mut highest = u16x16::splat(simd, 1);
        for (row, line) in by_rows.0.iter_mut().enumerate() {
            // What lies past the grid's edge is blocked, so any cost will do for it.
            let own = extra_costs.first_chunk().copied().unwrap_or_else(|| padded(extra_costs));
            // A cost this high makes the sweeps give up anyway. It must only differ from `BLOCKED`.
            let costs = load(simd, &own).min(u16x16::splat(simd, BLOCKED - 2)) + 1;
            let costs = self.mask(costs, Axis::Down, row);
            costs.store_slice(line);
            highest = highest.max(costs + 1);
            extra_costs = extra_costs.get(grid.cols() as usize..).unwrap_or_default();
        }
        transpose(simd, by_rows, by_columns);
        highest.reduce_max() - 1
    }
}

const COLUMN_BITS: Line = {
    let mut bits = [0; SIDE];
    let mut col = 0;
    while col < SIDE {
        bits[col] = 1 << col;
        col += 1;
    }
    bits
};

/// Sweeps until no count falls. `is_dirty` says for each axis whether a count has fallen since the
/// last time.
#[inline(always)]
pub fn settle<S: Simd>(
    simd: S,
    counts: &mut Planes,
    costs: &Planes,
    turn_price: u16,
    is_dirty: [bool; 2],
) {
    let mut axis = usize::from(!is_dirty[0]);
    // If a neighbour changed a plane, turn from it into the other plane at least once.
    let mut pending_turns = u32::from(is_dirty[0]) + u32::from(is_dirty[1]);
    loop {
        let [down, across] = &mut *counts;
        let (own, other) = if axis == 0 { (down, across) } else { (across, down) };
        if !go_straight(simd, own, &costs[axis]) && pending_turns == 0 {
            return;
        }
        pending_turns = pending_turns.saturating_sub(1);
        if !turn(simd, own, other, turn_price) && pending_turns == 0 {
            return;
        }
        axis ^= 1;
    }
}

/// Lane by lane, one more than the highest count, so that [`BLOCKED`] wraps round to 0.
#[inline(always)]
pub fn highest_plus_one<S: Simd>(simd: S, counts: &Planes) -> u16x16<S> {
    let mut highest = u16x16::splat(simd, 0);
    for line in 0..SIDE {
        let both = (load(simd, &counts[0].0[line]) + 1).max(load(simd, &counts[1].0[line]) + 1);
        highest = highest.max(both);
    }
    highest
}

/// Sweeps both ways at once, so that the CPU overlaps two chains of sums. Says whether any count fell.
#[inline(always)]
fn go_straight<S: Simd>(simd: S, counts: &mut Plane, costs: &Plane) -> bool {
    const HALF: usize = SIDE / 2;
    let mut forward = load(simd, &counts.0[0]);
    let mut backward = load(simd, &counts.0[SIDE - 1]);
    // Until the two sweeps cross, nothing is stored.
    let mut outer = [[forward, backward]; HALF];
    for (line, kept) in outer.iter_mut().enumerate().skip(1) {
        forward = step(forward, &costs.0[line]).min(load(simd, &counts.0[line]));
        let mirrored = SIDE - 1 - line;
        backward = step(backward, &costs.0[mirrored]).min(load(simd, &counts.0[mirrored]));
        *kept = [forward, backward];
    }
    let mut falls = u16x16::splat(simd, 0);
    for line in (0..HALF).rev() {
        let mirrored = SIDE - 1 - line;
        let [kept_forward, kept_backward] = outer[line];
        forward = step(forward, &costs.0[mirrored]).min(kept_backward);
        backward = step(backward, &costs.0[line]).min(kept_forward);
        replace(&mut counts.0[mirrored], forward, &mut falls);
        replace(&mut counts.0[line], backward, &mut falls);
    }
    !is_zero(falls)
}

#[inline(always)]
fn step<S: Simd>(counts: u16x16<S>, costs: &Line) -> u16x16<S> {
    counts.saturating_add(load(counts.simd, costs))
}

/// Sets a bit of `falls` in each lane that changes.
#[inline(always)]
fn replace<S: Simd>(counts: &mut Line, new: u16x16<S>, falls: &mut u16x16<S>) {
    *falls |= load(new.simd, counts) ^ new;
    new.store_slice(counts);
}

/// Lowers `to` by a turn off `from`, and says whether any count fell.
#[inline(always)]
fn turn<S: Simd>(simd: S, from: &Plane, to: &mut Plane, price: u16) -> bool {
    let price = u16x16::splat(simd, price);
    let mut falls = u16x16::splat(simd, 0);
    for half in 0..2 {
        for (line, turned) in to.0[8 * half..].iter_mut().zip(transposed(simd, from, half)) {
            replace(line, turned.saturating_add(price).min(load(simd, line)), &mut falls);
        }
    }
    !is_zero(falls)
}

#[inline(always)]
pub fn transpose<S: Simd>(simd: S, from: &Plane, to: &mut Plane) {
    for half in 0..2 {
        for (line, lanes) in to.0[8 * half..].iter_mut().zip(transposed(simd, from, half)) {
            lanes.store_slice(line);
        }
    }
}

/// The first or the last eight lines of a plane's transpose, by three perfect shuffles.
#[inline(always)]
pub fn transposed<S: Simd>(simd: S, plane: &Plane, half: usize) -> [u16x16<S>; 8] {
    let mut lines = [u16x16::splat(simd, 0); 8];
    for (index, line) in lines.iter_mut().enumerate() {
        let upper = u16x8::from_slice(simd, &plane.0[index][8 * half..][..8]);
        let lower = u16x8::from_slice(simd, &plane.0[index + 8][8 * half..][..8]);
        *line = upper.combine(lower);
    }
    for _ in 0..3 {
        let last = lines;
        for index in 0..4 {
            (lines[2 * index], lines[2 * index + 1]) =
                interleave_halves(last[index], last[index + 4]);
        }
    }
    lines
}

/// Interleaves each half of two vectors by itself. The compiler makes this two instructions.
#[inline(always)]
fn interleave_halves<S: Simd>(one: u16x16<S>, other: u16x16<S>) -> (u16x16<S>, u16x16<S>) {
    let (low_first, low_second) = one.split().0.interleave(other.split().0);
    let (high_first, high_second) = one.split().1.interleave(other.split().1);
    (low_first.combine(high_first), low_second.combine(high_second))
}

#[cold]
fn padded(costs: &[u16]) -> Line {
    let mut line = [0; SIDE];
    line[..costs.len()].copy_from_slice(costs);
    line
}
