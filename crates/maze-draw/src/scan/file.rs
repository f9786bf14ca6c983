//! What can be told of a picture's file without decoding it: its format, and whether it is whole.

use image::ImageFormat;

use super::Error;

/// How much of a file's beginning [`is_picture`] wants to see.
pub const HEAD_BYTES: usize = 1024;

/// Whether a file that begins with `head` is a picture, and not text. It may still be in a format
/// that [`read`](super::read) refuses by name. Linear in `head`.
///
/// ```
/// use maze_draw::scan::is_picture;
///
/// assert!(is_picture(b"P5\n# a map\n384 384\n255\n"));
/// assert!(!is_picture(b"P5\n#S.#\n#.E#\n"));
/// ```
pub fn is_picture(head: &[u8]) -> bool {
    guess(head).is_some()
}

pub(super) fn format(bytes: &[u8]) -> Result<ImageFormat, Error> {
    match guess(bytes) {
        Some(ImageFormat::WebP) => Err(Error::Format("a WebP picture")),
        Some(ImageFormat::Tiff) => Err(Error::Format("a TIFF picture")),
        Some(ImageFormat::Avif) => Err(Error::Format("an AVIF picture")),
        Some(format) => Ok(format),
        None => Err(Error::Format("no known picture")),
    }
}

fn guess(head: &[u8]) -> Option<ImageFormat> {
    use ImageFormat::{Avif, Bmp, Gif, Jpeg, Png, Pnm, Tiff, WebP};
    let format = image::guess_format(head).ok()?;
    let is_sure = match format {
        // Text may begin with these two letters too.
        Bmp => head.get(16..18) == Some(&[0, 0]),
        Pnm => has_pnm_header(head),
        _ => matches!(format, Png | Gif | Jpeg | WebP | Tiff | Avif),
    };
    is_sure.then_some(format)
}

/// Whether a size follows the two letters, past any comments.
fn has_pnm_header(head: &[u8]) -> bool {
    let rest = &head[2..];
    let mut lines = rest.split(|byte| b"\n\r".contains(byte)).map(<[u8]>::trim_ascii_start);
    let Some(line) = lines.find(|line| line.first().is_some_and(|&byte| byte != b'#')) else {
        return false;
    };
    let is_field = head[1] == b'7' && line[0].is_ascii_uppercase();
    rest[0].is_ascii_whitespace() && (line[0].is_ascii_digit() || is_field)
}

/// Whether the file has its ending, and is long enough to hold so many pixels.
pub(super) fn is_whole(bytes: &[u8], format: ImageFormat, pixels: u64, pixel_bits: u16) -> bool {
    let holds = |pixels_a_byte: u64| pixels <= bytes.len() as u64 * pixels_a_byte;
    let holds_plainly = |bits: u16| pixels * u64::from(bits) <= bytes.len() as u64 * 8;
    match format {
        // Deflate packs at most 1,032 bytes into one.
        ImageFormat::Png => bytes.windows(4).rev().any(|name| name == b"IEND") && holds(8 * 1032),
        // A code of 12 bits stands for at most 4,096 pixels.
        ImageFormat::Gif => has_gif_ending(bytes) && holds(4096 * 8 / 12),
        // A block of 64 pixels takes at least a bit.
        ImageFormat::Jpeg => has_jpeg_ending(bytes) && holds(64 * 8),
        ImageFormat::Bmp => match bmp_pixel_bits(bytes) {
            Some(bits) => holds_plainly(bits),
            // Two bytes skip at most 255 rows of the widest picture, but no writer packs so well.
            None => holds(4096),
        },
        // P1 to P3 are text, with a digit or more for each sample.
        ImageFormat::Pnm if bytes[1] <= b'3' => holds(1),
        _ => holds_plainly(pixel_bits),
    }
}

fn has_gif_ending(bytes: &[u8]) -> bool {
    bytes.trim_ascii_end().iter().rfind(|&&byte| byte != 0) == Some(&b';')
}

/// The decoder would make up the missing part, so this check is the only one.
fn has_jpeg_ending(bytes: &[u8]) -> bool {
    const START_OF_SCAN: u8 = 0xda;
    const END_OF_IMAGE: [u8; 2] = [0xff, 0xd9];
    // Skip the segments before the scan, since a thumbnail in one has an ending of its own.
    let mut rest = &bytes[2..];
    while let [0xff, marker, high, low, ..] = *rest
        && marker != START_OF_SCAN
    {
        let is_padding = marker == 0xff;
        let length = if is_padding { 1 } else { 2 + usize::from(u16::from_be_bytes([high, low])) };
        rest = rest.get(length..).unwrap_or_default();
    }
    rest.windows(2).rev().any(|marker| marker == END_OF_IMAGE)
}

/// The bits that each pixel takes, unless they are packed in runs.
fn bmp_pixel_bits(bytes: &[u8]) -> Option<u16> {
    let is_old_header = bytes[14] == 12;
    if is_old_header {
        return bytes.get(24).map(|&bits| bits.into());
    }
    let has_runs = matches!(bytes.get(30), Some(1 | 2));
    if has_runs { None } else { bytes.get(28).map(|&bits| bits.into()) }
}
