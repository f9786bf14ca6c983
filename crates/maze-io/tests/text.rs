//! Text grids as people save them read as the clean one does, or are refused for a named cause.

use maze_io::text::{self, MarkedGrid, Options, Separator};
use maze_io::{Cell, Error, Hint};

const CLEAN: &str = "S..#.\n#.#.#\n....E\n";

fn read(text: &str) -> MarkedGrid {
    read_with(text, Options::default())
}

fn read_with(text: &str, options: Options) -> MarkedGrid {
    text::read(text.as_bytes(), &options).unwrap_or_else(|error| panic!("{text:?}: {error}"))
}

#[track_caller]
fn assert_refused(text: &str, place: (u64, u64), cause: &str, hint: Option<Hint>) {
    let result = text::read(text.as_bytes(), &Options::default());
    let Err(Error::Parse(error)) = result else { panic!("{text:?} gave {result:?}") };
    assert!(error.message.contains(cause), "{error}");
    assert_eq!(((error.line, error.column), error.hint), (place, hint), "{error}");
}

fn separated(by: &str) -> String {
    CLEAN
        .lines()
        .map(|row| row.chars().map(String::from).collect::<Vec<_>>().join(by) + "\n")
        .collect()
}

#[test]
fn the_clean_grid() {
    let maze = read(CLEAN);
    assert_eq!(maze.grid.to_string(), "...#.\n#.#.#\n.....\n");
    assert_eq!((maze.starts, maze.goals), (vec![Cell::new(0, 0)], vec![Cell::new(2, 4)]));
}

#[test]
fn other_ways_to_save_it() {
    let mut texts = vec![
        CLEAN.replace('\n', "\r\n"),
        CLEAN.replace('\n', "\r"),
        CLEAN.replace('\n', " \t\n\n"),
        CLEAN.replace('\n', "\n   "),
        CLEAN.trim_end().into(),
        format!("\u{feff}{CLEAN}"),
        CLEAN.to_lowercase(),
        CLEAN.replace('S', "a").replace('E', "G"),
        CLEAN.replace('.', " "),
        CLEAN.replace('.', " ").replace(" \n", "\n") + "\n\n",
        separated(",").replace('.', ""),
        separated("\t").replace('.', "").replace("\t\n", "\n"),
        separated("\",\"").lines().map(|row| format!("\"{row}\"\n")).collect(),
        format!("Level one,,,,\n{}", separated(",")),
    ];
    texts.extend(["*", "X", "x", "@", "█"].map(|wall| CLEAN.replace('#', wall)));
    texts.extend([" ", ",", ", ", ";", "\t"].map(separated));
    let headers = [
        "The first level",
        "Maze A",
        "# Level 1",
        "3 5",
        "5x3",
        "3,5",
        "Level one\n\n3 5",
        "5 3\nLevel one",
        "===\n",
    ];
    texts.extend(headers.map(|header| format!("{header}\n{CLEAN}")));
    for text in texts {
        assert_eq!(read(&text), read(CLEAN), "{text:?}");
    }
    for encode in [u16::to_le_bytes, u16::to_be_bytes] {
        let bytes: Vec<_> = format!("\u{feff}{}", CLEAN.replace('#', "█"))
            .encode_utf16()
            .flat_map(encode)
            .collect();
        assert_eq!(text::read(&bytes[..], &Options::default()).unwrap(), read(CLEAN));
    }
}

#[test]
fn options_settle_what_is_ambiguous() {
    let digits = |text: &str| text.replace('#', "1").replace('.', "0");
    for text in [
        digits(CLEAN),
        digits(&separated(" ")),
        digits(&separated(",")),
        format!("3 5\n{}", digits(CLEAN)),
    ] {
        assert_eq!(read_with(&text, Options::default().walls("1")), read(CLEAN), "{text:?}");
    }
    assert_eq!(read_with("S  |\n+o|o-\no   E", Options::default().walls("+-|")), read(CLEAN));

    let spaced = "S   #\n# # #\n    E\n";
    assert_refused(spaced, (1, 1), "open cells or separators", Some(Hint::NameSeparator));
    assert_eq!(
        read_with(spaced, Options::default().separator(Separator::Space)),
        read("S.#\n###\n..E")
    );
    assert_eq!(
        read_with(spaced, Options::default().separator(Separator::None)),
        read(&spaced.replace(' ', "."))
    );

    assert_refused("S,.,E\n,,\n", (2, 1), "only separators", Some(Hint::NameSeparator));
    assert_refused("Level,,\n,,\nS,,E\n", (2, 1), "only separators", Some(Hint::NameSeparator));
    assert_eq!(read("S,,E\n,,\n"), read("S.E\n..."));
    assert_refused("S,.,\n#,E,\n", (1, 1), "ends in a separator", Some(Hint::NameSeparator));
    assert_eq!(
        read_with("S,.,\n#,E,\n", Options::default().separator(Separator::Comma)),
        read("S..\n#E.")
    );
}

