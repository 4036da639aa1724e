//! What a bundle can't do.

use super::table::{Opt, Options};
use crate::bundle::BAND_BYTES;
use crate::diagnostic::Diagnostic;
use crate::encoding::Encoding;

impl Options {
    pub(super) fn bad_external(&self) -> Option<Diagnostic> {
        if self.store.encoding == Some(Encoding::Tiles) {
            let message = "a bundle can't hold `tiles`, which a console's hardware reads whole";
            return Some(Diagnostic::new(message).help("leave out `external`, or `encoding`"));
        }
        self.store.live.then(|| {
            Diagnostic::new("a module can't be both `external` and `live`")
                .help("leave one out, or include the art twice, with another module's name")
        })
    }

    pub(super) fn bad_band_bytes(&self) -> Option<Diagnostic> {
        let bytes = self.store.band_bytes?;
        (!bytes.is_power_of_two() || !BAND_BYTES.contains(&bytes)).then(|| {
            let example = Opt::BandBytes.spell(self.read.caller, Opt::BandBytes.row().example);
            Diagnostic::new("`band_bytes` must be a power of two from 64 to 4,096")
                .help(format!("write it as in {example}"))
        })
    }
}
