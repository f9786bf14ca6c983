//! Measures a wall walk without walking it.
//!
//! Take a maze whose border is wall but for two doors. The doors cut the border in two, and a walk
//! follows the outline of one part and of all the wall that touches it, corners included. That wall
//! is found by a flood, and the length of its outline by counting bits.

use fearless_simd::{Simd, prelude::*};
use maze_model::{Cell, Grid};

use super::board::{Board, Rows, is_empty};
use crate::search::walk::Hand;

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

    /// The border cells from `first` to just before `end`, going clockwise: those of the top row, of
    /// the last column, of the bottom row and of the first column.
    #[inline(always)]
    fn arc(self, first: u32, end: u32) -> [u64; 4] {
        let (rows, cols, whole) =
            (self.last.row as i32, self.last.col as i32, self.perimeter() as i32);
        let low_bits = |count: i32| u64::MAX.unbounded_shr(64 - count.clamp(0, 64) as u32);
        let before = |place: i32| {
            [
                low_bits(place),
                low_bits(place - cols),
                !low_bits(whole - rows - place + 1),
                !low_bits(whole - place + 1),
            ]
        };
        let (before_first, before_end) = (before(first as i32), before(end as i32));
        let wraps = u64::from(first >= end).wrapping_neg();
        // Each side runs from its own corner up to the next one.
        let sides = [low_bits(cols), low_bits(rows), low_bits(cols) << 1, low_bits(rows) << 1];
        std::array::from_fn(|side| (before_first[side] ^ before_end[side] ^ wraps) & sides[side])
    }

    /// The part of the border that a hand begins on.
    #[inline(always)]
    fn border<S: Simd, const N: usize>(self, simd: S, hand: Hand) -> Board<S, N> {
        let (first, end) = self.clockwise(hand);
        let [top, right, bottom, left] = self.arc(first + 1, end);
        Board::from_fn(
            simd,
            #[inline(always)]
            |index| {
                Board::<S, N>::row(simd, index, 0, top)
                    | Board::<S, N>::column(simd, index, right) << self.last.col
                    | Board::<S, N>::row(simd, index, self.last.row, bottom)
                    | Board::<S, N>::column(simd, index, left)
            },
        )
    }

    /// The steps from door to door along the other part.
    #[inline(always)]
    fn far_side(self, hand: Hand) -> u64 {
        let (first, end) = self.clockwise(hand);
        (if first > end { first - end } else { self.perimeter() + first - end }).into()
    }

    /// The doors, in the order that has a hand's part of the border clockwise between them.
    #[inline(always)]
    fn clockwise(self, hand: Hand) -> (u32, u32) {
        if hand == Hand::Left { (self.start, self.goal) } else { (self.goal, self.start) }
    }
}

/// A maze whose only gaps in the border are its doors.
struct Maze<S: Simd, const N: usize> {
    simd: S,
    doors: Doors,
    open: Board<S, N>,
    walls: Board<S, N>,
    /// For each hand, the part of the border that it begins on.
    borders: [Board<S, N>; 2],
}

impl<S: Simd, const N: usize> Maze<S, N> {
    #[inline(always)]
    fn new(simd: S, grid: &Grid, doors: Doors) -> Self {
        let (open, rows) = (Board::open(simd, grid), u64::MAX >> (63 - doors.last.row));
        let walls = Board::from_fn(
            simd,
            #[inline(always)]
            |index| {
                let first_column = Board::<S, N>::column(simd, index, rows);
                ((first_column << grid.cols()) - first_column) ^ open.0[index]
            },
        );
        Self {
            simd,
            doors,
            open,
            walls,
            borders: [doors.border(simd, Hand::Left), doors.border(simd, Hand::Right)],
        }
    }

    #[inline(always)]
    fn has_gap(&self) -> bool {
        Board::<S, N>::any(
            #[inline(always)]
            |index| (self.borders[0].0[index] | self.borders[1].0[index]) & self.open.0[index],
        )
    }

    /// The wall that a hand follows.
    #[inline(always)]
    fn wall(&self, hand: Hand) -> Board<S, N> {
        flood::<S, N, true>(self.simd, self.borders[hand as usize], &self.walls)
    }

