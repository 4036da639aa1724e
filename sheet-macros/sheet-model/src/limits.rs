//! What is refused before the work is done. `docs/formats.md` lists these for users.

/// In one module; and as many clips, slices and pages.
pub const SPRITES: usize = 65_535;
/// In all clips together; and as many keys in all slices.
pub const STEPS: usize = 1_048_576;
pub const COORDINATE: u32 = 999_999;
pub const METADATA_BYTES: u64 = 32 << 20;
pub const IMAGE_BYTES: u64 = 2 << 30;
pub const NESTING: usize = 64;
/// Decoded for one module; and as many made for its distinct sprites.
pub const PIXELS: u64 = 268_435_456;
/// A side of a sprite whose pixels are stored. A span's length has 15 bits.
pub const IMAGE_SIDE: u32 = 32_767;
pub const FPS: u32 = 1_000;
/// After this many errors a file is read no further.
pub const FAULTS: usize = 300_000;
