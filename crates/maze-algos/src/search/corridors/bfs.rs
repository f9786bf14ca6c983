//! Breadth-first search that marks each room with its side and the way back.

use fearless_simd::Simd;
use maze_model::{Cell, Error, Heading};

use super::marks::RoomMarks;
use super::queue::{Entry, Moves, Queue, Side};
use crate::scratch::scratch_fields;
use crate::views::rooms::{Rooms, UNVISITED};
use crate::views::{DeadEnds, Exits};

/// A visited room's mark has no exits. It keeps the one flag of [`UNVISITED`] that stands for its
/// side, and has the heading that leads back in its top two bits.
const fn visited_mark(side: usize, back: Heading) -> u8 {
    (back as u8) << 6 | 0x10 << side
}

/// What an entry does to a room: the exits to queue, above the room's new mark. It is 0 if the search
/// must stop at the room, because the room has no exits yet or the other side has visited it.
const fn visit(mark: u8, side: usize, back: Heading) -> u16 {
    let new_mark = visited_mark(side, back);
    if mark & UNVISITED == UNVISITED {
        (Exits::from_number(mark as usize).without(back).number() as u16) << 8 | new_mark as u16
    } else if mark & new_mark & UNVISITED != 0 {
        mark as u16
    } else {
        0
    }
}

/// Each [`visit`], by mark, side and heading. A look-up is quicker than working it out.
static VISITS: [u16; 256 * 8] = {
    let mut visits = [0; _];
    let mut case = 0;
    while case < visits.len() {
        visits[case] = visit((case / 8) as u8, case % 8 / 4, Heading::from_quarters(case as u32));
        case += 1;
    }
    visits
};

#[derive(Default)]
pub struct Bfs {
    pub marks: RoomMarks,
    pub queue: Queue,
}

scratch_fields!(Bfs: marks, queue);

impl Bfs {
    /// Makes ready to search from `ends`. Each of `targets` is a room that the side of the goals has
    /// visited, but does not go on from.
    pub fn start(
        &mut self,
        rooms: Rooms<'_>,
        dead_ends: Option<&DeadEnds>,
        ends: impl Iterator<Item = (Cell, Side)> + Clone,
        targets: &[Cell],
    ) -> Result<(), Error> {
        let Self { marks, queue } = self;
        marks.reset(rooms, targets, visited_mark(Side::Goals as usize, Heading::North))?;
        queue.start(rooms, ends, |room, side| {
            if marks.get(room) == 0 {
                marks.prepare(rooms, dead_ends, room);
            }
            let mark = visited_mark(side as usize, Heading::North);
            Exits::from_number(std::mem::replace(&mut marks.all_mut()[room], mark).into())
        })
    }

    /// The heading that leads back from a visited room.
    #[inline(always)]
    pub fn back_from(&self, room: usize) -> Heading {
        Heading::from_quarters((self.marks.get(room) >> 6).into())
    }

    /// Gives `on_entry` each entry in order of steps, and whether it is the first for its room.
    /// Returns the first entry for a room that the other side has visited, if it comes to one.
    #[inline(always)]
    pub fn run<S: Simd>(
        &mut self,
        simd: S,
        rooms: Rooms<'_>,
        dead_ends: Option<&DeadEnds>,
        goes_on: impl Fn(Entry, &[u64]) -> bool,
        mut on_entry: impl FnMut(Entry, bool),
    ) -> Result<Option<Entry>, Error> {
        let moves = Moves::new(simd, rooms);
        loop {
            let marks = self.marks.all_mut();
            let stop = self.queue.run(&moves, &goes_on, |entry| {
                let mark = &mut marks[entry.room()];
                let visit = usize::from(VISITS[8 * usize::from(*mark) + entry.0 as usize % 8]);
                (visit != 0).then(|| {
                    on_entry(entry, std::mem::replace(mark, visit as u8) != visit as u8);
                    Exits::from_number(visit >> 8)
                })
            })?;
            match stop {
                Some(entry) if self.marks.get(entry.room()) == 0 => {
                    self.marks.prepare(rooms, dead_ends, entry.room());
                }
                _ => return Ok(stop),
            }
        }
    }
}
