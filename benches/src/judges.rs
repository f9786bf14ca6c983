//! The two contest problems: whole processes, on files of distinct mazes.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use maze_algos::Solver;
use maze_algos::generate::{Generator, Kind, Maze};
use maze_io::{hdu1728, poj3083};

use crate::table::{Table, quickest};
use crate::workshop::{Workshop, succeed};
use crate::{Result, culprit};

#[derive(clap::Args)]
pub struct Args {
    /// A C++ program for POJ 3083, to compare with too
    #[arg(long, value_name = "SOURCE")]
    poj: Option<PathBuf>,
    /// A C++ program for HDU 1728, to compare with too
    #[arg(long, value_name = "SOURCE")]
    hdu: Option<PathBuf>,
    /// Cases in a file [default: 20000 for POJ and 2000 for HDU]
    #[arg(long, value_parser = clap::value_parser!(u32).range(1..))]
    cases: Option<u32>,
    /// The side of each maze [default: the largest allowed]
    #[arg(long, value_parser = clap::value_parser!(u32).range(3..=100))]
    side: Option<u32>,
    /// Seeds the inputs
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// Each contender's quickest run in this many rounds counts.
const ROUNDS: usize = 3;
/// A quick contender runs again at once, within a round, until it has had this many microseconds.
const TURN: f64 = 100e3;

/// A maze, and its limit on turns.
type Case = (Maze, u64);

struct Problem {
    name: &'static str,
    cases: u32,
    /// Each with its side.
    families: &'static [(Kind, u32)],
    /// Makes a case and writes it.
    make: fn(&mut Generator, Kind, u32, &mut Vec<u8>) -> Result<Case>,
    solve: fn(&mut Solver, &Maze, u64) -> bool,
}

const POJ: Problem = Problem {
    name: "poj3083",
    cases: 20_000,
    families: &[
        (Kind::Perfect, 39),
        (Kind::Loops { percent: 15 }, 39),
        (Kind::Random { percent: 28 }, 40),
        (Kind::Random { percent: 3 }, 40),
        (Kind::Snake, 40),
    ],
    make: |generator, kind, side, text| {
        let maze = generator.poj3083_with_random_doors(kind, side, side)?;
        poj3083::write_case(text, &maze.grid, maze.start, maze.goal)?;
        Ok((maze, 0))
    },
    solve: |solver, maze, _| solver.walks_and_steps(&maze.grid, maze.start, maze.goal).is_ok(),
};

const HDU: Problem = Problem {
    name: "hdu1728",
    cases: 2_000,
    families: &[
        (Kind::Random { percent: 5 }, 100),
        (Kind::Random { percent: 20 }, 100),
        (Kind::Random { percent: 35 }, 100),
        (Kind::Loops { percent: 10 }, 99),
    ],
    make: |generator, kind, side, text| {
        let (maze, max_turns) = generator.hdu1728(kind, side, side)?;
        hdu1728::write_case(text, &maze.grid, maze.start, maze.goal, max_turns)?;
        Ok((maze, max_turns))
    },
    solve: |solver, maze, max_turns| {
        solver.fewest_turns(&maze.grid, maze.start, maze.goal, Some(max_turns)).is_ok()
    },
};

struct Contender {
    name: &'static str,
    program: PathBuf,
    args: Vec<&'static str>,
    is_solver: bool,
}

pub fn run(args: &Args) -> Result {
    let workshop = Workshop::open()?;
    for (problem, guest) in [(POJ, &args.poj), (HDU, &args.hdu)] {
        if guest.is_some() || args.poj.is_none() && args.hdu.is_none() {
            compare(&workshop, &problem, guest.as_deref(), args)?;
        }
    }
    Ok(())
}

fn compare(workshop: &Workshop, problem: &Problem, guest: Option<&Path>, args: &Args) -> Result {
    let (name, source) = (problem.name, format!("benches/cpp/{}.cpp", problem.name));
    let contender = |name, program, args: &[&'static str]| Contender {
        name,
        program,
        args: args.to_vec(),
        is_solver: true,
    };
    let mut contenders = vec![
        contender("maze judge", workshop.release.join("maze"), &["judge", name]),
        contender(
            "reader and solver swapped",
            workshop.build("judge", "examples-c/judge.cpp", &[])?,
            &[name],
        ),
        contender("solver swapped", workshop.build("swapped", &source, &["-DWITH_MAZE"])?, &[]),
        Contender {
            is_solver: false,
            ..contender("no solver", workshop.build("floor", &source, &["-DNO_SOLVER"])?, &[])
        },
        contender("baseline", workshop.build("baseline", &source, &[])?, &[]),
    ];
    let guest = guest
        .map(|source| {
            Ok::<_, Box<dyn std::error::Error>>((source, workshop.build_guest("guest", source)?))
        })
        .transpose()?;
    let (input, output) = (workshop.folder.join("input"), workshop.folder.join("output"));

    let mut results = Vec::new();
    for &(kind, side) in problem.families {
        let (mut generator, side) =
            (Generator::new(args.seed), args.side.map_or(side, |given| given.min(side)));
        let mut texts = vec![Vec::new(); args.cases.unwrap_or(problem.cases) as usize];
        let mazes = texts
            .iter_mut()
            .map(|text| (problem.make)(&mut generator, kind, side, text))
            .collect::<Result<Vec<_>>>()?;
        culprit::write_input(&input, texts.iter().map(Vec::as_slice))?;
        contenders[0].time(&input, &output)?;
        let answers = fs::read_to_string(&output)?;

        contenders.retain(|contender| contender.name != "yours");
        if let Some((source, program)) = &guest {
            let cases: Vec<_> = texts.iter().map(Vec::as_slice).zip(answers.lines()).collect();
            let saved = workshop.folder.join(format!("{name}-{kind}-fails.in"));
            if let Some(fault) = culprit::find(program, &cases, &saved)? {
                return Err(format!(
                    "{} {fault} of {kind}; saved as {}",
                    source.display(),
                    saved.display()
                )
                .into());
            }
            fs::remove_file(saved)?;
            contenders
                .push(Contender { is_solver: false, ..contender("yours", program.clone(), &[]) });
        }

        let mut times = vec![f64::INFINITY; contenders.len()];
        for _ in 0..ROUNDS {
            for (best, contender) in times.iter_mut().zip(&contenders) {
                let mut spent = 0.0;
                while spent < TURN {
                    let time = contender.time(&input, &output)?;
                    (*best, spent) = (best.min(time), spent + time);
                }
                if contender.is_solver && fs::read_to_string(&output)? != answers {
                    return Err(format!(
                        "{} disagrees with maze judge on {}",
                        contender.name,
                        input.display()
                    )
                    .into());
                }
            }
        }
        times.insert(0, solve_alone(problem, mazes));
        results
            .push((kind, times.iter().map(|time| time / texts.len() as f64).collect::<Vec<_>>()));
    }

    let names: Vec<_> =
        ["solve alone"].into_iter().chain(contenders.iter().map(|it| it.name)).collect();
    let rival = guest.map_or(source, |(source, _)| source.display().to_string());
    println!("\n{name}: µs a maze, and speed as a multiple of that of {rival}");
    let mut table = Table::new("family", &names, &names[1..4]);
    for (kind, times) in results {
        table.row(
            &kind.to_string(),
            &times,
            &[1, 2, 3].map(|ours| times[times.len() - 1] / times[ours]),
        );
    }
    table.finish();
    Ok(())
}

/// Microseconds for one pass, in which each grid has to build its views as a new one would.
fn solve_alone(problem: &Problem, mut mazes: Vec<Case>) -> f64 {
    let mut solver = Solver::new();
    let (time, all_solved) = quickest(|| {
        mazes.iter_mut().all(|(maze, max_turns)| {
            maze.grid.set_simd_level(maze.grid.simd_level());
            (problem.solve)(&mut solver, maze, *max_turns)
        })
    });
    assert!(all_solved);
    time
}

impl Contender {
    /// The microseconds of the whole process.
    fn time(&self, input: &Path, output: &Path) -> Result<f64> {
        let mut command = Command::new(&self.program);
        command.args(&self.args).stdin(File::open(input)?).stdout(File::create(output)?);
        let began = Instant::now();
        succeed(&mut command)?;
        Ok(began.elapsed().as_secs_f64() * 1e6)
    }
}
