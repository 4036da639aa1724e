//! Options that are for another kind of module.

use super::table::{Opt, Options};
use crate::diagnostic::{Blame, Diagnostic, Report, Stop};
use crate::kind::Kind;

impl Options {
    /// Reports what a call of this kind can't have.
    pub fn check_kind(&self, report: &Report) -> Result<(), Stop> {
        let kind = self.kind.word();
        let mut verdict = Ok(());
        if self.kind != Kind::Sheet && self.inputs.iter().any(|input| input.group.is_some()) {
            let diagnostic = Diagnostic::new(format!("a {kind} has only one source"))
                .help(format!("make a module for each {kind}"))
                .blame(Blame::Input(0));
            verdict = Err(report.fatal(diagnostic));
        }
        if self.is_one_of_many {
            return verdict;
        }
        for &option in Opt::ALL {
            let kinds = kinds_of(option);
            if self.is_set(option) && !option.suits(self.kind) {
                let message = format!("`{}` has no effect on a {kind}", option.row().name);
                let other = self.caller.door(kinds[0]);
                let help =
                    format!("leave it out, or if this is a {}, use {other}", kinds[0].word());
                verdict = Err(report.fatal(Diagnostic::new(message).help(help).blame(option)));
            }
        }
        verdict
    }
}

impl Opt {
    /// Those that say how one source is read, and so may differ between a recipe's sources.
    pub const OF_A_SOURCE: &[Self] = &[
        Self::Format,
        Self::Image,
        Self::Cell,
        Self::Margin,
        Self::Spacing,
        Self::Fps,
        Self::InferClips,
        Self::Only,
        Self::Names,
        Self::Layers,
        Self::Premultiplied,
        Self::ColorKey,
    ];

    pub fn suits(self, kind: Kind) -> bool {
        kinds_of(self).contains(&kind)
    }
}

/// The kinds of module that an option means something to.
fn kinds_of(option: Opt) -> &'static [Kind] {
    match option {
        Opt::Format | Opt::Fps | Opt::InferClips | Opt::Only => &[Kind::Sheet],
        Opt::Names | Opt::Layers | Opt::SharedSlices => &[Kind::Sheet],
        Opt::Image | Opt::Margin | Opt::Spacing => &[Kind::Sheet, Kind::Font],
        Opt::Project => &[Kind::Map],
        Opt::Rename | Opt::Alias | Opt::Serde | Opt::Defmt | Opt::Derive => {
            &[Kind::Sheet, Kind::Map]
        }
        Opt::Chars | Opt::Ranges | Opt::Size | Opt::Proportional => &[Kind::Font],
        Opt::Cell
        | Opt::Premultiplied
        | Opt::ColorKey
        | Opt::Background
        | Opt::Invert
        | Opt::Colors
        | Opt::Dither
        | Opt::Embed
        | Opt::Pixels
        | Opt::Encoding
        | Opt::Alpha
        | Opt::AlphaThreshold
        | Opt::Palette
        | Opt::Threshold
        | Opt::MaxBytes
        | Opt::LinkSection
        | Opt::Allow
        | Opt::Warn
        | Opt::Deny => &Kind::ALL,
    }
}
