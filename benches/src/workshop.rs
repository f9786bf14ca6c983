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
        let mut compiler = compiler(&self.root.join(source), &self.folder.join(name));
        compiler
            .args(["-Wall", "-Wextra", "-Werror"])
            .args(flags)
            .arg("-I")
            .arg(self.root.join("include"));
        succeed(compiler.arg(self.release.join("libmaze.a")).args([
            "-pthread",
            "-ldl",
            "-Wl,--gc-sections",
        ]))?;
        Ok(self.folder.join(name))
    }

    /// Builds someone else's program as a judge would.
    pub fn build_guest(&self, name: &str, source: &Path) -> Result<PathBuf> {
        succeed(compiler(source, &self.folder.join(name)).arg("-w"))?;
        Ok(self.folder.join(name))
    }
}

fn compiler(source: &Path, program: &Path) -> Command {
    let mut compiler = Command::new(env::var_os("CXX").unwrap_or("c++".into()));
    compiler.arg("-O2").arg(source).arg("-o").arg(program);
    compiler
}

pub fn succeed(command: &mut Command) -> Result {
    let status = command.status().map_err(|error| format!("{command:?}: {error}"))?;
    if status.success() { Ok(()) } else { Err(format!("{command:?} ended with {status}").into()) }
}
