//! The kinds of file that people keep.

use maze_io::{Cell, Grid, Hint, text};

use crate::{assert_read, assert_refused, read, refusal};

#[test]
fn numbers_are_read_whole_and_compared_by_value() {
    assert_read(&[
        ("1.0 0.0/0.0 0.0", "walls=1", "#./.."),
        ("1 0/0 0", "walls=1.0", "#./.."),
        ("0.000e+00 1.000e+00/-0.000e+00 1.000e+01", "walls=1", ".#/.."),
        ("  0 200/200  20", "walls=0", "#./.."),
        ("-1 1/1 -1", "walls=-1", "#./.#"),
        ("31;4;3/1;31;14", "walls=31,4", "##./.#."),
        ("0.5\t5/5\t0.50", "walls=.5", "#./.#"),
        ("8 1 0/0 0 10", "walls=1 start=8 goal=10", "S#./..E"),
        ("801/009", "walls=1 start=8 goal=9", "S.#/..E"),
        ("0,1,S,/E,1,0,", "walls=1", ".#S/E#."),
        ("0,1,S,/E,1,0", "walls=1", ".#S/E#."),
        ("0,1,S,/E,1,0,", "walls=1 separator=comma", ".#S/E#."),
    ]);
    assert_refused(&[
        ("10 1 10/10 10/10 1 1/1 1 10", "walls=1", "2:6", "cells in this row"),
        ("1 10 1 10 1/1 10 1 10 1 10", "walls=1", "2:13", "cells in this row"),
        ("0110 0101/0011 1000", "walls=1", "1:1", "are read whole"),
        ("wall,way/way,way", "walls=w", "1:1", "none is a named wall"),
        ("0,1,1/1,1,9/2,9,1/3,1,1", "walls=9", "1:1", "rows' numbers"),
        ("0|1|0/0|0|0", "walls=1", "1:2", "could be a separator"),
        ("| S | # | E |/| . | # | . |", "walls=#", "1:1", "could be a separator"),
        ("S | # | E/. | # | .", "walls=#", "1:3", "could be a separator"),
        ("|S#E|/|.#.|", "walls=#", "1:1", "or a border"),
        ("1 S#E/2 .#./3 .#./4 .#.", "walls=# separator=space", "1:1", "rows' numbers"),
        ("S#E 0/.#. 1/.#. 2/.#. 3", "walls=# separator=none", "1:1", "rows' numbers"),
        ("0,1,0/1,0,0/2,0,1/3,0,0", "walls=1", "1:1", "rows' numbers"),
    ]);
}

#[test]
fn a_list_of_lists_is_a_table() {
    let files = [
        "[[1,0],[0,0]]",
        "[[1 0]/ [0 0]]",
        "[[1. 0.]/ [0./  0.]]",
        "[/  [/    1,/    0/  ],/  [/    0,/    0/  ]/]",
        "[1, 0]/[0, 0]",
        "{1, 0,},/{0, 0,},",
        "((1, 0),/ (0, 0))",
        "int maze[2][2] = {/  {1, 0},/  {0, 0}/};",
        "maze = np.array([[1, 0],/  [0, 0]], dtype=int)",
        "A small maze/[['1', '0'], ['0', '0']]/That was it (the maze)",
        "[\"10\", \"00\"]",
        "\"10\",/\"00\"",
    ];
    assert_read(&files.map(|file| (file, "walls=1", "#./..")));
    assert_read(&[
        ("[[\"S\",\"#\"],[\" \",\"E\"]]", "", "S#/.E"),
        ("['S #',/ '  E']", "", "S.#/..E"),
    ]);
    assert_refused(&[
        ("[[1,0],/ [0]]", "walls=1", "2:4", "cells in this row"),
        ("[[1,0],/ [0,0]", "walls=1", "2:7", "closing bracket"),
        ("[[[1,0]],[[0,0]]]", "walls=1", "1:3", "nested deeper"),
        ("[[1,0],[0,0]]/[[1,0]]", "walls=1", "2:1", "could be one"),
        ("[ ][X]/[ ][ ]", "", "1:3", "one row on this line"),
        ("{1,0,/ 0,0}", "walls=1", "1:2", "one flat list"),
        ("[]", "", "1:1", "0 columns"),
    ]);
}

