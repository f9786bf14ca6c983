//! Finds out whether some cells are sealed off, by a flood that can be run a little at a time.
//!
//! A search for an enclosed target would cover all the rest of the map before it gave up. So it runs
//! a [`ReachabilityCheck`], which spends a small share of its time on a flood fill from the target.

use maze_model::bits::Bits;
use maze_model::memory::TryGrow;
use maze_model::{Cell, Error, Grid};

use crate::request::Request;
use crate::scratch::{LoggedArray, scratch_fields};
use crate::views::{Blocks, fill_down, fill_up};

/// A flood along the rows, a word of 64 cells at a time.
#[derive(Default)]
pub struct FloodFill {
    /// Laid out like the grid's bits.
    seen: LoggedArray<u64>,
    waiting: Vec<Seeds>,
}

scratch_fields!(FloodFill: seen, waiting);

#[derive(Clone, Copy)]
struct Seeds {
    word: usize,
    cells: u64,
}

impl FloodFill {
    pub fn reset(&mut self, grid: &Grid) -> Result<(), Error> {
        self.waiting.clear();
        self.seen.reset(grid.bits().words().len())
    }

    /// Adds an open cell to flood from.
    pub fn add(&mut self, bits: Bits<'_>, cell: Cell) -> Result<(), Error> {
        let index = bits.index(cell.row, cell.col);
        self.waiting.try_push(Seeds { word: index / 64, cells: 1 << (index % 64) })
    }

    /// Floods up to `visits` more words, and says whether the flood is complete.
    pub fn advance(&mut self, bits: Bits<'_>, mut visits: u64) -> Result<bool, Error> {
        let open = bits.words();
        let (seen, log) = self.seen.split();
        while visits > 0 {
            let Some(Seeds { word, cells }) = self.waiting.pop() else { break };
            if cells & !seen[word] == 0 {
                continue;
            }
            visits -= 1;
            // Seeds that are still waiting for this word are taken now, to save their visits.
            let beside = seen[word - bits.stride()] | seen[word + bits.stride()];
            let fresh = (cells | beside) & open[word] & !seen[word];
            let filled = fill_up(fill_down(fresh, open[word]), open[word]);
            seen[word] |= filled;
            log.note(word);
            for (word, cells) in [
                (word - bits.stride(), filled),
                (word + bits.stride(), filled),
                (word - 1, filled << 63),
                (word + 1, filled >> 63),
            ] {
                let cells = cells & open[word] & !seen[word];
                if cells != 0 {
                    self.waiting.try_push(Seeds { word, cells })?;
                }
            }
        }
        Ok(self.waiting.is_empty())
    }

    pub fn contains(&self, bits: Bits<'_>, cell: Cell) -> bool {
        self.seen.bit(bits.index(cell.row, cell.col))
    }

    pub fn seen(&self) -> &LoggedArray<u64> {
        &self.seen
    }
}

/// Work is counted in units of about one visit of the flood.
pub const FIRST_CHECK: u64 = 48;
const FIRST_VISITS: u64 = 4;
/// A search does this much work for each visit that its check makes.
const WORK_PER_VISIT: u64 = 32;

pub struct ReachabilityCheck<'a> {
    flood_fill: &'a mut FloodFill,
    grid: &'a Grid,
    /// The ends to flood from, and the other ends.
    targets: &'a [Cell],
    sources: &'a [Cell],
    next_check: u64,
}

impl<'a> ReachabilityCheck<'a> {
    /// For a search that runs from the goals to the start.
    #[inline(always)]
    pub fn for_start(flood_fill: &'a mut FloodFill, request: &'a Request<'a>) -> Self {
        let (targets, sources) = (std::slice::from_ref(&request.start), request.goals);
        Self { flood_fill, grid: request.grid, targets, sources, next_check: FIRST_CHECK }
    }

    /// For a search that runs from the start to the goals.
    #[inline(always)]
    pub fn for_goals(flood_fill: &'a mut FloodFill, request: &'a Request<'a>) -> Self {
        let check = Self::for_start(flood_fill, request);
        Self { targets: check.sources, sources: check.targets, ..check }
    }

    /// Whether there is now known to be no route. `work` is all that the search has done so far.
    #[inline(always)]
    pub fn proves_no_route(&mut self, work: u64) -> Result<bool, Error> {
        if work < self.next_check { Ok(false) } else { self.run_flood(work) }
    }

    #[cold]
    fn run_flood(&mut self, work: u64) -> Result<bool, Error> {
        let blocks = Blocks::of(self.grid)?;
        let bits = blocks.grid.bits();
        if self.next_check == FIRST_CHECK {
            self.flood_fill.reset(blocks.grid)?;
            self.targets
                .iter()
                .try_for_each(|&target| self.flood_fill.add(bits, blocks.at(target)))?;
        }
        // Half of the work is new since the last check.
        let visits = (work / 2 / WORK_PER_VISIT).max(FIRST_VISITS);
        self.next_check = 2 * work.max(FIRST_VISITS * WORK_PER_VISIT);
        if !self.flood_fill.advance(bits, visits)? {
            return Ok(false);
        }
        self.next_check = u64::MAX;
        Ok(!self.sources.iter().any(|&source| self.flood_fill.contains(bits, blocks.at(source))))
    }
}
