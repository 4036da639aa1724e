//! Pixel formats that make no sense where they are given.

use super::table::{Opt, Options};
use crate::diagnostic::Diagnostic;
use crate::pixel_format::{HasFacts, PixelFormat};

impl Options {
    /// Checks the value of `pixels` or of `palette`.
    pub(super) fn bad_format(&self, option: Opt) -> Option<Diagnostic> {
        if option == Opt::Palette && self.palette?.is_indexed() {
            let example = option.spell(self.caller, option.row().example);
            let diagnostic = Diagnostic::new("a palette holds colours, not indices");
            return Some(diagnostic.help(format!("name the screen's format, as in {example}")));
        }
        None
    }

    /// Whether the screen's pixels are only lit or not.
    pub(super) fn has_threshold(&self) -> bool {
        self.pixels.is_some_and(PixelFormat::is_mono)
            || self.palette.is_some_and(PixelFormat::is_mono)
    }
}
