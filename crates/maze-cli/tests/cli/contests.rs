//! `judge`, `generate` and `check`.

use maze_algos::generate::Kind;

use crate::maze;

const POJ: &str = "1\n5 4\n#S###\n#...#\n#.#.#\n###E#\n";
const HDU: &str = "1\n2 3\n..*\n*..\n2 1 1 3 2\n";

#[test]
fn judge_answers_whatever_is_well_formed() {
    maze("judge poj3083", POJ).expect(0, "6 8 6\n", "");
    maze("judge poj3083", "1\n3 1\nS#E\n").expect(0, "-1 -1 -1\n", "");
    maze("judge hdu1728", HDU).expect(0, "yes\n", "");
    maze("judge hdu1728", &HDU.replace("2 1 1", "1 1 1")).expect(0, "no\n", "");
    maze("judge hdu1728", &HDU.replace("3 2\n", "3 1\n")).expect(
        0,
        "no\n",
        "the goal is in a wall",
    );
}

#[test]
fn judge_keeps_the_answers_before_a_fault() {
    let input = format!("2{}2 1\nS?\n", &POJ[1..]);
    maze("judge poj3083", &input).expect(2, "6 8 6\n", "case 2, line 8, column 2");
}

#[test]
fn every_kind_that_is_generated_passes_the_check() {
    let sizes = [
        ("poj3083", ["3x3", "3x40", "4x3", "9x14", "40x40"]),
        ("hdu1728", ["1x1", "1x100", "2x1", "9x14", "100x100"]),
    ];
    for (seed, kind) in Kind::ALL.into_iter().chain([Kind::Random { percent: 90 }]).enumerate() {
        for (problem, size) in
            sizes.into_iter().flat_map(|(problem, sizes)| sizes.map(|size| (problem, size)))
        {
            let input = maze(
                &format!("generate {problem} --kind {kind} --size {size} --cases 30 --seed {seed}"),
                "",
            );
            maze(&format!("check {problem}"), &input.out).expect(0, "valid: 30 cases\n", "");
        }
        let grid = maze(&format!("generate grid --kind {kind} --seed {seed}"), "");
        assert_eq!(maze("solve", &grid.out).status, 0);
    }
}

#[test]
fn a_thin_grid_has_the_cells_asked_for_and_a_route() {
    for kind in ["perfect", "loops", "snake", "spiral", "comb"] {
        for (rows, cols) in [(1, 2), (2, 1), (2, 2), (4, 7), (9, 6)] {
            let grid =
                maze(&format!("generate grid --thin --kind {kind} --size {rows}x{cols}"), "");
            assert_eq!(maze("solve", &grid.out).status, 0, "{}", grid.out);
            let field = maze("field", &grid.out).out;
            let counts: Vec<_> = field.lines().map(|row| row.split(',').count()).collect();
            assert_eq!(counts, vec![cols; rows]);
            assert!(!field.contains("-1"), "{}", grid.out);
        }
    }
    maze("generate grid --thin --kind rooms", "").expect(2, "", "--thin takes the kinds");
    maze("generate grid --thin --size 4294967295x0", "").expect(2, "", "4294967295");
    maze("generate poj3083 --thin", "").expect(2, "", "--thin is for a plain grid");
}

#[test]
fn generate_breaks_a_constraint_only_when_asked() {
    maze("generate poj3083 --size 41x5", "").expect(2, "", "--oversize");
    maze("generate hdu1728 --cases 101", "").expect(2, "", "--oversize");
    maze("generate poj3083 --size 2x5 --oversize", "").expect(2, "", "at least 3");
    maze("generate grid --kind nope", "").expect(2, "", "long-walk");
    let oversize = maze("generate poj3083 --size 41x5 --oversize", "");
    maze("check poj3083", &oversize.out).expect(
        1,
        "",
        "case 1, line 2, column 3: the height must be 3 to 40",
    );
}

#[test]
fn check_names_each_broken_rule() {
    let poj = [
        ("5 4", "2 4", "line 2, column 1: the width must be 3 to 40"),
        ("#S###\n#...#", "#####\n#.S.#", "line 4, column 3: 'S' and 'E' must be on the border"),
        ("#S###", "S####", "line 3, column 1: 'S' and 'E' must not be in a corner"),
        (
            "#S###\n#...#\n#.#.#\n###E#",
            "#SE##\n#...#\n#.#.#\n#####",
            "line 3, column 3: 'S' and 'E' must not be adjacent",
        ),
        ("#.#.#", "#.#..", "line 5, column 5: the border must be wall"),
        ("#...#", "#.#.#", "case 1, line 2: there must be a route"),
        ("#S###", "#s###", "line 3, column 2: 'S' and 'E' must be capitals"),
        ("#.#.#", "#E#.#", "line 6, column 4: expected only one 'E'"),
        ("#...#\n", "#...#\r\n", "line 4, column 6: expected a line feed, found a carriage return"),
        ("#...#\n", "#...# \n", "line 4, column 6: expected a row of exactly 5 cells"),
        ("#...#\n", "#...#\n\n", "line 5, column 1: expected a row of exactly 5 cells"),
        ("###E#\n", "###E#", "line 6, column 6: expected a line feed"),
        ("###E#\n", "###E#\n\n", "line 7, column 1: expected the end of the input"),
        ("5 4", "5  4", "line 2, column 3: expected the height, found a space"),
        ("5 4", "05 4", "line 2, column 1: expected a number with no leading zero"),
        (
            "1\n",
            "\u{feff}1\n",
            "line 1, column 1: expected the number of cases, found a byte order mark",
        ),
    ];
    let hdu = [
        ("1\n2 3", "101\n2 3", "line 1, column 1: the number of cases must be 1 to 100"),
        ("2 3", "2 101", "line 2, column 3: the number of columns must be 1 to 100"),
        ("2 1 1", "0 1 1", "line 5, column 1: the limit k must be 1 to 10"),
        ("2 1 1", "11 1 1", "line 5, column 1: the limit k must be 1 to 10"),
        ("2 1 1", "2 1 2", "line 5, column 3: the start must be open"),
        ("3 2\n", "3 1\n", "line 5, column 7: the goal must be open"),
        ("3 2\n", "4 2\n", "line 5, column 7: the column x2 must be 1 to 3"),
    ];
    for (problem, valid, breaks) in [("poj3083", POJ, &poj[..]), ("hdu1728", HDU, &hdu)] {
        maze(&format!("check {problem}"), valid).expect(0, "valid: 1 case\n", "");
        for (from, to, rule) in breaks {
            maze(&format!("check {problem}"), &valid.replace(from, to)).expect(1, "", rule);
        }
    }
}
