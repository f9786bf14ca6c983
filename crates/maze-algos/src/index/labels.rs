//! The finished labels, packed, and the look-up from a cell to its label.

use std::hint::black_box;

use maze_model::{Cell, Error, Grid};

use super::budget::Budget;
use super::entry::{Entry, Half};
use super::runs::Run;

/// The entries that a query compares at once. As many blank ones follow the last label.
pub const LANES: usize = 8;

/// Labels this long make an index too large for the cache.
const LONG_LABEL: usize = 40;
/// A core can wait for about twice this many lines at once.
const MAX_PREFETCH: usize = 16;

/// 32 cells, counted row by row.
#[derive(Clone, Copy, Default)]
struct RankBlock {
    /// A bit for each cell where a run begins.
    firsts: u32,
    /// The runs that begin before these cells.
    before: u32,
}

#[derive(Clone, Copy, Default)]
struct RunRecord {
    /// The number of the cell after its run.
    end: u32,
    /// Its hub, and below that 1 if it is a dead end.
    hub_and_flag: u32,
    first_entry: u32,
}

/// The entries of one run, as places in [`Labels`]. They are in the order of their hubs.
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
    blocks: Vec<RankBlock>,
    /// A blank, each run, and another blank.
    records: Vec<RunRecord>,
    /// The cache lines of a label that most queries read, or none if labels are short.
    lines_to_prefetch: usize,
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
        labels: &[Vec<Entry>],
        budget: &mut Budget,
    ) -> Result<Self, Error> {
        let entries: usize = labels.iter().map(Vec::len).sum();
        budget.require(u32::try_from(entries).is_ok())?;
        let mut blocks = budget.filled(grid.cell_count().div_ceil(32), RankBlock::default())?;
        let mut records = budget.list(runs.len() + 2)?;
        let mut low = budget.list(entries + LANES)?;
        let mut high = Vec::new();
        let hub_bits = runs.len().max(1).ilog2() + 1;
        records.push(RunRecord::default());
        for (run, label) in runs.iter().zip(labels) {
            let first = grid.number(Cell::new(run.row, run.cols.first));
            blocks[first / 32].firsts |= 1 << (first % 32);
            let end = grid.number(Cell::new(run.row, run.cols.last)) as u32 + 1;
            let hub_and_flag = run.data.hub << 1 | u32::from(run.data.is_dead_end);
            records.push(RunRecord { end, hub_and_flag, first_entry: low.len() as u32 });
            for entry in label {
                let [low_half, high_half] = entry.halves(hub_bits);
                if high_half != [0; 2] {
                    if high.is_empty() {
                        high = budget.filled(entries + LANES, [0; 2])?;
                    }
                    high[low.len()] = high_half;
                }
                low.push(low_half);
            }
        }
        records.push(RunRecord { first_entry: entries as u32, ..RunRecord::default() });
        low.extend([[0; 2]; LANES]);

        let mut before = 0;
        for block in &mut blocks {
            block.before = before;
            before += block.firsts.count_ones();
        }
        let mean = entries / runs.len().max(1);
        let lines_to_prefetch =
            if mean >= LONG_LABEL { (mean * 3 / 4 / LANES).min(MAX_PREFETCH) } else { 0 };
        Ok(Self { cols: grid.cols(), blocks, records, lines_to_prefetch, hub_bits, low, high })
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.blocks[..])
            + size_of_val(&self.records[..])
            + size_of_val(&self.low[..])
            + size_of_val(&self.high[..])
    }

    /// The label of a cell of the grid, unless it is a wall.
    #[inline(always)]
    pub fn of(&self, cell: Cell) -> Option<Label> {
        let number = cell.row * self.cols + cell.col;
        let RankBlock { firsts, before } = self.blocks[number as usize / 32];
        let run = (before + (firsts << (31 - number % 32)).count_ones()) as usize;
        let records = &self.records[run..run + 2];
        (number < records[0].end).then_some(Label {
            hub: records[0].hub_and_flag >> 1,
            is_dead_end: records[0].hub_and_flag & 1 == 1,
            first: records[0].first_entry as usize,
            end: records[1].first_entry as usize,
        })
    }

    /// Reads the front of two long labels all at once, so that their cache misses overlap.
    #[inline(always)]
    pub fn prefetch(&self, one: Label, other: Label) {
        let touch = |place: usize| self.low.get(place).map_or(0, |half| half[0]);
        for line in 0..self.lines_to_prefetch {
            black_box(touch(one.first + line * LANES) | touch(other.first + line * LANES));
        }
    }

    #[inline(always)]
    pub fn entry(&self, place: usize) -> Entry {
        match self.high.get(place) {
            None => Entry::from_halves(self.low[place], [0; 2], self.hub_bits),
            Some(&high) => Entry::from_halves(self.low[place], high, self.hub_bits),
        }
    }
}
