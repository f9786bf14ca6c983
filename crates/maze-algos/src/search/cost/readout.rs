//! Reads the counts of a search tile by tile, for any heading or for the best.
//!
//! To be at a cell with a heading, a route has turned there, or begun there, or come straight from
//! the cell behind. So one pass along that heading turns the counts by axis into counts by heading.

use maze_model::memory::TryGrow;
use maze_model::{Axis, Cell, Error, Field, Heading};

use super::problem::{Tiling, within_tile};
use super::sweeps::Sweeps;
use super::sweeps_readout::Merged;
use super::{Block, NEVER, SIDE, Searched};
use crate::field::Slot;
use crate::scratch::{Pair, scratch_fields};
use crate::views::set_bits;

#[derive(Default)]
pub struct Readout {
    /// Each tile's line of tiles, above its place on that line.
    tiles: Vec<Pair>,
    /// Each source's [place by tile](place_by_tile), above its own cost.
    sources: Vec<Pair>,
}

scratch_fields!(Readout: tiles, sources);

/// Is given a tile's top left cell, and its counts.
pub type Visit<'a> = &'a mut dyn FnMut(Cell, &Block) -> Result<(), Error>;

impl Searched<'_> {
    /// Writes the count of every cell.
    pub fn write_field<T: Slot>(
        &mut self,
        heading: Option<Heading>,
        counts: &mut [T],
    ) -> Result<(), Error> {
        if let Some(sweeps) = self.sweeps_for(heading)
            && sweeps.fits_a_field()
        {
            sweeps.write_field(self.problem, counts);
            return Ok(());
        }
        let grid = self.problem.grid;
        counts.fill(T::of(Field::UNREACHED));
        self.for_each_cell(heading, |cell, count| {
            counts[grid.number(cell)] = T::of(narrowed(cell, count)?);
            Ok(())
        })
    }

    /// Visits each cell that is within the limit.
    pub fn for_each_cell(
        &mut self,
        heading: Option<Heading>,
        mut visit: impl FnMut(Cell, u64) -> Result<(), Error>,
    ) -> Result<(), Error> {
        if let Some(sweeps) = self.sweeps_for(heading) {
            for &tile in self.counts.tiles() {
                let corner = self.problem.tiling().corner(tile as usize);
                let Merged { base, rows, reached } = sweeps.merged(self.problem, tile as usize);
                for (row, (counts, reached)) in (corner.row..).zip(rows.iter().zip(reached)) {
                    for bit in set_bits(reached.into()) {
                        visit(
                            Cell::new(row, corner.col + bit),
                            base + u64::from(counts[bit as usize]),
                        )?;
                    }
                }
            }
            return Ok(());
        }
        let most = self.problem.limit.min(NEVER - 1);
        self.for_each_block(heading, &mut |corner, block| {
            for (row, counts) in (corner.row..).zip(block) {
                for (col, &count) in (corner.col..).zip(counts) {
                    if count <= most {
                        visit(Cell::new(row, col), count)?;
                    }
                }
            }
            Ok(())
        })
    }

    /// The sweeps, if they hold the counts and the heading makes no difference.
    fn sweeps_for(&self, heading: Option<Heading>) -> Option<&Sweeps> {
        if heading.is_none() || self.problem.prices.turn == 0 { self.sweeps } else { None }
    }

    fn for_each_block(&mut self, heading: Option<Heading>, visit: Visit<'_>) -> Result<(), Error> {
        if let Some(heading) = heading
            && self.problem.prices.turn != 0
        {
            return self.for_each_block_facing(heading, visit);
        }
        for &tile in self.counts.tiles() {
            let mut block = self.counts.read(tile as usize, Axis::Down);
            if self.problem.prices.turn != 0 {
                let across = self.counts.read(tile as usize, Axis::Across);
                for (count, other) in block.as_flattened_mut().iter_mut().zip(across.as_flattened())
                {
                    *count = (*count).min(*other);
                }
            }
            visit(self.problem.tiling().corner(tile as usize), &block)?;
        }
        Ok(())
    }

    fn for_each_block_facing(&mut self, heading: Heading, visit: Visit<'_>) -> Result<(), Error> {
        self.sort_along(heading)?;
        let tiling = self.problem.tiling();
        let axis = heading.axis();
        // The counts at the far edge of the last tile, and the corner of the one that follows it.
        let mut carried = [NEVER; SIDE];
        let mut follower = Cell::default();
        for &entry in &self.readout.tiles {
            let corner = axis.cell(entry.first(), entry.second());
            if corner != follower {
                carried.fill(NEVER);
            }
            let tile = tiling.tile_of(corner);
            let mut block = self.counts.read(tile, axis.crossing());
            for count in block.as_flattened_mut() {
                *count = count.saturating_add(self.problem.prices.turn);
            }
            self.add_sources(tile, &mut block);
            self.go_straight(corner, heading, &mut carried, &mut block);
            visit(corner, &block)?;
            follower = corner.moved(heading, SIDE as u32);
        }
        Ok(())
    }

    /// Lists the tiles in the order that a heading passes them, and the sources that have it.
    fn sort_along(&mut self, heading: Heading) -> Result<(), Error> {
        let Readout { tiles, sources } = self.readout;
        let tiling = self.problem.tiling();
        tiles.clear();
        for &tile in self.counts.tiles() {
            let (line, place) = heading.axis().split(tiling.corner(tile as usize));
            tiles.try_push(Pair::new(line, place))?;
        }
        tiles.sort_unstable();
        if !heading.is_forward() {
            tiles.reverse();
        }
        sources.clear();
        if self.problem.facing.is_none_or(|facing| facing == heading) {
            for (cell, own_cost) in self.problem.sources_with_costs() {
                sources.try_push(Pair::new(place_by_tile(tiling, cell), own_cost))?;
            }
            sources.sort_unstable();
        }
        Ok(())
    }

    fn add_sources(&self, tile: usize, block: &mut Block) {
        let sources = &self.readout.sources;
        let tile_of = |entry: Pair| entry.first() as usize / (SIDE * SIDE);
        let first = sources.partition_point(|&entry| tile_of(entry) < tile);
        for &entry in sources[first..].iter().take_while(|&&entry| tile_of(entry) == tile) {
            let count = &mut block.as_flattened_mut()[entry.first() as usize % (SIDE * SIDE)];
            *count = u64::from(entry.second()).min(*count);
        }
    }

    /// Lowers each count of a block to that of coming straight from the cell behind.
    fn go_straight(
        &self,
        corner: Cell,
        heading: Heading,
        carried: &mut [u64; SIDE],
        block: &mut Block,
    ) {
        let axis = heading.axis();
        let (first_line, first_place) = axis.split(corner);
        for step in 0..SIDE as u32 {
            let place =
                first_place + if heading.is_forward() { step } else { SIDE as u32 - 1 - step };
            for (line, carried) in (first_line..).zip(carried.iter_mut()) {
                let cell = axis.cell(line, place);
                let behind = cell.moved(heading.reversed(), 1);
                let (row, col) = within_tile(cell);
                let count = &mut block[row][col];
                if *carried < *count && self.problem.grid.can_step(behind, heading) {
                    *count = (*carried + self.problem.step_cost(behind, cell)).min(*count);
                }
                *carried = *count;
            }
        }
    }
}

/// Numbers the cells tile by tile, and row by row within each.
fn place_by_tile(tiling: Tiling, cell: Cell) -> u32 {
    let (row, col) = within_tile(cell);
    ((tiling.tile_of(cell) * SIDE + row) * SIDE + col) as u32
}

/// A count as a field holds it.
#[inline(always)]
pub fn narrowed(cell: Cell, count: u64) -> Result<u32, Error> {
    if count < Field::UNREACHED.into() { Ok(count as u32) } else { Err(Error::FieldOverflow(cell)) }
}
