//! Holds the reading of packed lines to that of the same lines as text.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use super::Sheet;
use crate::Error;
use crate::text::stages::Reading;
use crate::text::{self, MarkedGrid, Options};

/// The naive twin, which holds every line as text.
fn read_unpacked(lines: &[String], options: &Options) -> Result<MarkedGrid, Error> {
    let mut sheet = Sheet::default();
    for (number, line) in (1..).zip(lines) {
        sheet.push(number, line.as_bytes())?;
    }
    Reading::new(&sheet, &sheet.lines()?, options).run()
}

/// The characters of a grid, with its frame first, and the options that it needs.
fn alphabets() -> Vec<(&'static str, Options)> {
    let plain = Options::default;
    vec![
        ("#.", plain()),
        ("# ", plain()),
        ("█ ", plain()),
        ("*.", plain()),
        ("#..@", plain()),
        ("█.X*", plain()),
        ("%.", plain().walls("%").goal(".")),
        ("T.@W", plain().walls("@TW")),
        ("10", plain().walls("1")),
        ("102", plain().walls("1")),
        ("100023", plain().walls("1").start("2").goal("3")),
        ("#127", plain().costs(true)),
    ]
}

/// Framed rows of those characters, with a few odd lines among them.
fn files() -> impl Strategy<Value = (Vec<String>, Options)> {
    let between = select(&["", "", ",", " ", ", ", "\t"][..]);
    let cols = prop_oneof![8..11usize, 63..67usize];
    let rows = prop::collection::vec(prop::collection::vec(any::<Index>(), 67), 3..10);
    let odd_line =
        select(&["", "        ", "A title", "8 9", "S.......", "..,.,.,E", "########"][..]);
    let odd_lines = prop::collection::vec((any::<Index>(), odd_line), 0..2);
    (select(alphabets()), between, cols, rows, odd_lines).prop_map(
        |((alphabet, options), between, cols, rows, odd_lines)| {
            let alphabet: Vec<&str> = alphabet.matches(|_| true).collect();
            let spell = |row: &Vec<Index>| {
                let mut cells: Vec<&str> =
                    row[..cols].iter().map(|it| *it.get(&alphabet)).collect();
                cells[0] = alphabet[0];
                cells[cols - 1] = alphabet[0];
                cells.join(between)
            };
            let mut lines: Vec<String> = rows.iter().map(spell).collect();
            for (place, line) in odd_lines {
                lines.insert(place.index(lines.len() + 1), line.into());
            }
            (lines, options)
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn packed_rows_read_as_those_that_are_held_as_text((lines, options) in files()) {
        let file = lines.join("\n");
        let seen = |maze: MarkedGrid| (maze.grid, maze.starts, maze.goals, maze.notes);
        let packed = text::read(file.as_bytes(), &options).map(seen).ok();
        prop_assert_eq!(packed, read_unpacked(&lines, &options).map(seen).ok(), "\n{}", file);
    }
}
