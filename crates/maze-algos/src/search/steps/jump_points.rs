//! Fewest steps by jump point search (Harabor and Grastien, 2011): A* that only stops where a row
//! passes the corner of a wall.
//!
//! Of all the shortest routes it follows those that move along columns as early as they can. Such
//! a route leaves a row only just past a corner. It is the best search where corners are few, as in
//! rooms, streets and game maps.

use std::ops::RangeInclusive;

use maze_model::bits::Bits;
use maze_model::simd::with_bit_instructions;
use maze_model::{Axis, Cell, Error, Route};

use crate::plan::Budget;
use crate::scratch::{Log, Marks, ensure_len, scratch_fields};
use crate::search::pocket::Lookout;
use crate::task::{Outcome, Task, Want};
use crate::views::{self, Corners, Scan, set_bits};

#[derive(Default)]
pub struct JumpPoints {
    closed: Marks<u64>,
    nodes: Vec<Node>,
    /// A ring of lists of waiting nodes, by the least steps of a route through them.
    buckets: Marks<u32>,
}

scratch_fields!(JumpPoints: closed, nodes, buckets);

/// Ends a list, and is the parent of a goal.
const NONE: u32 = 0;

/// A goal, or a stop that was reached from its parent along a column and then a row.
#[derive(Clone, Copy, Default)]
struct Node {
    cell: Cell,
    steps: u32,
    parent: u32,
    next: u32,
}

impl JumpPoints {
    /// It gives up past its budget: long columns that many rows open into can make it scan each
    /// again and again.
    pub fn search(
        &mut self,
        task: &Task<'_>,
        budget: Budget,
        lookout: Lookout<'_>,
        route: &mut Route,
    ) -> Result<Outcome, Error> {
        let Task { grid, start, goals, .. } = *task;
        let rows = views::corners(grid, Axis::Across)?;
        self.closed.reset(rows.open.words().len())?;
        // No jump raises the estimate by more than the length of the ring.
        self.buckets.reset((2 * (grid.rows() + grid.cols()) as usize).next_power_of_two())?;
        ensure_len(&mut self.nodes, goals.len() + 1)?;

        let (closed, closed_log) = self.closed.split();
        let (buckets, bucket_log) = self.buckets.split();
        let index = rows.open.index(start.row, start.col);
        let mut search = Search {
            rows,
            columns: views::lines(grid, Axis::Down)?,
            target: start,
            sight: start.col - rows.open.run(index, false)..=start.col + rows.open.run(index, true),
            best_steps: task.max_cost.min(u64::from(u32::MAX) - 1) as u32 + 1,
            best_node: NONE,
            closed,
            nodes: &mut self.nodes,
            count: 1,
            buckets,
            // From one goal every estimate has the same parity, so half the buckets will do.
            shift: u32::from(goals.len() == 1),
            key: u32::MAX,
            last_key: 0,
            work: 0,
        };
        for &goal in goals {
            let key = search.push(goal, 0, NONE);
            search.key = search.key.min(key);
        }
        let mut node = NONE;
        let outcome = with_bit_instructions(
            grid.simd_level(),
            #[inline(always)]
            || {
                // Moved in here, its fields can be kept in registers.
                let mut search = search;
                let outcome = search.run(budget, lookout, closed_log);
                let ring = search.buckets.len() as u32 - 1;
                bucket_log.note_all((search.key..search.last_key + 1).map(|key| key & ring));
                node = search.best_node;
                outcome
            },
        );
        if task.want == Want::Route && matches!(outcome, Ok(Outcome::Found(_))) {
            route.restart(start);
            while node != NONE {
                route.push_to(self.nodes[node as usize].cell)?;
                node = self.nodes[node as usize].parent;
            }
        }
        outcome
    }
}

struct Search<'a> {
    rows: Corners<'a>,
    columns: Bits<'a>,
    target: Cell,
    /// The columns of its row that see the target.
    sight: RangeInclusive<u32>,
    /// The steps to beat, and the last node of the route that took them.
    best_steps: u32,
    best_node: u32,
    closed: &'a mut [u64],
    nodes: &'a mut Vec<Node>,
    count: u32,
    buckets: &'a mut [u32],
    /// A key is an estimate, shifted right by this.
    shift: u32,
    key: u32,
    last_key: u32,
    work: u64,
}

/// The part of a node's column that it scans, as indices.
#[derive(Clone, Copy)]
struct Span {
    first: usize,
    last: usize,
}

