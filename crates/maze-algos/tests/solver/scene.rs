//! Seeded grids of every kind, and questions to ask about them.

use maze_algos::generate::{Generator, Kind};
use maze_algos::{Cell, Grid, Heading, Objective};
use maze_model::simd::levels;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::naive::Question;

/// `PROPTEST_CASES` and `PROPTEST_RNG_SEED` override these, for a longer hunt.
pub fn config(cases: u32) -> ProptestConfig {
    let default = ProptestConfig::default();
    let is_set = |name| std::env::var_os(name).is_some();
    ProptestConfig {
        cases: if is_set("PROPTEST_CASES") { default.cases } else { cases },
        rng_seed: if is_set("PROPTEST_RNG_SEED") { default.rng_seed } else { RngSeed::Fixed(1) },
        failure_persistence: None,
        ..default
    }
}

pub const TINY: &[u32] = &[1, 2, 3, 4, 5, 7, 8, 9, 12, 17, 25];
pub const ANY: &[u32] = &[1, 2, 7, 8, 9, 20, 21, 40, 41, 63, 64, 65, 127, 128, 129];
pub const LARGE: &[u32] = &[130, 191, 192];

pub fn kind() -> impl Strategy<Value = Kind> {
    prop_oneof![
        select(&Kind::ALL[..]),
        (0..50u8).prop_map(|percent| Kind::Random { percent }),
        (0..3u8).prop_map(|percent| Kind::Random { percent }),
        (0..40u8).prop_map(|percent| Kind::Loops { percent }),
    ]
}

/// What the cells may cost. Some put counts on each side of the limit of a 16-bit lane, and of the
/// highest cost that the sweeps take.
const COSTS: &[&[u16]] = &[
    &[1, 1, 2, 5],
    &FEW_EXPENSIVE,
    &[1, 2, 3, 9, 40, 255],
    &[500, 700],
    &[1, 4000],
    &[4095, 4096],
    &[1, 1, 1, 4097],
    &[1, 9999, 65534, 65535],
];

const FEW_EXPENSIVE: [u16; 60] = {
    let mut costs = [1; 60];
    costs[0] = 9;
    costs
};

/// A grid with a few cells flipped, so that it has loops and closed-off parts, and its generator.
#[derive(Debug)]
pub struct Scene {
    pub grid: Grid,
    pub generator: Generator,
}

impl Scene {
    pub fn open_cell(&mut self) -> Cell {
        self.generator.open_cell(&self.grid).unwrap()
    }

    pub fn any_cell(&mut self) -> Cell {
        self.generator.open_cell(&Grid::new(self.grid.rows(), self.grid.cols()).unwrap()).unwrap()
    }

    /// Changes any cell but the first, which stays open, and returns it.
    pub fn flip(&mut self) -> Cell {
        let cell = self.any_cell();
        self.grid.set_wall(cell, self.grid.is_open(cell) && cell != Cell::default()).unwrap();
        if self.grid.has_thin_walls() {
            let side = Heading::from_quarters(cell.row + cell.col);
            self.grid.set_side_wall(cell, side, !self.grid.has_side_wall(cell, side)).unwrap();
        }
        if self.grid.has_costs() {
            self.grid.set_cost(cell, 3).unwrap();
        }
        cell
    }

    pub fn at_each_level(&mut self, mut test: impl FnMut(&Grid)) {
        for level in levels() {
            self.grid.set_simd_level(level);
            test(&self.grid);
        }
    }

