//! Floods a grid by turns, a tile of 8×8 cells at a time: a line search, after Mikami and Tabuchi
//! (1968).
//!
//! Round 0 casts rays from the sources. Each later round turns at every cell that has been passed
//! along one axis only, and casts both ways along the other. So round *n* passes the cells that *n*
//! turns can reach along each axis.

use maze_model::Heading::{self, East, North, South, West};
use maze_model::memory::TryGrow;
use maze_model::simd::{Level, with_bit_instructions};
use maze_model::{Axis, Cell, Error, Route};

pub use super::caster::Passed;
use super::caster::{Interruption, RayCaster};
use crate::scratch::{LoggedArray, scratch_fields};
use crate::search::tile;
use crate::views::Tiles;

#[derive(Default)]
pub struct Rays {
    marks: LoggedArray<Passed>,
    /// For each axis, the tiles where the next round's rays begin.
    waiting: [Vec<u32>; 2],
    /// For each axis, the tiles that the last round's rays have passed.
    passed: [Vec<u32>; 2],
    facing: Option<Heading>,
    rounds: u64,
    work: u64,
}

scratch_fields!(Rays: marks, waiting, passed);

/// A cell where a ray along `axis` has crossed one of another flood.
pub struct Crossing {
    pub cell: Cell,
    pub axis: Axis,
}

/// What lies behind a facing takes a reversal, which is two turns.
const REVERSAL_ROUND: u64 = 2;

impl Rays {
    /// Makes ready to flood from `sources`. With a `facing`, round 0 casts only that way.
    pub fn begin(
        &mut self,
        tiles: Tiles<'_>,
        sources: &[Cell],
        facing: Option<Heading>,
    ) -> Result<(), Error> {
        self.marks.reset(tiles.open.len())?;
        self.waiting.iter_mut().chain(&mut self.passed).for_each(Vec::clear);
        self.facing = facing;
        self.rounds = 0;
        self.work = 0;
        for &source in sources {
            let (tile, bit) = tiles.locate(source);
            let entered = &mut self.marks.get_mut(tile).entered;
            if let Some(facing) = facing {
                entered[facing.axis() as usize] |= bit;
                continue;
            }
            for (entered, waiting) in entered.iter_mut().zip(&mut self.waiting) {
                *entered |= bit;
                waiting.try_push(tile as u32)?;
            }
        }
        Ok(())
    }

    /// The rounds begun so far.
    #[inline(always)]
    pub fn rounds(&self) -> u64 {
        self.rounds
    }

    /// The tiles passed so far.
    #[inline(always)]
    pub fn work(&self) -> u64 {
        self.work
    }

    #[inline(always)]
    pub fn marks(&self) -> &[Passed] {
        self.marks.items()
    }

    /// Whether any ray has passed a cell.
    #[inline(always)]
    pub fn has_seen(&self, tiles: Tiles<'_>, cell: Cell) -> bool {
        let (tile, bit) = tiles.locate(cell);
        self.marks()[tile].seen.iter().any(|seen| seen & bit != 0)
    }

    /// Each tile that the last round passed, perhaps more than once, with all its cells that are seen.
    #[inline(always)]
    pub fn just_passed(&self) -> impl Iterator<Item = (usize, u64)> {
        self.passed[0].iter().chain(&self.passed[1]).map(|&tile| {
            let [down, across] = self.marks()[tile as usize].seen;
            (tile as usize, down | across)
        })
    }

    /// A measure of the next round's work, or 0 once the flood is complete.
    #[inline(always)]
    pub fn frontier(&self) -> usize {
        let has_reversal_left = self.facing.is_some() && self.rounds <= REVERSAL_ROUND;
        self.waiting[0].len() + self.waiting[1].len() + usize::from(has_reversal_left)
    }

    /// Runs one round, or as much of it as comes before a ray crosses one of `others`, which may be
    /// empty. `sources` are those given to [`begin`](Self::begin).
    #[inline(never)]
    pub fn advance(
        &mut self,
        level: Level,
        tiles: Tiles<'_>,
        sources: &[Cell],
        others: &[Passed],
    ) -> Result<Option<Crossing>, Error> {
        let round = self.rounds;
        self.rounds += 1;
        self.passed.iter_mut().for_each(Vec::clear);
        let mut cast = with_bit_instructions(
            level,
            #[inline(always)]
            || {
                self.cast_waiting(tiles, Axis::Across, others)?;
                self.cast_waiting(tiles, Axis::Down, others)
            },
        );
        if let Some(facing) = self.facing
            && (round == 0 || round == REVERSAL_ROUND)
        {
            let heading = if round == 0 { facing } else { facing.reversed() };
            cast = cast.and_then(|()| self.cast_sources(tiles, sources, heading, others));
        }
        let (_, log) = self.marks.split();
        for passed in &self.passed {
            log.note_all(passed.iter().copied());
            self.work += passed.len() as u64;
        }
        match cast {
            // The rays are half cast, and new entries on those would mislead a trace.
            Err(Interruption::Crossed { tile, axis, cells }) => {
                return Ok(Some(Crossing { cell: tiles.first_cell(tile, cells), axis }));
            }
            Err(Interruption::OutOfMemory) => return Err(Error::OutOfMemory),
            Ok(()) => self.turn()?,
        }
        Ok(None)
    }

