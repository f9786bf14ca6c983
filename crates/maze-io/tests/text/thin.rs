//! Drawings of thin walls.

use maze_io::{Cell, Grid, hdu1728, moving_ai, poj3083};

use crate::{assert_read, assert_refused, read};

/// Two rows of three cells.
const BLOCKS: &str = "#######/#S..#E#/###.#.#/#.....#/#######";

#[test]
fn every_style_and_pitch_gives_the_same_cells() {
    let drawings = [
        "+-+-+-+/|S  |E|/+-+ + +/|     |/+-+-+-+",
        "+--+--+--+/| S   |E |/+--+  +  +/|        |/+--+--+--+",
        "o---o---o---o/| S     | G |/o---o   o   o/|           |/o---o---o---o",
        "+ - + - + - +/| S   . | E |/+ - +   +   +/| .   .   . |/+ - + - + - +",
        "+--+--+--+/|     |E |/|S    |  |/+--+  +  +/|        |/|        |/+--+--+--+",
        "┌───────┬───┐/│ S     │ E │/├───╴   ╵   │/│           │/└───────────┘",
        "╔═══╦═╗/║S  ║E║/╠══ ║ ║/║     ║/╚═════╝",
        " - - -/|S  |E|/ -/|     |/ - - -",
        " ________/|S_   |E |/|________|",
        "  +-+-+-+/  |S  |E|/  +-+ + +/  |     |/  +-+-+-+",
        "+-+-+-+//|S  |E|//+-+ + +//|     |//+-+-+-+",
        "A maze/------/+-+-+-+/|S  |E|/+-+ + +/|     |/+-+-+-+/Drawn by me - enjoy",
        "3 2/+-+-+-+/|S  |E|/+-+ + +/|     |/+-+-+-+",
        "+-+-+E+/S   | |/+-+ + +/|     |/+-+-+-+",
    ];
    for options in ["", "walls=+-|o"] {
        assert_read(&drawings.map(|drawing| (drawing, options, BLOCKS)));
    }
}

#[test]
fn cells_hold_marks_walls_and_costs() {
    assert_read(&[
        ("+---+---+/| S  ###|/+---+---+", "", "#####/#S###/#####"),
        ("+---+---+/| S  250|/+---+---+", "costs", "#####/#S.[250]#/#####"),
        ("+-+-+/|p g|/+-+-+", "start=p", "#####/#S.E#/#####"),
        ("+S+-+/|   |/+-+E+", "", "#####/#S.E#/#####"),
        ("+-+-+/S   E/+-+-+", "", "#####/#S.E#/#####"),
        ("+-+-+/|S E|/+-+-+", "walls=+-| separator=none", "#####/#S.E#/#####"),
    ]);
    assert!(!read("+-+-+/|S E|/+-+-+", "walls=+-| separator=none").grid.has_thin_walls());
}

#[test]
fn doors_are_the_cells_behind_the_gaps() {
    let doors = Some([Cell::new(0, 1), Cell::new(1, 0)]);
    assert_eq!(read("+-+ +/|   |/+-+ +/    |/+-+-+", "").doors, doors);
    assert_eq!(read(" _  /|_  |/| __|", "").doors, doors);
    assert_eq!(read("+ + +/|   |/+-+ +/    |/+-+-+", "").doors, None);
}

#[test]
fn a_broken_lattice_is_refused_at_its_line() {
    assert_refused(&[
        ("+-+-+/|S E|/+-+--+", "", "3:6", "lattice is broken"),
        ("+--+--+/|S  E |/+--+- +", "walls=+-|", "3:5", "a whole wall or a gap"),
        ("+--+--+/|S| E |/+--+--+", "", "2:2", "expected a cell"),
        ("+--+--+/|S  E |/+--+  +/|     |", "", "4:1", "a line of posts"),
        ("+-+-+/|S E|/+-+ +/+-+ +/|   |/+-+-+", "", "4:1", "evenly spaced"),
        ("+--+---+/|S |  E|/+--+---+", "", "1:8", "evenly spaced"),
        ("+-+-+/| S |/+-+-+", "", "2:3", "between cells"),
        ("+-----+/|S   E|/+-----+", "", "2:2", "one thing in a cell"),
        ("+-+-+/|S *|/+-+-+", "", "2:4", "found '*'"),
        (" ___/|S  |/|___|", "", "2:2", "to show the cell's floor"),
        ("3 5/+-+-+/|S E|/+-+-+", "", "1:1", "not the size of the grid"),
        ("+-+/|S|/+-+//+-+/|E|/+-+", "", "5:1", "evenly spaced"),
    ]);
}

#[test]
fn formats_of_whole_cells_refuse_to_lose_thin_walls_or_costs() {
    let cell = Cell::new(0, 0);
    for grid in [Grid::with_thin_walls(1, 2).unwrap(), Grid::from_costs(&[1, 2], 1, 2).unwrap()] {
        let mut out = Vec::new();
        assert!(moving_ai::write_map(&mut out, &grid).is_err());
        assert!(poj3083::write_case(&mut out, &grid, cell, cell).is_err());
        assert!(hdu1728::write_case(&mut out, &grid, cell, cell, 1).is_err());
        assert!(out.is_empty());
    }
}
