//! The last change to a picture before it takes its pixel format: the mask.
//!
//! All that follows sees only its result, in which a pixel is drawn unless its alpha is 0. The
//! options that come before it are in [`crate::colors`].

use sheet_model::picture::Picture;

use super::alpha_levels::coarsen_alphas;
use super::plan::Plan;

/// Applies the mask, if there is one, to a sprite that has been cut out.
///
/// A PNG's indices and its palette stay as they are. That palette is converted once for the module.
pub(super) fn recolor(mut picture: Picture, plan: &Plan) -> Picture {
    if !plan.blends() {
        mask(&mut picture.rgba, plan.least_alpha());
    }
    coarsen_alphas(&mut picture.rgba, plan.alpha_bits());
    picture
}

/// A picture as the screen will show it: recoloured, and rounded to its format's levels.
pub fn as_shown(picture: Picture, plan: &Plan) -> Picture {
    let mut picture = recolor(picture, plan);
    picture.recolor(|color| plan.shown_color(color));
    picture
}

/// Makes each pixel opaque or invisible.
fn mask(rgba: &mut [u8], least_alpha: u8) {
    let len = rgba.len();
    let mut at = 3;
    while at < len {
        rgba[at] = if rgba[at] < least_alpha { 0 } else { u8::MAX };
        at += 4;
    }
}
