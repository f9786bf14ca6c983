//! Draws the maze that the README solves as a picture:
//!
//! ```sh
//! cargo run --example sample_picture > samples/maze.png
//! cargo run -- solve samples/maze.png --middle --picture docs/solved.png
//! ```

use std::io;

use maze_algos::generate::{Generator, Kind};
use maze_algos::{Cell, Grid, Heading};

/// In pixels.
const WALL: usize = 3;
const WAY: usize = 13;
const MARGIN: usize = 8;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let inner = Generator::new(5).grid(Kind::Perfect, 21, 57)?.grid;
    let mut grid = Grid::from_fn(23, 59, |cell| {
        inner.is_wall(cell.moved(Heading::North, 1).moved(Heading::West, 1))
    })?;
    grid.set_walls(&[Cell::new(0, 1), Cell::new(22, 57)], false)?;

    let rows = blocks_by_pixel(grid.rows());
    let cols = blocks_by_pixel(grid.cols());
    let mut greys = Vec::new();
    for row in &rows {
        for col in &cols {
            let block = row.zip(*col).map(Cell::from);
            greys.push(if block.is_some_and(|it| grid.is_wall(it)) { 0 } else { 255 });
        }
    }
    let mut encoder = png::Encoder::new(io::stdout().lock(), cols.len() as u32, rows.len() as u32);
    encoder.set_compression(png::Compression::High);
    Ok(encoder.write_header()?.write_image_data(&greys)?)
}

/// The block that each pixel along one side shows, or none in the margin.
fn blocks_by_pixel(blocks: u32) -> Vec<Option<u32>> {
    let mut pixels = vec![None; MARGIN];
    for block in 0..blocks {
        pixels.extend(vec![Some(block); if block % 2 == 0 { WALL } else { WAY }]);
    }
    pixels.extend([None; MARGIN]);
    pixels
}
