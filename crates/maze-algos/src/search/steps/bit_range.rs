//! The cells within a few steps, by a breadth-first search that moves a row at a time. Each row of
//! the start's surroundings is one word, so it needs no scratch memory.

use maze_model::bits::ones;
use maze_model::memory::TryGrow;
use maze_model::{Cell, Error, Grid};

use crate::output::Reached;

/// So many steps each way fit in a word.
pub const MAX_STEPS: u64 = 31;

/// Adds the cells to `reached`, the nearest first.
pub fn search(
    grid: &Grid,
    start: Cell,
    max_steps: u64,
    reached: &mut Vec<Reached>,
) -> Result<(), Error> {
    assert!(max_steps <= MAX_STEPS);
    const MIDDLE: usize = MAX_STEPS as usize + 1;
    let reach = max_steps as usize;
    let bits = grid.bits();
    let top = start.row.wrapping_sub(MIDDLE as u32);
    let left = start.col.saturating_sub(reach as u32);

    // A word may run on into the next row, but only past the clear bit that ends its own.
    let mut fresh = [0; 2 * MIDDLE + 1];
    for (line, fresh) in fresh.iter_mut().enumerate().skip(MIDDLE - reach).take(2 * reach + 1) {
        let row = top.wrapping_add(line as u32);
        if row < grid.rows() {
            *fresh = bits.word_at(bits.index(row, left));
        }
    }
    let mut frontier = [0u64; 2 * MIDDLE + 1];
    frontier[MIDDLE] = 1 << (start.col - left);
    fresh[MIDDLE] ^= frontier[MIDDLE];
    reached.try_make_room(2 * reach * (reach + 1) + 1)?;
    reached.push(Reached { cell: start, cost: 0 });

    for steps in 1..reach + 1 {
        let mut above = 0;
        for line in MIDDLE - steps..MIDDLE + steps + 1 {
            let own = frontier[line];
            let new = (above | frontier[line + 1] | own << 1 | own >> 1) & fresh[line];
            above = own;
            frontier[line] = new;
            fresh[line] ^= new;
            for bit in ones(new) {
                let cell = Cell::new(top.wrapping_add(line as u32), left + bit);
                reached.push(Reached { cell, cost: steps as u32 });
            }
        }
    }
    Ok(())
}
