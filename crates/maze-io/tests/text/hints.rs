//! Each kind of suggestion, when it is followed, gives the grid that its condition describes.

use crate::{options, refusal, to_text, try_read};

/// What comes of following each suggestion, as `setting: grid`.
fn outcomes(file: &str, words: &str) -> Vec<String> {
    let follow = |suggestion: maze_io::text::Suggestion| {
        let setting = suggestion.setting;
        let name = format!("{} {}", setting.name(), setting.value().unwrap_or_default());
        let maze = try_read(file, &options(words).with(setting));
        format!("{}: {}", name.trim(), maze.map_or("asks again".into(), |maze| to_text(&maze)))
    };
    refusal(file, words).suggestions.into_iter().map(follow).collect()
}

#[test]
fn following_a_suggestion_gives_the_grid() {
    let table: &[(&str, &str, &[&str])] = &[
        ("001/000", "", &["walls 1: ..#/...", "walls 0: ##./###"]),
        ("0.0 255.0/0.0 0.0", "", &["walls 0: #./##", "walls 255: .#/..", "costs: asks again"]),
        ("00 00/0   0/00 00", "", &["walls 0: ##.##/#...#/##.##"]),
        (
            "#S-o#/###|#/#E-o#",
            "",
            &[
                "walls #: #S..#/###.#/#E..#",
                "walls #-: #S#.#/###.#/#E#.#",
                "walls #o: #S.##/###.#/#E.##",
                "walls #|: #S..#/#####/#E..#",
            ],
        ),
        ("S,-1,E/0,0,0", "", &["walls -1: S#E/...", "walls 0: S.E/###"]),
        ("WWWW/WoSW/WEoW", "", &["walls W: ####/#.S#/#E.#", "walls o: ..../.#S./.E#."]),
        ("#So/#oE", "", &["walls #: #S./#.E", "walls #o: #S#/##E"]),
        ("S.T/#.E", "", &["walls #: S../#.E", "walls #T: S.#/#.E"]),
        ("#s#/#*#/#e#", "", &["walls #: #S#/#.#/#E#", "walls *: .S./.#./.E."]),
        ("S*#/.*E", "", &["walls #: S.#/..E", "walls #*: S##/.#E"]),
        ("2,2/2,3", "", &["walls 2: ##/#.", "walls 3: ../.#", "costs: [2][2]/[2][3]"]),
        ("3,0/#,1", "costs", &["walls #,0: [3]#/#."]),
        ("#S#/#.X", "", &["walls #: #S#/#..", "walls #X: #S#/#.#", "goal X: #S#/#.E"]),
        ("S.b.E", "", &["goal b: S.E..", "goal E: S...E", "goal bE: S.E.E"]),
        ("S.a.E", "", &["start S: S...E", "start a: ..S.E", "start Sa: S.S.E"]),
        ("S   #/#   E", "", &["separator space: S.#/#.E", "separator none: S...#/#...E"]),
        ("S. #/# .E", "", &["separator space: S.#/#.E", "separator none: S..#/#..E"]),
        ("Cave,,/,,/S,,#", "", &["lines 3-3: S.#", "lines 2-3: .../S.#"]),
        ("Cave/S##E", "walls=#", &["lines 2-2: S##E", "lines 1-2: asks again"]),
        ("5 5/S.E", "", &["lines 2-2: S.E"]),
        ("S.#/#.E/0 0 1 2", "", &["separator none: asks again", "lines 1-2: S.#/#.E"]),
        ("0,1,2/0,1,0", "walls=1", &["lines 2-2: .#.", "lines 1-2: .#./.#."]),
        (".#/..//#./..", "", &["lines 1-2: .#/..", "lines 1-5: .#/../#./.."]),
        ("S.#/..E//S#/.E", "", &["lines 1-2: S.#/..E"]),
        (
            "+-+-+-+/|S * E|/+-+-+-+",
            "",
            &["walls +-|: #######/#S...E#/#######", "walls +-|*: #######/#S###E#/#######"],
        ),
        ("+---+/|S.E|/+---+", "walls=+-|", &["separator none: #####/#S.E#/#####"]),
        (
            "+-----+/|S..|.|/|.|...|/|.|.|E|/+-----+",
            "walls=+-|",
            &["separator none: #######/#S..#.#/#.#...#/#.#.#E#/#######"],
        ),
        ("type octile/height 1/width 3/map/.KT", "", &["walls @OTWK: .##", "walls @OTW: ..#"]),
    ];
    let is_wrong =
        |(file, words, wanted): &&(&str, &str, &[&str])| outcomes(file, words) != *wanted;
    let wrong = table.iter().filter(is_wrong).map(|(file, words, _)| (file, outcomes(file, words)));
    assert_eq!(wrong.collect::<Vec<_>>(), []);
}
