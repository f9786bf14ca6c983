//! Groups pixels that touch, at a side or at a corner. Marks are such patches, and so are doors.

use maze_model::memory::TryGrow;
use maze_model::{Cell, Error, Grid};

/// A patch is only noise if two others are this many times its size.
const SPECK: usize = 8;

#[derive(Clone, Copy)]
pub(super) struct Patch {
    /// Its pixel nearest to its centre.
    pub middle: Cell,
    pub size: usize,
}

/// The patches of the open cells of `members`, in reading order and without specks.
pub(super) fn find(
    mut members: Grid,
    belong_together: impl Fn(Cell, Cell) -> bool,
) -> Result<Vec<Patch>, Error> {
    let mut patches = Vec::new();
    let mut cells = Vec::new();
    let mut from = Cell::default();
    while let Some(first) = next_open(&members, &mut from) {
        members.set_wall(first, true)?;
        cells.clear();
        cells.try_push(first)?;
        let mut done = 0;
        while let Some(&cell) = cells.get(done) {
            done += 1;
            for other in around(cell) {
                if members.is_open(other) && belong_together(cell, other) {
                    members.set_wall(other, true)?;
                    cells.try_push(other)?;
                }
            }
        }
        patches.try_push(Patch { middle: middle(&cells), size: cells.len() })?;
    }

    patches.sort_unstable_by_key(|patch| std::cmp::Reverse(patch.size));
    let second_size = patches.get(1).map_or(0, |patch| patch.size);
    patches.retain(|patch| patch.size * SPECK > second_size);
    patches.sort_unstable_by_key(|patch| patch.middle);
    Ok(patches)
}

/// The open cells, in reading order.
pub(super) fn open_cells(grid: &Grid) -> impl Iterator<Item = Cell> {
    let mut from = Cell::default();
    std::iter::from_fn(move || next_open(grid, &mut from))
}

/// The first open cell at or after `from` in reading order. It moves `from` past that cell.
pub(super) fn next_open(grid: &Grid, from: &mut Cell) -> Option<Cell> {
    let bits = grid.bits();
    while from.row < grid.rows() {
        while from.col < grid.cols() {
            let skipped = bits.word_at(bits.index(from.row, from.col)).trailing_zeros();
            from.col += skipped;
            if skipped < 64 && from.col < grid.cols() {
                let cell = *from;
                from.col += 1;
                return Some(cell);
            }
        }
        *from = Cell::new(from.row + 1, 0);
    }
    None
}

/// A cell and its eight neighbours, some of which may be outside any grid.
fn around(cell: Cell) -> impl Iterator<Item = Cell> {
    let beside = |place: u32| [place.wrapping_sub(1), place, place + 1];
    beside(cell.row)
        .into_iter()
        .flat_map(move |row| beside(cell.col).map(|col| Cell::new(row, col)))
}

/// Of several that are equally near the centre, the first in reading order.
fn middle(cells: &[Cell]) -> Cell {
    let mean = |place: fn(&Cell) -> u32| {
        let sum: u64 = cells.iter().map(|cell| u64::from(place(cell))).sum();
        (sum / cells.len() as u64) as u32
    };
    let centre = Cell::new(mean(|cell| cell.row), mean(|cell| cell.col));
    cells.iter().copied().min_by_key(|&cell| (cell.manhattan(centre), cell)).unwrap_or(centre)
}
