//! The conventions of the C API, each written once.

use std::alloc::{self, Layout};
use std::mem::MaybeUninit;
use std::panic::{self, AssertUnwindSafe};
use std::{ptr, slice};

use crate::status::*;

/// Runs a call's body. A panic never crosses into C.
#[inline(always)]
pub(crate) fn guard(body: impl FnOnce() -> Result<(), Stop>) -> maze_status {
    match panic::catch_unwind(AssertUnwindSafe(body)) {
        Ok(Ok(())) => MAZE_OK,
        Ok(Err(Stop(status))) => status,
        Err(_) => MAZE_ERROR_INTERNAL,
    }
}

/// Runs a call that gives a count, which is `UINT64_MAX` unless all goes well.
#[inline(always)]
pub(crate) fn guard_count(
    out: Option<&mut MaybeUninit<u64>>,
    body: impl FnOnce() -> Result<u64, Stop>,
) -> maze_status {
    guard(|| {
        let out = given(out)?.write(u64::MAX);
        body().map(|count| *out = count)
    })
}

/// Runs a call that makes a handle, which is null unless all goes well.
pub(crate) fn guard_new<T>(
    out: Option<&mut MaybeUninit<*mut T>>,
    make: impl FnOnce() -> Result<T, Stop>,
) -> maze_status {
    const { assert!(size_of::<T>() > 0) };
    guard(|| {
        let (out, value) = (given(out)?.write(ptr::null_mut()), make()?);
        // `Box::new` would abort where this gives an error.
        // SAFETY: the layout is not empty.
        let handle = unsafe { alloc::alloc(Layout::new::<T>()) }.cast::<T>();
        if handle.is_null() {
            return Err(Stop(MAZE_ERROR_OUT_OF_MEMORY));
        }
        // SAFETY: the block is new and fits a `T`, so it can later be freed as a `Box<T>`.
        unsafe { handle.write(value) };
        *out = handle;
        Ok(())
    })
}

#[inline(always)]
pub(crate) fn given<T>(pointer: Option<T>) -> Result<T, Stop> {
    pointer.ok_or(Stop(MAZE_ERROR_NULL))
}

fn check_array<T>(first: *const T, len: usize) -> Result<(), Stop> {
    match len {
        _ if first.is_null() => Err(Stop(MAZE_ERROR_NULL)),
        _ if len > isize::MAX as usize / size_of::<T>() => Err(Stop(MAZE_ERROR_BAD_SIZE)),
        _ => Ok(()),
    }
}

/// A caller's array, which may be null if it is empty.
///
/// # Safety
///
/// Unless it is null, `first` must point to `len` items that last, unchanged, for `'a`.
#[inline]
pub(crate) unsafe fn array<'a, T>(first: *const T, len: usize) -> Result<&'a [T], Stop> {
    if len == 0 {
        return Ok(&[]);
    }
    // SAFETY: the pointer and the length have been checked, and the caller vouches for the rest.
    check_array(first, len).map(|()| unsafe { slice::from_raw_parts(first, len) })
}

/// The first `len` places of a caller's buffer, which may be null if its capacity is 0. Unless the
/// buffer is invalid, `len` is reported through `needed`.
///
/// # Safety
///
/// Unless it is null, `first` must point to room for `capacity` items, used by nothing else for `'a`.
#[inline]
pub(crate) unsafe fn buffer<'a, T>(
    (first, capacity): (*mut T, usize),
    len: usize,
    needed: &mut usize,
) -> Result<&'a mut [MaybeUninit<T>], Stop> {
    if capacity > 0 {
        check_array(first, capacity)?;
    }
    *needed = len;
    match len {
        0 => Ok(&mut []),
        _ if capacity < len => Err(Stop(MAZE_ERROR_SHORT_BUFFER)),
        // SAFETY: the pointer and the length have been checked, and the caller vouches for the rest.
        _ => Ok(unsafe { slice::from_raw_parts_mut(first.cast(), len) }),
    }
}

/// Copies `len` items to a caller's buffer.
///
/// # Safety
///
/// As for [`buffer`].
#[inline]
pub(crate) unsafe fn copy_out<T>(
    items: impl Iterator<Item = T>,
    len: usize,
    out: (*mut T, usize),
    needed: &mut usize,
) -> Result<(), Stop> {
    // SAFETY: the caller's promise is passed on.
    let places = unsafe { buffer(out, len, needed) }?;
    items.enumerate().for_each(|(index, item)| _ = places[index].write(item));
    Ok(())
}
