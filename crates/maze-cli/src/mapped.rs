//! A plain file that is read where the system keeps it, which saves the system a copy.

use std::fs::File;
use std::io::{self, BufRead, Read, Seek, SeekFrom};

use memmap2::{Mmap, MmapOptions};

/// Only so much is mapped at once, which bounds the resident memory. Windows end at multiples of
/// this, so that the system can map them by huge pages.
const WINDOW: u64 = 4 << 20;

pub struct Mapped {
    /// Its position is the end of the window.
    file: File,
    window: Mmap,
    /// The bytes of the window that have been read.
    taken: usize,
}

impl Mapped {
    /// Reads from the file's position on. With `None`, the file is as it was: it is a pipe, say, or
    /// claims to be empty.
    pub fn new(mut file: File) -> Option<Self> {
        let window = next_window(&mut file).ok()??;
        Some(Self { file, window, taken: 0 })
    }
}

/// Maps the file from its position to the end of a window, and moves the position there.
#[cold]
fn next_window(file: &mut File) -> io::Result<Option<Mmap>> {
    let start = file.stream_position()?;
    let end = file.metadata()?.len().min((start + 1).next_multiple_of(WINDOW));
    if end <= start {
        return Ok(None);
    }
    let mut options = MmapOptions::new();
    options.offset(start).len((end - start) as usize);
    // SAFETY: the window lies within the file, and we never write to either. Like any program that
    // maps its input, we trust that no other changes the file, or cuts it short, while it is read.
    #[expect(unsafe_code, reason = "the copy that this saves took a third of a judge's time")]
    let window = unsafe { options.map(&*file)? };
    file.seek(SeekFrom::Start(end))?;
    Ok(Some(window))
}

impl BufRead for Mapped {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.taken == self.window.len()
            && let Some(window) = next_window(&mut self.file)?
        {
            self.window = window;
            self.taken = 0;
        }
        Ok(&self.window[self.taken..])
    }

    fn consume(&mut self, count: usize) {
        self.taken += count;
    }
}

impl Read for Mapped {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.fill_buf()?.read(buffer)?;
        self.consume(count);
        Ok(count)
    }
}