    /// Places the ends of a question. Its limits are counted from the best there is, so that they bind.
    pub fn place(&mut self, mut question: Question) -> Question {
        question.start = if question.open_ends { self.any_cell() } else { self.open_cell() };
        let may_be_walls = question.closest || question.open_ends;
        for goal in &mut question.goals {
            *goal = if may_be_walls { self.any_cell() } else { self.open_cell() };
        }
        if let [first, .., last] = &mut question.goals[..]
            && first.row.is_multiple_of(2)
        {
            // A goal may be listed twice.
            *last = *first;
        }
        let free = Question { max_turns: None, max_cost: None, closest: true, ..question.clone() };
        let least =
            |objective| Question { objective, ..free.clone() }.best(&self.grid).unwrap().score.0;
        if let Some(more) = &mut question.max_turns {
            *more = (least(Objective::Turns) + *more).saturating_sub(2);
        }
        if let Some(more) = &mut question.max_cost {
            let least = least(free.objective);
            *more = if *more == 0 { least / 2 } else { (least + *more).saturating_sub(3) };
        }
        question
    }
}

pub fn make_scene(
    kind: Kind,
    (rows, cols): (u32, u32),
    is_thin: bool,
    costs: &[u16],
    seed: u64,
) -> Scene {
    let mut generator = Generator::new(seed);
    let mut grid = if is_thin {
        let inner = generator.grid(kind, 2 * rows - 1, 2 * cols - 1).unwrap().grid;
        let inward = |block: Cell| block.moved(Heading::North, 1).moved(Heading::West, 1);
        let lattice =
            Grid::from_fn(2 * rows + 1, 2 * cols + 1, |block| inner.is_wall(inward(block)));
        Grid::from_lattice(&lattice.unwrap()).unwrap()
    } else {
        generator.grid(kind, rows, cols).unwrap().grid
    };
    for number in 0..rows * cols {
        let choice = (u64::from(number) ^ seed).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40;
        let cost = costs[choice as usize % costs.len()];
        grid.set_cost(Cell::new(number / cols, number % cols), cost).unwrap();
    }
    let mut scene = Scene { grid, generator };
    (0..seed % 6).for_each(|_| _ = scene.flip());
    scene
}

/// Whole blocks, and no costs.
pub fn plain_scene(sides: &'static [u32]) -> impl Strategy<Value = Scene> {
    (kind(), (select(sides), select(sides)), any::<u64>())
        .prop_map(|(kind, size, seed)| make_scene(kind, size, false, &[1], seed))
}

/// Often with thin walls, or costs, or both.
pub fn scene(sides: &'static [u32]) -> impl Strategy<Value = Scene> {
    let costs = prop_oneof![3 => Just(&[1][..]), 2 => select(COSTS)];
    (kind(), (select(sides), select(sides)), prop::bool::weighted(0.25), costs, any::<u64>())
        .prop_map(|(kind, size, is_thin, costs, seed)| make_scene(kind, size, is_thin, costs, seed))
}

pub fn facing() -> impl Strategy<Value = Option<Heading>> {
    prop::option::of(select(&Heading::ALL[..]))
}

pub fn turn_cost() -> impl Strategy<Value = u64> {
    select(&[0, 1, 2, 3, 5, 1000, 4095, 4096, u32::MAX as u64][..])
}

pub fn objective() -> impl Strategy<Value = Objective> {
    use Objective::{Cost, Steps, StepsThenTurns, TurnCost, Turns, TurnsThenSteps};
    prop_oneof![
        5 => select(&[Steps, Turns, StepsThenTurns, TurnsThenSteps, Cost][..]),
        2 => turn_cost().prop_map(TurnCost),
    ]
}

prop_compose! {
    /// A question that is yet to be [placed](Scene::place).
    pub fn question()(
        goals in select(&[1, 1, 1, 1, 2, 7, 17, 40][..]),
        objective in objective(),
        max_turns in prop::option::weighted(0.4, 0..8u64),
        max_cost in prop::option::weighted(0.25, 0..8u64),
        facing in facing(),
        end_facing in facing(),
        closest in prop::bool::weighted(0.25),
        open_ends in prop::bool::weighted(0.2),
    ) -> Question {
        let start = Cell::default();
        let goals = vec![start; goals];
        Question { start, goals, objective, max_turns, max_cost, facing, end_facing, closest, open_ends }
    }
}
