//! Jump points: the cells where a line has just passed the corner of a wall. A best route does not
//! need to turn anywhere else, so a search can jump from one of them to the next.
//!
//! ```text
//! ##....##..     Going east, a jump point (!) is the first cell past a wall on either side.
//! ++!+++++!.     A cell "has a jump" (+, and the first !) if it sees a jump point ahead.
//! ..........
//! ```
//!
//! Jump points are stored along the lines, so that one scan finds the next. The cells that have a
//! jump are stored across the lines, so that one word tells which of 64 side turnings go anywhere.

use maze_model::Error;
use maze_model::bits::{Bits, Plane};
use maze_model::simd::{Level, with_bit_instructions};

/// The open cells, in lines along an axis and in lines across it.
#[derive(Clone, Copy)]
pub(super) struct Lines<'a> {
    pub along: Bits<'a>,
    pub across: Bits<'a>,
}

#[derive(Default)]
pub(super) struct CornerPlanes {
    jump_points: [Plane; 2],
    has_jump: [Plane; 2],
}

/// The corners of a grid, for lines along one axis. Each pair is for going backward, and forward.
#[derive(Clone, Copy)]
pub struct Corners<'a> {
    /// The open cells.
    pub open: Bits<'a>,
    /// The cells at which a side opens, laid out like `open`.
    pub jump_points: [Bits<'a>; 2],
    /// The open cells, transposed.
    pub crossing: Bits<'a>,
    /// The cells that see a jump point ahead, laid out like `crossing`.
    pub has_jump: [Bits<'a>; 2],
}

impl Corners<'_> {
    /// The same, for an inner loop: the compiler knows which planes are laid out alike.
    #[inline(always)]
    pub fn aligned(self) -> Self {
        let Self { open, jump_points, crossing, has_jump } = self;
        let jump_points = [jump_points[0].like(open), jump_points[1].like(open)];
        let has_jump = [has_jump[0].like(crossing), has_jump[1].like(crossing)];
        Self { open, jump_points, crossing, has_jump }
    }
}

impl CornerPlanes {
    #[inline]
    pub fn corners<'a>(&'a self, open: Lines<'a>) -> Corners<'a> {
        Corners {
            open: open.along,
            jump_points: [self.jump_points[0].bits(), self.jump_points[1].bits()],
            crossing: open.across,
            has_jump: [self.has_jump[0].bits(), self.has_jump[1].bits()],
        }
    }

    /// The grid has `lines` lines along the axis, of `length` cells.
    pub fn build(
        &mut self,
        level: Level,
        open: Lines<'_>,
        (lines, length): (u32, u32),
    ) -> Result<(), Error> {
        for forward in 0..2 {
            self.jump_points[forward].reset(lines, length)?;
            self.has_jump[forward].reset(length, lines)?;
        }
        let jump_points = self.jump_points.each_mut().map(|plane| plane.lines_mut(0, lines));
        // The cell just behind a jump point has a jump.
        let [backward, forward] = &mut self.has_jump;
        let behind_jump_points =
            [backward.lines_mut(1, length), forward.lines_mut(u32::MAX, length)];
        with_bit_instructions(
            level,
            #[inline(always)]
            || {
                find_jump_points(open.along, jump_points, Diagonals::jump_points_along);
                find_jump_points(open.across, behind_jump_points, Diagonals::jump_points_across);
            },
        );

        // So has each open cell just behind a cell that has one.
        let stride = open.across.stride();
        let open = open.across.lines(0, length);
        let backward = &mut backward.lines_mut(0, length)[..open.len()];
        let forward = &mut forward.lines_mut(0, length)[..open.len()];
        for word in stride..open.len() {
            backward[word] |= open[word] & backward[word - stride];
        }
        for word in (stride..open.len()).rev() {
            forward[word - stride] |= open[word - stride] & forward[word];
        }
        Ok(())
    }

