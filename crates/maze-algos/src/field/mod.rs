//! What a solver is asked about every cell at once, and how to follow the answer.

mod next_move;
mod query;

use std::mem::MaybeUninit;

use maze_model::Cell;

pub use query::FieldQuery;

/// A cell that is [within](crate::Solver::within) a limit, with its count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(C)]
pub struct Reached {
    /// The cell.
    pub cell: Cell,
    /// What a field would hold for it.
    pub cost: u32,
}

/// A place for one count of a field. It is only ever written, so it need not begin with a value.
pub(crate) trait Slot: Copy {
    fn of(count: u32) -> Self;
}

impl Slot for u32 {
    #[inline(always)]
    fn of(count: u32) -> Self {
        count
    }
}

impl Slot for MaybeUninit<u32> {
    #[inline(always)]
    fn of(count: u32) -> Self {
        Self::new(count)
    }
}
