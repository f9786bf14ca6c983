//! Wide units, and routes down the middle.

use std::fs;

use crate::maze;

/// The upper gap is one cell wide, and the lower one two.
const GAPS: &str = "S...E.\n..##..\n......\n......\n";

#[test]
fn a_wide_unit_takes_the_wide_gap() {
    maze("solve", GAPS).expect(0, "4 steps, 0 turns\nEEEE\n", "");
    maze("solve --unit 2", GAPS).expect(0, "8 steps, 2 turns\nSSEEEENN\n", "");
    maze("walk --hand left --unit 2", GAPS).expect(0, "8 steps, 2 turns\nSSEEEENN\n", "");
    maze("matrix --unit 2", GAPS).expect(0, "0,8\n8,0\n", "the marks at 0,0 0,4");
    maze("show --unit 2", GAPS).expect(0, "S###E#\n.###.#\n.....#\n######\n", "");
    maze("show --radius 1", "S..\n...\n..E\n").expect(0, "###\n#.#\n###\n", "");
}

#[test]
fn a_unit_that_cannot_be_placed_is_an_error() {
    maze("solve --unit 3", GAPS).expect(2, "", "does not fit at the start 0,0");
    maze("solve --unit 2 --middle --to 3,3", GAPS).expect(2, "", "does not fit at the goal 3,3");
    maze("solve --unit 0", GAPS).expect(2, "", "at least 1");
    for radius in ["-1", "inf", "NaN"] {
        maze(&format!("field --radius {radius}"), GAPS).expect(2, "", "a finite number");
    }
    maze("solve --radius 0.1m", GAPS).expect(2, "", "needs a ROS map");
}

#[test]
fn a_radius_in_metres_follows_the_resolution() {
    let folder = tempfile::tempdir().unwrap();
    let yaml = folder.path().join("room.yaml");
    fs::write(folder.path().join("room.pgm"), format!("P2 7 7 255 {}", "254 ".repeat(49))).unwrap();
    let settings = "resolution: 0.05\nnegate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.196\n";
    fs::write(&yaml, format!("image: room.pgm\n{settings}")).unwrap();
    let open_cells = |radius: &str| {
        maze(&format!("show {} --radius {radius}", yaml.display()), "").out.matches('.').count()
    };
    assert!(maze(&format!("show {} --radius 0.1", yaml.display()), "").err.contains("add m"));
    assert_eq!(["0.1m", "0.149m", "0.15m", "3"].map(open_cells), [9, 9, 1, 1]);
}

#[test]
fn a_picture_shows_the_original_walls() {
    let folder = tempfile::tempdir().unwrap();
    let drawn = |options: &str| {
        let file = folder.path().join("route.svg");
        maze(&format!("solve --picture {} {options}", file.display()), "S.E.\n....\n...#\n");
        fs::read_to_string(file).unwrap()
    };
    assert_eq!(drawn("--unit 2"), drawn("--unit 1"));
}

#[test]
fn a_route_down_the_middle_leaves_the_walls() {
    let corridor = format!("S{0}E\n{1}", ".".repeat(20), format!("{}\n", ".".repeat(22)).repeat(4));
    let middle = format!("25 steps, 2 turns\nSS{}NN\n", "E".repeat(21));
    maze("solve --middle", &corridor).expect(0, &middle, "");
    maze("solve --middle", "S#E\n").expect(1, "no route\n", "");
}
