//! Wide units and saved grids, against their definitions, at every SIMD level.

use maze_model::simd::levels;
use maze_model::{Cell, Grid, Heading};

/// Grids of each kind, with widths on both sides of a word's, and few enough walls for units to fit.
fn maps() -> impl Iterator<Item = Grid> {
    let sizes = [(1, 1), (9, 3), (3, 9), (12, 63), (12, 64), (11, 65), (14, 130), (11, 1700)];
    sizes.into_iter().flat_map(|(rows, cols)| {
        (0..4).map(move |kind| {
            let (is_thin, has_costs) = (kind & 1 != 0, kind & 2 != 0);
            let make = if is_thin { Grid::with_thin_walls } else { Grid::new };
            let mut map = make(rows, cols).unwrap();
            for (cell, number) in map.cells().zip(kind * 5000..) {
                let noise = u32::wrapping_mul(number, 0x9e37_79b9).rotate_left(13);
                match noise.wrapping_mul(0x85eb_ca6b) >> 25 {
                    0 | 1 => map.set_wall(cell, true).unwrap(),
                    side @ 2..6 if is_thin => {
                        map.set_side_wall(cell, Heading::ALL[side as usize - 2], true).unwrap();
                    }
                    _ => {}
                }
                if has_costs && number % 3 == 0 {
                    map.set_cost(cell, 1 + noise as u16 % 900).unwrap();
                }
            }
            map
        })
    })
}

fn cost_for_unit(map: &Grid, corner: Cell, size: u32) -> Option<u16> {
    let mut highest = 0;
    for Cell { row, col } in Grid::new(size, size).unwrap().cells() {
        let cell = Cell::new(corner.row + row, corner.col + col);
        highest = map.cost(cell)?.max(highest);
        let is_cut = |along, side| along + 1 < size && !map.can_step(cell, side);
        if is_cut(col, Heading::East) || is_cut(row, Heading::South) {
            return None;
        }
    }
    Some(highest)
}

#[test]
fn a_unit_fits_and_moves_where_all_its_cells_do() {
    let mut positions = Grid::default();
    for (mut map, level) in
        maps().flat_map(|map| levels().into_iter().map(move |level| (map.clone(), level)))
    {
        map.set_simd_level(level);
        for size in [1, 2, 3, 4, 5, 10] {
            positions.load_for_unit(&map, size).unwrap();
            for cell in map.cells() {
                assert_eq!(positions.cost(cell), cost_for_unit(&map, cell, size), "{size} {cell}");
            }
            for (corner, heading) in positions.open_cells().zip(Heading::ALL.into_iter().cycle()) {
                let covered = Grid::new(size, size).unwrap().cells();
                let mut covered =
                    covered.map(|it| Cell::new(corner.row + it.row, corner.col + it.col));
                let can_move = covered.all(|cell| map.can_step(cell, heading))
                    && positions.is_open(corner.moved(heading, 1));
                assert_eq!(positions.can_step(corner, heading), can_move, "{size} {corner}");
            }
        }
    }
}

#[test]
fn a_radius_keeps_clear_of_every_wall() {
    let mut positions = Grid::default();
    for (mut map, level) in
        maps().flat_map(|map| levels().into_iter().map(move |level| (map.clone(), level)))
    {
        map.set_simd_level(level);
        for radius in [0.0, 0.9, 1.0, 1.5, 2.0, 2.3, 2.9, 3.0, 4.0, 4.5, 5.0, 1e30] {
            positions.load_for_radius(&map, radius).unwrap();
            for cell in map.cells() {
                let offsets = (-7..=7).flat_map(|down| (-7..=7).map(move |right| (down, right)));
                let fits = offsets
                    .filter(|(a, b)| f64::from(a * a + b * b) <= radius * radius)
                    .all(|(down, right)| {
                        let row = cell.row.wrapping_add_signed(down);
                        map.is_open(Cell::new(row, cell.col.wrapping_add_signed(right)))
                    });
                assert_eq!(
                    positions.cost(cell),
                    map.cost(cell).filter(|_| fits),
                    "{radius} {cell}"
                );
            }
        }
    }
}

#[test]
fn a_saved_grid_loads_back_the_same() {
    for map in maps() {
        let (flags, costs): (Vec<_>, Vec<_>) =
            (map.wall_flags().collect(), map.all_costs().collect());
        let make = if map.has_thin_walls() { Grid::with_thin_walls } else { Grid::new };
        let mut copy = make(map.rows(), map.cols()).unwrap();
        copy.set_cells(&flags, &costs).unwrap();
        assert_eq!(copy, map);
        assert!(costs.iter().all(|&cost| cost <= copy.cost_bound()));
        assert!(copy.all_costs().eq(costs));
        copy.invert_walls();
        assert!(copy.open_cells().eq(map.cells().filter(|&cell| map.is_wall(cell))));
    }
}
