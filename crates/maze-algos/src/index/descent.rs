//! Reads a route out of the labels. Each run on the way to a hub has the rest of the way in its own
//! label, so an entry only has to say how far to go before the next look-up.

use maze_model::{Axis, Cell, Heading};

use super::entry::Entry;
use super::labels::Labels;
use super::merge::Meeting;

/// The legs from a cell to a meeting, as headings and steps.
pub struct Descent<'a> {
    labels: &'a Labels,
    meeting: Meeting,
    cell: Cell,
    /// The rows to go down, or up if negative, before the next look.
    jump: i32,
}

impl<'a> Descent<'a> {
    pub fn new(labels: &'a Labels, cell: Cell, meeting: Meeting) -> Self {
        Self { labels, meeting, cell, jump: 0 }
    }

    #[inline(always)]
    fn best_entry(&self) -> Entry {
        let label = self.labels.of(self.cell).expect("an entry leads to an open cell");
        let mut place = label.first;
        while self.labels.entry(place).hub < self.meeting.hub {
            place += 1;
        }
        let steps = |entry: Entry| entry.starting_at(self.cell.col).steps_to(self.meeting.col);
        let mut best = self.labels.entry(place);
        for place in place + 1..label.end {
            let entry = self.labels.entry(place);
            if entry.hub != self.meeting.hub {
                break;
            }
            if steps(entry) < steps(best) {
                best = entry;
            }
        }
        best
    }
}

impl Iterator for Descent<'_> {
    type Item = (Heading, u32);

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        if self.jump == 0 {
            let entry = self.best_entry();
            self.jump = entry.jump();
            let is_on_hub = self.jump == 0;
            let exit =
                if is_on_hub { self.meeting.col } else { entry.exits().nearest(self.cell.col) };
            let col = std::mem::replace(&mut self.cell.col, exit);
            if col != exit {
                return Some((Axis::Across.heading(col < exit), col.abs_diff(exit)));
            }
            if is_on_hub {
                return None;
            }
        }
        let jump = std::mem::take(&mut self.jump);
        self.cell.row = self.cell.row.wrapping_add_signed(jump);
        Some((Axis::Down.heading(jump > 0), jump.unsigned_abs()))
    }
}
