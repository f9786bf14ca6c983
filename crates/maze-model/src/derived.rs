//! Data that is worked out from a grid and kept with it, so that every thread shares one copy.
//!
//! ```
//! use maze_model::derived::{Change, Derived};
//! use maze_model::{Cell, Grid};
//!
//! #[derive(Default)]
//! struct Edits(u32);
//!
//! impl Derived for Edits {
//!     fn update(&mut self, _: &Grid, _: Change) {
//!         self.0 += 1;
//!     }
//! }
//!
//! let mut grid = Grid::new(2, 2)?;
//! assert_eq!(grid.derived::<Edits>()?.0, 0);
//! grid.set_wall(Cell::new(1, 1), true)?;
//! assert_eq!(grid.derived::<Edits>()?.0, 1);
//! # Ok::<(), maze_model::Error>(())
//! ```

use std::any::Any;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::sync::OnceLock;

use crate::memory::TryGrow;
use crate::{Cell, Error, Grid};

/// What has happened to a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Change {
    /// This cell was open and is now a wall, or the other way round.
    Wall(Cell),
    /// A thin wall on a side of this cell has come or gone.
    Side(Cell),
    /// This cell has another cost.
    Cost(Cell),
    /// Anything may change, the size included, and the grid may not yet be in its new state.
    All,
}

/// Data that a grid keeps for others. A clone of the grid starts with none.
pub trait Derived: Any + Send + Sync + UnwindSafe + RefUnwindSafe {
    /// Is called for each change. It should only take note, since edits are to be quick.
    fn update(&mut self, grid: &Grid, change: Change);
}

/// A list with one entry for each type that has been asked for.
#[derive(Default)]
pub(crate) struct Slot(OnceLock<Box<dyn Link>>);

struct Entry<T> {
    data: T,
    next: Slot,
}

trait Link: Any + Send + Sync + UnwindSafe + RefUnwindSafe {
    fn next(&self) -> &Slot;
    fn update(&mut self, grid: &Grid, change: Change);
}

/// An array of one, because only a `Vec` can be made into a `Box` without the risk of an abort.
impl<T: Derived> Link for [Entry<T>; 1] {
    fn next(&self) -> &Slot {
        &self[0].next
    }

    fn update(&mut self, grid: &Grid, change: Change) {
        self[0].data.update(grid, change);
        self[0].next.update(grid, change);
    }
}

impl Slot {
    #[inline]
    pub fn get<T: Derived + Default>(&self) -> Result<&T, Error> {
        let mut slot = self;
        loop {
            let link = match slot.0.get() {
                Some(link) => &**link,
                None => slot.fill::<T>()?,
            };
            if let Some([entry]) = (link as &dyn Any).downcast_ref::<[Entry<T>; 1]>() {
                return Ok(&entry.data);
            }
            slot = link.next();
        }
    }

    /// Another thread may get there first, and with another type.
    #[cold]
    fn fill<T: Derived + Default>(&self) -> Result<&dyn Link, Error> {
        let mut entry = Vec::new();
        entry.try_reserve_exact(1).map_err(|_| Error::OutOfMemory)?;
        entry.try_push(Entry { data: T::default(), next: Self::default() })?;
        let entry = Box::<[_; 1]>::try_from(entry).map_err(|_| Error::OutOfMemory)?;
        Ok(&**self.0.get_or_init(|| entry))
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.get().is_none()
    }

    pub fn update(&mut self, grid: &Grid, change: Change) {
        if let Some(link) = self.0.get_mut() {
            link.update(grid, change);
        }
    }
}
