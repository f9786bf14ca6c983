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
    /// Your C++ program for POJ 3083
    #[arg(long, value_name = "SOURCE")]
    poj: Option<PathBuf>,
    /// Your C++ program for HDU 1728
    #[arg(long, value_name = "SOURCE")]
    hdu: Option<PathBuf>,
    /// Also show where the time goes, and HDU files that are larger than the problem allows
    #[arg(long)]
    all: bool,
    /// Mazes in a file [default: 20000 for POJ, and 100 for HDU, which is the most that it allows]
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
    /// The mazes in a file. All but the first are for `--all`.
    cases: &'static [u32],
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
    cases: &[20_000],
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
    cases: &[*hdu1728::CASES.end() as u32, 2_000],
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

/// A column of times: its title, and its line in the legend.
type Column = (&'static str, &'static str);

const GUEST: Column = ("yours", "your program");
const BASELINE: Column = ("baseline", "a good contestant's program, which reads rows with scanf");
const CALLS_MAZE: Column = ("calls maze", "the same reading, with the library's solver");
const JUDGE: Column = ("maze judge", "the library's reader and its solver");
const C_JUDGE: Column = ("judge in C++", "the same two, called from examples-c/judge.cpp");
const NO_SOLVER: Column = ("no solver", "the baseline's reading alone");
const READ_ONLY: Column = ("read only", "a program that only has the file copied to it");
const EMPTY: Column = ("empty", "a program that does nothing");
const SOLVE_ALONE: Column = ("solve alone", "the library's solver, with no process and no reading");

pub fn run(args: &Args) -> Result {
    let workshop = Workshop::open()?;
    let has_guests = args.poj.is_some() || args.hdu.is_some();
    let mut legend = Vec::new();
    for (problem, guest) in [(&POJ, &args.poj), (&HDU, &args.hdu)] {
        if has_guests && guest.is_none() {
            continue;
        }
        let contest = Contest::build(&workshop, problem, guest.as_deref(), args)?;
        let usual = if args.all { problem.cases } else { &problem.cases[..1] };
        for &count in args.cases.as_ref().map_or(usual, std::slice::from_ref) {
            contest.print_table(count)?;
        }
        legend = contest.columns();
    }
    println!();
    for (title, meaning) in legend {
        println!("{title:>12}: {meaning}");
    }
    println!("{:>12}: how many times quicker A is than B", "A vs B");
    Ok(())
}

/// One problem, with its programs built.
struct Contest<'a> {
    problem: &'a Problem,
    args: &'a Args,
    folder: &'a Path,
    /// Any guest is the first.
    contenders: Vec<Contender>,
}

struct Contender {
    column: Column,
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
        let contender =
            |column, program, role| Contender { column, program, args: Vec::new(), role };
        let build = |column: Column, source: &str, flags: &[&str], role| -> Result<_> {
            Ok(contender(column, workshop.build(&column.0.replace(' ', "-"), source, flags)?, role))
        };
        let name = problem.name;
        let baseline = format!("benches/cpp/{name}.cpp");
        let mut contenders = Vec::new();
        if let Some(source) = guest {
            let program = workshop.build_guest("guest", source)?;
            contenders.push(contender(GUEST, program, Role::Guest(source.into())));
        }
        let judge = contender(JUDGE, workshop.release.join("maze"), Role::Solver);
        contenders.extend([
            build(BASELINE, &baseline, &[], Role::Solver)?,
            build(CALLS_MAZE, &format!("examples-c/{name}.cpp"), &[], Role::Solver)?,
            Contender { args: vec!["judge", name], ..judge },
        ]);
        if args.all {
            let c_judge = build(C_JUDGE, "examples-c/judge.cpp", &[], Role::Solver)?;
            contenders.extend([
                Contender { args: vec![name], ..c_judge },
                build(NO_SOLVER, &baseline, &["-DNO_SOLVER"], Role::Floor)?,
                build(READ_ONLY, "benches/cpp/floor.cpp", &["-DREAD"], Role::Floor)?,
                build(EMPTY, "benches/cpp/floor.cpp", &[], Role::Floor)?,
            ]);
        }
        Ok(Self { problem, args, folder: &workshop.folder, contenders })
    }

    fn columns(&self) -> Vec<Column> {
        let programs = self.contenders.iter().map(|contender| contender.column);
        programs.chain(self.args.all.then_some(SOLVE_ALONE)).collect()
    }

    fn place_of(&self, column: Column) -> usize {
        self.columns().iter().position(|&it| it == column).expect("it is always there")
    }

    /// Prints a row for each family of mazes.
    fn print_table(&self, count: u32) -> Result {
        println!(
            "\n{}: milliseconds for a file of {count} mazes, whole process",
            self.problem.name
        );
        let columns: Vec<_> = self.columns().iter().map(|column| column.0).collect();
        // Each gain is over the first column: the user's program, or else the baseline.
        let mut pairs = vec![(self.place_of(CALLS_MAZE), 0), (self.place_of(JUDGE), 0)];
        if self.args.all && self.place_of(BASELINE) != 0 {
            pairs.push((self.place_of(JUDGE), self.place_of(BASELINE)));
        }
        let title =
            |&(ours, rival): &(usize, usize)| format!("{} vs {}", columns[ours], columns[rival]);
        let mut table = Table::new("mazes", &columns, &pairs.iter().map(title).collect::<Vec<_>>());
        for &(kind, largest_side) in self.problem.families {
            let side = self.args.side.map_or(largest_side, |side| side.min(largest_side));
            let mut generator = Generator::new(self.args.seed);
            let cases = (0..count).map(|_| (self.problem.make)(&mut generator, kind, side));
            let mut cases = cases.collect::<Result<Vec<_>>>()?;
            let mut times = self.time_processes(kind, &cases)?;
            times.extend(self.args.all.then(|| self.solve_alone(&mut cases)));
            let millis: Vec<_> = times.iter().map(|micros| micros / 1e3).collect();
            let gains: Vec<_> =
                pairs.iter().map(|&(ours, rival)| times[rival] / times[ours]).collect();
            table.row(&kind.to_string(), &millis, &gains);
        }
        table.finish();
        Ok(())
    }

    /// The microseconds of each contender, on one file of these cases.
    fn time_processes(&self, kind: Kind, cases: &[Case]) -> Result<Vec<f64>> {
        let input = self.folder.join("input");
        let output = self.folder.join("output");
        culprit::write_input(&input, cases.iter().map(|case| case.text.as_slice()))?;
        self.contenders[self.place_of(JUDGE)].time(&input, &output)?;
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
                    let (name, input) = (contender.column.0, input.display());
                    return Err(format!("{name} disagrees with maze judge on {input}").into());
                }
            }
        }
        Ok(times)
    }

    fn check_guest(&self, kind: Kind, cases: &[Case], answers: &str) -> Result {
        let Some(Contender { program, role: Role::Guest(source), .. }) = self.contenders.first()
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
