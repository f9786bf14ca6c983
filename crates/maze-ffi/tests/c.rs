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

/// A compiler, and its flags.
type Language = &'static str;

const C99: Language = "cc -x c -std=c99";
const CPP98: Language = "c++ -x c++ -std=c++98";
const CPP17: Language = "c++ -x c++ -std=c++17";

static ROOT: LazyLock<PathBuf> =
    LazyLock::new(|| Path::new(env!("CARGO_MANIFEST_DIR")).join("../.."));

/// `cargo test` builds no C library, so ask for one.
static LIBRARY: LazyLock<PathBuf> = LazyLock::new(|| {
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap();
    let mut cargo = Command::new(env!("CARGO"));
    cargo
        .current_dir(&*ROOT)
        .args(["build", "--quiet", "--package", "maze-ffi", "--target-dir"])
        .arg(target);
    assert!(cargo.status().unwrap().success());
    target.join("debug")
});

fn read(path: impl AsRef<Path>) -> String {
    fs::read_to_string(ROOT.join(path)).unwrap()
}

fn compiler(language: Language) -> Command {
    let (name, flags) = language.split_once(' ').unwrap();
    let mut command = Command::new(name);
    command.current_dir(&*ROOT).arg("-Iinclude").args(flags.split(' '));
    command
}

struct Program(TempDir);

impl Program {
    fn build(language: Language, source: impl AsRef<Path>) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let mut command = compiler(language);
        command.args(["-Wall", "-Wextra", "-pedantic", "-Wshadow", "-Werror"]);
        command.arg(source.as_ref()).arg("-o").arg(folder.path().join("program"));
        command.arg("-L").arg(&*LIBRARY).arg("-lmaze");
        command.arg(format!("-Wl,-rpath,{}", LIBRARY.display()));
        assert!(command.status().unwrap().success(), "{command:?}");
        Self(folder)
    }

    /// What it prints. It must succeed.
    fn run(&self, args: &[&str], input: &[u8]) -> String {
        let runner = env::var("MAZE_C_RUNNER").unwrap_or("env".into());
        let input_path = self.0.path().join("input");
        fs::write(&input_path, input).unwrap();
        let mut words = runner.split(' ');
        let mut command = Command::new(words.next().unwrap());
        command.args(words).arg(self.0.path().join("program")).args(args);
        let output = command
            .stdin(fs::File::open(input_path).unwrap())
            .stderr(Stdio::inherit())
            .output()
            .unwrap();
        let printed = String::from_utf8(output.stdout).unwrap();
        assert!(output.status.success(), "{command:?}\n{printed}");
        printed
    }
}

#[test]
fn the_c_api_keeps_its_word() {
    for source in ["answers.c", "fields.c", "grids.c", "guard_pages.c", "index.c", "refusals.c"] {
        let program = Program::build(C99, format!("crates/maze-ffi/tests/programs/{source}"));
        assert_eq!(program.run(&[], b""), "0 failed\n");
    }
}

/// The calls that the header declares, after a line's start of `returning`.
fn calls(returning: &str) -> Vec<String> {
    let header = read("include/maze.h");
    let declarations = header.lines().filter(|line| line.starts_with(char::is_lowercase));
    let calls: Vec<_> = declarations
        .filter_map(|line| line.strip_prefix(returning)?.split_once('('))
        .filter_map(|(front, _)| front.rsplit([' ', '*']).next())
        .filter(|name| name.starts_with("maze_"))
        .map(String::from)
        .collect();
    assert!(calls.len() > 50);
    calls
}

#[test]
fn every_export_is_shown_a_bad_argument() {
    let refusals = read("crates/maze-ffi/tests/programs/refusals.c");
    for name in calls("maze_status ") {
        assert!(refusals.contains(&format!("NULL, {name}(")), "{name} is never given a null");
    }
}

#[test]
fn the_cpp_wrapper_makes_every_call() {
    let parts = fs::read_dir(ROOT.join("include/maze")).unwrap();
    let wrapper: String = parts.map(|part| read(part.unwrap().path())).collect();
    let code = wrapper.lines().filter(|line| !line.trim_start().starts_with("//"));
    let words: Vec<_> =
        code.flat_map(|line| line.split(|c: char| !c.is_alphanumeric() && c != '_')).collect();
    for name in calls("") {
        assert!(words.contains(&name.as_str()), "{name} is not wrapped");
    }
}

