//! Casts rays along one axis, through as many tiles of 8×8 cells as they go on for.

use bytemuck::{Pod, Zeroable};
use maze_model::memory::TryGrow;
use maze_model::{Axis, Error, Heading};

use crate::search::tile;

/// One tile's part of a flood, for each axis.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Passed {
    /// The cells that a ray has passed.
    pub seen: [u64; 2],
    /// The cells where a ray began: the sources, and those first seen along the other axis.
    pub entered: [u64; 2],
}

/// Why the casting ended early.
pub enum Interruption {
    /// A ray along `axis` has crossed one of the other flood, at these cells of a tile.
    Crossed {
        tile: usize,
        axis: Axis,
        cells: u64,
    },
    OutOfMemory,
}

impl From<Error> for Interruption {
    fn from(_: Error) -> Self {
        Self::OutOfMemory
    }
}

pub struct RayCaster<'a> {
    pub open: &'a [u64],
    pub stride: usize,
    pub axis: Axis,
    pub marks: &'a mut [Passed],
    /// The marks of another flood to stop at, or nothing.
    pub others: &'a [Passed],
    /// Gets each tile that a ray passes.
    pub passed: &'a mut Vec<u32>,
}

impl RayCaster<'_> {
    /// Casts both ways from the entries of each of some tiles.
    #[inline(always)]
    pub fn cast_from_entries(&mut self, tiles: &[u32]) -> Result<(), Interruption> {
        let forward = self.axis.heading(true);
        let backward = self.axis.heading(false);
        for &tile in tiles {
            let tile = tile as usize;
            let free = self.free(tile);
            let seeds = self.marks[tile].entered[self.axis as usize] & free;
            if seeds != 0 {
                let cells = tile::cast(seeds, free, forward) | tile::cast(seeds, free, backward);
                self.pass(tile, cells)?;
                self.carry_on(tile, cells, forward)?;
                self.carry_on(tile, cells, backward)?;
            }
        }
        Ok(())
    }

    /// Casts one way from some cells of a tile.
    #[inline(never)]
    pub fn cast_from(
        &mut self,
        tile: usize,
        seeds: u64,
        heading: Heading,
    ) -> Result<(), Interruption> {
        debug_assert_eq!(heading.axis(), self.axis);
        let cells = tile::cast(seeds, self.free(tile), heading);
        self.pass(tile, cells & self.free(tile))?;
        self.carry_on(tile, cells, heading)
    }

    #[inline(always)]
    fn free(&self, tile: usize) -> u64 {
        self.open[tile] & !self.marks[tile].seen[self.axis as usize]
    }

    /// Follows the rays that leave a tile for as long as any goes on.
    #[inline(always)]
    fn carry_on(
        &mut self,
        mut tile: usize,
        mut cells: u64,
        heading: Heading,
    ) -> Result<(), Interruption> {
        loop {
            tile = tile::next(tile, heading, self.stride);
            let free = self.free(tile);
            let seeds = tile::step_out(cells, heading) & free;
            if seeds == 0 {
                return Ok(());
            }
            cells = tile::cast(seeds, free, heading);
            self.pass(tile, cells)?;
        }
    }

    #[inline(always)]
    fn pass(&mut self, tile: usize, cells: u64) -> Result<(), Interruption> {
        self.passed.try_push(tile as u32)?;
        self.marks[tile].seen[self.axis as usize] |= cells;
        let crossing = self.axis.crossing() as usize;
        let crossed = self.others.get(tile).map_or(0, |other| cells & other.seen[crossing]);
        if crossed != 0 {
            return Err(Interruption::Crossed { tile, axis: self.axis, cells: crossed });
        }
        Ok(())
    }
}
