//! Least cost by sweeping whole tiles, in the order of Dijkstra's algorithm or of A*.
//!
//! A tile is [swept](super::kernel) until no count falls, and then relaxes the edges of its
//! neighbours. A neighbour whose counts fall is queued by the least estimate among those counts.
//!
//! Counts have 16 bits, above a base that each tile takes when it is first reached. If they outgrow
//! that, the search gives up.

use std::mem::take;

use bytemuck::Zeroable;
use fearless_simd::{Simd, prelude::*, u16x16};
use maze_model::bits::ones;
use maze_model::simd::vectorize;
use maze_model::{Axis, Cell, Error, Heading};

use super::kernel::{self, BLOCKED, Line, Planes, Walls, load, locate};
use super::seeds::Seed;
use super::tiling::{NEVER, SIDE, Tiling};
use crate::request::Request;
use crate::request::{Prices, Terrain};
use crate::scratch::{Pages, Pair, RadixHeap, scratch_fields};
use crate::search::reachability::ReachabilityCheck;

/// A few cells or turns that cost more than this would fill a lane.
pub const MAX_SWEEP_COST: u64 = 4096;
/// Bases are multiples of this, so that most neighbours have the same one.
const BASE_STEP: u64 = 1 << 13;
const NOT_WAITING: u64 = u64::MAX;
/// A tile's work, in the units of a [`ReachabilityCheck`].
const WORK_PER_TILE: u64 = 24;

#[derive(Zeroable)]
#[repr(C)]
pub(super) struct Tile {
    /// What every count is above.
    pub base: u64,
    /// Its key in the queue, if it is waiting.
    key: u64,
    walls: Walls,
    /// For each axis, whether a count has fallen since the last sweep.
    is_dirty: [bool; 2],
    /// Whether a seed has been added since then.
    is_seeded: bool,
    pub counts: Planes,
}

impl Tile {
    /// The counts that each heading leaves from.
    #[inline(always)]
    fn edges(&self) -> [Line; 4] {
        let [by_rows, by_columns] = &self.counts;
        [by_rows.0[0], by_columns.0[SIDE - 1], by_rows.0[SIDE - 1], by_columns.0[0]]
    }
}

#[derive(Default)]
pub struct Sweeps {
    pub(super) tiles: Pages<Tile>,
    /// Each tile's costs, over terrain. Those of plain ground are quicker to make again than to keep.
    pub(super) terrain: Pages<Planes>,
    /// An even key is a seed's, by its place in the list. An odd one is a tile's, by its top left cell.
    /// So a tile has all the seeds of a bucket before it is swept.
    waiting: RadixHeap<u64>,
    pub(super) tiling: Tiling,
    pub(super) highest_base: u64,
    /// A sweep adds the cost of the cell that it enters. A route that pays on entering runs the other
    /// way, so its counts are too high by the cost of their own cells.
    includes_terrain: bool,
}

scratch_fields!(Sweeps: tiles, terrain, waiting);

pub fn accepts(request: &Request<'_>) -> bool {
    !request.grid.has_thin_walls() && request.prices.of(1, 1) <= MAX_SWEEP_COST
}

/// Estimates that agree but for this many low bits share a bucket. With fine buckets, a tile is swept
/// before all its neighbours have updated its edges. With coarse ones, the search strays from its
/// target. `cargo compare costs`.
fn bucket_shift(request: &Request<'_>) -> u32 {
    let steps = if request.target().is_some() { 4 } else { 16 };
    (steps * request.prices.step).max(1).ilog2()
}

