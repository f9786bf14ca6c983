//! The `show` command.

use maze_io::text;

use crate::args::GridArgs;
use crate::input::Maze;
use crate::{Output, Verdict};

pub fn run(args: &GridArgs, out: &mut Output) -> Verdict {
    let mut maze = Maze::read(args, &[], &[])?;
    maze.drop_blocked_marks();
    // Doors need marks only if they are not the gaps in the printed grid's own border.
    if maze.grid.doors().is_some_and(|doors| maze.ends_are_doors && doors == *maze.marks) {
        text::write_marked(out, &maze.grid, &[], &[])?;
    } else {
        text::write_marked(out, &maze.grid, &maze.starts, &maze.goals)?;
    }
    Ok(true)
}
