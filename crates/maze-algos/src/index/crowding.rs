//! A long run beside a row of pillars has an entry to one hub for each gap. Builds and queries compare
//! such entries pair by pair, so past a point it is better to cut the runs into pieces.

use super::entry::Entry;
use super::runs::Run;
use crate::views::runs::Columns;

/// More entries than this to one hub are too many, if they are in the labels of many cells.
const MANY: usize = 16;
/// More than this are too many in any label.
const TOO_MANY: usize = 48;

pub struct Crowding {
    /// The cells that may yet be given many entries to a hub: at first, half of all.
    spare_cells: u32,
    is_too_much: bool,
}

impl Crowding {
    pub fn new(runs: &[Run]) -> Self {
        let cells: u32 = runs.iter().map(|run| run.cols.cells()).sum();
        Self { spare_cells: cells / 2, is_too_much: false }
    }

    /// Takes note of an entry that is about to join the label of some columns.
    #[inline(always)]
    pub fn note(&mut self, label: &[Entry], entry: Entry, cols: Columns) {
        let has =
            |count: usize| label.iter().nth_back(count - 1).is_some_and(|old| old.hub == entry.hub);
        if !has(MANY) {
            return;
        }
        // Each label counts once for each hub.
        if !has(MANY + 1) {
            self.spare_cells = self.spare_cells.saturating_sub(cols.cells());
        }
        self.is_too_much |= self.spare_cells == 0 || has(TOO_MANY);
    }

    pub fn is_too_much(&self) -> bool {
        self.is_too_much
    }
}
