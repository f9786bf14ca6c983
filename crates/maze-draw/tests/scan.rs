//! Pictures as input. The mazes are drawn here, and encoded as people would save them.

use std::io::{Cursor, Read};

use image::imageops::{self, FilterType};
use image::metadata::Orientation;
use image::{
    DynamicImage, ImageBuffer, ImageEncoder, ImageFormat, Luma, Rgb, RgbImage, Rgba, RgbaImage,
};
use maze_draw::scan::{self, Error, Options, Scan};
use maze_draw::{Cell, Grid, Heading};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const FORMATS: [ImageFormat; 5] =
    [ImageFormat::Png, ImageFormat::Bmp, ImageFormat::Gif, ImageFormat::Pnm, ImageFormat::Jpeg];
const MAZE: &str = "\
#.#######
#...#...#
###.#.#.#
#...#.#.#
#.###.#.#
#.....#.#
#######.#
";

/// `MAZE` with these blocks changed.
fn maze_with(changes: &[(usize, usize, char)]) -> String {
    let mut text = MAZE.to_owned();
    for &(row, col, block) in changes {
        let at = 10 * row + col;
        text.replace_range(at..=at, &block.to_string());
    }
    text
}

/// Each character is a square of `block` pixels.
fn drawn(text: &str, block: u32, margin: u32) -> RgbImage {
    let rows: Vec<_> = text.lines().map(str::as_bytes).collect();
    let side = |blocks: usize| blocks as u32 * block + 2 * margin;
    let place = |pixel: u32| (pixel.wrapping_sub(margin) / block) as usize;
    RgbImage::from_fn(side(rows[0].len()), side(rows.len()), |x, y| {
        Rgb(match rows.get(place(y)).and_then(|row| row.get(place(x))) {
            Some(b'#') => [0, 0, 0],
            Some(b'r') => [225, 25, 35],
            Some(b'g') => [0, 128, 0],
            Some(b'b') => [30, 40, 210],
            Some(b'y') => [255, 230, 60],
            _ => [255, 255, 255],
        })
    })
}

fn encoded(image: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    image.into().write_to(&mut file, format).unwrap();
    file.into_inner()
}

fn read(file: &[u8]) -> Result<Scan, Error> {
    scan::read(file, &Options::default())
}

fn scanned(image: impl Into<DynamicImage>) -> Scan {
    read(&encoded(image, ImageFormat::Png)).unwrap()
}

/// The cell in the middle of each block, as text.
fn blocks(grid: &Grid, block: u32, margin: u32) -> String {
    let count = |pixels: u32| (pixels - 2 * margin) / block;
    let middle = |place: u32| margin + place * block + block / 2;
    let is_wall = |cell: Cell| grid.is_wall(Cell::new(middle(cell.row), middle(cell.col)));
    Grid::from_fn(count(grid.rows()), count(grid.cols()), is_wall).unwrap().to_string()
}

/// Whether a route joins the doors through pixels that are all in sight of the picture's edge.
fn has_way_round(maze: &Scan) -> bool {
    let [start, goal] = maze.doors.unwrap();
    let mut unvisited = maze.grid.clone();
    let (rows, cols) = (unvisited.rows(), unvisited.cols());
    let is_outside = |cell: Cell| {
        let is_white = |cell: &Cell| maze.grid.is_open(*cell);
        Heading::ALL.iter().any(|&way| {
            let mut line = (0..).map(|steps| cell.moved(way, steps));
            line.find(|cell| !is_white(cell)).is_some_and(|it| it.row >= rows || it.col >= cols)
        })
    };
    let mut stack = vec![start];
    while let Some(cell) = stack.pop() {
        if unvisited.is_open(cell) && is_outside(cell) {
            unvisited.set_wall(cell, true).unwrap();
            stack.extend(Heading::ALL.map(|way| cell.moved(way, 1)));
        }
    }
    unvisited.is_wall(goal)
}

