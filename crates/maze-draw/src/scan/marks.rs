//! Groups the coloured pixels into marks, and picks the starts and the goals.

use maze_model::memory::TryGrow;
use maze_model::{Cell, Error, Grid};

use super::colours::Hue;
use super::result::Scan;

/// A patch is only noise if two others are this many times its size.
const SPECK: usize = 8;

/// `marked` is open at each coloured pixel. A mark is those that touch, and have a like hue.
pub fn find(marked: Grid, scan: &mut Scan) -> Result<(), Error> {
    let hue = |cell| Hue::of(scan.pixels.get(cell));
    let mut unvisited = marked.try_clone()?;
    let mut patches = Vec::new();
    let mut cells = Vec::new();
    for first in marked.open_cells() {
        if unvisited.is_wall(first) {
            continue;
        }
        unvisited.set_wall(first, true)?;
        cells.clear();
        cells.try_push(first)?;
        let mut done = 0;
        while let Some(&cell) = cells.get(done) {
            done += 1;
            for other in around(cell) {
                if unvisited.is_open(other) && hue(cell).is_like(hue(other)) {
                    unvisited.set_wall(other, true)?;
                    cells.try_push(other)?;
                }
            }
        }
        patches.try_push((cells.len(), middle(&cells)))?;
    }

    patches.sort_unstable();
    let second_size = patches.iter().nth_back(1).map_or(0, |&(size, _)| size);
    patches.retain(|&(size, _)| size * SPECK > second_size);
    patches.sort_unstable_by_key(|&(_, mark)| mark);
    for (_, mark) in patches {
        scan.marks.try_push(mark)?;
        if hue(mark).is_green() {
            scan.starts.try_push(mark)?;
        } else if hue(mark).is_red() {
            scan.goals.try_push(mark)?;
        }
    }
    // Two marks that are not a green one and a red one are the ends in reading order.
    if let [first, second] = scan.marks[..]
        && (scan.starts.is_empty() || scan.goals.is_empty())
    {
        (scan.starts, scan.goals) = (vec![first], vec![second]);
    }
    Ok(())
}

/// A cell and its eight neighbours, some of which may be outside any grid.
fn around(cell: Cell) -> impl Iterator<Item = Cell> {
    let beside = |place: u32| [place.wrapping_sub(1), place, place + 1];
    beside(cell.row)
        .into_iter()
        .flat_map(move |row| beside(cell.col).map(|col| Cell::new(row, col)))
}

/// The cell nearest to the centre. Of several that are equally near, the first in reading order.
fn middle(cells: &[Cell]) -> Cell {
    let mean = |place: fn(&Cell) -> u32| {
        let sum: u64 = cells.iter().map(|cell| u64::from(place(cell))).sum();
        (sum / cells.len() as u64) as u32
    };
    let centre = Cell::new(mean(|cell| cell.row), mean(|cell| cell.col));
    cells.iter().copied().min_by_key(|&cell| (cell.manhattan(centre), cell)).unwrap_or(centre)
}
