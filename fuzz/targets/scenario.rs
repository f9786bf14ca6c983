#![no_main]

mod trickle;

use maze_io::Grid;
use maze_io::moving_ai::Scenario;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let grid = Grid::new(3, 5).unwrap();
    let tasks = trickle::both_ways(data, |input| {
        Scenario::new(input, &grid).collect::<Result<Vec<_>, _>>()
    });
    assert!(
        tasks.iter().flatten().all(|task| grid.contains(task.start) && grid.contains(task.goal))
    );
});
