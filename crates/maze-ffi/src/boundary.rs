//! The conventions of the C API, each written once.

use std::alloc::{self, Layout};
use std::ffi::{CStr, c_char};
use std::mem::MaybeUninit;
use std::panic::{self, AssertUnwindSafe};
use std::{ptr, slice};

use maze_algos::{Cell, Grid};

use crate::status::*;
use crate::values::maze_cell;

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
    guard_number(out, u64::MAX, body)
}

/// Runs a call that gives a number, which is `otherwise` unless all goes well.
#[inline(always)]
pub(crate) fn guard_number<T>(
    out: Option<&mut MaybeUninit<T>>,
    otherwise: T,
    body: impl FnOnce() -> Result<T, Stop>,
) -> maze_status {
    let mut number = otherwise;
    let status = guard(|| {
        number = body()?;
        Ok(())
    });
    offer(out, number);
    status
}

/// Runs a call that answers yes or no.
pub(crate) fn guard_flag(
    out: Option<&mut MaybeUninit<i32>>,
    body: impl FnOnce() -> Result<bool, Stop>,
) -> maze_status {
    guard(|| {
        let out = given(out)?;
        out.write(body()?.into());
        Ok(())
    })
}

/// Runs a call that makes a handle, which is null unless all goes well.
pub(crate) fn guard_new<T>(
    out: Option<&mut MaybeUninit<*mut T>>,
    make: impl FnOnce() -> Result<T, Stop>,
) -> maze_status {
    const { assert!(size_of::<T>() > 0) };
    guard(|| {
        let out = given(out)?.write(ptr::null_mut());
        let value = make()?;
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

/// A pointer that may not be null.
#[inline(always)]
pub(crate) fn given<T>(pointer: Option<T>) -> Result<T, Stop> {
    pointer.ok_or(Stop(MAZE_ERROR_NULL))
}

/// Writes a result, if the caller wants it.
#[inline(always)]
pub(crate) fn offer<T>(out: Option<&mut MaybeUninit<T>>, value: T) {
    if let Some(out) = out {
        out.write(value);
    }
}

#[inline]
fn check_array<T>(first: *const T, len: usize) -> Result<(), Stop> {
    if first.is_null() {
        return Err(Stop(MAZE_ERROR_NULL));
    }
    if len > isize::MAX as usize / size_of::<T>() {
        return Err(Stop(MAZE_ERROR_BAD_SIZE));
    }
    Ok(())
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
    check_array(first, len)?;
    // SAFETY: the pointer and the length have been checked, and the caller vouches for the rest.
    Ok(unsafe { slice::from_raw_parts(first, len) })
}

/// A caller's array, to read and to change. It may be null if it is empty.
///
/// # Safety
///
/// Unless it is null, `first` must point to `len` items that nothing else uses for `'a`.
pub(crate) unsafe fn array_mut<'a, T>(first: *mut T, len: usize) -> Result<&'a mut [T], Stop> {
    // SAFETY: the caller's promise is passed on.
    let places = unsafe { Buffer::new(first, len, None) }.places(len)?;
    // SAFETY: the caller vouches that each place holds an item.
    Ok(unsafe { places.assume_init_mut() })
}

/// A caller's array of cells.
///
/// # Safety
///
/// As for [`array()`].
#[inline]
pub(crate) unsafe fn cell_array<'a>(
    first: *const maze_cell,
    len: usize,
) -> Result<&'a [Cell], Stop> {
    // SAFETY: the two kinds of cell are laid out alike, and the caller's promise is passed on.
    unsafe { array(first.cast::<Cell>(), len) }
}

/// Each row of a caller's grid by its number. No slice covers the bytes between the rows, which may
/// be uninitialised, or another thread's.
///
/// # Safety
///
/// Unless it is null, `first` must point to rows of this size that last, unchanged, for `'a`.
#[inline]
pub(crate) unsafe fn byte_rows<'a>(
    first: *const c_char,
    rows: u32,
    cols: u32,
    stride: usize,
) -> Result<impl Fn(u32) -> &'a [u8], Stop> {
    check_array(first, Grid::bytes_to_load(rows, cols, stride)?)?;
    Ok(move |row: u32| {
        assert!(row < rows);
        // SAFETY: the pointer and the sizes have been checked, and the caller vouches for this row.
        unsafe { slice::from_raw_parts(first.add(row as usize * stride).cast(), cols as usize) }
    })
}

