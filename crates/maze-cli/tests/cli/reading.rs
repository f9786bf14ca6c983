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
    maze("solve --from 1,1 --to 1,2", FRAMED).expect(0, "1 step, 0 turns\nE\n", "");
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
    solve("").expect(1, "no route\n", "greys below 105 are walls");
    solve(" --threshold 90").expect(0, "2 steps, 0 turns\nEE\n", "");
    solve(" --walls 90").expect(0, "4 steps, 2 turns\nSEEN\n", "");
    solve(" --walls #").expect(2, "", "greys from 0 to 255");
}

#[test]
fn an_option_that_does_not_fit_the_file_is_refused() {
    maze("solve --lines 2-", GREYS).expect(2, "", "this is a picture, and --lines is for text");
    maze("solve --threshold 9", "S.E").expect(2, "", "--threshold is for pictures");
    maze("solve --lines 3-2", "S.E").expect(2, "", "as in 3-12 or 3-");
    maze("solve --costs", "P2 1 1 255 0").expect(2, "", "Use --walls 0");
    maze("solve", "P5 9000 9000 255 ").expect(2, "", "standard input: the picture is cut short");
}
