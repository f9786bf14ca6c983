//! A field of turns: each cell gets the round of the first [ray](super::rays) to pass it.

use maze_model::bits::ones;
use maze_model::{Cell, Error, Field};

use super::rays::Rays;
use crate::output::Slot;
use crate::request::Request;
use crate::scratch::{LoggedArray, scratch_fields};
use crate::views;

#[derive(Default)]
pub struct RayField {
    rays: Rays,
    /// By tile, the cells that have their counts.
    written: LoggedArray<u64>,
}

scratch_fields!(RayField: rays, written);

impl RayField {
    /// Writes a count for every cell, with its heading free.
    pub fn fill<T: Slot>(&mut self, request: &Request<'_>, counts: &mut [T]) -> Result<(), Error> {
        let Request { grid, goals: sources, max_cost: limit, facing, .. } = request.reversed();
        let tiles = views::tiles(grid)?;
        self.written.reset(tiles.open.len())?;
        self.rays.begin(tiles, sources, facing)?;
        counts.fill(T::of(Field::UNREACHED));
        while self.rays.frontier() != 0 && self.rays.rounds() <= limit {
            let turns = T::of(self.rays.rounds() as u32);
            self.rays.advance(grid.simd_level(), tiles, sources, &[])?;
            for (tile, seen) in self.rays.just_passed() {
                let new = seen & !std::mem::replace(self.written.get_mut(tile), seen);
                let corner = tiles.first_cell(tile, 1);
                for bit in ones(new) {
                    counts[grid.number(Cell::new(corner.row + bit / 8, corner.col + bit % 8))] =
                        turns;
                }
            }
        }
        Ok(())
    }
}
