//! Seeded mazes for tests, benchmarks and contests. A seed gives the same mazes on every platform.
//!
//! ```
//! use maze_algos::Solver;
//! use maze_algos::generate::{Generator, Kind};
//!
//! let maze = Generator::new(1).poj3083(Kind::Snake, 40, 40)?;
//! assert_eq!(Solver::new().fewest_steps(&maze.grid, maze.start, maze.goal)?, Some(742));
//! # Ok::<(), maze_algos::Error>(())
//! ```

mod kind;
mod patterns;
mod random;

use maze_model::memory::{TryGrow, zeroed};
use maze_model::{Cell, Error, Grid, Heading, Route};

use crate::{Measure, Solver};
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
    ///
    /// ```
    /// # use maze_algos::generate::{Generator, Kind};
    /// assert_eq!(Generator::new(1).grid(Kind::Comb, 2, 3)?.grid.to_string(), "...\n.#.\n");
    /// # Ok::<(), maze_algos::Error>(())
    /// ```
    pub fn grid(&mut self, kind: Kind, rows: u32, cols: u32) -> Result<Maze, Error> {
        let (mut grid, mut goal) = patterns::draw(kind, rows, cols, &mut self.random)?;
        let start = Cell::default();
        if goal == start {
            goal = Cell::new(rows - 1, cols - 1);
        }
        grid.set_wall(start, false)?;
        grid.set_wall(goal, false)?;
        // Chance walls mostly part the ends by boxing one in, so dig out from both, and no further
        // than is needed.
        let mut trench = Route::new(start);
        trench.push_to(goal)?;
        let mut reach = 4;
        while self.solver.fewest_steps(&grid, start, goal)?.is_none() {
            for cell in trench
                .cells()
                .filter(|cell| cell.manhattan(start).min(cell.manhattan(goal)) <= reach)
            {
                grid.set_wall(cell, false)?;
            }
            reach *= 4;
        }
        Ok(Maze { grid, start, goal })
    }

    /// A maze that keeps the promises of POJ 3083, if its sides are 3 to 40. The doors are random,
    /// except for [`Kind::Snake`] and [`Kind::LongWalk`], where they are at their worst.
    pub fn poj3083(&mut self, kind: Kind, rows: u32, cols: u32) -> Result<Maze, Error> {
        self.framed(kind, rows, cols, !matches!(kind, Kind::Snake | Kind::LongWalk))
    }

    /// Like [`poj3083`](Self::poj3083), with random doors for every kind.
    pub fn poj3083_with_random_doors(
        &mut self,
        kind: Kind,
        rows: u32,
        cols: u32,
    ) -> Result<Maze, Error> {
        self.framed(kind, rows, cols, true)
    }

    fn framed(&mut self, kind: Kind, rows: u32, cols: u32, at_random: bool) -> Result<Maze, Error> {
        if rows < 3 || cols < 3 {
            return Err(Error::NoRoomInFrame);
        }
        let inner = self.grid(kind, rows - 2, cols - 2)?;
        let inward = |cell: Cell| cell.moved(Heading::North, 1).moved(Heading::West, 1);
        let mut grid = Grid::from_fn(rows, cols, |cell| inner.grid.is_wall(inward(cell)))?;
        // Each door, with the cell of `inner` behind it. The first is by the pattern's start.
        let across = |(row, behind)| {
            (1..cols - 1).map(move |col| (Cell::new(row, col), Cell::new(behind, col - 1)))
        };
        let down = |(col, behind)| {
            (1..rows - 1).map(move |row| (Cell::new(row, col), Cell::new(row - 1, behind)))
        };
        let doors = [(0, 0), (rows - 1, rows - 3)].into_iter().flat_map(across);
        let doors = doors.chain([(0, 0), (cols - 1, cols - 3)].into_iter().flat_map(down));
        let (mut all, mut doors) =
            (doors.filter(|&(_, behind)| inner.grid.is_open(behind)), Vec::new());
        all.try_for_each(|door| doors.try_push(door))?;

        let start = Cell::new(0, 1);
        let by_goal =
            doors.iter().find(|&&(door, behind)| behind == inner.goal && door.manhattan(start) > 1);
        let mut ends = (start, by_goal.map_or(Cell::new(1, 0), |&(door, _)| door));
        for _ in (0..100).filter(|_| at_random) {
            let (start, goal) = (self.random.pick(&doors), self.random.pick(&doors));
            if start.0.manhattan(goal.0) > 1
                && self.solver.fewest_steps(&inner.grid, start.1, goal.1)?.is_some()
            {
                ends = (start.0, goal.0);
                break;
            }
        }
        grid.set_wall(ends.0, false)?;
        grid.set_wall(ends.1, false)?;
        Ok(Maze { grid, start: ends.0, goal: ends.1 })
    }

    /// A maze and a limit on turns that keep the promises of HDU 1728, if its sides are at most 100.
    /// The ends and the limit are random, except for [`Kind::Rings`] and [`Kind::Tight`].
    ///
    /// ```
    /// # use maze_algos::generate::{Generator, Kind};
    /// let (maze, max_turns) = Generator::new(1).hdu1728(Kind::Rooms, 20, 30)?;
    /// assert!(maze.grid.is_open(maze.start) && (1..=10).contains(&max_turns));
    /// # Ok::<(), maze_algos::Error>(())
    /// ```
    pub fn hdu1728(&mut self, kind: Kind, rows: u32, cols: u32) -> Result<(Maze, u64), Error> {
        const MOST_TURNS: u32 = 10;
        let mut maze = self.grid(kind, rows, cols)?;
        if kind == Kind::Rings {
            return Ok((maze, MOST_TURNS.into()));
        }
        [maze.start, maze.goal] =
            [(); 2].map(|()| self.open_cell(&maze.grid).unwrap_or(maze.start));
        let mut max_turns = 1 + self.random.below(MOST_TURNS);
        if kind == Kind::Tight {
            let mut counts = zeroed(maze.grid.cell_count())?;
            self.solver.field(&maze.grid, &[maze.start], Measure::Turns, &mut counts)?;
            let short_by = self.random.below(2);
            // The most turns that any cell needs, up to what was drawn.
            let needed = counts
                .iter()
                .copied()
                .filter(|&turns| turns <= max_turns + short_by)
                .max()
                .unwrap_or(0);
            let mut cells = (0..).zip(&counts).filter(|&(_, &turns)| turns == needed);
            let (number, _) = cells
                .nth(self.random.below(cells.clone().count() as u32) as usize)
                .unwrap_or((0, &0));
            (maze.goal, max_turns) =
                (Cell::new(number / cols, number % cols), needed.saturating_sub(short_by).max(1));
        }
        Ok((maze, max_turns.into()))
    }

    /// An open cell, each as likely as any other. It gives up after many more tries than cells.
    ///
    /// ```
    /// # use maze_algos::{Cell, Grid, generate::Generator};
    /// let grid = Grid::from_rows(&["#.#"], b'#')?;
    /// assert_eq!(Generator::new(1).open_cell(&grid), Some(Cell::new(0, 1)));
    /// # Ok::<(), maze_algos::Error>(())
    /// ```
    pub fn open_cell(&mut self, grid: &Grid) -> Option<Cell> {
        let any_cell =
            |_| Cell::new(self.random.below(grid.rows()), self.random.below(grid.cols()));
        (0..64 * grid.cell_count() as u64).map(any_cell).find(|&cell| grid.is_open(cell))
    }
}
