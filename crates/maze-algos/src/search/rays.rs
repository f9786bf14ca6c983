//! Floods a grid by turns, a tile of 8×8 cells at a time.
//!
//! Round 0 casts rays from the sources. Each later round turns at every cell that has been passed
//! along one axis only, and casts both ways along the other. So round *n* passes the cells that *n*
//! turns can reach along each axis.

use std::ops::ControlFlow::{self, Break, Continue};

use crate::views::Tiles;
use bytemuck::Zeroable;
use fearless_simd::dispatch;
use maze_model::Axis;
use maze_model::Heading::{self, East, North, South, West};
use maze_model::memory::TryGrow;
use maze_model::{Cell, Error, Grid, Route};

use super::tile;
use crate::marks::Marks;

/// One tile's part of a flood, for each axis.
#[derive(Clone, Copy, Zeroable)]
pub struct Passed {
    /// The cells that a ray has passed.
    pub seen: [u64; 2],
    /// The cells where a ray began: the sources, and those first seen along the other axis.
    pub entered: [u64; 2],
}

/// Is told of each ray's new cells: the tile, the axis, the cells, and the tile before them.
/// It returns those of them at which to stop the flood.
pub trait Watch: FnMut(usize, Axis, u64, &Passed) -> u64 {}
impl<F: FnMut(usize, Axis, u64, &Passed) -> u64> Watch for F {}

/// Why a round ended early.
pub enum Halt {
    At { tile: usize, axis: Axis, cells: u64 },
    OutOfMemory,
}

#[derive(Default)]
pub struct Rays {
    marks: Marks<Passed>,
    /// For each axis, the tiles where the next round's rays begin.
    waiting: [Vec<u32>; 2],
    /// For each axis, the tiles that this round's rays have passed.
    passed: [Vec<u32>; 2],
    facing: Option<Heading>,
    rounds: u64,
}

impl Rays {
    /// Makes ready to flood from `sources`. With a `facing`, round 0 casts only that way.
    #[inline]
    pub fn begin(
        &mut self,
        tiles: Tiles<'_>,
        sources: &[Cell],
        facing: Option<Heading>,
    ) -> Result<(), Error> {
        self.marks.reset(tiles.open.len())?;
        self.waiting.iter_mut().chain(&mut self.passed).for_each(Vec::clear);
        (self.facing, self.rounds) = (facing, 0);
        let (marks, log) = self.marks.split();
        for &source in sources {
            let (tile, bit) = tiles.locate(source);
            log.note(tile);
            if let Some(facing) = facing {
                marks[tile].entered[facing.axis() as usize] |= bit;
                continue;
            }
            for (entered, waiting) in marks[tile].entered.iter_mut().zip(&mut self.waiting) {
                *entered |= bit;
                waiting.try_push(tile as u32)?;
            }
        }
        Ok(())
    }

    /// Floods while there is somewhere to go and `goes_on` agrees to the next round. `on_new` is told
    /// the round, the tile and the cells that no ray had passed before.
    #[inline(always)]
    pub fn flood(
        &mut self,
        grid: &Grid,
        sources: &[Cell],
        facing: Option<Heading>,
        goes_on: impl Fn(u64) -> bool,
        mut on_new: impl FnMut(u64, usize, u64),
    ) -> Result<(), Error> {
        let tiles = crate::views::tiles(grid)?;
        self.begin(tiles, sources, facing)?;
        dispatch!(grid.simd_level(), _simd => {
            while self.frontier() != 0 && goes_on(self.rounds) {
                let round = self.rounds;
                let watch = |tile: usize, axis: Axis, cells: u64, before: &Passed| {
                    on_new(round, tile, cells & !before.seen[axis.crossing() as usize]);
                    0
                };
                self.advance(tiles, sources, watch).continue_value().ok_or(Error::OutOfMemory)?;
            }
            Ok(())
        })
    }

    /// The rounds begun so far.
    #[inline(always)]
    pub fn rounds(&self) -> u64 {
        self.rounds
    }

    #[inline(always)]
    pub fn marks(&self) -> &Marks<Passed> {
        &self.marks
    }

    /// Whether any ray has passed a cell.
    #[inline(always)]
    pub fn has_seen(&self, tiles: Tiles<'_>, cell: Cell) -> bool {
        let (tile, bit) = tiles.locate(cell);
        self.marks.items()[tile].seen.iter().any(|seen| seen & bit != 0)
    }

