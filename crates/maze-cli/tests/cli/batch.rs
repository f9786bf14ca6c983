//! `batch`.

use std::fs;
use std::path::Path;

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

#[test]
fn batch_takes_walls_and_answers_in_water() {
    let folder = tempfile::tempdir().unwrap();
    let map = folder.path().join("a.map");
    fs::write(&map, "type octile\nheight 2\nwidth 4\nmap\nW..W\nWWWW\n").unwrap();
    let batch = |options: &str| {
        maze(
            &format!("batch {} -{options}", map.display()),
            "0 a 4 2 0 0 3 0 0\n0 a 4 2 1 0 2 0 0\n",
        )
    };
    batch("").expect(0, "5\n1\n", "");
    batch(" --walls @").expect(0, "3\n1\n", "");
}

#[test]
#[cfg(target_os = "linux")]
fn an_endless_scenario_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.map"), "type octile\nheight 1\nwidth 1\nmap\n.\n").unwrap();
    for (line, cause) in
        [("0 a 1 1 0 0 0 0 0", "at most 10000000 queries"), ("version 1", "too many")]
    {
        crate::shell::shell(folder.path(), &format!("yes {line} | maze batch a.map -"))
            .expect(2, "", cause);
    }
}

/// A map of two rooms with scattered walls, and many queries on it, some of them from a wall.
fn write_many_queries(folder: &Path, queries: u32) {
    const SIDE: u32 = 120;
    let is_wall =
        |row: u32, col: u32| col == 100 || row % 6 == 5 && !(col + row * 7).is_multiple_of(97);
    let mut map = format!("type octile\nheight {SIDE}\nwidth {SIDE}\nmap\n");
    for row in 0..SIDE {
        map.extend((0..SIDE).map(|col| if is_wall(row, col) { '@' } else { '.' }));
        map.push('\n');
    }
    let mut scenario = String::new();
    for query in 0..queries {
        let [a, b, c, d] = [7, 11, 13, 17].map(|factor| query * factor / 5 % SIDE);
        scenario += &format!("0 a {SIDE} {SIDE} {a} {b} {c} {d} 0\n");
    }
    fs::write(folder.join("a.map"), map).unwrap();
    fs::write(folder.join("a.scen"), scenario).unwrap();
}

#[test]
fn an_index_answers_as_the_searches_do() {
    let folder = tempfile::tempdir().unwrap();
    write_many_queries(folder.path(), 20_000);
    let batch = |options: &str| {
        maze(&format!("batch {0}/a.map {0}/a.scen{options}", folder.path().display()), "")
    };
    // A limit on turns rules out an index, and this one is too high to matter.
    let searched = batch(" --max-turns 100000");
    assert_eq!(searched.out.lines().count(), 20_000);
    assert!(searched.err.contains("is in a wall"));
    assert!(batch("") == searched);
}

#[test]
#[cfg(target_os = "linux")]
fn too_little_memory_is_an_error_and_not_an_abort() {
    let folder = tempfile::tempdir().unwrap();
    write_many_queries(folder.path(), 1000);
    let batch = |kilobytes: u32, copies: u32| {
        let queries = format!("for _ in $(seq {copies}); do cat a.scen; done");
        let limited = format!("ulimit -v {kilobytes}; RAYON_NUM_THREADS=2 maze batch a.map -");
        crate::shell::shell(folder.path(), &format!("({limited}) < <({queries})"))
    };
    let answers = batch(4_000_000, 5).out;
    for kilobytes in (18_000..=26_000).step_by(1000) {
        let ran = batch(kilobytes, 5);
        assert!(ran.status == 2 || ran.status == 0 && ran.out == answers, "{}", ran.err);
    }
    // A million queries do not fit.
    batch(20_000, 1000).expect(2, "", "maze: ");
}
