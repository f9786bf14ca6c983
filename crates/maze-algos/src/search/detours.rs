//! Fewest steps by Hadlock's method, a tile of 8×8 cells at a time.
//!
//! A route's length is the Manhattan distance plus twice its *detours*, the steps that lead away
//! from the goal. Round *n* floods all that *n* detours can reach, and steps toward the goal are
//! free. It is the best search among scattered obstacles, where few detours are needed.

use crate::views::Tiles;
use bytemuck::Zeroable;
use fearless_simd::dispatch;
use maze_model::Heading::{self, East, North, South, West};
use maze_model::{Cell, Error, Grid, Route};

use super::tile::{self, WEST_EDGE};
use crate::marks::{Marks, room};

#[derive(Default)]
pub struct Detours {
    marks: Marks<Flooded>,
    /// The seeds of the even rounds and of the odd ones.
    seeds: [Vec<Patch>; 2],
}

#[derive(Clone, Copy, Zeroable)]
struct Flooded {
    seen: u64,
    /// Seen in an odd round. Neighbours differ by one step, so this is enough to trace a route.
    odd: u64,
}

/// Some cells of one tile.
#[derive(Clone, Copy, Default)]
pub struct Patch {
    pub cells: u64,
    pub tile: u32,
    /// The tile's place in its band.
    place: u32,
}

impl Patch {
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

impl Detours {
    pub fn search(
        &mut self,
        grid: &Grid,
        start: Cell,
        goal: Cell,
        route: Option<&mut Route>,
    ) -> Result<Option<u64>, Error> {
        let Some(detours) = self.flood(grid, start, goal, false)? else { return Ok(None) };
        if let Some(route) = route {
            self.shortest_ways(grid, goal)?.trace(start, route)?;
        }
        Ok(Some(start.manhattan(goal) + 2 * detours))
    }

    /// Every shortest route, if there is one.
    pub fn all_shortest<'a>(
        &'a mut self,
        grid: &'a Grid,
        start: Cell,
        goal: Cell,
    ) -> Result<Option<ShortestWays<'a>>, Error> {
        self.flood(grid, start, goal, true)?.map(|_| self.shortest_ways(grid, goal)).transpose()
    }

    fn shortest_ways<'a>(&'a self, grid: &'a Grid, goal: Cell) -> Result<ShortestWays<'a>, Error> {
        let tiles = crate::views::tiles(grid)?;
        Ok(ShortestWays {
            tiles,
            marks: self.marks.items(),
            goal,
            compass: Compass::new(tiles, goal),
        })
    }

    /// Returns the detours to the goal. It stops there, unless it must `finish` that round.
    fn flood(
        &mut self,
        grid: &Grid,
        start: Cell,
        goal: Cell,
        finish: bool,
    ) -> Result<Option<u64>, Error> {
        let tiles = crate::views::tiles(grid)?;
        self.marks.reset(tiles.open.len())?;
        dispatch!(grid.simd_level(), _simd => self.rounds(tiles, start, goal, finish))
    }

    #[inline(always)]
    fn rounds(
        &mut self,
        tiles: Tiles<'_>,
        start: Cell,
        goal: Cell,
        finish: bool,
    ) -> Result<Option<u64>, Error> {
        let (marks, log) = self.marks.split();
        let open = &tiles.open[..marks.len()];
        let compass = Compass::new(tiles, goal);
        let (goal_tile, goal_bit) = tiles.locate(goal);
        let [mut now, mut later] = self.seeds.each_mut();
        room(now, 1)?[0] = Patch::of(tiles, start);
        let (mut count, mut detours) = (1, 0u64);
        while count != 0 {
            let (odd, mut later_count) = ((detours % 2).wrapping_neg(), 0);
            while count != 0 {
                let (now, later) = (room(now, count + 4)?, room(later, later_count + 5)?);
                count -= 1;
                let seed = now[count];
                let tile = seed.tile as usize;
                let free = open[tile] & !marks[tile].seen;
                if seed.cells & free == 0 {
                    continue;
                }
                let (cells, toward) = (compass.flood(seed, free), compass.toward(seed));
                marks[tile].seen |= cells;
                marks[tile].odd |= cells & odd;
                log.note(tile);
                if tile == goal_tile && cells & goal_bit != 0 && !finish {
                    return Ok(Some(detours));
                }

                let near = Heading::ALL.iter().fold(0, |near, &way| near | tile::step(cells, way));
                later[later_count] = Patch { cells: near & free & !cells, ..seed };
                later_count += usize::from(near & free & !cells != 0);
                for heading in Heading::ALL {
                    let mut seed = Patch { cells, ..seed }.step_out(heading, tiles.stride);
                    seed.cells &= open[seed.tile as usize] & !marks[seed.tile as usize].seen;
                    (now[count], later[later_count]) = (seed, seed);
                    count += usize::from((seed.cells != 0) & toward[heading as usize]);
                    later_count += usize::from((seed.cells != 0) & !toward[heading as usize]);
                }
            }
            if marks[goal_tile].seen & goal_bit != 0 {
                return Ok(Some(detours));
            }
            (now, later, count, detours) = (later, now, later_count, detours + 1);
        }
        Ok(None)
    }
}