impl Sweeps {
    /// Says whether the counts fitted their lanes. If they did not, they mean nothing.
    pub fn search(
        &mut self,
        request: &Request<'_>,
        seeds: &[Seed],
        check: Option<ReachabilityCheck<'_>>,
    ) -> Result<bool, Error> {
        self.tiling = Tiling::of(request.grid);
        self.includes_terrain = request.terrain == Terrain::PaidOnEntering;
        self.highest_base = 0;
        self.tiles.reset(self.tiling.len())?;
        self.terrain.reset(self.tiling.len())?;
        self.waiting.reset()?;
        let shift = bucket_shift(request);
        for (place, seed) in (0..).zip(seeds) {
            let bucket = (seed.count + request.estimate(seed.cell)) >> shift;
            self.waiting.push(2 * bucket, place)?;
        }
        let stop = request.max_price().saturating_add(1);
        let highest_cost = request.prices.step as u16;
        let search =
            Search { sweeps: self, request, shift, now: 0, stop, highest_cost, fits: true };
        if !vectorize!(request.grid.simd_level(), simd => search.run(simd, seeds, check))? {
            return Ok(false);
        }
        for seed in seeds.iter().filter(|seed| seed.is_one_way) {
            self.lower(seed.cell, seed.axis, seed.count);
        }
        Ok(true)
    }

    pub fn count(&self, cell: Cell, axis: Axis) -> u64 {
        let number = self.tiling.tile_of(cell);
        let Some(tile) = self.tiles.get(number) else { return NEVER };
        let (line, lane) = locate(cell, axis);
        let count = tile.counts[axis as usize].0[line][lane];
        let terrain = self.included_cost(number, cell, axis);
        if count == BLOCKED { NEVER } else { tile.base + u64::from(count) - terrain }
    }

    /// Lowers a count, if its tile is in use. Says whether the cell then has one.
    fn lower(&mut self, cell: Cell, axis: Axis, count: u64) -> bool {
        let number = self.tiling.tile_of(cell);
        let (line, lane) = locate(cell, axis);
        let terrain = self.included_cost(number, cell, axis);
        let Some(tile) = self.tiles.get_mut(number) else { return false };
        let new = u16::try_from(count + terrain - tile.base).unwrap_or(BLOCKED);
        let old = &mut tile.counts[axis as usize].0[line][lane];
        *old = new.min(*old);
        *old != BLOCKED
    }

    /// One of a tile's [included costs](Self::included_costs).
    #[inline(always)]
    pub(super) fn included_cost(&self, number: usize, cell: Cell, axis: Axis) -> u64 {
        let (line, lane) = locate(cell, axis);
        self.included_costs(number).map_or(0, |costs| costs[axis as usize].0[line][lane].into())
    }

    /// The costs that a tile's counts include, and that the true counts do not.
    #[inline(always)]
    pub(super) fn included_costs(&self, number: usize) -> Option<&Planes> {
        if self.includes_terrain { self.terrain.get(number) } else { None }
    }
}

struct Search<'a> {
    sweeps: &'a mut Sweeps,
    request: &'a Request<'a>,
    /// A bucket holds the estimates that are equal when shifted right by this.
    shift: u32,
    /// The least estimate of the current bucket. No later estimate is lower.
    now: u64,
    /// Estimates at or above this are dropped.
    stop: u64,
    /// The highest cost of a cell in any tile so far.
    highest_cost: u16,
    fits: bool,
}

