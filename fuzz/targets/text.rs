#![no_main]

mod trickle;

use maze_io::Error;
use maze_io::text::{self, Options, Separator};

/// The options that two bytes pick.
fn options(first: usize, second: usize) -> Options {
    let mut options = Options::default().costs(second % 4 == 1);
    if let Some(&walls) = ["1", "+-|", "█o", " ", ".,", "abcdef#", "12,7", "%"].get(first / 16) {
        options = options.walls(walls);
    }
    let separators =
        [Separator::None, Separator::Space, Separator::Comma, Separator::Semicolon, Separator::Tab];
    if let Some(&separator) = separators.get(first % 16) {
        options = options.separator(separator);
    }
    match second / 4 % 8 {
        1 => options.start("2").goal("3"),
        2 => options.lines(2, None),
        3 => options.lines(1, Some(3)),
        _ => options,
    }
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let &[first, second, ref data @ ..] = data else { return };
    let options = options(first.into(), second.into());
    let Some(maze) = trickle::both_ways(data, |input| text::read(input, &options)) else {
        if let Err(Error::Parse(error)) = text::read(data, &options) {
            assert!(!error.message.contains(char::is_control), "{:?}", error.message);
            for suggestion in error.suggestions {
                assert_ne!(options.clone().with(suggestion.setting), options);
            }
        }
        return;
    };
    assert!(maze.starts.iter().chain(&maze.goals).all(|&mark| maze.grid.is_open(mark)));
    assert!(maze.starts.is_sorted() && maze.goals.is_sorted());

    // What was read can be written and read again.
    let mut written = Vec::new();
    text::write_marked(&mut written, &maze.grid, &[], &[]).unwrap();
    let again = text::read(&written[..], &Options::default().costs(maze.grid.has_costs()));
    assert_eq!(again.unwrap().grid, maze.grid);
});
