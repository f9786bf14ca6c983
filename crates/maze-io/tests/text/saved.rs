//! One grid, as people save and type it.

use maze_io::text::{self, Options};

use crate::{assert_read, assert_refused, read};

const CLEAN: &str = "S..#./#.#.#/....E/";

fn separated(by: &str) -> String {
    let row = |row: &str| row.chars().map(String::from).collect::<Vec<_>>().join(by) + "/";
    CLEAN.split_terminator('/').map(row).collect()
}

fn assert_clean(files: &[String], options: &str) {
    let grid = CLEAN.trim_end_matches('/');
    assert_read(&files.iter().map(|file| (&file[..], options, grid)).collect::<Vec<_>>());
}

#[test]
fn the_clean_grid_needs_no_note() {
    let maze = read(CLEAN, "");
    assert_eq!(maze.grid.to_string(), "...#.\n#.#.#\n.....\n");
    assert_eq!(format!("{} {}", maze.starts[0], maze.goals[0]), "0,0 2,4");
    assert_eq!(maze.notes, [""; 0]);
}

#[test]
fn other_ways_to_save_it() {
    let mut files = vec![
        CLEAN.replace('/', "\r\n"),
        CLEAN.replace('/', "\r"),
        CLEAN.replace('/', " \t//"),
        CLEAN.replace('/', "/   "),
        CLEAN.trim_end_matches('/').into(),
        format!("\u{feff}{CLEAN}"),
        CLEAN.to_lowercase(),
        CLEAN.replace('S', "a").replace('E', "G"),
        CLEAN.replace('E', "F"),
        CLEAN.replace('.', " "),
        CLEAN.replace('.', " ").replace(" /", "/") + "//",
        CLEAN.replace("#./", "#.//"),
        separated(",").replace('.', ""),
        separated(",").replace('/', ",/"),
        separated("\t").replace('.', "").replace("\t/", "/"),
        separated("\",\"").split_terminator('/').map(|row| format!("\"{row}\"/")).collect(),
        format!("Level one,,,,/{}", separated(",")),
        format!("Level one,,,,/,,,,/{},,,,/", separated(",")),
        format!(",,,,,,/,{}", separated(",").replace('/', ",/,")),
    ];
    files.extend(["*", "X", "x", "@", "█"].map(|wall| CLEAN.replace('#', wall)));
    files.extend([" ", "  ", ",", ", ", ";", "\t"].map(separated));
    assert_clean(&files, "");
}

#[test]
fn prose_and_a_size_may_stand_around_it() {
    let above = [
        "The first level",
        "Maze A",
        "# Level 1",
        "3 5",
        "5x3",
        "3,5",
        "3",
        "3/5",
        "Size: 3x5",
        "Level one//3 5",
        "5 3/Level one",
        "Level one/=========/",
        "[Level one]",
        "迷宫",
        "Hello/",
    ];
    assert_clean(&above.map(|lines| format!("{lines}/{CLEAN}")), "");
    assert_clean(&above.map(|lines| format!("{lines}/{CLEAN}")), "walls=#");
    let below = ["Drawn on a train.", "/That is all./Good luck (really)"];
    assert_clean(&below.map(|lines| format!("{CLEAN}{lines}")), "");
    assert_eq!(
        read(&format!("A title/{CLEAN}"), "").notes,
        ["the grid is lines 2-4, and the rest was skipped"]
    );
}

#[test]
fn digits_with_their_walls_named() {
    let files = [
        CLEAN.into(),
        separated(" "),
        separated(","),
        format!("3 5/{CLEAN}"),
        format!("Level one/{CLEAN}"),
    ];
    assert_clean(&files.map(|file: String| file.replace('#', "1").replace('.', "0")), "walls=1");
}

#[test]
fn utf_16_with_a_mark() {
    // These walls take two units each, and some lie across the end of a read.
    let clean = CLEAN.repeat(1000);
    let file = format!("\u{feff}{}", clean.replace('#', "🧱").replace('/', "\n"));
    let options = Options::default().walls("🧱");
    for encode in [u16::to_le_bytes, u16::to_be_bytes] {
        let bytes: Vec<_> = file.encode_utf16().flat_map(encode).collect();
        assert_eq!(text::read(&bytes[..], &options).unwrap(), read(&clean, ""));
        assert!(text::read(&bytes[..bytes.len() - 1], &options).is_err());
    }
}

