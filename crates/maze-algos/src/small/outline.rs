//! Measures a wall walk without walking it.
//!
//! Take a maze whose border is wall but for two doors. The doors cut the border in two, and a walk
//! follows the outline of one part and of all the wall that touches it, corners included. That wall
//! is found by a flood, and the length of its outline by counting bits.

use fearless_simd::{Simd, u64x4};
use maze_model::{Cell, Grid};

use super::board::Board;
use crate::walk::Hand;

/// The start and the goal of a small maze, both on its border, not in a corner and not adjacent.
#[derive(Clone, Copy)]
pub struct Doors {
    /// Their steps clockwise round the border from the top left.
    start: u32,
    goal: u32,
    last: Cell,
}

impl Doors {
    #[inline]
    pub fn find(grid: &Grid, start: Cell, goal: Cell) -> Option<Self> {
        let last = Cell::new(grid.rows() - 1, grid.cols() - 1);
        if !super::fits(grid) || last.row < 2 || last.col < 2 || start.manhattan(goal) < 2 {
            return None;
        }
        let round = |Cell { row, col }: Cell| {
            let is_door = (row == 0 || row == last.row) != (col == 0 || col == last.col);
            let in_first_half = row == 0 || col == last.col;
            is_door.then_some(if in_first_half {
                row + col
            } else {
                2 * (last.row + last.col) - row - col
            })
        };
        Some(Self { start: round(start)?, goal: round(goal)?, last })
    }

    #[inline(always)]
    fn perimeter(self) -> u32 {
        2 * (self.last.row + self.last.col)
    }

    /// The border cells from `first` to just before `end`, going clockwise.
    #[inline(always)]
    fn arc<S: Simd, const N: usize>(self, simd: S, first: u32, end: u32) -> Board<S, N> {
        let (last, whole) = (self.last, i64::from(self.perimeter()));
        let low_bits = |count: i64| (1u128 << count.clamp(0, 64)).wrapping_sub(1) as u64;
        let before = |place: u32| {
            let (place, rows, cols) = (i64::from(place), i64::from(last.row), i64::from(last.col));
            let (bottom, left) =
                (!low_bits(whole - rows - place + 1), !low_bits(whole - place + 1));
            [low_bits(place), low_bits(place - cols), bottom, left]
        };
        let (before_first, before_end) = (before(first), before(end));
        let wraps = u64::from(first >= end).wrapping_neg();
        // Each side runs from its own corner up to the next one.
        let side =
            |side: usize, cells: u64| (before_first[side] ^ before_end[side] ^ wraps) & cells;
        let (cols, rows) = (low_bits(last.col.into()), low_bits(last.row.into()));
        Board::row(simd, 0, side(0, cols))
            | Board::column(simd, side(1, rows), last.col)
            | Board::row(simd, last.row, side(2, cols << 1))
            | Board::column(simd, side(3, rows << 1), 0)
    }
}

/// A maze whose only gaps in the border are its doors.
struct Maze<S: Simd, const N: usize> {
    open: Board<S, N>,
    walls: Board<S, N>,
    /// For each hand, the part of the border that it begins on.
    borders: [Board<S, N>; 2],
    /// For each hand, the steps from door to door along the other part.
    far_sides: [u64; 2],
}

impl<S: Simd, const N: usize> Maze<S, N> {
    #[inline(always)]
    fn new(simd: S, grid: &Grid, doors: Doors) -> Option<Self> {
        let open = Board::open(simd, grid);
        let first_column = Board::<S, N>::column(simd, u64::MAX >> (63 - doors.last.row), 0);
        let inside = first_column.map(
            #[inline(always)]
            |_, rows| (rows << grid.cols()) - rows,
        );
        let borders = [
            doors.arc(simd, doors.start + 1, doors.goal),
            doors.arc(simd, doors.goal + 1, doors.start),
        ];
        let clockwise = (doors.goal + doors.perimeter() - doors.start) % doors.perimeter();
        let far_sides = [(doors.perimeter() - clockwise).into(), clockwise.into()];
        let maze = Self { open, walls: inside ^ open, borders, far_sides };
        ((borders[0] | borders[1]) & open).is_empty().then_some(maze)
    }

