#![no_main]

mod common;
mod trickle;

use std::io::{BufReader, Read};

use maze_algos::{Grid, Measure, Solver};
use maze_io::Error;
use maze_io::hdu1728::{Case, Reader, write_case};

fn read_all(mut reader: Reader<impl Read>) -> Result<Vec<(Grid, Case)>, Error> {
    let mut grid = Grid::default();
    let mut cases = Vec::new();
    while let Some(case) = reader.next_case(&mut grid)? {
        cases.push((grid.clone(), case));
    }
    Ok(cases)
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let cases = trickle::both_ways(data, |input| read_all(Reader::new(input)));
    let in_place =
        trickle::both_ways(data, |input| read_all(Reader::in_place(BufReader::new(input))));
    assert_eq!(in_place, cases);
    let cases = cases.unwrap_or_default();
    let mut clean = format!("{}\n", cases.len()).into_bytes();
    for (grid, case) in &cases {
        write_case(&mut clean, grid, case.start, case.goal, case.max_turns).unwrap();
        let turns = Solver::new().fewest_turns(grid, case.start, case.goal, Some(case.max_turns));
        let fewest = common::naive::count(grid, case.start, case.goal, Measure::Turns);
        let is_open = grid.is_open(case.start) && grid.is_open(case.goal);
        assert_eq!(turns.ok(), is_open.then_some(fewest.filter(|&turns| turns <= case.max_turns)));
    }
    let strictly = trickle::both_ways(data, |input| read_all(Reader::strict(input)));
    assert!(strictly.is_none() || data == clean, "only the exact layout is valid");
});
