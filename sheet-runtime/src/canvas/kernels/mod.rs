//! The inner loops. They take slices and counts that are already clipped, and know no layout.
//!
//! Most rows are short, so a call to `memcpy` costs more than the copy, and on a Cortex-M it is
//! slow at any length. With vectors, a row is done in blocks of which the last may overlap the one
//! before. Without, it is done a pixel at a time, unrolled so that it can't become `memcpy` again.
//! With `MIRRORED`, a kernel reads its source from the end.
//!
//! The large ones are inlined only without `debug_assertions`. An unoptimised build keeps every copy
//! whole, each with stack of its own.

pub(super) mod bits;
pub(super) mod blocks;
#[cfg(feature = "maps")]
pub(super) mod cells;
mod chunk;
pub(super) mod copy;
pub(super) mod fill;
pub(super) mod lookup;
pub(super) mod pages;
pub(super) mod pairs;
pub(crate) mod pixels;
pub(super) mod place;
pub(super) mod stencil;
#[cfg_attr(
    any(
        sheet_no_vectors,
        not(any(
            all(target_arch = "x86_64", target_feature = "sse2"),
            all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"),
            all(target_arch = "wasm32", target_feature = "simd128"),
        ))
    ),
    path = "vector/absent.rs"
)]
pub(super) mod vector;

pub(crate) use self::pixels::composite;

/// Whether fixed-size blocks of pixels become vector instructions. Such targets have room for code.
///
/// `--cfg sheet_no_vectors` is for our own tests, which run a microcontroller's loops on the host.
pub(super) const HAS_VECTORS: bool = !cfg!(sheet_no_vectors)
    && cfg!(any(target_feature = "sse2", target_feature = "neon", target_feature = "simd128"));