    /// The wall that a hand follows and the steps of its walk, unless that wall cuts off the goal.
    #[inline(always)]
    fn follow(&self, hand: usize) -> Option<(Board<S, N>, u64)> {
        let (wall, far_side) =
            (flood::<S, N, true>(self.borders[hand], self.walls), self.borders[1 - hand]);
        if !(wall & far_side).is_empty() {
            return None;
        }
        // What is left has no holes, so its pieces are its runs less the contacts between runs.
        let mut rest = (self.open | self.walls) ^ wall;
        let mut contacts = runs(rest & rest.north());
        if runs(rest) - contacts > 1 {
            // The wall has pockets in it, which the walk cannot enter.
            rest = flood::<S, N, false>(far_side, rest);
            contacts = runs(rest & rest.north());
        }
        // Count the steps within `rest` that have no square of it on one given side. Those round its
        // outline are the walk and then the far side of the border.
        let pairs = rest & rest.west();
        let outline = 2 * ((pairs & !pairs.north()).count() + contacts);
        Some((wall, outline - self.far_sides[hand]))
    }
}

#[inline(always)]
pub fn walk<S: Simd, const N: usize>(
    simd: S,
    grid: &Grid,
    doors: Doors,
    hand: Hand,
) -> Option<u64> {
    Some(Maze::<S, N>::new(simd, grid, doors)?.follow(hand as usize)?.1)
}

/// The left walk, the right walk and, where the two walls leave no choice, the fewest steps.
#[inline(always)]
pub fn both_walks<S: Simd, const N: usize>(
    simd: S,
    grid: &Grid,
    doors: Doors,
) -> Option<(u64, u64, Option<u64>)> {
    let maze = Maze::<S, N>::new(simd, grid, doors)?;
    // Every route passes each cell that touches both walls. If those cells join up, they are the route.
    let (mut walks, mut narrows) = ([0; 2], maze.open);
    for (hand, walk) in walks.iter_mut().enumerate() {
        let (wall, steps) = maze.follow(hand)?;
        let wide = wall | wall.east() | wall.west();
        (*walk, narrows) = (steps, narrows & (wide | wide.north() | wide.south()));
    }
    let pieces = runs(narrows) - (narrows & narrows.north()).count();
    Some((walks[0], walks[1], if pieces == 1 { Some(narrows.count() - 1) } else { None }))
}

/// The number of unbroken runs along the rows.
#[inline(always)]
fn runs<S: Simd, const N: usize>(cells: Board<S, N>) -> u64 {
    (cells & !cells.east()).count()
}

/// Spreads `cells` through `within`, and across corners too if `DIAGONAL`.
///
/// The carry of an addition fills a row toward its high bits only. So a sweep down fills eastward,
/// and a sweep back up fills westward in a mirror.
#[inline(always)]
fn flood<S: Simd, const N: usize, const DIAGONAL: bool>(
    mut cells: Board<S, N>,
    within: Board<S, N>,
) -> Board<S, N> {
    let within_mirror = within.mirrored();
    loop {
        let before = cells;
        for index in 0..N {
            cells.0[index] =
                spread::<S, DIAGONAL>(cells.0[index], cells.above(index), within.0[index]);
        }
        cells = cells.mirrored();
        for index in (0..N).rev() {
            cells.0[index] =
                spread::<S, DIAGONAL>(cells.0[index], cells.below(index), within_mirror.0[index]);
        }
        cells = cells.mirrored();
        if (cells ^ before).is_empty() {
            return cells;
        }
    }
}

#[inline(always)]
fn spread<S: Simd, const DIAGONAL: bool>(
    own: u64x4<S>,
    next: u64x4<S>,
    within: u64x4<S>,
) -> u64x4<S> {
    let seeds = own | within & if DIAGONAL { next | next << 1 | next >> 1 } else { next };
    seeds | within & !(within + seeds)
}
