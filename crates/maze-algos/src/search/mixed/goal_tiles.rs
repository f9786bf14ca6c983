//! The goals by tile, so that any number of them is one test a tile.

use maze_model::{Cell, Error};

use crate::scratch::{LoggedArray, scratch_fields};
use crate::views::Tiles;

#[derive(Default)]
pub struct GoalTiles {
    marks: LoggedArray<u64>,
}

scratch_fields!(GoalTiles: marks);

impl GoalTiles {
    pub fn mark(&mut self, tiles: Tiles<'_>, goals: &[Cell]) -> Result<&[u64], Error> {
        self.marks.reset(tiles.open.len())?;
        for &goal in goals {
            let (tile, bit) = tiles.locate(goal);
            *self.marks.get_mut(tile) |= bit;
        }
        Ok(self.marks.items())
    }
}
