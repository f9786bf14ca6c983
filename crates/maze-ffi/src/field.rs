//! Counts for every cell at once, and the moves along them.

use std::mem::MaybeUninit;

use maze_algos::{Cell, Field, FieldQuery, Grid, Heading, Role};

use crate::boundary::{Buffer, array, array_mut, cell_array, given, guard, guard_number};
use crate::grid::maze_grid;
use crate::options::{self, maze_options};
use crate::solver::maze_solver;
use crate::status::*;
use crate::values::{self, MAZE_HEADING_NONE, maze_cell, maze_heading};

/// A caller's query for a field, or why it is not one.
pub(crate) type Asked<'a> = Result<FieldQuery<'a>, Stop>;

/// The query for a caller's starts or goals.
///
/// # Safety
///
/// As for [`cell_array`].
pub(crate) unsafe fn asked(
    role: Role,
    ends: *const maze_cell,
    count: usize,
    options: Option<&maze_options>,
) -> Asked<'_> {
    // SAFETY: the caller's promise is passed on.
    let ends = unsafe { cell_array(ends, count) }?;
    options::or_default(options).field_query(role, ends)
}

fn write_field(
    solver: Option<&mut maze_solver>,
    grid: Option<&maze_grid>,
    query: Asked<'_>,
    buffer: Buffer<'_, u32>,
) -> maze_status {
    guard(|| {
        let solver = given(solver)?;
        let grid = &given(grid)?.grid;
        let query = query?;
        let counts = buffer.places(grid.cell_count())?;
        solver.ask(|solver| solver.write_field(grid, &query, counts))
    })
}

fn write_heading_fields(
    solver: Option<&mut maze_solver>,
    grid: Option<&maze_grid>,
    query: Asked<'_>,
    buffer: Buffer<'_, u32>,
) -> maze_status {
    guard(|| {
        let solver = given(solver)?;
        let grid = &given(grid)?.grid;
        let query = query?;
        let counts = buffer.places(four_fields(grid)?)?;
        solver.ask(|solver| solver.write_heading_fields(grid, &query, counts))
    })
}

fn four_fields(grid: &Grid) -> Result<usize, Stop> {
    grid.cell_count().checked_mul(Heading::ALL.len()).ok_or(Stop(MAZE_ERROR_BAD_SIZE))
}

/// Gives, for every cell, row by row, the number that maze_solve would minimize from the best of the
/// starts to that cell, or MAZE_UNREACHED. `needed` is set to rows * columns. With NULL for `options`,
/// that is the least cost. A count that does not fit is MAZE_ERROR_COST_OVERFLOW.
///
/// With no starts, no cell is reached. A pair of objectives, or a limit on turns, is MAZE_ERROR_BAD_OPTION.
///
/// Time is about linear in the cells. Scratch memory is 100 bytes for each start, and 5 for each cell of
/// the 16 by 16 tiles reached, or 9 over terrain. Thin walls are searched at twice the scale, with 35
/// bytes a cell. Over terrain between thin walls, or if a cell or a turn costs about 4,000 or more (2,000
/// between thin walls), it is 25 and the search is ten to thirty times slower.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn maze_field_from(
    solver: Option<&mut maze_solver>,
    grid: Option<&maze_grid>,
    starts: *const maze_cell,
    count: usize,
    options: Option<&maze_options>,
    counts: *mut u32,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> maze_status {
    // SAFETY: the caller vouches for the array.
    let query = unsafe { asked(Role::Start, starts, count, options) };
    // SAFETY: the caller vouches for the buffer.
    write_field(solver, grid, query, unsafe { Buffer::new(counts, capacity, needed) })
}