#[test]
fn every_format_gives_the_walls_and_the_doors() {
    for format in FORMATS {
        let file = encoded(drawn(MAZE, 7, 5), format);
        assert!(scan::is_picture(&file), "{format:?}");
        let maze = read(&file).unwrap();
        assert_eq!(blocks(&maze.grid, 7, 5), MAZE, "{format:?}");
        assert_eq!(maze.doors, Some([Cell::new(5, 15), Cell::new(53, 57)]), "{format:?}");
        assert!(maze.grid.is_open(Cell::new(4, 15)) && maze.marks.is_empty(), "{format:?}");
        assert!(!has_way_round(&maze), "{format:?}");
    }
}

#[test]
fn depth_and_transparency_change_nothing() {
    let plain = DynamicImage::from(drawn(MAZE, 1, 0));
    let black = plain.to_luma8();
    let ink = |x, y| Rgba([0, 0, 0, 255 - black.get_pixel(x, y)[0]]);
    let clear = DynamicImage::from(RgbaImage::from_fn(9, 7, ink));
    let deep = [plain.to_luma16().into(), plain.to_rgb16().into(), clear.to_rgba16().into()];
    for image in [clear.to_luma_alpha8().into(), black.into(), clear].into_iter().chain(deep) {
        assert_eq!(scanned(image).grid.to_string(), MAZE);
    }
}

#[test]
fn a_photograph_is_turned_as_a_viewer_turns_it() {
    for code in 1..=8 {
        let mut exif = b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0?\0\0\0\0\0\0".to_vec();
        exif[19] = code;
        let mut file = Vec::new();
        let mut encoder = image::codecs::png::PngEncoder::new(&mut file);
        encoder.set_exif_metadata(exif).unwrap();
        let mut image = DynamicImage::from(drawn(MAZE, 1, 0));
        image.write_with_encoder(encoder).unwrap();
        image.apply_orientation(Orientation::from_exif(code).unwrap());
        assert_eq!(read(&file).unwrap(), scanned(image), "{code}");
    }
}

#[test]
fn only_the_lightest_sixth_is_floor_unless_told() {
    let file = b"P2 5 1 255  80 99 179 180 200";
    let walls = |options| scan::read(&file[..], &options).unwrap().grid.to_string();
    assert_eq!(walls(Options::default()), "###..\n");
    assert_eq!(walls(Options::default().light_walls()), "..###\n");
    assert_eq!(walls(Options::default().threshold(99)), "#....\n");
    assert_eq!(walls(Options::default().walls([99, 200])), ".#..#\n");
    assert_eq!(read(file).unwrap().notes, ["steps count pixels", "greys below 180 are walls"]);
    assert_eq!(read(file).unwrap().lower_threshold, Some(140));
    assert_eq!(read(b"P2 2 1 255  0 0").unwrap().grid.to_string(), "##\n");
    for robot_map in ["P2 3 1 255  0 205 254", "P2 3 1 255  0 206 255"] {
        assert_eq!(read(robot_map.as_bytes()).unwrap().grid.to_string(), "##.\n");
    }
}

#[test]
fn a_soft_edge_does_not_wall_a_mark_in() {
    let file = b"P3 6 1 255  0 0 0  255 0 0  255 180 180  255 255 255  255 180 180  0 0 0";
    assert_eq!(read(file).unwrap().grid.to_string(), "#...##\n");
}

#[test]
fn sixteen_bits_may_use_only_their_low_byte() {
    let greys = drawn(MAZE, 1, 0);
    let low = ImageBuffer::from_fn(9, 7, |x, y| Luma([u16::from(greys.get_pixel(x, y)[0])]));
    for format in [ImageFormat::Png, ImageFormat::Pnm] {
        assert_eq!(read(&encoded(low.clone(), format)).unwrap().grid.to_string(), MAZE);
    }
}

