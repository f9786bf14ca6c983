//! The choice of vector instructions, which is made at run time.
//!
//! ```
//! use fearless_simd::{prelude::*, u32x4};
//! use maze_model::simd::{levels, vectorize};
//!
//! for level in levels() {
//!     assert_eq!(vectorize!(level, simd => u32x4::splat(simd, 2).reduce_sum()), 8);
//! }
//! ```

pub use fearless_simd::{Level, Simd, dispatch};

pub use crate::vectorize;

/// Runs an expression that is generic over [`Simd`] at a [`Level`]. On x86-64 it is compiled for
/// SSE2, AVX2 and AVX-512. All that it calls must be `#[inline(always)]`, closures included.
#[macro_export]
macro_rules! vectorize {
    ($level:expr, $simd:ident => $body:expr) => {{
        #[cfg(target_arch = "x86_64")]
        let result = match $level {
            $crate::simd::Level::Avx512($simd) => $crate::vectorize!(@at $simd => $body),
            $crate::simd::Level::Avx2($simd) => $crate::vectorize!(@at $simd => $body),
            level => {
                let $simd = level.as_sse2().expect("x86-64 includes SSE2");
                $crate::vectorize!(@at $simd => $body)
            }
        };
        #[cfg(not(target_arch = "x86_64"))]
        let result = $crate::simd::dispatch!($level, $simd => $body);
        result
    }};
    (@at $simd:ident => $body:expr) => {
        $crate::simd::Simd::vectorize($simd, #[inline(always)] || $body)
    };
}

/// Runs code that has no vectors, with the instructions for counting and shifting bits that come
/// with AVX2, if `level` has them. `body` and all that it calls must be `#[inline(always)]`.
#[inline(always)]
#[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables))]
pub fn with_bit_instructions<T>(level: Level, body: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = level.as_avx2() {
        return avx2.vectorize(body);
    }
    body()
}

/// Whether a level is that of an x86-64 processor from before AVX2, for which small code is worth
/// more than quick code.
#[inline(always)]
#[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables))]
pub fn is_old(level: Level) -> bool {
    #[cfg(target_arch = "x86_64")]
    return level.as_avx2().is_none();
    #[cfg(not(target_arch = "x86_64"))]
    false
}

/// The best level that this CPU runs and that the build has not turned off. Constant time.
#[inline]
pub fn best() -> Level {
    dispatch!(Level::new(), simd => simd.level())
}

/// Every level that this CPU runs and that has code of its own, so that tests can try each.
pub fn levels() -> Vec<Level> {
    let best = best();
    #[cfg(target_arch = "x86_64")]
    let levels = [
        best.as_sse2().map(Level::Sse2),
        best.as_avx2().map(Level::Avx2),
        best.as_avx512().map(Level::Avx512),
    ];
    #[cfg(not(target_arch = "x86_64"))]
    let levels = [Some(best)];
    levels.into_iter().flatten().collect()
}
