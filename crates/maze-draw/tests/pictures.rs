//! What can be said of a picture without looking at it.

use maze_draw::{Cell, Grid, Heading, Picture, Route, scan, write_png, write_svg};

const PAPER: [u8; 3] = [0xff; 3];
const WALL: [u8; 3] = [0x2b; 3];
const ROUTE: [u8; 3] = [0x00, 0x72, 0xb2];

/// The picture of a small grid, whose cells are 64 pixels, centred under the caption's 48.
struct Png {
    image: image::RgbImage,
    cols: u32,
}

impl Png {
    fn of(picture: Picture<'_>, cols: u32) -> Self {
        let mut file = Vec::new();
        write_png(&mut file, &[picture]).unwrap();
        Self { image: image::load_from_memory(&file).unwrap().to_rgb8(), cols }
    }

    /// The colour so many cells down and right from the grid's top left.
    fn at(&self, rows: f64, cols: f64) -> [u8; 3] {
        let left = self.image.width() / 2 - 32 * self.cols;
        self.image.get_pixel(left + (64.0 * cols) as u32, 48 + (64.0 * rows) as u32).0
    }
}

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
    let grid = Grid::from_rows(&["..#", "#.."], b'#').unwrap();
    let png = Png::of(Picture::new(&grid).route(&route(&[(Heading::East, 1)])), 3);
    let colours = [0.5, 1.5].map(|row| [0.5, 1.5, 2.5].map(|col| png.at(row, col)));
    assert_eq!(colours, [[ROUTE, ROUTE, WALL], [WALL, PAPER, PAPER]]);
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

/// Two rows of three cells, with walls east of the first cell and south of the last in its row.
fn thin_grid() -> Grid {
    let mut grid = Grid::with_thin_walls(2, 3).unwrap();
    grid.set_side_wall(Cell::new(0, 0), Heading::East, true).unwrap();
    grid.set_side_wall(Cell::new(0, 2), Heading::South, true).unwrap();
    grid
}

#[test]
fn a_terminal_shows_thin_walls() {
    let (grid, starts) = (thin_grid(), [Cell::new(0, 0)]);
    let route = route(&[(Heading::South, 1), (Heading::East, 2)]);
    let picture = Picture::new(&grid).starts(&starts).route(&route);
    let wide = "\
┏━━━┳━━━━━━━┓
┃ S ┃       ┃
┃ │ ╹   ╺━━━┫
┃ └───────╴ ┃
┗━━━━━━━━━━━┛
";
    let narrow = "┏━┳━━━┓\n┃S┃   ┃\n┃│╹ ╺━┫\n┃└───╴┃\n┗━━━━━┛\n";
    assert_eq!(
        [13, 12, 6].map(|width| picture.to_terminal(width, false)),
        [Some(wide.into()), Some(narrow.into()), None]
    );
}

#[test]
fn a_png_shows_thin_walls() {
    let png = Png::of(Picture::new(&thin_grid()), 3);
    let is_wall = |(row, col)| png.at(row, col) == WALL;
    assert!([(0.5, 1.0), (1.0, 2.5), (0.0, 0.5), (1.5, 3.0)].into_iter().all(is_wall));
    assert!(![(1.5, 1.0), (1.0, 1.5), (0.5, 2.0), (0.5, 0.5)].into_iter().any(is_wall));
}

#[test]
fn dearer_ground_is_darker() {
    let grid = Grid::from_costs(&[1, 2, 500, 1000, 0], 1, 5).unwrap();
    let png = Png::of(Picture::new(&grid), 5);
    let blues = [0.5, 1.5, 2.5, 3.5, 4.5].map(|col| png.at(0.5, col)[2]);
    assert!(blues.is_sorted_by(|left, right| left > right), "{blues:?}");
    assert_eq!(Picture::new(&grid).to_terminal(5, false).unwrap(), " ·░▒█\n");
}

#[test]
fn a_route_is_drawn_over_the_input() {
    let file = b"P3 3 1 255  255 255 255  255 255 255  200 200 160";
    let maze = scan::read(&file[..], &scan::Options::default()).unwrap();
    let route = route(&[(Heading::East, 1)]);
    let png = Png::of(Picture::new(&maze.grid).over(&maze.pixels).route(&route), 3);
    assert_eq!(
        [png.at(0.5, 1.0), png.at(0.1, 1.0), png.at(0.5, 2.5)],
        [ROUTE, PAPER, [217, 217, 189]]
    );
}

/// libxml2 reads 4,000 bytes at a time, and refuses 10 MB in which no read ends between elements.
#[test]
fn a_large_svg_has_room_between_its_elements() {
    let grid = Grid::from_fn(2000, 2000, |cell| (cell.row + cell.col) % 2 == 0).unwrap();
    let svg = svg(Picture::new(&grid));
    assert!(svg.len() > 10_000_000);
    assert!(svg.split(&" ".repeat(8000)).all(|stretch| stretch.len() < 2_000_000));
}

#[test]
fn a_grid_of_no_cells_is_blank() {
    let grid = Grid::default();
    assert!(!svg(Picture::new(&grid)).contains("<path"));
    assert!(Png::of(Picture::new(&grid), 0).image.pixels().all(|pixel| pixel.0 == PAPER));
}
