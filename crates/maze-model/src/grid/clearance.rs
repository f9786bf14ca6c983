//! The places where something wider than a cell fits. Each is an erosion of the open cells, in a few
//! passes over all their words.

use super::Grid;
use crate::simd::vectorize;
use crate::{Axis, Error};

/// Which neighbours a cell needs in a pass, besides itself.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Needs {
    East,
    EastAndWest,
}

/// Each of these makes a grid to search in place of the map, so every query works for a wide unit.
/// Outside the map is wall. An end where the unit does not fit is [`Error::DoesNotFit`].
impl Grid {
    /// Replaces this grid with the positions in `map` of a unit that covers `size`×`size` cells.
    /// A position is the unit's top left cell, and costs the most of the cells under it. The unit
    /// cannot straddle a thin wall.
    ///
    /// Time is linear in the cells times the size, 64 cells at once. It reuses this grid's storage.
    ///
    /// ```
    /// # use maze_model::Grid;
    /// let mut tank = Grid::default();
    /// tank.load_for_unit(&Grid::from_rows(&["....", "...#", "...."], b'#')?, 2)?;
    /// assert_eq!(tank.to_string(), "..##\n..##\n####\n");
    /// # Ok::<(), maze_model::Error>(())
    /// ```
    pub fn load_for_unit(&mut self, map: &Self, size: u32) -> Result<(), Error> {
        if size == 0 {
            return Err(Error::BadUnitSize);
        }
        if size == 1 {
            return self.copy_from(map);
        }
        // Each thin wall that a step could cross lies inside the unit, before the step or after it.
        self.copy_with(map, None)?;
        let rows = if size <= map.cols { map.rows.saturating_sub(size - 1) } else { 0 };
        let (level, open) = (map.level, map.bits());
        let words = self.keep_rows(0, rows);
        if rows == 0 {
            return Ok(());
        }
        let clear_thin_walls = |words: &mut [u64], axis: Axis, height: u32| {
            let Some(sides) = &map.sides else { return };
            for down in 0..height {
                let walls = sides[axis as usize].bits().lines(down, rows);
                words.iter_mut().zip(walls).for_each(|(word, walls)| *word &= !walls);
            }
        };
        vectorize!(level, _simd => {
            for down in (1..size).step_by(2) {
                intersect(words, [down, (down + 1).min(size - 1)].map(|down| open.lines(down, rows)));
            }
            clear_thin_walls(words, Axis::Down, size - 1);
            for width in 2..=size {
                erode(words, Needs::East, []);
                if width == 2 {
                    clear_thin_walls(words, Axis::Across, size);
                }
            }
        });
        vectorize!(level, _simd => self.costs.take_highest(&map.costs, size as usize, map.cols as usize));
        Ok(())
    }

    /// Replaces this grid with the cells of `map` whose centres are more than `radius` cells from the
    /// centre of every wall cell. Costs and thin walls stay as they are.
    ///
    /// Time is linear in the cells times the radius, 64 cells at once. It reuses this grid's storage.
    ///
    /// ```
    /// # use maze_model::Grid;
    /// let mut robot = Grid::default();
    /// robot.load_for_radius(&Grid::from_rows(&["....#", "....#", "#...."], b'#')?, 1.0)?;
    /// assert_eq!(robot.to_string(), "#####\n#..##\n#####\n");
    /// # Ok::<(), maze_model::Error>(())
    /// ```
    pub fn load_for_radius(&mut self, map: &Self, radius: f64) -> Result<(), Error> {
        if !(radius >= 0.0 && radius.is_finite()) {
            return Err(Error::BadRadius);
        }
        self.copy_from(map)?;
        let reach = (radius as u32).min(map.rows.min(map.cols));
        if reach == 0 {
            return Ok(());
        }
        let rows = if 2 * reach < map.cols { map.rows.saturating_sub(2 * reach) } else { 0 };
        let (level, open) = (map.level, map.bits());
        let words = self.keep_rows(reach, rows);
        if rows == 0 {
            return Ok(());
        }
        // The disc's middle row is its widest. Each narrower row joins once the wider ones have been
        // eroded by the difference, and from then on they are eroded together.
        let mut half_width = u64::from(reach);
        vectorize!(level, _simd => for down in 1..=reach {
            let narrower = ((radius * radius) as u64 - u64::from(down).pow(2)).isqrt();
            for _ in narrower + 1..half_width {
                erode(words, Needs::EastAndWest, []);
            }
            let others = [open.lines(reach - down, rows), open.lines(reach + down, rows)];
            if narrower < half_width {
                erode(words, Needs::EastAndWest, others);
            } else {
                intersect(words, others);
            }
            half_width = narrower;
        });
        vectorize!(level, _simd => for _ in 0..half_width {
            erode(words, Needs::EastAndWest, []);
        });
        Ok(())
    }

    /// Whether one of those two calls made its walls. Constant time.
    pub fn is_for_wide_unit(&self) -> bool {
        self.is_for_wide_unit
    }

    /// Makes every other row wall, and returns the words of these.
    fn keep_rows(&mut self, first: u32, count: u32) -> &mut [u64] {
        self.is_for_wide_unit = true;
        self.open.lines_mut(0, first).fill(0);
        self.open.lines_mut(first + count, self.rows - first - count).fill(0);
        self.open.lines_mut(first, count)
    }
}

/// Keeps the cells that are in both of the others.
#[inline(always)]
fn intersect(words: &mut [u64], [one, other]: [&[u64]; 2]) {
    for ((word, one), other) in words.iter_mut().zip(one).zip(other) {
        *word &= one & other;
    }
}

/// Keeps the cells that have the neighbours that they need, and that are in all of `others`. Each line
/// ends in a clear bit, so all the words can pass as one long line.
#[inline(always)]
fn erode<const N: usize>(words: &mut [u64], needs: Needs, others: [&[u64]; N]) {
    let eroded = |before: u64, own: u64, after: u64| {
        let has_east = own >> 1 | after << 63;
        let has_west = own << 1 | before >> 63;
        if needs == Needs::East { own & has_east } else { own & has_east & has_west }
    };
    // A word needs its neighbours as they were. Reading them from a copy lets the loop be vectorized.
    const BLOCK: usize = 256;
    let mut old = [0; BLOCK + 2];
    for first in (0..words.len()).step_by(BLOCK) {
        let count = BLOCK.min(words.len() - first);
        old[0] = old[BLOCK];
        old[1..=count].copy_from_slice(&words[first..][..count]);
        old[count + 1] = words.get(first + count).copied().unwrap_or(0);
        let others = others.map(|other| &other[first..][..count]);
        for (at, word) in words[first..][..count].iter_mut().enumerate() {
            let kept = eroded(old[at], old[at + 1], old[at + 2]);
            *word = others.iter().fold(kept, |kept, other| kept & other[at]);
        }
    }
}
