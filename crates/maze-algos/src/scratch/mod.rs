//! Memory that searches keep from one query to the next.

mod bucket_queue;
mod logged;
mod pages;
mod pair;
mod radix_heap;

use std::collections::BinaryHeap;

use maze_model::memory::TryGrow;
use maze_model::{Error, Grid, Route};

pub use bucket_queue::{BucketQueue, NO_ITEM};
pub use logged::{ChangeLog, LoggedArray};
pub use pages::Pages;
pub use pair::Pair;
pub use radix_heap::RadixHeap;

pub trait Scratch {
    /// What it has allocated.
    fn bytes(&self) -> usize;

    /// Cleans up after a query, so that the next does not pay for it.
    #[inline(always)]
    fn clean_up(&mut self) {}
}

/// Makes a struct [`Scratch`], as the sum of some of its fields.
macro_rules! scratch_fields {
    ($name:ty: $($field:ident),+) => {
        impl $crate::scratch::Scratch for $name {
            fn bytes(&self) -> usize {
                0 $(+ $crate::scratch::Scratch::bytes(&self.$field))+
            }

            #[inline(always)]
            fn clean_up(&mut self) {
                $($crate::scratch::Scratch::clean_up(&mut self.$field);)+
            }
        }
    };
}
pub(crate) use scratch_fields;

impl<T> Scratch for Vec<T> {
    fn bytes(&self) -> usize {
        self.capacity() * size_of::<T>()
    }
}

impl<T> Scratch for BinaryHeap<T> {
    fn bytes(&self) -> usize {
        self.capacity() * size_of::<T>()
    }
}

impl<T: Scratch> Scratch for [T; 2] {
    fn bytes(&self) -> usize {
        self[0].bytes() + self[1].bytes()
    }

    #[inline(always)]
    fn clean_up(&mut self) {
        self[0].clean_up();
        self[1].clean_up();
    }
}

impl Scratch for Route {
    fn bytes(&self) -> usize {
        self.allocated_bytes()
    }
}

/// The copy in a window, which is small. Its views are not counted.
impl Scratch for Grid {
    fn bytes(&self) -> usize {
        size_of_val(self.bits().words())
    }
}

/// The whole of `buffer`, grown to at least `len`, for loops that write first and count after.
#[inline(always)]
pub fn ensure_len<T: Copy + Default>(buffer: &mut Vec<T>, len: usize) -> Result<&mut [T], Error> {
    #[cold]
    fn grow<T: Copy + Default>(buffer: &mut Vec<T>, len: usize) -> Result<(), Error> {
        buffer.try_resize(len + len / 8 + 16, T::default())
    }
    if buffer.len() < len {
        grow(buffer, len)?;
    }
    Ok(buffer)
}
