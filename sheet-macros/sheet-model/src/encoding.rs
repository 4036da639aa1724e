//! The values of the options `encoding` and `alpha`.

use crate::keywords;

keywords! {
    /// How sprites' pixels are arranged. All draw the same picture.
    pub enum Encoding: "encoding", twin EncodingTwin {
        /// Spans of visible pixels, or whole rows where those draw faster. The default.
        Fastest = "fastest",
        /// Runs or a palette, chosen for each sprite. Never larger than `Raw`.
        Smallest = "smallest",
        /// Untrimmed rows, for DMA.
        Raw = "raw",
        /// `Raw` with no padding between rows, as WASM-4 takes it.
        Packed = "packed",
        /// Tiles of 8 x 8 for the Game Boy Advance, as `indexed4` in banks or as `indexed8`.
        Tiles = "tiles",
    }
}

keywords! {
    /// What becomes of pixels that are partly transparent.
    pub enum Alpha: "alpha mode", twin AlphaTwin {
        /// They are mixed with what is under them. The default for 32-bit formats.
        Blend = "blend",
        /// They are drawn whole where their alpha is 128 or more. The default for the rest.
        Mask = "mask",
    }
}
