//! The colours of a sheet of pictures, of which an indexed PNG can have 256.

use crate::Picture;

/// Red, green and blue.
pub(crate) type Colour = [u8; 3];

/// An index into a [`Palette`].
pub(crate) type Ink = u8;

pub(crate) const PAPER: Ink = 0;
pub(crate) const WALL: Ink = 1;
pub(crate) const ROUTE: Ink = 2;
pub(crate) const RETRACED: Ink = 3;
pub(crate) const START: Ink = 4;
pub(crate) const GOAL: Ink = 5;
pub(crate) const CROWDED_WALL: Ink = 6;
/// Those inks' colours. The route's and the marks' are Okabe and Ito's.
const FIXED: [u32; 7] = [0xffffff, 0x2b2b2b, 0x0072b2, 0xe69f00, 0x007a59, 0xd55e00, 0xb4b4b4];

/// Inks that darken steadily, to show a number.
#[derive(Clone, Copy)]
pub(crate) struct Ramp {
    first: Ink,
    pub shades: u8,
    anchors: &'static [u32],
}

pub(crate) const HEAT: Ramp = Ramp {
    first: FIXED.len() as Ink,
    shades: 24,
    anchors: &[0xfde725, 0x7ad151, 0x22a884, 0x2a788e, 0x4a55a2],
};
pub(crate) const TERRAIN: Ramp =
    Ramp { first: HEAT.first + HEAT.shades, shades: 12, anchors: &[0xffffff, 0xe6cf9b, 0xa58353] };

impl Ramp {
    /// The ink of `part` out of `whole`. Only 0 has the first.
    pub fn ink(self, part: u64, whole: u64) -> Ink {
        self.first + (part * u64::from(self.shades - 1)).div_ceil(whole.max(1)) as Ink
    }

    fn colours(self) -> impl Iterator<Item = Colour> {
        let stretches = self.anchors.len() - 1;
        (0..self.shades).map(move |shade| {
            let place = f64::from(shade) / f64::from(self.shades - 1) * stretches as f64;
            let before = (place as usize).min(stretches - 1);
            let (from, to) = (channels(self.anchors[before]), channels(self.anchors[before + 1]));
            mix(from, to, place - before as f64)
        })
    }
}

fn channels(hex: u32) -> Colour {
    let [_, colour @ ..] = hex.to_be_bytes();
    colour
}

fn mix(from: Colour, to: Colour, part: f64) -> Colour {
    let channel = |it: usize| f64::from(from[it]) * (1.0 - part) + f64::from(to[it]) * part;
    [0, 1, 2].map(|it| channel(it).round() as u8)
}

/// A backdrop's colours are told apart by the top four bits of each channel.
const BUCKETS: usize = 1 << 12;
/// How far a backdrop is faded toward white, so that a route stands out among fine walls.
const FADING: f64 = 0.3;

fn bucket(colour: Colour) -> usize {
    colour.iter().fold(0, |bucket, &channel| bucket << 4 | usize::from(channel >> 4))
}

pub(crate) struct Palette {
    pub colours: Vec<Colour>,
    /// The ink of each bucket that a backdrop has.
    backdrop_inks: Vec<Ink>,
}

impl Palette {
    /// The usual inks, and after them the commonest colours of any backdrops.
    pub fn new(pictures: &[Picture<'_>]) -> Self {
        let usual = FIXED.map(channels).into_iter().chain(HEAT.colours()).chain(TERRAIN.colours());
        let mut colours: Vec<Colour> = usual.collect();
        let common = commonest_first(pictures);
        colours.extend(common.iter().map(|&(_, colour)| colour).take(256 - colours.len()));

        let mut backdrop_inks = vec![PAPER; BUCKETS];
        for (bucket, wanted) in common {
            let distance = |colour: &Colour| -> u32 {
                colour.iter().zip(wanted).map(|(&has, wants)| u32::from(has.abs_diff(wants))).sum()
            };
            let nearest = colours.iter().enumerate().min_by_key(|(_, colour)| distance(colour));
            backdrop_inks[bucket] = nearest.map_or(PAPER, |(ink, _)| ink as Ink);
        }
        Self { colours, backdrop_inks }
    }

    /// The ink for a pixel of a backdrop.
    pub fn ink(&self, colour: Colour) -> Ink {
        self.backdrop_inks[bucket(colour)]
    }
}

/// Each bucket that the backdrops have, and a faded colour to show for it.
fn commonest_first(pictures: &[Picture<'_>]) -> Vec<(usize, Colour)> {
    let mut counts = vec![0u64; BUCKETS];
    let mut samples = vec![Colour::default(); BUCKETS];
    for backdrop in pictures.iter().filter_map(|picture| picture.backdrop) {
        for &colour in backdrop.all() {
            counts[bucket(colour)] += 1;
            samples[bucket(colour)] = colour;
        }
    }
    let mut buckets: Vec<usize> = (0..BUCKETS).filter(|&bucket| counts[bucket] > 0).collect();
    buckets.sort_by_key(|&bucket| std::cmp::Reverse(counts[bucket]));
    buckets.into_iter().map(|bucket| (bucket, mix(samples[bucket], [255; 3], FADING))).collect()
}
