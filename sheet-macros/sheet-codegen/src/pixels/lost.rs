//! Sprites that could be seen, and that the pixel options make blank.

use sheet_model::atlas::Sprite;
use sheet_model::color::luma;
use sheet_model::diagnostic::{Caller, Diagnostic, Lint};
use sheet_model::options::Opt;
use sheet_model::picture::Picture;

use super::plan::Plan;

/// Why a sprite is blank.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Loss {
    /// Every visible pixel is too faint for the mask. This is the highest alpha.
    TooFaint(u8),
    /// Every drawn pixel has less luma than the threshold.
    TooDark { threshold: u8, lightest: u8 },
    /// Every drawn pixel is black, which is what was meant if the screen behind it is lit.
    Black,
}

impl Loss {
    /// Checks a sprite of which no pixel is drawn, given its picture from before it was recoloured.
    pub(super) fn of_undrawn(original: &Picture) -> Option<Self> {
        original.visible_bounds(1)?;
        original.rgba.iter().skip(3).step_by(4).max().copied().map(Self::TooFaint)
    }

    /// Checks a recoloured sprite of which some pixel is drawn.
    pub(super) fn of_drawn(picture: &Picture, plan: &Plan) -> Option<Self> {
        let threshold = plan.color.threshold()?;
        let pixels = picture.rgba.as_chunks::<4>().0;
        let mut lightest = 0;
        let mut at = 0;
        while at < pixels.len() {
            let [red, green, blue, alpha] = pixels[at];
            if alpha != 0 {
                if plan.color.pack(pixels[at]) != 0 {
                    return None;
                }
                lightest = lightest.max(luma(red, green, blue) as u8);
            }
            at += 1;
        }
        Some(if lightest == 0 { Self::Black } else { Self::TooDark { threshold, lightest } })
    }

    pub(super) fn lint(self) -> Lint {
        match self {
            Self::TooFaint(_) | Self::TooDark { .. } => Lint::LostSprite,
            Self::Black => Lint::UnlitSprite,
        }
    }

    pub(super) fn diagnostic(self, sprite: &Sprite, plan: &Plan, caller: Caller) -> Diagnostic {
        let diagnostic = sprite.diagnostic(format!("is blank as `{}`", plan.format));
        match self {
            Self::TooFaint(_) if plan.blends() => diagnostic
                .label(format!("no pixel has an alpha of {} or more", plan.least_alpha()))
                .help(format!("use {}", Opt::Pixels.spell(caller, "alpha8"))),
            Self::TooFaint(highest) => diagnostic
                .label(format!(
                    "no pixel has an alpha of {} or more, so masking drops them all",
                    plan.least_alpha()
                ))
                .help(format!("use {}", way_to_draw(highest, plan, caller))),
            Self::TooDark { threshold, lightest } => diagnostic
                .label(format!("no pixel has a luma of {threshold} or more, so none is lit"))
                .help(format!("use {}", Opt::Threshold.spell(caller, &lightest.to_string()))),
            Self::Black => diagnostic
                .label("it is all black, so it can't be seen on an unlit screen")
                .help("use `invert`"),
        }
    }
}

/// The option that would draw a pixel which the mask drops.
fn way_to_draw(alpha: u8, plan: &Plan, caller: Caller) -> String {
    if plan.may_be_told_to_blend {
        Opt::Alpha.spell(caller, "blend")
    } else {
        Opt::AlphaThreshold.spell(caller, &alpha.to_string())
    }
}
