//! Measures the wall walks without walking them.
//!
//! Take a maze whose border is wall but for two doors. The doors cut the border in two, and each
//! hand follows the outline of one part and of all the wall that touches it, corners included.
//! Those two walls are found by a flood, and the steps along them by counting bits.

use fearless_simd::{Simd, prelude::*};
use maze_model::Grid;

use super::board::{Board, Rows, is_empty, no_rows, widen};
use super::doors::Doors;
use super::flood::Basin;
use crate::search::walk::Hand;

/// Which counts to find.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wanted {
    Walk(Hand),
    All,
}

/// Those that were not wanted are `None`.
pub struct Counts {
    pub left: Option<u64>,
    pub right: Option<u64>,
    /// The fewest steps, if the two walls leave no choice of route.
    pub forced: Option<u64>,
}

/// `None` if the border has another gap, or if there is no route.
#[inline(always)]
pub fn measure<S: Simd, const N: usize>(
    simd: S,
    grid: &Grid,
    doors: Doors,
    wanted: Wanted,
) -> Option<Counts> {
    let mut maze = Maze::<S, N>::new(simd, grid, doors, wanted)?;
    if maze.has_pockets() {
        maze.drop_pockets();
    }
    let mut counts = Counts { left: None, right: None, forced: None };
    if wanted.includes(Hand::Left) {
        counts.left = Some(maze.walk(Hand::Left));
    }
    if wanted.includes(Hand::Right) {
        counts.right = Some(maze.walk(Hand::Right));
    }
    // There are two ways round an island, so it is seldom worth asking then.
    if wanted == Wanted::All && !maze.has_islands {
        counts.forced = maze.forced_steps();
    }
    Some(counts)
}

impl Wanted {
    #[inline(always)]
    fn includes(self, hand: Hand) -> bool {
        self == Self::All || self == Self::Walk(hand)
    }
}

struct Maze<S: Simd, const N: usize> {
    simd: S,
    doors: Doors,
    /// The wall that the left hand follows or, if that walk is not wanted, its part of the border.
    left: Board<S, N>,
    right: Board<S, N>,
    /// All other cells, whether open or not.
    between: Board<S, N>,
    /// Whether some of those are walls.
    has_islands: bool,
}

impl<S: Simd, const N: usize> Maze<S, N> {
    #[inline(always)]
    fn new(simd: S, grid: &Grid, doors: Doors, wanted: Wanted) -> Option<Self> {
        let open = Board::<S, N>::open(simd, grid);
        let mut left = doors.border::<S, N>(simd, Hand::Left);
        let mut right = doors.border::<S, N>(simd, Hand::Right);
        let all_rows = u64::MAX >> (64 - grid.rows());
        let mut walls = Board::<S, N>::empty(simd);
        let mut gaps = no_rows(simd);
        for index in 0..N {
            let first_column = Board::<S, N>::column(simd, index, all_rows);
            let all_cells = (first_column << grid.cols()) - first_column;
            walls[index] = all_cells ^ open[index];
            gaps |= (left[index] | right[index]) & open[index];
        }
        if !is_empty(gaps) {
            return None;
        }

        let basin = Basin::new(bridged(&walls));
        if wanted.includes(Hand::Left) {
            basin.flood(simd, &mut left);
        }
        if wanted.includes(Hand::Right) {
            basin.flood(simd, &mut right);
        }
        let mut between = open;
        let mut shared = no_rows(simd);
        let mut islands = no_rows(simd);
        for index in 0..N {
            left[index] &= walls[index];
            right[index] &= walls[index];
            shared |= left[index] & right[index];
            let others = walls[index] ^ (left[index] | right[index]);
            between[index] |= others;
            islands |= others;
        }
        let has_islands = !is_empty(islands);
        is_empty(shared).then_some(Self { simd, doors, left, right, between, has_islands })
    }

    /// Whether a wall encloses cells, which its walk cannot enter.
    #[inline(always)]
    fn has_pockets(&self) -> bool {
        let mut runs = no_rows(self.simd);
        let mut contacts = no_rows(self.simd);
        for index in 0..N {
            let own = self.between[index];
            runs += run_starts(own).count_ones();
            contacts += run_starts(own & self.between.below(index)).count_ones();
        }
        // What lies between has no holes, so its pieces are its runs less the contacts of runs.
        runs.reduce_sum() - contacts.reduce_sum() > 1
    }

    #[inline(always)]
    fn drop_pockets(&mut self) {
        let basin = Basin::new(self.between);
        self.between = Board::empty(self.simd);
        self.between.add_cell(self.simd, self.doors.start);
        self.between.add_cell(self.simd, self.doors.goal);
        basin.flood(self.simd, &mut self.between);
    }

    /// The steps of a walk.
    ///
    /// It steps between two cells just if its wall is beside either, on its hand's side. With the
    /// wall to the north or west, the left hand goes east or north, and the right hand the other way.
    /// Those steps give the rest, since the walk ends at the goal.
    #[inline(always)]
    fn walk(&self, hand: Hand) -> u64 {
        let wall = if hand == Hand::Left { &self.left } else { &self.right };
        let mut steps = no_rows(self.simd);
        for index in 0..N {
            let own = self.between[index];
            let wall_above = wall.above(index);
            let across = (own & own >> 1) & (wall_above | wall_above >> 1);
            let upright = (own & self.between.above(index)) & (wall[index] | wall_above) << 1;
            steps += across.count_ones() + upright.count_ones();
        }
        let Doors { start, goal, .. } = self.doors;
        let east = i64::from(goal.col) - i64::from(start.col);
        let north = i64::from(start.row) - i64::from(goal.row);
        let net_steps = if hand == Hand::Left { east + north } else { -east - north };
        (2 * steps.reduce_sum() as i64 - net_steps) as u64
    }

    /// Every route passes each cell that touches both walls. If those join up, they are the route.
    #[inline(always)]
    fn forced_steps(&self) -> Option<u64> {
        let mut narrows = self.between;
        for index in 0..N {
            narrows[index] &= around(&self.left, index) & around(&self.right, index);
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

/// The walls, with a cell added wherever two meet at a corner, so that a flood of four neighbours
/// can cross. Each added cell lies below a wall and beside another, so it joins no others.
#[inline(always)]
fn bridged<S: Simd, const N: usize>(walls: &Board<S, N>) -> Board<S, N> {
    let mut bridged = *walls;
    for index in 0..N {
        bridged[index] |= walls.above(index) & widen(walls[index]);
    }
    bridged
}

/// The cells of a vector that touch a board, corners included.
#[inline(always)]
fn around<S: Simd, const N: usize>(board: &Board<S, N>, index: usize) -> Rows<S> {
    widen(board.above(index) | board[index] | board.below(index))
}

#[inline(always)]
fn run_starts<S: Simd>(rows: Rows<S>) -> Rows<S> {
    rows & !(rows << 1)
}