#[test]
fn white_walls_on_a_clear_ground_need_an_option() {
    let greys = drawn(MAZE, 1, 0);
    let white = RgbaImage::from_fn(9, 7, |x, y| Rgba([255, 255, 255, !greys.get_pixel(x, y)[0]]));
    let file = encoded(white, ImageFormat::Png);
    assert!(matches!(read(&file), Err(Error::UnclearWalls { .. })));
    let maze = scan::read(&file[..], &Options::default().light_walls()).unwrap();
    assert_eq!(maze.grid.to_string(), MAZE);
}

#[test]
fn a_ros_map_is_read_by_its_yaml_file() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("a map.pgm"), "P2 4 1 255  0 100 205 254").unwrap();
    let read = |settings: &str| {
        let yaml = format!(
            "# A floor\nimage: 'a map.pgm'\norigin: [0, 0, 0]\nresolution: 0.05\n{settings}"
        );
        assert!(scan::is_ros_map("-".as_ref(), yaml.as_bytes()));
        let map = scan::read_ros_map(yaml.as_bytes(), folder.path());
        map.map_or_else(|error| error.to_string(), |map| map.grid.to_string())
    };
    assert_eq!(read("negate: 0\nfree_thresh: 0.196"), "###.\n");
    assert_eq!(read("negate: false\nfree_thresh: 0.25 # usual\nmode: trinary"), "##..\n");
    assert_eq!(read("negate: 1\r\nfree_thresh: 0.4\r\nmode: Scale"), "..##\n");
    assert_eq!(read("negate: 0\nfree_thresh: 0.4\nmode: raw"), ".###\n");
    assert!(read("negate: 0").contains("'free_thresh' must be a number"));
    assert!(read("negate: 0\nfree_thresh: 0.2\nimage: none.pgm").contains("none.pgm"));
    assert!(read("negate: [0").contains("line"));
}

#[test]
fn greys_can_be_costs() {
    let costs = |file: &[u8], options: Options| {
        let grid = scan::read(file, &options.costs(true))?.grid;
        Ok([0, 1, 2].map(|col| grid.cost(Cell::new(0, col))))
    };
    let file = b"P3 3 1 255  0 0 0  9 9 9  255 0 0";
    assert_eq!(costs(file, Options::default().walls([0])).unwrap(), [None, Some(9), Some(1)]);
    assert_eq!(costs(file, Options::default().threshold(10)).unwrap(), [None, None, Some(1)]);
    assert!(matches!(costs(file, Options::default()), Err(Error::ZeroCost(Cell { col: 0, .. }))));
    assert!(matches!(costs(b"P2 3 1 999  1 2 3", Options::default()), Err(Error::DeepCosts)));
}

#[test]
fn two_marks_are_the_ends() {
    let (first, second) = (Cell::new(4, 4), Cell::new(16, 22));
    for (colours, start, goal) in [
        (['g', 'r'], first, second),
        (['r', 'g'], second, first),
        (['r', 'b'], first, second),
        (['r', 'r'], first, second),
    ] {
        let maze = scanned(drawn(&maze_with(&[(1, 1, colours[0]), (5, 7, colours[1])]), 3, 0));
        assert_eq!((maze.starts, maze.goals), (vec![start], vec![goal]), "{colours:?}");
        assert_eq!(blocks(&maze.grid, 3, 0), MAZE);
    }
}

#[test]
fn of_more_marks_green_starts_and_red_is_a_goal() {
    let maze = scanned(drawn("rg.b.r", 1, 0));
    assert_eq!(maze.marks, [0, 1, 3, 5].map(|col| Cell::new(0, col)));
    assert_eq!(maze.starts, [Cell::new(0, 1)]);
    assert_eq!(maze.goals, [Cell::new(0, 0), Cell::new(0, 5)]);
}

#[test]
fn a_speck_is_no_third_mark() {
    let mut image = drawn(&maze_with(&[(1, 1, 'g'), (5, 7, 'r')]), 5, 0);
    image.put_pixel(7, 27, Rgb([255, 0, 0]));
    assert_eq!(scanned(image).marks, [Cell::new(7, 7), Cell::new(27, 37)]);
}