#[test]
fn trailing_spaces_are_cells_only_inside_the_frame() {
    assert_eq!(read("S  \n## \nE  \n"), read("S..\n##.\nE..\n"));
    assert_eq!(read("####  \nS  E  \n####  \n"), read("####\nS..E\n####\n"));
    assert_eq!(read("S#E\n   \n###\n"), read("S#E\n...\n###\n"));
}

#[test]
fn stray_spaces_never_open_a_way_round_the_frame() {
    let hint = Some(Hint::NameSeparator);
    assert_refused("  ####\n  S  #\n  ## #\n  E  #\n  ####\n", (1, 1), "an indent", hint);
    assert_refused("####\n#  S\n# ##\n#  E\n#####\n", (5, 5), "only this row is longer", hint);
    assert_refused("Base\n#####\n#S E#\n#####\n", (1, 1), "a title or a row", hint);
    assert_eq!(read("#### \n#  S \n# ## \n#  E \n#### \n").grid.cols(), 4);
    for (walls, text) in [
        ("+-|", "Level 1\n+ +-+-+\n|S|   E\n"),
        ("#,@", "S,#,E\n.,.,.\n"),
        ("1", "[0 1 0]\n[0 0 0]\n"),
    ] {
        let result = text::read(text.as_bytes(), &Options::default().walls(walls));
        assert!(
            matches!(&result, Err(Error::Parse(error)) if error.line == 1 && error.hint == hint),
            "{result:?}"
        );
    }
}

#[test]
fn a_slip_is_never_read_as_something_else() {
    let walls = Some(Hint::NameWalls);
    assert_refused("S.o..\n#.#.E\n", (1, 3), "found 'o'", walls);
    assert_refused("S.o.\n#.#.E\n", (1, 3), "found 'o'", walls);
    assert_refused("..ooo.\nS#..E\n", (1, 3), "found 'o'", walls);
    assert_refused("Hello\nS.#.E\n", (1, 1), "as wide as the grid", walls);
    assert_refused("S....\n#█?.E\n", (2, 3), "found '?'", walls);
    assert_refused("S....\n#.E\n", (2, 4), "as in the first row, 5, and found 3", None);
    assert_refused("S..\n#...E\n", (2, 4), "and found 5", None);
    assert_refused("S,,\n#,E\n", (2, 4), "and found 2", None);
    assert_refused("S,.,.\n#,..,E\n", (2, 3), "one character", None);
    assert_refused("2 4\nS..\n#.E\n", (1, 1), "size line disagrees", None);
    assert_refused("S# \n\n #E\n", (2, 1), "blank line", None);
    assert_refused("0100\n0110\n0000\n", (1, 1), "0 and 1", walls);
    assert_refused("1\n3 3\n###\nS.E\n###\n", (1, 1), "judge file", Some(Hint::UseJudgeReader));
    assert_refused("\n \n", (1, 1), "expected a grid", None);
}

#[test]
fn a_moving_ai_map_is_told_by_its_header() {
    assert_eq!(read("type octile\nheight 2\nwidth 3\nmap\n.T@\nSG.\n").grid, read(".##\n...").grid);
}

#[test]
fn rows_of_any_width_cross_the_buffer_whole() {
    for cols in [1, 63, 64, 65, 127, 128, 129, 70_000] {
        let grid =
            maze_io::Grid::from_fn(300_000 / cols, cols, |cell| (cell.row + cell.col) % 7 == 3)
                .unwrap();
        assert!(read(&grid.to_string()).grid == grid, "{cols}");
    }
}

#[test]
fn input_past_the_limits_is_refused_without_reading_it_all() {
    let error = text::read(std::io::repeat(b'.'), &Options::default()).unwrap_err();
    assert!(error.to_string().contains("a line may have at most"), "{error}");
    for row in [".\n", "#\n"] {
        assert_refused(&row.repeat((1 << 20) + 5), ((1 << 20) + 1, 1), "outside the limits", None);
    }
}
