//! The formats that state their sizes: the two judges' and Moving AI's.

use std::io::{self, Read};

use maze_io::{Cell, Error, Field, Grid, csv, hdu1728, moving_ai, poj3083};

const POJ: &str = "2\n4 3\n#S##\n#..E\n####\n3 3\n#E#\n#.#\n#S#\n";
const HDU: &str = "2\n2 3\n..*\n*..\n2 1 1 3 2\n1 1\n.\n10 1 1 1 1\n";

type Cases = Result<Vec<(String, Cell, Cell)>, String>;

fn poj(mut reader: poj3083::Reader<&[u8]>) -> Cases {
    let (mut grid, mut cases) = (Grid::default(), Vec::new());
    while let Some(case) = reader.next_case(&mut grid).map_err(|error| error.to_string())? {
        cases.push((grid.to_string(), case.start, case.goal));
    }
    Ok(cases)
}

fn hdu(mut reader: hdu1728::Reader<&[u8]>) -> Cases {
    let (mut grid, mut cases) = (Grid::default(), Vec::new());
    while let Some(case) = reader.next_case(&mut grid).map_err(|error| error.to_string())? {
        cases.push((format!("{grid}{}", case.max_turns), case.start, case.goal));
    }
    Ok(cases)
}

fn untidy(text: &str) -> Vec<Vec<u8>> {
    let ends = ["\r\n", "\r", " \n", "\n\n", "\n\t"].map(|end| text.replace('\n', end));
    let others = [
        text.trim_end().into(),
        text.replace(' ', "  "),
        text.to_lowercase() + "\n",
        format!("\u{feff}{text}"),
    ];
    let utf16 = others[3].encode_utf16().flat_map(u16::to_le_bytes).collect();
    ends.into_iter().chain(others).map(String::into_bytes).chain([utf16]).collect()
}

#[test]
fn untidy_files_read_as_clean_ones_but_are_not_strictly_valid() {
    let clean = poj(poj3083::Reader::strict(POJ.as_bytes())).unwrap();
    assert_eq!(clean[0], ("#.##\n#...\n####\n".into(), Cell::new(0, 1), Cell::new(1, 3)));
    for text in untidy(POJ) {
        assert_eq!(poj(poj3083::Reader::new(&text)).as_ref(), Ok(&clean));
        assert!(poj(poj3083::Reader::strict(&text)).is_err());
    }
    let clean = hdu(hdu1728::Reader::strict(HDU.as_bytes())).unwrap();
    assert_eq!(clean[0], ("..#\n#..\n2".into(), Cell::new(0, 0), Cell::new(1, 2)));
    for text in untidy(HDU) {
        assert_eq!(hdu(hdu1728::Reader::new(&text)).as_ref(), Ok(&clean));
        assert!(hdu(hdu1728::Reader::strict(&text)).is_err());
    }
}

#[test]
fn faults_name_their_place_and_cause() {
    let faults = [
        ("#..E", "#.?E", "case 1, line 4, column 3: expected '#', '.', 'S' or 'E', found '?'"),
        ("#..E", " #S.E", "case 1, line 4, column 3: expected only one 'S', found 'S'"),
        ("#..E", "#..E#", "case 1, line 4, column 5: expected a row of exactly 4 cells, found '#'"),
        ("#..E", "#...", "case 1, line 2, column 1: the maze has no 'E'"),
        ("3 3", "3 -3", "case 2, line 6, column 3: expected the height, found '-'"),
        (
            "3 3",
            "3 3 3",
            "case 2, line 6, column 4: expected the line to end after the height, found a space",
        ),
        (
            "3 3",
            "3 4",
            "case 2, line 10, column 1: expected row 4 of 4, found the end of the input",
        ),
        ("2\n", "3\n", "case 3, line 10, column 1: expected the width, found the end of the input"),
        (
            "2\n",
            "1\n",
            "line 6, column 1: expected the end of the input, since the count of cases is 1",
        ),
    ];
    for (from, to, message) in faults {
        assert_eq!(
            poj(poj3083::Reader::new(POJ.replace(from, to).as_bytes())),
            Err(message.into())
        );
    }
    let outside = hdu(hdu1728::Reader::new(HDU.replace("3 2\n", "2 3\n").as_bytes()));
    assert_eq!(
        outside,
        Err("case 1, line 5, column 9: the row y2 must be 1 to 2, and is 3".into())
    );
    let huge = hdu(hdu1728::Reader::new(b"1\n99999999999999999999999 5\n"));
    assert!(huge.unwrap_err().contains("outside the limits"));
}

#[test]
fn every_byte_of_a_wide_row_is_checked() {
    for cols in [63, 64, 65, 127, 128, 200] {
        for col in 0..cols {
            let row = ".".repeat(cols) + "\n";
            let mut text = format!("1\n3 {cols}\n{}1 1 1 1 1\n", row.repeat(3)).into_bytes();
            let place = text.len() - 10 - 2 * row.len() + col;
            text[place] = b'+';
            let error = hdu(hdu1728::Reader::new(&text)).unwrap_err();
            assert!(error.starts_with(&format!("case 1, line 4, column {}:", col + 1)), "{error}");
        }
    }
}

