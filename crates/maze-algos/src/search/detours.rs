//! Fewest steps by Hadlock's method, a tile of 8×8 cells at a time.
//!
//! A route's length is the Manhattan distance plus twice its *detours*, the steps that lead away
//! from the goal. Round *n* floods all that *n* detours can reach, and steps toward the goal are
//! free. It is the best search among scattered obstacles, where few detours are needed.

use bytemuck::Zeroable;
use fearless_simd::dispatch;
use maze_model::Heading::{self, East, North, South, West};
use maze_model::internal::{Axis, Tiles};
use maze_model::{Cell, Error, Grid, Route};

use super::tile::{self, WEST_EDGE};
use crate::marks::{Marks, room};

#[derive(Default)]
pub struct Detours {
    marks: Marks<Flooded>,
    /// The seeds of the even rounds and of the odd ones.
    seeds: [Vec<Seed>; 2],
}

#[derive(Clone, Copy, Zeroable)]
struct Flooded {
    seen: u64,
    /// Seen in an odd round. Neighbours differ by one step, so this is enough to trace a route.
    odd: u64,
}

#[derive(Clone, Copy, Default)]
struct Seed {
    cells: u64,
    tile: u32,
    /// The tile's place in its band.
    place: u32,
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
        Ok(ShortestWays { tiles: grid.tiles()?, marks: self.marks.items(), goal })
    }

    /// Returns the detours to the goal. It stops there, unless it must `finish` that round.
    fn flood(
        &mut self,
        grid: &Grid,
        start: Cell,
        goal: Cell,
        finish: bool,
    ) -> Result<Option<u64>, Error> {
        let tiles = grid.tiles()?;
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
        let (tile, cells) = tiles.locate(start);
        room(now, 1)?[0] = Seed { cells, tile: tile as u32, place: start.col / 8 };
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
                let (cells, toward) = compass.flood(seed, free);
                marks[tile].seen |= cells;
                marks[tile].odd |= cells & odd;
                log.note(tile);
                if tile == goal_tile && cells & goal_bit != 0 && !finish {
                    return Ok(Some(detours));
                }

                let near = Heading::ALL.iter().fold(0, |near, &way| near | tile::step(cells, way));
                later[later_count] = Seed { cells: near & free & !cells, ..seed };
                later_count += usize::from(near & free & !cells != 0);
                for heading in Heading::ALL {
                    let tile = tile::next(tile, heading, tiles.stride);
                    let cells = tile::step_out(cells, heading) & open[tile] & !marks[tile].seen;
                    let place = Cell::new(0, seed.place).moved(heading, 1).col;
                    let seed = Seed { cells, tile: tile as u32, place };
                    (now[count], later[later_count]) = (seed, seed);
                    count += usize::from((cells != 0) & toward[heading as usize]);
                    later_count += usize::from((cells != 0) & !toward[heading as usize]);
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

    /// Floods a tile toward the goal, and says which of the four next tiles lie toward it.
    #[inline(always)]
    fn flood(&self, seed: Seed, free: u64) -> (u64, [bool; 4]) {
        let (north, south) = (seed.tile >= self.band.1, seed.tile < self.band.0);
        let (east, west) = (seed.place < self.place, seed.place > self.place);
        let toward = [north, east, south, west];
        let gate = |heading: Heading| {
            let (ahead, behind) = (toward[heading as usize], toward[heading.reversed() as usize]);
            let level = if behind { 0 } else { self.entered[heading as usize] };
            free & tile::enterable(heading) & if ahead { u64::MAX } else { level }
        };
        let cells = if (north | south) & (east | west) {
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
        };
        (cells, toward)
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
    tiles: Tiles<'a>,
    marks: &'a [Flooded],
    goal: Cell,
}

impl ShortestWays<'_> {
    /// How many steps from `cell`, up to `most`, each come one step nearer the start.
    #[inline(always)]
    pub fn run(self, cell: Cell, heading: Heading, most: u32) -> u32 {
        let (axis, forward) = (heading.axis(), heading.is_forward());
        let (place, goal) = (axis.split(cell).1, axis.split(self.goal).1);
        let (tile, bit) = self.tiles.locate(cell);
        let odd = u64::from(self.marks[tile].odd & bit != 0).wrapping_neg();
        // Walking back toward the goal's line undoes a detour with each step, so the rounds alternate.
        // Past it, they stay the same.
        let to_goal = if forward == (place < goal) { place.abs_diff(goal) } else { 0 };
        let even_places =
            if axis == Axis::Across { 0x5555_5555_5555_5555 } else { 0x00ff_00ff_00ff_00ff };
        let alternate = odd ^ if place % 2 == 0 { !even_places } else { even_places };
        let steady = odd ^ u64::from(to_goal % 2).wrapping_neg();
        let (first, pattern) =
            if to_goal > 0 { (to_goal.min(most), alternate) } else { (most, steady) };
        let steps = self.matches(cell, heading, pattern, first);
        if steps < first || first == most {
            return steps;
        }
        steps + self.matches(cell.moved(heading, steps), heading, steady, most - steps)
    }

    /// How many cells ahead, up to `most`, were seen in rounds that are odd just where `pattern` is.
    #[inline(always)]
    fn matches(self, cell: Cell, heading: Heading, pattern: u64, most: u32) -> u32 {
        let mut steps = 0;
        while steps < most {
            let next = cell.moved(heading, steps + 1);
            let marks = self.marks[self.tiles.locate(next).0];
            let (run, goes_on) = tile::run(marks.seen & !(marks.odd ^ pattern), next, heading);
            steps += run;
            if !goes_on {
                break;
            }
        }
        steps.min(most)
    }

    /// Goes straight for as long as it can, so the route does not zigzag without cause.
    fn trace(self, start: Cell, route: &mut Route) -> Result<(), Error> {
        route.restart(self.goal);
        while route.end() != start {
            route.push(North, self.run(route.end(), North, u32::MAX))?;
            route.push(East, self.run(route.end(), East, u32::MAX))?;
            route.push(South, self.run(route.end(), South, u32::MAX))?;
            route.push(West, self.run(route.end(), West, u32::MAX))?;
        }
        route.reverse();
        Ok(())
    }
}
