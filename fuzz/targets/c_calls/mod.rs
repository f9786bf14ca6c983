//! Makes a sequence of C calls, and checks each answer. `.ci/calls` runs this on other platforms.

mod edits;
mod fields;
mod handles;
mod routes;
mod settings;

use arbitrary::Arbitrary;
use maze::grid::{maze_grid, maze_grid_new};
use maze::route::{maze_route, maze_route_new};
use maze::solver::{maze_solver, maze_solver_new, maze_solver_release_scratch};
use maze::status::MAZE_OK;
use maze_algos::{Cell, Grid};

use edits::Edit;
use handles::make;
use settings::{Settings, Way};

/// A cell, for a grid of any size.
#[derive(Arbitrary, Clone, Copy, Debug)]
pub struct Place {
    row: u8,
    col: u8,
}

/// Up to three cells.
type Places = [Option<Place>; 3];

#[derive(Arbitrary, Debug)]
pub enum Call {
    Edit(Edit),
    ReleaseScratch,
    Counts { start: Place, goal: Place },
    Walk { start: Place, goal: Place, facing: Option<Way>, is_left: bool },
    Solve { start: Place, goals: Places, settings: Settings },
    Fields { ends: Places, are_goals: bool, own_costs: Option<[u32; 3]>, settings: Settings },
    Index { starts: Places, goals: Places },
}

/// The library's handles, and a twin of its grid that Rust has made.
struct Session {
    grid: Box<maze_grid>,
    solver: Box<maze_solver>,
    route: Box<maze_route>,
    twin: Grid,
}

impl Session {
    /// It may be one past the edge, so that some cells are refused.
    fn cell(&self, place: Place) -> Cell {
        let row = u32::from(place.row) % (self.twin.rows() + 1);
        let col = u32::from(place.col) % (self.twin.cols() + 1);
        Cell::new(row, col)
    }

    fn cells(&self, places: Places) -> Vec<Cell> {
        places.into_iter().flatten().map(|place| self.cell(place)).collect()
    }

    /// Whether a query may start or end there.
    fn can_end(&self, cell: Cell, even_in_wall: bool) -> bool {
        if even_in_wall { self.twin.contains(cell) } else { self.twin.is_open(cell) }
    }
}

pub fn run(calls: Vec<Call>) {
    const MOST_CALLS: usize = 40;
    let mut session = Session {
        grid: make(|out| maze_grid_new(9, 9, out)).unwrap(),
        solver: make(|out| maze_solver_new(out)).unwrap(),
        route: make(|out| maze_route_new(out)).unwrap(),
        twin: Grid::new(9, 9).unwrap(),
    };
    for call in calls.into_iter().take(MOST_CALLS) {
        match call {
            Call::Edit(edit) => session.edit(edit),
            Call::ReleaseScratch => {
                assert_eq!(maze_solver_release_scratch(Some(&mut session.solver)), MAZE_OK);
            }
            Call::Counts { start, goal } => session.counts(start, goal),
            Call::Walk { start, goal, facing, is_left } => {
                session.walk(start, goal, facing, is_left)
            }
            Call::Solve { start, goals, settings } => session.solve(start, goals, &settings),
            Call::Fields { ends, are_goals, own_costs, settings } => {
                session.fields(ends, are_goals, own_costs, &settings);
            }
            Call::Index { starts, goals } => session.index(starts, goals),
        }
    }
}
