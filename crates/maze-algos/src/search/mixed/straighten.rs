//! The fewest turns among the shortest routes, once [Hadlock's method](crate::search::steps::hadlock)
//! has found them all.
//!
//! Rays go out from the start, a round for each turn and a tile at a time, and take only the steps
//! that come nearer a goal. Among many small obstacles this is far less work than a visit to each
//! of their corners.

use maze_model::Heading::{self, East, North, South, West};
use maze_model::memory::TryGrow;
use maze_model::{Axis, Cell, Error, Route};

use crate::request::Request;
use crate::scratch::{LoggedArray, scratch_fields};
use crate::search::steps::{ShortestRoutes, TileCells};
use crate::search::tile;
use crate::views::Tiles;

#[derive(Default)]
pub struct Straighten {
    /// For each tile, the cells that have been entered with each heading.
    entered: LoggedArray<[u64; 4]>,
    /// The start, and then the rays round by round.
    segments: Vec<Segment>,
}

scratch_fields!(Straighten: entered, segments);

/// The part in one tile of the rays that turned off another segment.
#[derive(Clone, Copy)]
struct Segment {
    part: TileCells,
    parent: u32,
    heading: Heading,
}

/// The segment that is the start.
const START: usize = 0;

/// A segment that reaches a goal.
#[derive(Clone, Copy)]
struct Arrival {
    turns: u64,
    segment: usize,
}

impl Straighten {
    /// `routes` must be every shortest route of the task.
    pub fn search(
        &mut self,
        request: &Request<'_>,
        routes: ShortestRoutes<'_>,
        goal_tiles: &mut LoggedArray<u64>,
        route: &mut Route,
    ) -> Result<(), Error> {
        let tiles = routes.tiles;
        if routes.steps == 0 {
            route.restart(request.start);
            return Ok(());
        }
        let goals = tiles.mark(request.goals, goal_tiles)?;
        self.entered.reset(tiles.open.len())?;
        self.segments.clear();
        self.segments.try_push(Segment {
            part: TileCells::of(tiles, request.start),
            parent: 0,
            heading: North,
        })?;

        let mut segment = self.rounds(request, routes, goals)?.segment;
        let TileCells { cells, tile, .. } = self.segments[segment].part;
        route.restart(tiles.first_cell(tile as usize, cells & goals[tile as usize]));
        while segment != START {
            let Segment { parent, heading, .. } = self.segments[segment];
            segment = parent as usize;
            route.push_to(nearest_behind(
                tiles,
                self.segments[segment].part,
                route.end(),
                heading,
            ))?;
        }
        route.reverse();
        Ok(())
    }

    fn rounds(
        &mut self,
        request: &Request<'_>,
        routes: ShortestRoutes<'_>,
        goals: &[u64],
    ) -> Result<Arrival, Error> {
        let mut best = Arrival { turns: u64::MAX, segment: START };
        let mut last_round = 1..1;
        for round in 0.. {
            // It can take two turns at the start before a first ray is cast.
            let is_exhausted = round > 2 && last_round.is_empty();
            if round >= best.turns || is_exhausted {
                break;
            }
            let first = self.segments.len();
            let turns_to = |heading| Heading::turns_between(request.facing, Some(heading));
            for heading in Heading::ALL.into_iter().filter(|&heading| turns_to(heading) == round) {
                self.cast(routes, START, heading)?;
            }
            for parent in last_round {
                if self.segments[parent].heading.axis() == Axis::Across {
                    self.cast(routes, parent, North)?;
                    self.cast(routes, parent, South)?;
                } else {
                    self.cast(routes, parent, East)?;
                    self.cast(routes, parent, West)?;
                }
            }
            last_round = first..self.segments.len();
            for segment in last_round.clone() {
                let Segment { part, heading, .. } = self.segments[segment];
                if part.cells & goals[part.tile as usize] != 0 {
                    let turns = round + Heading::turns_between(Some(heading), request.end_facing);
                    if turns < best.turns {
                        best = Arrival { turns, segment };
                    }
                }
            }
        }
        debug_assert!(best.segment != START, "a shortest route reaches a goal");
        Ok(best)
    }

    /// Casts rays from the cells of a segment, for as many tiles as they go on.
    #[inline(always)]
    fn cast(
        &mut self,
        routes: ShortestRoutes<'_>,
        parent: usize,
        heading: Heading,
    ) -> Result<(), Error> {
        let (entered, log) = self.entered.split();
        let mut part = self.segments[parent].part;
        let mut sources = part.cells;
        let mut seeds = tile::step(sources, heading);
        loop {
            let entered = &mut entered[part.tile as usize][heading as usize];
            let free = routes.nearer(part, heading) & !*entered;
            part.cells = tile::cast(seeds & free, free, heading);
            if part.cells != 0 {
                *entered |= part.cells;
                log.note(part.tile as usize);
                self.segments.try_push(Segment { part, parent: parent as u32, heading })?;
            }
            part.cells |= std::mem::take(&mut sources);
            part = part.step_out(heading, routes.tiles.stride);
            seeds = part.cells;
            if seeds & routes.tiles.open[part.tile as usize] == 0 {
                return Ok(());
            }
        }
    }
}

/// The nearest of some cells of a tile from which `heading` leads straight to `cell`.
fn nearest_behind(tiles: Tiles<'_>, part: TileCells, cell: Cell, heading: Heading) -> Cell {
    let axis = heading.axis();
    let (line, _) = axis.split(cell);
    let (_, first_place) = axis.split(tiles.first_cell(part.tile as usize, 1));
    (first_place..first_place + 8)
        .map(|place| axis.cell(line, place))
        .filter(|&from| part.cells & tiles.locate(from).1 != 0)
        .filter(|from| from.heading_to(cell) == Some(heading))
        .min_by_key(|from| from.manhattan(cell))
        .expect("every ray began somewhere")
}
