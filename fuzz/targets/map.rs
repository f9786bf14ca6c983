#![no_main]

mod trickle;

use maze_io::moving_ai::{read_map, write_map};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some(grid) = trickle::both_ways(data, |input| read_map(input)) else { return };
    let mut clean = Vec::new();
    write_map(&mut clean, &grid).unwrap();
    assert_eq!(read_map(&clean[..]).unwrap(), grid);
});
