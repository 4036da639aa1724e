//! Pixel formats that make no sense where they are given.

use super::table::{Opt, Options};
use crate::diagnostic::{Caller, Diagnostic};
use crate::encoding::Alpha;
use crate::kind::Kind;
use crate::pixel_format::{HasFacts, Meaning, PixelFormat};

impl Opt {
    /// The help for a file, a colour or a number that was given to `palette`, and belongs to `colors`.
    pub fn help_if_meant_for_colors(self, written: &str, caller: Caller) -> Option<String> {
        let chooses_colors = written.contains(['.', '#']) || written.parse::<u32>().is_ok();
        if self != Self::Palette || !chooses_colors {
            return None;
        }
        let colors = Self::Colors.spell(caller, "\"game.gpl\"");
        let palette = self.spell(caller, self.row().example);
        Some(format!(
            "choose the colours with a file, a list or a number, as in {colors}; {palette} only \
             says how they are stored"
        ))
    }
}

impl Options {
    /// Checks the value of `pixels` or of `palette`.
    pub(super) fn bad_format(&self, option: Opt) -> Option<Diagnostic> {
        if option == Opt::Palette { self.bad_palette() } else { self.bad_pixels() }
    }

    fn bad_pixels(&self) -> Option<Diagnostic> {
        match self.store.pixels?.facts().meaning {
            Meaning::KeptIndex => {
                let pixels = Opt::Pixels.spell(self.read.caller, "indexed4");
                let palette = Opt::Palette.spell(self.read.caller, "indices");
                let diagnostic =
                    Diagnostic::new("`indices` is a value of `palette`, not of `pixels`");
                Some(
                    diagnostic
                        .help(format!("for a canvas of indices, use {pixels} with {palette}")),
                )
            }
            Meaning::Rgb(_) | Meaning::Luma | Meaning::Index | Meaning::Alpha => None,
        }
    }

    fn bad_palette(&self) -> Option<Diagnostic> {
        let example = Opt::Palette.spell(self.read.caller, Opt::Palette.row().example);
        match self.store.palette?.facts().meaning {
            Meaning::Index => {
                let indices = Opt::Palette.spell(self.read.caller, "indices");
                let help = format!(
                    "name the screen's format, as in {example}, or use {indices} for a canvas of indices"
                );
                Some(Diagnostic::new("a palette holds colours, not indices").help(help))
            }
            Meaning::Alpha => {
                let help = format!("name the screen's format, as in {example}");
                Some(Diagnostic::new("a palette holds colours, not alphas").help(help))
            }
            Meaning::KeptIndex if self.store.alpha == Some(Alpha::Blend) => {
                let mask = Opt::Alpha.spell(self.read.caller, "mask");
                let help = format!("use {mask}, or name the screen's format, as in {example}");
                Some(Diagnostic::new("a canvas of indices can't blend").help(help))
            }
            Meaning::Rgb(_) | Meaning::Luma | Meaning::KeptIndex => None,
        }
    }

    /// Checks that an option which changes colours has some to change.
    pub(super) fn lacks_colors(&self, option: Opt) -> Option<Diagnostic> {
        let format = self.store.pixels.filter(|format| format.is_alpha_only())?;
        if ![Opt::Background, Opt::Invert, Opt::Colors].contains(&option) {
            return None;
        }
        // An opaque font's alpha comes from its colours.
        if option == Opt::Invert && self.read.kind == Kind::Font {
            return None;
        }
        let name = option.row().name;
        let message = format!("`{name}` changes colours, and `{format}` stores none");
        Some(
            Diagnostic::new(message)
                .help("leave it out, and give the image a colour with `tinted`"),
        )
    }

    /// Whether the screen's pixels are only lit or not.
    pub(super) fn has_threshold(&self) -> bool {
        self.store.pixels.is_some_and(PixelFormat::is_mono)
            || self.store.palette.is_some_and(PixelFormat::is_mono)
    }
}
