//! Reads a route out of the labels. Each run that a way passes has the rest of that way in its own
//! label, so a way need only say how far to go before looking again.

use maze_model::{Axis, Cell, Heading};

use super::labels::Labels;
use super::meeting::Meeting;
use super::way::Way;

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
    fn best_way(&self) -> Way {
        let label = self.labels.of(self.cell).expect("a way passes only open cells");
        let mut place = label.first;
        while self.labels.way(place).hub < self.meeting.hub {
            place += 1;
        }
        let steps = |way: Way| way.taken_from(self.cell.col).steps_to(self.meeting.col);
        let mut best = self.labels.way(place);
        for place in place + 1..label.end {
            let way = self.labels.way(place);
            if way.hub != self.meeting.hub {
                break;
            }
            if steps(way) < steps(best) {
                best = way;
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
            let way = self.best_way();
            self.jump = way.jump();
            let is_on_hub = self.jump == 0;
            let door =
                if is_on_hub { self.meeting.col } else { way.doors().nearest(self.cell.col) };
            let col = std::mem::replace(&mut self.cell.col, door);
            if col != door {
                return Some((Axis::Across.heading(col < door), col.abs_diff(door)));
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
