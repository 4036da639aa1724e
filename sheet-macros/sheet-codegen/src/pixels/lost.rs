//! Sprites that could be seen, and that the pixel options make blank.

use sheet_model::atlas::Sprite;
use sheet_model::diagnostic::{Caller, Diagnostic};
use sheet_model::options::Opt;
use sheet_model::picture::Picture;

use super::plan::Plan;

/// Why a sprite is blank.
#[derive(Clone, Copy, Debug)]
pub(super) enum Loss {
    /// Every visible pixel is too faint for the mask.
    TooFaint,
    /// Every drawn pixel has less luma than this threshold.
    TooDark(u8),
}

impl Loss {
    /// Checks a sprite of which no pixel is drawn, given its picture from before it was recoloured.
    pub(super) fn of_undrawn(original: &Picture) -> Option<Self> {
        original.visible_bounds(1).map(|_| Self::TooFaint)
    }

    /// Checks a recoloured sprite of which some pixel is drawn. One that is all black loses nothing.
    pub(super) fn of_drawn(picture: &Picture, plan: &Plan) -> Option<Self> {
        let threshold = plan.color.threshold()?;
        let pixels = picture.rgba.as_chunks::<4>().0;
        let mut is_all_black = true;
        let mut at = 0;
        while at < pixels.len() {
            let [red, green, blue, alpha] = pixels[at];
            if alpha != 0 {
                if plan.color.pack(pixels[at]) != 0 {
                    return None;
                }
                is_all_black &= red | green | blue == 0;
            }
            at += 1;
        }
        if is_all_black { None } else { Some(Self::TooDark(threshold)) }
    }

    pub(super) fn diagnostic(self, sprite: &Sprite, plan: &Plan, caller: Caller) -> Diagnostic {
        let diagnostic = sprite.diagnostic(format!("is blank as `{}`", plan.format));
        match self {
            Self::TooFaint => diagnostic
                .label("no pixel has an alpha of 128 or more, so masking drops them all")
                .help(format!("use {}", Opt::Alpha.spell(caller, "blend"))),
            Self::TooDark(threshold) => diagnostic
                .label(format!("no pixel has a luma of {threshold} or more, so none is lit"))
                .help("lower `threshold`"),
        }
    }
}
