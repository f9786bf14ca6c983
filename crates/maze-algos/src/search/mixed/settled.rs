//! What the [corner search](super::corner_astar) has settled. It settles nodes in order of cost. So
//! a later node for the same cell and heading matters only if there is a limit on turns, and the node
//! has fewer turns.

use maze_model::{Error, Heading};

use crate::scratch::{LoggedArray, Pages, scratch_fields};

/// Cells are numbered row by row, and kept in blocks of this many.
const PAGE: usize = 64;

#[derive(Default)]
pub struct Settled {
    is_limited: bool,
    /// With no limit: for each heading, a bit a cell.
    closed: LoggedArray<[u64; 4]>,
    /// Under a limit: for each cell and heading, the turns of its last node.
    fewest_turns: Pages<[[u32; 4]; PAGE]>,
}

scratch_fields!(Settled: closed, fewest_turns);

impl Settled {
    pub fn reset(&mut self, cells: usize, is_limited: bool) -> Result<(), Error> {
        self.is_limited = is_limited;
        if is_limited {
            self.fewest_turns.reset(cells.div_ceil(PAGE))
        } else {
            self.closed.reset(cells.div_ceil(PAGE))
        }
    }

    #[inline(always)]
    pub fn beats(&self, number: usize, heading: Heading, turns: u32) -> bool {
        if self.is_limited {
            let page = self.fewest_turns.get(number / PAGE);
            page.is_some_and(|page| page[number % PAGE][heading as usize] <= turns)
        } else {
            self.closed.items()[number / PAGE][heading as usize] >> (number % PAGE) & 1 != 0
        }
    }

    #[inline(always)]
    pub fn add(&mut self, number: usize, heading: Heading, turns: u32) -> Result<(), Error> {
        if self.is_limited {
            if !self.fewest_turns.has(number / PAGE) {
                self.fewest_turns.add(number / PAGE)?.fill([u32::MAX; 4]);
            }
            let page = self.fewest_turns.get_mut(number / PAGE).expect("the page is in use");
            page[number % PAGE][heading as usize] = turns;
        } else {
            self.closed.get_mut(number / PAGE)[heading as usize] |= 1 << (number % PAGE);
        }
        Ok(())
    }
}
