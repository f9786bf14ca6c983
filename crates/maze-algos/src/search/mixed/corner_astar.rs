//! Any price on steps and turns, with or without a limit on turns: A* from corner to corner.
//!
//! A middle leg of a route can slide toward its next turn at no cost, until it touches a wall. So
//! some best route makes each turn but its first into an opening that it has just passed the corner
//! of. The search visits only those corners, each with a heading.
//!
//! It runs backward, from the goals to the start, which is its target. So its first turn is a route's last.

use maze_model::bits::ones;
use maze_model::memory::TryGrow;
use maze_model::simd::{is_old, with_bit_instructions};
use maze_model::{Axis, Cell, Error, Grid, Heading, Route};

use super::bounds::Bounds;
use super::settled::Settled;
use crate::request::{Outcome, Prices, Request};
use crate::scratch::{LoggedArray, RadixHeap, scratch_fields};
use crate::search::WorkLimit;
use crate::search::reachability::ReachabilityCheck;
use crate::views::{self, Corners, Interval, Scan};

/// A way to reach a cell with a heading: along its parent's line, and then along its own.
#[derive(Clone, Copy)]
struct Node {
    cell: Cell,
    steps: u32,
    turns: u32,
    /// A lower bound on the turns to come.
    turns_left: u32,
    parent: u32,
    heading: Heading,
}

/// The parent of a node at a goal.
const NONE: u32 = u32::MAX;

#[derive(Default)]
pub struct CornerAStar {
    waiting: RadixHeap<u64>,
    settled: Settled,
    /// Every node that has been queued. The queue and the parents name them by their places.
    nodes: Vec<Node>,
    /// The goals, if there are several, laid out like the grid's bits.
    goals: LoggedArray<u64>,
}

scratch_fields!(CornerAStar: waiting, settled, nodes, goals);

impl CornerAStar {
    /// It gives up at its limit on work, because a long opening can queue a node for each cell.
    pub fn search(
        &mut self,
        request: &Request<'_>,
        bounds: Bounds<'_>,
        limit: WorkLimit,
        check: ReachabilityCheck<'_>,
        route: &mut Route,
    ) -> Result<Outcome, Error> {
        let Request { grid, start, .. } = *request;
        self.waiting.reset()?;
        self.nodes.clear();
        self.settled.reset(grid.cell_count(), request.turn_limit_may_bind())?;
        self.mark_goals(request)?;
        let corners = [views::corners(grid, Axis::Down)?, views::corners(grid, Axis::Across)?];
        let sight = Axis::BOTH.map(|axis| {
            let (line, place) = axis.split(start);
            corners[axis as usize].open.run_around(line, place)
        });
        let search = Search {
            scratch: self,
            corners,
            grid,
            bounds,
            prices: request.prices,
            max_turns: request.max_turns,
            target: start,
            target_facing: request.facing.map(Heading::reversed),
            sight,
            best_price: request.max_price().saturating_add(1),
            best_node: NONE,
            work: 0,
        };
        // A copy of the loop for each heading is quicker but large, so old processors get one copy.
        if is_old(grid.simd_level()) {
            return search.run::<false>(request, limit, check, route);
        }
        with_bit_instructions(
            grid.simd_level(),
            #[inline(always)]
            || search.run::<true>(request, limit, check, route),
        )
    }

    fn mark_goals(&mut self, request: &Request<'_>) -> Result<(), Error> {
        if request.goals.len() == 1 {
            return Ok(());
        }
        let bits = request.grid.bits();
        self.goals.reset(bits.words().len())?;
        for goal in request.goals {
            self.goals.set_bit(bits.index(goal.row, goal.col));
        }
        Ok(())
    }

    fn trace(&self, start: Cell, mut id: u32, route: &mut Route) -> Result<(), Error> {
        route.restart(start);
        while id != NONE {
            let node = self.nodes[id as usize];
            let axis = node.heading.axis();
            let (line, _) = axis.split(node.cell);
            let (_, place) = axis.split(route.end());
            route.push_to(axis.cell(line, place))?;
            route.push_to(node.cell)?;
            id = node.parent;
        }
        Ok(())
    }
}

