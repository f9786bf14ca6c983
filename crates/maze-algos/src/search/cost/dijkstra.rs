//! Least cost by Dijkstra's algorithm, or A* where there is a target: the plain search behind all
//! the others. It takes any prices, any costs and thin walls.

use maze_model::memory::TryGrow;
use maze_model::{Axis, Cell, Error, Heading};

use super::seeds::Seed;
use super::tiling::{NEVER, SIDE, TileCounts, Tiling, within_tile};
use crate::request::Request;
use crate::scratch::{Pages, RadixHeap, scratch_fields};
use crate::search::reachability::ReachabilityCheck;
use crate::views;

/// A cell and an axis.
#[derive(Clone, Copy)]
struct State(u64);

impl State {
    fn new(cell: Cell, axis: Axis) -> Self {
        Self(u64::from(cell.row) << 32 | u64::from(cell.col) << 1 | axis as u64)
    }

    fn cell(self) -> Cell {
        Cell::new((self.0 >> 32) as u32, self.0 as u32 >> 1)
    }

    fn axis(self) -> Axis {
        Axis::BOTH[self.0 as usize % 2]
    }
}

#[derive(Default)]
pub struct Dijkstra {
    /// For each tile, a block for each axis. Where turns are free, the first serves for both.
    counts: Pages<TileCounts>,
    waiting: RadixHeap<u64>,
    /// The tiles that hold any count.
    pub tiles: Vec<u32>,
    tiling: Tiling,
    has_axes: bool,
    /// Estimates at or above this are dropped.
    stop: u64,
}

scratch_fields!(Dijkstra: counts, waiting, tiles);

impl Dijkstra {
    pub fn search(
        &mut self,
        request: &Request<'_>,
        seeds: &[Seed],
        mut check: Option<ReachabilityCheck<'_>>,
    ) -> Result<(), Error> {
        self.tiling = Tiling::of(request.grid);
        self.has_axes = request.prices.turn != 0;
        self.stop = request.max_price().saturating_add(1);
        self.counts.reset(2 * self.tiling.len())?;
        self.waiting.reset()?;
        self.tiles.clear();
        for seed in seeds {
            let (axis, count) = seed.first_move(request.prices.turn);
            if self.lower(request, seed.cell, axis, count)? {
                self.queue(request, seed.cell, axis, count)?;
            }
        }

        let mut work = 0;
        while let Some((estimate, state)) = self.waiting.pop()? {
            if estimate >= self.stop {
                break;
            }
            let (cell, axis) = (State(state).cell(), State(state).axis());
            let count = self.count(cell, axis);
            if count + request.estimate(cell) == estimate {
                self.expand(request, cell, axis, count)?;
            }
            work += 2;
            if let Some(check) = &mut check
                && check.proves_no_route(work)?
            {
                break;
            }
        }

        for seed in seeds.iter().filter(|seed| seed.is_one_way) {
            let count = self.count_mut(seed.cell, seed.axis)?;
            *count = seed.count.min(*count);
        }
        Ok(())
    }

    #[inline(always)]
    fn expand(
        &mut self,
        request: &Request<'_>,
        cell: Cell,
        axis: Axis,
        count: u64,
    ) -> Result<(), Error> {
        let exits = views::exits(request.grid, cell);
        let mut onward = exits;
        if self.has_axes {
            let crossing = axis.crossing();
            onward = exits.without(crossing.heading(false)).without(crossing.heading(true));
            let turned = count + request.prices.turn;
            // In a corridor, a turn leads nowhere.
            if self.lower(request, cell, crossing, turned)? && onward != exits {
                self.queue(request, cell, crossing, turned)?;
            }
        }
        for heading in Heading::ALL.into_iter().filter(|&heading| onward.has(heading)) {
            let next = cell.moved(heading, 1);
            let stepped = count + request.step_price(next, cell);
            if self.lower(request, next, axis, stepped)? {
                self.queue(request, next, axis, stepped)?;
            }
        }
        Ok(())
    }

    /// Stores a count if it is within the limit and lower than the old one, and says whether it was.
    #[inline(always)]
    fn lower(
        &mut self,
        request: &Request<'_>,
        cell: Cell,
        axis: Axis,
        count: u64,
    ) -> Result<bool, Error> {
        if count + request.estimate(cell) >= self.stop {
            return Ok(false);
        }
        let old = self.count_mut(cell, axis)?;
        if count >= *old {
            return Ok(false);
        }
        *old = count;
        if request.target() == Some(cell) {
            self.stop = self.stop.min(request.cost_at_target(axis, count));
        }
        Ok(true)
    }

    #[inline(always)]
    fn queue(
        &mut self,
        request: &Request<'_>,
        cell: Cell,
        axis: Axis,
        count: u64,
    ) -> Result<(), Error> {
        self.waiting.push(count + request.estimate(cell), State::new(cell, axis).0)
    }

    #[inline(always)]
    pub fn count(&self, cell: Cell, axis: Axis) -> u64 {
        let (row, col) = within_tile(cell);
        let block = self.counts.get(self.page(self.tiling.tile_of(cell), axis));
        block.map_or(NEVER, |block| block[row][col])
    }

    /// The counts of a tile that is in use.
    pub fn counts_of(&self, tile: usize, axis: Axis) -> &TileCounts {
        self.counts.get(self.page(tile, axis)).expect("the tile is in use")
    }

    #[inline(always)]
    fn page(&self, tile: usize, axis: Axis) -> usize {
        2 * tile + (axis as usize & usize::from(self.has_axes))
    }

    #[inline(always)]
    fn count_mut(&mut self, cell: Cell, axis: Axis) -> Result<&mut u64, Error> {
        let tile = self.tiling.tile_of(cell);
        let page = self.page(tile, axis);
        if !self.counts.has(page) {
            self.add_tile(tile)?;
        }
        let (row, col) = within_tile(cell);
        Ok(&mut self.counts.get_mut(page).expect("the tile is in use")[row][col])
    }

    #[inline(never)]
    fn add_tile(&mut self, tile: usize) -> Result<(), Error> {
        self.tiles.try_push(tile as u32)?;
        for page in self.page(tile, Axis::Down)..=self.page(tile, Axis::Across) {
            self.counts.add(page)?.fill([NEVER; SIDE]);
        }
        Ok(())
    }
}
