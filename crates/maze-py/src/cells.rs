//! Cells, which Python gives as (row, col) pairs.

use maze_algos::Cell;
use maze_model::memory::TryGrow;
use numpy::prelude::*;
use numpy::{PyReadonlyArray2, PyUntypedArray};
use pyo3::exceptions::{PyIndexError, PyOverflowError, PyTypeError};
use pyo3::prelude::*;
use pyo3::types::IntoPyDict;

use crate::error::{Exception, Result};

/// A pair of integers of any type.
#[derive(Clone, Copy)]
pub struct Pair(pub Cell);

/// An array with two columns, or any iterable of pairs.
pub struct Pairs(pub Vec<Cell>);

pub fn as_tuple(cell: Cell) -> (u32, u32) {
    (cell.row, cell.col)
}

fn cell_at(row: i64, col: i64) -> PyResult<Cell> {
    let (Ok(row), Ok(col)) = (row.try_into(), col.try_into()) else {
        let message = format!("the cell {row},{col} is outside the grid, which begins at 0,0");
        return Err(PyIndexError::new_err(message));
    };
    Ok(Cell::new(row, col))
}

impl<'py> FromPyObject<'_, 'py> for Pair {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        match object.extract::<[i64; 2]>() {
            Ok([row, col]) => cell_at(row, col).map(Self),
            Err(error) if error.is_instance_of::<PyOverflowError>(object.py()) => {
                Err(PyIndexError::new_err(format!("the cell {} is outside the grid", *object)))
            }
            Err(_) => Err(PyTypeError::new_err(format!(
                "a cell must be a (row, col) pair of integers, and not {:.60}",
                object.repr()?.to_string()
            ))),
        }
    }
}

impl<'py> FromPyObject<'_, 'py> for Pairs {
    type Error = Exception;

    fn extract(object: Borrowed<'_, 'py, PyAny>) -> Result<Self> {
        let mut cells = Vec::new();
        if object.cast::<PyUntypedArray>().is_ok_and(|array| matches!(array.shape(), [_, 2])) {
            let only_integers = [("casting", "same_kind")].into_py_dict(object.py())?;
            let array = object.call_method("astype", ("int64",), Some(&only_integers))?;
            let array: PyReadonlyArray2<'_, i64> = array.extract()?;
            for pair in array.as_array().rows() {
                cells.try_push(cell_at(pair[0], pair[1])?)?;
            }
        } else {
            for pair in object.try_iter()? {
                cells.try_push(pair?.extract::<Pair>()?.0)?;
            }
        }
        Ok(Self(cells))
    }
}