    /// The steps of the walk along that wall, unless it cuts off the goal.
    #[inline(always)]
    fn follow(&self, hand: Hand, wall: &Board<S, N>) -> Option<u64> {
        let (simd, far_side) = (self.simd, &self.borders[1 - hand as usize]);
        if Board::<S, N>::any(
            #[inline(always)]
            |index| wall.0[index] & far_side.0[index],
        ) {
            return None;
        }
        let mut rest = Board::from_fn(
            simd,
            #[inline(always)]
            |index| (self.open.0[index] | self.walls.0[index]) ^ wall.0[index],
        );
        loop {
            let [runs, contacts, ledges] = Board::<S, N>::count(
                simd,
                #[inline(always)]
                |index| {
                    let (own, both) = (rest.0[index], rest.0[index] & rest.below(index));
                    [run_starts(own), run_starts(both), own & own >> 1 & !(both & both >> 1)]
                },
            );
            // What is left has no holes, so its pieces are its runs less the contacts between runs. Its
            // outline goes as far west as east, and as far north as south. That is the walk, and then
            // the far side of the border.
            if runs - contacts == 1 {
                return Some(2 * (ledges + contacts) - self.doors.far_side(hand));
            }
            // The wall has pockets in it, which the walk cannot enter.
            rest = flood::<S, N, false>(simd, *far_side, &rest);
        }
    }

    /// Every route passes each cell that touches both walls. If those join up, they are the route.
    #[inline(always)]
    fn forced_steps(&self, [left, right]: &[Board<S, N>; 2]) -> Option<u64> {
        let narrows = Board::<S, N>::from_fn(
            self.simd,
            #[inline(always)]
            |index| {
                let near_left = widen(left.above(index) | left.0[index] | left.below(index));
                self.open.0[index]
                    & near_left
                    & widen(right.above(index) | right.0[index] | right.below(index))
            },
        );
        let [cells, links, drops] = Board::<S, N>::count(
            self.simd,
            #[inline(always)]
            |index| {
                let own = narrows.0[index];
                [own, own & own >> 1, own & narrows.below(index)]
            },
        );
        (links + drops + 1 == cells).then_some(links + drops)
    }
}

#[inline(always)]
pub fn walk<S: Simd, const N: usize>(
    simd: S,
    grid: &Grid,
    doors: Doors,
    hand: Hand,
) -> Option<u64> {
    let maze = Maze::<S, N>::new(simd, grid, doors);
    if maze.has_gap() { None } else { maze.follow(hand, &maze.wall(hand)) }
}

/// The left walk, the right walk and, where the two walls leave no choice, the fewest steps.
#[inline(always)]
pub fn both_walks<S: Simd, const N: usize>(
    simd: S,
    grid: &Grid,
    doors: Doors,
) -> Option<(u64, u64, Option<u64>)> {
    let maze = Maze::<S, N>::new(simd, grid, doors);
    if maze.has_gap() {
        return None;
    }
    let walls = [maze.wall(Hand::Left), maze.wall(Hand::Right)];
    Some((
        maze.follow(Hand::Left, &walls[0])?,
        maze.follow(Hand::Right, &walls[1])?,
        maze.forced_steps(&walls),
    ))
}

#[inline(always)]
fn run_starts<S: Simd>(rows: Rows<S>) -> Rows<S> {
    rows & !(rows << 1)
}

#[inline(always)]
fn widen<S: Simd>(rows: Rows<S>) -> Rows<S> {
    rows | rows << 1 | rows >> 1
}

/// Spreads `cells` through `within`, and across corners too if `DIAGONAL`.
///
/// The carry of an addition fills a row toward its high bits only. So a sweep down fills eastward,
/// and a sweep back up fills westward in a mirror. Each leaves the board mirrored for the next.
#[inline(always)]
fn flood<S: Simd, const N: usize, const DIAGONAL: bool>(
    simd: S,
    mut cells: Board<S, N>,
    within: &Board<S, N>,
) -> Board<S, N> {
    let within_mirror = Board::<S, N>::from_fn(
        simd,
        #[inline(always)]
        |index| within.0[index].reverse_bits(),
    );
    loop {
        let (mut last, mut changes) = (cells.above(0), Rows::splat(simd, 0));
        for index in 0..N {
            last = spread::<S, DIAGONAL>(cells.0[index], last, within.0[index]);
            // Only in the last vector can the sweep down leave anything for the next one to do.
            changes = last ^ cells.0[index];
            cells.0[index] = last.reverse_bits();
        }
        last = cells.below(N - 1);
        for index in (0..N).rev() {
            last = spread::<S, DIAGONAL>(cells.0[index], last, within_mirror.0[index]);
            changes |= last ^ cells.0[index];
            cells.0[index] = last.reverse_bits();
        }
        if is_empty(changes) {
            return cells;
        }
    }
}

#[inline(always)]
fn spread<S: Simd, const DIAGONAL: bool>(
    own: Rows<S>,
    beside: Rows<S>,
    within: Rows<S>,
) -> Rows<S> {
    let seeds = own | within & if DIAGONAL { widen(beside) } else { beside };
    seeds | within & !(within + seeds)
}