impl Search<'_> {
    #[inline(always)]
    fn run(
        &mut self,
        budget: Budget,
        mut lookout: Lookout<'_>,
        closed_log: &mut Log,
    ) -> Result<Outcome, Error> {
        let parity = self.nodes[1].cell.manhattan(self.target) as u32 & self.shift;
        while self.key <= self.last_key && (self.key << self.shift | parity) < self.best_steps {
            let bucket = self.key as usize & (self.buckets.len() - 1);
            let id = self.buckets[bucket];
            if id == NONE {
                self.key += 1;
                continue;
            }
            let node = self.nodes[id as usize];
            self.buckets[bucket] = node.next;
            let index = self.rows.open.index(node.cell.row, node.cell.col);
            if self.is_closed(index) {
                continue;
            }
            self.closed[index / 64] |= 1 << (index % 64);
            closed_log.note(index / 64);
            self.expand(id, node, index)?;
            if budget.is_spent(self.work, self.count.into()) {
                return Ok(Outcome::GaveUp);
            }
            if lookout.sees_no_route(self.work)? {
                break;
            }
        }
        if self.best_node == NONE {
            return Ok(Outcome::NoRoute);
        }
        Ok(Outcome::Found(self.best_steps.into()))
    }

    #[inline(always)]
    fn is_closed(&self, index: usize) -> bool {
        self.closed[index / 64] >> (index % 64) & 1 != 0
    }

    #[inline(always)]
    fn expand(&mut self, id: u32, node: Node, index: usize) -> Result<(), Error> {
        let open = self.rows.open;
        let is_goal = node.parent == NONE;
        let came_east = self.nodes[node.parent as usize].cell.col < node.cell.col;
        let behind = if came_east { index - 1 } else { index + 1 };
        // A column is worth scanning only where the cell behind could not have gone along it.
        let scans_north = is_goal || !open.get(behind - open.pitch());
        let scans_south = is_goal || !open.get(behind + open.pitch());
        let in_column = self.columns.index(node.cell.col, node.cell.row);
        let above = if scans_north { self.columns.run(in_column, false) } else { 0 };
        let below = if scans_south { self.columns.run(in_column, true) } else { 0 };

        let rows = node.cell.row - above..=node.cell.row + below;
        if rows.contains(&self.target.row) && self.sight.contains(&node.cell.col) {
            let steps = node.steps + node.cell.manhattan(self.target) as u32;
            if steps < self.best_steps {
                self.best_steps = steps;
                self.best_node = id;
            }
        }

        ensure_len(self.nodes, (self.count + 2 * (above + below + 1)) as usize)?;
        let span = Span { first: in_column - above as usize, last: in_column + below as usize };
        // The node's own row is scanned with the rest, but not the way that it came.
        let skipped =
            |east: bool| if is_goal || east == came_east { usize::MAX } else { in_column };
        self.scan::<false>(id, node, span, skipped(false));
        self.scan::<true>(id, node, span, skipped(true));
        Ok(())
    }

    /// Jumps east or west from each row of a column that has a stop on that side.
    #[inline(always)]
    fn scan<const EAST: bool>(&mut self, id: u32, node: Node, span: Span, skipped: usize) {
        let stops = self.rows.stops[usize::from(EAST)];
        let crossing_leads = self.rows.leads[usize::from(EAST)];
        let top = self.columns.index(node.cell.col, 0);
        for (first, mut leads) in crossing_leads.words_between(span.first, span.last) {
            leads &= !1u64.unbounded_shl(skipped.wrapping_sub(first) as u32);
            self.work += u64::from(leads.count_ones() + 1);
            for bit in set_bits(leads) {
                let row = (first - top) as u32 + bit;
                let index = self.rows.open.index(row, node.cell.col);
                let across = stops.distance_to_set(index, EAST);
                let col = if EAST { node.cell.col + across } else { node.cell.col - across };
                let stop = if EAST { index + across as usize } else { index - across as usize };
                if !self.is_closed(stop) {
                    let steps = node.steps + row.abs_diff(node.cell.row) + across;
                    self.push(Cell::new(row, col), steps, id);
                }
            }
        }
    }

    /// Queues a node, and returns its key.
    #[inline(always)]
    fn push(&mut self, cell: Cell, steps: u32, parent: u32) -> u32 {
        let key = (steps + cell.manhattan(self.target) as u32) >> self.shift;
        let bucket = key as usize & (self.buckets.len() - 1);
        self.nodes[self.count as usize] = Node { cell, steps, parent, next: self.buckets[bucket] };
        self.buckets[bucket] = self.count;
        self.count += 1;
        self.last_key = self.last_key.max(key);
        key
    }
}
