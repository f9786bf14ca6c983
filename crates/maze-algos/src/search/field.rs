//! Counts from the nearest start to every cell. Each function fills one count a cell, row by row.

use crate::views::Scan;
use fearless_simd::dispatch;
use maze_model::{Cell, Error, Field, Grid, Heading};

use super::rays::Rays;
use super::tile;

use crate::marks::room;

/// The even and the odd levels of a breadth-first search: each cell's index in the grid's bits,
/// and its number row by row.
#[derive(Default)]
pub struct Levels([Vec<(u32, u32)>; 2]);

pub fn steps(
    levels: &mut Levels,
    grid: &Grid,
    starts: &[Cell],
    counts: &mut [u32],
) -> Result<(), Error> {
    counts.fill(Field::UNREACHED);
    let (bits, cols) = (grid.bits(), grid.cols());
    let [mut level, mut next] = levels.0.each_mut();
    for (entry, start) in room(level, starts.len())?.iter_mut().zip(starts) {
        *entry = (bits.index(start.row, start.col) as u32, grid.number(*start) as u32);
        counts[entry.1 as usize] = 0;
    }
    let (mut count, mut steps) = (starts.len(), 1);
    dispatch!(grid.simd_level(), _simd => {
        while count != 0 {
            let (entries, mut found) = (room(next, 4 * count)?, 0);
            for &(index, number) in &level[..count] {
                let exits = bits.exits(index as usize);
                for heading in Heading::ALL {
                    // A wall stands for the cell itself, which has its count: so there is no branch.
                    let open = u32::from(exits.has(heading)).wrapping_neg();
                    let step = [cols.wrapping_neg(), 1, cols, u32::MAX][heading as usize];
                    let number = number.wrapping_add(step & open);
                    let old = counts[number as usize];
                    counts[number as usize] = old.min(steps);
                    entries[found] = (index.wrapping_add(bits.step(heading) as u32), number);
                    found += usize::from(old == Field::UNREACHED);
                }
            }
            (count, steps) = (found, steps + 1);
            std::mem::swap(&mut level, &mut next);
        }
        Ok(())
    })
}

pub fn turns(
    rays: &mut Rays,
    grid: &Grid,
    starts: &[Cell],
    counts: &mut [u32],
) -> Result<(), Error> {
    counts.fill(Field::UNREACHED);
    let (tiles, cols) = (crate::views::tiles(grid)?, grid.cols());
    let record = |round: u64, tile: usize, cells: u64| {
        let corner = tiles.first_cell(tile, 1);
        for bit in tile::bits(cells) {
            counts[((corner.row + bit / 8) * cols + corner.col + bit % 8) as usize] = round as u32;
        }
    };
    rays.flood(grid, starts, None, |_| true, record)
}
