//! Min-plus sweeps over one tile of 16×16 counts.
//!
//! A tile holds its counts twice: by rows for those who face along a column, and by columns for
//! those who face along a row. Going straight is then a saturating addition and a minimum from each
//! vector to the next, and turning is a transposition and an addition.

use bytemuck::Zeroable;
use fearless_simd::{Simd, mask16x16, prelude::*, u16x8, u16x16};
use maze_model::{Axis, Cell};

use super::problem::{Terrain, within_tile};
use super::{Problem, SIDE};

/// The cost of a wall, and the count of a cell that has not been reached. Sums saturate to it.
pub const BLOCKED: u16 = u16::MAX;

pub type Line = [u16; SIDE];

/// Lines that lie across an axis, so that a step along it goes from one to the next.
#[derive(Clone, Copy, Zeroable)]
#[repr(C, align(64))]
pub struct Plane(pub [Line; SIDE]);

#[derive(Zeroable)]
#[repr(C)]
pub struct Tile {
    /// For each axis. Where the terrain is paid on leaving, a count includes its own cell's cost.
    pub counts: [Plane; 2],
    pub costs: [Plane; 2],
    /// What every count is above.
    pub base: u64,
    /// Its key in the queue, if it is waiting.
    pub key: u64,
    /// For each axis, whether a count has been lowered since the last sweep.
    pub is_stirred: [bool; 2],
}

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
pub fn is_zero<S: Simd>(lanes: u16x16<S>) -> bool {
    lanes.simd_eq(0).all_true()
}

impl Tile {
    /// Fills in the costs of the tile at `corner`, with no counts. Returns the highest.
    #[inline(always)]
    pub fn fill<S: Simd>(&mut self, simd: S, problem: &Problem<'_>, corner: Cell) -> u16 {
        let grid = problem.grid;
        let bits = grid.bits();
        let blocked = u16x16::splat(simd, BLOCKED);
        let mut costs = u16x16::splat(simd, problem.prices.step as u16);
        let mut highest = costs;
        let [by_rows, by_columns] = &mut self.costs;
        for (row, line) in (corner.row..).zip(&mut by_rows.0) {
            if row >= grid.rows() {
                blocked.store_slice(line);
                continue;
            }
            let index = bits.index(row, corner.col);
            let is_open = mask16x16::from_bitmask(simd, bits.words()[index / 64] >> (index % 64));
            if problem.terrain != Terrain::Ignored {
                let surcharges = &grid.surcharges()[grid.number(Cell::new(row, corner.col))..];
                costs = match surcharges.first_chunk() {
                    Some(line) => load(simd, line) + 1,
                    None => load(simd, &padded(surcharges)) + 1,
                };
                highest = is_open.select(highest.max(costs), highest);
            }
            is_open.select(costs, blocked).store_slice(line);
        }
        for half in 0..2 {
            let columns = transposed(simd, by_rows, half);
            for (line, column) in by_columns.0[8 * half..].iter_mut().zip(columns) {
                column.store_slice(line);
            }
        }
        for line in self.counts.iter_mut().flat_map(|plane| &mut plane.0) {
            blocked.store_slice(line);
        }
        highest.reduce_max()
    }

    /// Sweeps until no count falls.
    #[inline(always)]
    pub fn settle<S: Simd>(&mut self, simd: S, turn_price: u16) {
        let mut axis = usize::from(!self.is_stirred[0]);
        let mut owes_other = self.is_stirred[0] && self.is_stirred[1];
        self.is_stirred = [false; 2];
        loop {
            let [down, across] = &mut self.counts;
            let (own, other) = if axis == 0 { (down, across) } else { (across, down) };
            go_straight(simd, own, &self.costs[axis]);
            let has_fallen = turn(simd, own, other, turn_price);
            if !has_fallen && !owes_other {
                return;
            }
            owes_other = false;
            axis ^= 1;
        }
    }

    /// The highest count, or 0 if there is none.
    #[inline(always)]
    pub fn highest_count<S: Simd>(&self, simd: S) -> u16 {
        // `BLOCKED` wraps round to 0.
        let mut highest = u16x16::splat(simd, 1);
        for line in self.counts.iter().flat_map(|plane| &plane.0) {
            highest = highest.max(load(simd, line) + 1);
        }
        highest.reduce_max() - 1
    }
}

/// Sweeps both ways at once, since each waits on its own last sum.
#[inline(always)]
fn go_straight<S: Simd>(simd: S, counts: &mut Plane, costs: &Plane) {
    let mut forward = load(simd, &counts.0[0]);
    let mut backward = load(simd, &counts.0[SIDE - 1]);
    for line in 1..SIDE {
        forward = step(simd, forward, &mut counts.0[line], &costs.0[line]);
        let line = SIDE - 1 - line;
        backward = step(simd, backward, &mut counts.0[line], &costs.0[line]);
    }
}

#[inline(always)]
fn step<S: Simd>(simd: S, from: u16x16<S>, counts: &mut Line, costs: &Line) -> u16x16<S> {
    let least = from.saturating_add(load(simd, costs)).min(load(simd, counts));
    least.store_slice(counts);
    least
}

/// Lowers `to` by a turn off `from`, and says whether any count fell.
#[inline(always)]
fn turn<S: Simd>(simd: S, from: &Plane, to: &mut Plane, price: u16) -> bool {
    let price = u16x16::splat(simd, price);
    let mut falls = u16x16::splat(simd, 0);
    for half in 0..2 {
        for (line, turned) in to.0[8 * half..].iter_mut().zip(transposed(simd, from, half)) {
            let old = load(simd, line);
            let new = old.min(turned.saturating_add(price));
            falls |= old ^ new;
            new.store_slice(line);
        }
    }
    !is_zero(falls)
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
    let (low_halves, high_halves) = one.interleave(other);
    let (low_first, low_second) = low_halves.split();
    let (high_first, high_second) = high_halves.split();
    (low_first.combine(high_first), low_second.combine(high_second))
}

#[cold]
fn padded(costs: &[u16]) -> Line {
    let mut line = [0; SIDE];
    line[..costs.len()].copy_from_slice(costs);
    line
}
