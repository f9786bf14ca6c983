//! Seeded mazes in every form: each comes back whole, and damage to one character stays in one place.

use maze_io::text::{self, MarkedGrid};
use maze_io::{Cell, Grid};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::limits::{Trickle, outcome};
use crate::{options, to_text, try_read};

/// Rows of `#`, `.`, `S` and `E`. Those of a thin maze are its lattice.
type Blocks = Vec<Vec<char>>;

/// A way to write a maze.
#[derive(Clone, Copy, Debug)]
enum Form {
    /// The spellings of `#`, `.`, `S` and `E`, and the text before, between and after a row's cells.
    Rows([&'static str; 4], [&'static str; 3], &'static str),
    /// The same, with the rows in a list and so much between them.
    List([&'static str; 4], [&'static str; 3], &'static str, &'static str),
    MovingAi,
    /// A post, and the width and the height of a cell.
    Posts(char, usize, usize),
    Boxes(usize),
    Underscores,
}

const PLAIN: [&str; 4] = ["#", ".", "S", "E"];
const BITS: [&str; 4] = ["1", "0", "2", "3"];
const NAMED: &str = "walls=1 start=2 goal=3";
const DAMAGE: &str = "#.SE 019,;\t\"'-+|_ox%[]é─│";
const FORMS: &[Form] = &[
    Form::Rows(PLAIN, ["", "", ""], ""),
    Form::Rows(PLAIN, ["", "", "\r"], ""),
    Form::Rows(["█", ".", "a", "b"], ["", "", ""], ""),
    Form::Rows(["█", "░", "▄", "é"], ["", "", ""], "walls=█ start=▄ goal=é"),
    Form::Rows(["█", " ", "S", "E"], ["", "", ""], ""),
    Form::Rows(["#", " ", "S", "E"], ["", "", ""], ""),
    Form::Rows(["%", " ", "P", "."], ["", "", ""], ""),
    Form::Rows(PLAIN, ["", " ", ""], ""),
    Form::Rows(PLAIN, ["", ",", ""], ""),
    Form::Rows(PLAIN, ["", ",", ","], ""),
    Form::Rows(PLAIN, ["\"", "\";\"", "\""], ""),
    Form::Rows(["#", "", "S", "E"], ["", ",", ""], ""),
    Form::Rows(["#", "", "S", "E"], ["", "\t", ""], ""),
    Form::Rows(BITS, ["", "", ""], NAMED),
    Form::Rows(BITS, ["", " ", " "], NAMED),
    Form::Rows(BITS, ["", ", ", ""], NAMED),
    Form::Rows(["1.0", "0.0", "2.0", "3.0"], ["", " ", ""], NAMED),
    Form::Rows(["1.00e+00", "0.00e+00", "2.00e+00", "3.00e+00"], ["", ",", ""], NAMED),
    Form::Rows(["  0", "255", "  S", "  E"], ["", " ", ""], "walls=0"),
    Form::Rows(["#", "1", "S", "E"], ["", ",", ""], "costs"),
    Form::List(BITS, ["[", ",", "]"], ",", NAMED),
    Form::List(BITS, ["[", " ", "]"], "\n ", NAMED),
    Form::List(PLAIN, ["['", "', '", "']"], ",\n", ""),
    Form::List(PLAIN, ["\"", "", "\""], ",\n", ""),
    Form::MovingAi,
    Form::Posts('+', 1, 1),
    Form::Posts('+', 2, 1),
    Form::Posts('o', 3, 1),
    Form::Posts('+', 5, 2),
    Form::Boxes(1),
    Form::Boxes(3),
    Form::Underscores,
];

impl Form {
    fn options(self) -> &'static str {
        match self {
            Self::Rows(.., options) | Self::List(.., options) => options,
            _ => "",
        }
    }

    fn is_thin(self) -> bool {
        matches!(self, Self::Posts(..) | Self::Boxes(_) | Self::Underscores)
    }

