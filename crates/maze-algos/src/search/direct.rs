//! Tries the routes that would be best with no walls: a straight line, or one bend.

use maze_model::bits::Bits;
use maze_model::{Axis, Cell, Error, Grid, Heading, Route};

use crate::request::{Outcome, Request, Want};
use crate::views;

/// A route through `bend`, which may be one of its ends.
#[derive(Clone, Copy)]
struct Bent {
    bend: Cell,
    turns: u64,
}

/// The route to a goal that goes along its row first, and the one that goes along its column first.
#[inline(always)]
fn routes_to(request: &Request<'_>, goal: Cell) -> [Bent; 2] {
    let start = request.start;
    let through = |bend: Cell| {
        if !request.has_facings() {
            return Bent { bend, turns: u64::from(goal.row != start.row && goal.col != start.col) };
        }
        Bent { bend, turns: turns_with_facings(request, bend, goal) }
    };
    [through(Cell::new(start.row, goal.col)), through(Cell::new(goal.row, start.col))]
}

#[inline(never)]
fn turns_with_facings(request: &Request<'_>, bend: Cell, goal: Cell) -> u64 {
    let mut heading = request.facing;
    let mut turns = 0;
    for next in [request.start.heading_to(bend), bend.heading_to(goal), request.end_facing] {
        turns += Heading::turns_between(heading, next);
        heading = next.or(heading);
    }
    turns
}

/// It gives up if walls matter.
#[inline(always)]
pub fn search(request: &Request<'_>, route: &mut Route) -> Result<Outcome, Error> {
    let Request { grid, start, .. } = *request;
    let goal = if let &[goal] = request.goals { goal } else { best_goal(request) };
    let [row_first, column_first] = routes_to(request, goal);
    let turns = row_first.turns.min(column_first.turns);
    let score = request.score(start.manhattan(goal), turns);
    if score > request.max_cost {
        return Ok(Outcome::NoRoute);
    }
    if turns > request.max_turns {
        return Ok(Outcome::GaveUp);
    }

    // Rows are tested before columns, because they are the quicker to scan.
    let is_clear = |route: Bent, along_row: Cell, along_column: Cell| {
        route.turns == turns
            && is_line_clear(grid.bits(), Axis::Across, along_row, route.bend)
            && is_column_clear(grid, along_column, route.bend)
    };
    let is_straight = start.row == goal.row || start.col == goal.col;
    let bend = if is_clear(row_first, start, goal) {
        row_first.bend
    } else if !is_straight && is_clear(column_first, goal, start) {
        column_first.bend
    } else {
        return Ok(Outcome::GaveUp);
    };
    if request.want == Want::Route {
        route.restart(start);
        route.push_to(bend)?;
        route.push_to(goal)?;
    }
    Ok(Outcome::Found(score))
}

/// The goal that would be best with no walls.
#[inline(never)]
fn best_goal(request: &Request<'_>) -> Cell {
    let prices = request.prices;
    let mut best = request.start;
    let mut least = u64::MAX;
    for &goal in request.goals {
        let steps = request.start.manhattan(goal);
        // Most goals are ruled out before their turns need to be worked out.
        let bends = goal.row != request.start.row && goal.col != request.start.col;
        if prices.of(steps, bends.into()) >= least {
            continue;
        }
        let [one, other] = routes_to(request, goal);
        let price = prices.of(steps, one.turns.min(other.turns));
        if price < least {
            least = price;
            best = goal;
        }
    }
    best
}

#[inline(always)]
fn is_column_clear(grid: &Grid, from: Cell, to: Cell) -> bool {
    /// So few rows are read before a view of the columns could be looked up.
    const SHORT: u32 = 64;
    if from.row.abs_diff(to.row) > SHORT
        && let Some(columns) = views::ready_columns(grid)
    {
        return is_line_clear(columns, Axis::Down, from, to);
    }
    let rows = grid.bits();
    (from.row.min(to.row)..from.row.max(to.row) + 1).all(|row| rows.get(rows.index(row, from.col)))
}

#[inline(always)]
fn is_line_clear(lines: Bits<'_>, axis: Axis, from: Cell, to: Cell) -> bool {
    let (line, from) = axis.split(from);
    let (_, to) = axis.split(to);
    let last = from.max(to);
    (from.min(to)..last + 1).step_by(64).all(|place| {
        lines.word_at(lines.index(line, place)).trailing_ones() > (last - place).min(63)
    })
}
