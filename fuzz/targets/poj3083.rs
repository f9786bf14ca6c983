#![no_main]

mod common;
mod trickle;

use std::io::{BufReader, Read};

use common::naive;
use maze_algos::{Grid, Hand, Measure, Solver};
use maze_io::Error;
use maze_io::poj3083::{Case, Reader, write_case};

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
    for &(ref grid, Case { start, goal, .. }) in &cases {
        write_case(&mut clean, grid, start, goal).unwrap();
        let all = Solver::new().walks_and_steps(grid, start, goal).unwrap();
        let walk =
            |hand| naive::walk(grid, start, goal, None, hand).map(|moves| moves.len() as u64);
        assert_eq!((all.left, all.right), (walk(Hand::Left), walk(Hand::Right)));
        assert_eq!(all.shortest, naive::count(grid, start, goal, Measure::Steps));
    }
    let strictly = trickle::both_ways(data, |input| read_all(Reader::strict(input)));
    assert!(strictly.is_none() || data == clean, "only the exact layout is valid");
});
