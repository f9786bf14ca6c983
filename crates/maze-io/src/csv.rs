//! Fields as comma-separated values.

use std::io::{self, Write};

use maze_model::Field;

/// Writes a line a row, with -1 for walls and for cells that were not reached.
///
/// ```
/// # use maze_io::{Field, Grid, csv};
/// let (counts, mut text) = ([0, 1, Field::UNREACHED, 2], Vec::new());
/// csv::write_field(&mut text, Field::new(&Grid::new(2, 2)?, &counts)?)?;
/// assert_eq!(text, b"0,1\n-1,2\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn write_field(mut out: impl Write, field: Field<'_>) -> io::Result<()> {
    let (mut line, mut digits) = (Vec::new(), itoa::Buffer::new());
    for row in field.rows() {
        line.clear();
        for &count in row {
            let text = if count == Field::UNREACHED { "-1" } else { digits.format(count) };
            line.extend_from_slice(text.as_bytes());
            line.push(b',');
        }
        line.pop();
        line.push(b'\n');
        out.write_all(&line)?;
    }
    Ok(())
}
