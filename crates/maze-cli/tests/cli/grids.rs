//! `solve`, `walk`, `field` and `matrix`.

use std::fs;

use serde_json::{Value, json};

use crate::maze;

const TRADE: &str = "E#..S\n...#.\n.....\n";

#[test]
fn solve_prints_counts_and_moves() {
    maze("solve --minimize steps,turns", TRADE).expect(0, "6 steps, 3 turns\nWWSWWN\n", "");
    maze("solve - --turn-cost 3", TRADE).expect(0, "8 steps, 2 turns, cost 14\nSSWWWWNN\n", "");
    maze("solve --max-turns 1", TRADE).expect(1, "no route\n", "");
    maze("solve --facing e --end-facing north", "E.S").expect(0, "2 steps, 3 turns\nWW\n", "");
    maze("solve --from 2,0 --to 2,4 --to 1,0", TRADE).expect(0, "1 step, 0 turns\nN\n", "");
    maze("solve --closest", "S.#E").expect(1, "no route; closest is 0,1: 1 step, 0 turns\nE\n", "");
}

#[test]
fn json_has_the_whole_route() {
    let read = |args, input| serde_json::from_str::<Value>(&maze(args, input).out).unwrap();
    let corners = json!([{"row": 0, "col": 0}, {"row": 1, "col": 0}, {"row": 1, "col": 2}]);
    let found = json!({"status": "found", "steps": 3, "turns": 1, "cost": 3, "moves": "SEE", "corners": corners});
    assert_eq!(read("solve --json --minimize steps,turns", "S.#\n..E"), found);
    assert_eq!(read("solve --json", "S#E"), json!({"status": "no-route"}));
    assert_eq!(read("solve --json --closest", "S#E")["status"], "closest");
    assert_eq!(read("walk --json --hand left", "S#E"), json!({"status": "loops"}));
}

#[test]
fn walk_and_field() {
    maze("walk --hand right", "S.\n.E").expect(0, "2 steps, 1 turn\nSE\n", "");
    maze("walk --hand left", "S#E").expect(1, "the walk loops\n", "");
    maze("field", "S.#.\n..#.").expect(0, "0,1,-1,-1\n1,2,-1,-1\n", "");
    maze("field --minimize turns --from 0,0 --from 1,3", "..#.\n..#.").expect(
        0,
        "0,0,-1,0\n0,1,-1,0\n",
        "",
    );
}

#[test]
fn cost_is_minimized_and_shown_where_it_is_not_the_steps() {
    let terrain = "S,9,E\n1,2,1\n";
    maze("solve --costs", terrain).expect(0, "4 steps, 2 turns, cost 5\nSEEN\n", "");
    maze("solve --costs --turn-cost 3", terrain).expect(0, "2 steps, 0 turns, cost 10\nEE\n", "");
    maze("solve --costs --minimize steps", terrain).expect(
        0,
        "2 steps, 0 turns, cost 10\nEE\n",
        "",
    );
    maze("solve --costs --max-cost 4", terrain).expect(1, "no route\n", "");
    maze("field --costs", terrain).expect(0, "0,9,5\n1,3,4\n", "");
    maze("field --costs --to 0,1 --max-cost 9", terrain).expect(0, "9,0,9\n-1,9,-1\n", "");
    maze("matrix --costs", terrain).expect(0, "0,2\n2,0\n", "a matrix counts steps");
}

#[test]
fn open_ends_may_be_in_walls() {
    maze("solve --from 0,0 --to 0,2 --open-ends", "#.#").expect(0, "2 steps, 0 turns\nEE\n", "");
    maze("field --from 0,0 --open-ends", "#.#").expect(0, "0,1,-1\n", "");
}

#[test]
fn a_field_takes_facings_and_one_kind_of_end() {
    maze("field --turn-cost 10 --facing W --end-facing N", "S.").expect(0, "10,31\n", "");
    maze("field --from 0,0 --to 0,1", "..").expect(2, "", "cannot be used with");
}

#[test]
fn explaining_changes_only_standard_error() {
    let explained = maze("solve --explain", TRADE);
    explained.expect(0, &maze("solve", TRADE).out, "search: ");
    assert!(explained.err.contains("; time: "), "{explained:?}");
}

#[test]
fn a_matrix_is_between_the_marks_unless_cells_are_given() {
    maze("matrix", "E.S#E").expect(0, "0,2,-1\n2,0,-1\n-1,-1,0\n", "marks at 0,0 0,2 0,4");
    maze("matrix --at 2,0 --at 0,4", TRADE).expect(0, "0,6\n6,0\n", "");
    maze("matrix --at 0,1", TRADE).expect(2, "", "0,1 is in a wall");
    maze("matrix", "...").expect(2, "", "--at");
    maze("matrix", &format!("S.{}", "E".repeat(40_000))).expect(2, "", "at most 32768 cells");
}

#[test]
fn refusals_say_what_to_do() {
    maze("solve --to 4,0", TRADE).expect(2, "", "swapped, 0,4 is open");
    maze("solve --to 0,1", TRADE).expect(2, "", "the goal 0,1 is in a wall");
    maze("solve --start 2,0", TRADE).expect(2, "", "--from and --to for cells");
    maze("solve --costs --max-turns 0", "S9E\n111").expect(2, "", "--turn-cost");
    maze("solve", "..E").expect(2, "", "--from");
    maze("solve", "S.S.E").expect(2, "", "a start at 0,0 and another at 0,2");
    maze("solve --turn-cost 4294967296", TRADE).expect(2, "", "overflow");
    maze("solve", "S01\n10E").expect(2, "", "--walls");
    maze("solve", "S # #\n    E").expect(2, "", "--separator");
    maze("solve", "1\n2 1\nSE\n").expect(2, "", "maze judge");
    maze("solve no-such-file", "").expect(2, "", "no-such-file: ");
    maze("solve --picture a.gif", TRADE).expect(2, "", ".svg or .png");
}

#[test]
fn pictures_come_with_the_answer() {
    let folder = tempfile::tempdir().unwrap();
    for (name, magic) in [("a.svg", &b"<svg"[..]), ("b.PNG", b"\x89PNG")] {
        for command in ["solve", "walk --hand left", "field"] {
            let path = folder.path().join(name);
            fs::write(&path, "old").unwrap();
            assert_eq!(
                maze(&format!("{command} --picture {}", path.display()), TRADE),
                maze(command, TRADE)
            );
            assert!(fs::read(path).unwrap().starts_with(magic));
        }
    }
    maze("solve --picture no-such-folder/a.svg", "SE").expect(
        2,
        "1 step, 0 turns\nE\n",
        "cannot write",
    );
}
