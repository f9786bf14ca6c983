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
    /// Cases in a large file [default: 20000 for POJ and 2000 for HDU]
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
const TURN: f64 = 50e3;

struct Problem {
    name: &'static str,
    large_file_cases: u32,
    /// The most cases that the problem allows in a file, if it says.
    legal_cases: Option<u32>,
    /// Each with its side.
    families: &'static [(Kind, u32)],
    make: fn(&mut Generator, Kind, u32) -> Result<Case>,
    solve: fn(&mut Solver, &Case) -> bool,
}

struct Case {
    maze: Maze,
    max_turns: Option<u64>,
    text: Vec<u8>,
}

const POJ: Problem = Problem {
    name: "poj3083",
    large_file_cases: 20_000,
    legal_cases: None,
    families: &[
        (Kind::Perfect, 39),
        (Kind::Loops { percent: 15 }, 39),
        (Kind::Random { percent: 28 }, 40),
        (Kind::Random { percent: 3 }, 40),
        (Kind::Snake, 40),
    ],
    make: |generator, kind, side| {
        let maze = generator.poj3083_with_random_doors(kind, side, side)?;
        let mut text = Vec::new();
        poj3083::write_case(&mut text, &maze.grid, maze.start, maze.goal)?;
        Ok(Case { maze, max_turns: None, text })
    },
    solve: |solver, Case { maze, .. }| {
        solver.walks_and_steps(&maze.grid, maze.start, maze.goal).is_ok()
    },
};

const HDU: Problem = Problem {
    name: "hdu1728",
    large_file_cases: 2_000,
    legal_cases: Some(*hdu1728::CASES.end() as u32),
    families: &[
        (Kind::Random { percent: 5 }, 100),
        (Kind::Random { percent: 20 }, 100),
        (Kind::Random { percent: 35 }, 100),
        (Kind::Loops { percent: 10 }, 99),
    ],
    make: |generator, kind, side| {
        let (maze, max_turns) = generator.hdu1728(kind, side, side)?;
        let mut text = Vec::new();
        hdu1728::write_case(&mut text, &maze.grid, maze.start, maze.goal, max_turns)?;
        Ok(Case { maze, max_turns: Some(max_turns), text })
    },
    solve: |solver, Case { maze, max_turns, .. }| {
        solver.fewest_turns(&maze.grid, maze.start, maze.goal, *max_turns).is_ok()
    },
};

// The contenders that the ratios name.
const JUDGE: &str = "maze judge";
const SOLVER_SWAPPED: &str = "solver swapped";
const BASELINE: &str = "baseline";
const GUEST: &str = "yours";
const EMPTY: &str = "empty program";

pub fn run(args: &Args) -> Result {
    let workshop = Workshop::open()?;
    let has_guests = args.poj.is_some() || args.hdu.is_some();
    for (problem, guest) in [(&POJ, &args.poj), (&HDU, &args.hdu)] {
        if has_guests && guest.is_none() {
            continue;
        }
        let contest = Contest::build(&workshop, problem, guest.as_deref(), args)?;
        contest.time_large_files(args.cases.unwrap_or(problem.large_file_cases))?;
        if let Some(count) = problem.legal_cases {
            contest.time_legal_files(count)?;
        }
    }
    Ok(())
}

/// One problem, with its programs built.
struct Contest<'a> {
    problem: &'a Problem,
    args: &'a Args,
    folder: &'a Path,
    /// `maze judge` is the first.
    contenders: Vec<Contender>,
}

struct Contender {
    name: &'static str,
    program: PathBuf,
    args: Vec<&'static str>,
    role: Role,
}

enum Role {
    /// Its output must be that of `maze judge`.
    Solver,
    /// Someone else's solver, with its source. It may crash, hang or space its output otherwise.
    Guest(PathBuf),
    /// It does part of the work, and has no answers.
    Floor,
}