#[test]
fn no_line_is_dropped_or_taken_in_by_a_guess() {
    assert_refused(&[
        ("..#. north/S#.E/....", "", "1:1", "could be one"),
        ("S#.E/..../..#. south", "", "3:1", "could be one"),
        (" v/#S#E/####", "", "1:1", "may not be a row"),
        ("L2/# S#/#  E", "walls=#", "1:1", "may not be a row"),
        ("Cave/S##E/.##.", "walls=#", "1:1", "could be one"),
        ("Hello/S.#.E", "", "1:1", "could be one"),
        ("1 0/0 1/7 7/.#./...", "", "1:1", "not the size of the grid"),
        (".#./.../1 10", "", "3:1", "could be one"),
        ("## ##/#   #/Maze two/# # #/## ##", "walls=#", "3:1", "may not be a row"),
        ("u,v,w/0,1,0/0,0,0", "walls=1", "1:1", "a heading"),
        ("A,B,C/0,1,0/0,0,0", "walls=1", "1:1", "labels"),
        ("0,1,2/0,1,0/0,0,0", "walls=1", "1:1", "labels"),
        ("2 2/0 1/0 0", "walls=1", "1:1", "the grid's size"),
        (".#/..//#./..", "", "3:1", "two grids"),
        ("S.E/...", "lines=2-3", "3:1", "expected line 3"),
    ]);
    assert_read(&[("9 9/0 0/.#/..", "lines=3-", ".#/.."), ("Cave/S##E/?", "lines=2-2", "S##E")]);
}

#[test]
fn nor_is_the_meaning_of_a_character() {
    assert_refused(&[
        ("0110/0000", "", "1:1", "the grid holds '0' (6) and '1' (2)"),
        ("@s@/@#@/@e@", "", "1:1", "'@' could be a wall or the floor"),
        ("#####/#@..#/#..E#", "", "2:2", "'@' could be a wall or a mark"),
        ("S.g.E", "", "1:5", "'g' and 'E' could each be the goal"),
        ("S.a.E", "", "1:3", "'S' and 'a' could each be the start"),
        ("S..E", "goal=Z", "1:1", "no cell has the named goal"),
        ("S#.E", "walls=# start=#", "1:1", "named apart"),
        ("S.E", "walls=", "1:1", "walls is empty"),
        ("S.E", "lines=0-", "1:1", "count from 1"),
    ]);
    assert_read(&[
        ("S.g.E", "goal=E", "S...E"),
        ("@.#X", "start=@ goal=X", "S.#E"),
        ("SжЖ.E", "walls=Ж", "S.#.E"),
        ("Sж.E", "walls=Ж", "S#.E"),
        ("s.S.e", "start=s goal=S", "S.E.."),
        ("SoO.E", "walls=oO", "S##.E"),
        ("WWWW/WoSW/WEoW", "walls=w", "####/#.S#/#E.#"),
    ]);
}

#[test]
fn a_drawn_route_is_not_taken_for_wall() {
    assert_refused(&[
        ("#####/#S**#/#.#*#/#.#E#", "", "2:3", "'*' could be a wall or a drawn route"),
        ("S x x/████ /E x x/█████", "", "1:3", "'x' could be"),
        ("#,.,#/#,X,#/#,X,X/#,#,.", "", "2:3", "'X' could be"),
        ("XXXXX/S***E/XX XX", "", "2:2", "could be a wall or a drawn route"),
    ]);
    assert_read(&[
        ("#####/#SX.#/#...#/#..E#", "", "#####/#S#.#/#...#/#..E#"),
        ("XXXX/XS.X/X#EX/XXXX", "", "####/#S.#/##E#/####"),
        ("#*.../...../...*.", "", "##.../...../...#."),
    ]);
}

#[test]
fn pacman_eats_dots_and_passes_ghosts() {
    let layout = "%%%%%%%/%. GoP%/%%%%%%%";
    let grid = "#######/#E...S#/#######";
    assert_read(&[(layout, "", grid), (layout, "walls=%", grid)]);
    assert_read(&[("%%%%/S..E/%%%%", "walls=%", "####/S..E/####")]);
}

#[test]
fn costs() {
    assert_read(&[
        ("S,7,#/.,65535,E", "costs", "S[7]#/.[65535]E"),
        ("19/21", "costs", ".[9]/[2]."),
        ("1,2,3/4,5,6", "costs", ".[2][3]/[4][5][6]"),
        ("#,#,#/2,3,4/#,#,#", "costs", "###/[2][3][4]/###"),
        ("12.0 0/1 3", "costs walls=0", "[12]#/.[3]"),
        ("[[5, -1], [1, 2]]", "costs walls=-1", "[5]#/.[2]"),
    ]);
    assert_refused(&[
        ("3,0/1,1", "costs", "1:3", "from 1 to 65535, found '0'"),
        ("3,65536/1,1", "costs", "1:3", "found '65536'"),
        ("3,1.5/1,1", "costs", "1:3", "found '1.5'"),
        ("3,,1/1,1,1", "costs", "1:3", "found a space"),
        ("3,#/0,1", "costs walls=0", "1:3", "found '#'"),
    ]);
    assert!(!read("1,1/1,#", "costs").grid.has_costs());
}

