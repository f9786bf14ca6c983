//! Any price on steps and turns, with or without a limit on turns: A* from corner to corner.
//!
//! A middle leg of a route can slide toward its next turn at no cost, until it touches a wall. So
//! some best route makes each turn but its first into an opening that it has just passed the corner
//! of. The search visits only those corners, each with a heading.
//!
//! It runs from the goals to the start, so that it has one target however many goals there are, and
//! so that a flood from the start can be its [`Guide`].

use crate::views::Corners;
use crate::views::Scan;
use fearless_simd::dispatch;
use maze_model::Axis;
use maze_model::memory::TryGrow;
use maze_model::{Cell, Error, Grid, Heading, Route};

use super::guides::{Guide, TurnsLeft, Unguided};
use super::settled::Settled;
use super::tile;
use super::turns::Turns;
use super::wheel::Wheel;

use crate::query::{Prices, Query};

/// A way to reach a cell with a heading: along its parent's line, and then along its own.
#[derive(Clone, Copy)]
struct Label {
    cell: Cell,
    steps: u32,
    turns: u32,
    /// The guide's bound on the turns to come.
    turns_left: u32,
    parent: u32,
    heading: Heading,
}

/// The parent of a label at a goal.
const NONE: u32 = u32::MAX;

#[derive(Default)]
pub struct Mixed {
    waiting: Wheel<Label>,
    settled: Settled,
    /// The settled labels, for parents to name.
    kept: Vec<Label>,
}

impl Mixed {
    /// Finds a cheapest route whatever its turns, and says whether there is one.
    pub fn unguided(
        &mut self,
        grid: &Grid,
        query: &Query<'_>,
        route: &mut Route,
    ) -> Result<bool, Error> {
        self.search::<_, false>(grid, query, Unguided, route)
    }

    /// The same, knowing the turns that are left. If `LIMITED`, the route is the cheapest
    /// of those that keep the limit on turns.
    pub fn guided<const LIMITED: bool>(
        &mut self,
        turns: &mut Turns,
        grid: &Grid,
        query: &Query<'_>,
        route: &mut Route,
    ) -> Result<bool, Error> {
        let guide = TurnsLeft::flood(turns, grid, query)?;
        guide.map_or(Ok(false), |guide| self.search::<_, LIMITED>(grid, query, guide, route))
    }

    fn search<G: Guide, const LIMITED: bool>(
        &mut self,
        grid: &Grid,
        query: &Query<'_>,
        guide: G,
        route: &mut Route,
    ) -> Result<bool, Error> {
        self.waiting.reset()?;
        self.kept.clear();
        self.settled.reset::<LIMITED>(grid.cell_count())?;
        let corners =
            [crate::views::corners(grid, Axis::Down)?, crate::views::corners(grid, Axis::Across)?];
        let sight = Axis::BOTH.map(|axis| {
            let (open, (line, place)) = (corners[axis as usize].open, axis.split(query.start));
            let index = open.index(line, place);
            (place - open.run(index, false), place + open.run(index, true))
        });
        let search = Search::<G, LIMITED> {
            labels: self,
            corners,
            grid,
            guide,
            prices: query.prices(),
            max_turns: if LIMITED { query.max_turns } else { u64::MAX },
            target: query.start,
            target_facing: query.facing.map(Heading::reversed),
            sight,
            best: (u64::MAX, NONE),
        };
        let mut id = dispatch!(grid.simd_level(), _simd => search.run(query))?;
        route.restart(query.start);
        while let Some(label) = self.kept.get(id as usize) {
            let axis = label.heading.axis();
            route.push_to(axis.cell(axis.split(label.cell).0, axis.split(route.end()).1))?;
            route.push_to(label.cell)?;
            if label.parent == NONE {
                return Ok(true);
            }
            id = label.parent;
        }
        Ok(false)
    }
}

struct Search<'a, G, const LIMITED: bool> {
    labels: &'a mut Mixed,
    corners: [Corners<'a>; 2],
    grid: &'a Grid,
    guide: G,
    prices: Prices,
    max_turns: u64,
    target: Cell,
    target_facing: Option<Heading>,
    /// For each axis, the part of the target's line that sees it.
    sight: [(u32, u32); 2],
    /// The least cost of a whole route so far, and its last label.
    best: (u64, u32),
}