    /// A measure of the next round's work, or 0 once the flood is complete.
    #[inline(always)]
    pub fn frontier(&self) -> usize {
        let owes_reversal = self.facing.is_some() && self.rounds <= 2;
        self.waiting[0].len() + self.waiting[1].len() + usize::from(owes_reversal)
    }

    /// Runs one round. `sources` are those given to [`begin`](Self::begin).
    #[inline(always)]
    pub fn advance(
        &mut self,
        tiles: Tiles<'_>,
        sources: &[Cell],
        mut watch: impl Watch,
    ) -> ControlFlow<Halt> {
        self.rounds += 1;
        let mut flow = self.cast_waiting::<true>(tiles, &mut watch);
        if flow.is_continue() {
            flow = self.cast_waiting::<false>(tiles, &mut watch);
        }
        // What lies behind a facing takes a reversal, which is two turns.
        let owed = self.facing.and_then(|facing| match self.rounds {
            1 => Some(facing),
            3 => Some(facing.reversed()),
            _ => None,
        });
        if let (Some(heading), Continue(())) = (owed, &flow) {
            flow = sources.iter().try_for_each(|&source| {
                let (tile, bit) = tiles.locate(source);
                self.caster(tiles, heading.axis(), &mut watch).cast_from(tile, bit, heading)
            });
        }
        let log = self.marks.split().1;
        self.passed.iter().for_each(|passed| log.note_all(passed.iter().copied()));
        // A halted round leaves rays half cast, and new entries on those would mislead a trace.
        flow?;
        self.turn().map_or(Break(Halt::OutOfMemory), Continue)
    }

    /// Casts rays one way from some cells of a tile, outside any round.
    pub fn cast(
        &mut self,
        tiles: Tiles<'_>,
        tile: usize,
        cells: u64,
        heading: Heading,
    ) -> Result<(), Error> {
        let mut watch = |_, _, _, _: &_| 0;
        let flow = self.caster(tiles, heading.axis(), &mut watch).cast_from(tile, cells, heading);
        self.marks.split().1.note_all(self.passed[heading.axis() as usize].drain(..));
        flow.continue_value().ok_or(Error::OutOfMemory)
    }

    #[inline(always)]
    fn caster<'a, W>(
        &'a mut self,
        tiles: Tiles<'a>,
        axis: Axis,
        watch: &'a mut W,
    ) -> Caster<'a, W> {
        let (marks, passed) = (self.marks.split().0, &mut self.passed[axis as usize]);
        Caster {
            open: &tiles.open[..marks.len()],
            stride: tiles.stride,
            axis,
            marks,
            passed,
            watch,
        }
    }

    #[inline(always)]
    fn cast_waiting<const ACROSS: bool>(
        &mut self,
        tiles: Tiles<'_>,
        watch: &mut impl Watch,
    ) -> ControlFlow<Halt> {
        let (axis, forward, backward) =
            if ACROSS { (Axis::Across, East, West) } else { (Axis::Down, South, North) };
        let waiting = std::mem::take(&mut self.waiting[axis as usize]);
        let mut caster = self.caster(tiles, axis, watch);
        let flow = caster.cast_both_ways(&waiting, forward, backward);
        self.waiting[axis as usize] = waiting;
        flow
    }

    /// Finds where the next round's rays begin.
    #[inline(always)]
    fn turn(&mut self) -> Result<(), Error> {
        let marks = self.marks.split().0;
        for axis in Axis::BOTH {
            let (from, to) = (axis as usize, axis.crossing() as usize);
            let passed = &mut self.passed[from];
            let mut kept = 0;
            for index in 0..passed.len() {
                let tile = passed[index];
                let marks = &mut marks[tile as usize];
                let seeds = marks.seen[from] & !marks.seen[to] & !marks.entered[to];
                marks.entered[to] |= seeds;
                passed[kept] = tile;
                kept += usize::from(seeds != 0);
            }
            passed.truncate(kept);
            // Copied and not swapped, so that a repeated query finds each list as large as it needs.
            self.waiting[to].clear();
            self.waiting[to].try_extend(passed)?;
            passed.clear();
        }
        Ok(())
    }

    /// Extends `route`, whose end was passed along `axis`, back to a source.
    pub fn trace(&self, tiles: Tiles<'_>, mut axis: Axis, route: &mut Route) -> Result<(), Error> {
        let marks = self.marks.items();
        loop {
            let (tile, bit) = tiles.locate(route.end());
            // Only a source is entered along both axes, and each is once round 0 is over.
            if marks[tile].entered[0] & marks[tile].entered[1] & bit != 0 {
                return Ok(());
            }
            // A source that faces this cell is two turns better than one with its back to it.
            let toward = self.facing.filter(|facing| facing.axis() == axis).map(Heading::reversed);
            let first = toward.unwrap_or(axis.heading(true));
            let find = |heading| match heading {
                North => find_entry(tiles, marks, route.end(), North),
                East => find_entry(tiles, marks, route.end(), East),
                South => find_entry(tiles, marks, route.end(), South),
                West => find_entry(tiles, marks, route.end(), West),
            };
            let (heading, steps) =
                find(first).or_else(|| find(first.reversed())).expect("every ray began somewhere");
            route.push(heading, steps)?;
            if self.rounds == 1 {
                return Ok(());
            }
            axis = axis.crossing();
        }
    }
}

