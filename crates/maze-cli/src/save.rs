//! Writes a picture to its file, as a shell's `>` would: through a link, into a pipe, and keeping
//! the file's owner, mode and other names.
//!
//! The picture is drawn in memory first, so there is no temporary file to leave behind, and a
//! command that is stopped while it draws has touched nothing. A write that fails is undone.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Seek, Write};
use std::path::Path;

use maze_draw::Picture;
use maze_model::memory::Bytes;
use same_file::Handle;

use crate::args::{PictureArgs, PictureFile, PictureFormat};
use crate::failure::Failure;

/// Draws the picture, if one is wanted, anywhere but over the command's `input`.
pub fn picture(args: &PictureArgs, input: &Path, picture: Picture<'_>) -> Result<(), Failure> {
    let Some(file) = &args.file else { return Ok(()) };
    draw(file, input, picture).map_err(|error| {
        Failure::new(format_args!("cannot write {}: {error}", file.path.display()))
    })
}

fn draw(file: &PictureFile, input: &Path, picture: Picture<'_>) -> io::Result<()> {
    if is_same_file(input, &file.path) {
        return Err(io::Error::other("it is the file that was read"));
    }
    let mut bytes = Bytes::default();
    match file.format {
        PictureFormat::Svg => maze_draw::write_svg(&mut bytes, &[picture])?,
        PictureFormat::Png => maze_draw::write_png(&mut bytes, &[picture])?,
    }
    match fs::metadata(&file.path) {
        Ok(old) if !old.is_file() => fs::write(&file.path, bytes.0),
        // The superuser could, but did not mean to.
        Ok(old) if old.permissions().readonly() => Err(io::Error::other("the file is read-only")),
        Ok(old) => overwrite(&file.path, old.len(), &bytes.0),
        Err(error) if error.kind() == ErrorKind::NotFound => create(&file.path, &bytes.0),
        Err(error) => Err(error),
    }
}

/// By any name, or as standard input. Only plain files are opened, since a FIFO would wait.
fn is_same_file(input: &Path, output: &Path) -> bool {
    let plain = |path: &Path| if path.is_file() { Handle::from_path(path).ok() } else { None };
    let input = if input == "-" { Handle::stdin().ok() } else { plain(input) };
    input.is_some() && input == plain(output)
}

fn create(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let written = File::create(path)?.write_all(bytes);
    if written.is_err() {
        // The path may be a link, which stays.
        let _ = path.canonicalize().and_then(fs::remove_file);
    }
    written
}

/// The file is cut to length last, so that the old bytes still have their room on a full disk.
fn overwrite(path: &Path, old_length: u64, bytes: &[u8]) -> io::Result<()> {
    let mut file = File::options().read(true).write(true).open(path)?;
    let mut covered = Vec::new();
    (&file).take(bytes.len() as u64).read_to_end(&mut covered)?;
    file.rewind()?;
    if let Err(error) = file.write_all(bytes) {
        let _ = file.set_len(old_length);
        let _ = file.rewind().and_then(|()| file.write_all(&covered));
        return Err(error);
    }
    file.set_len(bytes.len() as u64)
}
