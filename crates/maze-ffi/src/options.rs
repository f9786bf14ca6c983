//! The options of a query.

use std::mem::MaybeUninit;

use maze_algos::{Cell, Error, FieldQuery, Heading, Objective, Query, Role};

use crate::boundary::{array, given, guard, guard_new};
use crate::status::*;
use crate::values::{self, MAZE_NO_LIMIT, maze_heading, maze_objective};

/// What a route, a count or a field minimizes, and its limits. At first: least cost, and nothing else.
#[derive(Clone)]
pub struct maze_options {
    objective: Objective,
    max_turns: u64,
    max_cost: u64,
    facing: Option<Heading>,
    end_facing: Option<Heading>,
    closest: bool,
    open_ends: bool,
    own_costs: Vec<u32>,
}

static DEFAULT: maze_options = maze_options {
    objective: Objective::Cost,
    max_turns: MAZE_NO_LIMIT,
    max_cost: MAZE_NO_LIMIT,
    facing: None,
    end_facing: None,
    closest: false,
    open_ends: false,
    own_costs: Vec::new(),
};

/// A caller's options, which may be null.
#[inline]
pub(crate) fn or_default(options: Option<&maze_options>) -> &maze_options {
    options.unwrap_or(&DEFAULT)
}

impl maze_options {
    #[inline]
    pub(crate) fn query<'a>(&self, start: Cell, goals: &'a [Cell]) -> Result<Query<'a>, Stop> {
        if !self.own_costs.is_empty() {
            return Err(Stop(MAZE_ERROR_BAD_OPTION));
        }
        Ok(Query::to_any(start, goals)
            .minimize(self.objective)
            .max_turns(self.max_turns)
            .max_cost(self.max_cost)
            .facing(self.facing)
            .end_facing(self.end_facing)
            .closest(self.closest)
            .open_ends(self.open_ends))
    }

    /// `role` says whether `ends` are starts or goals.
    pub(crate) fn field_query<'a>(
        &'a self,
        role: Role,
        ends: &'a [Cell],
    ) -> Result<FieldQuery<'a>, Stop> {
        let measure = self.objective.try_into().map_err(|_| Stop(MAZE_ERROR_BAD_OPTION))?;
        if self.max_turns != MAZE_NO_LIMIT {
            return Err(Stop(MAZE_ERROR_BAD_OPTION));
        }
        let query = match role {
            Role::Goal => FieldQuery::to_goals(ends),
            _ => FieldQuery::from_starts(ends),
        };
        Ok(query
            .measure(measure)
            .max_cost(self.max_cost)
            .facing(self.facing)
            .end_facing(self.end_facing)
            .open_ends(self.open_ends)
            .own_costs(&self.own_costs))
    }
}

/// Makes a set of options.
#[unsafe(no_mangle)]
pub extern "C" fn maze_options_new(
    out: Option<&mut MaybeUninit<*mut maze_options>>,
) -> maze_status {
    guard_new(out, || Ok(DEFAULT.clone()))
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

/// Makes the objective the cost of the cells entered + `cost` * turns. More than UINT32_MAX is
/// MAZE_ERROR_COST_OVERFLOW.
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
        given(options)?.max_turns = max_turns;
        Ok(())
    })
}

/// Allows only routes whose minimized number, and of a pair the first, is at most this. The search
/// stops there. MAZE_NO_LIMIT allows any.
#[unsafe(no_mangle)]
pub extern "C" fn maze_options_set_max_cost(
    options: Option<&mut maze_options>,
    max_cost: u64,
) -> maze_status {
    guard(|| {
        given(options)?.max_cost = max_cost;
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
/// Manhattan distance, within the limits. It comes with MAZE_CLOSEST, and a goal may then be in a wall.
/// A field has no use for it, and maze_count refuses it with MAZE_ERROR_BAD_OPTION.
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

/// Unless `open_ends` is 0, makes the starts and the goals open cells of cost 1, for each query alone. So
/// a unit can be a wall to every other, on a grid that threads share.
///
/// The first such query on a grid copies it, and the grid keeps a copy for each that runs at the same
/// time. After that, it costs an edit for each end. Where those in walls outnumber an eighth of the
/// grid's side, its views are built again.
#[unsafe(no_mangle)]
pub extern "C" fn maze_options_set_open_ends(
    options: Option<&mut maze_options>,
    open_ends: i32,
) -> maze_status {
    guard(|| {
        given(options)?.open_ends = open_ends != 0;
        Ok(())
    })
}

/// Gives each start or goal of a field a cost of its own, which is added to the routes that use it. The
/// costs are copied. There must be one for each end, or none, and for a route or a count there must be
/// none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn maze_options_set_own_costs(
    options: Option<&mut maze_options>,
    costs: *const u32,
    count: usize,
) -> maze_status {
    guard(|| {
        let own_costs = &mut given(options)?.own_costs;
        // SAFETY: the caller vouches for the array.
        let costs = unsafe { array(costs, count) }?;
        let more = count.saturating_sub(own_costs.len());
        own_costs.try_reserve(more).map_err(|_| Error::OutOfMemory)?;
        own_costs.clear();
        own_costs.extend_from_slice(costs);
        Ok(())
    })
}
