//! Grids from files and from text.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use maze_algos::{Cell, Grid};
use maze_draw::scan::{self, Scan};
use maze_io::text::{self, MarkedGrid};
use pyo3::prelude::*;
use pyo3::types::PyBytes;

use crate::arrays;

use crate::error::{Result, file_error, value_error};
use crate::grid::{PyGrid, Source};
use crate::options::{Keywords, for_each_keyword, parsed, whole};

/// Reads a text grid, a table, a drawing of thin walls, a Moving AI map, a picture or a ROS map's YAML
/// file, in linear time. The grid has the file's marks, and `notes` on what was inferred.
///
/// Text takes walls="#~", start="@", goal="$", separator="comma", lines="3-12" and costs=True.
/// A picture takes walls=[0, 205], threshold=128, light_walls=True, margin="open" and costs=True,
/// and doors=True to look for gaps in a frame that has no margin all round it.
#[pyfunction]
#[pyo3(signature = (path, **options))]
pub fn read(py: Python<'_>, path: PathBuf, options: Option<&Keywords<'_>>) -> Result<PyGrid> {
    let mut head = Vec::new();
    let file = py.detach(|| {
        let file = File::open(&path)?;
        (&file).take(scan::HEAD_BYTES as u64).read_to_end(&mut head).map(|_| file)
    });
    let input = head.as_slice().chain(file.map_err(|error| file_error(&path, error))?);
    if scan::is_picture(&head) {
        from_picture(py, input, options)
    } else if scan::is_ros_map(&path, &head) {
        for_each_keyword(options, "a ROS map", |_, _| Ok(false))?;
        let folder = path.parent().unwrap_or(Path::new(""));
        Ok(from_scan(py.detach(|| scan::read_ros_map(input, folder))?))
    } else {
        from_text(py, input, options)
    }
}

/// Like `read`, for text, the bytes of a file, or a PIL image.
#[pyfunction]
#[pyo3(signature = (data, **options))]
pub fn parse(data: &Bound<'_, PyAny>, options: Option<&Keywords<'_>>) -> Result<PyGrid> {
    let bytes = arrays::helper(data.py(), "bytes_of")?.call1((data,))?;
    let bytes = bytes.cast::<PyBytes>().map_err(PyErr::from)?.as_bytes();
    let read = if scan::is_picture(bytes) { from_picture } else { from_text };
    read(data.py(), bytes, options)
}

fn from_text(
    py: Python<'_>,
    input: impl Read + Send,
    keywords: Option<&Keywords<'_>>,
) -> Result<PyGrid> {
    let mut options = text::Options::default();
    for_each_keyword(keywords, "text", |name, value| {
        let old = options.clone();
        options = match name {
            "walls" => old.walls(value.extract::<&str>()?),
            "start" => old.start(value.extract::<&str>()?),
            "goal" => old.goal(value.extract::<&str>()?),
            "separator" => old.separator(parsed(value)?),
            "lines" => old.with(text::Setting::Lines(parsed(value)?)),
            "costs" => old.costs(value.extract()?),
            _ => return Ok(false),
        };
        Ok(true)
    })?;
    let file = py.detach(|| text::read(input, &options))?;
    let marks = file.marks()?;
    let MarkedGrid { grid, starts, goals, doors, notes, .. } = file;
    Ok(with_ends(grid, doors, Source { starts, goals, marks, notes, ..Source::default() }))
}

fn from_picture(
    py: Python<'_>,
    input: impl Read + Send,
    keywords: Option<&Keywords<'_>>,
) -> Result<PyGrid> {
    // The ends are not known yet, and no floor may be walled off for doors that nobody will use.
    let mut options = scan::Options::default().own_ends(true);
    let mut has_rule_for_walls = false;
    for_each_keyword(keywords, "a picture", |name, value| {
        let old = options.clone();
        options = match name {
            "light_walls" if !value.extract::<bool>()? => old,
            "walls" | "threshold" | "light_walls"
                if std::mem::replace(&mut has_rule_for_walls, true) =>
            {
                return Err(value_error("give only one of walls, threshold and light_walls"));
            }
            "walls" => {
                old.walls(value.try_iter()?.map(|grey| whole(&grey?)).collect::<Result<Vec<u8>>>()?)
            }
            "threshold" => old.threshold(whole(value)?),
            "light_walls" => old.light_walls(),
            "margin" if value.eq("open")? => old.open_margin(true),
            "margin" => return Err(value_error("expected \"open\"")),
            "doors" => old.own_ends(!value.extract::<bool>()?),
            "costs" => old.costs(value.extract()?),
            _ => return Ok(false),
        };
        Ok(true)
    })?;
    Ok(from_scan(py.detach(|| scan::read(input, &options))?))
}

fn from_scan(scan: Scan) -> PyGrid {
    let Scan { grid, starts, goals, marks, doors, notes, resolution, pixels, .. } = scan;
    with_ends(grid, doors, Source { starts, goals, marks, notes, resolution, pixels: Some(pixels) })
}

/// With no marks, the doors are the ends.
fn with_ends(grid: Grid, doors: Option<[Cell; 2]>, mut source: Source) -> PyGrid {
    if let Some([start, goal]) = doors.filter(|_| source.marks.is_empty()) {
        (source.starts, source.goals) = (vec![start], vec![goal]);
    }
    PyGrid::wrap(grid, source)
}