impl<G: Guide, const LIMITED: bool> Search<'_, G, LIMITED> {
    /// Returns the last label of a best route.
    #[inline(always)]
    fn run(mut self, query: &Query<'_>) -> Result<u32, Error> {
        for &cell in query.goals() {
            for heading in Heading::ALL {
                let turns =
                    Heading::turns_between(query.end_facing, Some(heading.reversed())) as u32;
                let turns_left = self.guide.turns_from(cell, heading.axis());
                self.offer(Label { cell, steps: 0, turns, turns_left, parent: NONE, heading })?;
            }
        }
        while let Some((estimate, label)) = self.labels.waiting.pop()? {
            if estimate >= self.best.0 {
                break;
            }
            if self.is_beaten(&label) {
                continue;
            }
            let id = self.settle(label)?;
            match label.heading {
                Heading::North => self.expand(id, label, Heading::North)?,
                Heading::East => self.expand(id, label, Heading::East)?,
                Heading::South => self.expand(id, label, Heading::South)?,
                Heading::West => self.expand(id, label, Heading::West)?,
            }
        }
        Ok(self.best.1)
    }

    /// `heading` is the label's, as a constant.
    #[inline(always)]
    fn expand(&mut self, id: u32, label: Label, heading: Heading) -> Result<(), Error> {
        let (axis, forward) = (heading.axis(), heading.is_forward());
        let (own, (line, place)) = (self.corners[axis as usize], axis.split(label.cell));
        let index = own.open.index(line, place);

        if label.parent == NONE {
            let run = own.open.run(index, forward);
            // The first leg is tied to its goal and cannot slide, so it may turn anywhere.
            let ahead = label.cell.manhattan(self.target);
            if ahead <= run.into() && label.cell.moved(heading, ahead as u32) == self.target {
                self.arrive(id, &label, heading);
            }
            self.turn::<false>(id, &label, heading, run)?;
            return self.turn::<true>(id, &label, heading, run);
        }

        let opening = |side: usize| {
            let behind = if forward { side - 1 } else { side + 1 };
            (own.open.get(side) & !own.open.get(behind))
                .then(|| own.open.run_beside(index, side, forward))
        };
        if let Some(span) = opening(index - own.open.pitch()) {
            self.turn::<false>(id, &label, heading, span)?;
        }
        if let Some(span) = opening(index + own.open.pitch()) {
            self.turn::<true>(id, &label, heading, span)?;
        }
        if own.leads[usize::from(forward)].get(index) {
            let steps = own.stops[usize::from(forward)].distance_to_set(index, forward);

            let cell = label.cell.moved(heading, steps);
            self.offer(Label { cell, steps: label.steps + steps, parent: id, heading, ..label })?;
        }
        Ok(())
    }

    /// Turns to one side at the label's cell, and at each of the `span` cells ahead of it.
    #[inline(always)]
    fn turn<const FORWARD: bool>(
        &mut self,
        id: u32,
        label: &Label,
        ahead: Heading,
        span: u32,
    ) -> Result<(), Error> {
        let (axis, crossing) = (ahead.axis(), ahead.axis().crossing());
        let (heading, side) = (crossing.heading(FORWARD), self.corners[crossing as usize]);
        let (line, place) = axis.split(label.cell);
        let (first, last) =
            if ahead.is_forward() { (place, place + span) } else { (place - span, place) };

        let ((target_line, target_place), sight) =
            (axis.split(self.target), self.sight[crossing as usize]);
        let lines = if FORWARD { sight.0..target_line } else { target_line + 1..sight.1 + 1 };
        if (first..=last).contains(&target_place) && lines.contains(&line) {
            self.arrive(id, label, heading);
        }

        let leads = side.crossing_leads[usize::from(FORWARD)];
        let base = leads.index(line, 0);
        for (word, leads) in leads.words_between(base + first as usize, base + last as usize) {
            for bend in tile::bits(leads).map(|bit| (word - base) as u32 + bit) {
                let steps = side.stops[usize::from(FORWARD)]
                    .distance_to_set(side.open.index(bend, line), FORWARD);
                let (before, bend) = (label.steps + bend.abs_diff(place), axis.cell(line, bend));

                self.offer(Label {
                    cell: bend.moved(heading, steps),
                    steps: before + steps,
                    turns: label.turns + 1,
                    turns_left: self.guide.turns_after(bend, axis, label.turns_left),
                    parent: id,
                    heading,
                })?;
            }
        }
        Ok(())
    }

    /// Records the route that goes on from `label` to reach the target with `heading`.
    #[inline(always)]
    fn arrive(&mut self, id: u32, label: &Label, heading: Heading) {
        let steps = u64::from(label.steps) + label.cell.manhattan(self.target);
        let turns = u64::from(label.turns)
            + label.heading.turns_to(heading)
            + Heading::turns_between(Some(heading), self.target_facing);
        if turns <= self.max_turns {
            self.best = self.best.min((self.prices.of(steps, turns), id));
        }
    }

    #[inline(always)]
    fn offer(&mut self, label: Label) -> Result<(), Error> {
        if self.is_beaten(&label) {
            return Ok(());
        }
        let axis = label.heading.axis();
        // The estimate is what the rest would cost with no walls, unless the guide knows better.
        let ((line, place), (target_line, target_place)) =
            (axis.split(label.cell), axis.split(self.target));
        let behind =
            if label.heading.is_forward() { target_place < place } else { target_place > place };
        let turns_left =
            if behind { 2 } else { u32::from(line != target_line) }.max(label.turns_left);
        let turns = u64::from(label.turns) + u64::from(turns_left);
        if LIMITED && turns > self.max_turns {
            return Ok(());
        }
        let steps = u64::from(label.steps) + label.cell.manhattan(self.target);
        self.labels.waiting.push(self.prices.of(steps, turns), label)
    }

    #[inline(always)]
    fn is_beaten(&self, label: &Label) -> bool {
        self.labels.settled.beats::<LIMITED>(
            self.grid.number(label.cell),
            label.heading,
            label.turns,
        )
    }

    /// Returns the label's number.
    #[inline(always)]
    fn settle(&mut self, label: Label) -> Result<u32, Error> {
        self.labels.settled.add::<LIMITED>(
            self.grid.number(label.cell),
            label.heading,
            label.turns,
        )?;
        self.labels.kept.try_push(label)?;
        u32::try_from(self.labels.kept.len()).map(|count| count - 1).map_err(|_| Error::OutOfMemory)
    }
}
