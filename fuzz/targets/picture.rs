#![no_main]

use maze_draw::scan::{self, Options};
use maze_draw::{Picture, write_svg};

// The first byte picks the options.
libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((&choice, file)) = data.split_first() else { return };
    let options = Options::default().costs(choice % 2 == 1);
    let options = match choice / 2 % 4 {
        0 => options.threshold(choice),
        1 => options.walls([0, choice]),
        2 => options.light_walls(),
        _ => options.own_ends(choice > 127),
    };
    if scan::is_ros_map("-".as_ref(), file) {
        _ = scan::read_ros_map(file, "no such folder".as_ref());
    }
    let Ok(maze) = scan::read(file, &options) else { return };
    assert!(scan::is_picture(file));
    assert!(maze.marks.iter().chain(maze.doors.iter().flatten()).all(|&it| maze.grid.is_open(it)));
    assert!(maze.starts.iter().chain(&maze.goals).all(|end| maze.marks.contains(end)));
    let picture = Picture::new(&maze.grid).over(&maze.pixels).starts(&maze.starts);
    write_svg(std::io::sink(), &[picture]).unwrap();
});
