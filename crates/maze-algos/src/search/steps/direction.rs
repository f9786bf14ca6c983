//! Which steps lead toward a target, a tile of 8×8 cells at a time.

use maze_model::Cell;
use maze_model::Heading::{self, East, North, South, West};

use crate::search::tile::{self, WEST_EDGE};
use crate::views::Tiles;

/// Some cells of one tile.
#[derive(Clone, Copy, Default)]
pub struct TileCells {
    pub cells: u64,
    pub tile: u32,
    /// The tile's place in its band.
    pub(super) place: u32,
}

impl TileCells {
    #[inline(always)]
    pub fn of(tiles: Tiles<'_>, cell: Cell) -> Self {
        let (tile, cells) = tiles.locate(cell);
        Self { cells, tile: tile as u32, place: cell.col / 8 }
    }

    /// Where a step takes those cells that leave for the next tile.
    #[inline(always)]
    pub fn step_out(self, heading: Heading, stride: usize) -> Self {
        Self {
            cells: tile::step_out(self.cells, heading),
            tile: tile::next(self.tile as usize, heading, stride) as u32,
            place: Cell::new(0, self.place).moved(heading, 1).col,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Direction {
    /// The first tile of the target's band, and of the next.
    band_start: u32,
    band_end: u32,
    place: u32,
    /// In a tile that is level with the target, the cells that each heading enters on the way there.
    entered: [u64; 4],
}

impl Direction {
    #[inline(always)]
    pub fn new(tiles: Tiles<'_>, target: Cell) -> Self {
        let band_start = tiles.locate(Cell::new(target.row, 0)).0 as u32;
        let (row, col) = (target.row % 8, target.col % 8);
        let north = u64::MAX << (8 * row);
        let east = (0xff >> (7 - col)) * WEST_EDGE;
        let south = u64::MAX >> (8 * (7 - row));
        let west = ((0xff << col) & 0xff) * WEST_EDGE;
        Self {
            band_start,
            band_end: band_start + tiles.stride as u32,
            place: target.col / 8,
            entered: [north, east, south, west],
        }
    }

    /// Whether each of the four next tiles lies toward the target.
    #[inline(always)]
    pub fn toward(&self, part: TileCells) -> [bool; 4] {
        [
            part.tile >= self.band_end,
            part.place < self.place,
            part.tile < self.band_start,
            part.place > self.place,
        ]
    }

    /// The cells of a tile that a heading enters on its way toward the target.
    #[inline(always)]
    pub fn entered_toward(&self, part: TileCells, heading: Heading) -> u64 {
        let toward = self.toward(part);
        let is_past = toward[heading.reversed() as usize];
        let if_not_toward = if is_past { 0 } else { self.entered[heading as usize] };
        if toward[heading as usize] { u64::MAX } else { if_not_toward }
    }

    /// Floods a tile toward the target.
    #[inline(always)]
    pub fn flood(&self, seed: TileCells, free: u64) -> u64 {
        let [north, east, south, west] = self.toward(seed);
        if (north | south) & (east | west) {
            // Only two headings count here, and a rotation serves for either sign of each.
            let across = if east { 1 } else { 64 - 1 };
            let down = if south { 8 } else { 64 - 8 };
            let sideways = free & tile::enterable(if east { East } else { West });
            let onward = free & tile::enterable(if south { South } else { North });
            grow(seed.cells & free, |cells| {
                (cells.rotate_left(across) & sideways) | (cells.rotate_left(down) & onward)
            })
        } else {
            let allow =
                |heading| free & tile::enterable(heading) & self.entered_toward(seed, heading);
            let allowed = [allow(North), allow(East), allow(South), allow(West)];
            grow(seed.cells & free, |cells| {
                let entered =
                    |heading: Heading| tile::shift(cells, heading, 1) & allowed[heading as usize];
                entered(North) | entered(East) | entered(South) | entered(West)
            })
        }
    }
}

/// Adds `step` until nothing changes. Steps are cheaper than mispredicted tests, so it tests seldom.
#[inline(always)]
fn grow(mut cells: u64, step: impl Fn(u64) -> u64) -> u64 {
    const STEPS_PER_TEST: u32 = 6;
    loop {
        let mut before = cells;
        for _ in 0..STEPS_PER_TEST {
            before = cells;
            cells |= step(cells);
        }
        if cells == before {
            return cells;
        }
    }
}
