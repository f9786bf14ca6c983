//! Grids as sets of pixels, which are their open cells. These work on 64 at once.

use maze_model::{Cell, Error, Grid, Heading};

/// The pixels from `first` eastward. None is outside the grid, where `first` may be, by wrapping.
pub(super) fn word(mask: &Grid, first: Cell) -> u64 {
    if first.row >= mask.rows() {
        return 0;
    }
    let line = mask.bits().lines(first.row, 1);
    let whole = |col: u32| u128::from(line.get(col as usize / 64).copied().unwrap_or(0));
    ((whole(first.col.wrapping_add(64)) << 64 | whole(first.col)) >> (first.col % 64)) as u64
}

pub(super) fn from_words(rows: u32, cols: u32, word: impl Fn(Cell) -> u64) -> Result<Grid, Error> {
    let mut mask = Grid::default();
    mask.load_words(rows, cols, word)?;
    Ok(mask)
}

pub(super) fn none_of(like: &Grid) -> Result<Grid, Error> {
    from_words(like.rows(), like.cols(), |_| 0)
}

pub(super) fn opposite(mask: &Grid) -> Result<Grid, Error> {
    from_words(mask.rows(), mask.cols(), |first| !word(mask, first))
}

pub(super) fn both(one: &Grid, other: &Grid) -> Result<Grid, Error> {
    from_words(one.rows(), one.cols(), |first| word(one, first) & word(other, first))
}

pub(super) fn without(one: &Grid, other: &Grid) -> Result<Grid, Error> {
    from_words(one.rows(), one.cols(), |first| word(one, first) & !word(other, first))
}

/// The pixels that lack a neighbour on some side.
pub(super) fn edge(mask: &Grid) -> Result<Grid, Error> {
    from_words(mask.rows(), mask.cols(), |first| {
        let [north, east, south, west] = Heading::ALL.map(|way| word(mask, first.moved(way, 1)));
        word(mask, first) & !(north & east & south & west)
    })
}

/// Grows each pixel into a square, of which it is the top left. The grid keeps its size.
pub(super) fn grown(mut mask: Grid, side: u32) -> Result<Grid, Error> {
    for back in [Heading::West, Heading::North] {
        let mut length = 1;
        while length < side {
            let more = length.min(side - length);
            let grown = |first| word(&mask, first) | word(&mask, first.moved(back, more));
            mask = from_words(mask.rows(), mask.cols(), grown)?;
            length += more;
        }
    }
    Ok(mask)
}

pub(super) fn count(mask: &Grid) -> u64 {
    count_both(mask, mask)
}

/// The two must be of one size.
pub(super) fn count_both(one: &Grid, other: &Grid) -> u64 {
    let [ones, others] = [one, other].map(|mask| mask.bits().lines(0, mask.rows()));
    ones.iter().zip(others).map(|(one, other)| u64::from((one & other).count_ones())).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn scattered(cols: u32) -> Grid {
        Grid::from_fn(9, cols, |cell| (cell.row * 131 + cell.col * cell.col) % 53 != 0).unwrap()
    }

    #[test]
    fn a_pixel_grows_into_a_square() {
        for (cols, side) in [(5, 1), (63, 2), (64, 3), (200, 7), (300, 70), (300, 129)] {
            let seeds = scattered(cols);
            let is_wall = |cell: Cell| {
                let before = |place: u32| (place + 1).saturating_sub(side)..=place;
                before(cell.row)
                    .all(|row| before(cell.col).all(|col| seeds.is_wall(Cell::new(row, col))))
            };
            assert_eq!(grown(seeds.clone(), side), Grid::from_fn(9, cols, is_wall));
        }
    }

    #[test]
    fn an_edge_has_the_pixels_that_lack_a_neighbour() {
        for cols in [5, 63, 64, 200] {
            let mask = opposite(&scattered(cols)).unwrap();
            let is_inner = |cell: Cell| Heading::ALL.iter().all(|&way| mask.can_step(cell, way));
            let is_wall = |cell| mask.is_wall(cell) || is_inner(cell);
            assert_eq!(edge(&mask), Grid::from_fn(9, cols, is_wall));
        }
    }
}
