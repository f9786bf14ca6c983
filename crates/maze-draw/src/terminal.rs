use std::collections::HashMap;

use maze_model::{Cell, Heading};

use crate::Picture;

/// A cell's line, by the headings that the route leaves or enters it on: bit 0 for north, and so on.
const LINES: [char; 16] =
    [' ', '╵', '╶', '└', '╷', '│', '┌', '├', '╴', '┘', '─', '┴', '┐', '┤', '┬', '┼'];

impl Picture<'_> {
    /// The picture as lines of text, unless it is wider than `width` characters. Cells are two
    /// characters wide where there is room. Linear in the cells. The [crate] has an example.
    pub fn to_terminal(&self, width: usize, colour: bool) -> Option<String> {
        let (rows, cols) = (self.grid.rows(), self.grid.cols());
        let is_wide = 2 * cols as usize <= width;
        if cols as usize > width {
            return None;
        }
        let mut ways = HashMap::<Cell, usize>::new();
        for (cell, heading) in self.route.iter().flat_map(|route| route.cells().zip(route.moves()))
        {
            *ways.entry(cell).or_default() |= 1 << heading as usize;
            *ways.entry(cell.moved(heading, 1)).or_default() |= 1 << heading.reversed() as usize;
        }
        let goals = self.goals.iter().map(|&cell| (cell, 'E'));
        let marks: HashMap<_, _> =
            goals.chain(self.starts.iter().map(|&cell| (cell, 'S'))).collect();

        let mut text = String::new();
        for row in 0..rows {
            for cell in (0..cols).map(|col| Cell::new(row, col)) {
                let ways = ways.get(&cell).copied().unwrap_or(0);
                let ground = if self.grid.is_wall(cell) { '█' } else { ' ' };
                let east = if ways & 1 << Heading::East as usize != 0 { '─' } else { ground };
                let line = if ways == 0 { ground } else { LINES[ways] };
                for char in [*marks.get(&cell).unwrap_or(&line), east]
                    .into_iter()
                    .take(1 + usize::from(is_wide))
                {
                    match char {
                        'S' | 'E' if colour => text += &format!("\x1b[1;33m{char}\x1b[0m"),
                        _ if colour && char != ground => text += &format!("\x1b[36m{char}\x1b[0m"),
                        _ => text.push(char),
                    }
                }
            }
            text.truncate(text.trim_end_matches(' ').len());
            text.push('\n');
        }
        Some(text)
    }
}
