//! The loops that take a vector of pixels at a time: eight of 16 bits, or four of 32.
//!
//! They are written once, on `Lanes`, and give exactly what their plain twins do. Each says how much it
//! did, and leaves the rest to that twin.
//!
//! Nothing here waits for the compiler to unroll a loop or to find a vector in it, since it does neither
//! at `opt-level = "s"`. Nor is a vector filled by a loop. With fat LTO, such a loop becomes two short
//! stores and one long load, which then stalls. So each is moved whole, as its 16 bytes.

mod lanes;
mod lay;
mod mix;
mod texels;
mod words;

pub(crate) use self::lay::{lay_block, lay_color};
pub(crate) use self::words::{copy, fill, pair_up};

/// Whether this target has these loops.
pub(crate) const IS_PRESENT: bool = true;

/// See [`chunk`](super::chunk).
pub(crate) type Chunk = u64;
