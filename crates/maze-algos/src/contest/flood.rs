//! Flood fill of a board, by sweeps down and up.
//!
//! It works on bands, which halves the work: the cells in one column of a band are always joined.
//!
//! The carry of an addition fills a band toward its high bits only. So a sweep fills each band,
//! mirrors it, and fills it again. It leaves the board mirrored, and the next sweep puts it back.

use fearless_simd::Simd;

use super::board::{Board, Rows, is_empty, mirror, no_rows};

/// The cells that a flood may cover. With `CORNERS`, it also passes where two meet at a corner.
pub struct Region<S: Simd, const B: usize, const CORNERS: bool> {
    eastward: Channels<S, B, CORNERS>,
    /// Mirrored.
    westward: Channels<S, B, CORNERS>,
}

impl<S: Simd, const B: usize, const CORNERS: bool> Region<S, B, CORNERS> {
    #[inline(always)]
    pub fn new<const N: usize>(simd: S, cells: &Board<S, N>) -> Self {
        let mut mirrored = *cells;
        for index in 0..N {
            mirrored[index] = mirror(cells[index]);
        }
        Self { eastward: Channels::new(simd, cells), westward: Channels::new(simd, &mirrored) }
    }

    /// Spreads some bands, which lie in the region, to all of it that they can reach.
    #[inline(always)]
    pub fn flood(&self, simd: S, mut reached: Board<S, B>) -> Board<S, B> {
        let Self { eastward, westward } = self;
        loop {
            // Each half of a sweep feeds only on itself, so the CPU can run the two side by side.
            let mut east = contacts::<S, CORNERS>(reached.above(0));
            let mut west = contacts::<S, CORNERS>(mirror(reached.above(0)));
            for band in 0..B {
                let filled = eastward.fill(band, reached[band], &mut east, &eastward.from_above);
                reached[band] =
                    westward.fill(band, mirror(filled), &mut west, &westward.from_above);
            }
            let mut west = contacts::<S, CORNERS>(reached.below(B - 1));
            let mut east = contacts::<S, CORNERS>(mirror(reached.below(B - 1)));
            for band in (0..B).rev() {
                let filled = westward.fill(band, reached[band], &mut west, &westward.from_below);
                reached[band] =
                    eastward.fill(band, mirror(filled), &mut east, &eastward.from_below);
            }
            if self.is_full(simd, &reached) {
                return reached;
            }
        }
    }

    /// Whether there is no cell left to spread to, given that the bands are filled eastward.
    #[inline(always)]
    fn is_full(&self, simd: S, reached: &Board<S, B>) -> bool {
        let Channels { along, from_above, from_below } = &self.eastward;
        let mut uneven = no_rows(simd);
        for band in 0..B {
            let own = reached[band];
            uneven |= own >> 1 & along[band] & !own;
            uneven |= (contacts::<S, CORNERS>(reached.above(band)) ^ own) & from_above[band];
            uneven |= (contacts::<S, CORNERS>(reached.below(band)) ^ own) & from_below[band];
        }
        is_empty(uneven)
    }
}

/// The columns through which a flood moves toward the high bits, and between bands.
struct Channels<S: Simd, const B: usize, const CORNERS: bool> {
    /// The columns from which it goes on to the next.
    along: Board<S, B>,
    /// The columns at which it enters from the [`contacts`] of the band above.
    from_above: Board<S, B>,
    from_below: Board<S, B>,
}

impl<S: Simd, const B: usize, const CORNERS: bool> Channels<S, B, CORNERS> {
    #[inline(always)]
    fn new<const N: usize>(simd: S, cells: &Board<S, N>) -> Self {
        const { assert!(N == 2 * B) };
        let empty = Board::empty(simd);
        let mut channels = Self { along: empty, from_above: empty, from_below: empty };
        for band in 0..B {
            let [upper, lower] = cells.band(band);
            channels.along[band] =
                if CORNERS { upper | lower } else { (upper & upper >> 1) | (lower & lower >> 1) };
            channels.from_above[band] = upper & contacts::<S, CORNERS>(cells.above(2 * band));
            channels.from_below[band] = lower & contacts::<S, CORNERS>(cells.below(2 * band + 1));
        }
        channels
    }

    /// Fills a band from what it has `reached`, and from the [`contacts`] of the last one, which it
    /// replaces with its own. With `CORNERS`, the carry out of each run is the brim's extra column.
    #[inline(always)]
    fn fill(
        &self,
        band: usize,
        reached: Rows<S>,
        contacts: &mut Rows<S>,
        inlets: &Board<S, B>,
    ) -> Rows<S> {
        let along = self.along[band];
        let seeds = reached | (*contacts & inlets[band]);
        let moving = if CORNERS { seeds } else { seeds & along };
        *contacts = seeds | ((along + moving) ^ along);
        if CORNERS { *contacts & along } else { *contacts }
    }
}

/// The columns at which some cells touch the next row, straight on or toward the high bits.
#[inline(always)]
fn contacts<S: Simd, const CORNERS: bool>(rows: Rows<S>) -> Rows<S> {
    if CORNERS { rows | rows << 1 } else { rows }
}