#[test]
fn every_level_packs_the_same_rows() {
    for level in maze_model::simd::levels() {
        for cols in [3, 40, 63, 64, 65, 127, 128, 200] {
            let mut wanted =
                Grid::from_fn(5, cols, |cell| (cell.row + 2) * cell.col % 5 == 1).unwrap();
            let (start, goal) = (Cell::new(0, 0), Cell::new(4, cols - 1));
            wanted.set_wall(goal, false).unwrap();
            let mut grid = Grid::default();
            grid.set_simd_level(level);

            let mut text = b"1\n".to_vec();
            poj3083::write_case(&mut text, &wanted, start, goal).unwrap();
            let case = poj3083::Reader::new(&text[..]).next_case(&mut grid).unwrap().unwrap();
            assert_eq!((&grid, case.start, case.goal), (&wanted, start, goal));

            let mut text = b"1\n".to_vec();
            hdu1728::write_case(&mut text, &wanted, start, goal, 3).unwrap();
            hdu1728::Reader::new(&text[..]).next_case(&mut grid).unwrap();
            assert_eq!(grid, wanted);
        }
    }
}

/// Input that gives a byte at a time, and fails where a pipe would wait.
struct Pipe<'a>(&'a [u8]);

impl Read for Pipe<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.0.is_empty() {
            return Err(io::ErrorKind::WouldBlock.into());
        }
        (&mut self.0).take(1).read(buffer)
    }
}

#[test]
fn a_case_is_read_without_waiting_for_the_next() {
    let mut grid = Grid::default();

    for end in ["\n", "\r", "\r\n"] {
        let text = "2\n2 1\nSE\n".replace('\n', end);
        let mut reader = poj3083::Reader::new(Pipe(text.as_bytes()));
        assert_eq!(reader.next_case(&mut grid).unwrap().unwrap().line, 2);
        assert!(matches!(reader.next_case(&mut grid), Err(Error::Io(_))));

        let text = "2\n1 1\n.\n1 1 1 1 1\n".replace('\n', end);
        let mut reader = hdu1728::Reader::new(Pipe(text.as_bytes()));
        assert_eq!(reader.next_case(&mut grid).unwrap().unwrap().line, 4);
    }
}

#[test]
fn an_error_ends_the_reading() {
    let (mut reader, mut grid) = (poj3083::Reader::new(&b"2\nx\n2 1\nSE\n"[..]), Grid::default());
    assert!(reader.next_case(&mut grid).is_err() && reader.next_case(&mut grid).is_err());
}

#[test]
fn maps_hold_to_their_headers() {
    let map = "type octile\nheight 2\nwidth 3\nmap\n.T@\nSG.\n";
    let read = |text: &str| moving_ai::read_map(text.as_bytes()).map_err(|error| error.to_string());
    assert_eq!(read(&map.replace('\n', " \r\n\r\n")).unwrap().to_string(), ".##\n...\n");
    assert!(read(&map.replace("height 2", "height 1")).unwrap_err().starts_with("line 6,"));
    assert!(read(&map.replace("width 3", "width 4")).unwrap_err().starts_with("line 5, column 4"));
    assert!(
        read(&map.replace("width 3\n", "")).unwrap_err().contains("expected a Moving AI header")
    );
}

#[test]
fn scenarios_hold_to_their_maps() {
    let grid = Grid::new(2, 3).unwrap();
    let goals = |text: &str| {
        let tasks = moving_ai::Scenario::new(text.as_bytes(), &grid);
        tasks
            .map(|task| task.map(|task| task.goal))
            .collect::<Result<Vec<_>, Error>>()
            .map_err(|error| error.to_string())
    };
    let both = "version 1\r\n0\tmy maps/a.map\t3\t2\t0\t0\t2\t1\t2.4\r\n\r\n0 a.map 3 2 0 0 1 0 1";
    assert_eq!(goals(both), Ok(vec![Cell::new(1, 2), Cell::new(0, 1)]));
    assert!(
        goals("0 a.map 3 2 0 0 1 2 1")
            .unwrap_err()
            .starts_with("line 1, column 19: the goal's y, 2,")
    );
    assert!(goals("").is_err() && goals("version 1\n") == Ok(vec![]));
    assert!(goals("0 a.map 4 2 0 0 1 1 1").unwrap_err().contains("the width, 4,"));
    assert!(goals("0 a.map 3 2 0 0 1 1").unwrap_err().contains("nine columns"));
}

#[test]
fn a_field_is_written_as_each_count_by_itself_would_be() {
    let grid = Grid::new(150, 150).unwrap();
    // These have every length, and many share their low bits.
    let count = |number: u32| match number % 7 {
        0 => Field::UNREACHED,
        _ => number.wrapping_mul(0x1234_5000) >> (number % 32),
    };
    let counts: Vec<u32> = (0..150 * 150).map(count).collect();
    let to_text = |&count: &u32| match count {
        Field::UNREACHED => "-1".into(),
        _ => count.to_string(),
    };
    let line = |row: &[u32]| row.iter().map(to_text).collect::<Vec<_>>().join(",") + "\n";
    let mut text = Vec::new();
    csv::write_field(&mut text, Field::new(&grid, &counts).unwrap()).unwrap();
    assert_eq!(String::from_utf8(text).unwrap(), counts.chunks(150).map(line).collect::<String>());
}
