//! Cells, which Python gives as (row, col) pairs.

use maze_algos::Cell;
use maze_model::memory::TryGrow;
use numpy::prelude::*;
use numpy::{PyReadonlyArray2, PyUntypedArray};
use pyo3::exceptions::{PyIndexError, PyOverflowError, PyTypeError};
use pyo3::prelude::*;
use pyo3::types::PyInt;

use crate::arrays;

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
            let array = arrays::helper(object.py(), "pairs_of")?.call1((object,))?;
            let array: PyReadonlyArray2<'_, i64> = array.extract()?;
            for &[row, col] in array.as_slice().map_err(PyErr::from)?.as_chunks().0 {
                cells.try_push(cell_at(row, col)?)?;
            }
        } else if object.extract::<(Bound<'_, PyUntypedArray>, Bound<'_, PyUntypedArray>)>().is_ok()
        {
            let message =
                "a tuple of two arrays could be cells, or rows and columns: use np.argwhere";
            return Err(PyTypeError::new_err(message).into());
        } else {
            for pair in object.try_iter()? {
                let pair = pair?;
                if pair.is_instance_of::<PyInt>() {
                    return Err(
                        PyTypeError::new_err("expected a list of cells, as in [(0, 0)]").into()
                    );
                }
                cells.try_push(pair.extract::<Pair>()?.0)?;
            }
        }
        Ok(Self(cells))
    }
}
