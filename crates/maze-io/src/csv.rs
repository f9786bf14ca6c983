//! Fields as comma-separated values.

use core::fmt::NumBuffer;
use std::io::{self, Write};

use maze_model::Field;
use maze_model::memory::TryGrow;

/// The bytes of the largest count and its comma.
const LONGEST: usize = 11;
/// So many formatted counts are kept at most, which stay in the cache.
const MAX_SLOTS: usize = 4096;
const CELLS_FOR_A_SLOT: usize = 2;

/// Writes a line a row, with -1 for walls and for cells that were not reached. Linear time.
///
/// ```
/// # use maze_io::{Field, Grid, csv};
/// let (counts, mut text) = ([0, 1, Field::UNREACHED, 2], Vec::new());
/// csv::write_field(&mut text, Field::new(&Grid::new(2, 2)?, &counts)?)?;
/// assert_eq!(text, b"0,1\n-1,2\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn write_field(mut out: impl Write, field: Field<'_>) -> io::Result<()> {
    // Cells that are near have similar counts, so most have been formatted a moment before.
    let cells: usize = field.rows().map(<[u32]>::len).sum();
    let slots = (cells / CELLS_FOR_A_SLOT).next_power_of_two().min(MAX_SLOTS);
    let mut recent = vec![Formatted::of(Field::UNREACHED); slots];
    let mut line = Vec::new();
    for row in field.rows() {
        line.try_resize(row.len() * LONGEST, 0).map_err(|_| io::ErrorKind::OutOfMemory)?;
        let mut length = 0;
        for &count in row {
            let formatted = &mut recent[count as usize & (slots - 1)];
            if formatted.count != count {
                *formatted = Formatted::of(count);
            }
            // A copy of fixed size needs no branch. The next cell overwrites what is spare.
            line[length..][..LONGEST].copy_from_slice(&formatted.text);
            length += usize::from(formatted.length);
        }
        out.write_all(&line[..length.saturating_sub(1)])?;
        out.write_all(b"\n")?;
    }
    Ok(())
}

/// A count and its text, with a comma.
#[derive(Clone, Copy)]
struct Formatted {
    count: u32,
    text: [u8; LONGEST],
    length: u8,
}

impl Formatted {
    fn of(count: u32) -> Self {
        let mut buffer = NumBuffer::new();
        let digits = if count == Field::UNREACHED { "-1" } else { count.format_into(&mut buffer) };
        let mut text = [b','; LONGEST];
        text[..digits.len()].copy_from_slice(digits.as_bytes());
        Self { count, text, length: digits.len() as u8 + 1 }
    }
}
