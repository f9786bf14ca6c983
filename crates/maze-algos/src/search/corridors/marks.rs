//! The marks that a search leaves in the rooms.

use maze_model::bits::ones;
use maze_model::{Cell, Error};

use crate::scratch::{LoggedArray, scratch_fields};
use crate::views::DeadEnds;
use crate::views::rooms::{BATCH, Rooms};

/// A byte for each room, which is 0 until a search comes near the room. Then it gets the room's exits
/// in its low four bits, and the search may change it to anything but 0.
#[derive(Default)]
pub struct RoomMarks {
    batches: LoggedArray<[u8; BATCH]>,
    /// A bit for each room that gets `target_mark` in place of its exits.
    targets: LoggedArray<[u64; BATCH / 64]>,
    target_mark: u8,
}

scratch_fields!(RoomMarks: batches, targets);

impl RoomMarks {
    pub fn reset(
        &mut self,
        rooms: Rooms<'_>,
        targets: &[Cell],
        target_mark: u8,
    ) -> Result<(), Error> {
        let batches = rooms.len().div_ceil(BATCH);
        self.targets.reset(if targets.is_empty() { 0 } else { batches })?;
        for room in targets.iter().map(|&target| rooms.number(target)) {
            self.targets.get_mut(room / BATCH)[room % BATCH / 64] |= 1 << (room % 64);
        }
        self.target_mark = target_mark;
        self.batches.reset(batches)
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
        let marks = self.batches.get_mut(batch);
        match dead_ends {
            Some(dead_ends) => *marks = dead_ends.exits[batch],
            None => rooms.write_exits(batch * BATCH, marks),
        }
        let targets = self.targets.items().get(batch).into_iter().flatten();
        for (marks, &targets) in marks.chunks_mut(64).zip(targets) {
            ones(targets).for_each(|bit| marks[bit as usize] = self.target_mark);
        }
    }
}
