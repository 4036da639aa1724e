//! The few levels of alpha that a format of alphas has.

/// Cuts an alpha down to its high `bits`, and widens it again as the runtime will.
#[inline(always)]
pub(crate) fn coarsened_alpha(alpha: u8, bits: usize) -> u8 {
    let step = u8::MAX / (u8::MAX >> (8 - bits));
    (alpha >> (8 - bits)) * step
}

pub(super) fn coarsen_alphas(rgba: &mut [u8], bits: usize) {
    if bits == 8 {
        return;
    }
    let len = rgba.len();
    let mut at = 3;
    while at < len {
        rgba[at] = coarsened_alpha(rgba[at], bits);
        at += 4;
    }
}