    #[inline(always)]
    fn cast_waiting(
        &mut self,
        tiles: Tiles<'_>,
        axis: Axis,
        others: &[Passed],
    ) -> Result<(), Interruption> {
        let (marks, _) = self.marks.split();
        let open = &tiles.open[..marks.len()];
        let passed = &mut self.passed[axis as usize];
        let mut caster = RayCaster { open, stride: tiles.stride, axis, marks, others, passed };
        caster.cast_from_entries(&self.waiting[axis as usize])
    }

    fn cast_sources(
        &mut self,
        tiles: Tiles<'_>,
        sources: &[Cell],
        heading: Heading,
        others: &[Passed],
    ) -> Result<(), Interruption> {
        let Tiles { open, stride } = tiles;
        let axis = heading.axis();
        let (marks, _) = self.marks.split();
        let passed = &mut self.passed[axis as usize];
        let mut caster = RayCaster { open, stride, axis, marks, others, passed };
        sources.iter().try_for_each(|&source| {
            let (tile, bit) = tiles.locate(source);
            caster.cast_from(tile, bit, heading)
        })
    }

    /// Finds where the next round's rays begin.
    #[inline(always)]
    fn turn(&mut self) -> Result<(), Error> {
        let (marks, _) = self.marks.split();
        for axis in Axis::BOTH {
            let (from, to) = (axis as usize, axis.crossing() as usize);
            let waiting = &mut self.waiting[to];
            waiting.clear();
            waiting.try_extend(&self.passed[from])?;
            let mut kept = 0;
            for &tile in &self.passed[from] {
                let marks = &mut marks[tile as usize];
                let seeds = marks.seen[from] & !marks.seen[to] & !marks.entered[to];
                marks.entered[to] |= seeds;
                waiting[kept] = tile;
                kept += usize::from(seeds != 0);
            }
            waiting.truncate(kept);
        }
        Ok(())
    }

    /// Extends `route`, whose end was passed along `axis`, back to a source.
    pub fn trace(&self, tiles: Tiles<'_>, mut axis: Axis, route: &mut Route) -> Result<(), Error> {
        let marks = self.marks();
        loop {
            let (tile, bit) = tiles.locate(route.end());
            // Only a source is entered along both axes, and each is once round 0 is over.
            if marks[tile].entered[0] & marks[tile].entered[1] & bit != 0 {
                return Ok(());
            }
            // A source that faces this cell is two turns better than one with its back to it.
            let first = match self.facing {
                Some(facing) if facing.axis() == axis => facing.reversed(),
                _ => axis.heading(true),
            };
            let find = |heading| {
                // With the heading as a constant, each scan is a few shifts.
                let steps = match heading {
                    North => steps_to_entry(tiles, marks, route.end(), North),
                    East => steps_to_entry(tiles, marks, route.end(), East),
                    South => steps_to_entry(tiles, marks, route.end(), South),
                    West => steps_to_entry(tiles, marks, route.end(), West),
                };
                Some((heading, steps?))
            };
            let leg = [first, first.reversed()].into_iter().find_map(find);
            let (heading, steps) = leg.expect("every ray began somewhere");
            route.push(heading, steps)?;
            if self.rounds == 1 {
                return Ok(());
            }
            axis = axis.crossing();
        }
    }
}

/// The steps from `cell` to the nearest cell where a ray began, looking one way.
#[inline(always)]
fn steps_to_entry(tiles: Tiles<'_>, marks: &[Passed], cell: Cell, heading: Heading) -> Option<u32> {
    let mut steps = 0;
    loop {
        let next = cell.moved(heading, steps);
        let (tile, _) = tiles.locate(next);
        let entered = marks[tile].entered[heading.axis() as usize];
        let run = tile::run(tiles.open[tile] & !entered, next, heading);
        steps += run.length;
        if !run.reaches_edge {
            let (_, bit) = tiles.locate(cell.moved(heading, steps));
            return (entered & bit != 0).then_some(steps);
        }
    }
}
