//! Sprites that could be seen, and that the pixel options make blank.

use sheet_model::atlas::Sprite;
use sheet_model::diagnostic::{Caller, Diagnostic, Lint};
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
    /// Every drawn pixel is black, which is what was meant if the screen behind it is lit.
    Black,
}

impl Loss {
    /// Checks a sprite of which no pixel is drawn, given its picture from before it was recoloured.
    pub(super) fn of_undrawn(original: &Picture) -> Option<Self> {
        original.visible_bounds(1).map(|_| Self::TooFaint)
    }

    /// Checks a recoloured sprite of which some pixel is drawn.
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
        Some(if is_all_black { Self::Black } else { Self::TooDark(threshold) })
    }

    pub(super) fn lint(self) -> Lint {
        match self {
            Self::TooFaint | Self::TooDark(_) => Lint::LostSprite,
            Self::Black => Lint::UnlitSprite,
        }
    }

    pub(super) fn diagnostic(self, sprite: &Sprite, plan: &Plan, caller: Caller) -> Diagnostic {
        let diagnostic = sprite.diagnostic(format!("is blank as `{}`", plan.format));
        match self {
            Self::TooFaint if plan.blends() => diagnostic
                .label(format!("no pixel has an alpha of {} or more", plan.least_alpha()))
                .help(format!("use {}", Opt::Pixels.spell(caller, "alpha8"))),
            Self::TooFaint => diagnostic
                .label(format!(
                    "no pixel has an alpha of {} or more, so masking drops them all",
                    plan.least_alpha()
                ))
                .help(format!("use {}", Opt::Alpha.spell(caller, "blend"))),
            Self::TooDark(threshold) => diagnostic
                .label(format!("no pixel has a luma of {threshold} or more, so none is lit"))
                .help("lower `threshold`"),
            Self::Black => diagnostic
                .label("it is all black, so it can't be seen on an unlit screen")
                .help("use `invert`"),
        }
    }
}
