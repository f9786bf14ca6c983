//! Private copies of a shared grid, for queries that open their ends. There are as many copies as
//! such queries have run at once, and each copy keeps its own views.

use std::sync::{Mutex, PoisonError};

use maze_model::derived::Change;
use maze_model::memory::TryGrow;
use maze_model::{Cell, Error, Grid};

#[derive(Default)]
pub(super) struct Copies(Mutex<Vec<PrivateCopy>>);

pub(super) struct PrivateCopy {
    grid: Grid,
    /// The cells that were opened for the last query.
    opened: Vec<Cell>,
    /// The cells that have changed in the shared grid since then.
    missed: Vec<Cell>,
}

impl Copies {
    pub fn note(&mut self, change: Change, shared: &Grid) {
        // Past this many changes, a new copy is as quick.
        let most = 64 + shared.cell_count() / 64;
        let copies = self.0.get_mut().unwrap_or_else(PoisonError::into_inner);
        match change {
            Change::All => copies.clear(),
            Change::Wall(cell) | Change::Side(cell) | Change::Cost(cell) => {
                copies.retain_mut(|spare| {
                    spare.missed.len() < most && spare.missed.try_push(cell).is_ok()
                })
            }
        }
    }

    /// A copy that equals `shared`.
    pub fn take(&self, shared: &Grid) -> Result<PrivateCopy, Error> {
        let spare = self.0.lock().unwrap_or_else(PoisonError::into_inner).pop();
        let Some(mut spare) = spare else {
            return Ok(PrivateCopy {
                grid: shared.try_clone()?,
                opened: Vec::new(),
                missed: Vec::new(),
            });
        };
        for cell in spare.opened.drain(..).chain(spare.missed.drain(..)) {
            spare.grid.copy_cell(shared, cell)?;
        }
        Ok(spare)
    }

    pub fn put_back(&self, spare: PrivateCopy) {
        // With no room to keep it, the next query makes another.
        let _ = self.0.lock().unwrap_or_else(PoisonError::into_inner).try_push(spare);
    }
}

impl PrivateCopy {
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn open(&mut self, cell: Cell) -> Result<(), Error> {
        self.opened.try_push(cell)?;
        self.grid.set_wall(cell, false)?;
        self.grid.set_cost(cell, 1)
    }
}