/// The way from `cell` to the nearest cell where a ray began, looking one way.
#[inline(always)]
fn find_entry(
    tiles: Tiles<'_>,
    marks: &[Passed],
    cell: Cell,
    heading: Heading,
) -> Option<(Heading, u32)> {
    let mut steps = 0;
    loop {
        let next = cell.moved(heading, steps);
        let (tile, _) = tiles.locate(next);
        let entered = marks[tile].entered[heading.axis() as usize];
        let (run, goes_on) = tile::run(tiles.open[tile] & !entered, next, heading);
        steps += run;
        if !goes_on {
            return (entered & tiles.locate(cell.moved(heading, steps)).1 != 0)
                .then_some((heading, steps));
        }
    }
}

/// Casts rays along one axis.
struct Caster<'a, W> {
    open: &'a [u64],
    stride: usize,
    axis: Axis,
    marks: &'a mut [Passed],
    passed: &'a mut Vec<u32>,
    watch: &'a mut W,
}

impl<W: Watch> Caster<'_, W> {
    #[inline(always)]
    fn free(&self, tile: usize) -> u64 {
        self.open[tile] & !self.marks[tile].seen[self.axis as usize]
    }

    /// Casts from the entries of each of some tiles.
    #[inline(always)]
    fn cast_both_ways(
        &mut self,
        tiles: &[u32],
        forward: Heading,
        backward: Heading,
    ) -> ControlFlow<Halt> {
        for tile in tiles.iter().map(|&tile| tile as usize) {
            let free = self.free(tile);
            let seeds = self.marks[tile].entered[self.axis as usize] & free;
            if seeds != 0 {
                let cells = tile::cast(seeds, free, forward) | tile::cast(seeds, free, backward);
                self.pass(tile, cells)?;
                self.carry_on(tile, cells, forward)?;
                self.carry_on(tile, cells, backward)?;
            }
        }
        Continue(())
    }

    #[inline(always)]
    fn cast_from(&mut self, tile: usize, seeds: u64, heading: Heading) -> ControlFlow<Halt> {
        let cells = tile::cast(seeds, self.free(tile), heading);
        self.pass(tile, cells & self.free(tile))?;
        self.carry_on(tile, cells, heading)
    }

    /// Follows the rays that leave a tile for as long as any goes on.
    #[inline(always)]
    fn carry_on(&mut self, mut tile: usize, mut cells: u64, heading: Heading) -> ControlFlow<Halt> {
        loop {
            tile = tile::next(tile, heading, self.stride);
            let free = self.free(tile);
            let seeds = tile::step_out(cells, heading) & free;
            if seeds == 0 {
                return Continue(());
            }
            cells = tile::cast(seeds, free, heading);
            self.pass(tile, cells)?;
        }
    }

    #[inline(always)]
    fn pass(&mut self, tile: usize, cells: u64) -> ControlFlow<Halt> {
        if self.passed.try_push(tile as u32).is_err() {
            return Break(Halt::OutOfMemory);
        }
        let stop = (self.watch)(tile, self.axis, cells, &self.marks[tile]);
        self.marks[tile].seen[self.axis as usize] |= cells;
        if stop == 0 {
            Continue(())
        } else {
            Break(Halt::At { tile, axis: self.axis, cells: stop })
        }
    }
}
