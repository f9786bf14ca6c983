//! Packing, thin walls and costs, against a cell-by-cell reading, at every SIMD level.

use maze_model::simd::levels;
use maze_model::{Cell, Error, Grid, Heading, Route};

const SIDES: [u32; 10] = [1, 7, 8, 9, 63, 64, 65, 127, 128, 513];

fn is_wall(cell: Cell) -> bool {
    (cell.row * 131 + cell.col).wrapping_mul(0x9e37_79b9).rotate_left(13).wrapping_mul(0x85eb_ca6b)
        >> 28
        == 0
}

#[test]
fn loading_matches_asking_cell_by_cell() {
    let mut grid = Grid::default();
    for level in levels() {
        grid.set_simd_level(level);
        for (cols, padding) in (1..200).flat_map(|cols| [0, 1, 70].map(|padding| (cols, padding))) {
            let stride = cols + padding;
            let bytes: Vec<_> = (0..2 * stride + cols)
                .map(|at| is_wall(Cell::new(at / stride, at % stride)).into())
                .collect();
            grid.load(&bytes, 3, cols, stride as usize, 1).unwrap();
            assert!(grid.cells().all(|cell| grid.is_wall(cell) == is_wall(cell)));
            assert_eq!(grid, Grid::from_fn(3, cols, is_wall).unwrap());
        }
    }
}

#[test]
fn a_lattice_shows_each_way_that_is_open() {
    for (rows, cols) in SIDES.into_iter().zip(SIDES.into_iter().rev()).chain([(3, 31), (3, 32)]) {
        let mut grid = Grid::with_thin_walls(rows, cols).unwrap();
        for (cell, side) in grid.cells().zip(Heading::ALL.into_iter().cycle()) {
            grid.set_side_wall(cell, side, (cell.row * 7 + cell.col) % 3 == 0).unwrap();
        }
        assert_eq!(Grid::from_lattice(&grid.to_lattice().unwrap()).as_ref(), Ok(&grid));

        grid.set_walls(&grid.cells().filter(|&cell| is_wall(cell)).collect::<Vec<_>>(), true)
            .unwrap();
        let mut expected = Grid::from_fn(2 * rows + 1, 2 * cols + 1, |_| true).unwrap();
        for cell in grid.cells().filter(|&cell| grid.is_open(cell)) {
            let block = Cell::new(2 * cell.row + 1, 2 * cell.col + 1);
            expected.set_wall(block, false).unwrap();
            for side in Heading::ALL.into_iter().filter(|&side| grid.can_step(cell, side)) {
                expected.set_wall(block.moved(side, 1), false).unwrap();
            }
        }
        assert_eq!(grid.to_lattice(), Ok(expected));
    }
}

#[test]
fn thin_walls_are_refused_where_they_do_not_fit() {
    let mut blocks = Grid::new(2, 3).unwrap();
    assert_eq!(blocks.set_side_wall(Cell::new(0, 0), Heading::East, true), Err(Error::NoThinWalls));
    assert_eq!(Grid::from_lattice(&blocks), Err(Error::NotALattice { rows: 2, cols: 3 }));
    let rows = Grid::MAX_SIDE / 2;
    assert_eq!(Grid::with_thin_walls(rows, 1), Err(Error::BadThinSize { rows, cols: 1 }));
}

#[test]
fn a_thin_wall_blocks_a_route() {
    let mut grid = Grid::with_thin_walls(1, 3).unwrap();
    let mut route = Route::default();
    route.push(Heading::East, 2).unwrap();
    assert_eq!(route.first_blocked(&grid), None);
    grid.set_side_wall(Cell::new(0, 2), Heading::West, true).unwrap();
    assert_eq!(route.first_blocked(&grid), Some(Cell::new(0, 2)));
}

#[test]
fn costs_are_the_same_however_they_are_set() {
    let table: [u16; 256] = std::array::from_fn(|byte| [0, 1, 1, 7, u16::MAX][byte % 5]);
    for cols in SIDES {
        let byte = |cell: Cell| (cell.row * 3 + cell.col * cell.col) as u8;
        let cost = |cell: Cell| table[usize::from(byte(cell))];
        let mut one_by_one = Grid::from_fn(3, cols, |cell| cost(cell) == 0).unwrap();
        for cell in one_by_one.cells() {
            one_by_one.set_cost(cell, cost(cell).max(1)).unwrap();
            assert_eq!(one_by_one.cost(cell).unwrap_or(0), cost(cell));
        }
        let costs: Vec<_> = one_by_one.cells().map(cost).collect();
        assert_eq!(Grid::from_costs(&costs, 3, cols).as_ref(), Ok(&one_by_one));
        for level in levels() {
            let mut grid = Grid::new(3, cols).unwrap();
            grid.set_simd_level(level);
            grid.set_costs(&costs).unwrap();
            assert_eq!(grid, one_by_one);
        }

        let bytes: Vec<_> = Grid::new(3, cols + 2).unwrap().cells().map(byte).collect();
        let mut loaded = Grid::with_thin_walls(1, 1).unwrap();
        loaded.load_costs(&bytes, 3, cols, cols as usize + 2, &table).unwrap();
        assert_eq!(loaded, one_by_one);
        loaded.load_costs(&bytes, 3, cols, cols as usize + 2, &[1; 256]).unwrap();
        assert!(loaded.extra_costs().is_empty() && loaded == Grid::new(3, cols).unwrap());
        assert_eq!(loaded.set_cost(Cell::new(0, 0), 0), Err(Error::ZeroCost(Cell::new(0, 0))));
    }
}

#[test]
fn doors_are_exactly_two_gaps_in_a_frame() {
    let doors = |rows: &[&str]| Grid::from_rows(rows, b'#').unwrap().doors();
    assert_eq!(doors(&["####", "...#", "...#", "##.#"]), Some([Cell::new(1, 0), Cell::new(3, 2)]));
    assert_eq!(doors(&["..##", "...#", "#...", "####"]), Some([Cell::new(0, 0), Cell::new(2, 3)]));
    assert_eq!(doors(&["#.#", "..#", "#.#"]), None);
    assert_eq!(doors(&["#.#", "#.#", "###"]), None);
    assert_eq!(doors(&[".#.", "...", ".#."]), None);
}

#[test]
fn many_walls_are_set_or_none() {
    let mut grid = Grid::new(1, 2).unwrap();
    let error = grid.set_walls(&[Cell::new(0, 0), Cell::new(0, 2)], true).unwrap_err();
    assert_eq!((error.cell(), grid.to_string()), (Some(Cell::new(0, 2)), "..\n".into()));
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

#[test]
fn a_grid_of_no_cells_has_no_lattice() {
    assert!(Grid::default().to_lattice().is_err());
}
