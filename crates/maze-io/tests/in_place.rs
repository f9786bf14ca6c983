//! A judge's input that is read in place gives what it gives when copied, wherever its buffer ends.

use std::io::{BufRead, BufReader};

use maze_io::{Grid, hdu1728, poj3083};

const POJ: &str = "2\n5 4\n#S###\n#...#\n#.#.#\n###E#\n3 2\nE.#\n#.S\n";
const HDU: &str = "2\n3 4\n..*.\n*...\n.*.*\n2 1 1 3 2\n1 2\n..\n0 1 1 2 1\n";

/// Each case with its grid, and then the error or the end.
macro_rules! transcript {
    ($reader:expr) => {{
        let mut reader = $reader;
        let mut grid = Grid::default();
        let mut lines = Vec::new();
        loop {
            match reader.next_case(&mut grid) {
                Ok(Some(case)) => lines.push(format!("{case:?}\n{grid}")),
                end => {
                    lines.push(format!("{end:?}"));
                    break lines;
                }
            }
        }
    }};
}

/// The text as people save it, and with each byte spoilt or cut off in turn.
fn variants(text: &str) -> Vec<Vec<u8>> {
    let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let mut all = vec![utf16, format!("\u{feff}{text}").into()];
    for ending in ["\n", "\r\n", "\r", " \n", "\n\n"] {
        let saved = text.replace('\n', ending).into_bytes();
        for place in 0..saved.len() {
            all.push(saved[..place].to_vec());
            all.push([&saved[..place], b"?", &saved[place + 1..]].concat());
        }
        all.push(saved);
    }
    all
}

fn buffers(text: &[u8]) -> impl Iterator<Item = impl BufRead> {
    [1, 2, 3, 5, 7, 11, 13, 1000].into_iter().map(move |size| BufReader::with_capacity(size, text))
}

#[test]
fn poj3083_is_the_same() {
    assert_eq!(transcript!(poj3083::Reader::in_place(POJ.as_bytes())).len(), 3);
    for text in variants(POJ) {
        let copied = transcript!(poj3083::Reader::new(&text[..]));
        for input in buffers(&text) {
            assert_eq!(transcript!(poj3083::Reader::in_place(input)), copied);
        }
    }
}

#[test]
fn hdu1728_is_the_same() {
    assert_eq!(transcript!(hdu1728::Reader::in_place(HDU.as_bytes())).len(), 3);
    for text in variants(HDU) {
        let copied = transcript!(hdu1728::Reader::new(&text[..]));
        for input in buffers(&text) {
            assert_eq!(transcript!(hdu1728::Reader::in_place(input)), copied);
        }
    }
}
