//! Fewest steps by jump point search (Harabor and Grastien, 2011): A* that only stops where a row
//! passes the corner of a wall.
//!
//! Of all the shortest routes it follows those that move along columns as early as they can. Such
//! a route leaves a row only just past a corner. It is the best search where corners are few, as in
//! rooms, streets and game maps.
//!
//! Nodes are queued by their estimate: the fewest steps that a route through the node could have.
//! A jump raises the estimate by two for each step that leads away from the target.

use maze_model::bits::ones;
use maze_model::memory::TryGrow;
use maze_model::simd::with_bit_instructions;
use maze_model::{Axis, Cell, Error, Route};

use crate::request::{Outcome, Request};
use crate::scratch::{BucketQueue, ChangeLog, LoggedArray, NO_ITEM, scratch_fields};
use crate::search::WorkLimit;
use crate::search::both_ends::{LoopExit, Progress, Resumable};
use crate::views::{self, Corners, Interval, Scan};

#[derive(Default)]
pub struct JumpPoints {
    /// Laid out like the grid's bits.
    closed: LoggedArray<u64>,
    frontier: Frontier,
    /// The columns of its row that see the target.
    sight: Interval,
}

scratch_fields!(JumpPoints: closed, frontier);

#[derive(Default)]
struct Frontier {
    /// Every node that has been queued, after one that stands for none.
    nodes: Vec<Node>,
    waiting: BucketQueue,
    /// The node that was taken last.
    current: u32,
    /// Nodes taken, and words and side turnings scanned.
    work: u64,
}

scratch_fields!(Frontier: nodes, waiting);

/// A goal, or a jump point that was reached from its parent along a column and then a row.
#[derive(Clone, Copy, Default)]
struct Node {
    row: u32,
    /// Twice the column, and one more if it was reached going east. So a node is 16 bytes.
    col_and_heading: u32,
    parent: u32,
    /// The next node in the queue that has the same key.
    next: u32,
}

impl Node {
    #[inline(always)]
    fn cell(self) -> Cell {
        Cell::new(self.row, self.col_and_heading / 2)
    }

    #[inline(always)]
    fn came_east(self) -> bool {
        self.col_and_heading % 2 == 1
    }
}

/// How estimates become keys. From one goal they all have the same parity, so they are halved.
#[derive(Clone, Copy)]
struct Keys {
    /// What a step away from the target adds to a key.
    per_step_away: u32,
    parity: u32,
}

impl Keys {
    #[inline(always)]
    fn new(request: &Request<'_>) -> Self {
        match request.goals {
            [goal] => Self { per_step_away: 1, parity: goal.manhattan(request.start) as u32 % 2 },
            _ => Self { per_step_away: 2, parity: 0 },
        }
    }

    fn of(self, estimate: u64) -> u32 {
        estimate as u32 * self.per_step_away / 2
    }

    fn estimate(self, key: u32) -> u64 {
        (2 / self.per_step_away * key + self.parity).into()
    }
}

impl Frontier {
    #[inline(always)]
    fn push(&mut self, cell: Cell, came_east: bool, key: u32) -> Result<(), Error> {
        let head = self.waiting.head(key);
        let next = std::mem::replace(head, self.nodes.len() as u32);
        self.nodes.try_push(Node {
            row: cell.row,
            col_and_heading: 2 * cell.col + u32::from(came_east),
            parent: self.current,
            next,
        })
    }
}

impl Resumable for JumpPoints {
    fn begin(&mut self, request: &Request<'_>) -> Result<(), Error> {
        let Request { grid, start, goals, .. } = *request;
        self.closed.reset(grid.bits().words().len())?;
        self.sight = grid.bits().run_around(start.row, start.col);
        let keys = Keys::new(request);
        let key = |goal: &Cell| keys.of(goal.manhattan(start));
        let least_key = goals.iter().map(key).min().unwrap_or(0);
        let frontier = &mut self.frontier;
        frontier.waiting.reset(least_key, keys.per_step_away * (grid.rows() + grid.cols()))?;
        frontier.nodes.clear();
        frontier.nodes.try_push(Node::default())?;
        frontier.current = NO_ITEM;
        frontier.work = 0;
        goals.iter().try_for_each(|goal| frontier.push(*goal, false, key(goal)))
    }

    /// It gives up at its limit on work, because it may scan a long column once for every row that
    /// opens into it.
    fn advance(&mut self, request: &Request<'_>, work: u64) -> Result<Progress, Error> {
        let Request { grid, start, goals, .. } = *request;
        let rows = views::corners(grid, Axis::Across)?;
        // The work of a visit to every open cell, and a few nodes for each corner.
        let stats = views::stats(grid)?;
        let nodes = (4 * stats.outer_corners + stats.open / 128) as u64 + goals.len() as u64;
        let limit = WorkLimit { work: 256 + stats.open as u64, nodes: 256 + nodes };
        let keys = Keys::new(request);
        while self.frontier.work < work {
            let nodes = self.frontier.nodes.len() as u64;
            if limit.is_passed(self.frontier.work, nodes) {
                return Ok(Progress::Ended(Outcome::GaveUp));
            }
            // Each new node is some work, so one test serves for both limits.
            let max_work = work.min(self.frontier.work + limit.nodes - nodes + 1);
            let (closed, log) = self.closed.split();
            let exit = with_bit_instructions(
                grid.simd_level(),
                #[inline(always)]
                || {
                    let mut search = Search {
                        rows: rows.aligned(),
                        target: start,
                        sight: self.sight,
                        per_step_away: keys.per_step_away,
                        closed: &mut closed[..rows.open.words().len()],
                        frontier: &mut self.frontier,
                    };
                    search.run(max_work, log)
                },
            )?;
            let steps = keys.estimate(self.frontier.waiting.key);
            if exit == LoopExit::Exhausted || steps > request.max_cost {
                return Ok(Progress::Ended(Outcome::NoRoute));
            }
            if exit == LoopExit::Arrived {
                return Ok(Progress::Ended(Outcome::Found(steps)));
            }
        }
        Ok(Progress::AtLeast(keys.estimate(self.frontier.waiting.key)))
    }

