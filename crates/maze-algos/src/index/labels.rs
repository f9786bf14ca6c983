//! The finished labels, packed, and the look-up from a cell to its label.

use std::hint::black_box;

use maze_model::{Cell, Error, Grid};

use super::budget::Budget;
use super::runs::Run;
use super::way::{Half, Way};

/// The ways that a query compares at once. As many blank ones follow the last label.
pub const LANES: usize = 8;

/// Labels this long make an index too large for the cache.
const LONG_LABEL: usize = 40;
/// A core can wait for about twice this many lines at once.
const MAX_WARM: usize = 16;

/// 32 cells, counted row by row.
#[derive(Clone, Copy, Default)]
struct Stretch {
    /// A bit for each cell where a run begins.
    firsts: u32,
    /// The runs that begin before these cells.
    before: u32,
}

#[derive(Clone, Copy, Default)]
struct Owner {
    /// The number of the cell after its run.
    end: u32,
    /// Its hub, and below that 1 if it is a dead end.
    role: u32,
    first_way: u32,
}

/// The ways of one run, as places in [`Labels`]. They are in the order of their hubs.
#[derive(Clone, Copy)]
pub struct Label {
    /// The run's own number as a hub, which is the highest in its label.
    pub hub: u32,
    pub is_dead_end: bool,
    pub first: usize,
    pub end: usize,
}

pub struct Labels {
    cols: u32,
    stretches: Vec<Stretch>,
    /// A blank, each run, and another blank.
    owners: Vec<Owner>,
    /// The cache lines of a label that most queries read, or none if labels are short.
    lines_to_warm: usize,
    /// The bits of a low half that hold its hub.
    pub hub_bits: u32,
    pub low: Vec<Half>,
    /// Empty, if all would be zero.
    pub high: Vec<Half>,
}

impl Labels {
    pub fn pack(
        grid: &Grid,
        runs: &[Run],
        labels: &[Vec<Way>],
        budget: &mut Budget,
    ) -> Result<Self, Error> {
        let ways: usize = labels.iter().map(Vec::len).sum();
        budget.require(u32::try_from(ways).is_ok())?;
        let mut stretches = budget.filled(grid.cell_count().div_ceil(32), Stretch::default())?;
        let mut owners = budget.list(runs.len() + 2)?;
        let mut low = budget.list(ways + LANES)?;
        let mut high = Vec::new();
        let hub_bits = runs.len().max(1).ilog2() + 1;
        owners.push(Owner::default());
        for (run, label) in runs.iter().zip(labels) {
            let first = grid.number(Cell::new(run.row, run.cols.first));
            stretches[first / 32].firsts |= 1 << (first % 32);
            let end = grid.number(Cell::new(run.row, run.cols.last)) as u32 + 1;
            let role = run.hub << 1 | u32::from(run.is_dead_end);
            owners.push(Owner { end, role, first_way: low.len() as u32 });
            for way in label {
                let [low_half, high_half] = way.halves(hub_bits);
                if high_half != [0; 2] {
                    if high.is_empty() {
                        high = budget.filled(ways + LANES, [0; 2])?;
                    }
                    high[low.len()] = high_half;
                }
                low.push(low_half);
            }
        }
        owners.push(Owner { first_way: ways as u32, ..Owner::default() });
        low.extend([[0; 2]; LANES]);

        let mut before = 0;
        for stretch in &mut stretches {
            stretch.before = before;
            before += stretch.firsts.count_ones();
        }
        let mean = ways / runs.len().max(1);
        let lines_to_warm =
            if mean >= LONG_LABEL { (mean * 3 / 4 / LANES).min(MAX_WARM) } else { 0 };
        Ok(Self { cols: grid.cols(), stretches, owners, lines_to_warm, hub_bits, low, high })
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.stretches[..])
            + size_of_val(&self.owners[..])
            + size_of_val(&self.low[..])
            + size_of_val(&self.high[..])
    }

    /// The label of a cell of the grid, unless it is a wall.
    #[inline(always)]
    pub fn of(&self, cell: Cell) -> Option<Label> {
        let number = cell.row * self.cols + cell.col;
        let Stretch { firsts, before } = self.stretches[number as usize / 32];
        let run = (before + (firsts << (31 - number % 32)).count_ones()) as usize;
        let owners = &self.owners[run..run + 2];
        (number < owners[0].end).then_some(Label {
            hub: owners[0].role >> 1,
            is_dead_end: owners[0].role & 1 == 1,
            first: owners[0].first_way as usize,
            end: owners[1].first_way as usize,
        })
    }

    /// Reads the front of two long labels all at once, so that their cache misses overlap.
    #[inline(always)]
    pub fn warm(&self, one: Label, other: Label) {
        let touch = |place: usize| self.low.get(place).map_or(0, |half| half[0]);
        for line in 0..self.lines_to_warm {
            black_box(touch(one.first + line * LANES) | touch(other.first + line * LANES));
        }
    }

    #[inline(always)]
    pub fn way(&self, place: usize) -> Way {
        match self.high.get(place) {
            None => Way::from_halves(self.low[place], [0; 2], self.hub_bits),
            Some(&high) => Way::from_halves(self.low[place], high, self.hub_bits),
        }
    }
}
