//! What the [corner search](super::corner_astar) has settled. It settles nodes in order of cost. So
//! a later node for the same cell and heading matters only if there is a limit on turns, and the node
//! has fewer turns.

use maze_model::{Error, Heading};

use crate::scratch::{LoggedArray, Pages, scratch_fields};

/// Cells are numbered row by row, and kept in blocks of this many.
const BLOCK: usize = 64;

#[derive(Default)]
pub struct Settled {
    is_limited: bool,
    /// With no limit: for each heading, a bit a cell.
    closed: LoggedArray<[u64; 4]>,
    /// Under a limit: for each cell and heading, the turns of its last node.
    fewest_turns: Pages<[[u32; 4]; BLOCK]>,
}

scratch_fields!(Settled: closed, fewest_turns);

impl Settled {
    pub fn reset(&mut self, cells: usize, is_limited: bool) -> Result<(), Error> {
        self.is_limited = is_limited;
        if is_limited {
            self.fewest_turns.reset(cells.div_ceil(BLOCK))
        } else {
            self.closed.reset(cells.div_ceil(BLOCK))
        }
    }

    #[inline(always)]
    pub fn beats(&self, number: usize, heading: Heading, turns: u32) -> bool {
        if self.is_limited {
            let block = self.fewest_turns.get(number / BLOCK);
            block.is_some_and(|block| block[number % BLOCK][heading as usize] <= turns)
        } else {
            self.closed.items()[number / BLOCK][heading as usize] >> (number % BLOCK) & 1 != 0
        }
    }

    #[inline(always)]
    pub fn add(&mut self, number: usize, heading: Heading, turns: u32) -> Result<(), Error> {
        if self.is_limited {
            let block =
                self.fewest_turns.get_or_add(number / BLOCK, |new| new.fill([u32::MAX; 4]))?;
            block[number % BLOCK][heading as usize] = turns;
        } else {
            self.closed.get_mut(number / BLOCK)[heading as usize] |= 1 << (number % BLOCK);
        }
        Ok(())
    }
}
