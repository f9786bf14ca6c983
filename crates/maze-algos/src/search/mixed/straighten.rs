//! The fewest turns among the shortest routes, once [Hadlock's method](crate::search::steps::hadlock)
//! has found them all.
//!
//! Rays go out from the start, a round for each turn and a tile at a time, and take only the steps
//! that come nearer a goal. Among many small obstacles this is far less work than a visit to each
//! of their corners.

use maze_model::Heading::{self, East, North, South, West};
use maze_model::memory::TryGrow;
use maze_model::{Axis, Cell, Error, Route};

use super::GoalTiles;
use crate::scratch::{Marks, scratch_fields};
use crate::search::steps::{Patch, ShortestWays};
use crate::search::tile;
use crate::task::Task;
use crate::views::Tiles;

#[derive(Default)]
pub struct Straighten {
    /// For each tile, the cells that have been entered with each heading.
    entered: Marks<[u64; 4]>,
    /// The start, and then the rays round by round.
    beams: Vec<Beam>,
}

scratch_fields!(Straighten: entered, beams);

/// The part in one tile of the rays that turned off another beam.
#[derive(Clone, Copy)]
struct Beam {
    patch: Patch,
    parent: u32,
    heading: Heading,
}

/// The beam that is the start.
const START: usize = 0;

/// A beam that reaches a goal.
#[derive(Clone, Copy)]
struct Arrival {
    turns: u64,
    beam: usize,
}

impl Straighten {
    /// `ways` must be every shortest route of the task.
    pub fn search(
        &mut self,
        task: &Task<'_>,
        ways: ShortestWays<'_>,
        goal_tiles: &mut GoalTiles,
        route: &mut Route,
    ) -> Result<(), Error> {
        let tiles = ways.tiles;
        if ways.steps == 0 {
            route.restart(task.start);
            return Ok(());
        }
        let goals = goal_tiles.mark(tiles, task.goals)?;
        self.entered.reset(tiles.open.len())?;
        self.beams.clear();
        self.beams.try_push(Beam {
            patch: Patch::of(tiles, task.start),
            parent: 0,
            heading: North,
        })?;

        let mut beam = self.rounds(task, ways, goals)?.beam;
        let Patch { cells, tile, .. } = self.beams[beam].patch;
        route.restart(tiles.first_cell(tile as usize, cells & goals[tile as usize]));
        while beam != START {
            let Beam { parent, heading, .. } = self.beams[beam];
            beam = parent as usize;
            route.push_to(nearest_behind(tiles, self.beams[beam].patch, route.end(), heading))?;
        }
        route.reverse();
        Ok(())
    }

    fn rounds(
        &mut self,
        task: &Task<'_>,
        ways: ShortestWays<'_>,
        goals: &[u64],
    ) -> Result<Arrival, Error> {
        let mut best = Arrival { turns: u64::MAX, beam: START };
        let mut last_round = 1..1;
        for round in 0.. {
            // It can take two turns at the start before a first ray is cast.
            let is_exhausted = round > 2 && last_round.is_empty();
            if round >= best.turns || is_exhausted {
                break;
            }
            let first = self.beams.len();
            let turns_to = |heading| Heading::turns_between(task.facing, Some(heading));
            for heading in Heading::ALL.into_iter().filter(|&heading| turns_to(heading) == round) {
                self.cast(ways, START, heading)?;
            }
            for parent in last_round {
                if self.beams[parent].heading.axis() == Axis::Across {
                    self.cast(ways, parent, North)?;
                    self.cast(ways, parent, South)?;
                } else {
                    self.cast(ways, parent, East)?;
                    self.cast(ways, parent, West)?;
                }
            }
            last_round = first..self.beams.len();
            for beam in last_round.clone() {
                let Beam { patch, heading, .. } = self.beams[beam];
                if patch.cells & goals[patch.tile as usize] != 0 {
                    let turns = round + Heading::turns_between(Some(heading), task.end_facing);
                    if turns < best.turns {
                        best = Arrival { turns, beam };
                    }
                }
            }
        }
        debug_assert!(best.beam != START, "a shortest route reaches a goal");
        Ok(best)
    }

    /// Casts rays from the cells of a beam, for as many tiles as they go on.
    #[inline(always)]
    fn cast(
        &mut self,
        ways: ShortestWays<'_>,
        parent: usize,
        heading: Heading,
    ) -> Result<(), Error> {
        let (entered, log) = self.entered.split();
        let mut patch = self.beams[parent].patch;
        let mut sources = patch.cells;
        let mut seeds = tile::step(sources, heading);
        loop {
            let entered = &mut entered[patch.tile as usize][heading as usize];
            let free = ways.nearer(patch, heading) & !*entered;
            patch.cells = tile::cast(seeds & free, free, heading);
            if patch.cells != 0 {
                *entered |= patch.cells;
                log.note(patch.tile as usize);
                self.beams.try_push(Beam { patch, parent: parent as u32, heading })?;
            }
            patch.cells |= std::mem::take(&mut sources);
            patch = patch.step_out(heading, ways.tiles.stride);
            seeds = patch.cells;
            if seeds & ways.tiles.open[patch.tile as usize] == 0 {
                return Ok(());
            }
        }
    }
}

/// The nearest cell of a patch from which `heading` leads straight to `cell`.
fn nearest_behind(tiles: Tiles<'_>, patch: Patch, cell: Cell, heading: Heading) -> Cell {
    let axis = heading.axis();
    let (line, _) = axis.split(cell);
    let (_, first_place) = axis.split(tiles.first_cell(patch.tile as usize, 1));
    (first_place..first_place + 8)
        .map(|place| axis.cell(line, place))
        .filter(|&from| patch.cells & tiles.locate(from).1 != 0)
        .filter(|from| from.heading_to(cell) == Some(heading))
        .min_by_key(|from| from.manhattan(cell))
        .expect("every ray began somewhere")
}
