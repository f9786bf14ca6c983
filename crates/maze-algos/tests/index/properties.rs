//! Random grids of every kind, at every SIMD level.

use maze_algos::generate::{Generator, Kind};
use maze_algos::{Cell, Grid, Heading, Solver};
use maze_model::simd::levels;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::{check, naive_steps, open_cells};

fn config(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

/// Wall cells, thin walls or both, each at any density up to a half.
fn scattered(max_rows: u32, max_cols: u32) -> impl Strategy<Value = Grid> {
    let percents = || select(vec![0, 0, 3, 10, 25, 50]);
    let shape = (1..=max_rows, 1..=max_cols, percents(), percents(), select(levels()));
    shape.prop_perturb(|(rows, cols, blocks, sides, level), mut random| {
        let new = if sides == 0 { Grid::new } else { Grid::with_thin_walls };
        let mut grid = new(rows, cols).unwrap();
        for cell in open_cells(&grid) {
            grid.set_wall(cell, random.random_ratio(blocks, 100)).unwrap();
            for side in [Heading::East, Heading::South] {
                if grid.contains(cell.moved(side, 1)) && random.random_ratio(sides, 100) {
                    grid.set_side_wall(cell, side, true).unwrap();
                }
            }
        }
        grid.set_simd_level(level);
        grid
    })
}

/// Long runs with rows of pillars or of thin walls between them, which get cut into pieces.
fn crowded() -> impl Strategy<Value = Grid> {
    let shape = (2..16_u32, 100..260_u32, 2..5_u32, 0..3_u32, any::<bool>(), select(levels()));
    shape.prop_perturb(|(rows, cols, pitch, blocks, is_thin, level), mut random| {
        let new = if is_thin { Grid::with_thin_walls } else { Grid::new };
        let mut grid = new(rows, cols).unwrap();
        for cell in open_cells(&grid) {
            let is_pillar = cell.row % pitch == 1 && (cell.col + cell.row / pitch) % 3 != 0;
            if is_pillar && is_thin {
                grid.set_side_wall(cell, Heading::North, true).unwrap();
            } else if is_pillar || random.random_ratio(blocks, 300) {
                grid.set_wall(cell, true).unwrap();
            }
        }
        grid.set_simd_level(level);
        grid
    })
}

fn generated() -> impl Strategy<Value = Grid> {
    let shape = (select(&Kind::ALL[..]), 5..90_u32, 5..140_u32, any::<u64>(), select(levels()));
    shape.prop_map(|(kind, rows, cols, seed, level)| {
        let mut grid = Generator::new(seed).grid(kind, rows, cols).unwrap().grid;
        grid.set_simd_level(level);
        grid
    })
}

fn some_cells(grid: &Grid, count: usize, seed: u64) -> Vec<Cell> {
    let mut generator = Generator::new(seed);
    (0..count).filter_map(|_| generator.open_cell(grid)).collect()
}

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn every_pair_of_small_grids(grid in scattered(11, 11)) {
        let cells = open_cells(&grid);
        check(&grid, &cells, &cells);
    }

    #[test]
    fn some_pairs_of_larger_grids(
        grid in prop_oneof![scattered(50, 140), crowded(), generated()],
        seed: u64,
    ) {
        check(&grid, &some_cells(&grid, 4, seed), &some_cells(&grid, 100, !seed));
    }

    #[test]
    fn matrices(
        grid in prop_oneof![scattered(40, 70), generated()],
        starts in select(vec![0, 1, 3, 9, 80]),
        goals in select(vec![0, 1, 3, 9, 80]),
        seeds in (0..2_u64, 0..2_u64),
    ) {
        // Equal lengths and seeds make a symmetric matrix.
        let starts = some_cells(&grid, starts, seeds.0);
        let goals = some_cells(&grid, goals, seeds.1);
        let mut expected = Vec::new();
        for &start in &starts {
            let field = naive_steps(&grid, start);
            expected.extend(goals.iter().map(|&goal| field[grid.number(goal)]));
        }
        let mut steps = vec![7; expected.len() + 1];
        Solver::new().fill_matrix(&grid, &starts, &goals, &mut steps).unwrap();
        assert_eq!(steps.pop(), Some(7));
        assert_eq!(steps, expected);
    }
}
