//! What a player keeps in its last three bytes.

/// The top four of the 20 bits that a count of millionths needs.
const MILLIONTHS: u8 = 0x0F;
const IS_PAUSED: u8 = 0x10;
/// The step that it is on has been reported.
const HAS_BEGUN: u8 = 0x20;

/// The millionths of the player's clock, and two flags. It holds only bytes, so it needs no padding.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Packed {
    low: [u8; 2],
    high: u8,
}

impl Packed {
    pub(super) const NEW: Self = Self { low: [0; 2], high: 0 };

    pub(super) const fn millionths(self) -> u32 {
        let [first, second] = self.low;
        u32::from_le_bytes([first, second, self.high & MILLIONTHS, 0])
    }

    pub(super) const fn set_millionths(&mut self, millionths: u32) {
        let [first, second, third, _] = millionths.to_le_bytes();
        self.low = [first, second];
        self.high = (self.high & !MILLIONTHS) | (third & MILLIONTHS);
    }

    pub(super) const fn is_paused(self) -> bool {
        self.high & IS_PAUSED != 0
    }

    pub(super) const fn set_paused(&mut self, is_paused: bool) {
        self.set_flag(IS_PAUSED, is_paused);
    }

    pub(super) const fn has_begun(self) -> bool {
        self.high & HAS_BEGUN != 0
    }

    pub(super) const fn set_begun(&mut self, has_begun: bool) {
        self.set_flag(HAS_BEGUN, has_begun);
    }

    const fn set_flag(&mut self, flag: u8, is_set: bool) {
        self.high = if is_set { self.high | flag } else { self.high & !flag };
    }
}
