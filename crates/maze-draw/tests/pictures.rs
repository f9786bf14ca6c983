//! What can be said of a picture without looking at it.

use maze_draw::{Cell, Grid, Heading, Picture, Route, write_png, write_svg};

fn svg(picture: Picture<'_>) -> String {
    let mut svg = Vec::new();
    write_svg(&mut svg, &[picture]).unwrap();
    String::from_utf8(svg).unwrap()
}

fn route(moves: &[(Heading, u32)]) -> Route {
    let mut route = Route::default();
    moves.iter().for_each(|&(heading, steps)| route.push(heading, steps).unwrap());
    route
}

#[test]
fn an_svg_grows_with_the_runs_and_not_the_cells() {
    let grid = Grid::from_fn(2000, 2000, |cell| cell.row % 100 == 0 && cell.col > 5).unwrap();
    assert!(svg(Picture::new(&grid)).len() < 1500);
}

#[test]
fn a_caption_stays_text() {
    let svg = svg(Picture::new(&Grid::new(1, 1).unwrap()).caption("<script>&\0"));
    assert!(svg.contains(">&#60;script&#62;&#38;</text>"), "{svg}");
}

#[test]
fn only_a_route_that_doubles_back_has_the_second_colour() {
    let grid = Grid::new(3, 3).unwrap();
    let is_orange = |moves| svg(Picture::new(&grid).route(&route(moves))).contains("#e69f00");
    assert!(is_orange(&[(Heading::East, 2), (Heading::West, 1)]));
    assert!(!is_orange(&[(Heading::East, 2), (Heading::South, 1), (Heading::West, 1)]));
}

#[test]
fn a_png_shows_each_cell() {
    let (grid, mut file) = (Grid::from_rows(&["..#", "#.."], b'#').unwrap(), Vec::new());
    write_png(&mut file, &[Picture::new(&grid).route(&route(&[(Heading::East, 1)]))]).unwrap();
    let mut reader = png::Decoder::new(std::io::Cursor::new(file)).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let width = reader.next_frame(&mut pixels).unwrap().width as usize;
    // Cells are 64 pixels, centred under the caption's 48. Ink 0 is paper, 1 wall and 2 route.
    let ink =
        |row: usize, col: usize| pixels[(48 + 32 + 64 * row) * width + width / 2 - 64 + 64 * col];
    assert_eq!([0, 1].map(|row| [0, 1, 2].map(|col| ink(row, col))), [[2, 2, 1], [1, 0, 0]]);
}

#[test]
fn a_terminal_picture_narrows_to_fit() {
    let (grid, starts) = (Grid::from_rows(&["..#"], b'#').unwrap(), [Cell::new(0, 0)]);
    let route = route(&[(Heading::East, 1)]);
    let picture = Picture::new(&grid).starts(&starts).route(&route);
    assert_eq!(
        [6, 3, 2].map(|width| picture.to_terminal(width, false)),
        [Some("S─╴ ██\n".into()), Some("S╴█\n".into()), None]
    );
    assert!(picture.to_terminal(6, true).unwrap().contains('\x1b'));
}