#[test]
fn written_costs_are_never_taken_for_labels() {
    type Cost = fn(Cell) -> u32;
    let tables: [(u32, u32, Cost); 4] = [
        (3, 12, |cell| cell.col + 1),
        (12, 3, |cell| cell.row * (cell.col + 1) + 1),
        (12, 3, |cell| cell.row + 3 - cell.col),
        (4, 2, |cell| cell.col + 2),
    ];
    for (rows, cols, cost) in tables {
        let mut grid = Grid::new(rows, cols).unwrap();
        for cell in grid.clone().open_cells() {
            grid.set_cost(cell, cost(cell) as u16).unwrap();
        }
        let mut file = Vec::new();
        text::write_marked(&mut file, &grid, &[], &[]).unwrap();
        assert_eq!(read(str::from_utf8(&file).unwrap(), "costs").grid, grid);
    }
}

#[test]
fn moving_ai_maps() {
    let map = |rows: &str| format!("type octile/height 2/width 4/map/{rows}");
    assert_read(&[
        (&map(".GSE/@OTW"), "", "..../####"),
        (&map(".gse/@otw"), "", "..../####"),
        (&map(".gse/@otw"), "separator=none", "..../####"),
        (&map(".K.T/@..."), "walls=@k", ".#../#..."),
        (&map("S..G/@..."), "start=S goal=G", "S..E/#..."),
    ]);
    assert_refused(&[
        (&map("..../.KL."), "", "6:2", "also holds 'KL'"),
        (&map("..../...."), "separator=comma", "1:1", "no separator"),
        (&map("...."), "walls=@", "5:1", "the height is 2"),
        (&map(".../..."), "walls=@", "5:4", "expected 4 cells"),
    ]);
}

#[test]
fn cells_between_separators_may_be_words() {
    assert_read(&[
        ("[[False, True], [False, False]]", "walls=True", ".#/.."),
        ("My grid/TRUE,false,E/true,true,true", "walls=False", ".#E/..."),
        ("False True/False False", "walls=true", ".#/.."),
        ("rock;sand/sand;sand", "walls=rock", "#./.."),
        ("S,inf,4/1,Infinity,E", "costs", "S#[4]/.#E"),
        ("S,inf,0/1,2,E", "costs walls=0", "S##/.[2]E"),
    ]);
    assert_refused(&[
        ("S,nan/1,E", "costs", "1:3", "found 'nan'"),
        ("1,n.a./1,0", "walls=0", "1:3", "found 'n.a.'"),
    ]);
}

#[test]
fn a_map_keeps_its_water() {
    let map = |rows: &str| read(&format!("type octile/height 3/width 3/map/{rows}"), "");
    for rows in [".../W.w/WWT", ".../ W.w/WWT"] {
        assert_eq!(map(rows).grid.to_string(), "...\n#.#\n###\n");
        assert_eq!(map(rows).water.unwrap().to_string(), "###\n.#.\n..#\n");
    }
    assert_eq!(map(".../.T./...").water, None);
}

#[test]
fn other_formats_are_refused() {
    assert_refused(&[
        ("{\"rows\": [[0,1],[0,0]]}", "", "1:8", "a JSON object"),
        ("{/ \"grid\": [\"S.\", \".E\"]/}", "walls=#", "2:8", "a JSON object"),
        ("version 1/0 a.map 2 2 0 0 1 1 1", "", "1:1", "only lines of words"),
        ("9 5 3/10 9 6/12 4 7", "", "1:1", "the grid holds '9' (2), '5' (1)"),
        ("Dear reader,/there is no maze here.", "", "1:1", "only lines of words"),
        ("\u{93}NUMPY\u{1}\0v\0{'descr': '<i8'}", "", "1:9", "a binary file"),
    ]);
    assert_eq!(refusal("1/3 3/###/S.E/###", "").hint, Some(Hint::UseJudgeReader));
}

#[test]
fn two_gaps_in_the_frame_are_doors_unless_there_are_marks() {
    assert_eq!(read("#...#/#.#.#/#.###", "").doors, Some([Cell::new(0, 2), Cell::new(2, 1)]));
    assert_eq!(read("#...#/#.#S#/#.###", "").doors, None);
    assert_eq!(read("#.#.#/#...#/#.###", "").doors, None);
}
