//! The two doors of a small maze, and the two parts into which they cut its border.

use fearless_simd::Simd;
use maze_model::{Cell, Grid};

use super::board::Board;
use crate::search::walk::Hand;

/// The start and the goal, both on the border, not in a corner and not adjacent.
#[derive(Clone, Copy)]
pub struct Doors {
    pub start: Cell,
    pub goal: Cell,
    /// The bottom right corner.
    last: Cell,
}

/// Cells of the border, a bit each. A corner belongs to the side that leads clockwise from it.
#[derive(Clone, Copy)]
struct Sides {
    top: u64,
    right: u64,
    bottom: u64,
    left: u64,
}

impl Doors {
    #[inline]
    pub fn find(grid: &Grid, start: Cell, goal: Cell) -> Option<Self> {
        let last = Cell::new(grid.rows() - 1, grid.cols() - 1);
        let has_inside = last.row >= 2 && last.col >= 2;
        let is_door = |Cell { row, col }: Cell| {
            let is_on_end_row = (row == 0) | (row == last.row);
            let is_on_end_col = (col == 0) | (col == last.col);
            is_on_end_row != is_on_end_col
        };
        let are_doors = is_door(start) && is_door(goal) && start.manhattan(goal) >= 2;
        (has_inside && are_doors).then_some(Self { start, goal, last })
    }

    /// The cell just inside a door.
    #[inline]
    pub fn behind(self, door: Cell) -> Cell {
        Cell::new(door.row.clamp(1, self.last.row - 1), door.col.clamp(1, self.last.col - 1))
    }

    /// The part of the border that a hand begins on, without the doors.
    #[inline(always)]
    pub fn border<S: Simd, const N: usize>(self, simd: S, hand: Hand) -> Board<S, N> {
        let sides = match hand {
            Hand::Left => self.clockwise_between(self.start, self.goal),
            Hand::Right => self.clockwise_between(self.goal, self.start),
        };
        let mut board = Board::empty(simd);
        for index in 0..N {
            let left = Board::<S, N>::column(simd, index, sides.left);
            let right = Board::<S, N>::column(simd, index, sides.right);
            board[index] = left | right << self.last.col;
        }
        board.add_to_row(simd, 0, sides.top);
        board.add_to_row(simd, self.last.row, sides.bottom);
        board
    }

    #[inline(always)]
    fn clockwise_between(self, from: Cell, to: Cell) -> Sides {
        let first = self.place(from) + 1;
        let end = self.place(to);
        let before_first = self.before(first);
        let before_end = self.before(end);
        // A part that passes the top left corner is all that lies outside those two places.
        let flip = if first > end { u64::MAX } else { 0 };
        let across = low_bits(self.last.col as i32);
        let down = low_bits(self.last.row as i32);
        Sides {
            top: (before_first.top ^ before_end.top ^ flip) & across,
            right: (before_first.right ^ before_end.right ^ flip) & down,
            bottom: (before_first.bottom ^ before_end.bottom ^ flip) & (across << 1),
            left: (before_first.left ^ before_end.left ^ flip) & (down << 1),
        }
    }

    /// The steps clockwise round the border from the top left corner to a cell.
    #[inline(always)]
    fn place(self, cell: Cell) -> i32 {
        let from_corner = (cell.row + cell.col) as i32;
        let is_in_first_half = (cell.row == 0) | (cell.col == self.last.col);
        if is_in_first_half { from_corner } else { self.perimeter() - from_corner }
    }

    /// The cells that come before a place. The bits past the ends of a side mean nothing.
    #[inline(always)]
    fn before(self, place: i32) -> Sides {
        let remaining = self.perimeter() - place + 1;
        Sides {
            top: low_bits(place),
            right: low_bits(place - self.last.col as i32),
            bottom: !low_bits(remaining - self.last.row as i32),
            left: !low_bits(remaining),
        }
    }

    #[inline(always)]
    fn perimeter(self) -> i32 {
        2 * (self.last.row + self.last.col) as i32
    }
}

#[inline(always)]
fn low_bits(count: i32) -> u64 {
    u64::MAX.unbounded_shr(64 - count.clamp(0, 64) as u32)
}
