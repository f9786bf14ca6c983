//! The `judge` command.

use std::cell::RefCell;
use std::io::{self, Read, Write};
use std::path::Path;

use maze_algos::{Error, Grid, Solver};
use maze_io::{hdu1728, poj3083};

use crate::args::{JudgeArgs, Problem};
use crate::{Output, Verdict, failure, files};

/// The output, which both the judge and its input hold.
type Answers<'a> = RefCell<&'a mut Output>;

pub fn run(args: &JudgeArgs, out: &mut Output) -> Verdict {
    let answers = RefCell::new(out);
    let file = files::open(&args.file)?;
    let input = Input { file, may_wait: files::may_wait(&args.file), answers: &answers };
    match args.problem {
        Problem::Poj3083 => answer_poj3083(input, &args.file, &answers),
        Problem::Hdu1728 => answer_hdu1728(input, &args.file, &answers),
    }
}

fn answer_poj3083(input: impl Read, path: &Path, answers: &Answers<'_>) -> Verdict {
    let mut reader = poj3083::Reader::new(input);
    let mut grid = Grid::default();
    let mut solver = Solver::new();
    let unreadable = |error| files::unreadable(path, error);
    while let Some(case) = reader.next_case(&mut grid).map_err(unreadable)? {
        let steps = solver.walks_and_steps(&grid, case.start, case.goal)?;
        let counts = [steps.left, steps.right, steps.shortest];
        poj3083::write_answer(&mut **answers.borrow_mut(), counts)?;
    }
    Ok(true)
}

fn answer_hdu1728(input: impl Read, path: &Path, answers: &Answers<'_>) -> Verdict {
    let mut reader = hdu1728::Reader::new(input);
    let mut grid = Grid::default();
    let mut solver = Solver::new();
    let unreadable = |error| files::unreadable(path, error);
    while let Some(case) = reader.next_case(&mut grid).map_err(unreadable)? {
        let turns = match solver.fewest_turns(&grid, case.start, case.goal, Some(case.max_turns)) {
            Err(Error::InWall { role, .. }) => {
                let place = format!("case {}, line {}", case.number, case.line);
                failure::warn(format_args!(
                    "{place}: the {role} is in a wall; x is the column, and y the row"
                ));
                None
            }
            turns => turns?,
        };
        answers.borrow_mut().write_all(if turns.is_some() { b"yes\n" } else { b"no\n" })?;
    }
    Ok(true)
}

/// Sends the answers so far before it waits for more, since the writer may be waiting for them.
struct Input<'a, 'b> {
    file: Box<dyn Read>,
    may_wait: bool,
    answers: &'a Answers<'b>,
}

impl Read for Input<'_, '_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.may_wait {
            // What cannot be sent stays in the buffer, and fails again as output.
            let _ = self.answers.borrow_mut().flush();
        }
        self.file.read(buffer)
    }
}
