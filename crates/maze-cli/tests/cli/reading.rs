//! What the commands make of a file: options, notes, doors and advice.

use crate::maze;

/// A maze with two doors, as a picture that is text too.
const FRAMED: &str = "P1 5 3  1 0 1 1 1  1 0 0 0 1  1 1 1 0 1";
const GREYS: &str = "P2 3 2 255  200 90 200  200 200 10";
const ACROSS: &str = "--from 0,0 --to 0,2";

#[test]
fn doors_are_the_ends_only_where_nothing_else_is() {
    let note = "the ends are the gaps in the frame, at 0,1 and 2,3";
    maze("solve", FRAMED).expect(0, "4 steps, 2 turns\nSEES\n", note);
    maze("walk --hand left", FRAMED).expect(0, "4 steps, 2 turns\nSEES\n", note);
    maze("solve --from 1,1 --to 1,2", FRAMED).expect(
        0,
        "1 step, 0 turns\nE\n",
        "steps count pixels\n",
    );
    maze("solve --from 1,1", FRAMED).expect(2, "", "Use --from 0,1 --to 2,3 for the gaps");
}

#[test]
fn a_picture_s_marks_are_its_ends() {
    let picture = "P3 3 1 255  255 0 0  255 255 255  0 255 0";
    maze("solve", picture).expect(0, "2 steps, 0 turns\nWW\n", "marks are at 0,0 and 0,2");
    maze("solve", "P3 1 1 255  255 0 0").expect(2, "", "mark one in green");
}

#[test]
fn options_say_which_greys_are_walls() {
    let solve = |options: &str| maze(&format!("solve {ACROSS}{options}"), GREYS);
    solve("").expect(1, "no route\n", "Use --light-walls if");
    maze(&format!("solve {ACROSS}"), "P2 4 1 255  255 190 255 0").expect(
        1,
        "no route\n",
        "--threshold 128",
    );
    solve(" --threshold 90").expect(0, "2 steps, 0 turns\nEE\n", "pixels");
    solve(" --walls 90").expect(0, "4 steps, 2 turns\nSEEN\n", "pixels");
    solve(" --walls #").expect(2, "", "greys from 0 to 255");
}

#[test]
fn light_walls_are_asked_about() {
    let picture = "P3 3 1 255  0 255 0  0 0 0  255 0 0";
    maze("solve", picture).expect(2, "", "--light-walls if they are light\n  Use --threshold 128");
    maze("solve --light-walls", picture).expect(0, "2 steps, 0 turns\nEE\n", "marks");
    maze("solve --threshold 128", picture).expect(1, "no route\n", "marks");
}

#[test]
fn an_option_that_does_not_fit_the_file_is_refused() {
    maze("solve --lines 2-", GREYS).expect(2, "", "this is a picture, and --lines is for text");
    maze("solve --threshold 9", "S.E").expect(2, "", "--threshold is for pictures");
    maze("solve --lines 3-2", "S.E").expect(2, "", "as in 3-12 or 3-");
    maze("solve --costs", "P2 1 1 255 0").expect(2, "", "Use --walls 0");
    maze("solve", "P5 9000 9000 255 ").expect(2, "", "standard input: the picture is cut short");
}

#[test]
fn options_say_how_to_read_text() {
    let around = "4 steps, 2 turns\nSEEN\n";
    maze("solve --walls 1 --start 2 --goal 3", "213\n000\n").expect(0, around, "");
    maze(&format!("solve --walls -1,12 {ACROSS}"), "0,12,0\n0,0,0\n").expect(0, around, "");
    maze("solve --lines 2-3", "S\nS#E\n...\nE\n").expect(0, around, "");
    maze("solve", "A title\nS#E\n...\n").expect(0, around, "standard input: the grid is lines 2-3");
    maze("solve", "#.##\n#..#\n##.#\n").expect(0, "3 steps, 2 turns\nSES\n", "at 0,1 and 2,2");
}

#[test]
fn a_lone_mark_on_the_other_end_meant_something_else() {
    maze("solve --to 0,2", "..A\n").expect(2, "", "there is no start: give --from");
    maze("solve --from 0,0", "E..\n").expect(2, "", "there is no goal: give --to");
    maze("solve --to 0,0", "S.E\n").expect(0, "0 steps, 0 turns\n\n", "");
}

#[test]
fn show_prints_what_was_read_and_reads_it_back() {
    for (options, file, shown) in [
        ("", "Cave one\n\na x b\n. . .\n", "S#E\n...\n"),
        ("", "%%%%%\n%.P.%\n", "#####\n#ESE#\n"),
        ("", FRAMED, "#.###\n#...#\n###.#\n"),
        ("", "+ +-+\n| |  \n+-+-+\n", "+---+---+\n| S | E |\n+---+---+\n"),
        (" --costs", "[[1, 7], [inf, 2]]", "1,7\n#,2\n"),
    ] {
        assert_eq!(maze(&format!("show{options}"), file).out, shown);
        assert_eq!(maze(&format!("show{options}"), shown).out, shown);
    }
}

#[test]
fn water_is_the_floor_if_both_ends_are_in_it() {
    let map = "type octile\nheight 2\nwidth 3\nmap\nW.W\nWWW\n";
    maze(&format!("solve {ACROSS}"), map).expect(0, "4 steps, 2 turns\nSEEN\n", "water");
    maze("solve --from 0,0 --to 0,1", map).expect(2, "", "the start 0,0 is in a wall");
}

/// Neither the profile nor a shortage of memory may abort the program.
#[cfg(target_os = "linux")]
#[test]
fn a_huge_colour_profile_is_ignored_and_too_little_memory_is_an_error() {
    let folder = tempfile::tempdir().unwrap();
    let save = |name: &str, side: u32, profile_bytes: usize| {
        let mut info = png::Info::with_size(side, side);
        info.icc_profile = Some(vec![0; profile_bytes].into());
        let file = std::fs::File::create(folder.path().join(name)).unwrap();
        let mut writer = png::Encoder::with_info(file, info).unwrap().write_header().unwrap();
        writer.write_image_data(&vec![255; (side * side) as usize]).unwrap();
    };
    save("profile.png", 2, 60 << 20);
    save("large.png", 4000, 1);
    let show =
        |name| crate::shell::shell(folder.path(), &format!("ulimit -v 50000; maze show {name}"));
    show("profile.png").expect(0, "..\n..\n", "pixels");
    show("large.png").expect(2, "", "out of memory");
}

/// The first piece of advice is pasted into a shell, as it stands.
#[cfg(target_os = "linux")]
#[test]
fn advice_can_be_followed() {
    for file in ["S1E\n000\n", "S'E\n...\n", "S-E\n...\n", "S$E\n...\n"] {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("grid"), file).unwrap();
        let refusal = maze("solve", file).err;
        let advice = refusal.lines().find_map(|line| line.strip_prefix("  Use "));
        let (option, _) = advice.and_then(|it| it.split_once(" if ")).expect(&refusal);
        let ran = crate::shell::shell(folder.path(), &format!("maze solve grid {option}"));
        assert!(ran.out.starts_with("4 steps"), "{refusal}{ran:?}");
    }
}
