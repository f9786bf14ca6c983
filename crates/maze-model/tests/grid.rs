//! Packing and views, against a cell-by-cell reading, at every SIMD level.

use maze_model::internal::{Axis, simd_levels};
use maze_model::{Cell, Error, Grid, Heading, Route};

const SIDES: [u32; 10] = [1, 7, 8, 9, 63, 64, 65, 127, 128, 513];

fn is_wall(cell: Cell) -> bool {
    (cell.row * 131 + cell.col).wrapping_mul(0x9e37_79b9).rotate_left(13).wrapping_mul(0x85eb_ca6b)
        >> 28
        == 0
}

fn cells(grid: &Grid) -> impl Iterator<Item = Cell> + use<> {
    let cols = grid.cols();
    (0..grid.rows()).flat_map(move |row| (0..cols).map(move |col| Cell::new(row, col)))
}

#[test]
fn loading_matches_asking_cell_by_cell() {
    let mut grid = Grid::default();
    for level in simd_levels() {
        grid.set_simd_level(level);
        for (cols, padding) in
            SIDES.into_iter().flat_map(|cols| [0, 1, 70].map(|padding| (cols, padding)))
        {
            let stride = cols + padding;
            let bytes: Vec<_> = (0..2 * stride + cols)
                .map(|at| is_wall(Cell::new(at / stride, at % stride)).into())
                .collect();
            grid.load(&bytes, 3, cols, stride as usize, 1).unwrap();
            assert!(cells(&grid).all(|cell| grid.is_wall(cell) == is_wall(cell)));
            assert_eq!(grid, Grid::from_fn(3, cols, is_wall).unwrap());
        }
    }
}

fn assert_views_are_right(grid: &Grid) {
    assert_eq!(grid.texture(), grid.clone().texture());
    let tiles = grid.tiles().unwrap();
    assert!(
        cells(grid).all(|cell| (tiles.open[tiles.locate(cell).0] & tiles.locate(cell).1 != 0)
            == grid.is_open(cell))
    );
    for heading in Heading::ALL {
        let (axis, forward) = (heading.axis(), usize::from(heading.is_forward()));
        let corners = grid.corners(axis).unwrap();
        let is_stop = |cell: Cell| {
            let behind = cell.moved(heading.reversed(), 1);
            let opens =
                |side| grid.is_open(cell.moved(side, 1)) && grid.is_wall(behind.moved(side, 1));
            grid.is_open(cell)
                && grid.is_open(behind)
                && (opens(heading.left()) || opens(heading.right()))
        };
        for cell in cells(grid) {
            let (line, place) = axis.split(cell);
            let ahead = (0..)
                .map(|steps| cell.moved(heading, steps))
                .take_while(|&cell| grid.is_open(cell));
            let (index, leads) = (corners.open.index(line, place), corners.crossing_leads[forward]);
            assert_eq!(corners.open.get(index), grid.is_open(cell));
            assert_eq!(corners.stops[forward].get(index), is_stop(cell));
            assert_eq!(leads.get(leads.index(place, line)), ahead.skip(1).any(is_stop));
        }
    }
}

#[test]
fn views_are_right_when_built_and_when_patched() {
    for level in simd_levels() {
        for (rows, cols) in SIDES.into_iter().zip(SIDES.into_iter().rev()) {
            let mut grid =
                Grid::from_fn(rows, cols, |cell| cell.col % 200 < 50 && is_wall(cell)).unwrap();
            grid.set_simd_level(level);
            for flips in [0, 1, 3, 100] {
                for cell in (1..=flips).map(|flip| Cell::new(flip * 37 % rows, flip * 101 % cols)) {
                    grid.set_wall(cell, grid.is_open(cell)).unwrap();
                }
                assert_views_are_right(&grid);
            }
            assert!(grid.ready_lines(Axis::Down).is_some());
        }
    }
}

#[test]
fn bad_shapes_are_refused_and_change_nothing() {
    let mut grid = Grid::new(1, 2).unwrap();
    for (rows, cols) in [(0, 1), (1, 0), (Grid::MAX_SIDE + 1, 1), (32769, 32768)] {
        assert_eq!(
            grid.load(b"", rows, cols, 1 << 20, 0),
            Err(Error::BadSize { rows: rows.into(), cols: cols.into() })
        );
    }
    assert_eq!(grid.load(b"....", 2, 2, 1, 0), Err(Error::ShortStride { stride: 1, cols: 2 }));
    assert_eq!(grid.load(b"....", 2, 2, 3, 0), Err(Error::ShortBuffer { given: 4, needed: 5 }));
    assert_eq!(grid.to_string(), "..\n");
    assert_eq!(
        Grid::from_rows(&["..", "."], b'#'),
        Err(Error::RaggedRow { row: 1, found: 1, cols: 2 })
    );
}

#[test]
fn a_route_merges_legs_and_counts_reversals() {
    let mut route = Route::new(Cell::new(0, 0));
    for (heading, steps) in
        [(Heading::East, 2), (Heading::South, 0), (Heading::East, 1), (Heading::West, 1)]
    {
        route.push(heading, steps).unwrap();
    }
    assert!(route.push(Heading::North, 1).is_err());
    assert_eq!(
        (route.steps(), route.turns(), route.legs().len(), route.end()),
        (4, 2, 2, Cell::new(0, 2))
    );
}
