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

fn in_new_folder(script: &str) -> Ran {
    shell(tempfile::tempdir().unwrap().path(), script)
}

#[test]
fn a_closed_pipe_is_quiet_and_a_full_disk_is_not() {
    let here = Path::new(".");
    shell(here, "maze generate poj3083 --cases 100000 | head -n 1").expect(0, "100000\n", "");
    for command in ["generate grid", "--help", "solve -h", "--version"] {
        let script = format!("maze {command} > /dev/full");
        shell(here, &script).expect(2, "", "cannot write the output");
    }
}

#[test]
fn a_closed_pipe_hides_no_failure() {
    let long = "maze generate grid --kind snake --size 999x999";
    for command in ["solve", "field"] {
        let script = format!("{long} | maze {command} --picture none/a.png | head -c 0");
        in_new_folder(&script).expect(2, "", "cannot write none/a.png");
    }
    let script = format!("{long} | maze solve --closest --to 997,5 | head -c 0");
    in_new_folder(&script).expect(1, "", "");
}

#[test]
fn a_failed_picture_leaves_the_folder_as_it_was() {
    for name in ["a.svg", "a.png"] {
        let script = format!(
            "maze generate grid --size 99x99 > grid; seq 1000 > long.{name}; echo old > short.{name}
             trap '' XFSZ; ulimit -f 1
             for age in long short new; do maze solve grid --picture $age.{name} > /dev/null; echo $?; done
             seq 1000 | cmp - long.{name}; cat short.{name}; ls -A"
        );
        let shown = format!("2\n2\n2\nold\ngrid\nlong.{name}\nshort.{name}\n");
        in_new_folder(&script).expect(0, &shown, "cannot write new.");
    }
}

#[test]
fn a_picture_is_written_as_a_shell_would_write_it() {
    let solve = "echo SE | maze solve > /dev/null --picture";
    let fifo =
        format!("mkfifo a.svg; {solve} a.svg & sed -n '1s/ .*//p' a.svg; wait; stat -c %F a.svg");
    in_new_folder(&fifo).expect(0, "<svg\nfifo\n", "");
    let link = format!("umask 22; ln -s b.svg a.svg; {solve} a.svg; stat -c '%a %F' a.svg b.svg");
    in_new_folder(&link).expect(0, "777 symbolic link\n644 regular file\n", "");
    let twin = format!("seq 9999 > a.svg; ln a.svg b.svg; {solve} a.svg; tail -n 1 b.svg");
    in_new_folder(&twin).expect(0, "</svg>\n", "");
    let locked = format!("echo old > a.svg; chmod a-w a.svg; {solve} a.svg; echo $?; cat a.svg");
    in_new_folder(&locked).expect(0, "2\nold\n", "read-only");
    let folder = format!("mkdir a.svg; {solve} a.svg; echo $?; ls -A");
    in_new_folder(&folder).expect(0, "2\na.svg\n", "cannot write a.svg");
    for input in ["./a.png", "< a.png", "link"] {
        let script = format!(
            "echo SE > a.png; ln a.png link; maze solve --picture a.png {input} > /dev/null; cat a.png"
        );
        in_new_folder(&script).expect(0, "SE\n", "it is the file that was read");
    }
}

#[test]
fn a_picture_that_is_interrupted_leaves_nothing() {
    // Whenever the signal comes, there must be no other file.
    let script = "maze generate grid --kind random --size 3000x3000 > grid
         maze solve grid --picture a.svg > /dev/null & sleep 0.1; kill $! 2> /dev/null; wait
         ls -A | grep -vx a.svg";
    in_new_folder(script).expect(0, "grid\n", "");
}

#[test]
fn judge_answers_each_case_before_the_next_is_sent() {
    for (problem, case, answer) in
        [("poj3083", r"2 1\nSE\n", "2 2 2\n"), ("hdu1728", r"1 1\n.\n1 1 1 1 1\n", "yes\n")]
    {
        let script = format!(
            "mkfifo cases answers; maze judge {problem} < cases > answers & exec 3> cases 4< answers
             echo 2 >&3
             for _ in 1 2; do printf '{case}' >&3; read -t 20 line <&4; echo $line; done"
        );
        in_new_folder(&script).expect(0, &answer.repeat(2), "");
    }
}

/// `script`, from util-linux, gives the command a terminal. A machine that lacks it skips this.
#[test]
fn a_terminal_has_colour_unless_no_color_has_a_value() {
    if in_new_folder("command -v script").status != 0 {
        return;
    }
    for (setting, has_colour) in [("-u NO_COLOR", true), ("NO_COLOR=", true), ("NO_COLOR=1", false)]
    {
        let command = format!("env {setting} TERM=xterm CLICOLOR=1 maze solve grid");
        let shown =
            in_new_folder(&format!("echo S.E > grid; script -qec '{command}' /dev/null")).out;
        assert!(shown.contains('─') && shown.contains('\x1b') == has_colour, "{setting}: {shown}");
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
    for page in ["README.md", "docs/command-line.md", "docs/recipes.md"] {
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