/// Knows which steps lead toward the goal.
#[derive(Clone, Copy)]
struct Compass {
    /// The tiles of the goal's band.
    band: (u32, u32),
    place: u32,
    /// In a tile that is level with the goal, the cells that each heading enters on the way there.
    entered: [u64; 4],
}

impl Compass {
    #[inline(always)]
    fn new(tiles: Tiles<'_>, goal: Cell) -> Self {
        let first = tiles.locate(Cell::new(goal.row, 0)).0 as u32;
        let (row, col) = (goal.row % 8, goal.col % 8);
        let (east, west) = ((0xff >> (7 - col)) * WEST_EDGE, (0xff << col & 0xff) * WEST_EDGE);
        let entered = [u64::MAX << (8 * row), east, u64::MAX >> (8 * (7 - row)), west];
        Self { band: (first, first + tiles.stride as u32), place: goal.col / 8, entered }
    }

    /// Whether each of the four next tiles lies toward the goal.
    #[inline(always)]
    fn toward(&self, patch: Patch) -> [bool; 4] {
        [
            patch.tile >= self.band.1,
            patch.place < self.place,
            patch.tile < self.band.0,
            patch.place > self.place,
        ]
    }

    /// The cells of a tile that a heading enters on its way toward the goal.
    #[inline(always)]
    fn gate(&self, patch: Patch, heading: Heading) -> u64 {
        let toward = self.toward(patch);
        let level =
            if toward[heading.reversed() as usize] { 0 } else { self.entered[heading as usize] };
        if toward[heading as usize] { u64::MAX } else { level }
    }

    /// Floods a tile toward the goal.
    #[inline(always)]
    fn flood(&self, seed: Patch, free: u64) -> u64 {
        let [north, east, south, west] = self.toward(seed);
        let gate = |heading: Heading| free & tile::enterable(heading) & self.gate(seed, heading);
        if (north | south) & (east | west) {
            // Only two headings count here, and a rotation serves for either sign of each.
            let (across, down) = (if east { 1 } else { 63 }, if south { 8 } else { 56 });
            let sideways = free & tile::enterable(if east { East } else { West });
            let onward = free & tile::enterable(if south { South } else { North });
            grow(seed.cells & free, |cells| {
                cells.rotate_left(across) & sideways | cells.rotate_left(down) & onward
            })
        } else {
            let gates = [gate(North), gate(East), gate(South), gate(West)];
            grow(seed.cells & free, |cells| {
                let entered = |way: Heading| tile::shift(cells, way, 1) & gates[way as usize];
                entered(North) | entered(East) | entered(South) | entered(West)
            })
        }
    }
}

/// Adds `step` until nothing changes. Steps are cheaper than mispredicted tests, so it tests seldom.
#[inline(always)]
fn grow(mut cells: u64, step: impl Fn(u64) -> u64) -> u64 {
    loop {
        for _ in 0..5 {
            cells |= step(cells);
        }
        let before = cells;
        cells |= step(cells);
        if cells == before {
            return cells;
        }
    }
}

/// The result of a flood: which steps lead back to the start by a shortest route.
#[derive(Clone, Copy)]
pub struct ShortestWays<'a> {
    pub tiles: Tiles<'a>,
    compass: Compass,
    marks: &'a [Flooded],
    goal: Cell,
}

impl ShortestWays<'_> {
    /// The cells of a patch's tile that a heading enters by coming one step nearer the start.
    #[inline(always)]
    pub fn nearer(self, patch: Patch, heading: Heading) -> u64 {
        let own = self.marks[patch.tile as usize];
        let behind =
            self.marks[tile::next(patch.tile as usize, heading.reversed(), self.tiles.stride)];
        let was_odd = tile::step(own.odd, heading) | tile::step_out(behind.odd, heading);
        // Going back toward the goal undoes a detour, and so changes the round.
        own.seen & !(own.odd ^ was_odd ^ self.compass.gate(patch, heading))
    }

    /// Goes straight for as long as it can, so the route does not zigzag without cause.
    fn trace(self, start: Cell, route: &mut Route) -> Result<(), Error> {
        route.restart(self.goal);
        while route.end() != start {
            route.push(North, self.run(route.end(), North))?;
            route.push(East, self.run(route.end(), East))?;
            route.push(South, self.run(route.end(), South))?;
            route.push(West, self.run(route.end(), West))?;
        }
        route.reverse();
        Ok(())
    }

    /// How many steps from `cell` each come one step nearer the start.
    #[inline(always)]
    fn run(self, cell: Cell, heading: Heading) -> u32 {
        let mut steps = 0;
        loop {
            let next = cell.moved(heading, steps + 1);
            let patch = Patch::of(self.tiles, next);
            if self.marks[patch.tile as usize].seen & patch.cells == 0 {
                return steps;
            }
            let (run, goes_on) = tile::run(self.nearer(patch, heading), next, heading);
            steps += run;
            if !goes_on {
                return steps;
            }
        }
    }
}
