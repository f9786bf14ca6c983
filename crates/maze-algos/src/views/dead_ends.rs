//! Dead-end filling: takes away each exit that leads into a dead end, until only loops are left.
//!
//! A room in a dead end keeps its one exit toward the loops. So searches from both ends still meet,
//! and look into no other dead end on the way. In a perfect maze they only walk along the route.

use maze_model::memory::TryGrow;
use maze_model::{Error, Heading};

use super::rooms::{BATCH, Rooms};
use super::scan::Exits;

#[derive(Default)]
pub struct DeadEnds {
    /// What [`Rooms::write_exits`] gives, less those exits.
    pub exits: Vec<[u8; BATCH]>,
    pub has_loops: bool,
}

impl DeadEnds {
    pub(super) fn reserve(&mut self, rooms: Rooms<'_>) -> Result<(), Error> {
        self.exits.clear();
        self.exits.try_make_room(rooms.len().div_ceil(BATCH))
    }

    pub(super) fn build(&mut self, rooms: Rooms<'_>) -> Result<(), Error> {
        self.exits.clear();
        self.exits.try_resize(rooms.len().div_ceil(BATCH), [0; BATCH])?;
        for (batch, exits) in self.exits.iter_mut().enumerate() {
            rooms.write_exits(batch * BATCH, exits);
        }
        let bytes = self.exits.as_flattened_mut();
        let exits_of = |byte: u8| Exits::from_number(usize::from(byte) % Exits::COUNT);
        let headings = Exits::table(|heading| heading as u32);
        for mut room in 0..bytes.len() {
            while exits_of(bytes[room]).len() == 1 {
                let heading = Heading::from_quarters(headings[exits_of(bytes[room]).number()][0]);
                room = room.wrapping_add(heading.offset_in(rooms.pitch));
                if !exits_of(bytes[room]).has(heading.reversed()) {
                    break;
                }
                bytes[room] ^= Exits::only(heading.reversed()).number() as u8;
            }
        }
        self.has_loops = bytes.iter().any(|&byte| exits_of(byte).len() > 1);
        Ok(())
    }
}