/// Like maze_field_from, but from every cell to the best of the goals.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn maze_field_to(
    solver: Option<&mut maze_solver>,
    grid: Option<&maze_grid>,
    goals: *const maze_cell,
    count: usize,
    options: Option<&maze_options>,
    counts: *mut u32,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> maze_status {
    // SAFETY: the caller vouches for the array.
    let query = unsafe { asked(Role::Goal, goals, count, options) };
    // SAFETY: the caller vouches for the buffer.
    write_field(solver, grid, query, unsafe { Buffer::new(counts, capacity, needed) })
}

/// Four fields of maze_field_from, end to end, for an end facing of north, east, south and west, in
/// place of the options' own. It costs one field, and a pass over the cells for each heading.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn maze_heading_fields_from(
    solver: Option<&mut maze_solver>,
    grid: Option<&maze_grid>,
    starts: *const maze_cell,
    count: usize,
    options: Option<&maze_options>,
    counts: *mut u32,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> maze_status {
    // SAFETY: the caller vouches for the array.
    let query = unsafe { asked(Role::Start, starts, count, options) };
    // SAFETY: the caller vouches for the buffer.
    write_heading_fields(solver, grid, query, unsafe { Buffer::new(counts, capacity, needed) })
}

/// Likewise four fields of maze_field_to, for each facing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn maze_heading_fields_to(
    solver: Option<&mut maze_solver>,
    grid: Option<&maze_grid>,
    goals: *const maze_cell,
    count: usize,
    options: Option<&maze_options>,
    counts: *mut u32,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> maze_status {
    // SAFETY: the caller vouches for the array.
    let query = unsafe { asked(Role::Goal, goals, count, options) };
    // SAFETY: the caller vouches for the buffer.
    write_heading_fields(solver, grid, query, unsafe { Buffer::new(counts, capacity, needed) })
}

fn repair_field(
    solver: Option<&mut maze_solver>,
    grid: Option<&maze_grid>,
    query: Asked<'_>,
    changed: Result<&[Cell], Stop>,
    counts: Result<&mut [u32], Stop>,
) -> maze_status {
    guard(|| {
        let (grid, query, changed, counts) = (&given(grid)?.grid, query?, changed?, counts?);
        given(solver)?.ask(|solver| solver.repair_field(grid, &query, changed, counts).map(drop))
    })
}

/// Brings a field up to date after some cells have changed, so that `counts` holds exactly what
/// maze_field_to would give. It must hold that call's result from before the changes, for the same goals
/// and options, and `length` must be rows * columns. `changed` must list each cell whose wall or cost has
/// changed, and a cell beside each thin wall that has. It may list others too.
///
/// Time follows the counts that change, plus the number of goals. If those are many, or if turns count,
/// it fills the field again. That takes at most about twice as long as maze_field_to.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn maze_repair_field_to(
    solver: Option<&mut maze_solver>,
    grid: Option<&maze_grid>,
    goals: *const maze_cell,
    count: usize,
    options: Option<&maze_options>,
    changed: *const maze_cell,
    changed_count: usize,
    counts: *mut u32,
    length: usize,
) -> maze_status {
    // SAFETY: the caller vouches for the three arrays.
    unsafe {
        let query = asked(Role::Goal, goals, count, options);
        repair_field(
            solver,
            grid,
            query,
            cell_array(changed, changed_count),
            array_mut(counts, length),
        )
    }
}

/// Likewise for maze_field_from.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn maze_repair_field_from(
    solver: Option<&mut maze_solver>,
    grid: Option<&maze_grid>,
    starts: *const maze_cell,
    count: usize,
    options: Option<&maze_options>,
    changed: *const maze_cell,
    changed_count: usize,
    counts: *mut u32,
    length: usize,
) -> maze_status {
    // SAFETY: the caller vouches for the three arrays.
    unsafe {
        let query = asked(Role::Start, starts, count, options);
        repair_field(
            solver,
            grid,
            query,
            cell_array(changed, changed_count),
            array_mut(counts, length),
        )
    }
}

