//! What the cells of a grid cost to enter.

use fearless_simd::{Simd, prelude::*, u16x32};

use super::Grid;
use super::load::require_row;
use crate::derived::Change;
use crate::memory::{TryGrow, zeroed};
use crate::simd::vectorize;
use crate::{Axis, Cell, Error, Leg, Role};

#[derive(Default)]
pub(super) struct Costs {
    /// Each cell's cost less 1, so that untouched pages are plain ground. Empty if all would be 0.
    pub extra_costs: Vec<u16>,
    /// How many of those are not 0.
    expensive_cells: usize,
    /// Each bit that any cost has had.
    bits_used: u16,
    /// For each axis, whether each line has had such a cell, so that a route can skip the others.
    lines: [Vec<bool>; 2],
}

impl Costs {
    pub fn copy_from(&mut self, other: &Self) -> Result<(), Error> {
        self.extra_costs.clear();
        self.lines.iter_mut().for_each(Vec::clear);
        self.extra_costs.try_extend(&other.extra_costs)?;
        (self.expensive_cells, self.bits_used) = (other.expensive_cells, other.bits_used);
        self.lines.iter_mut().zip(&other.lines).try_for_each(|(own, other)| own.try_extend(other))
    }

    /// Gives each cell of this copy of `map` the highest cost in the square of `size` that it begins.
    /// A cell whose square does not fit in the grid gets any cost.
    #[inline(always)]
    pub fn take_highest(&mut self, map: &Self, size: usize, cols: usize) {
        if self.extra_costs.is_empty() {
            return;
        }
        #[inline(always)]
        fn raise(own: &mut [u16], other: &[u16]) {
            for (own, &other) in own.iter_mut().zip(other) {
                *own = other.max(*own);
            }
        }
        for right in 1..size {
            raise(&mut self.extra_costs, &map.extra_costs[right..]);
        }
        for row_end in (cols..self.extra_costs.len()).step_by(cols) {
            let (above, below) = self.extra_costs.split_at_mut(row_end);
            for row in below.chunks(cols).take(size - 1) {
                raise(&mut above[row_end - cols..], row);
            }
        }
        self.expensive_cells = self.extra_costs.iter().filter(|&&extra| extra != 0).count();
        self.lines.iter_mut().for_each(|lines| lines.fill(true));
    }

    /// Takes a row of costs, where 0 is a wall.
    fn set_row(&mut self, number: usize, costs: &[u16], rows: u32) -> Result<(), Error> {
        let count_above = |least: u16, values: &[u16]| -> u32 {
            values.iter().map(|&value| u32::from(value > least)).sum()
        };
        let added = count_above(1, costs) as usize;
        if added + self.expensive_cells == 0 {
            return Ok(());
        }
        self.allocate(rows as usize, costs.len())?;
        let [columns, rows] = &mut self.lines;
        rows[number] |= added != 0;
        columns.iter_mut().zip(costs).for_each(|(column, &cost)| *column |= cost > 1);
        let row = &mut self.extra_costs[number * costs.len()..][..costs.len()];
        self.expensive_cells = self.expensive_cells + added - count_above(0, row) as usize;
        let mut bits_used = self.bits_used;
        for (extra_cost, cost) in row.iter_mut().zip(costs) {
            *extra_cost = cost.saturating_sub(1);
            bits_used |= cost;
        }
        self.bits_used = bits_used;
        if self.expensive_cells == 0 {
            *self = Self::default();
        }
        Ok(())
    }

    fn allocate(&mut self, rows: usize, cols: usize) -> Result<(), Error> {
        if self.extra_costs.is_empty() {
            self.lines = [zeroed(cols)?, zeroed(rows)?];
            self.extra_costs = zeroed(rows * cols)?;
        }
        Ok(())
    }
}

