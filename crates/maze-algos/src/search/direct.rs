//! Tries the routes that would be best with no walls: a straight line, or one bend.

use maze_model::Axis;
use maze_model::{Cell, Grid, Heading};

use crate::query::Query;

/// A route through `bend`, which may be one of its ends.
#[derive(Clone, Copy)]
pub struct Direct {
    pub bend: Cell,
    pub goal: Cell,
    pub turns: u64,
}

/// A best route, if walls do not matter to this query.
#[inline(always)]
pub fn find(grid: &Grid, query: &Query<'_>) -> Option<Direct> {
    let start = query.start;
    let bends = |goal: Cell| {
        [Cell::new(start.row, goal.col), Cell::new(goal.row, start.col)].map(|bend| {
            let (mut heading, mut turns) = (query.facing, 0);
            for next in [start.heading_to(bend), bend.heading_to(goal), query.end_facing] {
                turns += Heading::turns_between(heading, next);
                heading = next.or(heading);
            }
            Direct { bend, goal, turns }
        })
    };
    let fewest = |[first, second]: [Direct; 2]| first.turns.min(second.turns);
    let goal = match query.goals() {
        &[goal] => goal,
        goals => {
            let mut best = (u64::MAX, start);
            for &goal in goals {
                // Most goals are ruled out before their turns need to be worked out.
                let cost = |turns| query.prices().of(start.manhattan(goal), turns);
                if cost(u64::from(goal.row != start.row && goal.col != start.col)) < best.0 {
                    best = best.min((cost(fewest(bends(goal))), goal));
                }
            }
            best.1
        }
    };
    let routes = bends(goal);
    let most = fewest(routes).min(query.max_turns);
    let is_straight = start.row == goal.row || start.col == goal.col;
    let [first, second] = routes;
    // Rows come first, because they are the quicker to scan.
    if first.turns <= most
        && is_clear(grid, Axis::Across, start, first.bend)
        && is_clear(grid, Axis::Down, goal, first.bend)
    {
        return Some(first);
    }
    let fits = !is_straight
        && second.turns <= most
        && is_clear(grid, Axis::Across, goal, second.bend)
        && is_clear(grid, Axis::Down, start, second.bend);
    fits.then_some(second)
}

/// Whether a line along `axis` is open from `from`, which is open, to `to`.
#[inline(always)]
fn is_clear(grid: &Grid, axis: Axis, from: Cell, to: Cell) -> bool {
    let ((line, from), (_, to)) = (axis.split(from), axis.split(to));
    let (first, last) = (from.min(to), from.max(to));
    let Some(lines) =
        (if axis == Axis::Across { Some(grid.bits()) } else { crate::views::ready_columns(grid) })
    else {
        let rows = grid.bits();
        return (first..last + 1).all(|row| rows.get(rows.index(row, line)));
    };
    (first..last + 1).step_by(64).all(|place| {
        lines.word_at(lines.index(line, place)).trailing_ones() > (last - place).min(63)
    })
}