#[test]
fn a_mark_in_the_margin_stays_there() {
    let mut image = drawn(MAZE, 3, 6);
    image.put_pixel(10, 1, Rgb([255, 0, 0]));
    image.put_pixel(28, 31, Rgb([0, 255, 0]));
    let file = encoded(image, ImageFormat::Png);
    let maze = read(&file).unwrap();
    assert!(!has_way_round(&maze));
    assert_eq!((maze.starts, maze.goals), (vec![Cell::new(31, 28)], vec![Cell::new(1, 10)]));
    assert!(has_way_round(&scan::read(&file[..], &Options::default().open_margin(true)).unwrap()));
}

#[test]
fn the_way_round_is_not_cut_on_a_map_that_reaches_the_border() {
    let mut image = drawn(MAZE, 3, 6);
    image.put_pixel(0, 0, Rgb([0; 3]));
    let file = encoded(image.clone(), ImageFormat::Png);
    let map = scan::read(&file[..], &Options::default().own_ends(true)).unwrap();
    let is_black = |cell: Cell| image.get_pixel(cell.col, cell.row)[0] == 0;
    assert_eq!(Ok(map.grid), Grid::from_fn(image.height(), image.width(), is_black));
    assert!(!has_way_round(&read(&file).unwrap()));
}

#[test]
fn coloured_walls_and_paper_are_not_marks() {
    let marked = maze_with(&[(1, 1, 'g'), (5, 7, 'r')]);
    for text in [marked.replace('#', "b"), marked.replace('.', "y")] {
        let maze = scanned(drawn(&text, 3, 0));
        assert_eq!(blocks(&maze.grid, 3, 0), MAZE);
        assert_eq!(maze.marks, [Cell::new(4, 4), Cell::new(16, 22)]);
    }
}

#[test]
fn a_blurred_or_captioned_frame_is_still_one() {
    let blurred = imageops::resize(&drawn(MAZE, 20, 20), 157, 128, FilterType::Lanczos3);
    let mut ragged = drawn(MAZE, 14, 14);
    ragged.put_pixel(100, 13, Rgb([0; 3]));
    let mut captioned = drawn(MAZE, 14, 14);
    imageops::overlay(&mut captioned, &drawn("#.##.#", 4, 0), 70, 2);
    for image in [blurred, ragged, captioned] {
        let maze = read(&encoded(image, ImageFormat::Jpeg)).unwrap();
        let [start, goal] = maze.doors.unwrap();
        assert!(start.manhattan(Cell::new(14, 35)) < 3, "{start}");
        assert!(goal.manhattan(Cell::new(112, 120)) < 4, "{goal}");
        assert!(!has_way_round(&maze));
    }
}

#[test]
fn a_maze_with_no_route_has_no_way_round() {
    for (block, margin) in [(1, 2), (3, 1), (8, 20)] {
        let blocked = scanned(drawn(&maze_with(&[(5, 3, '#'), (1, 2, '#')]), block, margin));
        assert!(!has_way_round(&blocked), "{block}");

        // With one door it is a building, and the ground around it stays open.
        let building = maze_with(&[(0, 1, '#')]);
        let scan = scanned(drawn(&building, block, margin));
        let walls = scan.grid.cell_count() - scan.grid.open_cells().count();
        assert_eq!(walls, building.matches('#').count() * (block * block) as usize);
    }
}

#[test]
fn an_island_is_not_taken_for_the_outer_wall() {
    let maze = "\
#########.#
#.........#
#.#######.#
#.......#.#
#.#.###.#.#
#.#.....#.#
#.#######.#
#.........#
#########.#
";
    let doors = scanned(drawn(maze, 1, 3)).doors;
    assert_eq!(doors, Some([Cell::new(3, 12), Cell::new(11, 12)]));
}

