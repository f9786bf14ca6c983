//! Holds a reader to the same result, however its input arrives.

use std::fmt::Debug;
use std::io::{self, Read};

/// Gives a byte at a time, so that a reader never has a whole line for its fast path.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        (&mut self.0).take(1).read(buffer)
    }
}

/// Reads `data` whole and as a trickle. The results, and the errors, must be the same.
pub fn both_ways<T: Debug + PartialEq>(
    data: &[u8],
    read: impl Fn(&mut dyn Read) -> Result<T, maze_io::Error>,
) -> Option<T> {
    let [whole, trickled] = [read(&mut &*data), read(&mut Trickle(data))]
        .map(|it| it.map_err(|error| error.to_string()));
    assert_eq!(whole, trickled);
    whole.ok()
}
