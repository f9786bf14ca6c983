//! The graph of runs as the index needs it: cut at thin walls, and with the columns of each link.

use maze_model::{Cell, Error, Grid, Heading};

use super::budget::Budget;
use crate::views::runs::{self, Columns};

/// The most cells in a piece of a run.
const PIECE: u32 = 32;

pub type Run = runs::Run<Rank>;

/// A run's place in the order of hubs.
#[derive(Clone, Copy, Default)]
pub struct Rank {
    /// Its number as a hub. The pieces of one run share it.
    pub hub: u32,
    /// The hubs that its label may name: itself and those above it in the order's tree.
    pub depth: u32,
    /// Whether it leaves queries to its only neighbour. Its label then has just one entry for that, and
    /// its own.
    pub is_dead_end: bool,
}

/// Columns in which a step up or down leads to another run.
#[derive(Clone, Copy, Debug)]
pub struct Link {
    pub to: u32,
    pub cols: Columns,
}

pub struct RunGraph {
    /// In reading order.
    pub runs: Vec<Run>,
    links: Vec<Link>,
    /// Where the links of each run begin, and then where the last end.
    link_starts: Vec<u32>,
}

impl RunGraph {
    pub fn new(grid: &Grid, budget: &mut Budget) -> Result<Self, Error> {
        let runs = find_runs(grid, budget)?;
        Self::link(grid, runs, budget)
    }

    fn link(grid: &Grid, mut runs: Vec<Run>, budget: &mut Budget) -> Result<Self, Error> {
        runs::connect(&mut runs);
        let mut links = budget.list(runs.len() * 2)?;
        let mut link_starts = budget.list(runs.len() + 1)?;
        for run in &runs {
            link_starts.push(links.len() as u32);
            for (heading, neighbours) in
                [Heading::North, Heading::South].into_iter().zip(run.neighbours())
            {
                for to in neighbours {
                    let Columns { first, last } = runs[to as usize].cols;
                    let shared =
                        Columns { first: run.cols.nearest(first), last: run.cols.nearest(last) };
                    for_each_part(grid, run.row, shared, heading, |cols| {
                        budget.push(&mut links, Link { to, cols })
                    })?;
                }
            }
        }
        link_starts.push(links.len() as u32);
        Ok(Self { runs, links, link_starts })
    }

    #[inline(always)]
    pub fn links(&self, run: u32) -> &[Link] {
        let run = run as usize;
        &self.links[self.link_starts[run] as usize..self.link_starts[run + 1] as usize]
    }

    /// Cuts the runs into short pieces, each of which needs only the entries near it.
    pub fn into_pieces(self, grid: &Grid, budget: &mut Budget) -> Result<Self, Error> {
        let mut pieces = Vec::new();
        for run in &self.runs {
            let mut first = run.cols.first;
            while first <= run.cols.last {
                let last = run.cols.last.min(first / PIECE * PIECE + PIECE - 1);
                budget.push(&mut pieces, Run::new(run.row, Columns { first, last }, run.data))?;
                first = last + 1;
            }
        }
        let runs = self.into_runs(budget);
        budget.free(runs);
        Self::link(grid, pieces, budget)
    }

    pub fn into_runs(self, budget: &mut Budget) -> Vec<Run> {
        budget.free(self.links);
        budget.free(self.link_starts);
        self.runs
    }
}

fn find_runs(grid: &Grid, budget: &mut Budget) -> Result<Vec<Run>, Error> {
    let mut runs = Vec::new();
    for row in 0..grid.rows() {
        // Even if the runs form a tree, a label has about this many entries.
        let label = (runs.len() + 1).ilog2() * 3 / 4;
        budget.expect_work(runs.len(), runs.len() as u64 * u64::from(label), 1.0)?;
        for cols in runs::in_row(grid, row) {
            for_each_part(grid, row, cols, Heading::East, |cols| {
                budget.push(&mut runs, Run::new(row, cols, Rank::default()))
            })?;
        }
    }
    Ok(runs)
}

/// Visits the parts into which the thin walls on one side cut some open cells of a row. A wall to
/// the east ends a part with its cell. A wall above or below leaves its cell out.
#[inline(always)]
fn for_each_part(
    grid: &Grid,
    row: u32,
    cols: Columns,
    side: Heading,
    mut visit: impl FnMut(Columns) -> Result<(), Error>,
) -> Result<(), Error> {
    let Columns { mut first, last } = cols;
    if grid.has_thin_walls() {
        for col in cols.first..last + 1 {
            if grid.has_side_wall(Cell::new(row, col), side) {
                let end = if side == Heading::East { col + 1 } else { col };
                if first < end {
                    visit(Columns { first, last: end - 1 })?;
                }
                first = col + 1;
            }
        }
    }
    if first <= last { visit(Columns { first, last }) } else { Ok(()) }
}