#[test]
fn a_frame_may_be_round() {
    let ring = RgbImage::from_fn(101, 101, |x, y| {
        let radius = (f64::from(x) - 50.0).hypot(f64::from(y) - 50.0);
        let is_wall = (37.0..40.0).contains(&radius) && x.abs_diff(50) > 4;
        Rgb([if is_wall { 0 } else { 255 }; 3])
    });
    let maze = scanned(ring);
    assert_eq!(maze.doors.map(|doors| doors.map(|door| door.col)), Some([50, 50]));
    assert!(maze.grid.is_open(Cell::new(15, 15)) && maze.grid.is_open(Cell::new(50, 50)));
}

#[test]
fn the_ground_around_obstacles_stays_open() {
    let one_door = maze_with(&[(0, 1, '#')]);
    let two_blocks = "####.####\n".repeat(9);
    for text in ["###\n###\n###\n", "#...#\n..#..\n#...#\n", &one_door, &two_blocks] {
        let maze = scanned(drawn(text, 3, 4));
        assert!(maze.grid.is_open(Cell::new(0, 0)) && maze.doors.is_none(), "{text}");
    }
}

#[test]
fn named_walls_frame_a_maze_too() {
    let file = encoded(drawn(MAZE, 3, 4), ImageFormat::Png);
    let named = scan::read(&file[..], &Options::default().walls([0])).unwrap();
    assert_eq!(named, read(&file).unwrap());
}

/// The blocks of a maze with `shape`'s outline, at four cells a `#`, and with doors at two blocks.
fn shaped(shape: &str, doors: [(usize, usize); 2]) -> String {
    let shape: Vec<_> = shape.split('/').map(str::as_bytes).collect();
    let has =
        |row: usize, col: usize| shape.get(row / 8).and_then(|row| row.get(col / 8)) == Some(&b'#');
    let block = |row: usize, col: usize| {
        let [above, left] = [row, col].map(|place| place.wrapping_sub(1));
        let around = [has(row, col), has(above, col), has(row, left), has(above, left)];
        let is_post = row.is_multiple_of(2) && col.is_multiple_of(2);
        let is_side =
            row % 2 == 1 && col.is_multiple_of(2) && !(row / 2 + col / 2).is_multiple_of(3);
        let is_wall = around.contains(&true) && (around.contains(&false) || is_post || is_side);
        if is_wall && !doors.contains(&(row, col)) { '#' } else { '.' }
    };
    let line = |row| (0..=8 * shape[0].len()).map(|col| block(row, col)).collect::<String>() + "\n";
    (0..=8 * shape.len()).map(line).collect()
}

#[test]
fn a_bay_in_the_outline_is_no_way_round() {
    for (shape, doors) in [
        ("#../#../###", [(0, 3), (19, 24)]),
        (".#./###/.#.", [(0, 11), (13, 24)]),
        ("##.##/##.##/#####", [(5, 0), (9, 40)]),
    ] {
        for (block, margin) in [(1, 1), (3, 1), (3, 20)] {
            let maze = scanned(drawn(&shaped(shape, doors), block, margin));
            let to_block = |pixel: u32| ((pixel - margin) / block) as usize;
            let found =
                maze.doors.map(|it| it.map(|door| (to_block(door.row), to_block(door.col))));
            assert_eq!(found, Some(doors), "{shape} {block} {margin}");
            assert!(!has_way_round(&maze), "{shape} {block} {margin}");
        }
    }
}

#[test]
fn light_walls_are_refused_until_they_are_named() {
    let mut closed = shaped("###/###/###", [(1, 1); 2]);
    closed.replace_range(27..28, "g");
    for (text, margin) in [(&closed, 0), (&closed, 5)] {
        let positive = drawn(text, 3, margin);
        let mut negative = positive.clone();
        for pixel in negative.pixels_mut().filter(|pixel| pixel[0] == pixel[1]) {
            *pixel = Rgb([255 - pixel[0]; 3]);
        }
        let file = encoded(negative, ImageFormat::Png);
        assert!(matches!(read(&file), Err(Error::UnclearWalls { .. })), "{margin}\n{text}");
        let maze = scan::read(&file[..], &Options::default().light_walls()).unwrap();
        assert_eq!(maze.grid, scanned(positive).grid);
    }
}