    /// A framed maze of so many cells inside, with the walls that `coins` choose. It has one wall and
    /// one gap of each direction in its corner, so that its form always shows.
    fn maze(self, rows: usize, cols: usize, coins: &[bool]) -> Blocks {
        let scale = |side: usize| if self.is_thin() { 2 * side + 1 } else { side + 2 };
        let (height, width) = (scale(rows), scale(cols));
        let block = |row: usize, col: usize| {
            let is_frame = row == 0 || col == 0 || row == height - 1 || col == width - 1;
            let is_cell = self.is_thin() && row % 2 == 1 && col % 2 == 1;
            let is_post = self.is_thin() && row.is_multiple_of(2) && col.is_multiple_of(2);
            let coin = coins[(row * width + col) % coins.len()];
            if is_frame || is_post || coin && !is_cell { '#' } else { '.' }
        };
        let mut blocks: Blocks =
            (0..height).map(|row| (0..width).map(|col| block(row, col)).collect()).collect();
        blocks[1][2] = '#';
        blocks[2][1] = '#';
        blocks[2][3] = '.';
        blocks[3][2] = '.';
        if !matches!(self, Self::MovingAi | Self::Underscores) {
            blocks[1][1] = 'S';
            blocks[height - 2][width - 2] = 'E';
        }
        blocks
    }

    fn write(self, blocks: &Blocks) -> String {
        let rows = |symbol_sets: [&str; 4], [before, between, after]: [&str; 3]| -> Vec<String> {
            let to_text = |block: &char| symbol_sets["#.SE".find(*block).unwrap()];
            let cells = |row: &Vec<char>| row.iter().map(to_text).collect::<Vec<_>>().join(between);
            blocks.iter().map(|row| format!("{before}{}{after}", cells(row))).collect()
        };
        match self {
            Self::Rows(symbol_sets, around, _) => rows(symbol_sets, around).join("\n") + "\n",
            Self::List(symbol_sets, around, between, _) => {
                format!("[{}]\n", rows(symbol_sets, around).join(between))
            }
            Self::MovingAi => {
                let rows = rows(["T", ".", "", ""], [""; 3]).join("\n");
                format!(
                    "type octile\nheight {}\nwidth {}\nmap\n{rows}\n",
                    blocks.len(),
                    blocks[0].len()
                )
            }
            Self::Posts(post, width, height) => draw(blocks, [post, '-', '|'], width, height),
            Self::Boxes(width) => draw(blocks, ['┼', '─', '│'], width, 1),
            Self::Underscores => underscores(blocks),
        }
    }
}

fn draw(blocks: &Blocks, [post, across, down]: [char; 3], width: usize, height: usize) -> String {
    let mut text = String::new();
    for (row, line) in blocks.iter().enumerate() {
        for repeat in 0..if row % 2 == 1 { height } else { 1 } {
            for (col, &block) in line.iter().enumerate() {
                let shown = if block == '.' || repeat > 0 { ' ' } else { block };
                text += &match (row % 2, col % 2, block) {
                    (0, 0, _) => post.into(),
                    (0, _, '#') => across.to_string().repeat(width),
                    (_, 0, '#') => down.into(),
                    (_, 0, _) => " ".into(),
                    _ => format!("{shown:^width$}"),
                };
            }
            text.push('\n');
        }
    }
    text
}

fn underscores(blocks: &Blocks) -> String {
    let mut text = " _".repeat(blocks[0].len() / 2) + "\n";
    for pair in blocks[1..].chunks(2) {
        for (col, (&side, &floor)) in pair[0].iter().zip(&pair[1]).enumerate() {
            let (block, stroke) = if col % 2 == 0 { (side, '|') } else { (floor, '_') };
            text.push(if block == '#' { stroke } else { ' ' });
        }
        text.push('\n');
    }
    text
}

fn written() -> impl Strategy<Value = (Form, Blocks)> {
    let cols = prop_oneof![3..12usize, 60..70usize];
    let coins = prop::collection::vec(prop::bool::weighted(0.35), 50..200);
    (select(FORMS), 3..9usize, cols, coins)
        .prop_map(|(form, rows, cols, coins)| (form, form.maze(rows, cols, &coins)))
}

fn joined(blocks: &Blocks) -> String {
    blocks.iter().map(String::from_iter).collect::<Vec<_>>().join("/")
}

/// The places where a maze differs from some blocks, unless its size does.
fn differences(maze: &MarkedGrid, blocks: &Blocks) -> Option<usize> {
    // A cost in brackets is one place.
    let formatted = to_text(maze).replace(|char: char| char.is_ascii_digit() || char == ']', "");
    let wanted = joined(blocks);
    let pairs = || formatted.chars().zip(wanted.chars());
    let is_same_size =
        formatted.len() == wanted.len() && pairs().all(|(a, b)| (a == '/') == (b == '/'));
    is_same_size.then(|| pairs().filter(|(found, wanted)| found != wanted).count())
}

