//! Compiles, links and runs C and C++ against the library, with warnings as errors.
//!
//! `MAZE_C_RUNNER` may name a command, such as valgrind, to run each program under.

#![cfg(unix)]

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;
use std::{env, fs};

use maze_algos::Solver;
use maze_algos::generate::{Generator, Kind};
use maze_io::{hdu1728, poj3083};
use tempfile::TempDir;

const C99: [&str; 4] = ["cc", "-x", "c", "-std=c99"];
const CPP98: [&str; 4] = ["c++", "-x", "c++", "-std=c++98"];
const CPP17: [&str; 4] = ["c++", "-x", "c++", "-std=c++17"];

static ROOT: LazyLock<PathBuf> =
    LazyLock::new(|| Path::new(env!("CARGO_MANIFEST_DIR")).join("../.."));

/// `cargo test` builds no C library, so ask for one.
static LIBRARY: LazyLock<PathBuf> = LazyLock::new(|| {
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap();
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(&*ROOT).args(["build", "--quiet", "--lib", "--target-dir"]).arg(target);
    assert!(cargo.status().unwrap().success());
    target.join("debug")
});

struct Program(TempDir);

impl Program {
    fn build([compiler, language @ ..]: [&str; 4], source: impl AsRef<Path>) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let mut command = Command::new(compiler);
        command.current_dir(&*ROOT).args([
            "-Wall",
            "-Wextra",
            "-pedantic",
            "-Wshadow",
            "-Werror",
            "-Iinclude",
        ]);
        command.args(language).arg(source.as_ref()).arg("-o").arg(folder.path().join("program"));
        command
            .arg("-L")
            .arg(&*LIBRARY)
            .arg("-lmaze")
            .arg(format!("-Wl,-rpath,{}", LIBRARY.display()));
        assert!(command.status().unwrap().success(), "{command:?}");
        Self(folder)
    }

    /// What it prints. It must succeed.
    fn run(&self, args: &[&str], input: &[u8]) -> String {
        let (runner, input_path) =
            (env::var("MAZE_C_RUNNER").unwrap_or("env".into()), self.0.path().join("input"));
        fs::write(&input_path, input).unwrap();
        let mut words = runner.split(' ');
        let mut command = Command::new(words.next().unwrap());
        command.args(words).arg(self.0.path().join("program")).args(args);
        let output = command
            .stdin(fs::File::open(input_path).unwrap())
            .stderr(Stdio::inherit())
            .output()
            .unwrap();
        assert!(output.status.success(), "{command:?}");
        String::from_utf8(output.stdout).unwrap()
    }
}

#[test]
fn the_c_api_keeps_its_word() {
    for source in ["answers.c", "refusals.c"] {
        let program = Program::build(C99, format!("crates/maze-ffi/tests/programs/{source}"));
        assert_eq!(program.run(&[], b""), "0 failed\n");
    }
}

#[test]
fn every_export_is_shown_a_bad_argument() {
    let read = |path: &str| fs::read_to_string(ROOT.join(path)).unwrap();
    let (header, refusals) =
        (read("include/maze.h"), read("crates/maze-ffi/tests/programs/refusals.c"));
    let names: Vec<_> = header
        .lines()
        .filter_map(|line| line.strip_prefix("maze_status ")?.split_once('('))
        .collect();
    assert!(names.len() > 25);
    for (name, _) in names {
        assert!(
            refusals.contains(&format!("NULL, {name}(")),
            "{name} is never given a null pointer"
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn running_out_of_memory_is_a_status() {
    let program = Program::build(C99, "crates/maze-ffi/tests/programs/memory.c");
    // Not under the runner, which would need the memory itself.
    let output = Command::new(program.0.path().join("program")).output().unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stdout), "0 failed\n", "{output:?}");
}

#[test]
fn the_cpp_wrapper_keeps_its_word() {
    assert_eq!(
        Program::build(CPP17, "crates/maze-ffi/tests/programs/wrapper.cpp").run(&[], b""),
        "0 failed\n"
    );
}

#[test]
fn the_first_examples_find_their_routes() {
    for (language, source) in [(C99, "first.c"), (CPP98, "first.c"), (CPP17, "first.cpp")] {
        let printed = Program::build(language, format!("examples-c/{source}")).run(&[], b"");
        assert_eq!(printed, "shortest: 6 steps\nstraightest: SSWWWWNN\n");
    }
}

#[test]
fn the_judge_programs_agree_with_rust() {
    let (mut generator, mut solver) = (Generator::new(1), Solver::new());
    let count = || format!("{}\n", Kind::ALL.len()).into_bytes();
    let (mut poj, mut hdu) = ((count(), Vec::new()), (count(), Vec::new()));
    for (side, kind) in (29..).zip(Kind::ALL) {
        let maze = generator.poj3083(kind, side, 40).unwrap();
        let all = solver.walks_and_steps(&maze.grid, maze.start, maze.goal).unwrap();
        poj3083::write_case(&mut poj.0, &maze.grid, maze.start, maze.goal).unwrap();
        poj3083::write_answer(&mut poj.1, [all.left, all.right, all.shortest]).unwrap();

        let (maze, limit) = generator.hdu1728(kind, 100, side).unwrap();
        let turns = solver.fewest_turns(&maze.grid, maze.start, maze.goal, Some(limit)).unwrap();
        hdu1728::write_case(&mut hdu.0, &maze.grid, maze.start, maze.goal, limit).unwrap();
        writeln!(hdu.1, "{}", turns.map_or("no", |_| "yes")).unwrap();
    }
    let with_reader = Program::build(CPP98, "examples-c/judge.cpp");
    for (problem, (input, answers)) in [("poj3083", poj), ("hdu1728", hdu)] {
        assert_eq!(
            Program::build(CPP98, format!("examples-c/{problem}.cpp")).run(&[], &input).as_bytes(),
            answers
        );
        assert_eq!(with_reader.run(&[problem], &input).as_bytes(), answers);
    }
}

/// Each C or C++ block of the manual is a whole program. It prints what follows its `// prints`.
#[test]
fn the_code_in_the_manual_runs() {
    let (folder, mut blocks) = (tempfile::tempdir().unwrap(), 0);
    for page in ["README.md", "docs/c-and-cpp.md"] {
        for block in fs::read_to_string(ROOT.join(page)).unwrap().split("```").skip(1).step_by(2) {
            let (language, code) = match block.split_once('\n').unwrap() {
                ("c", code) => (C99, code),
                ("cpp", code) => (CPP17, code),
                _ => continue,
            };
            let expected: Vec<_> =
                code.lines().filter_map(|line| Some(line.split_once("// prints ")?.1)).collect();
            fs::write(folder.path().join("block"), code).unwrap();
            let input = fs::read(ROOT.join("samples/poj3083.in")).unwrap();
            let printed = Program::build(language, folder.path().join("block")).run(&[], &input);
            assert_eq!(
                printed.lines().collect::<Vec<_>>().join(" / "),
                expected.join(" / "),
                "{code}"
            );
            blocks += 1;
        }
    }
    assert!(blocks >= 4);
}
