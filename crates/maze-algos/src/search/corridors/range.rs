//! The cells within a limit on steps, by a breadth-first search whose cost follows those cells.

use maze_model::Error;
use maze_model::memory::TryGrow;
use maze_model::simd::vectorize;

use super::bfs::Bfs;
use super::queue::{Entry, Side};
use crate::output::Reached;
use crate::request::Request;
use crate::views::rooms::Rooms;

pub fn search(
    bfs: &mut Bfs,
    request: &Request<'_>,
    reached: &mut Vec<Reached>,
) -> Result<(), Error> {
    request.goals.iter().try_for_each(|&cell| reached.try_push(Reached { cell, cost: 0 }))?;
    reached.sort_unstable();
    reached.dedup();
    let rooms = Rooms::of_cells(request.grid);
    bfs.start(rooms, None, request.goals.iter().map(|&goal| (goal, Side::Start)), &[])?;
    let is_within = |entry: Entry| u64::from(entry.steps()) <= request.max_cost;
    let mut result = Ok(());
    let add = |entry: Entry, is_first: bool| {
        if is_first && is_within(entry) && result.is_ok() {
            result =
                reached.try_push(Reached { cell: rooms.cell(entry.room()), cost: entry.steps() });
        }
    };
    vectorize!(request.grid.simd_level(), simd => bfs.run(simd, rooms, None, |first, _| is_within(first), add))?;
    result
}
