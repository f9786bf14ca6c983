//! Measures the wall walks without walking them.
//!
//! Take a maze whose border is wall but for two doors. The doors cut the border in two, and each
//! hand follows the outline of one part and of all the wall that touches it, corners included.
//! Those two walls are found by a flood, and the steps along them by counting bits.

use fearless_simd::{Simd, prelude::*};
use maze_model::Grid;

use super::board::{Board, Rows, is_empty, no_rows, widen};
use super::doors::Doors;
use super::flood::Region;
use crate::search::walk::Hand;

/// Which counts to find.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wanted {
    Walk(Hand),
    All,
}

/// Those that were not wanted are `None`.
pub struct Steps {
    pub left: Option<u64>,
    pub right: Option<u64>,
    /// The fewest, if the two walls leave no choice of route.
    pub forced: Option<u64>,
}

/// `None` if the border has another gap, or if there is no route.
#[inline(always)]
pub fn measure<S: Simd, const N: usize, const B: usize>(
    simd: S,
    grid: &Grid,
    doors: Doors,
    wanted: Wanted,
) -> Option<Steps> {
    let mut maze = Maze::<S, N, B>::new(simd, grid, doors, wanted)?;
    let followed_walls = if wanted == Wanted::All { 2 } else { 1 };
    if maze.walls_less_rings() != followed_walls {
        maze.drop_pockets();
    }
    let [left, right] = maze.faces();
    // A route can pass an island on either side, so with islands it is seldom forced.
    let may_be_forced = wanted == Wanted::All && !maze.has_islands();
    Some(Steps {
        left: wanted.includes(Hand::Left).then_some(doors.steps_along(left)),
        right: wanted.includes(Hand::Right).then_some(doors.swapped().steps_along(right)),
        forced: if may_be_forced { maze.forced_steps() } else { None },
    })
}

impl Wanted {
    #[inline(always)]
    fn includes(self, hand: Hand) -> bool {
        self == Self::All || self == Self::Walk(hand)
    }
}

struct Maze<S: Simd, const N: usize, const B: usize> {
    simd: S,
    doors: Doors,
    open: Board<S, N>,
    walls: Board<S, N>,
    /// The bands of the wall that the left hand follows, or none if that walk is not wanted.
    left: Board<S, B>,
    right: Board<S, B>,
}

impl<S: Simd, const N: usize, const B: usize> Maze<S, N, B> {
    #[inline(always)]
    fn new(simd: S, grid: &Grid, doors: Doors, wanted: Wanted) -> Option<Self> {
        let open = Board::<S, N>::open(simd, grid);
        if !doors.are_only_gaps(grid, &open) {
            return None;
        }
        let all_rows = u64::MAX >> (64 - grid.rows());
        let mut walls = Board::<S, N>::empty(simd);
        for index in 0..N {
            let first_column = Board::<S, N>::column(simd, index, all_rows);
            let all_cells = (first_column << grid.cols()) - first_column;
            walls[index] = all_cells ^ open[index];
        }

        let region = Region::<S, B, true>::new(simd, &walls);
        let borders = doors.borders(simd, &walls);
        let mut followed = [Board::empty(simd); 2];
        let mut shared = no_rows(simd);
        for (side, hand) in [Hand::Left, Hand::Right].into_iter().enumerate() {
            if wanted.includes(hand) {
                followed[side] = region.flood(simd, borders[side]);
                for band in 0..B {
                    shared |= followed[side][band] & borders[1 - side][band];
                }
            }
        }
        let [left, right] = followed;
        is_empty(shared).then_some(Self { simd, doors, open, walls, left, right })
    }

    /// The walls that neither hand follows.
    #[inline(always)]
    fn islands(&self, index: usize) -> Rows<S> {
        self.walls[index] & !(self.left[index / 2] | self.right[index / 2])
    }

    #[inline(always)]
    fn has_islands(&self) -> bool {
        let mut islands = no_rows(self.simd);
        for index in 0..N {
            islands |= self.islands(index);
        }
        !is_empty(islands)
    }

    /// The followed walls, less one for each ring in them. A ring holds a pocket, which no walk enters.
    ///
    /// No band has room for a ring, so this is their runs in the bands, less the places where a run
    /// meets one of the band above.
    #[inline(always)]
    fn walls_less_rings(&self) -> i64 {
        let mut excess = no_rows(self.simd);
        for band in 0..B {
            let followed = self.left[band] | self.right[band];
            let upper = self.walls[2 * band] & followed;
            let above = self.walls.above(2 * band);
            let shared_corners = (upper | upper << 1) & (above | above << 1);
            let meetings = shared_corners & !(upper & above);
            let run_starts = followed & !(followed << 1);
            excess += run_starts.count_ones() - meetings.count_ones();
        }
        excess.reduce_sum() as i64
    }

    #[inline(always)]
    fn drop_pockets(&mut self) {
        // The flood is quicker if it need not go round the islands.
        let mut between = self.open;
        for index in 0..N {
            between[index] |= self.islands(index);
        }
        let mut doors = Board::empty(self.simd);
        for door in [self.doors.start, self.doors.goal] {
            doors.add_to_row(self.simd, door.row / 2, 1 << door.col);
        }
        let reached = Region::<S, B, false>::new(self.simd, &between).flood(self.simd, doors);
        for index in 0..N {
            self.open[index] &= reached[index / 2];
        }
    }

    /// The sides of the cells of the left wall, and of the right, that are open to the south or east.
    #[inline(always)]
    fn faces(&self) -> [u64; 2] {
        let mut left = no_rows(self.simd);
        let mut right = no_rows(self.simd);
        for band in 0..B {
            let [upper, lower] = self.walls.band(band);
            let [upper_open, lower_open] = self.open.band(band);
            let south = (upper & lower_open) | (lower & self.open.below(2 * band + 1));
            let upper_east = upper & upper_open >> 1;
            let lower_east = lower & lower_open >> 1;
            // To count bits is slow, so each column's three are first added into two.
            let one_east = upper_east ^ lower_east;
            let ones = one_east ^ south;
            let twos = (upper_east & lower_east) | (one_east & south);
            for (faces, wall) in [(&mut left, self.left[band]), (&mut right, self.right[band])] {
                *faces += (ones & wall).count_ones() + ((twos & wall).count_ones() << 1);
            }
        }
        [left.reduce_sum(), right.reduce_sum()]
    }

    /// Every route passes each cell that touches both walls. If those join up, they are the route.
    #[inline(always)]
    fn forced_steps(&self) -> Option<u64> {
        let mut narrows = self.open;
        for wall in [&self.left, &self.right] {
            for band in 0..B {
                let above = wall.above(band) & self.walls.above(2 * band);
                let below = wall.below(band) & self.walls.below(2 * band + 1);
                narrows[2 * band] &= widen(wall[band] | above);
                narrows[2 * band + 1] &= widen(wall[band] | below);
            }
        }
        let mut cells = no_rows(self.simd);
        let mut steps = no_rows(self.simd);
        for index in 0..N {
            let own = narrows[index];
            cells += own.count_ones();
            steps += (own & own >> 1).count_ones() + (own & narrows.below(index)).count_ones();
        }
        let steps = steps.reduce_sum();
        (steps + 1 == cells.reduce_sum()).then_some(steps)
    }
}
