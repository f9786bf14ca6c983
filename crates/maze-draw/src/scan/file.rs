//! What can be told of a picture's file without decoding it: its format, and whether it is whole.

use image::ImageFormat::{self, Avif, Bmp, Gif, Jpeg, Png, Pnm, Tiff, WebP};

use super::error::Error;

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
    !matches!(format(head), Err(Error::Format(UNKNOWN)))
}

const UNKNOWN: &str = "no known picture";

pub(super) fn format(head: &[u8]) -> Result<ImageFormat, Error> {
    let name = match image::guess_format(head) {
        Ok(format @ (Png | Gif | Jpeg)) => return Ok(format),
        // Text may begin with the two letters of these formats too.
        Ok(Bmp) if head.get(16..18) == Some(&[0, 0]) => return Ok(Bmp),
        Ok(Pnm) if has_pnm_header(head) => return Ok(Pnm),
        Ok(WebP) => "a WebP picture",
        Ok(Tiff) => "a TIFF picture",
        Ok(Avif) => "an AVIF picture",
        _ if head.starts_with(b"%PDF-") => "a PDF document",
        _ if head.get(4..10) == Some(b"ftyphe") => "a HEIC picture",
        _ => UNKNOWN,
    };
    Err(Error::Format(name))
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

/// Whether the file is long enough for so many pixels. The decoders find any other missing part.
pub(super) fn is_whole(bytes: &[u8], format: ImageFormat, pixels: u64) -> bool {
    let most_pixels_a_byte = match format {
        Pnm => 8,
        // A block of 64 pixels takes at least a bit.
        Jpeg => 64 * 8,
        // Deflate packs at most 1,032 bytes into one, and the other formats pack less well.
        _ => 8 * 1032,
    };
    pixels <= bytes.len() as u64 * most_pixels_a_byte && (format != Jpeg || has_jpeg_ending(bytes))
}

/// The JPEG decoder would make up a missing part.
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
