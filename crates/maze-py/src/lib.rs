//! The compiled part of the Python package. It converts arguments and results, and calls the
//! libraries with the GIL released. Its doc comments are the package's docstrings.

#![forbid(unsafe_code)]

mod arrays;
mod cells;
mod draw;
mod edits;
mod error;
mod field;
mod files;
mod grid;
mod index;
mod options;
mod pickle;
mod route;
mod solve;

#[pyo3::pymodule]
mod _maze {
    #[pymodule_export]
    use crate::{
        field::FieldSource,
        files::{parse, read},
        grid::PyGrid,
        index::PyIndex,
        pickle::restore_grid,
        route::PyRoute,
    };

    #[pymodule_export]
    #[expect(non_upper_case_globals, reason = "it is Python's name")]
    const __version__: &str = env!("CARGO_PKG_VERSION");
}