/// An open cell costs 1 to 65,535 to enter, and 1 unless set. While any cell costs more than 1, the
/// grid takes two more bytes a cell.
impl Grid {
    /// Reads the cost of each cell, row by row, where 0 is a wall. Linear time.
    ///
    /// ```
    /// # use maze_model::{Cell, Grid};
    /// let grid = Grid::from_costs(&[1, 5, 0, 1], 2, 2)?;
    /// assert_eq!(grid.cost(Cell::new(0, 1)), Some(5));
    /// assert_eq!(grid.cost(Cell::new(1, 0)), None);
    /// # Ok::<(), maze_model::Error>(())
    /// ```
    pub fn from_costs(costs: &[u16], rows: u32, cols: u32) -> Result<Self, Error> {
        let mut grid = Self::new(rows, cols)?;
        grid.set_costs(costs)?;
        Ok(grid)
    }

    /// Like [`from_costs`](Self::from_costs), but keeps the grid's size and any thin walls.
    pub fn set_costs(&mut self, costs: &[u16]) -> Result<(), Error> {
        let needed = self.cell_count();
        if costs.len() < needed {
            return Err(Error::ShortBuffer { given: costs.len(), needed });
        }
        self.announce(Change::All);
        self.costs = Costs::default();
        for row in 0..self.rows {
            let first = self.number(Cell::new(row, 0));
            self.set_row_of_costs(row, &costs[first..][..self.cols as usize])?;
        }
        Ok(())
    }

    /// Like [`load`](Self::load), but `table` gives each byte's cost, or 0 for a wall. So this also
    /// loads by a threshold, or with several bytes that are walls. Linear time.
    ///
    /// ```
    /// # use maze_model::{Cell, Grid};
    /// let mut table = [1; 256];
    /// table[usize::from(b'~')] = 4;
    /// table[usize::from(b'#')] = 0;
    /// let mut grid = Grid::default();
    /// grid.load_costs(b".~#", 1, 3, 3, &table)?;
    /// assert_eq!(grid, Grid::from_costs(&[1, 4, 0], 1, 3)?);
    /// # Ok::<(), maze_model::Error>(())
    /// ```
    pub fn load_costs(
        &mut self,
        cells: &[u8],
        rows: u32,
        cols: u32,
        stride: usize,
        table: &[u16; 256],
    ) -> Result<(), Error> {
        Self::require_bytes(cells, rows, cols, stride)?;
        self.load_cost_rows(rows, cols, table, |row| {
            &cells[row as usize * stride..][..cols as usize]
        })
    }