    fn trace(&self, request: &Request<'_>, route: &mut Route) -> Result<(), Error> {
        route.restart(request.start);
        let mut id = self.frontier.current;
        while id != NO_ITEM {
            let node = self.frontier.nodes[id as usize];
            route.push_to(node.cell())?;
            id = node.parent;
        }
        Ok(())
    }
}

struct Search<'a> {
    rows: Corners<'a>,
    target: Cell,
    sight: Interval,
    per_step_away: u32,
    closed: &'a mut [u64],
    frontier: &'a mut Frontier,
}

impl Search<'_> {
    #[inline(always)]
    fn run(&mut self, max_work: u64, log: &mut ChangeLog) -> Result<LoopExit, Error> {
        while self.frontier.work < max_work {
            let Frontier { nodes, waiting, current, work } = self.frontier;
            let Some(head) = waiting.first_head() else { return Ok(LoopExit::Exhausted) };
            *current = *head;
            let node = nodes[*head as usize];
            *head = node.next;
            let index = self.rows.open.index(node.cell().row, node.cell().col);
            if self.closed[index / 64] & (1 << (index % 64)) != 0 {
                continue;
            }
            self.closed[index / 64] |= 1 << (index % 64);
            log.note(index / 64);
            *work += 2;
            if self.expand(node)? {
                return Ok(LoopExit::Arrived);
            }
        }
        Ok(LoopExit::Paused)
    }

    /// Queues the jump points that a node leads to, or says that it sees the target.
    #[inline(always)]
    fn expand(&mut self, node: Node) -> Result<bool, Error> {
        let cell = node.cell();
        let came_east = node.came_east();
        let Corners { crossing: columns, has_jump: [to_west, to_east], .. } = self.rows;
        if self.sight.contains(cell.col) & (cell.row == self.target.row) {
            return Ok(true);
        }
        let index = columns.index(cell.col, cell.row);
        let is_goal = node.parent == NO_ITEM;
        // A column is worth scanning only where the cell behind could not have gone along it.
        let behind = if came_east { index - columns.pitch() } else { index + columns.pitch() };
        let beside_behind = if is_goal { 0 } else { columns.bits_from(behind - 1) };

        let key = self.frontier.waiting.key;
        if (is_goal | came_east) & to_east.get(index) {
            self.jump::<true>(cell, key)?;
        }
        if !came_east & to_west.get(index) {
            self.jump::<false>(cell, key)?;
        }
        Ok((beside_behind & 0b001 == 0 && self.scan::<false>(cell, index)?)
            || (beside_behind & 0b100 == 0 && self.scan::<true>(cell, index)?))
    }

    /// Goes along a column and jumps from each row that has a jump to either side, or says that it
    /// sees the target.
    #[inline(always)]
    fn scan<const SOUTH: bool>(&mut self, from: Cell, index: usize) -> Result<bool, Error> {
        let Corners { crossing: columns, has_jump: [to_west, to_east], .. } = self.rows;
        let top = index - from.row as usize;
        let target = top + self.target.row as usize;
        for chunk in columns.chunks::<SOUTH>(index) {
            if self.sight.contains(from.col) && chunk.contains(target) {
                return Ok(true);
            }
            self.frontier.work += 1;
            let first_row = chunk.first().wrapping_sub(top) as u32;
            for bit in ones(chunk.of(to_west)) {
                self.turn::<SOUTH, false>(from, first_row.wrapping_add(bit))?;
            }
            for bit in ones(chunk.of(to_east)) {
                self.turn::<SOUTH, true>(from, first_row.wrapping_add(bit))?;
            }
        }
        Ok(false)
    }

    /// Goes along a column to `row`, and jumps from there.
    #[inline(always)]
    fn turn<const SOUTH: bool, const EAST: bool>(
        &mut self,
        from: Cell,
        row: u32,
    ) -> Result<(), Error> {
        self.frontier.work += 1;
        let away = away::<SOUTH>(from.row, row, self.target.row);
        let key = self.frontier.waiting.key + self.per_step_away * away;
        self.jump::<EAST>(Cell::new(row, from.col), key)
    }

    /// Queues the next jump point along the row from a cell that has a jump, and whose key is `key`.
    #[inline(always)]
    fn jump<const EAST: bool>(&mut self, from: Cell, key: u32) -> Result<(), Error> {
        let index = self.rows.open.index(from.row, from.col);
        let steps = self.rows.jump_points[usize::from(EAST)].distance_to_set(index, EAST);
        let jump_point = if EAST { index + steps as usize } else { index - steps as usize };
        if self.closed[jump_point / 64] & (1 << (jump_point % 64)) != 0 {
            return Ok(());
        }
        let col = if EAST { from.col + steps } else { from.col - steps };
        let key = key + self.per_step_away * away::<EAST>(from.col, col, self.target.col);
        self.frontier.push(Cell::new(from.row, col), EAST, key)
    }
}

/// How many of the steps along a line lead away from the target's place.
#[inline(always)]
fn away<const FORWARD: bool>(from: u32, to: u32, target: u32) -> u32 {
    if FORWARD { to.saturating_sub(from.max(target)) } else { from.min(target).saturating_sub(to) }
}