#[test]
fn the_cpp_wrapper_does_not_compile_a_slip() {
    let folder = tempfile::tempdir().unwrap();
    let compiles = |statements: &str| {
        let source = folder.path().join("slip");
        let function = "void f(mazelib::Grid &grid, char (&board)[3][8])";
        fs::write(&source, format!("#include \"maze.hpp\"\n{function} {{ {statements}; }}"))
            .unwrap();
        compiler(CPP17).arg("-fsyntax-only").arg(source).output().unwrap().status.success()
    };
    assert!(compiles("grid.load(board, 3, 3, '*'); grid.load(board[0], 3, 3, sizeof board[0], 1)"));
    for slip in [
        "grid.load(board, 3, 3, sizeof board[0])",
        "grid = mazelib::Grid(board, 3, 3, sizeof board[0])",
        "grid.load(board[0], 3, 3, '#', 8)",
        "grid.set_wall({0, 0}, board[0][0])",
    ] {
        assert!(!compiles(slip), "{slip}");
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
    for source in ["wrapper.cpp", "macros.cpp"] {
        let program = Program::build(CPP17, format!("crates/maze-ffi/tests/programs/{source}"));
        assert_eq!(program.run(&[], b""), "0 failed\n");
    }
}

#[test]
fn without_exceptions_an_error_goes_to_the_handler() {
    let language = "c++ -x c++ -std=c++17 -fno-exceptions -fno-rtti";
    let program = Program::build(language, "crates/maze-ffi/tests/programs/no_exceptions.cpp");
    assert_eq!(program.run(&[], b""), "0 failed\n");

    let output = Command::new(program.0.path().join("program")).arg("unhandled").output().unwrap();
    assert_eq!(output.status.code(), None, "it must abort");
    assert_eq!(
        String::from_utf8_lossy(&output.stderr),
        "maze: the start is outside the grid: 5,5\n"
    );
}

#[test]
fn an_older_cpp_gets_one_error() {
    let mut command = compiler("c++ -x c++ -std=c++14 -fsyntax-only");
    let said = String::from_utf8(command.arg("include/maze.hpp").output().unwrap().stderr).unwrap();
    assert!(said.matches("error:").count() == 1 && said.contains("C++17"), "{said}");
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
    let mut generator = Generator::new(1);
    let mut solver = Solver::new();
    let mut poj_input = format!("{}\n", Kind::ALL.len()).into_bytes();
    let mut hdu_input = poj_input.clone();
    let mut poj_answers = Vec::new();
    let mut hdu_answers = Vec::new();
    for (side, kind) in (29..).zip(Kind::ALL) {
        let maze = generator.poj3083(kind, side, 40).unwrap();
        let all = solver.walks_and_steps(&maze.grid, maze.start, maze.goal).unwrap();
        poj3083::write_case(&mut poj_input, &maze.grid, maze.start, maze.goal).unwrap();
        poj3083::write_answer(&mut poj_answers, [all.left, all.right, all.shortest]).unwrap();

        let (maze, limit) = generator.hdu1728(kind, 100, side).unwrap();
        let turns = solver.fewest_turns(&maze.grid, maze.start, maze.goal, Some(limit)).unwrap();
        hdu1728::write_case(&mut hdu_input, &maze.grid, maze.start, maze.goal, limit).unwrap();
        writeln!(hdu_answers, "{}", turns.map_or("no", |_| "yes")).unwrap();
    }
    let with_reader = Program::build(CPP98, "examples-c/judge.cpp");
    for (problem, input, answers) in
        [("poj3083", poj_input, poj_answers), ("hdu1728", hdu_input, hdu_answers)]
    {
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
    let folder = tempfile::tempdir().unwrap();
    let mut blocks = 0;
    for page in ["README.md", "docs/c-and-cpp.md"] {
        for block in read(page).split("```").skip(1).step_by(2) {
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