/// `PROPTEST_CASES` and `PROPTEST_RNG_SEED` override these, for a longer hunt.
fn config(cases: u32) -> ProptestConfig {
    let default = ProptestConfig::default();
    let is_set = |name| std::env::var_os(name).is_some();
    ProptestConfig {
        cases: if is_set("PROPTEST_CASES") { default.cases } else { cases },
        rng_seed: if is_set("PROPTEST_RNG_SEED") { default.rng_seed } else { RngSeed::Fixed(1) },
        failure_persistence: None,
        ..default
    }
}

proptest! {
    #![proptest_config(config(3000))]

    #[test]
    fn each_form_gives_the_same_grid_back((form, blocks) in written()) {
        let file = form.write(&blocks);
        let maze = try_read(&file, &options(form.options()));
        prop_assert_eq!(maze.map(|maze| to_text(&maze)), Ok(joined(&blocks)), "\n{}", file);
    }

    #[test]
    fn spaces_that_stream_are_read_as_detection_reads_them(
        cells in prop::collection::vec(select(&['#', '#', ' ', ' ', ' ', 'S'][..]), 1..25),
        cols in 1..6usize,
    ) {
        let file = cells.chunks_exact(cols).map(|row| String::from_iter(row) + "/").collect::<String>();
        // Only `#` streams.
        let detected = try_read(&file.replace('#', "@"), &options("")).ok();
        prop_assert_eq!(try_read(&file, &options("")).ok(), detected, "{}", file);
    }

    #[test]
    fn neither_line_ends_nor_the_size_of_reads_change_the_result(
        (form, blocks) in written(),
        damage in prop::collection::vec((any::<Index>(), select(DAMAGE.chars().collect::<Vec<_>>())), 0..3),
        line_end in select(&["\n", "\r\n", "\r"][..]),
        most_bytes in prop_oneof![Just(1), 2..100usize],
    ) {
        let mut file: Vec<char> = form.write(&blocks).replace('\r', "").chars().collect();
        for (place, char) in damage {
            *place.get_mut(&mut file) = char;
        }
        let file = String::from_iter(file);
        let options = options(form.options());
        let saved = file.replace('\n', line_end);
        let trickle = Trickle { rest: saved.as_bytes(), most_bytes };
        prop_assert_eq!(outcome(trickle, &options), outcome(file.as_bytes(), &options), "\n{}", file);
    }

    #[test]
    fn damage_to_one_character_changes_one_place_or_is_refused(
        (form, blocks) in written(),
        place: Index,
        damage in select(DAMAGE.chars().collect::<Vec<_>>()),
    ) {
        let mut file: Vec<char> = form.write(&blocks).chars().collect();
        let places: Vec<_> = (0..file.len()).filter(|&place| !matches!(file[place], '\r' | '\n')).collect();
        // A wall in a thin maze's cell would close that cell's sides too.
        file[*place.get(&places)] = if form.is_thin() && damage == '#' { '?' } else { damage };
        let file = String::from_iter(file);
        if let Ok(maze) = try_read(&file, &options(form.options())) {
            let differences = differences(&maze, &blocks);
            prop_assert!(matches!(differences, Some(0 | 1)), "\n{}\n{}", file, to_text(&maze));
        }
    }

    #[test]
    fn what_is_written_is_read_back(
        (rows, cols) in prop_oneof![(1..5u32, 2..5u32), (2..5u32, 1..5u32)],
        costs in prop::collection::vec(select(&[0, 1, 1, 2, 3, 65535][..]), 16),
        sides in prop::collection::vec(any::<bool>(), 16),
        (is_thin, has_costs) in any::<(bool, bool)>(),
    ) {
        let (start, goal) = (Cell::new(0, 0), Cell::new(rows - 1, cols - 1));
        let mut grid = if is_thin { Grid::with_thin_walls(rows, cols) } else { Grid::new(rows, cols) }?;
        let mut costs: Vec<u16> = costs.iter().map(|&cost| if has_costs { cost } else { cost.min(1) }).collect();
        costs[0] = 1;
        costs[grid.number(goal)] = 1;
        grid.set_costs(&costs)?;
        for cell in (0..rows * cols).map(|number| Cell::new(number / cols, number % cols)) {
            if is_thin && cell.col > 0 {
                grid.set_side_wall(cell, maze_model::Heading::West, sides[grid.number(cell)])?;
            }
        }
        let mut file = Vec::new();
        text::write(&mut file, &grid, start, goal)?;
        let maze = text::read(&file[..], &text::Options::default().costs(grid.has_costs()));
        let maze = maze.map(|maze| (maze.grid, maze.starts, maze.goals)).map_err(|error| error.to_string());
        prop_assert_eq!(maze, Ok((grid, vec![start], vec![goal])), "\n{}", String::from_utf8(file)?);
    }
}
