use std::sync::{Mutex, OnceLock, PoisonError};

use crate::memory::TryGrow;
use crate::{Cell, Error};

/// A view that is brought up to date by the first reader that needs it, so that changing a wall
/// only has to make a note.
#[derive(Default)]
pub(super) struct Lazy<T> {
    current: OnceLock<T>,
    stale: Mutex<Stale<T>>,
}

#[derive(Default)]
struct Stale<T> {
    view: T,
    /// All that `view` has missed. If there is nothing here, it is only storage to build in.
    changes: Vec<Cell>,
}

impl<T: Default> Lazy<T> {
    #[inline]
    pub fn ready(&self) -> Option<&T> {
        self.current.get()
    }

    #[inline]
    pub fn get(
        &self,
        build: impl FnOnce(&mut T) -> Result<(), Error>,
        patch: impl Fn(&mut T, Cell),
    ) -> Result<&T, Error> {
        self.ready().map_or_else(|| self.refresh(build, patch), Ok)
    }

    /// Works on the storage of a view that is not yet built.
    pub fn prepare(&self, change: impl FnOnce(&mut T) -> Result<(), Error>) -> Result<(), Error> {
        let mut stale = self.stale.lock().unwrap_or_else(PoisonError::into_inner);
        if self.ready().is_some() { Ok(()) } else { change(&mut stale.view) }
    }

    #[cold]
    fn refresh(
        &self,
        build: impl FnOnce(&mut T) -> Result<(), Error>,
        patch: impl Fn(&mut T, Cell),
    ) -> Result<&T, Error> {
        let mut stale = self.stale.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(view) = self.ready() {
            return Ok(view);
        }
        let Stale { view, changes } = &mut *stale;
        if changes.is_empty() {
            build(view)?;
        }
        changes.drain(..).for_each(|cell| patch(view, cell));
        Ok(self.current.get_or_init(|| std::mem::take(view)))
    }

    #[inline]
    pub fn forget(&mut self) {
        self.retire().1.clear();
    }

    /// Past `most` changes the view is built again instead.
    #[inline]
    pub fn note_change(&mut self, cell: Cell, most: usize) {
        let (was_current, changes) = self.retire();
        let can_patch = was_current || !changes.is_empty();
        if can_patch && (changes.len() >= most || changes.try_push(cell).is_err()) {
            changes.clear();
        }
    }

    /// Returns whether the view was current until now, and the list of changes.
    #[inline]
    fn retire(&mut self) -> (bool, &mut Vec<Cell>) {
        let stale = self.stale.get_mut().unwrap_or_else(PoisonError::into_inner);
        let was_current = self.current.take().map(|view| stale.view = view).is_some();
        (was_current, &mut stale.changes)
    }
}
