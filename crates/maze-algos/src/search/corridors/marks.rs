//! The marks that a search leaves in the rooms.

use maze_model::Error;

use crate::scratch::{LoggedArray, scratch_fields};
use crate::views::DeadEnds;
use crate::views::rooms::{BATCH, Rooms};

/// A byte for each room, which is 0 until a search comes near the room. Then it gets the room's exits
/// in its low four bits, and the search may change it to anything but 0.
#[derive(Default)]
pub struct RoomMarks {
    batches: LoggedArray<[u8; BATCH]>,
}

scratch_fields!(RoomMarks: batches);

impl RoomMarks {
    pub fn reset(&mut self, rooms: Rooms<'_>) -> Result<(), Error> {
        self.batches.reset(rooms.len().div_ceil(BATCH))
    }

    #[inline(always)]
    pub fn get(&self, room: usize) -> u8 {
        self.batches.items().as_flattened()[room]
    }

    #[inline(always)]
    pub fn all_mut(&mut self) -> &mut [u8] {
        self.batches.split().0.as_flattened_mut()
    }

    /// Gives a room whose mark is 0 its exits, and the rooms near it too.
    #[inline(never)]
    pub fn prepare(&mut self, rooms: Rooms<'_>, dead_ends: Option<&DeadEnds>, room: usize) {
        let batch = room / BATCH;
        match dead_ends {
            Some(dead_ends) => *self.batches.get_mut(batch) = dead_ends.exits[batch],
            None => rooms.write_exits(batch * BATCH, self.batches.get_mut(batch)),
        }
    }
}
