//! The cells within a limit on cost.

use std::mem::MaybeUninit;

use maze_algos::{Reached, Role};

use crate::boundary::{Buffer, given, guard};
use crate::field::{Asked, asked};
use crate::grid::maze_grid;
use crate::options::maze_options;
use crate::solver::maze_solver;
use crate::status::maze_status;
use crate::values::maze_cell;

/// A cell that is within a limit.
#[repr(C)]
pub struct maze_reached {
    /// The cell.
    pub cell: maze_cell,
    /// What a field would hold for it.
    pub cost: u32,
}

impl From<&Reached> for maze_reached {
    fn from(reached: &Reached) -> Self {
        Self { cell: reached.cell.into(), cost: reached.cost }
    }
}

fn within(
    solver: Option<&mut maze_solver>,
    grid: Option<&maze_grid>,
    query: Asked<'_>,
    buffer: Buffer<'_, maze_reached>,
) -> maze_status {
    guard(|| {
        let reached = given(solver)?.within(&given(grid)?.grid, &query?)?;
        buffer.copy(reached.len(), reached.iter())
    })
}

/// Lists the cells that maze_field_from would give a count, in no set order. With
/// maze_options_set_max_cost, time and memory follow those cells, and not the size of the grid.
///
/// Asking for the size is a search too. So offer room for all: a start has at most 2 * n * (n + 1) + 1
/// cells within n steps, or a cost of n.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn maze_within_from(
    solver: Option<&mut maze_solver>,
    grid: Option<&maze_grid>,
    starts: *const maze_cell,
    count: usize,
    options: Option<&maze_options>,
    reached: *mut maze_reached,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> maze_status {
    // SAFETY: the caller vouches for the array.
    let query = unsafe { asked(Role::Start, starts, count, options) };
    // SAFETY: the caller vouches for the buffer.
    within(solver, grid, query, unsafe { Buffer::new(reached, capacity, needed) })
}

/// Likewise for maze_field_to.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn maze_within_to(
    solver: Option<&mut maze_solver>,
    grid: Option<&maze_grid>,
    goals: *const maze_cell,
    count: usize,
    options: Option<&maze_options>,
    reached: *mut maze_reached,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> maze_status {
    // SAFETY: the caller vouches for the array.
    let query = unsafe { asked(Role::Goal, goals, count, options) };
    // SAFETY: the caller vouches for the buffer.
    within(solver, grid, query, unsafe { Buffer::new(reached, capacity, needed) })
}
