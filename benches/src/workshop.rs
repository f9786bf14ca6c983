//! Builds the release library and the C++ contenders, in a folder under Cargo's own.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use crate::Result;

pub struct Workshop {
    pub root: PathBuf,
    pub release: PathBuf,
    pub folder: PathBuf,
}

impl Workshop {
    pub fn open() -> Result<Self> {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
        let target = env::current_exe()?
            .ancestors()
            .nth(2)
            .ok_or("not run from a target folder")?
            .to_owned();
        build_release(&root, &target)?;
        fs::create_dir_all(target.join("compare"))?;
        Ok(Self { root, release: target.join("release"), folder: target.join("compare") })
    }

    /// Builds one of the project's C++ files against the library.
    pub fn build(&self, name: &str, source: &str, flags: &[&str]) -> Result<PathBuf> {
        self.compile(name, &self.root.join(source), flags)
    }

    /// Builds someone else's program as a judge would. It may call the library too.
    pub fn build_guest(&self, name: &str, source: &Path) -> Result<PathBuf> {
        self.compile(name, source, &["-w"])
    }

    fn compile(&self, name: &str, source: &Path, flags: &[&str]) -> Result<PathBuf> {
        let program = self.folder.join(name);
        let mut compiler = compiler(flags);
        compiler.arg("-I").arg(self.root.join("include"));
        compiler.arg(source).arg("-o").arg(&program);
        // Cargo's archive has maths functions of its own, so the system's come first.
        compiler.arg("-Wl,-lm").arg(self.release.join("libmaze.a"));
        succeed(compiler.args(["-pthread", "-ldl", "-Wl,--gc-sections"]))?;
        Ok(program)
    }
}

/// `CXX` with `flags`, and then `CXXFLAGS`, which have the last word.
fn compiler(flags: &[&str]) -> Command {
    let [name, own_flags] = ["CXX", "CXXFLAGS"].map(|it| env::var(it).unwrap_or_default());
    let mut name = name.split_whitespace();
    let mut command = Command::new(name.next().unwrap_or("c++"));
    // Older compilers know C++20 only by this name.
    command.args(name).args(["-O2", "-std=gnu++2a"]).args(flags).args(own_flags.split_whitespace());
    command
}

/// Shows what Cargo says, which is nothing if there is nothing to build.
fn build_release(root: &Path, target: &Path) -> Result {
    let mut cargo = Command::new(env!("CARGO"))
        .current_dir(root)
        .args(["build", "--release", "--color=never", "--target-dir"])
        .arg(target)
        .stderr(Stdio::piped())
        .spawn()?;
    for line in BufReader::new(cargo.stderr.take().expect("it is piped")).lines() {
        let line = line?;
        if !line.trim_start().starts_with("Finished") {
            eprintln!("{line}");
        }
    }
    if cargo.wait()?.success() { Ok(()) } else { Err("the library does not build".into()) }
}

pub fn succeed(command: &mut Command) -> Result {
    let status = command.status().map_err(|error| format!("{command:?}: {error}"))?;
    if status.success() { Ok(()) } else { Err(format!("{command:?} ended with {status}").into()) }
}
