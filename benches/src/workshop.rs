//! Builds the release library and the C++ contenders, in a folder under Cargo's own.

use std::path::{Path, PathBuf};
use std::process::Command;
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
        eprintln!("building the release library, which takes minutes the first time");
        let mut cargo = Command::new(env!("CARGO"));
        succeed(
            cargo
                .current_dir(&root)
                .args(["build", "--quiet", "--release", "--target-dir"])
                .arg(&target),
        )?;
        fs::create_dir_all(target.join("compare"))?;
        Ok(Self { root, release: target.join("release"), folder: target.join("compare") })
    }

    /// Builds one of the project's C++ files against the library.
    pub fn build(&self, name: &str, source: &str, flags: &[&str]) -> Result<PathBuf> {
        let flags = [&["-Wall", "-Wextra", "-Werror"], flags].concat();
        self.compile(name, &self.root.join(source), &flags)
    }

    /// Builds someone else's program as a judge would. It may call the library too.
    pub fn build_guest(&self, name: &str, source: &Path) -> Result<PathBuf> {
        self.compile(name, source, &["-w"])
    }

    fn compile(&self, name: &str, source: &Path, flags: &[&str]) -> Result<PathBuf> {
        let program = self.folder.join(name);
        let mut compiler = Command::new(env::var_os("CXX").unwrap_or("c++".into()));
        compiler.arg("-O2").args(flags).arg("-I").arg(self.root.join("include"));
        compiler.arg(source).arg("-o").arg(&program);
        // Cargo's archive has maths functions of its own, so the system's come first.
        compiler.arg("-Wl,-lm").arg(self.release.join("libmaze.a"));
        succeed(compiler.args(["-pthread", "-ldl", "-Wl,--gc-sections"]))?;
        Ok(program)
    }
}

pub fn succeed(command: &mut Command) -> Result {
    let status = command.status().map_err(|error| format!("{command:?}: {error}"))?;
    if status.success() { Ok(()) } else { Err(format!("{command:?} ended with {status}").into()) }
}
