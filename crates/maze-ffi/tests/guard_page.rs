//! A load reads nothing past its last cell, at any SIMD level: the next byte would be a fault.

#![cfg(unix)]
#![expect(unsafe_code, reason = "only the system can make a page unreadable")]

use maze_algos::Grid;
use maze_model::simd::levels;

#[test]
fn no_load_reads_past_the_end() {
    // A multiple of any page size.
    const HALF: usize = 1 << 16;
    // SAFETY: the mapping is new and is never unmapped, and the slice is its readable half.
    let readable = unsafe {
        let flags = libc::MAP_PRIVATE | libc::MAP_ANONYMOUS;
        let pages = libc::mmap(
            std::ptr::null_mut(),
            2 * HALF,
            libc::PROT_READ | libc::PROT_WRITE,
            flags,
            -1,
            0,
        );
        assert_ne!(pages, libc::MAP_FAILED);
        assert_eq!(libc::mprotect(pages.byte_add(HALF), HALF, libc::PROT_NONE), 0);
        std::slice::from_raw_parts_mut(pages.cast::<u8>(), HALF)
    };
    readable[HALF - 1] = b'#';
    let mut grid = Grid::default();
    for level in levels() {
        grid.set_simd_level(level);
        for (rows, cols, padding) in
            (1..=200).flat_map(|cols| [(1, cols, 0), (3, cols, 0), (3, cols, 9)])
        {
            let stride = cols + padding;
            grid.load(
                &readable[HALF - (rows - 1) * stride - cols..],
                rows as u32,
                cols as u32,
                stride,
                b'#',
            )
            .unwrap();
            assert_eq!(grid.to_string().find('#'), Some(rows * (cols + 1) - 2));
        }
    }
}
