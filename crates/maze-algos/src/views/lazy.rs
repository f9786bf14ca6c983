//! A view that is brought up to date by the first reader that needs it, so that changing a wall
//! only has to record the cell.

use std::sync::{Mutex, OnceLock, PoisonError};

use maze_model::memory::TryGrow;
use maze_model::{Cell, Error, Grid};

#[derive(Default)]
pub(super) struct Lazy<T> {
    current: OnceLock<T>,
    stale: Mutex<Stale<T>>,
}

/// The view while it is not current.
#[derive(Default)]
struct Stale<T> {
    view: T,
    /// Whether `missed` has every change. If not, the view is only storage to build in.
    can_patch: bool,
    /// The cells that have changed. The list is allocated with the view, so an edit allocates
    /// nothing.
    missed: Vec<Cell>,
}

/// Past this many changes, it is quicker to build a view again: a patch costs about as much as
/// building 256 cells.
pub(super) fn max_changes(grid: &Grid) -> usize {
    8 + grid.cell_count() / 256
}

/// A patch that never gives up.
pub(super) fn always<T>(patch: impl Fn(&mut T, Cell)) -> impl FnMut(&mut T, Cell) -> bool {
    move |view, cell| {
        patch(view, cell);
        true
    }
}

impl<T: Default> Lazy<T> {
    #[inline]
    pub fn ready(&self) -> Option<&T> {
        self.current.get()
    }

    /// The view, once it is current. `patch` may give up, by returning false, and it is then built.
    #[inline]
    pub fn get(
        &self,
        max_changes: usize,
        mut build: impl FnMut(&mut T) -> Result<(), Error>,
        mut patch: impl FnMut(&mut T, Cell) -> bool,
    ) -> Result<&T, Error> {
        match self.ready() {
            Some(view) => Ok(view),
            None => self.refresh(max_changes, &mut build, &mut patch),
        }
    }

    #[cold]
    fn refresh(
        &self,
        max_changes: usize,
        build: &mut dyn FnMut(&mut T) -> Result<(), Error>,
        patch: &mut dyn FnMut(&mut T, Cell) -> bool,
    ) -> Result<&T, Error> {
        let mut stale = self.stale.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(view) = self.ready() {
            return Ok(view);
        }
        let Stale { view, can_patch, missed } = &mut *stale;
        let is_patched = *can_patch && missed.iter().all(|&cell| patch(view, cell));
        *can_patch = false;
        if !is_patched {
            build(view)?;
        }
        missed.clear();
        missed.try_make_room(max_changes)?;
        *can_patch = true;
        Ok(self.current.get_or_init(|| std::mem::take(view)))
    }

    /// Lets `reserve` take storage for a view that is not current.
    pub fn reserve(&self, reserve: impl FnOnce(&mut T) -> Result<(), Error>) -> Result<(), Error> {
        reserve(&mut self.stale.lock().unwrap_or_else(PoisonError::into_inner).view)
    }

    /// Marks the view as wholly out of date, and keeps its storage.
    #[inline]
    pub fn forget(&mut self) {
        self.retire().can_patch = false;
    }

    #[inline]
    pub fn note(&mut self, cell: Cell) {
        let stale = self.retire();
        if stale.missed.len() < stale.missed.capacity() {
            stale.missed.push(cell);
        } else {
            stale.can_patch = false;
        }
    }

    #[inline]
    fn retire(&mut self) -> &mut Stale<T> {
        let stale = self.stale.get_mut().unwrap_or_else(PoisonError::into_inner);
        if let Some(view) = self.current.take() {
            stale.view = view;
        }
        stale
    }
}

#[cfg(test)]
mod tests {
    use std::fmt::Write;

    use super::*;

    /// The view is a list of what was done to it.
    fn read(lazy: &Lazy<String>) -> &str {
        let build = |view: &mut String| {
            *view += "built ";
            Ok(())
        };
        lazy.get(8, build, |view, cell| write!(view, "{cell} ").is_ok()).unwrap()
    }

    #[test]
    fn it_is_patched_for_a_few_changes_and_built_for_many() {
        let mut lazy = Lazy::default();
        lazy.note(Cell::new(9, 9));
        assert_eq!(lazy.get(8, |_| Err(Error::OutOfMemory), |_, _| true), Err(Error::OutOfMemory));
        assert_eq!((read(&lazy), read(&lazy)), ("built ", "built "));
        (0..2).for_each(|col| lazy.note(Cell::new(0, col)));
        assert_eq!(lazy.ready(), None);
        assert_eq!(read(&lazy), "built 0,0 0,1 ");
        (0..9).for_each(|col| lazy.note(Cell::new(1, col)));
        assert_eq!(read(&lazy), "built 0,0 0,1 built ");
        lazy.note(Cell::new(2, 0));
        lazy.forget();
        assert_eq!(read(&lazy), "built 0,0 0,1 built built ");
    }
}
