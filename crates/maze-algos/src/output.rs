//! What the searches for a field write to.

use std::mem::MaybeUninit;

use fearless_simd::{Simd, u32x16};
use maze_model::{Cell, Grid};

use crate::request::Request;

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
pub trait Slot: Copy {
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

/// Writes as many of 16 counts as there are slots for.
#[inline(always)]
pub fn write_front<S: Simd, T: Slot>(counts: u32x16<S>, slots: &mut [T]) {
    /// Inlined, this would make the common case a call to `memcpy` too.
    #[inline(never)]
    fn write_part<T: Slot>(counts: [T; 16], slots: &mut [T]) {
        slots.copy_from_slice(&counts[..slots.len()]);
    }
    match slots.first_chunk_mut() {
        Some(slots) => *slots = <[u32; 16]>::from(counts).map(T::of),
        None => write_part(<[u32; 16]>::from(counts).map(T::of), slots),
    }
}

/// The most steps that a field of steps may hold.
pub fn max_steps(request: &Request<'_>) -> u32 {
    request.max_cost.min(Grid::MAX_CELLS) as u32
}
