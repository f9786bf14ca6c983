//! The queue of a breadth-first search that has no branch to mispredict.
//!
//! A room's neighbours are queued all at once, from a table, without a look at their marks. So a room
//! may be queued twice, and is marked when it leaves the queue. Each entry carries its own steps, so
//! there is no loop over levels either.

use fearless_simd::{Simd, prelude::*, u64x4};
use maze_model::{Cell, Error, Heading};

use crate::scratch::{ensure_len, scratch_fields};
use crate::views::Exits;
use crate::views::rooms::Rooms;

/// The least room for new entries. The search asks whether to go on each time that is used up.
const SPARE_ENTRIES: usize = 512;

/// The end that a search comes from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Start,
    Goals,
}

/// From the highest bits to the lowest: a room, steps, a side, and the heading that leads back.
#[derive(Clone, Copy)]
pub struct Entry(pub u64);

impl Entry {
    const ROOM_SHIFT: u32 = 34;
    const STEPS_SHIFT: u32 = 3;

    #[inline(always)]
    fn new(steps: u32, room: usize, side: Side, back: Heading) -> Self {
        let place = u64::from(steps) << Self::STEPS_SHIFT | (room as u64) << Self::ROOM_SHIFT;
        Self(place | (side as u64) << 2 | back as u64)
    }

    #[inline(always)]
    pub fn steps(self) -> u32 {
        ((self.0 % (1 << Self::ROOM_SHIFT)) >> Self::STEPS_SHIFT) as u32
    }

    #[inline(always)]
    pub fn room(self) -> usize {
        (self.0 >> Self::ROOM_SHIFT) as usize
    }

    #[inline(always)]
    pub fn side(self) -> Side {
        if self.0 & 4 == 0 { Side::Start } else { Side::Goals }
    }

    #[inline(always)]
    pub fn back(self) -> Heading {
        Heading::from_quarters(self.0 as u32)
    }
}

/// What each set of exits adds to an entry that has no heading.
pub struct Moves<S: Simd>([u64x4<S>; Exits::COUNT]);

impl<S: Simd> Moves<S> {
    #[inline(always)]
    pub fn new(simd: S, rooms: Rooms<'_>) -> Self {
        let moves = Exits::table(|heading| {
            let step = Entry::new(rooms.spacing, 0, Side::Start, heading.reversed()).0;
            step.wrapping_add((heading.offset_in(rooms.pitch) as isize as u64) << Entry::ROOM_SHIFT)
        });
        let mut vectors = [u64x4::splat(simd, 0); Exits::COUNT];
        for (vector, moves) in vectors.iter_mut().zip(&moves) {
            *vector = u64x4::from_slice(simd, moves);
        }
        Self(vectors)
    }
}

#[derive(Default)]
pub struct Queue {
    entries: Vec<u64>,
    head: u32,
    tail: u32,
}

scratch_fields!(Queue: entries);

impl Queue {
    /// Empties the queue, and adds the rooms next to each end. `exits_of` is told of each end that is a
    /// room, and says which ways to go from it.
    pub fn start(
        &mut self,
        rooms: Rooms<'_>,
        ends: impl Iterator<Item = (Cell, Side)> + Clone,
        mut exits_of: impl FnMut(usize, Side) -> Exits,
    ) -> Result<(), Error> {
        (self.head, self.tail) = (0, 0);
        ensure_len(&mut self.entries, 2 * SPARE_ENTRIES)?;
        // A link is the nearer to its rooms, so links go first, and the queue is in order.
        let links = ends.clone().filter(|&(end, _)| !rooms.is_room(end));
        for (end, side) in links.chain(ends.filter(|&(end, _)| rooms.is_room(end))) {
            let exits = rooms.is_room(end).then(|| exits_of(rooms.number(end), side));
            for (heading, room, steps) in rooms.next_to(end) {
                if exits.is_none_or(|exits| exits.has(heading)) {
                    let entries = ensure_len(&mut self.entries, self.tail as usize + 1)?;
                    entries[self.tail as usize] =
                        Entry::new(steps, room, side, heading.reversed()).0;
                    self.tail += 1;
                }
            }
        }
        Ok(())
    }

    /// Gives `visit` each entry in order of steps, and queues the exits that it returns. If it returns
    /// `None`, this stops and returns the entry, which stays in the queue.
    ///
    /// Now and then it asks `goes_on` whether the first entry and the rest can still be of use.
    #[inline(always)]
    pub fn run<S: Simd>(
        &mut self,
        moves: &Moves<S>,
        goes_on: impl Fn(Entry, &[u64]) -> bool,
        mut visit: impl FnMut(Entry) -> Option<Exits>,
    ) -> Result<Option<Entry>, Error> {
        loop {
            let (mut head, mut tail) = (self.head as usize, self.tail);
            let len = self.entries.len().min(2 * (tail as usize - head) + SPARE_ENTRIES);
            let entries = &mut self.entries[..len];
            while head < tail as usize && tail as usize + 4 <= entries.len() {
                let entry = Entry(entries[head]);
                let Some(exits) = visit(entry) else {
                    (self.head, self.tail) = (head as u32, tail);
                    return Ok(Some(entry));
                };
                let next = moves.0[exits.number()] + (entry.0 & !3);
                next.store_slice(&mut entries[tail as usize..tail as usize + 4]);
                tail += exits.len() as u32;
                head += 1;
            }
            let waiting = tail as usize - head;
            self.entries.copy_within(head..tail as usize, 0);
            (self.head, self.tail) = (0, waiting as u32);
            match &ensure_len(&mut self.entries, 2 * waiting + SPARE_ENTRIES)?[..waiting] {
                [first, rest @ ..] if goes_on(Entry(*first), rest) => {}
                _ => return Ok(None),
            }
        }
    }
}
