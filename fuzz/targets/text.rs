#![no_main]

mod common;

use maze_algos::{Measure, Solver};
use maze_io::text::{self, Options, Separator};

// The first byte picks the options.
libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((&choice, data)) = data.split_first() else { return };
    let mut options = Options::default();
    if let Some(&walls) = ["1", "+-|", "█o", " ", ".,", "abcdef#"].get(usize::from(choice / 16)) {
        options = options.walls(walls);
    }
    let separators =
        [Separator::None, Separator::Space, Separator::Comma, Separator::Semicolon, Separator::Tab];
    if let Some(&separator) = separators.get(usize::from(choice % 16)) {
        options = options.separator(separator);
    }
    let Some(maze) = common::both_ways(data, |input| text::read(input, &options)) else { return };
    assert!(maze.starts.iter().chain(&maze.goals).all(|&mark| maze.grid.is_open(mark)));
    let clean = text::read(maze.grid.to_string().as_bytes(), &Options::default());
    assert_eq!(clean.unwrap().grid, maze.grid);
    if let (Some(&start), Some(&goal)) = (maze.starts.first(), maze.goals.first()) {
        let steps = common::naive::count(&maze.grid, start, goal, Measure::Steps);
        assert_eq!(Solver::new().fewest_steps(&maze.grid, start, goal), Ok(steps));
    }
});
