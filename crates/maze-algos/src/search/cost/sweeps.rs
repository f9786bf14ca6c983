//! Least cost by sweeping whole tiles, in the order of Dijkstra's algorithm or of A*.
//!
//! A tile is [swept](super::kernel) until it stands still, and then offers its edges to its
//! neighbours. Those that gain wait in a queue, by the least estimate that they were offered.
//!
//! Counts have 16 bits, above a base that each tile takes when it is first reached. If they outgrow
//! that, the search gives up.

use fearless_simd::{Simd, prelude::*, u16x16};
use maze_model::simd::vectorize;
use maze_model::{Axis, Cell, Error, Heading};

use super::kernel::{BLOCKED, Tile, is_zero, load, locate};
use super::problem::{Terrain, Tiling};
use super::seeds::Seed;
use super::{Block, Counts, NEVER, Problem, SIDE};
use crate::plan::thresholds::{self, DEAREST_SWEEP};
use crate::scratch::{Pages, RadixHeap, scratch_fields};
use crate::search::pocket::Lookout;

/// Bases are multiples of this, so that most neighbours have the same one.
const BASE_STEP: u64 = 1 << 13;
const NOT_WAITING: u64 = u64::MAX;
/// A tile's work, in the units of a [`Lookout`].
const WORK_PER_TILE: u64 = 24;

#[derive(Default)]
pub struct Sweeps {
    pub(super) tiles: Pages<Tile>,
    /// An even key is a seed's, by its place in the list. An odd one is a tile's, by its corner.
    /// So a tile has all the seeds of a bucket before it is swept.
    waiting: RadixHeap<u64>,
    pub(super) tiling: Tiling,
    pub(super) pays_on_leaving: bool,
}

scratch_fields!(Sweeps: tiles, waiting);

impl Sweeps {
    /// Says whether the counts fitted.
    pub fn search(
        &mut self,
        problem: &Problem<'_>,
        seeds: &[Seed],
        lookout: &mut Option<Lookout<'_>>,
    ) -> Result<bool, Error> {
        assert!(!problem.grid.has_thin_walls());
        if problem.prices.of(1, 1) > DEAREST_SWEEP {
            return Ok(false);
        }
        self.tiling = problem.tiling();
        self.pays_on_leaving = problem.terrain == Terrain::PaidOnLeaving;
        self.tiles.reset(self.tiling.len())?;
        self.waiting.reset()?;
        let shift = thresholds::bucket_shift(problem);
        for (place, seed) in (0..).zip(seeds) {
            let bucket = (seed.count + problem.estimate(seed.cell)) >> shift;
            self.waiting.push(2 * bucket, place)?;
        }
        let stop = problem.limit.saturating_add(1);
        let mut search =
            Search { sweeps: self, problem, shift, now: 0, stop, dearest: 0, fits: true };
        vectorize!(problem.grid.simd_level(), simd => search.run(simd, seeds, lookout))?;
        if !search.fits {
            return Ok(false);
        }
        for seed in seeds.iter().filter(|seed| seed.is_one_way) {
            self.lower(seed.cell, seed.axis, seed.count);
        }
        Ok(true)
    }

    /// Lowers a count, if its tile is in use. Says whether the cell then has one.
    fn lower(&mut self, cell: Cell, axis: Axis, count: u64) -> bool {
        let Some(tile) = self.tiles.get_mut(self.tiling.tile_of(cell)) else { return false };
        let (line, lane) = locate(cell, axis);
        let own = if self.pays_on_leaving { tile.costs[axis as usize].0[line][lane] } else { 0 };
        let new = u16::try_from(count + u64::from(own) - tile.base).unwrap_or(BLOCKED);
        let old = &mut tile.counts[axis as usize].0[line][lane];
        *old = new.min(*old);
        *old != BLOCKED
    }

    #[inline(always)]
    fn count_in(&self, tile: &Tile, axis: Axis, (line, lane): (usize, usize)) -> u64 {
        let count = tile.counts[axis as usize].0[line][lane];
        let own = if self.pays_on_leaving { tile.costs[axis as usize].0[line][lane] } else { 0 };
        if count == BLOCKED { NEVER } else { tile.base + u64::from(count) - u64::from(own) }
    }
}

impl Counts for Sweeps {
    fn get(&self, cell: Cell, axis: Axis) -> u64 {
        let tile = self.tiles.get(self.tiling.tile_of(cell));
        tile.map_or(NEVER, |tile| self.count_in(tile, axis, locate(cell, axis)))
    }

    fn tiles(&self) -> &[u32] {
        self.tiles.used()
    }

