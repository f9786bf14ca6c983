//! Fewest steps by jump point search: A* that only stops where a row passes the corner of a wall.
//!
//! Of all the shortest routes it follows those that move along columns as early as they can. Such
//! a route leaves a row only just past a corner. It is the best search where corners are few, as in
//! rooms, streets and game maps.

use crate::views::Corners;
use crate::views::Scan;
use fearless_simd::dispatch;
use maze_model::Axis;
use maze_model::bits::Bits;
use maze_model::{Cell, Error, Grid, Route};

use super::tile;
use crate::marks::{Marks, room};

#[derive(Default)]
pub struct Jumps {
    closed: Marks<u64>,
    nodes: Vec<Node>,
    /// A ring of lists of waiting nodes, by the least steps of a route through them.
    buckets: Marks<u32>,
}

/// Ends a list, and is the parent of a source.
const NONE: u32 = 0;

/// A source, or a stop that was reached from its parent along a column and then a row.
#[derive(Clone, Copy, Default)]
struct Node {
    cell: Cell,
    steps: u32,
    parent: u32,
    next: u32,
}

/// The search gave up. Long columns that many rows open into can make it scan each again and again.
pub struct TooSlow;

impl Jumps {
    /// It gives up once it has done more work than a visit to every open cell would be.
    pub fn search(
        &mut self,
        grid: &Grid,
        start: Cell,
        goals: &[Cell],
        route: Option<&mut Route>,
    ) -> Result<Result<Option<u64>, TooSlow>, Error> {
        // The heuristic needs one target, so several goals are searched from, and not for.
        let starts = [start];
        let (sources, target) =
            if let &[goal] = goals { (&starts[..], goal) } else { (goals, start) };
        let (rows, columns) =
            (crate::views::corners(grid, Axis::Across)?, crate::views::lines(grid, Axis::Down)?);
        self.closed.reset(rows.open.words().len())?;
        // No jump raises the estimate by more than the length of the ring.
        self.buckets.reset((2 * (grid.rows() + grid.cols()) as usize).next_power_of_two())?;
        let mut budget = crate::views::stats(grid)?.open;
        let best = dispatch!(grid.simd_level(), _simd => self.run(rows, columns, sources, target, &mut budget))?;
        if budget < 0 {
            return Ok(Err(TooSlow));
        }
        let Some((steps, mut node)) = best else { return Ok(Ok(None)) };
        if let Some(route) = route {
            route.restart(target);
            while node != NONE {
                route.push_to(self.nodes[node as usize].cell)?;
                node = self.nodes[node as usize].parent;
            }
            if target != start {
                route.reverse();
            }
        }
        Ok(Ok(Some(steps.into())))
    }

    /// Returns the fewest steps, and the last node on the way.
    #[inline(always)]
    fn run(
        &mut self,
        rows: Corners<'_>,
        columns: Bits<'_>,
        sources: &[Cell],
        target: Cell,
        budget: &mut i64,
    ) -> Result<Option<(u32, u32)>, Error> {
        let (closed, closed_log) = self.closed.split();
        let (buckets, bucket_log) = self.buckets.split();
        let at_target = rows.open.index(target.row, target.col);
        let mut search = Search {
            rows,
            columns,
            target,
            target_cols: (
                target.col - rows.open.run(at_target, false),
                target.col + rows.open.run(at_target, true),
            ),
            best: (u32::MAX, NONE),
            closed,
            nodes: &mut self.nodes,
            count: 1,
            buckets,
            // From one source every estimate has the same parity, so half the buckets will do.
            shift: u32::from(sources.len() == 1),
            last_key: 0,
            budget: *budget,
        };
        room(search.nodes, sources.len() + 2)?;
        let mut key = sources.iter().map(|&cell| search.push(cell, 0, NONE)).min().unwrap_or(0);
        let mut result = Ok(());
        while key <= search.last_key
            && key < search.best.0 >> search.shift
            && search.budget >= 0
            && result.is_ok()
        {
            let bucket = key as usize & (search.buckets.len() - 1);
            let id = search.buckets[bucket];
            if id == NONE {
                key += 1;
                continue;
            }
            let node = search.nodes[id as usize];
            search.buckets[bucket] = node.next;
            let index = rows.open.index(node.cell.row, node.cell.col);
            if search.closed[index / 64] >> (index % 64) & 1 == 0 {
                search.closed[index / 64] |= 1 << (index % 64);
                closed_log.note(index / 64);
                result = search.expand(id, node, index);
            }
        }
        *budget = search.budget;
        let ring = search.buckets.len() as u32 - 1;
        bucket_log.note_all((key..search.last_key + 1).map(|key| key & ring));
        result.map(|()| (search.best.1 != NONE).then_some(search.best))
    }
}

