//! What the [mixed search](super::mixed) has settled. It settles labels in order of cost, so a later
//! one for the same cell and heading is of use only for fewer turns, and only under a limit on them.

use maze_model::memory::TryGrow;
use maze_model::{Error, Heading};

use crate::marks::Marks;

/// Cells are numbered row by row, and kept in blocks of 64.
#[derive(Default)]
pub struct Settled {
    /// With no limit: for each heading, a bit a cell.
    closed: Marks<[u64; 4]>,
    /// Under a limit: each block's place in `fewest_turns`. Place 0 is for all that have none yet.
    places: Marks<u32>,
    fewest_turns: Vec<[[u32; 4]; 64]>,
}

impl Settled {
    const NONE: [[u32; 4]; 64] = [[u32::MAX; 4]; 64];

    #[inline]
    pub fn reset<const LIMITED: bool>(&mut self, cells: usize) -> Result<(), Error> {
        if !LIMITED {
            return self.closed.reset(cells.div_ceil(64));
        }
        self.places.reset(cells.div_ceil(64))?;
        self.fewest_turns.try_resize(1, Self::NONE)
    }

    #[inline(always)]
    pub fn beats<const LIMITED: bool>(&self, number: usize, heading: Heading, turns: u32) -> bool {
        if LIMITED {
            let place = self.places.items()[number / 64] as usize;
            self.fewest_turns[place][number % 64][heading as usize] <= turns
        } else {
            self.closed.items()[number / 64][heading as usize] >> (number % 64) & 1 != 0
        }
    }

    #[inline(always)]
    pub fn add<const LIMITED: bool>(
        &mut self,
        number: usize,
        heading: Heading,
        turns: u32,
    ) -> Result<(), Error> {
        if LIMITED {
            let (places, log) = self.places.split();
            if places[number / 64] == 0 {
                self.fewest_turns.try_push(Self::NONE)?;
                places[number / 64] = self.fewest_turns.len() as u32 - 1;
                log.note(number / 64);
            }
            self.fewest_turns[places[number / 64] as usize][number % 64][heading as usize] = turns;
        } else {
            let (closed, log) = self.closed.split();
            closed[number / 64][heading as usize] |= 1 << (number % 64);
            log.note(number / 64);
        }
        Ok(())
    }
}
