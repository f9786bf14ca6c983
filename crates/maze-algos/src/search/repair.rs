//! Repairs a field of steps or costs after some cells have changed (after Ramalingam and Reps, 1996).
//!
//! First it clears each count that no neighbour accounts for any more. Then Dijkstra's algorithm
//! lowers what it can, beginning with the cells that were changed or cleared.

use maze_model::memory::TryGrow;
use maze_model::{Cell, Error, Field, Heading};

use crate::request::Request;
use crate::scratch::{RadixHeap, scratch_fields};

#[derive(Default)]
pub struct Repair {
    /// The cells whose counts may be too low.
    suspects: Vec<Cell>,
    /// The cells whose counts may be too high.
    improvable: Vec<Cell>,
    waiting: RadixHeap<Cell>,
}

scratch_fields!(Repair: suspects, improvable, waiting);

impl Repair {
    /// Says whether it finished. It gives up once it has looked at `max_work` cells, or if a count
    /// does not fit. Whatever `counts` holds, it reads and writes only inside it.
    pub fn run(
        &mut self,
        request: &Request<'_>,
        changed: &[Cell],
        max_work: u64,
        counts: &mut [u32],
    ) -> Result<bool, Error> {
        let mut work_left = max_work.saturating_sub(changed.len() as u64);
        if work_left == 0 {
            return Ok(false);
        }
        self.suspects.clear();
        for &cell in changed {
            self.suspects.try_push(cell)?;
            for next in Heading::ALL.map(|heading| cell.moved(heading, 1)) {
                if request.grid.contains(next) {
                    self.suspects.try_push(next)?;
                }
            }
        }
        self.improvable.clear();
        self.improvable.try_extend(&self.suspects)?;
        Ok(self.clear_unsupported(request, &mut work_left, counts)?
            && self.lower(request, &mut work_left, counts)?)
    }

    fn clear_unsupported(
        &mut self,
        request: &Request<'_>,
        work_left: &mut u64,
        counts: &mut [u32],
    ) -> Result<bool, Error> {
        let grid = request.grid;
        let max_own_cost = request.own_costs.iter().copied().max().unwrap_or(0);
        while let Some(cell) = self.suspects.pop() {
            let count = counts[grid.number(cell)];
            let is_goal = || {
                count <= max_own_cost
                    && request.goals_with_costs().any(|goal| goal == (cell, count))
            };
            if count == Field::UNREACHED
                || best_by_neighbours(request, counts, cell) <= count.into()
                || is_goal()
            {
                continue;
            }
            // A cell that is cleared must be lowered again too, so it counts for both.
            let Some(left) = work_left.checked_sub(2) else { return Ok(false) };
            *work_left = left;
            counts[grid.number(cell)] = Field::UNREACHED;
            self.improvable.try_push(cell)?;
            for next in neighbours(request, cell).filter(|&next| counts[grid.number(next)] > count)
            {
                self.suspects.try_push(next)?;
            }
        }
        Ok(true)
    }

    fn lower(
        &mut self,
        request: &Request<'_>,
        work_left: &mut u64,
        counts: &mut [u32],
    ) -> Result<bool, Error> {
        let grid = request.grid;
        let mut relaxer = Relaxer { request, counts, waiting: &mut self.waiting, fits: true };
        relaxer.waiting.reset()?;
        for (goal, own_cost) in request.goals_with_costs() {
            relaxer.offer(goal, own_cost.into())?;
        }
        for &cell in &self.improvable {
            relaxer.offer(cell, best_by_neighbours(request, relaxer.counts, cell))?;
        }
        // The cleared cells have been paid for.
        *work_left += self.improvable.len() as u64;
        while let Some((count, cell)) = relaxer.waiting.pop()? {
            if count != relaxer.counts[grid.number(cell)].into() {
                continue;
            }
            let Some(left) = work_left.checked_sub(1) else { return Ok(false) };
            *work_left = left;
            for next in neighbours(request, cell) {
                relaxer.offer(next, count + request.step_price(next, cell))?;
            }
        }
        Ok(relaxer.fits)
    }
}

struct Relaxer<'a> {
    request: &'a Request<'a>,
    counts: &'a mut [u32],
    waiting: &'a mut RadixHeap<Cell>,
    fits: bool,
}

impl Relaxer<'_> {
    /// Lowers and queues a cell, if `count` is lower than its own and within the limit.
    #[inline(always)]
    fn offer(&mut self, cell: Cell, count: u64) -> Result<(), Error> {
        let old = &mut self.counts[self.request.grid.number(cell)];
        if count > self.request.max_cost.min(NO_ROUTE - 1) {
            return Ok(());
        }
        self.fits &= count < Field::UNREACHED.into();
        if count >= u64::from(*old) {
            return Ok(());
        }
        *old = count as u32;
        self.waiting.push(count, cell)
    }
}

const NO_ROUTE: u64 = u64::MAX;

/// The cells that a step from `cell` leads to.
#[inline(always)]
fn neighbours(request: &Request<'_>, cell: Cell) -> impl Iterator<Item = Cell> {
    let exits = crate::views::exits(request.grid, cell);
    Heading::ALL
        .into_iter()
        .filter(move |&heading| exits.has(heading))
        .map(move |heading| cell.moved(heading, 1))
}

/// The least count that a cell can have by a step to a neighbour.
#[inline(always)]
fn best_by_neighbours(request: &Request<'_>, counts: &[u32], cell: Cell) -> u64 {
    if request.grid.is_wall(cell) {
        return NO_ROUTE;
    }
    let by = |next: Cell| match counts[request.grid.number(next)] {
        Field::UNREACHED => NO_ROUTE,
        count => u64::from(count) + request.step_price(cell, next),
    };
    neighbours(request, cell).map(by).fold(NO_ROUTE, u64::min)
}