/// A caller's string, unless it is null.
///
/// # Safety
///
/// Unless it is null, `first` must point to bytes that end with a zero, and last for `'a`.
pub(crate) unsafe fn string<'a>(first: *const c_char) -> Result<Option<&'a str>, Stop> {
    if first.is_null() {
        return Ok(None);
    }
    // SAFETY: the caller's promise is passed on.
    let text = unsafe { CStr::from_ptr(first) };
    text.to_str().map(Some).map_err(|_| Stop(MAZE_ERROR_NOT_UTF8))
}

/// A caller's room for results, and the place to tell it how much is needed.
pub(crate) struct Buffer<'a, T> {
    first: *mut T,
    capacity: usize,
    needed: Option<&'a mut usize>,
}

impl<'a, T> Buffer<'a, T> {
    /// Sets `needed` to 0, which stands if the results cannot be counted.
    ///
    /// # Safety
    ///
    /// Unless it is null, `first` must point to room for `capacity` items, used by nothing else for
    /// `'a`.
    #[inline]
    pub unsafe fn new(
        first: *mut T,
        capacity: usize,
        needed: Option<&'a mut MaybeUninit<usize>>,
    ) -> Self {
        Self { first, capacity, needed: needed.map(|needed| needed.write(0)) }
    }

    /// The first `len` places. Unless the buffer is invalid, `len` is reported as needed.
    #[inline]
    pub fn places(self, len: usize) -> Result<&'a mut [MaybeUninit<T>], Stop> {
        if self.capacity > 0 {
            check_array(self.first, self.capacity)?;
        }
        if let Some(needed) = self.needed {
            *needed = len;
        }
        if self.capacity < len {
            return Err(Stop(MAZE_ERROR_SHORT_BUFFER));
        }
        if len == 0 {
            return Ok(&mut []);
        }
        // SAFETY: the pointer and the length have been checked, and `new` was promised the rest.
        Ok(unsafe { slice::from_raw_parts_mut(self.first.cast(), len) })
    }

    /// The first `len` places, each set to `value`.
    pub fn filled(self, len: usize, value: T) -> Result<&'a mut [T], Stop>
    where
        T: Copy,
    {
        let places = self.places(len)?;
        places.fill(MaybeUninit::new(value));
        // SAFETY: every place has just been written.
        Ok(unsafe { places.assume_init_mut() })
    }

    /// Copies items, of which there are `len`.
    #[inline]
    pub fn copy(self, len: usize, items: impl Iterator<Item = impl Into<T>>) -> Result<(), Stop> {
        let places = self.places(len)?;
        // Nested iterators, as a route's are, run quicker from the inside.
        items.enumerate().for_each(|(index, item)| {
            places[index].write(item.into());
        });
        Ok(())
    }
}

impl Buffer<'_, c_char> {
    /// Copies a string, and a zero after it.
    pub fn copy_text(self, text: &str) -> Result<(), Stop> {
        self.copy(text.len() + 1, text.bytes().chain([0]).map(|byte| byte as c_char))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_a_status() {
        let mut count = MaybeUninit::new(0);
        assert_eq!(guard_count(Some(&mut count), || panic!("on purpose")), MAZE_ERROR_INTERNAL);
        // SAFETY: it began with a value.
        assert_eq!(unsafe { count.assume_init() }, u64::MAX);
    }
}
