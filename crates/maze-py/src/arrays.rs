//! Results as numpy arrays.

use maze_algos::Cell;
use numpy::prelude::*;
use numpy::{Element, PyArrayDyn};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::PyBytes;

use crate::error::Result;

pub type Array<'py, T> = Bound<'py, PyArrayDyn<T>>;

/// An array whose every item `fill` must write. It comes from `numpy.empty`, which raises MemoryError
/// where the constructors in Rust would panic.
pub fn filled<'py, T: Element>(
    py: Python<'py>,
    shape: &[usize],
    fill: impl FnOnce(&mut [T]) -> Result<()>,
) -> Result<Array<'py, T>> {
    static EMPTY: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    let array = EMPTY.import(py, "numpy", "empty")?.call1((shape, T::get_dtype(py)))?;
    let array: Array<'py, T> = array.cast_into().map_err(PyErr::from)?;
    fill(array.readwrite().as_slice_mut().map_err(PyErr::from)?)?;
    Ok(array)
}

pub fn write<T>(places: &mut [T], items: impl Iterator<Item = T>) -> Result<()> {
    places.iter_mut().zip(items).for_each(|(place, item)| *place = item);
    Ok(())
}

/// A row of (row, col) for each of `count` cells.
pub fn of_cells<'py>(
    py: Python<'py>,
    count: usize,
    cells: impl Iterator<Item = Cell>,
) -> Result<Array<'py, i64>> {
    filled(py, &[count, 2], |numbers| {
        let pairs = numbers.as_chunks_mut().0;
        cells.enumerate().for_each(|(at, cell)| pairs[at] = [cell.row.into(), cell.col.into()]);
        Ok(())
    })
}

/// Like `PyBytes::new`, but it raises MemoryError where that would panic.
pub fn bytes<'py>(py: Python<'py>, bytes: &[u8]) -> Result<Bound<'py, PyBytes>> {
    Ok(PyBytes::new_with(py, bytes.len(), |copy| Ok(write(copy, bytes.iter().copied())?))?)
}

/// A count as an item of an array, where -1 is no route.
pub fn item(count: Option<u64>) -> i64 {
    count.map_or(-1, u64::cast_signed)
}

/// A function or a class of the package's Python part.
pub fn helper<'py>(py: Python<'py>, name: &str) -> PyResult<Bound<'py, PyAny>> {
    static MODULE: PyOnceLock<Py<PyModule>> = PyOnceLock::new();
    let module = MODULE.get_or_try_init(py, || py.import("maze._arrays").map(Bound::unbind))?;
    module.bind(py).getattr(name)
}
