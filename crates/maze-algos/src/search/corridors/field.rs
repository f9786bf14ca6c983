//! A field of steps at half scale. A breadth-first search counts the rooms, and a link is then one
//! step more than the nearer of its two rooms.

use fearless_simd::{Simd, mask32x16, prelude::*, u32x16};
use maze_model::simd::vectorize;
use maze_model::{Error, Field};

use super::queue::{Entry, Moves, Queue, Side};
use crate::output::{Slot, max_steps, write_front};
use crate::request::Request;
use crate::scratch::{ensure_len, scratch_fields};
use crate::views::rooms::{BATCH, Rooms};
use crate::views::{self, Exits};

const LANES: usize = 16;
/// Until a room has its count, it has this plus its exits, so that a visit reads only one number.
const UNCOUNTED: u32 = !0x0f;

#[derive(Default)]
pub struct RoomField {
    queue: Queue,
    room_counts: Vec<u32>,
}

scratch_fields!(RoomField: queue, room_counts);

impl RoomField {
    /// Finds the steps of each room, and of some that are past the limit.
    pub fn search(&mut self, request: &Request<'_>) -> Result<(), Error> {
        let rooms = views::rooms(request.grid)?;
        let len = rooms.len().next_multiple_of(BATCH) + 2 * margin(rooms);
        let (before, counts) =
            ensure_len(&mut self.room_counts, len)?[..len].split_at_mut(margin(rooms));
        let (batches, after) = counts.split_at_mut(len - 2 * margin(rooms));
        before.fill(UNCOUNTED);
        after.fill(UNCOUNTED);
        let is_within = |first: Entry, _: &[u64]| u64::from(first.steps()) <= request.max_cost;
        let queue = &mut self.queue;
        vectorize!(request.grid.simd_level(), simd => {
            for (batch, counts) in batches.as_chunks_mut::<BATCH>().0.iter_mut().enumerate() {
                let mut exits = [0; BATCH];
                rooms.write_exits(batch * BATCH, &mut exits);
                counts.iter_mut().zip(exits).for_each(|(count, exits)| *count = UNCOUNTED | u32::from(exits));
            }
            let counts = &mut *batches;
            let mut visit = move |room: usize, steps: u32| {
                let old = counts[room];
                counts[room] = old.min(steps);
                Exits::from_number(old.saturating_sub(UNCOUNTED) as usize)
            };
            queue.start(rooms, request.goals.iter().map(|&goal| (goal, Side::Start)), |room, _| visit(room, 0))?;
            queue.run(&Moves::new(simd, rooms), is_within, move |entry| {
                Some(visit(entry.room(), entry.steps()).without(entry.back()))
            })
        })?;
        Ok(())
    }

    /// Writes a count for every cell, after a search.
    pub fn write<T: Slot>(&self, request: &Request<'_>, field: &mut [T]) -> Result<(), Error> {
        let rooms = views::rooms(request.grid)?;
        let max_steps = max_steps(request);
        let counts = &self.room_counts;
        vectorize!(request.grid.simd_level(), simd => add_links(simd, rooms, max_steps, counts, field));
        request.goals.iter().for_each(|&goal| field[request.grid.number(goal)] = T::of(0));
        Ok(())
    }

    /// Writes a count for every cell of the grid with thin walls whose lattice the request is on.
    pub fn write_thin<T: Slot>(&self, request: &Request<'_>, field: &mut [T]) -> Result<(), Error> {
        let rooms = views::rooms(request.grid)?;
        let max_steps = max_steps(request);
        let rows = field.chunks_mut(request.grid.cols() as usize / 2);
        for (row, counts) in rows.zip(self.room_counts[margin(rooms)..].chunks(rooms.pitch)) {
            for (slot, &count) in row.iter_mut().zip(counts) {
                *slot = T::of(if count <= max_steps { count / 2 } else { Field::UNREACHED });
            }
        }
        Ok(())
    }
}

/// The counts that lie before the first room and after the last, for the links at the grid's edge.
fn margin(rooms: Rooms<'_>) -> usize {
    rooms.pitch + LANES
}

/// Writes a field from the counts of its rooms, which begin with their [`margin`].
#[inline(always)]
fn add_links<S: Simd, T: Slot>(
    simd: S,
    rooms: Rooms<'_>,
    max_steps: u32,
    counts: &[u32],
    field: &mut [T],
) {
    let Rooms { grid, origin, pitch, .. } = rooms;
    let unreached = u32x16::splat(simd, Field::UNREACHED);
    for (row, cells) in (0..).zip(field.chunks_mut(grid.cols() as usize)) {
        // The rooms of this row or else the row above, and the other room of each link.
        let own = LANES + (row + 2 - origin.row) as usize / 2 * pitch;
        let has_rooms = row % 2 == origin.row;
        let beside = if origin.col == 0 { own + 1 } else { own - 1 };
        let other = if has_rooms { beside } else { own + pitch };
        let [own, other] = [own, other].map(|first| counts[first..].as_chunks::<LANES>().0.iter());
        let open: &[u32] = bytemuck::cast_slice(grid.bits().lines(row, 1));
        for ((cells, &open), (own, other)) in
            cells.chunks_mut(2 * LANES).zip(open).zip(own.zip(other))
        {
            let own = u32x16::from_slice(simd, own);
            let links = own.min(u32x16::from_slice(simd, other)).min(unreached - 1) + 1;
            let (at_rooms, between) = if has_rooms { (own, links) } else { (links, unreached) };
            let (low, high) = if origin.col == 0 {
                at_rooms.interleave(between)
            } else {
                between.interleave(at_rooms)
            };
            let (first, second) = cells.split_at_mut(cells.len().min(LANES));
            for (slots, counts, open) in [(first, low, open), (second, high, open >> LANES)] {
                let is_kept =
                    mask32x16::from_bitmask(simd, open.into()) & counts.simd_le(max_steps);
                write_front(is_kept.select(counts, unreached), slots);
            }
        }
    }
}
