//! The conventions of the C API, from the caller's side.

use std::mem::MaybeUninit;
use std::ptr;

use maze::status::*;

pub type Out<'a, T> = Option<&'a mut MaybeUninit<T>>;

/// The handle that a call makes, or the status with which it was refused.
pub fn make<T>(call: impl FnOnce(Out<'_, *mut T>) -> maze_status) -> Result<Box<T>, maze_status> {
    let mut out = MaybeUninit::uninit();
    match call(Some(&mut out)) {
        // The library's calls that free a handle take it as a `Box` too.
        MAZE_OK => Ok(unsafe { Box::from_raw(out.assume_init()) }),
        status => Err(status),
    }
}

/// The count that a call gives, none if it has another answer, or the error.
pub fn count(call: impl FnOnce(Out<'_, u64>) -> maze_status) -> Result<Option<u64>, maze_status> {
    let mut out = MaybeUninit::new(0);
    let status = call(Some(&mut out));
    let count = unsafe { out.assume_init() };
    assert_ne!(status, MAZE_ERROR_INTERNAL);
    assert_eq!(status == MAZE_OK, count != u64::MAX);
    match status {
        MAZE_OK => Ok(Some(count)),
        1.. => Ok(None),
        _ => Err(status),
    }
}

/// Asks for the size of a result, and then for the result, in a buffer with no room to spare.
pub fn collect<T>(
    mut call: impl FnMut(*mut T, usize, Out<'_, usize>) -> maze_status,
) -> Result<Vec<T>, maze_status> {
    let mut needed = MaybeUninit::new(usize::MAX);
    call(ptr::null_mut(), 0, Some(&mut needed));
    let needed = unsafe { needed.assume_init() };
    let mut items = Vec::with_capacity(needed);
    let status = call(items.as_mut_ptr(), needed, None);
    assert_ne!(status, MAZE_ERROR_INTERNAL);
    if status != MAZE_OK {
        return Err(status);
    }
    unsafe { items.set_len(needed) };
    Ok(items)
}