struct Search<'a> {
    rows: Corners<'a>,
    columns: Bits<'a>,
    target: Cell,
    /// The part of its row that sees the target.
    target_cols: (u32, u32),
    best: (u32, u32),
    closed: &'a mut [u64],
    nodes: &'a mut Vec<Node>,
    count: u32,
    buckets: &'a mut [u32],
    shift: u32,
    last_key: u32,
    budget: i64,
}

impl Search<'_> {
    #[inline(always)]
    fn expand(&mut self, id: u32, node: Node, index: usize) -> Result<(), Error> {
        let (open, pitch) = (self.rows.open, self.rows.open.pitch());
        let is_source = node.parent == NONE;
        let eastward = self.nodes[node.parent as usize].cell.col < node.cell.col;
        let behind = if eastward { index - 1 } else { index + 1 };
        // A column is worth scanning only where the cell behind could not have gone along it.
        let in_column = self.columns.index(node.cell.col, node.cell.row);
        let north = is_source || !open.get(behind - pitch);
        let south = is_source || !open.get(behind + pitch);
        let above = if north { self.columns.run(in_column, false) } else { 0 };
        let below = if south { self.columns.run(in_column, true) } else { 0 };

        let (first, last) = (node.cell.row - above, node.cell.row + below);
        if (first..=last).contains(&self.target.row)
            && (self.target_cols.0..=self.target_cols.1).contains(&node.cell.col)
        {
            self.best = self.best.min((node.steps + node.cell.manhattan(self.target) as u32, id));
        }
        room(self.nodes, (self.count + 2 * (above + below) + 3) as usize)?;
        let span = (in_column - above as usize, in_column + below as usize);
        // The node's own row is scanned with the rest, but not the way that it came.
        let skipped =
            |east: bool| if is_source || east == eastward { usize::MAX } else { in_column };
        self.scan::<false>(id, node, span, skipped(false));
        self.scan::<true>(id, node, span, skipped(true));
        Ok(())
    }

    /// Jumps east or west from each row of a column that has a stop on that side.
    #[inline(always)]
    fn scan<const EAST: bool>(
        &mut self,
        id: u32,
        node: Node,
        span: (usize, usize),
        skipped: usize,
    ) {
        let (rows, top) = (self.rows, self.columns.index(node.cell.col, 0));
        for (first, mut leads) in
            rows.crossing_leads[usize::from(EAST)].words_between(span.0, span.1)
        {
            leads &= !(u64::from(skipped / 64 == first / 64) << (skipped % 64));
            self.budget -= i64::from(leads.count_ones() + 1);
            for row in tile::bits(leads).map(|bit| (first - top) as u32 + bit) {
                let index = rows.open.index(row, node.cell.col);
                let across = rows.stops[usize::from(EAST)].distance_to_set(index, EAST);
                let (col, stop) = match EAST {
                    true => (node.cell.col + across, index + across as usize),
                    false => (node.cell.col - across, index - across as usize),
                };
                if self.closed[stop / 64] >> (stop % 64) & 1 == 0 {
                    self.push(
                        Cell::new(row, col),
                        node.steps + row.abs_diff(node.cell.row) + across,
                        id,
                    );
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