struct Search<'a> {
    scratch: &'a mut CornerAStar,
    corners: [Corners<'a>; 2],
    grid: &'a Grid,
    bounds: Bounds<'a>,
    prices: Prices,
    max_turns: u64,
    target: Cell,
    target_facing: Option<Heading>,
    /// For each axis, the part of the target's line that sees it.
    sight: [Interval; 2],
    /// The price of the best route so far, and the last node of that route.
    best_price: u64,
    best_node: u32,
    work: u64,
}

impl Search<'_> {
    #[inline(always)]
    fn run<const BY_HEADING: bool>(
        mut self,
        request: &Request<'_>,
        limit: WorkLimit,
        mut check: ReachabilityCheck<'_>,
        route: &mut Route,
    ) -> Result<Outcome, Error> {
        for &goal in request.goals {
            self.offer_goal(request, goal)?;
        }
        while let Some((estimate, id)) = self.scratch.waiting.pop()? {
            if estimate >= self.best_price {
                break;
            }
            let id = id as u32;
            let node = self.scratch.nodes[id as usize];
            if self.is_beaten(&node) {
                continue;
            }
            self.scratch.settled.add(self.grid.number(node.cell), node.heading, node.turns)?;
            // With the heading as a constant, most of the choices below are made by the compiler.
            match node.heading {
                heading if !BY_HEADING => self.expand(id, &node, heading)?,
                Heading::North => self.expand(id, &node, Heading::North)?,
                Heading::East => self.expand(id, &node, Heading::East)?,
                Heading::South => self.expand(id, &node, Heading::South)?,
                Heading::West => self.expand(id, &node, Heading::West)?,
            }
            if limit.is_passed(self.work, self.scratch.nodes.len() as u64) {
                return Ok(Outcome::GaveUp);
            }
            if check.proves_no_route(self.work)? {
                break;
            }
        }
        if self.best_node == NONE {
            return Ok(Outcome::NoRoute);
        }
        self.scratch.trace(self.target, self.best_node, route)?;
        Ok(request.outcome_of(route))
    }

    #[inline(always)]
    fn offer_goal(&mut self, request: &Request<'_>, cell: Cell) -> Result<(), Error> {
        let bits = self.grid.bits();
        for heading in Heading::ALL {
            // A leg through another goal is better begun there. So of a block of goals, only the rim counts.
            let ahead = bits.index(cell.row, cell.col).wrapping_add(bits.step(heading));
            if request.goals.len() > 1 && cell != request.start && self.scratch.goals.bit(ahead) {
                continue;
            }
            let axis = heading.axis();
            let turns = Heading::turns_between(request.end_facing, Some(heading.reversed())) as u32;
            let turns_left = self.bounds.turns_left.map_or(0, |guide| guide.from(cell, axis));
            self.offer(Node { cell, steps: 0, turns, turns_left, parent: NONE, heading }, axis)?;
        }
        Ok(())
    }

    #[inline(always)]
    fn expand(&mut self, id: u32, node: &Node, heading: Heading) -> Result<(), Error> {
        let node = &Node { heading, ..*node };
        let axis = heading.axis();
        let forward = heading.is_forward();
        let Corners { open, jump_points, has_jump, .. } = self.corners[axis as usize];
        let (line, place) = axis.split(node.cell);
        let index = open.index(line, place);

        // To each side, for how many cells ahead it may turn.
        let spans = if node.parent == NONE {
            let run = open.run(index, forward);
            let ahead = node.cell.manhattan(self.target);
            if ahead <= run.into() && node.cell.moved(heading, ahead as u32) == self.target {
                self.arrive(id, node, heading);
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
            self.turn::<false>(id, node, axis, span)?;
        }
        if let Some(span) = spans[1] {
            self.turn::<true>(id, node, axis, span)?;
        }

        let has_jump = has_jump[usize::from(forward)];
        if node.parent != NONE && has_jump.get(has_jump.index(place, line)) {
            let steps = jump_points[usize::from(forward)].distance_to_set(index, forward);
            let cell = axis.cell(line, if forward { place + steps } else { place - steps });
            self.offer(Node { cell, steps: node.steps + steps, parent: id, ..*node }, axis)?;
        }
        Ok(())
    }

    /// Turns to one side at the node's cell, and at each of the `span` cells ahead of it.
    #[inline(always)]
    fn turn<const FORWARD: bool>(
        &mut self,
        id: u32,
        node: &Node,
        axis: Axis,
        span: u32,
    ) -> Result<(), Error> {
        let crossing = axis.crossing();
        let heading = crossing.heading(FORWARD);
        let (line, place) = axis.split(node.cell);
        let first = if node.heading.is_forward() { place } else { place - span };
        let last = first + span;

        let (target_line, target_place) = axis.split(self.target);
        let is_toward = if FORWARD { line < target_line } else { line > target_line };
        let passes_target = Interval { first, len: span + 1 }.contains(target_place);
        if passes_target & is_toward & self.sight[crossing as usize].contains(line) {
            self.arrive(id, node, heading);
        }

        let side = self.corners[crossing as usize];
        let jump_points = side.jump_points[usize::from(FORWARD)];
        let has_jump = side.has_jump[usize::from(FORWARD)];
        let base = has_jump.index(line, 0);
        for (word, turnings) in has_jump.words_between(base + first as usize, base + last as usize)
        {
            self.work += 1;
            for bit in ones(turnings) {
                let bend_place = (word - base) as u32 + bit;
                let bend = axis.cell(line, bend_place);
                let onward =
                    jump_points.distance_to_set(side.open.index(bend_place, line), FORWARD);
                let turns_left = match self.bounds.turns_left {
                    Some(guide) => guide.after(bend, axis, node.turns_left),
                    None => 0,
                };
                let next = Node {
                    cell: bend.moved(heading, onward),
                    steps: node.steps + bend_place.abs_diff(place) + onward,
                    turns: node.turns + 1,
                    turns_left,
                    parent: id,
                    heading,
                };
                self.offer(next, crossing)?;
            }
        }
        Ok(())
    }

    /// Records the route that goes on from `node` to reach the target with `heading`.
    #[inline(always)]
    fn arrive(&mut self, id: u32, node: &Node, heading: Heading) {
        let steps = u64::from(node.steps) + node.cell.manhattan(self.target);
        let turns = u64::from(node.turns)
            + node.heading.turns_to(heading)
            + Heading::turns_between(Some(heading), self.target_facing);
        let price = self.prices.of(steps, turns);
        if turns <= self.max_turns && price < self.best_price {
            self.best_price = price;
            self.best_node = id;
        }
    }

    /// Queues a node, whose heading is along `axis`, unless it cannot lead to a better route.
    #[inline(always)]
    fn offer(&mut self, node: Node, axis: Axis) -> Result<(), Error> {
        self.work += 1;
        // The estimate is what the rest would cost with no walls, or the bound on turns if that is higher.
        let (line, place) = axis.split(node.cell);
        let (target_line, target_place) = axis.split(self.target);
        let is_past =
            if node.heading.is_forward() { target_place < place } else { target_place > place };
        let with_no_walls = if is_past { 2 } else { u32::from(line != target_line) };
        let turns = u64::from(node.turns + with_no_walls.max(node.turns_left));
        let steps = u64::from(node.steps) + node.cell.manhattan(self.target);
        let estimate = self.prices.of(steps, turns);
        if turns > self.max_turns || estimate >= self.best_price || self.is_beaten(&node) {
            return Ok(());
        }
        let mut cutoffs = self.bounds.cutoffs.iter();
        if cutoffs.any(|cutoff| cutoff.rules_out(node.cell, axis, node.steps, node.turns)) {
            return Ok(());
        }
        self.scratch.waiting.push(estimate, self.scratch.nodes.len() as u64)?;
        self.scratch.nodes.try_push(node)
    }

    #[inline(always)]
    fn is_beaten(&self, node: &Node) -> bool {
        self.scratch.settled.beats(self.grid.number(node.cell), node.heading, node.turns)
    }
}
