//! Allocation that fails with an error, where `Vec` would abort. The costs are those of `Vec`.
//!
//! ```
//! use maze_model::memory::{TryGrow, zeroed};
//!
//! let mut counts = zeroed::<u32>(2)?;
//! counts.try_push(7)?;
//! assert_eq!(counts, [0, 0, 7]);
//! assert_eq!(counts.try_resize(usize::MAX, 0), Err(maze_model::Error::OutOfMemory));
//! # Ok::<(), maze_model::Error>(())
//! ```

use std::io::{self, Write};

use bytemuck::Zeroable;

use crate::Error;

/// Zeros whose pages cost nothing until they are touched.
pub fn zeroed<T: Zeroable>(len: usize) -> Result<Vec<T>, Error> {
    bytemuck::allocation::try_zeroed_vec(len).map_err(|()| Error::OutOfMemory)
}

/// Fallible forms of `Vec`'s growing methods.
pub trait TryGrow<T> {
    /// `reserve`.
    fn try_make_room(&mut self, more: usize) -> Result<(), Error>;
    /// `push`.
    fn try_push(&mut self, item: T) -> Result<(), Error>;
    /// `resize`.
    fn try_resize(&mut self, len: usize, item: T) -> Result<(), Error>
    where
        T: Clone;
    /// `extend_from_slice`.
    fn try_extend(&mut self, items: &[T]) -> Result<(), Error>
    where
        T: Clone;
}

impl<T> TryGrow<T> for Vec<T> {
    #[inline(always)]
    fn try_make_room(&mut self, more: usize) -> Result<(), Error> {
        if self.capacity() - self.len() < more && !grow(self, more) {
            return Err(Error::OutOfMemory);
        }
        Ok(())
    }

    #[inline(always)]
    fn try_push(&mut self, item: T) -> Result<(), Error> {
        self.try_make_room(1)?;
        self.push(item);
        Ok(())
    }

    #[inline]
    fn try_resize(&mut self, len: usize, item: T) -> Result<(), Error>
    where
        T: Clone,
    {
        self.try_make_room(len.saturating_sub(self.len()))?;
        self.resize(len, item);
        Ok(())
    }

    #[inline]
    fn try_extend(&mut self, items: &[T]) -> Result<(), Error>
    where
        T: Clone,
    {
        self.try_make_room(items.len())?;
        self.extend_from_slice(items);
        Ok(())
    }
}

/// Bytes in memory, as a writer whose error is running out of it.
#[derive(Debug, Default)]
pub struct Bytes(pub Vec<u8>);

impl Write for Bytes {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.try_reserve(bytes.len())?;
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[cold]
fn grow<T>(items: &mut Vec<T>, more: usize) -> bool {
    items.try_reserve(more).is_ok()
}
