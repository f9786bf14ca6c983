//! ROS maps: a YAML file that names a picture, and says which of its greys are free.

use std::collections::HashMap;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use maze_model::Grid;
use maze_model::memory::zeroed;
use yaml_rust2::parser::{Event, Parser};

use super::colours::grey;
use super::decode::Image;
use super::error::Error;
use super::result::Scan;

const MAX_YAML_BYTES: u64 = 1 << 20;

/// Whether a file is the YAML file of a ROS map, by its name or its first bytes. Linear in `head`.
///
/// ```
/// assert!(maze_draw::scan::is_ros_map("-".as_ref(), b"image: floor.pgm\nresolution: 0.05\n"));
/// ```
pub fn is_ros_map(path: &Path, head: &[u8]) -> bool {
    let head = String::from_utf8_lossy(head);
    let has_key =
        |key: &str| head.contains(&format!("{key}:")) || head.contains(&format!("{key}\":"));
    let is_yaml = path.extension().is_some_and(|it| it == "yaml" || it == "yml");
    is_yaml || has_key("image") && (has_key("resolution") || has_key("free_thresh"))
}

/// Reads a ROS map as nav2's map server does, and infers nothing. Free cells are open, and all
/// others are walls. The picture's path is relative to `folder`. The costs are those of
/// [`read`](super::read).
///
/// ```no_run
/// let map = maze_draw::scan::read_ros_map(std::fs::File::open("maps/floor.yaml")?, "maps".as_ref())?;
/// assert!(map.resolution.is_some());
/// # Ok::<(), maze_draw::scan::Error>(())
/// ```
pub fn read_ros_map(yaml: impl Read, folder: &Path) -> Result<Scan, Error> {
    let settings = top_level_scalars(yaml)?;
    let invalid = |key: &str, expected: &str| Error::RosMap(format!("'{key}' must be {expected}"));
    let text = |key: &str| settings.get(key).map(|value| value.to_lowercase());
    let number = |key: &str| {
        let value = text(key).and_then(|value| value.parse::<f64>().ok());
        value
            .filter(|value| value.is_finite() && *value >= 0.0)
            .ok_or_else(|| invalid(key, "a number of at least 0"))
    };
    let (resolution, free_threshold) = (number("resolution")?, number("free_thresh")? as f32);
    let negate = match text("negate").as_deref() {
        Some("0" | "false") => false,
        Some("1" | "true") => true,
        _ => return Err(invalid("negate", "0, 1, true or false")),
    };
    let is_raw = match text("mode").as_deref() {
        None | Some("trinary" | "scale") => false,
        Some("raw") => true,
        _ => return Err(invalid("mode", "trinary, scale or raw")),
    };
    let path = folder.join(settings.get("image").ok_or_else(|| invalid("image", "a path"))?);
    let image = File::open(&path).map_err(Error::from).and_then(Image::read);
    let image = image.map_err(|error| Error::RosMap(format!("its image {path:?}: {error}")))?;

    let is_free: [bool; 256] = std::array::from_fn(|grey| {
        let shade = grey as f32 / 255.0;
        let occupancy = if negate { shade } else { 1.0 - shade };
        if is_raw { grey == 0 } else { occupancy <= free_threshold }
    });
    let mut free: Vec<u8> = zeroed(image.pixels().len())?;
    for (cell, (colour, alpha)) in free.iter_mut().zip(image.pixels()) {
        *cell = u8::from(is_free[usize::from(grey(colour))] & (is_raw | (alpha == u8::MAX)));
    }
    let pixels = image.flatten(u8::MAX)?;
    let grid = Grid::from_bytes(&free, pixels.rows, pixels.cols, 0)?;
    let mut scan = Scan::new(grid, pixels);
    scan.notes.push(format!(
        "this is a ROS map of {resolution} m a pixel, and only its free cells are open"
    ));
    Ok(Scan { resolution: Some(resolution), ..scan })
}

/// Reads events, and not a tree, so that aliases and nesting cost nothing.
fn top_level_scalars(yaml: impl Read) -> Result<HashMap<String, String>, Error> {
    let mut bytes = Vec::new();
    if yaml.take(MAX_YAML_BYTES + 1).read_to_end(&mut bytes)? as u64 > MAX_YAML_BYTES {
        return Err(Error::RosMap("its YAML file is over the limit of 1 MiB".into()));
    }
    let text = String::from_utf8_lossy(&bytes);
    let mut parser = Parser::new_from_str(text.trim_start_matches('\u{feff}'));
    // Keys and values alternate. One that is no scalar is empty.
    let mut items = Vec::new();
    let mut depth = 0;
    loop {
        let (event, _) = parser.next_token().map_err(|error| Error::RosMap(error.to_string()))?;
        match event {
            Event::Scalar(value, ..) if depth == 1 => items.push(value),
            Event::MappingStart(..) | Event::SequenceStart(..) | Event::Alias(_) => {
                items.extend((depth == 1).then(String::new));
                depth += i32::from(!matches!(event, Event::Alias(_)));
            }
            Event::MappingEnd | Event::SequenceEnd => depth -= 1,
            Event::StreamEnd => break,
            _ => {}
        }
    }
    Ok(items.as_chunks().0.iter().map(|[key, value]| (key.clone(), value.clone())).collect())
}