#[test]
fn a_file_that_is_cut_short_is_refused() {
    for format in FORMATS {
        let file = encoded(drawn(MAZE, 3, 0), format);
        // The last few bytes of a PNG or a GIF only end the file.
        for length in 0..file.len() - 20 {
            assert!(read(&file[..length]).is_err(), "{format:?}, {length} of {}", file.len());
        }
        let error = read(&file[..file.len() - 24]).unwrap_err().to_string().to_lowercase();
        assert!(error.contains("cut short") || error.contains("end of file"), "{error}");
    }
}

#[test]
fn trailing_bytes_are_ignored_up_to_a_limit() {
    for format in FORMATS {
        let file = encoded(drawn(MAZE, 3, 0), format);
        assert_eq!(read(&[&file, &b"and more"[..]].concat()).unwrap(), read(&file).unwrap());
    }
    let file = encoded(drawn(MAZE, 3, 0), ImageFormat::Png);
    let endless = file.chain(std::io::repeat(0));
    assert!(matches!(scan::read(endless, &Options::default()), Err(Error::TooLong)));
}

#[test]
fn a_claim_is_held_to_the_limits_and_to_the_file() {
    assert!(matches!(read(b"P5 16385 16384 255 "), Err(Error::BadSize { .. })));
    assert!(matches!(read(b"P4 2000000 1 "), Err(Error::BadSize { .. })));
    for (format, at, size) in [
        (ImageFormat::Bmp, 18, &[0, 64, 0, 0, 0, 64, 0, 0][..]),
        (ImageFormat::Gif, 6, &[0, 64, 0, 64]),
    ] {
        let mut file = encoded(drawn(MAZE, 1, 0), format);
        file[at..][..size.len()].copy_from_slice(size);
        assert!(matches!(read(&file), Err(Error::CutShort)), "{format:?}");
    }
}

#[test]
fn text_is_no_picture_and_other_formats_are_named() {
    for text in ["", "BM\nS.#\n..E\n#########\n", "P1\n###\n#S#\n", "P2S.E", "qoif", "P3"] {
        assert!(!scan::is_picture(text.as_bytes()), "{text}");
    }
    for (file, name) in
        [("RIFF\x10\0\0\0WEBPVP8 ", "WebP"), ("%PDF-1.4", "PDF"), ("\0\0\0\x18ftypheic", "HEIC")]
    {
        assert!(scan::is_picture(file.as_bytes()));
        assert!(read(file.as_bytes()).unwrap_err().to_string().contains(name));
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 100,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    /// With no margin, a framed picture is its pixels, and has the doors that a grid has.
    #[test]
    fn a_framed_picture_gives_its_grid_back(
        (rows, cols) in (7..90u32, 7..90u32),
        noise in prop::collection::vec(prop::bool::weighted(0.3), 90 * 90),
        gaps in prop::collection::vec((any::<bool>(), 0..1000u32), 0..4),
        format in prop::sample::select(&FORMATS[..4]),
    ) {
        let is_frame = |place: u32, side: u32| place == 0 || place == side - 1;
        let mut grid = Grid::from_fn(rows, cols, |Cell { row, col }| {
            is_frame(row, rows) || is_frame(col, cols) || noise[(row * 90 + col) as usize]
        })?;
        for (is_top, place) in gaps {
            let col = 1 + place % (cols - 2);
            for row in if is_top { [0, 1] } else { [rows - 1, rows - 2] } {
                grid.set_wall(Cell::new(row, col), false)?;
            }
        }
        let maze = read(&encoded(drawn(&grid.to_string(), 1, 0), format))?;
        prop_assert_eq!(maze.doors, grid.doors());
        prop_assert_eq!(maze.grid, grid);
    }
}
