//! Signs that a marked picture has light walls on a dark ground. They only ever cause a refusal.

use maze_model::{Cell, Error, Grid, Heading};

/// Floor hardly ever takes so small a share of a maze that it frames.
const THIN_LINES: f64 = 0.3;
/// Walls take at most this share. It is half where they are as wide as the corridors.
const THICK_LINES: f64 = 0.6;

/// `grid` was read with dark walls, and `marked` is open at its marks.
pub fn is_likely(grid: &Grid, marked: &Grid) -> Result<bool, Error> {
    let beside = marked.open_cells().flat_map(|cell| Heading::ALL.map(|way| cell.moved(way, 1)));
    let mut around = beside.filter(|&cell| grid.contains(cell) && marked.is_wall(cell)).peekable();
    if around.peek().is_none() {
        return Ok(false);
    }
    if around.all(|cell| grid.is_wall(cell)) {
        return Ok(true);
    }

    // Otherwise light lines must frame it, and must not be the page around a dark frame.
    let Some((corners, gaps @ 0..=2)) = outline_gaps(grid) else { return Ok(false) };
    let mut dark = Grid::default();
    dark.load_words(grid.rows(), grid.cols(), |first| {
        !grid.bits().word_at(grid.bits().index(first.row, first.col))
    })?;
    if grid.is_open(Cell::new(0, 0)) && matches!(outline_gaps(&dark), Some((_, 0..=2))) {
        return Ok(false);
    }
    // The outer corridor of a small maze may be cut only twice, but its marks are then in it.
    let is_corridor = gaps > 0 && outline(corners).any(|cell| marked.is_open(cell));
    let [first, last] = corners;
    let area = f64::from(last.row - first.row + 1) * f64::from(last.col - first.col + 1);
    let light: u32 = grid.bits().words().iter().map(|word| word.count_ones()).sum();
    Ok(f64::from(light) / area <= if is_corridor { THIN_LINES } else { THICK_LINES })
}

/// The corners of the box around the open cells, and how many stretches of wall its outline has.
fn outline_gaps(grid: &Grid) -> Option<([Cell; 2], usize)> {
    let mut corners: Option<[Cell; 2]> = None;
    for row in 0..grid.rows() {
        let mut runs = grid.bits().runs(row);
        let Some(run) = runs.next() else { continue };
        let end = runs.last().map_or(run.end, |last| last.end);
        let [first, last] = corners.get_or_insert([Cell::new(row, run.start); 2]);
        first.col = first.col.min(run.start);
        *last = Cell::new(row, last.col.max(end - 1));
    }
    let corners =
        corners.filter(|[first, last]| last.row > first.row + 1 && last.col > first.col + 1)?;
    let pairs = outline(corners).zip(outline(corners).cycle().skip(1));
    Some((corners, pairs.filter(|&(one, next)| grid.is_open(one) && grid.is_wall(next)).count()))
}

/// The outermost cells of a box, clockwise from its top left.
pub fn outline([first, last]: [Cell; 2]) -> impl Iterator<Item = Cell> + Clone {
    let (height, width) = (last.row - first.row, last.col - first.col);
    let sides = [
        (first, Heading::East, width),
        (Cell::new(first.row, last.col), Heading::South, height),
        (last, Heading::West, width),
        (Cell::new(last.row, first.col), Heading::North, height),
    ];
    sides
        .into_iter()
        .flat_map(|(corner, way, length)| (0..length).map(move |step| corner.moved(way, step)))
}
