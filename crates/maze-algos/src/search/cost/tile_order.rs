//! Takes the tiles of a search in the order that a heading passes them.
//!
//! To be at a cell with a heading, a route has turned there, or begun there, or come straight from
//! the cell behind. So one pass along that heading turns the counts by axis into counts by heading.

use maze_model::memory::TryGrow;
use maze_model::{Cell, Error, Heading};

use super::tiling::{NEVER, SIDE, Tiling, within_tile};
use crate::request::Request;
use crate::scratch::{Pair, scratch_fields};

const TILE_CELLS: usize = SIDE * SIDE;

/// The routes that enter a tile with a heading, or begin in it with that heading.
pub struct Incoming<'a> {
    pub heading: Heading,
    /// The counts at the far edge of the tile behind. The reader leaves this tile's in their place.
    pub carried: &'a mut [u64; SIDE],
    sources: &'a [Pair],
}

impl Incoming<'_> {
    /// The sources that have the heading, as cells of the tile, with their own costs.
    #[inline(always)]
    pub fn sources(&self) -> impl Iterator<Item = (Cell, u64)> {
        self.sources.iter().map(|source| {
            let place = source.first() % TILE_CELLS as u32;
            (Cell::new(place / SIDE as u32, place % SIDE as u32), source.second().into())
        })
    }

    /// Of a tile's lines that lie across the heading, the one that it meets first.
    #[inline(always)]
    pub fn first_line(&self) -> usize {
        if self.heading.is_forward() { 0 } else { SIDE - 1 }
    }

    /// Those lines, as it meets them. A loop over a range would be unrolled, and large.
    #[inline(always)]
    pub fn lines(&self) -> impl Iterator<Item = usize> + use<> {
        let step = self.heading.offset_in(1);
        let mut next = self.first_line();
        std::iter::from_fn(move || {
            let line = next;
            next = line.wrapping_add(step);
            (line < SIDE).then_some(line)
        })
    }
}

/// Is given a tile's number and, if the heading matters, the routes that come into it.
pub type Visit<'a> = &'a mut dyn FnMut(usize, Option<Incoming<'_>>) -> Result<(), Error>;

#[derive(Default)]
pub struct TileOrder {
    /// Each tile's line of tiles, above its place on that line.
    tiles: Vec<Pair>,
    /// Each source's [place by tile](place_by_tile), above its own cost.
    sources: Vec<Pair>,
}

scratch_fields!(TileOrder: tiles, sources);

impl TileOrder {
    pub fn for_each(
        &mut self,
        request: &Request<'_>,
        tiles: &[u32],
        visit: Visit<'_>,
    ) -> Result<(), Error> {
        let Some(heading) = request.last_heading() else {
            return tiles.iter().try_for_each(|&tile| visit(tile as usize, None));
        };
        self.sort(request, tiles, heading)?;
        let mut carried = [NEVER; SIDE];
        let mut follower = Cell::default();
        for entry in &self.tiles {
            let top_left = heading.axis().cell(entry.first(), entry.second());
            if top_left != follower {
                carried.fill(NEVER);
            }
            let tile = Tiling::of(request.grid).tile_of(top_left);
            let sources = self.sources_in(tile);
            visit(tile, Some(Incoming { heading, carried: &mut carried, sources }))?;
            follower = top_left.moved(heading, SIDE as u32);
        }
        Ok(())
    }

    fn sort(
        &mut self,
        request: &Request<'_>,
        tiles: &[u32],
        heading: Heading,
    ) -> Result<(), Error> {
        let tiling = Tiling::of(request.grid);
        self.tiles.clear();
        for &tile in tiles {
            let (line, place) = heading.axis().split(tiling.top_left(tile as usize));
            self.tiles.try_push(Pair::new(line, place))?;
        }
        self.tiles.sort_unstable();
        if !heading.is_forward() {
            self.tiles.reverse();
        }
        self.sources.clear();
        if request.first_heading().is_none_or(|facing| facing == heading) {
            for (cell, own_cost) in request.goals_with_costs() {
                self.sources.try_push(Pair::new(place_by_tile(tiling, cell), own_cost))?;
            }
            self.sources.sort_unstable();
        }
        Ok(())
    }

    fn sources_in(&self, tile: usize) -> &[Pair] {
        let tile_of = |source: &Pair| source.first() as usize / TILE_CELLS;
        let rest = &self.sources[self.sources.partition_point(|source| tile_of(source) < tile)..];
        &rest[..rest.iter().take_while(|source| tile_of(source) == tile).count()]
    }
}

/// Numbers the cells tile by tile, and row by row within each.
fn place_by_tile(tiling: Tiling, cell: Cell) -> u32 {
    let (row, col) = within_tile(cell);
    (tiling.tile_of(cell) * TILE_CELLS + row * SIDE + col) as u32
}
