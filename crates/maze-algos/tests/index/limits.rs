//! Refusals, and grids at the limits of each number.

use std::time::Duration;

use maze_algos::generate::{Generator, Kind};
use maze_algos::{Cell, Error, Grid, Heading, Index, Role, Solver};
use maze_model::simd::levels;

use crate::{check, open_cells};

/// Checks the pairs among the first open cell, the last, and some between.
#[track_caller]
fn check_spread(grid: &Grid) {
    let open = open_cells(grid);
    let cells: Vec<_> = (0..=4).map(|part| open[(open.len() - 1) * part / 4]).collect();
    check(grid, &[cells[0], cells[3]], &cells);
}

#[test]
fn ends_get_the_errors_of_a_search() {
    let grid = Grid::from_rows(&["#..#", ".#.#"], b'#').unwrap();
    let index = Index::new(&grid, 1 << 20).unwrap();
    let cells = || (0..3).flat_map(|row| [0, 1, 2, 3, 4, u32::MAX].map(|col| Cell::new(row, col)));
    let mut solver = Solver::new();
    for (start, goal) in cells().flat_map(|start| cells().map(move |goal| (start, goal))) {
        let expected = solver.fewest_steps(&grid, start, goal);
        assert_eq!(index.fewest_steps(start, goal), expected);
        assert_eq!(index.route(start, goal).map(|route| route.map(|it| it.steps())), expected);
        let matrix = solver.fill_matrix(&grid, &[start], &[goal], &mut [0]);
        assert_eq!(matrix.err(), expected.err());
    }
}

#[test]
fn a_grid_with_no_open_cell_has_an_index() {
    let cell = Cell::new(0, 0);
    let role = Role::Start;
    let walls = Index::new(&Grid::from_rows(&["##"], b'#').unwrap(), 1 << 20).unwrap();
    assert_eq!(walls.fewest_steps(cell, cell), Err(Error::InWall { role, cell }));
    let empty = Index::new(&Grid::default(), 1 << 20).unwrap();
    assert_eq!(empty.route(cell, cell), Err(Error::Outside { role, cell, rows: 0, cols: 0 }));
    assert!(Index::if_it_pays(&Grid::default(), 1 << 20, 0, Duration::ZERO).is_some());
}

#[test]
fn costs_are_refused_by_an_index_and_ignored_by_a_matrix() {
    let grid = Grid::from_costs(&[9; 400], 20, 20).unwrap();
    assert_eq!(Index::new(&grid, usize::MAX).err(), Some(Error::IndexOfCosts));
    let cells = open_cells(&grid);
    for count in [2, 400] {
        let mut steps = vec![0; count * count];
        Solver::new().fill_matrix(&grid, &cells[..count], &cells[..count], &mut steps).unwrap();
        assert_eq!(steps[..2], [0, 1]);
    }
}

#[test]
fn a_matrix_needs_room() {
    let cells = [Cell::new(0, 0); 2];
    let filled = Solver::new().fill_matrix(&Grid::new(1, 1).unwrap(), &cells, &cells, &mut [0; 3]);
    assert_eq!(filled, Err(Error::ShortBuffer { given: 3, needed: 4 }));
}

#[test]
fn threads_share_an_index_that_outlives_its_grid() {
    let index = Index::new(&Grid::new(4, 4).unwrap(), 1 << 20).unwrap();
    std::thread::scope(|scope| {
        for row in 0..4 {
            let index = &index;
            let steps = move || index.fewest_steps(Cell::new(0, 0), Cell::new(row, 3));
            scope.spawn(move || assert_eq!(steps(), Ok(Some(u64::from(row) + 3))));
        }
    });
}

#[test]
fn steps_and_columns_pass_their_low_halves() {
    for level in levels() {
        for (kind, rows, cols) in [(Kind::Snake, 601, 601), (Kind::Random { percent: 10 }, 9, 5000)]
        {
            let mut grid = Generator::new(1).grid(kind, rows, cols).unwrap().grid;
            grid.set_simd_level(level);
            check_spread(&grid);
        }
    }
}

#[test]
fn dead_ends_deep_among_scattered_walls() {
    let grid = Generator::new(1).grid(Kind::Random { percent: 25 }, 150, 150).unwrap().grid;
    let open = open_cells(&grid);
    // Neighbours in the middle, so that some pairs share a dead end or the way out of one.
    let middle = &open[open.len() / 2..][..300];
    check(&grid, &middle[..100], middle);
    check(&grid, &open[..1], &open);
}

#[test]
fn the_longest_rows() {
    const SIDE: u32 = Grid::MAX_SIDE;
    let is_wall = |cell: Cell| cell.row == 1 && cell.col != SIDE - 1 && cell.col != SIDE / 3;
    check_spread(&Grid::from_fn(3, SIDE, is_wall).unwrap());
    let mut thin = Grid::with_thin_walls(2, SIDE / 2 - 1).unwrap();
    thin.set_side_wall(Cell::new(0, SIDE / 2 - 3), Heading::East, true).unwrap();
    check_spread(&thin);
}

#[test]
fn the_longest_columns() {
    check_spread(&Grid::new(Grid::MAX_SIDE, 1).unwrap());
}

#[test]
fn an_index_is_built_only_if_it_pays() {
    let mut generator = Generator::new(1);
    let time = Duration::from_millis(50);
    let blocks = generator.grid(Kind::Blocks, 512, 512).unwrap().grid;
    assert!(Index::if_it_pays(&blocks, usize::MAX, 1000, time).is_some());
    assert!(Index::if_it_pays(&blocks, usize::MAX, 100_000_000, time).is_none());
    assert!(Index::if_it_pays(&blocks, 1000, 1000, time).is_none());
    let scattered = generator.grid(Kind::Random { percent: 25 }, 512, 512).unwrap().grid;
    assert!(Index::if_it_pays(&scattered, usize::MAX, 1000, time).is_none());
}
