#![no_main]

mod common;
mod trickle;

use common::naive;
use maze_algos::{Grid, Hand, Measure, Solver};
use maze_io::poj3083::{Reader, write_case};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let read = |is_strict: bool| {
        trickle::both_ways(data, |input| {
            let mut reader = if is_strict { Reader::strict(input) } else { Reader::new(input) };
            let (mut grid, mut cases) = (Grid::default(), Vec::new());
            while let Some(case) = reader.next_case(&mut grid)? {
                cases.push((grid.clone(), case.start, case.goal));
            }
            Ok(cases)
        })
    };
    let cases = read(false).unwrap_or_default();
    let mut clean = format!("{}\n", cases.len()).into_bytes();
    for &(ref grid, start, goal) in &cases {
        write_case(&mut clean, grid, start, goal).unwrap();
        let all = Solver::new().walks_and_steps(grid, start, goal).unwrap();
        let walk =
            |hand| naive::walk(grid, start, goal, None, hand).map(|moves| moves.len() as u64);
        assert_eq!((all.left, all.right), (walk(Hand::Left), walk(Hand::Right)));
        assert_eq!(all.shortest, naive::count(grid, start, goal, Measure::Steps));
    }
    assert!(read(true).is_none() || data == clean, "only the exact layout is valid");
});
