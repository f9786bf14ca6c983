//! Finds out whether some cells are sealed off, by a flood that can be run a little at a time.
//!
//! A search that aims at a sealed target would cover all the rest of the map before it gave up. So
//! it keeps a [`Lookout`], which spends a small share of the search's time on a flood from the target.

use maze_model::bits::Bits;
use maze_model::memory::TryGrow;
use maze_model::{Cell, Error, Grid};

use crate::scratch::{Marks, scratch_fields};
use crate::task::Task;
use crate::views::{Blocks, fill_down, fill_up};

/// A flood along the rows, a word of 64 cells at a time.
#[derive(Default)]
pub struct Pocket {
    /// Laid out like the grid's bits.
    seen: Marks<u64>,
    waiting: Vec<Seeds>,
}

scratch_fields!(Pocket: seen, waiting);

#[derive(Clone, Copy)]
struct Seeds {
    word: usize,
    cells: u64,
}

impl Pocket {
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

    pub fn seen(&self) -> &Marks<u64> {
        &self.seen
    }
}

/// Work is counted in units of about one visit of the flood.
pub const FIRST_LOOK: u64 = 48;
const FIRST_VISITS: u64 = 4;
/// A search does this much work for each visit that its lookout makes.
const WORK_PER_VISIT: u64 = 32;

pub struct Lookout<'a> {
    pocket: &'a mut Pocket,
    grid: &'a Grid,
    /// The ends to flood from, and the other ends.
    targets: &'a [Cell],
    sources: &'a [Cell],
    next_look: u64,
}

impl<'a> Lookout<'a> {
    #[inline(always)]
    pub fn new(
        pocket: &'a mut Pocket,
        grid: &'a Grid,
        targets: &'a [Cell],
        sources: &'a [Cell],
    ) -> Self {
        Self { pocket, grid, targets, sources, next_look: FIRST_LOOK }
    }

    /// For a search that runs from the goals to the start.
    #[inline(always)]
    pub fn for_start(pocket: &'a mut Pocket, task: &'a Task<'a>) -> Self {
        Self::new(pocket, task.grid, std::slice::from_ref(&task.start), task.goals)
    }

    /// Whether there is now known to be no route. `work` is all that the search has done so far.
    #[inline(always)]
    pub fn sees_no_route(&mut self, work: u64) -> Result<bool, Error> {
        if work < self.next_look { Ok(false) } else { self.look(work) }
    }

    #[cold]
    fn look(&mut self, work: u64) -> Result<bool, Error> {
        let blocks = Blocks::of(self.grid)?;
        let bits = blocks.grid.bits();
        if self.next_look == FIRST_LOOK {
            self.pocket.reset(blocks.grid)?;
            self.targets.iter().try_for_each(|&target| self.pocket.add(bits, blocks.at(target)))?;
        }
        // Half of the work is new since the last look.
        let visits = (work / 2 / WORK_PER_VISIT).max(FIRST_VISITS);
        self.next_look = 2 * work.max(FIRST_VISITS * WORK_PER_VISIT);
        if !self.pocket.advance(bits, visits)? {
            return Ok(false);
        }
        self.next_look = u64::MAX;
        Ok(!self.sources.iter().any(|&source| self.pocket.contains(bits, blocks.at(source))))
    }
}
