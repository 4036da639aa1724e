//! The few levels of alpha that a format of alphas has.

/// Cuts each alpha down to its high `bits`, and widens it again as the runtime will.
pub(super) fn coarsen_alphas(rgba: &mut [u8], bits: usize) {
    if bits == 8 {
        return;
    }
    let step = u8::MAX / (u8::MAX >> (8 - bits));
    let len = rgba.len();
    let mut at = 3;
    while at < len {
        rgba[at] = (rgba[at] >> (8 - bits)) * step;
        at += 4;
    }
}