#[test]
fn bytes_that_are_not_utf_8_are_harmless_only_in_prose() {
    let read = |bytes: &[u8]| text::read(bytes, &Options::default().walls("#"));
    assert!(read(b"Labyrinthe \xe9lev\xe9\nS.#\n#.E\n").is_ok());
    let error = read(b"S.#\n\xdb.E\n").unwrap_err().to_string();
    assert_eq!(error, "line 2, column 1: expected a cell, found bytes that are not UTF-8");
}

#[test]
fn spaces_are_cells_only_inside_the_frame() {
    assert_read(&[
        ("S  /## /E  ", "", "S../##./E.."),
        ("####  /S  E  /####  ", "", "####/S..E/####"),
        ("  ####/  S  #/  ####", "", "####/S..#/####"),
        ("  ####/  S  #/  ####", "separator=none", "..####/..S..#/..####"),
        ("    /#S##/#  E/####", "", "#S##/#..E/####"),
        ("#,S,#/#,,#/#,E,#/,,", "", "#S#/#.#/#E#"),
        ("S,.,E/,,", "separator=comma", "S.E/..."),
        (",S,./,#,E", "separator=comma", ".S./.#E"),
        ("k,,#,/,#,,", "walls=#", "..#./.#.."),
        ("S#E/   /###", "", "S#E/.../###"),
        ("   /S#E/ # ", "", ".../S#E/.#."),
        ("   /S#E/ # ", "walls=#", ".../S#E/.#."),
        ("S,,E/,,", "", "S.E/..."),
        ("#,S,#,/#,,#,/#,E,#,", "", "#S#/#.#/#E#"),
        ("#####/#. S#/#E..#/#####", "", "#####/#..S#/#E..#/#####"),
        ("  010/011/000", "walls=1", ".#./.##/..."),
        ("###/#S#/# ###/#   E/#####", "", "###../#S#../#.###/#...E/#####"),
        ("#k#/# o/##", "walls=#", "#.#/#../##."),
        ("111 1/1   1/1 111", "walls=1", "###.#/#...#/#.###"),
        ("11 11/1   1/11 11", "walls=1", "##.##/#...#/##.##"),
        ("S  |/+o|o-/o   E", "walls=+-| separator=none", "S..#./#.#.#/....E"),
    ]);
    assert_refused(&[
        ("####/#  S/# ##/#  E/#####", "", "4:1", "a way round the outer wall"),
        ("#\t#\t#/#\t\tS\t#/#\t#\t#", "", "1:1", "may have lost a tab"),
        ("####/#  #S/# ##/#  #E/####", "", "4:1", "a way round the outer wall"),
        ("###/# S/# #/# ### #/#    E#/#######", "", "4:1", "a way round the outer wall"),
        ("S# // #E", "", "2:1", "blank line"),
    ]);
}

#[test]
fn a_slip_is_never_read_as_something_else() {
    assert_refused(&[
        ("S.o../#.#.E", "", "1:3", "found 'o'"),
        ("..ooo./S#...E", "", "1:3", "found 'o'"),
        ("S..../#█?.E", "", "2:3", "found '?'"),
        ("S..../#.E", "", "2:4", "expected 5 cells in this row, and found 3"),
        ("S../#...E", "", "2:4", "and found 5"),
        ("S,,/#,E", "", "2:4", "and found 2"),
        ("S,.,./#,..,E", "", "2:3", "found '..'"),
        ("S.#/#\u{200b}E", "walls=#", "2:2", "expected a cell"),
        ("S.#/#\0E", "", "2:2", "zero byte"),
        ("2 4/S../#.E", "", "1:1", "not the size of the grid"),
        ("/ /\u{c}", "", "1:1", "expected a grid"),
    ]);
}
