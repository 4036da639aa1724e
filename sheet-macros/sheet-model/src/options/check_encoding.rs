//! Encodings that don't suit the other options.

use super::table::{Opt, Options};
use crate::diagnostic::Diagnostic;
use crate::encoding::{Alpha, EncodingTwin};
use crate::keyword::HasTwin;
use crate::pixel_format::{HasFacts, PixelFormat};

impl Options {
    pub(super) fn unsuitable_encoding(&self) -> Option<Diagnostic> {
        match self.store.encoding?.twin() {
            EncodingTwin::Fastest | EncodingTwin::Smallest | EncodingTwin::Raw => None,
            EncodingTwin::Packed => self.unsuitable_for_packing(),
            EncodingTwin::Tiles => self.unsuitable_for_tiles(),
        }
    }

    fn unsuitable_for_packing(&self) -> Option<Diagnostic> {
        let format = self.store.pixels?;
        if !format.facts().is_in_pages {
            return None;
        }
        let raw = Opt::Encoding.spell(self.read.caller, "raw");
        let message = format!("`{format}` has pages, and no rows to pack");
        Some(Diagnostic::new(message).help(format!("use {raw}, which is what its panel takes")))
    }

    fn unsuitable_for_tiles(&self) -> Option<Diagnostic> {
        let format = self.store.pixels?;
        if ![PixelFormat::Indexed4, PixelFormat::Indexed8].contains(&format) {
            let message = format!("tiles hold `indexed4` or `indexed8`, and not `{format}`");
            let pixels = Opt::Pixels.spell(self.read.caller, "indexed4");
            let palette = Opt::Palette.spell(self.read.caller, "bgr555");
            let help = format!("for a Game Boy Advance, use {pixels} with {palette}");
            return Some(Diagnostic::new(message).help(help));
        }
        if self.store.alpha == Some(Alpha::Blend) {
            let blend = Opt::Alpha.spell(self.read.caller, "blend");
            let message = "tiles can't blend: a pixel is either transparent or opaque";
            return Some(Diagnostic::new(message).help(format!("leave out {blend}")));
        }
        None
    }
}