    fn read(&self, tile: usize, axis: Axis) -> Block {
        let tile = self.tiles.get(tile).expect("the tile is in use");
        let mut block = [[NEVER; SIDE]; SIDE];
        for (row, counts) in (0..).zip(&mut block) {
            for (col, count) in (0..).zip(counts) {
                *count = self.count_in(tile, axis, locate(Cell::new(row, col), axis));
            }
        }
        block
    }
}

struct Search<'a> {
    sweeps: &'a mut Sweeps,
    problem: &'a Problem<'a>,
    /// A bucket holds the estimates that are equal when shifted right by this.
    shift: u32,
    /// The least estimate of the bucket in hand. None lower will be offered.
    now: u64,
    /// Only an estimate below this is of use.
    stop: u64,
    /// The highest cost of a cell in any tile so far.
    dearest: u16,
    fits: bool,
}

impl Search<'_> {
    #[inline(always)]
    fn run<S: Simd>(
        &mut self,
        simd: S,
        seeds: &[Seed],
        lookout: &mut Option<Lookout<'_>>,
    ) -> Result<(), Error> {
        let mut work = 0;
        while let Some((key, item)) = self.sweeps.waiting.pop()? {
            self.now = (key / 2) << self.shift;
            if self.now >= self.stop || !self.fits {
                break;
            }
            if key.is_multiple_of(2) {
                self.plant(simd, seeds[item as usize])?;
                continue;
            }
            self.visit(simd, Cell::new((item >> 32) as u32, item as u32), key)?;
            work += WORK_PER_TILE;
            if let Some(lookout) = lookout
                && lookout.sees_no_route(work)?
            {
                return Ok(());
            }
        }
        self.check_lanes(simd);
        Ok(())
    }

    /// A sum that saturated would leave a cell looking unreached. That cannot have mattered if every
    /// count has room for another step and a turn, or if all that is of use lies below the limit of a lane.
    #[inline(always)]
    fn check_lanes<S: Simd>(&mut self, simd: S) {
        let room =
            u64::from(BLOCKED).saturating_sub(u64::from(self.dearest) + self.problem.prices.turn);
        if self.stop < room {
            return;
        }
        for &number in self.sweeps.tiles.used() {
            let tile = self.sweeps.tiles.get(number as usize).expect("the tile is in use");
            self.fits &= u64::from(tile.highest_count(simd)) < room;
        }
    }

    #[inline(never)]
    fn plant<S: Simd>(&mut self, simd: S, seed: Seed) -> Result<(), Error> {
        let corner = self.sweeps.tiling.corner(self.sweeps.tiling.tile_of(seed.cell));
        let (axis, count) = seed.opening(self.problem.prices.turn);
        self.reach(simd, corner)?.is_stirred[axis as usize] = true;
        self.fits &= self.sweeps.lower(seed.cell, axis, count);
        self.queue(corner, self.now)
    }

    #[inline(always)]
    fn visit<S: Simd>(&mut self, simd: S, corner: Cell, key: u64) -> Result<(), Error> {
        let number = self.sweeps.tiling.tile_of(corner);
        let tile = self.sweeps.tiles.get_mut(number).expect("a waiting tile is in use");
        if tile.key != key {
            return Ok(());
        }
        tile.key = NOT_WAITING;
        tile.settle(simd, self.problem.prices.turn as u16);

        let base = tile.base;
        let [by_rows, by_columns] = &tile.counts;
        let edges = [by_rows.0[0], by_columns.0[SIDE - 1], by_rows.0[SIDE - 1], by_columns.0[0]];
        for (heading, edge) in Heading::ALL.into_iter().zip(&edges) {
            let next = corner.moved(heading, SIDE as u32);
            let edge = load(simd, edge);
            if self.problem.grid.contains(next) && !is_zero(!edge) {
                self.offer(simd, next, heading, edge, base)?;
            }
        }
        if let Some(target) = self.problem.target
            && self.sweeps.tiling.tile_of(target.cell) == number
        {
            for axis in Axis::BOTH {
                let count = self.sweeps.get(target.cell, axis);
                self.stop = self.stop.min(self.problem.cost_at_target(axis, count));
            }
        }
        Ok(())
    }

    /// Steps from an edge whose counts are above `base` into the tile at `corner`.
    #[inline(always)]
    fn offer<S: Simd>(
        &mut self,
        simd: S,
        corner: Cell,
        heading: Heading,
        edge: u16x16<S>,
        base: u64,
    ) -> Result<(), Error> {
        let axis = heading.axis();
        let line = if heading.is_forward() { 0 } else { SIDE - 1 };
        let tile = self.reach(simd, corner)?;
        let old = load(simd, &tile.counts[axis as usize].0[line]);
        let sums = edge.saturating_add(load(simd, &tile.costs[axis as usize].0[line]));
        let offers = if base == tile.base { sums } else { rebased(sums, base, tile.base) };
        let new = old.min(offers);
        let has_gained = new.simd_ne(old);
        let is_lost = base > tile.base && (new.simd_eq(BLOCKED) & sums.simd_ne(BLOCKED)).any_true();
        if !has_gained.any_true() {
            self.fits &= !is_lost;
            return Ok(());
        }
        new.store_slice(&mut tile.counts[axis as usize].0[line]);
        tile.is_stirred[axis as usize] = true;
        self.fits &= !is_lost;

        let counts = if self.sweeps.pays_on_leaving { edge } else { sums };
        let gains = has_gained.select(counts, u16x16::splat(simd, BLOCKED));
        let first = corner.moved(axis.heading(true), line as u32);
        let estimate = base + self.least_estimate(gains, first, axis.crossing());
        if estimate < self.stop {
            self.queue(corner, estimate)?;
        }
        Ok(())
    }

    /// The least count plus estimate of the line of cells that runs along `axis` from `first`.
    #[inline(always)]
    fn least_estimate<S: Simd>(&self, counts: u16x16<S>, first: Cell, axis: Axis) -> u64 {
        let Some(target) = self.problem.target else { return counts.reduce_min().into() };
        let (line, place) = axis.split(first);
        let nearest = axis.split(target.cell).1.saturating_sub(place).min(SIDE as u32 - 1);
        let lanes = load(counts.simd, &std::array::from_fn(|lane| lane as u16));
        let nearest_lane = u16x16::splat(counts.simd, nearest as u16);
        let steps_aside = lanes.max(nearest_lane) - lanes.min(nearest_lane);
        let least =
            counts.saturating_add(steps_aside * self.problem.prices.step as u16).reduce_min();
        u64::from(least) + self.problem.estimate(axis.cell(line, place + nearest))
    }

    #[inline(always)]
    fn queue(&mut self, corner: Cell, estimate: u64) -> Result<(), Error> {
        let key = 2 * (estimate.max(self.now) >> self.shift) + 1;
        let number = self.sweeps.tiling.tile_of(corner);
        let tile = self.sweeps.tiles.get_mut(number).expect("the tile is in use");
        if key >= tile.key {
            return Ok(());
        }
        tile.key = key;
        self.sweeps.waiting.push(key, u64::from(corner.row) << 32 | u64::from(corner.col))
    }

    /// The tile at `corner`, which is taken into use if it is not.
    #[inline(always)]
    fn reach<S: Simd>(&mut self, simd: S, corner: Cell) -> Result<&mut Tile, Error> {
        let number = self.sweeps.tiling.tile_of(corner);
        if !self.sweeps.tiles.has(number) {
            self.add_tile(simd, corner)?;
        }
        Ok(self.sweeps.tiles.get_mut(number).expect("the tile is in use"))
    }

    #[inline(never)]
    fn add_tile<S: Simd>(&mut self, simd: S, corner: Cell) -> Result<(), Error> {
        let problem = self.problem;
        let tile = self.sweeps.tiles.add(self.sweeps.tiling.tile_of(corner))?;
        let dearest = simd.vectorize(
            #[inline(always)]
            || tile.fill(simd, problem, corner),
        );
        // No count of this tile will be below the bucket in hand, less the estimate from it.
        let farthest = problem.estimate(corner) + problem.prices.step * 2 * SIDE as u64;
        tile.base = self.now.saturating_sub(farthest) / BASE_STEP * BASE_STEP;
        tile.key = NOT_WAITING;
        tile.is_stirred = [false; 2];
        self.dearest = self.dearest.max(dearest);
        self.fits &= u64::from(dearest) <= DEAREST_SWEEP;
        Ok(())
    }
}

/// The same counts above another base. Those that do not fit become [`BLOCKED`].
#[inline(always)]
fn rebased<S: Simd>(counts: u16x16<S>, from: u64, to: u64) -> u16x16<S> {
    let clamped = |gap: u64| u16x16::splat(counts.simd, gap.min(BLOCKED.into()) as u16);
    let raised = counts.saturating_add(clamped(from.saturating_sub(to)));
    counts.simd_eq(BLOCKED).select(counts, raised.saturating_sub(clamped(to.saturating_sub(from))))
}