impl<'a> Contest<'a> {
    fn build(
        workshop: &'a Workshop,
        problem: &'a Problem,
        guest: Option<&Path>,
        args: &'a Args,
    ) -> Result<Self> {
        let build = |name: &'static str, source: &str, flags: &[&str], role| -> Result<_> {
            let program = workshop.build(&name.replace(' ', "-"), source, flags)?;
            Ok(Contender { name, program, args: Vec::new(), role })
        };
        let judge = Contender {
            name: JUDGE,
            program: workshop.release.join("maze"),
            args: vec!["judge", problem.name],
            role: Role::Solver,
        };
        let mut both_swapped = build("both swapped", "examples-c/judge.cpp", &[], Role::Solver)?;
        both_swapped.args.push(problem.name);
        let baseline = format!("benches/cpp/{}.cpp", problem.name);
        let mut contenders = vec![
            judge,
            both_swapped,
            build(SOLVER_SWAPPED, &baseline, &["-DWITH_MAZE"], Role::Solver)?,
            build(EMPTY, "benches/cpp/floor.cpp", &[], Role::Floor)?,
            build("read only", "benches/cpp/floor.cpp", &["-DREAD"], Role::Floor)?,
            build("no solver", &baseline, &["-DNO_SOLVER"], Role::Floor)?,
            build(BASELINE, &baseline, &[], Role::Solver)?,
        ];
        if let Some(source) = guest {
            let program = workshop.build_guest("guest", source)?;
            let role = Role::Guest(source.into());
            contenders.push(Contender { name: GUEST, program, args: Vec::new(), role });
        }
        Ok(Self { problem, args, folder: &workshop.folder, contenders })
    }

    fn time_large_files(&self, count: u32) -> Result {
        println!("\n{}, files of {count} cases: µs a maze, and speeds", self.problem.name);
        let mut columns = vec!["solve alone"];
        columns.extend(self.contenders.iter().map(|contender| contender.name));
        let mut ratios = self.ratios_to_rivals(JUDGE);
        ratios.extend(self.ratios_to_rivals(SOLVER_SWAPPED));
        self.print_table(&columns, &ratios, count, |cases, processes| {
            let mut times = vec![self.solve_alone(cases)];
            times.extend(processes);
            times.iter().map(|time| time / f64::from(count)).collect()
        })
    }

    fn time_legal_files(&self, count: u32) -> Result {
        let name = self.problem.name;
        println!("\n{name}, files of {count} cases, the most allowed: µs a process, and speeds");
        let columns: Vec<_> = self.contenders.iter().map(|contender| contender.name).collect();
        let mut ratios = self.ratios_to_rivals(JUDGE);
        ratios.push(Ratio { ours: JUDGE, rival: EMPTY });
        self.print_table(&columns, &ratios, count, |_, processes| processes)
    }

    fn ratios_to_rivals(&self, ours: &'static str) -> Vec<Ratio> {
        let names = self.contenders.iter().map(|contender| contender.name);
        let rivals = names.filter(|name| [BASELINE, GUEST].contains(name));
        rivals.map(|rival| Ratio { ours, rival }).collect()
    }

    /// Prints a row a family. `to_row` makes its times from those of the processes.
    fn print_table(
        &self,
        columns: &[&str],
        ratios: &[Ratio],
        count: u32,
        to_row: impl Fn(&mut [Case], Vec<f64>) -> Vec<f64>,
    ) -> Result {
        let titles: Vec<_> =
            ratios.iter().map(|Ratio { ours, rival }| format!("{ours} over {rival}")).collect();
        let mut table = Table::new("family", columns, &titles);
        for &(kind, largest_side) in self.problem.families {
            let side = self.args.side.map_or(largest_side, |side| side.min(largest_side));
            let mut generator = Generator::new(self.args.seed);
            let cases = (0..count).map(|_| (self.problem.make)(&mut generator, kind, side));
            let mut cases = cases.collect::<Result<Vec<_>>>()?;
            let processes = self.time_processes(kind, &cases)?;
            let times = to_row(&mut cases, processes);
            let speeds: Vec<_> = ratios.iter().map(|ratio| ratio.among(columns, &times)).collect();
            table.row(&kind.to_string(), &times, &speeds);
        }
        table.finish();
        Ok(())
    }

    /// The microseconds of each contender, on one file of these cases.
    fn time_processes(&self, kind: Kind, cases: &[Case]) -> Result<Vec<f64>> {
        let input = self.folder.join("input");
        let output = self.folder.join("output");
        culprit::write_input(&input, cases.iter().map(|case| case.text.as_slice()))?;
        self.contenders[0].time(&input, &output)?;
        let answers = fs::read_to_string(&output)?;
        self.check_guest(kind, cases, &answers)?;

        let mut times = vec![f64::INFINITY; self.contenders.len()];
        for _ in 0..ROUNDS {
            for (best, contender) in times.iter_mut().zip(&self.contenders) {
                let mut spent = 0.0;
                while spent < TURN {
                    let time = contender.time(&input, &output)?;
                    *best = best.min(time);
                    spent += time;
                }
                let is_solver = matches!(contender.role, Role::Solver);
                if is_solver && fs::read_to_string(&output)? != answers {
                    let name = contender.name;
                    return Err(
                        format!("{name} disagrees with {JUDGE} on {}", input.display()).into()
                    );
                }
            }
        }
        Ok(times)
    }

    fn check_guest(&self, kind: Kind, cases: &[Case], answers: &str) -> Result {
        let Some(Contender { program, role: Role::Guest(source), .. }) = self.contenders.last()
        else {
            return Ok(());
        };
        let answered = cases.iter().zip(answers.lines());
        let cases: Vec<_> =
            answered.map(|(case, answer)| culprit::Case { text: &case.text, answer }).collect();
        let saved = self.folder.join(format!("{}-{kind}-fails.in", self.problem.name));
        if let Some(fault) = culprit::find(program, &cases, &saved)? {
            let source = source.display();
            return Err(format!("{source} {fault} in {kind}; saved as {}", saved.display()).into());
        }
        Ok(())
    }

    /// Microseconds for one pass, in which each grid has to build its views as a new one would.
    fn solve_alone(&self, cases: &mut [Case]) -> f64 {
        let mut solver = Solver::new();
        let (time, all_solved) = quickest(|| {
            cases.iter_mut().all(|case| {
                case.maze.grid.set_simd_level(case.maze.grid.simd_level());
                (self.problem.solve)(&mut solver, case)
            })
        });
        assert!(all_solved);
        time
    }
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

/// The speed of one contender as a multiple of that of another.
struct Ratio {
    ours: &'static str,
    rival: &'static str,
}

impl Ratio {
    fn among(&self, columns: &[&str], times: &[f64]) -> f64 {
        let time_of = |name| {
            let column = columns.iter().position(|&column| column == name);
            times[column.expect("a ratio names two columns")]
        };
        time_of(self.rival) / time_of(self.ours)
    }
}