impl Search<'_> {
    #[inline(always)]
    fn run<S: Simd>(
        mut self,
        simd: S,
        seeds: &[Seed],
        mut check: Option<ReachabilityCheck<'_>>,
    ) -> Result<bool, Error> {
        let mut plain_costs = Planes::zeroed();
        let mut work = 0;
        while let Some((key, item)) = self.sweeps.waiting.pop()? {
            self.now = (key / 2) << self.shift;
            if self.now >= self.stop || !self.fits {
                break;
            }
            if key.is_multiple_of(2) {
                self.add_seed(simd, seeds[item as usize])?;
                continue;
            }
            let top_left = Cell::new(Pair(item).first(), Pair(item).second());
            self.visit(simd, top_left, key, &mut plain_costs)?;
            work += WORK_PER_TILE;
            if let Some(check) = &mut check
                && check.proves_no_route(work)?
            {
                return Ok(true);
            }
        }
        Ok(self.fits && self.has_room(simd))
    }

    /// A sum that saturated would leave a cell looking unreached. That is harmless if every count
    /// that matters has room for another step and a turn.
    #[inline(always)]
    fn has_room<S: Simd>(&self, simd: S) -> bool {
        let step_and_turn = u64::from(self.highest_cost) + self.request.prices.turn;
        let too_high = u64::from(BLOCKED).saturating_sub(step_and_turn);
        if self.stop < too_high {
            return true;
        }
        let mut highest_plus_one = u16x16::splat(simd, 0);
        for &number in self.sweeps.tiles.used() {
            let tile = self.sweeps.tiles.get(number as usize).expect("the tile is in use");
            highest_plus_one = highest_plus_one.max(kernel::highest_plus_one(simd, &tile.counts));
        }
        u64::from(highest_plus_one.reduce_max()) < too_high
    }

    #[inline(never)]
    fn add_seed<S: Simd>(&mut self, simd: S, seed: Seed) -> Result<(), Error> {
        let number = self.sweeps.tiling.tile_of(seed.cell);
        let top_left = self.sweeps.tiling.top_left(number);
        let (axis, count) = seed.first_move(self.request.prices.turn);
        if !self.sweeps.tiles.has(number) {
            self.add_tile(simd, top_left)?;
        }
        self.fits &= self.sweeps.lower(seed.cell, axis, count);
        let tile = self.sweeps.tiles.get_mut(number).expect("the tile is in use");
        tile.is_dirty[axis as usize] = true;
        tile.is_seeded = true;
        queue(&mut self.sweeps.waiting, tile, top_left, self.now >> self.shift)
    }

    #[inline(always)]
    fn visit<S: Simd>(
        &mut self,
        simd: S,
        top_left: Cell,
        key: u64,
        plain_costs: &mut Planes,
    ) -> Result<(), Error> {
        let number = self.sweeps.tiling.tile_of(top_left);
        let tile = self.sweeps.tiles.get_mut(number).expect("a waiting tile is in use");
        if tile.key != key {
            return Ok(());
        }
        tile.key = NOT_WAITING;
        let Prices { step, turn } = self.request.prices;
        let costs = match self.sweeps.terrain.get(number) {
            Some(costs) => costs,
            None => {
                tile.walls.write_plain(simd, step as u16, plain_costs);
                plain_costs
            }
        };
        // An edge that does not change has been offered before, or came from that neighbour.
        let offered = if take(&mut tile.is_seeded) { [[BLOCKED; SIDE]; 4] } else { tile.edges() };
        kernel::settle(simd, &mut tile.counts, costs, turn as u16, take(&mut tile.is_dirty));

        let base = tile.base;
        let edges = tile.edges();
        let mut changed = 0;
        for side in 0..4 {
            let differs = load(simd, &edges[side]).simd_ne(load(simd, &offered[side])).any_true();
            changed |= u64::from(differs) << side;
        }
        for side in ones(changed) {
            let heading = Heading::from_quarters(side);
            let next = top_left.moved(heading, SIDE as u32);
            if self.request.grid.contains(next) {
                self.offer(simd, next, heading, load(simd, &edges[heading as usize]), base)?;
            }
        }
        if let Some(target) = self.request.target()
            && self.sweeps.tiling.tile_of(target) == number
        {
            for axis in Axis::BOTH {
                let count = self.sweeps.count(target, axis);
                self.stop = self.stop.min(self.request.cost_at_target(axis, count));
            }
        }
        Ok(())
    }

    /// Steps from an edge whose counts are above `base` into the tile at `top_left`.
    #[inline(always)]
    fn offer<S: Simd>(
        &mut self,
        simd: S,
        top_left: Cell,
        heading: Heading,
        edge: u16x16<S>,
        base: u64,
    ) -> Result<(), Error> {
        let axis = heading.axis();
        let line = if heading.is_forward() { 0 } else { SIDE - 1 };
        let number = self.sweeps.tiling.tile_of(top_left);
        if !self.sweeps.tiles.has(number) {
            self.add_tile(simd, top_left)?;
        }
        let tile = self.sweeps.tiles.get_mut(number).expect("the tile is in use");
        let costs = match self.sweeps.terrain.get(number) {
            Some(costs) => load(simd, &costs[axis as usize].0[line]),
            None => {
                tile.walls.mask(u16x16::splat(simd, self.request.prices.step as u16), axis, line)
            }
        };
        let sums = edge.saturating_add(costs);
        let old = load(simd, &tile.counts[axis as usize].0[line]);
        let mut new = old.min(sums);
        if base != tile.base {
            new = old.min(rebased(sums, base, tile.base));
            self.fits &= !(new.simd_eq(BLOCKED) & sums.simd_ne(BLOCKED)).any_true();
        }
        let is_same = new.simd_eq(old);
        if is_same.all_true() {
            return Ok(());
        }
        new.store_slice(&mut tile.counts[axis as usize].0[line]);
        tile.is_dirty[axis as usize] = true;

        let counts = if self.sweeps.includes_terrain { edge } else { sums };
        let gains = is_same.select(u16x16::splat(simd, BLOCKED), counts);
        let first = top_left.moved(axis.heading(true), line as u32);
        let estimate = base + least_estimate(self.request, gains, first, axis.crossing());
        if estimate >= self.stop {
            return Ok(());
        }
        queue(&mut self.sweeps.waiting, tile, top_left, estimate.max(self.now) >> self.shift)
    }

    #[inline(never)]
    fn add_tile<S: Simd>(&mut self, simd: S, top_left: Cell) -> Result<(), Error> {
        let request = self.request;
        let number = self.sweeps.tiling.tile_of(top_left);
        let tile = self.sweeps.tiles.add(number)?;
        // No count of this tile will be below the current bucket, less the estimate from it.
        let farthest = request.estimate(top_left) + request.prices.step * 2 * SIDE as u64;
        tile.base = self.now.saturating_sub(farthest) / BASE_STEP * BASE_STEP;
        self.sweeps.highest_base = self.sweeps.highest_base.max(tile.base);
        tile.key = NOT_WAITING;
        tile.walls = Walls::at(request.grid, top_left);
        tile.is_dirty = [false; 2];
        tile.is_seeded = false;
        tile.counts.fill(kernel::Plane([[BLOCKED; SIDE]; SIDE]));
        if request.has_terrain() {
            let costs = self.sweeps.terrain.add(number)?;
            let highest_cost = simd.vectorize(
                #[inline(always)]
                || tile.walls.write_terrain(simd, request.grid, top_left, costs),
            );
            self.highest_cost = self.highest_cost.max(highest_cost);
            self.fits &= u64::from(highest_cost) <= MAX_SWEEP_COST;
        }
        Ok(())
    }
}

