//! How pictures are spaced, and how large a page may be.

/// A square page of this side has the most pixels that a module can decode.
pub const LONGEST_SIDE: u32 = 16_384;

#[derive(Clone, Copy, Debug)]
pub struct Settings {
    pub padding: u32,
    pub extrude: u32,
    /// Invisible pixels take the colours beside them, so that a linear filter adds no dark fringe.
    pub bleeds: bool,
    pub may_rotate: bool,
    pub max_size: u32,
    pub is_power_of_two: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            padding: 1,
            extrude: 0,
            bleeds: false,
            may_rotate: false,
            max_size: 4096,
            is_power_of_two: false,
        }
    }
}

impl Settings {
    pub fn longest_side(self) -> u32 {
        if self.is_power_of_two { 1 << self.max_size.ilog2() } else { self.max_size }
    }

    /// The side of a page that holds `length`.
    pub(super) fn fit(self, length: u32) -> u32 {
        if self.is_power_of_two { length.next_power_of_two() } else { length }
    }
}