    /// Like [`load_costs`](Self::load_costs), but asks for each row in turn, as
    /// [`load_rows`](Self::load_rows) does.
    pub fn load_cost_rows<'a>(
        &mut self,
        rows: u32,
        cols: u32,
        table: &[u16; 256],
        row_of: impl Fn(u32) -> &'a [u8],
    ) -> Result<(), Error> {
        self.reset_to_walls(rows, cols)?;
        let mut costs = zeroed(cols as usize)?;
        for row in 0..rows {
            let bytes = require_row(row, row_of(row), cols)?;
            for (cost, &byte) in costs.iter_mut().zip(bytes) {
                *cost = table[usize::from(byte)];
            }
            self.set_row_of_costs(row, &costs)?;
        }
        Ok(())
    }

    /// Like [`set_costs`](Self::set_costs), for one row. Linear in the row.
    ///
    /// ```
    /// let mut grid = maze_model::Grid::new(2, 2)?;
    /// grid.set_row_costs(1, &[0, 7])?;
    /// assert_eq!(grid, maze_model::Grid::from_costs(&[1, 1, 0, 7], 2, 2)?);
    /// # Ok::<(), maze_model::Error>(())
    /// ```
    pub fn set_row_costs(&mut self, row: u32, costs: &[u16]) -> Result<(), Error> {
        self.require_inside(Role::Cell, Cell::new(row, 0))?;
        if costs.len() != self.cols as usize {
            return Err(Error::RaggedRow { row, found: costs.len(), cols: self.cols });
        }
        self.announce(Change::All);
        self.set_row_of_costs(row, costs)
    }

    fn set_row_of_costs(&mut self, row: u32, costs: &[u16]) -> Result<(), Error> {
        let level = self.simd_level();
        let line = self.open.lines_mut(row, 1);
        vectorize!(level, simd => write_open_cells(simd, costs, line));
        self.costs.set_row(row as usize, costs, self.rows)
    }

    /// Sets what one cell costs to enter. A wall stays a wall, and has that cost once it is opened.
    ///
    /// Constant time, but for the first cost above 1, which takes the storage, and the last to go,
    /// which gives it back.
    ///
    /// ```
    /// # use maze_model::{Cell, Grid};
    /// let mut grid = Grid::new(2, 2)?;
    /// grid.set_cost(Cell::new(0, 1), 9)?;
    /// assert!(grid.has_costs());
    /// grid.set_cost(Cell::new(0, 1), 1)?;
    /// assert_eq!(grid, Grid::new(2, 2)?);
    /// # Ok::<(), maze_model::Error>(())
    /// ```
    pub fn set_cost(&mut self, cell: Cell, cost: u16) -> Result<(), Error> {
        self.require_inside(Role::Cell, cell)?;
        let new = cost.checked_sub(1).ok_or(Error::ZeroCost(cell))?;
        let old = self.extra_cost(cell);
        if new == old {
            return Ok(());
        }
        let number = self.number(cell);
        self.costs.allocate(self.rows as usize, self.cols as usize)?;
        for axis in Axis::BOTH {
            self.costs.lines[axis as usize][axis.split(cell).0 as usize] = true;
        }
        self.costs.extra_costs[number] = new;
        self.costs.bits_used |= cost;
        self.costs.expensive_cells += usize::from(new != 0);
        self.costs.expensive_cells -= usize::from(old != 0);
        if self.costs.expensive_cells == 0 {
            self.costs = Costs::default();
        }
        self.announce(Change::Cost(cell));
        Ok(())
    }

    /// What a cell costs to enter, unless it is a wall or outside the grid. Constant time.
    #[inline]
    pub fn cost(&self, cell: Cell) -> Option<u16> {
        self.is_open(cell).then(|| self.extra_cost(cell) + 1)
    }

    /// Whether any cell costs more than 1, even one that is now a wall. Constant time.
    #[inline]
    pub fn has_costs(&self) -> bool {
        self.costs.expensive_cells != 0
    }

    /// How many cells cost more than 1, with those that are now walls. Constant time.
    #[inline]
    pub fn expensive_cells(&self) -> usize {
        self.costs.expensive_cells
    }

    /// No cell costs more than this. It is less than twice the highest cost that was set. Constant time.
    pub fn cost_bound(&self) -> u16 {
        self.costs.bits_used | 1
    }

    /// Each cell's cost less 1, row by row, or nothing if the grid [has no costs](Self::has_costs).
    /// Constant time.
    #[inline]
    pub fn extra_costs(&self) -> &[u16] {
        &self.costs.extra_costs
    }

    /// What the cells that a leg enters cost beyond 1 each. The grid must have costs.
    #[inline]
    pub(crate) fn extra_cost_along(&self, leg: Leg) -> Result<u64, Error> {
        let first = leg.from.moved(leg.heading, 1);
        self.require_inside(Role::Cell, first)?;
        self.require_inside(Role::Cell, leg.to())?;
        let axis = leg.heading.axis();
        if !self.costs.lines[axis as usize][axis.split(first).0 as usize] {
            return Ok(0);
        }
        let stride = axis.heading(true).offset_in(self.cols as usize);
        let cells =
            self.costs.extra_costs[self.number(first.min(leg.to()))..].iter().step_by(stride);
        Ok(cells.take(leg.steps as usize).map(|&extra| u64::from(extra)).sum())
    }

    #[inline]
    pub(super) fn extra_cost(&self, cell: Cell) -> u16 {
        self.costs.extra_costs.get(self.number(cell)).copied().unwrap_or(0)
    }
}

/// Writes a row's line of bits, with one set for each cost that is not 0.
#[inline(always)]
fn write_open_cells<S: Simd>(simd: S, costs: &[u16], line: &mut [u64]) {
    let (chunks, rest) = costs.as_chunks::<64>();
    for (word, costs) in line.iter_mut().zip(chunks) {
        let low = u16x32::from_slice(simd, &costs[..32]).simd_ne(0).to_bitmask();
        let high = u16x32::from_slice(simd, &costs[32..]).simd_ne(0).to_bitmask();
        *word = high << 32 | low;
    }
    line[chunks.len()] = rest.iter().rfold(0, |word, &cost| word << 1 | u64::from(cost != 0));
}
