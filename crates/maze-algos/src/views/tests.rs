//! Each view against a cell-by-cell reading, when built and when patched, at every SIMD level.

use maze_model::simd::levels;
use maze_model::{Cell, Grid, Heading};

use super::*;

const SIDES: [u32; 10] = [1, 7, 8, 9, 63, 64, 65, 127, 128, 321];

fn cells(rows: u32, cols: u32) -> impl Iterator<Item = Cell> {
    (0..rows).flat_map(move |row| (0..cols).map(move |col| Cell::new(row, col)))
}

/// Runs `test` on grids of many shapes, before and after a few or many of their cells flip.
fn on_changing_grids(make: fn(u32, u32) -> Result<Grid, Error>, test: impl Fn(&Grid)) {
    for level in levels() {
        for (rows, cols) in SIDES.into_iter().zip(SIDES.into_iter().rev()) {
            let mut grid = make(rows, cols).unwrap();
            grid.set_simd_level(level);
            for cell in cells(rows, cols.min(50)).step_by(17) {
                grid.set_wall(cell, true).unwrap();
            }
            let mut turn = 0;
            for flips in [0, 1, 1, 3, 8, 8, 100] {
                for _ in 0..flips {
                    turn += 1;
                    // Often at the edge of a word.
                    let cell =
                        Cell::new((turn * 32 - turn % 2) % rows, (turn * 64 - turn % 3) % cols);
                    grid.set_wall(cell, grid.is_open(cell)).unwrap();
                    if grid.has_thin_walls() {
                        grid.set_side_wall(cell, Heading::from_quarters(turn), turn % 3 != 0)
                            .unwrap();
                    }
                }
                test(&grid);
            }
        }
    }
}

#[test]
fn stats_count_each_square() {
    on_changing_grids(Grid::new, |grid| {
        let mut expected = GridStats::default();
        for cell in cells(grid.rows(), grid.cols()).filter(|&cell| grid.is_open(cell)) {
            expected.open += 1;
            for heading in Heading::ALL {
                let ahead = cell.moved(heading, 1);
                let sides = [ahead, cell.moved(heading.right(), 1)].map(|side| grid.is_open(side));
                let is_blocked = grid.is_wall(ahead.moved(heading.right(), 1));
                expected.outer_corners += i64::from(sides == [true; 2] && is_blocked);
            }
            let [north, west] = [Heading::North, Heading::West].map(|side| cell.moved(side, 1));
            let goes_on = grid.is_open(west) && grid.is_open(north.moved(Heading::West, 1));
            expected.runs += i64::from(grid.is_wall(west));
            expected.contacts += i64::from(grid.is_open(north) && !goes_on);
        }
        assert_eq!(stats(grid), Ok(expected));
    });
    let two_obstacles = Grid::from_rows(&["......", ".#.##.", "......"], b'#').unwrap();
    assert_eq!(stats(&two_obstacles).unwrap().obstacles(), 1);
}

#[test]
fn tiles_hold_each_cell() {
    on_changing_grids(Grid::new, |grid| {
        let tiles = tiles(grid).unwrap();
        for cell in cells(grid.rows() + 1, grid.cols() + 1) {
            let (tile, bit) = tiles.locate(cell);
            assert_eq!(tiles.open[tile] & bit != 0, grid.is_open(cell));
        }
    });
}

#[test]
fn corners_are_where_a_side_opens() {
    on_changing_grids(Grid::new, |grid| {
        for heading in Heading::ALL {
            let is_jump_point = |cell: Cell| {
                let behind = cell.moved(heading.reversed(), 1);
                let opens = |side| grid.can_step(cell, side) && !grid.can_step(behind, side);
                let is_passed = grid.is_open(cell) && grid.is_open(behind);
                is_passed && (opens(heading.left()) || opens(heading.right()))
            };
            let corners = corners(grid, heading.axis()).unwrap();
            let way = usize::from(heading.is_forward());
            let has_jump = corners.has_jump[way];
            for cell in cells(grid.rows(), grid.cols()) {
                let (line, place) = heading.axis().split(cell);
                let index = corners.open.index(line, place);
                let ahead = (0..).map(|steps| cell.moved(heading, steps));
                let sees_one =
                    ahead.take_while(|&cell| grid.is_open(cell)).skip(1).any(is_jump_point);
                assert_eq!(corners.open.get(index), grid.is_open(cell));
                assert_eq!(corners.jump_points[way].get(index), is_jump_point(cell));
                assert_eq!(has_jump.get(has_jump.index(place, line)), sees_one);
            }
        }
        assert!(ready_columns(grid).is_some());
    });
}

#[test]
fn a_patched_lattice_equals_a_new_one() {
    on_changing_grids(Grid::with_thin_walls, |grid| {
        assert_eq!(lattice(grid), Ok(&grid.to_lattice().unwrap()));
    });
}

#[test]
fn a_spare_differs_only_at_its_ends() {
    on_changing_grids(Grid::with_thin_walls, |grid| {
        for end in [Cell::new(0, 0), Cell::new(grid.rows() - 1, 0)] {
            let mut expected = grid.clone();
            expected.set_wall(end, false).unwrap();
            let lent = with_open_ends(grid, [end].into_iter(), Grid::try_clone);
            assert_eq!(lent, Ok(expected));
        }
    });
}
