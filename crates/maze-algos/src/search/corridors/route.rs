//! Fewest steps by breadth-first search from both ends.

use std::hint::select_unpredictable;

use maze_model::simd::vectorize;
use maze_model::{Axis, Cell, Error, Heading, Route};

use super::bfs::Bfs;
use super::queue::{Entry, Side};
use crate::request::{Outcome, Request};
use crate::views;
use crate::views::rooms::Rooms;

/// Writes a shortest route, whatever the request's objective, and even if it only wants a count.
pub fn search(bfs: &mut Bfs, request: &Request<'_>, route: &mut Route) -> Result<Outcome, Error> {
    let Request { grid, start, goals, max_cost, .. } = *request;
    route.restart(start);
    if goals.contains(&start) {
        return Ok(Outcome::Found(0));
    }
    let mut rooms = views::rooms(grid)?;
    let mut dead_ends = None;
    if let &[goal] = goals {
        dead_ends = views::dead_ends(rooms, start.manhattan(goal))?;
        bfs.start(rooms, dead_ends, [(start, Side::Start), (goal, Side::Goals)].into_iter(), &[])?;
    } else {
        // Many goals would make a wide frontier, so they only wait to be found. A link cannot.
        if !goals.iter().all(|&goal| rooms.is_room(goal)) {
            rooms = Rooms::of_cells(grid);
        }
        bfs.start(rooms, None, [(start, Side::Start)].into_iter(), goals)?;
    }
    // If one side has run out, there is no route, unless the other is still leaving a dead end.
    let goes_on = |first: Entry, rest: &[u64]| {
        let has_both_sides = rest.iter().any(|&entry| Entry(entry).side() != first.side());
        let may_meet = has_both_sides || rest.len() < 2 || goals.len() > 1;
        may_meet && u64::from(first.steps()) <= max_cost
    };
    let meeting =
        vectorize!(grid.simd_level(), simd => bfs.run(simd, rooms, dead_ends, goes_on, |_, _| {}))?;
    let Some(meeting) = meeting else { return Ok(Outcome::NoRoute) };

    let room = meeting.room();
    let (own, other) = (meeting.back(), bfs.back_from(room));
    let (to_start, to_goal) =
        if meeting.side() == Side::Start { (own, other) } else { (other, own) };
    route.restart(rooms.cell(room));
    trace(bfs, rooms, room, to_start, start, route)?;
    route.reverse();
    if let &[goal] = goals {
        trace(bfs, rooms, room, to_goal, goal, route)?;
    }
    Ok(if route.steps() <= max_cost { Outcome::Found(route.steps()) } else { Outcome::NoRoute })
}

/// Extends a route that has come to `room` back to `end`, beginning with `heading`.
fn trace(
    bfs: &Bfs,
    rooms: Rooms<'_>,
    mut room: usize,
    mut heading: Heading,
    end: Cell,
    route: &mut Route,
) -> Result<(), Error> {
    let [last, other_last] = rooms.at(end).map(|room| room.unwrap_or(usize::MAX));
    let headings = std::iter::from_fn(|| {
        if room == last || room == other_last {
            return None;
        }
        // Each step waits for the one before, and these choices are quicker than a table.
        let [north, east, south, west] =
            Heading::ALL.map(|heading| room.wrapping_add(heading.offset_in(rooms.pitch)));
        let is_across = heading.axis() == Axis::Across;
        room = select_unpredictable(
            heading < Heading::South,
            select_unpredictable(is_across, east, north),
            select_unpredictable(is_across, west, south),
        );
        Some(std::mem::replace(&mut heading, bfs.back_from(room)))
    });
    route.push_moves(headings, rooms.spacing)?;
    route.push_to(end)
}
