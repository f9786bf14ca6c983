//! The fewest turns among the shortest routes, once [detours](super::detours) has found them all.
//!
//! Rays go back from the goal, a round for each turn and a tile at a time, and take only the steps
//! that come nearer the start. Among many small obstacles this is far less work than a visit to each
//! of their corners.

use fearless_simd::dispatch;
use maze_model::Axis;
use maze_model::Heading::{self, East, North, South, West};
use maze_model::memory::TryGrow;
use maze_model::{Cell, Error, Grid, Route};

use super::detours::{Patch, ShortestWays};
use super::tile;
use crate::marks::{Log, Marks};
use crate::query::Query;

#[derive(Default)]
pub struct Straighten {
    /// For each tile, the cells that have been entered with each heading.
    entered: Marks<[u64; 4]>,
    /// The goal, and then the rays round by round.
    beams: Vec<Beam>,
}

/// The part in one tile of the rays that turned off another beam.
#[derive(Clone, Copy)]
struct Beam {
    patch: Patch,
    parent: u32,
    heading: Heading,
}

impl Straighten {
    /// The query's only goal must be that of `ways`.
    pub fn search(
        &mut self,
        grid: &Grid,
        ways: ShortestWays<'_>,
        query: &Query<'_>,
        route: &mut Route,
    ) -> Result<(), Error> {
        let (tiles, goal) = (ways.tiles, query.goals()[0]);
        self.entered.reset(tiles.open.len())?;
        self.beams.clear();
        self.beams.try_push(Beam { patch: Patch::of(tiles, goal), parent: 0, heading: North })?;
        let (entered, log) = self.entered.split();
        let search = Search {
            ways,
            entered,
            log,
            beams: &mut self.beams,
            start: Patch::of(tiles, query.start),
        };
        let mut beam = dispatch!(grid.simd_level(), _simd => search.run(query))?;

        route.restart(query.start);
        while beam != 0 {
            let Beam { parent, heading, .. } = self.beams[beam];
            let Patch { cells, tile, .. } = self.beams[parent as usize].patch;
            // The nearest cell of the parent that is straight behind.
            let is_behind = |&cell: &Cell| cell.heading_to(route.end()) == Some(heading);
            let corner = tiles.first_cell(tile as usize, 1);
            let (axis, line) = (heading.axis(), heading.axis().split(route.end()).0);
            let level = (0..8).map(|place| axis.cell(line, axis.split(corner).1 + place));
            let bend = level.filter(|&cell| cells & tiles.locate(cell).1 != 0).filter(is_behind);
            let bend = bend
                .min_by_key(|cell| cell.manhattan(route.end()))
                .expect("every ray began somewhere");
            route.push_to(bend)?;
            beam = parent as usize;
        }
        Ok(())
    }
}

struct Search<'a> {
    ways: ShortestWays<'a>,
    entered: &'a mut [[u64; 4]],
    log: &'a mut Log,
    beams: &'a mut Vec<Beam>,
    start: Patch,
}

impl Search<'_> {
    /// Returns the beam that reaches the start best.
    #[inline(always)]
    fn run(mut self, query: &Query<'_>) -> Result<usize, Error> {
        let (mut best, mut last_round) = ((u64::MAX, 0), 1..1);
        // It can take two turns at the goal before a first ray is cast.
        for round in 0.. {
            if round >= best.0 || round > 2 && last_round.is_empty() {
                break;
            }
            let first = self.beams.len();
            for heading in Heading::ALL {
                if Heading::turns_between(query.end_facing, Some(heading.reversed())) == round {
                    self.cast(0, heading)?;
                }
            }
            for parent in last_round {
                if self.beams[parent].heading.axis() == Axis::Across {
                    self.cast(parent, North)?;
                    self.cast(parent, South)?;
                } else {
                    self.cast(parent, East)?;
                    self.cast(parent, West)?;
                }
            }
            last_round = first..self.beams.len();
            for (id, Beam { patch, heading, .. }) in last_round.clone().zip(&self.beams[first..]) {
                if patch.tile == self.start.tile && patch.cells & self.start.cells != 0 {
                    best = best.min((
                        round + Heading::turns_between(query.facing, Some(heading.reversed())),
                        id,
                    ));
                }
            }
        }
        Ok(best.1)
    }

    /// Casts rays from the cells of a beam, for as many tiles as they go on.
    #[inline(always)]
    fn cast(&mut self, parent: usize, heading: Heading) -> Result<(), Error> {
        let mut patch = self.beams[parent].patch;
        let (mut sources, mut seeds) = (patch.cells, tile::step(patch.cells, heading));
        loop {
            let entered = &mut self.entered[patch.tile as usize][heading as usize];
            let free = self.ways.nearer(patch, heading) & !*entered;
            patch.cells = tile::cast(seeds & free, free, heading);
            if patch.cells != 0 {
                *entered |= patch.cells;
                self.log.note(patch.tile as usize);
                self.beams.try_push(Beam { patch, parent: parent as u32, heading })?;
            }
            patch.cells |= std::mem::take(&mut sources);
            patch = patch.step_out(heading, self.ways.tiles.stride);
            seeds = patch.cells;
            if seeds & self.ways.tiles.open[patch.tile as usize] == 0 {
                return Ok(());
            }
        }
    }
}
