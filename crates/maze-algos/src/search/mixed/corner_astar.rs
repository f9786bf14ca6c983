//! Any price on steps and turns, with or without a limit on turns: A* from corner to corner.
//!
//! A middle leg of a route can slide toward its next turn at no cost, until it touches a wall. So
//! some best route makes each turn but its first into an opening that it has just passed the corner
//! of. The search visits only those corners, each with a heading.

use maze_model::memory::TryGrow;
use maze_model::simd::{is_old, with_bit_instructions};
use maze_model::{Axis, Cell, Error, Grid, Heading, Route};

use super::guides::Guides;
use super::settled::Settled;
use crate::plan::Budget;
use crate::scratch::{Marks, RadixHeap, scratch_fields};
use crate::search::pocket::Lookout;
use crate::task::{Outcome, Prices, Task};
use crate::views::{self, Corners, Scan, Span, set_bits};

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
pub struct CornerAStar {
    waiting: RadixHeap<u64>,
    settled: Settled,
    /// Every label that has been queued. The queue and the parents name them by their places.
    labels: Vec<Label>,
    /// The goals, if there are several, laid out like the grid's bits.
    goals: Marks<u64>,
}

scratch_fields!(CornerAStar: waiting, settled, labels, goals);

impl CornerAStar {
    /// It gives up past its budget: a long opening can queue a label for each of its cells.
    pub fn search(
        &mut self,
        task: &Task<'_>,
        guides: Guides<'_>,
        budget: Budget,
        lookout: Lookout<'_>,
        route: &mut Route,
    ) -> Result<Outcome, Error> {
        let Task { grid, start, .. } = *task;
        self.waiting.reset()?;
        self.labels.clear();
        self.settled.reset(grid.cell_count(), task.limit_may_bind())?;
        self.mark_goals(task)?;
        let corners = [views::corners(grid, Axis::Down)?, views::corners(grid, Axis::Across)?];
        let sight = Axis::BOTH.map(|axis| {
            let (line, place) = axis.split(start);
            corners[axis as usize].open.run_around(line, place)
        });
        let search = Search {
            scratch: self,
            corners,
            grid,
            guides,
            prices: task.prices(),
            max_turns: task.max_turns,
            target: start,
            target_facing: task.facing.map(Heading::reversed),
            sight,
            best_price: task.max_price().saturating_add(1),
            best_label: NONE,
            work: 0,
        };
        // A copy for each heading is quicker and large, so old processors go without.
        let end = if is_old(grid.simd_level()) {
            search.run::<false>(task, budget, lookout)?
        } else {
            with_bit_instructions(
                grid.simd_level(),
                #[inline(always)]
                || search.run::<true>(task, budget, lookout),
            )?
        };
        match end {
            End::Label(last) => self.trace(start, last, route)?,
            End::NoRoute => return Ok(Outcome::NoRoute),
            End::OverBudget => return Ok(Outcome::GaveUp),
        }
        Ok(task.outcome_of(route))
    }

    fn mark_goals(&mut self, task: &Task<'_>) -> Result<(), Error> {
        if task.goals.len() == 1 {
            return Ok(());
        }
        let bits = task.grid.bits();
        self.goals.reset(bits.words().len())?;
        for goal in task.goals {
            self.goals.set_bit(bits.index(goal.row, goal.col));
        }
        Ok(())
    }

    fn trace(&self, start: Cell, mut id: u32, route: &mut Route) -> Result<(), Error> {
        route.restart(start);
        while id != NONE {
            let label = self.labels[id as usize];
            let axis = label.heading.axis();
            let (line, _) = axis.split(label.cell);
            let (_, place) = axis.split(route.end());
            route.push_to(axis.cell(line, place))?;
            route.push_to(label.cell)?;
            id = label.parent;
        }
        Ok(())
    }
}

enum End {
    /// The last of a best route.
    Label(u32),
    NoRoute,
    OverBudget,
}

