//! The two doors of a small maze, and the two parts into which they cut its border.

use fearless_simd::{Simd, prelude::*};
use maze_model::{Cell, Grid};

use super::board::{Board, Rows, no_rows};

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

    /// The same doors, for the way back.
    #[inline(always)]
    pub fn swapped(self) -> Self {
        Self { start: self.goal, goal: self.start, ..self }
    }

    /// The steps of the left hand's walk, along a wall that has so many `faces` to the south or east.
    ///
    /// The walk goes east or north along each of those, with a step more for each outer corner and
    /// one fewer for each inner. They cancel, but for a few that the places of the doors decide. Its
    /// steps west and south then follow, since it ends at the goal.
    #[inline(always)]
    pub fn steps_along(self, faces: u64) -> u64 {
        let Self { start, goal, .. } = self;
        let passes_top_left = self.place(start) > self.place(goal);
        let corners =
            i64::from(start.col == 0) + i64::from(goal.row == 0) - 2 * i64::from(passes_top_left);
        let east = i64::from(goal.col) - i64::from(start.col);
        let north = i64::from(start.row) - i64::from(goal.row);
        (2 * (faces as i64 + corners) - (east + north)) as u64
    }

    /// Whether the rest of the border is wall.
    #[inline(always)]
    pub fn are_only_gaps<S: Simd, const N: usize>(self, grid: &Grid, open: &Board<S, N>) -> bool {
        let mut in_sides = no_rows(open[0].simd);
        for index in 0..N {
            in_sides += (open[index] & 1) + (open[index] >> self.last.col);
        }
        let in_row = |row| u64::from(grid.bits().lines(row, 1)[0].count_ones());
        in_sides.reduce_sum() + in_row(0) + in_row(self.last.row) == 2
    }

    /// The bands of the parts of the border that the left hand and the right begin on.
    #[inline(always)]
    pub fn borders<S: Simd, const N: usize, const B: usize>(
        self,
        simd: S,
        walls: &Board<S, N>,
    ) -> [Board<S, B>; 2] {
        let sides = self.left_of_route();
        let mut left = Board::empty(simd);
        let mut right = Board::empty(simd);
        for band in 0..B {
            let west = Board::<S, N>::column(simd, 2 * band, sides.left | sides.left >> 1);
            let east = Board::<S, N>::column(simd, 2 * band, sides.right | sides.right >> 1);
            left[band] = west | east << self.last.col;
            right[band] = Rows::splat(simd, 1 | 1 << self.last.col);
        }
        left.add_to_row(simd, 0, sides.top);
        left.add_to_row(simd, self.last.row / 2, sides.bottom);
        // The right hand has the rest.
        right.add_to_row(simd, 0, u64::MAX);
        right.add_to_row(simd, self.last.row / 2, u64::MAX);
        for band in 0..B {
            let [upper, lower] = walls.band(band);
            right[band] &= (upper | lower) & !left[band];
        }
        [left, right]
    }

    /// The border that lies clockwise from the start to the goal.
    #[inline(always)]
    fn left_of_route(self) -> Sides {
        let first = self.place(self.start) + 1;
        let end = self.place(self.goal);
        let before_first = self.before(first);
        let before_end = self.before(end);
        // A part that passes the top left corner is all that lies outside those two places.
        let flip = if first > end { u64::MAX } else { 0 };
        let across = (1 << self.last.col) - 1;
        let down = (1 << self.last.row) - 1;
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
