//! The decoders that are behind a feature.

use sheet_model::diagnostic::Caller;
use sheet_model::image_file::Kind;

/// A kind of image whose decoder was not compiled.
#[derive(Clone, Copy)]
pub struct MissingFeature {
    kind: &'static str,
    feature: &'static str,
}

impl MissingFeature {
    pub const GIF: Self = Self { kind: "a GIF", feature: "gif" };
    pub const JPEG: Self = Self { kind: "a JPEG", feature: "jpeg" };

    /// The feature that is off, and that this kind needs, if any.
    pub fn of(kind: Kind) -> Option<Self> {
        match kind {
            Kind::Gif if !cfg!(feature = "gif") => Some(Self::GIF),
            Kind::Jpeg if !cfg!(feature = "jpeg") => Some(Self::JPEG),
            Kind::Gif | Kind::Jpeg | Kind::Png | Kind::Bmp | Kind::Aseprite | Kind::Other(_) => {
                None
            }
        }
    }

    pub fn reason(self) -> String {
        format!("decoding {} needs the feature `{}`", self.kind, self.feature)
    }

    pub fn help(self, caller: Caller) -> String {
        format!("{}, or export it as a PNG", caller.enable(self.feature))
    }
}
