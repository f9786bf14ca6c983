//! Seeded mazes for tests, benchmarks and contests. A seed gives the same mazes on every platform.
//!
//! ```
//! use maze_algos::Solver;
//! use maze_algos::generate::{Generator, Kind};
//!
//! let mut generator = Generator::new(1);
//! let comb = generator.grid(Kind::Comb, 2, 3)?.grid;
//! assert_eq!(comb.to_string(), "...\n.#.\n");
//! assert!(generator.open_cell(&comb).is_some_and(|cell| comb.is_open(cell)));
//!
//! let maze = generator.poj3083(Kind::Snake, 40, 40)?;
//! assert_eq!(Solver::new().fewest_steps(&maze.grid, maze.start, maze.goal)?, Some(742));
//! let (maze, max_turns) = generator.hdu1728(Kind::Rooms, 20, 30)?;
//! assert!(maze.grid.is_open(maze.start) && (1..=10).contains(&max_turns));
//! # Ok::<(), maze_algos::Error>(())
//! ```

mod contests;
mod kind;
mod patterns;
mod random;

use maze_model::{Cell, Error, Grid, Route};

use crate::Solver;
pub use kind::{Kind, UnknownKind};
use random::Random;

/// A grid, and two open cells of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    /// The walls.
    pub grid: Grid,
    /// Where to start.
    pub start: Cell,
    /// Where to go.
    pub goal: Cell,
}

/// A stream of mazes. Each takes time linear in its cells.
#[derive(Debug)]
pub struct Generator {
    random: Random,
    solver: Solver,
}

impl Generator {
    /// The stream for a seed.
    pub fn new(seed: u64) -> Self {
        Self { random: Random(seed), solver: Solver::new() }
    }

    /// A maze with no frame, and with a route from the top left to the kind's own goal: usually the
    /// far corner. The ends differ unless there is only one cell.
    /// The [module](self) has an example.
    pub fn grid(&mut self, kind: Kind, rows: u32, cols: u32) -> Result<Maze, Error> {
        let (mut grid, mut goal) = patterns::draw(kind, rows, cols, &mut self.random)?;
        let start = Cell::default();
        if goal == start {
            goal = Cell::new(rows - 1, cols - 1);
        }
        grid.set_wall(start, false)?;
        grid.set_wall(goal, false)?;
        // Random walls mostly separate the ends by enclosing one, so dig out from both, and no further
        // than is needed.
        let mut trench = Route::new(start);
        trench.push_to(goal)?;
        let mut reach = 4;
        while self.solver.fewest_steps(&grid, start, goal)?.is_none() {
            let is_in_reach =
                |cell: &Cell| cell.manhattan(start).min(cell.manhattan(goal)) <= reach;
            for cell in trench.cells().filter(is_in_reach) {
                grid.set_wall(cell, false)?;
            }
            reach *= 4;
        }
        Ok(Maze { grid, start, goal })
    }

    /// An open cell, each as likely as any other. It gives up after many more tries than cells.
    /// The [module](self) has an example.
    pub fn open_cell(&mut self, grid: &Grid) -> Option<Cell> {
        let any_cell =
            |_| Cell::new(self.random.below(grid.rows()), self.random.below(grid.cols()));
        (0..64 * grid.cell_count() as u64).map(any_cell).find(|&cell| grid.is_open(cell))
    }
}
