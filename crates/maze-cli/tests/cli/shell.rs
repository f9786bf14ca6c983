//! What takes a shell: pipes, limits, and the sessions shown in the manual.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::{MAZE, Ran, run};

/// Runs a script in `folder`, with `maze` on its path.
pub fn shell(folder: &Path, script: &str) -> Ran {
    let path = format!(
        "{}:{}",
        Path::new(MAZE).parent().unwrap().display(),
        std::env::var("PATH").unwrap()
    );
    run(
        Command::new("bash")
            .args(["-o", "pipefail", "-c", script])
            .current_dir(folder)
            .env("PATH", path),
        "",
    )
}

#[test]
fn a_closed_pipe_is_quiet_and_a_full_disk_is_not() {
    let here = Path::new(".");
    shell(here, "maze generate poj3083 --cases 100000 | head -n 1").expect(0, "100000\n", "");
    shell(here, "maze generate grid > /dev/full").expect(2, "", "cannot write the output");
}

#[test]
fn a_failed_picture_leaves_the_old_one() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["old.svg", "old.png"] {
        let script = format!(
            "echo old > {name}; trap '' XFSZ; ulimit -f 1
             maze generate grid --size 99x99 | maze solve --picture {name} > /dev/null; echo $?; cat {name}; ls -A; rm {name}"
        );
        shell(folder.path(), &script).expect(0, &format!("2\nold\n{name}\n"), "cannot write old.");
    }
}

#[test]
fn running_out_of_memory_is_an_error() {
    let script =
        "maze generate grid --kind random-0 --size 8000x8000 | (ulimit -v 100000; maze field)";
    shell(Path::new("."), script).expect(2, "", "out of memory");
}

/// In a `console` block, each line that starts with `$` must print the lines under it.
#[test]
fn the_manual_shows_what_happens() {
    let (root, folder) =
        (Path::new(env!("CARGO_MANIFEST_DIR")).join("../.."), tempfile::tempdir().unwrap());
    std::os::unix::fs::symlink(root.join("samples"), folder.path().join("samples")).unwrap();
    for page in ["README.md", "docs/command-line.md"] {
        let text = fs::read_to_string(root.join(page)).unwrap();
        let blocks: Vec<_> = text
            .split("```console")
            .skip(1)
            .map(|rest| rest.split("\n```").next().unwrap())
            .collect();
        assert!(!blocks.is_empty());
        for session in blocks.iter().flat_map(|block| block.split("\n$ ").skip(1)) {
            let (command, shown) = session.split_once('\n').unwrap_or((session, ""));
            let ran = shell(
                folder.path(),
                &format!("exec 2>&1; {}", command.replace("cargo run -q --release --", "maze")),
            );
            assert_eq!(ran.out.trim_end(), shown, "{command}");
        }
    }
}
