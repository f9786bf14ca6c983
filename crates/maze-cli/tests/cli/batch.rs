//! `batch`.

use std::fs;

use crate::maze;

#[test]
fn batch_keeps_order_and_answers_up_to_a_fault() {
    let folder = tempfile::tempdir().unwrap();
    let map = folder.path().join("a.map");
    fs::write(&map, "type octile\nheight 2\nwidth 5\nmap\n...@.\n@..@.\n").unwrap();
    let batch = |options: &str, scenario: &str| {
        maze(&format!("batch {} -{options}", map.display()), scenario)
    };
    let (near, far, cut_off) =
        ("0 a 5 2 0 0 1 0 0\n", "0 a 5 2 0 0 2 1 0\n", "0 a 5 2 0 0 4 0 0\n");
    let three = [near, far, cut_off].concat();
    batch("", &three.repeat(3000)).expect(0, &"1\n3\n-1\n".repeat(3000), "");
    batch(" --minimize turns,steps", &three).expect(0, "0 1\n1 3\n-1\n", "");
    batch(" --turn-cost 10 --closest", &three).expect(0, "1\n13\n2 closest\n", "");
    batch("", &format!("0 a 5 2 3 0 0 0 0\n{near}")).expect(
        0,
        "-1\n1\n",
        "line 1: the start 0,3 is in a wall",
    );
    batch("", &format!("{far}oops\n{near}")).expect(2, "3\n", "line 2, column 1");
}
