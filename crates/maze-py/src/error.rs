//! The libraries' errors as Python's exceptions.

use std::fmt::Display;
use std::io;
use std::path::Path;

use maze_algos::Error;
use maze_draw::scan;
use pyo3::PyErr;
use pyo3::exceptions::{PyIndexError, PyMemoryError, PyValueError};

/// An exception that `?` can make from any error of ours, with or without the GIL.
pub struct Exception(PyErr);

pub type Result<T, E = Exception> = std::result::Result<T, E>;

pub fn value_error(message: impl Display) -> Exception {
    Exception(PyValueError::new_err(message.to_string()))
}

pub fn file_error(path: &Path, error: io::Error) -> Exception {
    io::Error::new(error.kind(), format!("{}: {error}", path.display())).into()
}

/// The exception for an error, whose message begins with `place`.
pub fn placed(place: impl Display, error: Error) -> Exception {
    let message = format!("{place}{error}");
    Exception(match error {
        Error::Outside { .. } => PyIndexError::new_err(message),
        Error::OutOfMemory => PyMemoryError::new_err(message),
        _ => PyValueError::new_err(message),
    })
}

impl From<Error> for Exception {
    fn from(error: Error) -> Self {
        placed("", error)
    }
}

impl From<maze_io::Error> for Exception {
    fn from(error: maze_io::Error) -> Self {
        let error = match error {
            maze_io::Error::Parse(error) => error,
            maze_io::Error::Io(error) => return error.into(),
            _ => return Error::OutOfMemory.into(),
        };
        let mut message = error.to_string();
        for maze_io::text::Suggestion { setting, condition, .. } in &error.suggestions {
            let value = setting.value().map_or("True".into(), |value| format!("{value:?}"));
            message += &format!("\n  Use {}={value} {condition}", setting.name());
        }
        value_error(message)
    }
}

impl From<scan::Error> for Exception {
    fn from(error: scan::Error) -> Self {
        match error {
            scan::Error::Io(error) => error.into(),
            scan::Error::OutOfMemory => Error::OutOfMemory.into(),
            scan::Error::UnclearWalls { threshold } => value_error(format_args!(
                "{error}: use light_walls=True if they are light, or threshold={threshold}"
            )),
            _ => value_error(error),
        }
    }
}

impl From<io::Error> for Exception {
    fn from(error: io::Error) -> Self {
        Self(error.into())
    }
}

impl From<PyErr> for Exception {
    fn from(error: PyErr) -> Self {
        Self(error)
    }
}

impl From<Exception> for PyErr {
    fn from(exception: Exception) -> Self {
        exception.0
    }
}
