//! Tells the marks from the greys.
//!
//! A strong colour is a mark, unless the maze itself is drawn in it or on it. Such a colour is
//! spread across the picture, and stands in for the dark or the light. It counts as its grey.

use maze_model::memory::zeroed;
use maze_model::{Cell, Error, Grid};

use crate::palette::Colour;
use crate::pixels::Pixels;

/// The least gap between a strong colour's highest channel and its lowest. A dark green of 128
/// passes, and the tints of paper and of JPEG's noise do not.
const STRONG: u8 = 96;
const HUES: usize = 12;

/// A twelfth of the colour wheel: 0 is around red, 4 green and 8 blue.
#[derive(Clone, Copy)]
pub(super) struct Hue(usize);

impl Hue {
    /// Any hue will do for a grey.
    pub fn of(colour: Colour) -> Self {
        let [red, green, blue] = colour.map(i32::from);
        let highest = red.max(green).max(blue);
        let (primary, toward_next) = if highest == red {
            (12, green - blue)
        } else if highest == green {
            (4, blue - red)
        } else {
            (8, red - green)
        };
        let chroma = i32::from(chroma(colour)).max(1);
        let nearest = (4 * toward_next + chroma).div_euclid(2 * chroma);
        Self((primary + nearest) as usize % HUES)
    }

    pub fn is_red(self) -> bool {
        self.is_like(Self(0))
    }

    pub fn is_green(self) -> bool {
        self.is_like(Self(4))
    }

    /// Noise moves a pixel into the next hue.
    pub fn is_like(self, other: Self) -> bool {
        matches!(self.0.abs_diff(other.0), 0 | 1 | 11)
    }
}

fn chroma([red, green, blue]: Colour) -> u8 {
    red.max(green).max(blue) - red.min(green).min(blue)
}

fn is_strong(colour: Colour) -> bool {
    chroma(colour) >= STRONG
}

/// By the weights of Rec. 601, which sum to 256 here so that a grey is itself.
pub fn grey(colour: Colour) -> u8 {
    let [red, green, blue] = colour.map(u16::from);
    ((77 * red + 150 * green + 29 * blue) >> 8) as u8
}

/// A picture, as its marks and its greys.
pub(super) struct Layers {
    /// Open where a pixel is part of a mark.
    pub marked: Grid,
    /// Each pixel's grey, row by row.
    pub greys: Vec<u8>,
    /// How many pixels have each grey, marks aside.
    pub counts: [u64; 256],
}

impl Layers {
    pub fn split(pixels: &Pixels) -> Result<Self, Error> {
        let mut greys: Vec<u8> = zeroed(pixels.all().len())?;
        for (shade, &colour) in greys.iter_mut().zip(pixels.all()) {
            *shade = grey(colour);
        }
        let mut counts = [0; 256];
        for run in greys.chunk_by(u8::eq) {
            counts[usize::from(run[0])] += run.len() as u64;
        }
        let mut marked = Grid::default();
        marked.load_words(pixels.rows, pixels.cols, |first| {
            let row = &pixels.all()[(first.row * pixels.cols) as usize..][..pixels.cols as usize];
            let colours = row[first.col as usize..].iter().take(64);
            colours.rfold(0, |word, &colour| word << 1 | u64::from(is_strong(colour)))
        })?;

        let mut spreads = [Spread::NONE; HUES];
        for cell in marked.open_cells() {
            spreads[Hue::of(pixels.get(cell)).0].add(cell);
            counts[usize::from(greys[marked.number(cell)])] -= 1;
        }
        let (dark, light) = counts.split_at(128);
        let fewer: u64 = u64::min(dark.iter().sum(), light.iter().sum());
        if spreads.iter().map(|spread| spread.count).sum::<u64>() > fewer {
            // These are the hues that the maze is drawn in, or on.
            let inks: Vec<_> = (0..HUES).filter(|&hue| spreads[hue].crosses(&marked)).collect();
            for cell in marked.try_clone()?.open_cells() {
                if inks.iter().any(|&ink| Hue(ink).is_like(Hue::of(pixels.get(cell)))) {
                    marked.set_wall(cell, true)?;
                    counts[usize::from(greys[marked.number(cell)])] += 1;
                }
            }
        }
        Ok(Self { marked, greys, counts })
    }
}

/// The pixels of one hue: how many, and the corners of the box around them.
#[derive(Clone, Copy)]
struct Spread {
    count: u64,
    first: Cell,
    last: Cell,
}

impl Spread {
    const NONE: Self =
        Self { count: 0, first: Cell::new(u32::MAX, u32::MAX), last: Cell::new(0, 0) };

    fn add(&mut self, cell: Cell) {
        self.count += 1;
        self.first = Cell::new(self.first.row.min(cell.row), self.first.col.min(cell.col));
        self.last = Cell::new(self.last.row.max(cell.row), self.last.col.max(cell.col));
    }

    /// Whether it reaches over half of the picture, with more pixels than a line or two dots have.
    fn crosses(&self, grid: &Grid) -> bool {
        self.count >= u64::from(grid.rows() + grid.cols())
            && (2 * (self.last.row - self.first.row) > grid.rows()
                || 2 * (self.last.col - self.first.col) > grid.cols())
    }
}