    /// Updates the planes for a cell that has changed, in a grid of that size. Returns its work: about
    /// the cells that it had to follow along the lines.
    pub fn patch(
        &mut self,
        open: Lines<'_>,
        (lines, length): (u32, u32),
        cell: (u32, u32),
    ) -> usize {
        let mut followed = 16;
        let near = |middle: u32, len: u32| middle.saturating_sub(1)..(middle + 2).min(len);
        let places = near(cell.1, length);
        for line in near(cell.0, lines) {
            for word in places.start / 64..places.end.div_ceil(64) {
                let first = open.along.index(line, word * 64) / 64;
                let stride = open.along.stride();
                let three = |middle: usize| &open.along.words()[middle - 1..middle + 2];
                let around = [three(first - stride), three(first), three(first + stride)];
                for (plane, jump_points) in
                    self.jump_points.iter_mut().zip(Diagonals::of(around).jump_points_along())
                {
                    plane.lines_mut(line, 1)[word as usize] = jump_points;
                }
            }
            for forward in 0..2 {
                followed += self.patch_has_jump(open.along, forward, line, cell.1);
            }
        }
        followed
    }

    /// Goes back along a line from a changed place, until a cell's bit stays the same.
    fn patch_has_jump(&mut self, open: Bits<'_>, forward: usize, line: u32, changed: u32) -> usize {
        let step: i32 = if forward == 0 { -1 } else { 1 };
        let jump_points = self.jump_points[forward].bits();
        let has_jump = &mut self.has_jump[forward];
        let index = |place: u32| open.index(line, 0).wrapping_add_signed(place as i32 as isize);
        let is_set =
            |has_jump: &Plane, place| has_jump.bits().get(has_jump.bits().index(place, line));
        let mut place = changed;
        loop {
            let next = place.wrapping_add_signed(step);
            let is_one_ahead = jump_points.get(index(next)) || is_set(has_jump, next);
            let is_now_set = open.get(index(place)) && is_one_ahead;
            if is_now_set == is_set(has_jump, place) && place != changed {
                return changed.cast_signed().abs_diff(place.cast_signed()) as usize;
            }
            has_jump.set(place, line, is_now_set);
            place = place.wrapping_add_signed(-step);
        }
    }
}

/// Fills two planes, from their first lines on, with what `jump_points` makes of each word of `open`.
#[inline(always)]
fn find_jump_points(
    open: Bits<'_>,
    planes: [&mut [u64]; 2],
    jump_points: impl Fn(Diagonals) -> [u64; 2],
) {
    // The margins let the whole plane pass as one long line.
    let threes = |line: u32| open.words()[open.index(line, 0) / 64 - 1..].windows(3);
    let around = threes(u32::MAX).zip(threes(0)).zip(threes(1));
    let [backward, forward] = planes;
    for ((backward, forward), ((above, own), below)) in backward.iter_mut().zip(forward).zip(around)
    {
        [*backward, *forward] = jump_points(Diagonals::of([above, own, below]));
    }
}

/// Those of 64 open cells that have the corner of a wall on each diagonal. Lines count as rows.
struct Diagonals {
    north_west: u64,
    north_east: u64,
    south_west: u64,
    south_east: u64,
}

impl Diagonals {
    /// For the middle one of three words in each of three lines.
    #[inline(always)]
    fn of([above, own, below]: [&[u64]; 3]) -> Self {
        let west = |line: &[u64]| line[1] << 1 | line[0] >> 63;
        let east = |line: &[u64]| line[1] >> 1 | line[2] << 63;
        Self {
            north_west: own[1] & above[1] & west(own) & !west(above),
            north_east: own[1] & above[1] & east(own) & !east(above),
            south_west: own[1] & below[1] & west(own) & !west(below),
            south_east: own[1] & below[1] & east(own) & !east(below),
        }
    }

    /// The jump points for going west, and east.
    #[inline(always)]
    fn jump_points_along(self) -> [u64; 2] {
        [self.north_east | self.south_east, self.north_west | self.south_west]
    }

    /// The jump points for going north, and south.
    #[inline(always)]
    fn jump_points_across(self) -> [u64; 2] {
        [self.south_west | self.south_east, self.north_west | self.north_east]
    }
}