struct Search<'a> {
    scratch: &'a mut CornerAStar,
    corners: [Corners<'a>; 2],
    grid: &'a Grid,
    guides: Guides<'a>,
    prices: Prices,
    max_turns: u64,
    target: Cell,
    target_facing: Option<Heading>,
    /// For each axis, the part of the target's line that sees it.
    sight: [Span; 2],
    /// The price to beat, and the last label of the route that came to it.
    best_price: u64,
    best_label: u32,
    work: u64,
}

impl Search<'_> {
    #[inline(always)]
    fn run<const BY_HEADING: bool>(
        mut self,
        task: &Task<'_>,
        budget: Budget,
        mut lookout: Lookout<'_>,
    ) -> Result<End, Error> {
        for &goal in task.goals {
            self.offer_goal(task, goal)?;
        }
        while let Some((estimate, id)) = self.scratch.waiting.pop()? {
            if estimate >= self.best_price {
                break;
            }
            let id = id as u32;
            let label = self.scratch.labels[id as usize];
            if self.is_beaten(&label) {
                continue;
            }
            self.scratch.settled.add(self.grid.number(label.cell), label.heading, label.turns)?;
            // With the heading as a constant, most of the choices below are made by the compiler.
            match label.heading {
                heading if !BY_HEADING => self.expand(id, &label, heading)?,
                Heading::North => self.expand(id, &label, Heading::North)?,
                Heading::East => self.expand(id, &label, Heading::East)?,
                Heading::South => self.expand(id, &label, Heading::South)?,
                Heading::West => self.expand(id, &label, Heading::West)?,
            }
            if budget.is_spent(self.work, self.scratch.labels.len() as u64) {
                return Ok(End::OverBudget);
            }
            if lookout.sees_no_route(self.work)? {
                break;
            }
        }
        Ok(if self.best_label == NONE { End::NoRoute } else { End::Label(self.best_label) })
    }

    #[inline(always)]
    fn offer_goal(&mut self, task: &Task<'_>, cell: Cell) -> Result<(), Error> {
        let bits = self.grid.bits();
        for heading in Heading::ALL {
            // A leg through another goal is better begun there. So of a block of goals, only the rim counts.
            let ahead = bits.index(cell.row, cell.col).wrapping_add(bits.step(heading));
            if task.goals.len() > 1 && cell != task.start && self.scratch.goals.bit(ahead) {
                continue;
            }
            let axis = heading.axis();
            let turns = Heading::turns_between(task.end_facing, Some(heading.reversed())) as u32;
            let turns_left = self.guides.turns_left.map_or(0, |guide| guide.from(cell, axis));
            self.offer(Label { cell, steps: 0, turns, turns_left, parent: NONE, heading }, axis)?;
        }
        Ok(())
    }

    #[inline(always)]
    fn expand(&mut self, id: u32, label: &Label, heading: Heading) -> Result<(), Error> {
        let label = &Label { heading, ..*label };
        let axis = heading.axis();
        let forward = heading.is_forward();
        let Corners { open, stops, leads, .. } = self.corners[axis as usize];
        let (line, place) = axis.split(label.cell);
        let index = open.index(line, place);

        // To each side, for how many cells ahead it may turn.
        let spans = if label.parent == NONE {
            let run = open.run(index, forward);
            let ahead = label.cell.manhattan(self.target);
            if ahead <= run.into() && label.cell.moved(heading, ahead as u32) == self.target {
                self.arrive(id, label, heading);
            }
            // The first leg is tied to its goal and cannot slide, so it may turn anywhere.
            [Some(run); 2]
        } else {
            let opening = |side: usize| {
                let behind = if forward { side - 1 } else { side + 1 };
                let opens = open.get(side) & !open.get(behind);
                if opens { Some(open.run_beside(index, side, forward)) } else { None }
            };
            [opening(index - open.pitch()), opening(index + open.pitch())]
        };
        if let Some(span) = spans[0] {
            self.turn::<false>(id, label, axis, span)?;
        }
        if let Some(span) = spans[1] {
            self.turn::<true>(id, label, axis, span)?;
        }

        let leads = leads[usize::from(forward)];
        if label.parent != NONE && leads.get(leads.index(place, line)) {
            let steps = stops[usize::from(forward)].distance_to_set(index, forward);
            let cell = axis.cell(line, if forward { place + steps } else { place - steps });
            self.offer(Label { cell, steps: label.steps + steps, parent: id, ..*label }, axis)?;
        }
        Ok(())
    }

    /// Turns to one side at the label's cell, and at each of the `span` cells ahead of it.
    #[inline(always)]
    fn turn<const FORWARD: bool>(
        &mut self,
        id: u32,
        label: &Label,
        axis: Axis,
        span: u32,
    ) -> Result<(), Error> {
        let crossing = axis.crossing();
        let heading = crossing.heading(FORWARD);
        let (line, place) = axis.split(label.cell);
        let first = if label.heading.is_forward() { place } else { place - span };
        let last = first + span;

        let (target_line, target_place) = axis.split(self.target);
        let is_toward = if FORWARD { line < target_line } else { line > target_line };
        let passes_target = Span { first, len: span + 1 }.contains(target_place);
        if passes_target & is_toward & self.sight[crossing as usize].contains(line) {
            self.arrive(id, label, heading);
        }

        let side = self.corners[crossing as usize];
        let stops = side.stops[usize::from(FORWARD)];
        let leads = side.leads[usize::from(FORWARD)];
        let base = leads.index(line, 0);
        for (word, leads) in leads.words_between(base + first as usize, base + last as usize) {
            self.work += 1;
            for bit in set_bits(leads) {
                let bend_place = (word - base) as u32 + bit;
                let bend = axis.cell(line, bend_place);
                let onward = stops.distance_to_set(side.open.index(bend_place, line), FORWARD);
                let turns_left = match self.guides.turns_left {
                    Some(guide) => guide.after(bend, axis, label.turns_left),
                    None => 0,
                };
                let next = Label {
                    cell: bend.moved(heading, onward),
                    steps: label.steps + bend_place.abs_diff(place) + onward,
                    turns: label.turns + 1,
                    turns_left,
                    parent: id,
                    heading,
                };
                self.offer(next, crossing)?;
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
        let price = self.prices.of(steps, turns);
        if turns <= self.max_turns && price < self.best_price {
            self.best_price = price;
            self.best_label = id;
        }
    }

    /// Queues a label, whose heading is along `axis`, if it can be of use.
    #[inline(always)]
    fn offer(&mut self, label: Label, axis: Axis) -> Result<(), Error> {
        self.work += 1;
        // The estimate is what the rest would cost with no walls, unless the guide knows better.
        let (line, place) = axis.split(label.cell);
        let (target_line, target_place) = axis.split(self.target);
        let is_past =
            if label.heading.is_forward() { target_place < place } else { target_place > place };
        let with_no_walls = if is_past { 2 } else { u32::from(line != target_line) };
        let turns = u64::from(label.turns + with_no_walls.max(label.turns_left));
        let steps = u64::from(label.steps) + label.cell.manhattan(self.target);
        let estimate = self.prices.of(steps, turns);
        if turns > self.max_turns || estimate >= self.best_price || self.is_beaten(&label) {
            return Ok(());
        }
        let mut ceilings = self.guides.ceilings.iter();
        if ceilings.any(|ceiling| ceiling.rules_out(label.cell, axis, label.steps, label.turns)) {
            return Ok(());
        }
        self.scratch.waiting.push(estimate, self.scratch.labels.len() as u64)?;
        self.scratch.labels.try_push(label)
    }

    #[inline(always)]
    fn is_beaten(&self, label: &Label) -> bool {
        self.scratch.settled.beats(self.grid.number(label.cell), label.heading, label.turns)
    }
}
