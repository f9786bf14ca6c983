//! Cases that meet the constraints of the two contest problems.

use maze_model::memory::{TryGrow, zeroed};
use maze_model::{Cell, Error, Grid, Heading};

use super::{Generator, Kind, Maze};
use crate::{FieldQuery, Measure};

/// The highest limit on turns that HDU 1728 allows.
const MAX_TURNS: u32 = 10;
/// After so many random pairs of doors with no route, a maze keeps its pattern's own.
const MAX_DOOR_TRIES: u32 = 100;

/// A cell of the frame that could be opened.
#[derive(Clone, Copy)]
struct Door {
    cell: Cell,
    /// The open cell that it leads to, in the grid without the frame.
    behind: Cell,
}

impl Generator {
    /// A maze that meets the constraints of POJ 3083, if its sides are 3 to 40. The doors are random,
    /// except for [`Kind::Snake`] and [`Kind::LongWalk`], where they are at their worst.
    pub fn poj3083(&mut self, kind: Kind, rows: u32, cols: u32) -> Result<Maze, Error> {
        let tries = if matches!(kind, Kind::Snake | Kind::LongWalk) { 0 } else { MAX_DOOR_TRIES };
        self.with_doors(kind, rows, cols, tries)
    }

    /// Like [`poj3083`](Self::poj3083), with random doors for every kind.
    pub fn poj3083_with_random_doors(
        &mut self,
        kind: Kind,
        rows: u32,
        cols: u32,
    ) -> Result<Maze, Error> {
        self.with_doors(kind, rows, cols, MAX_DOOR_TRIES)
    }

    /// A framed maze with the first of so many random pairs of doors to have a route, or else its own.
    fn with_doors(&mut self, kind: Kind, rows: u32, cols: u32, tries: u32) -> Result<Maze, Error> {
        if rows < 3 || cols < 3 {
            return Err(Error::NoRoomInFrame);
        }
        let inner = self.grid(kind, rows - 2, cols - 2)?;
        let doors = list_doors(&inner.grid)?;
        for _ in 0..tries {
            let start = self.random.pick(&doors);
            let goal = self.random.pick(&doors);
            if start.cell.manhattan(goal.cell) > 1
                && self.solver.fewest_steps(&inner.grid, start.behind, goal.behind)?.is_some()
            {
                return framed(&inner.grid, [start.cell, goal.cell]);
            }
        }
        framed(&inner.grid, own_doors(&inner, &doors))
    }

    /// A maze and a limit on turns that meet the constraints of HDU 1728, if its sides are at most 100.
    /// The ends and the limit are random, except for [`Kind::Rings`] and [`Kind::Tight`].
    /// The [module](super) has an example.
    pub fn hdu1728(&mut self, kind: Kind, rows: u32, cols: u32) -> Result<(Maze, u64), Error> {
        let mut maze = self.grid(kind, rows, cols)?;
        if kind == Kind::Rings {
            return Ok((maze, MAX_TURNS.into()));
        }
        maze.start = self.open_cell(&maze.grid).unwrap_or(maze.start);
        maze.goal = self.open_cell(&maze.grid).unwrap_or(maze.start);
        let mut max_turns = 1 + self.random.below(MAX_TURNS);
        if kind == Kind::Tight {
            max_turns = self.tighten(&mut maze, max_turns)?;
        }
        Ok((maze, max_turns.into()))
    }

    /// Moves the goal as many turns away as `max_turns` allows, or by chance one more. Returns the
    /// limit, which is lower if no cell is that far.
    fn tighten(&mut self, maze: &mut Maze, max_turns: u32) -> Result<u32, Error> {
        let mut counts = zeroed(maze.grid.cell_count())?;
        let query = FieldQuery::from_starts(std::slice::from_ref(&maze.start));
        self.solver.fill_field(&maze.grid, &query.measure(Measure::Turns), &mut counts)?;
        let short_by = self.random.below(2);
        let allowed = counts.iter().copied().filter(|&turns| turns <= max_turns + short_by);
        let needed = allowed.max().expect("the start needs no turns");

        let mut farthest = Vec::new();
        let cols = maze.grid.cols();
        for (number, &turns) in (0..).zip(&counts) {
            if turns == needed {
                farthest.try_push(Cell::new(number / cols, number % cols))?;
            }
        }
        maze.goal = self.random.pick(&farthest);
        Ok(needed.saturating_sub(short_by).max(1))
    }
}

/// The doors that a frame round `inner` could have: along the top, the bottom, the left and the right.
fn list_doors(inner: &Grid) -> Result<Vec<Door>, Error> {
    let last = Cell::new(inner.rows() - 1, inner.cols() - 1);
    let mut doors = Vec::new();
    for (first, outward) in [
        (Cell::new(0, 0), Heading::North),
        (Cell::new(last.row, 0), Heading::South),
        (Cell::new(0, 0), Heading::West),
        (Cell::new(0, last.col), Heading::East),
    ] {
        let along = outward.axis().crossing().heading(true);
        let mut behind = first;
        while inner.contains(behind) {
            if inner.is_open(behind) {
                let cell = Cell::new(behind.row + 1, behind.col + 1).moved(outward, 1);
                doors.try_push(Door { cell, behind })?;
            }
            behind = behind.moved(along, 1);
        }
    }
    Ok(doors)
}

/// The door above a pattern's start, and one by its goal or else the other by its start.
fn own_doors(inner: &Maze, doors: &[Door]) -> [Cell; 2] {
    let start = Cell::new(0, 1);
    let is_by_goal = |door: &&Door| door.behind == inner.goal && door.cell.manhattan(start) > 1;
    [start, doors.iter().find(is_by_goal).map_or(Cell::new(1, 0), |door| door.cell)]
}

fn framed(inner: &Grid, [start, goal]: [Cell; 2]) -> Result<Maze, Error> {
    let mut grid = Grid::from_fn(inner.rows() + 2, inner.cols() + 2, |cell| {
        inner.is_wall(cell.moved(Heading::North, 1).moved(Heading::West, 1))
    })?;
    grid.set_walls(&[start, goal], false)?;
    Ok(Maze { grid, start, goal })
}