/// Puts the tile at `top_left` in a bucket, unless it waits in one that is no later.
#[inline(always)]
fn queue(
    waiting: &mut RadixHeap<u64>,
    tile: &mut Tile,
    top_left: Cell,
    bucket: u64,
) -> Result<(), Error> {
    let key = 2 * bucket + 1;
    if key >= tile.key {
        return Ok(());
    }
    tile.key = key;
    waiting.push(key, Pair::new(top_left.row, top_left.col).0)
}

/// The least count plus estimate of the line of cells that runs along `axis` from `first`.
#[inline(always)]
fn least_estimate<S: Simd>(
    request: &Request<'_>,
    counts: u16x16<S>,
    first: Cell,
    axis: Axis,
) -> u64 {
    let Some(target) = request.target() else { return counts.reduce_min().into() };
    let (line, place) = axis.split(first);
    let (_, target_place) = axis.split(target);
    let nearest = target_place.saturating_sub(place).min(SIDE as u32 - 1);
    let lanes = load(counts.simd, &std::array::from_fn(|lane| lane as u16));
    let nearest_lane = u16x16::splat(counts.simd, nearest as u16);
    let steps_aside = lanes.max(nearest_lane) - lanes.min(nearest_lane);
    let least = counts.saturating_add(steps_aside * request.prices.step as u16).reduce_min();
    u64::from(least) + request.estimate(axis.cell(line, place + nearest))
}

/// The same counts above another base. Those that do not fit become [`BLOCKED`].
#[inline(always)]
fn rebased<S: Simd>(counts: u16x16<S>, from: u64, to: u64) -> u16x16<S> {
    let clamped = |gap: u64| u16x16::splat(counts.simd, gap.min(BLOCKED.into()) as u16);
    let raised = counts.saturating_add(clamped(from.saturating_sub(to)));
    counts.simd_eq(BLOCKED).select(counts, raised.saturating_sub(clamped(to.saturating_sub(from))))
}
