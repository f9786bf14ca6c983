#![no_main]

mod common;
mod trickle;

use maze_algos::{Grid, Measure, Solver};
use maze_io::hdu1728::{Reader, write_case};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let read = |is_strict: bool| {
        trickle::both_ways(data, |input| {
            let mut reader = if is_strict { Reader::strict(input) } else { Reader::new(input) };
            let (mut grid, mut cases) = (Grid::default(), Vec::new());
            while let Some(case) = reader.next_case(&mut grid)? {
                cases.push((grid.clone(), case));
            }
            Ok(cases)
        })
    };
    let cases = read(false).unwrap_or_default();
    let mut clean = format!("{}\n", cases.len()).into_bytes();
    for (grid, case) in &cases {
        write_case(&mut clean, grid, case.start, case.goal, case.max_turns).unwrap();
        let turns = Solver::new().fewest_turns(grid, case.start, case.goal, Some(case.max_turns));
        let fewest = common::naive::count(grid, case.start, case.goal, Measure::Turns);
        let is_open = grid.is_open(case.start) && grid.is_open(case.goal);
        assert_eq!(turns.ok(), is_open.then_some(fewest.filter(|&turns| turns <= case.max_turns)));
    }
    assert!(read(true).is_none() || data == clean, "only the exact layout is valid");
});
