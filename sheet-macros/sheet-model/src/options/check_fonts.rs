//! The values of a font's options that are wrong whatever the font.

use std::collections::BTreeMap;

use super::table::{Opt, ReadOptions};
use crate::diagnostic::Diagnostic;
use crate::names::icon_constant_of;
use crate::wording::Quoted;

impl ReadOptions {
    pub(super) fn bad_icons(&self) -> Option<Diagnostic> {
        let icons = self.icons.as_ref()?;
        if icons.is_empty() {
            let diagnostic = Diagnostic::new("`icons` is empty, so it keeps nothing");
            return Some(diagnostic.help("add a glyph's name, or leave the option out"));
        }
        let mut constants = BTreeMap::new();
        for (index, name) in icons.iter().enumerate() {
            let constant = icon_constant_of(name);
            if let Some(earlier) = constants.insert(constant.clone(), name) {
                let (earlier, name) = (Quoted(earlier), Quoted(name));
                let message = format!("{earlier} and {name} would both be named `{constant}`");
                let diagnostic = Diagnostic::new(message).help("leave one of them out");
                return Some(diagnostic.blame(Opt::Icons.entry(index)));
            }
        }
        None
    }

    pub(super) fn bad_axes(&self) -> Option<Diagnostic> {
        for (index, (tag, _)) in self.axes.iter().enumerate() {
            if self.axes[..index].iter().any(|(earlier, _)| earlier == tag) {
                let diagnostic = Diagnostic::new(format!("the axis {} is set twice", Quoted(tag)));
                return Some(diagnostic.help("keep one value").blame(Opt::Axes.entry(index)));
            }
        }
        None
    }
}
