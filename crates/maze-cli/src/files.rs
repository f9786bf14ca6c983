//! Files to read and to write, whose failures carry their names.

use std::fs::File;
use std::io::{self, BufWriter, IsTerminal, Read, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;
use maze_draw::Picture;
use maze_io::Hint;

use crate::args::{PictureFile, PictureFormat};
use crate::failure::{self, Failure};

/// Opens a file, or standard input for `-`.
pub fn open(path: &Path) -> Result<Box<dyn Read>, Failure> {
    if path == "-" {
        if io::stdin().is_terminal() {
            failure::warn("reading from the terminal; end with Ctrl-D");
        }
        return Ok(Box::new(io::stdin().lock()));
    }
    Ok(Box::new(File::open(path).map_err(|error| unreadable(path, error.into()))?))
}

pub fn name(path: &Path) -> String {
    if path == "-" { "standard input".into() } else { path.display().to_string() }
}

pub fn unreadable(path: &Path, error: maze_io::Error) -> Failure {
    let hint = if let maze_io::Error::Parse(error) = &error { error.hint } else { None };
    let advice = match hint {
        Some(Hint::NameWalls) => {
            "\n  If the grid uses other characters, name its walls, as in --walls 1 or --walls '+-|'"
        }
        Some(Hint::NameSeparator) => {
            "\n  Settle it with --separator none (every character is a cell), space, comma, semicolon or tab"
        }
        Some(Hint::UseJudgeReader) => "\n  Use `maze judge poj3083` or `maze judge hdu1728`",
        _ => "",
    };
    Failure::new(format_args!("{}: {error}{advice}", name(path)))
}

/// Replaces the file only once the whole picture is written.
pub fn save(file: &PictureFile, picture: Picture<'_>) -> Result<(), Failure> {
    let write = || {
        // Write through a link, and not over it.
        let path = file.path.canonicalize().unwrap_or_else(|_| file.path.clone());
        let mut out = BufWriter::with_capacity(1 << 16, AtomicWriteFile::open(path)?);
        match file.format {
            PictureFormat::Svg => maze_draw::write_svg(&mut out, &[picture])?,
            PictureFormat::Png => maze_draw::write_png(&mut out, &[picture])?,
        }
        out.flush()?;
        out.into_parts().0.commit()
    };
    write().map_err(|error| {
        Failure::new(format_args!("cannot write {}: {error}", file.path.display()))
    })
}
