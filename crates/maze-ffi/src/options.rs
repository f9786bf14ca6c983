//! The options of a query.

use std::mem::MaybeUninit;

use maze_algos::{Cell, Error, Heading, Objective, Query};

use crate::boundary::{given, guard, guard_new};
use crate::status::maze_status;
use crate::values::{self, maze_heading, maze_objective};

/// What maze_solve minimizes and must keep to. At first: fewest steps, and nothing else.
#[derive(Clone, Copy, Default)]
pub struct maze_options {
    objective: Objective,
    max_turns: Option<u64>,
    facing: Option<Heading>,
    end_facing: Option<Heading>,
    closest: bool,
}

impl maze_options {
    pub(crate) fn query<'a>(&self, start: Cell, goals: &'a [Cell]) -> Query<'a> {
        let query = Query::to_any(start, goals).minimize(self.objective).max_turns(self.max_turns);
        query.facing(self.facing).end_facing(self.end_facing).closest(self.closest)
    }
}

/// Makes a set of options.
#[unsafe(no_mangle)]
pub extern "C" fn maze_options_new(
    out: Option<&mut MaybeUninit<*mut maze_options>>,
) -> maze_status {
    guard_new(out, || Ok(maze_options::default()))
}

/// Frees a set of options. NULL is fine.
#[unsafe(no_mangle)]
pub extern "C" fn maze_options_free(options: Option<Box<maze_options>>) {
    drop(options);
}

/// Sets the objective, in place of any turn cost.
#[unsafe(no_mangle)]
pub extern "C" fn maze_options_set_objective(
    options: Option<&mut maze_options>,
    objective: maze_objective,
) -> maze_status {
    guard(|| {
        given(options)?.objective = values::objective(objective)?;
        Ok(())
    })
}

/// Makes the objective steps + `cost` * turns.
#[unsafe(no_mangle)]
pub extern "C" fn maze_options_set_turn_cost(
    options: Option<&mut maze_options>,
    cost: u64,
) -> maze_status {
    guard(|| {
        u32::try_from(cost).map_err(|_| Error::CostOverflow(cost))?;
        given(options)?.objective = Objective::TurnCost(cost);
        Ok(())
    })
}

/// Allows only routes with at most so many turns. MAZE_NO_LIMIT allows any.
#[unsafe(no_mangle)]
pub extern "C" fn maze_options_set_max_turns(
    options: Option<&mut maze_options>,
    max_turns: u64,
) -> maze_status {
    guard(|| {
        given(options)?.max_turns = Some(max_turns);
        Ok(())
    })
}

/// Counts the turns from a heading at the start. With MAZE_HEADING_NONE, the first heading is free.
#[unsafe(no_mangle)]
pub extern "C" fn maze_options_set_facing(
    options: Option<&mut maze_options>,
    facing: maze_heading,
) -> maze_status {
    guard(|| {
        given(options)?.facing = values::facing(facing)?;
        Ok(())
    })
}

/// Counts the turns needed at the goal to face a heading, unless it is MAZE_HEADING_NONE.
#[unsafe(no_mangle)]
pub extern "C" fn maze_options_set_end_facing(
    options: Option<&mut maze_options>,
    end_facing: maze_heading,
) -> maze_status {
    guard(|| {
        given(options)?.end_facing = values::facing(end_facing)?;
        Ok(())
    })
}

/// Unless `closest` is 0: where there is no route, asks for a best one to a cell nearest a goal by
/// Manhattan distance, which comes with MAZE_CLOSEST. A goal may then be in a wall.
#[unsafe(no_mangle)]
pub extern "C" fn maze_options_set_closest(
    options: Option<&mut maze_options>,
    closest: i32,
) -> maze_status {
    guard(|| {
        given(options)?.closest = closest != 0;
        Ok(())
    })
}