/// Runs a call that gives a move, which is `MAZE_HEADING_NONE` unless there is one.
fn guard_move(
    out: Option<&mut MaybeUninit<maze_heading>>,
    body: impl FnOnce() -> Result<Option<Heading>, Stop>,
) -> maze_status {
    if out.is_none() {
        return MAZE_ERROR_NULL;
    }
    guard_number(out, MAZE_HEADING_NONE, || {
        body()?.map(values::constant_of).ok_or(Stop(MAZE_NOTHING))
    })
}

fn next_move(
    grid: Option<&maze_grid>,
    query: Asked<'_>,
    counts: Result<&[u32], Stop>,
    cell: maze_cell,
) -> Result<Option<Heading>, Stop> {
    let grid = &given(grid)?.grid;
    Ok(query?.next_move(grid, Field::new(grid, counts?)?, cell.into())?)
}

/// Gives the first move from a cell toward the goals. `counts`, of which there are `length`, must be
/// what maze_field_to gave for these goals and these options. It returns MAZE_NOTHING at a cell
/// that was not reached, and at a goal unless another is as good from there. Ties go to the first of
/// north, east, south and west.
///
/// If the grid has changed since, the move is the best that is still possible and leads to a lower count.
/// So it never enters a wall, and there may be none.
///
/// Where turns count it is MAZE_ERROR_NEEDS_HEADINGS: see maze_next_move_facing. Constant time, but linear
/// in the goals if they are open or have costs of their own, or if the best move is no longer possible.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn maze_next_move_to(
    grid: Option<&maze_grid>,
    goals: *const maze_cell,
    count: usize,
    options: Option<&maze_options>,
    counts: *const u32,
    length: usize,
    cell: maze_cell,
    heading: Option<&mut MaybeUninit<maze_heading>>,
) -> maze_status {
    // SAFETY: the caller vouches for the array.
    let query = unsafe { asked(Role::Goal, goals, count, options) };
    // SAFETY: the caller vouches for the counts.
    guard_move(heading, || next_move(grid, query, unsafe { array(counts, length) }, cell))
}

/// Likewise for what maze_field_from gave: the first move back toward the starts.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn maze_next_move_from(
    grid: Option<&maze_grid>,
    starts: *const maze_cell,
    count: usize,
    options: Option<&maze_options>,
    counts: *const u32,
    length: usize,
    cell: maze_cell,
    heading: Option<&mut MaybeUninit<maze_heading>>,
) -> maze_status {
    // SAFETY: the caller vouches for the array.
    let query = unsafe { asked(Role::Start, starts, count, options) };
    // SAFETY: the caller vouches for the counts.
    guard_move(heading, || next_move(grid, query, unsafe { array(counts, length) }, cell))
}

/// Likewise for what maze_heading_fields_to gave: the heading of the next step from a cell with a facing.
/// At a goal, only the turn to an end facing is left. Ties go to the fewest turns, and then to the right.
///
/// Constant time. For MAZE_TURNS, or with open ends on a grid with costs, it is linear in the goals.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn maze_next_move_facing(
    grid: Option<&maze_grid>,
    goals: *const maze_cell,
    count: usize,
    options: Option<&maze_options>,
    counts: *const u32,
    length: usize,
    cell: maze_cell,
    facing: maze_heading,
    heading: Option<&mut MaybeUninit<maze_heading>>,
) -> maze_status {
    guard_move(heading, || {
        let grid = &given(grid)?.grid;
        // SAFETY: the caller vouches for the array.
        let query = unsafe { asked(Role::Goal, goals, count, options) }?;
        // SAFETY: the caller vouches for the counts.
        let counts = unsafe { array(counts, length) }?;
        if counts.len() < four_fields(grid)? {
            return Err(Stop(MAZE_ERROR_SHORT_BUFFER));
        }
        let field = |heading: usize| Field::new(grid, &counts[heading * grid.cell_count()..]);
        let fields = [field(0)?, field(1)?, field(2)?, field(3)?];
        Ok(query.next_move_facing(grid, fields, cell.into(), values::heading(facing)?)?)
    })
}
