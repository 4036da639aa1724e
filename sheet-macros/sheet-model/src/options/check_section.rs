//! Names that `link_section` can't take.

use super::table::{Opt, Options};
use crate::diagnostic::Diagnostic;
use crate::wording::Quoted;

/// The compiler stores nothing in these, or in any section whose name goes on from one.
const ZEROED_SECTIONS: [&str; 3] = [".bss.", ".sbss.", ".tbss."];

impl Options {
    pub(super) fn bad_section(&self) -> Option<Diagnostic> {
        let name = self.store.link_section.as_deref()?;
        let example = Opt::LinkSection.spell(self.read.caller, Opt::LinkSection.row().example);
        let is_allowed = |byte: u8| byte.is_ascii_alphanumeric() || b"._-$".contains(&byte);
        if name.is_empty() || name.ends_with('.') || !name.bytes().all(is_allowed) {
            let message = format!("{} can't be a section's name", Quoted(name));
            let diagnostic = Diagnostic::new(message)
                .note("a name has letters, digits, `_`, `-`, `$` and dots, and ends in no dot");
            return Some(diagnostic.help(format!("write it as in {example}")));
        }
        let prefix = format!("{name}.");
        if ZEROED_SECTIONS.iter().any(|zeroed| prefix.starts_with(zeroed)) {
            let message = format!("{} holds only zeros, so pixels can't go there", Quoted(name));
            let help = format!("name a section that is stored, as in {example}");
            return Some(Diagnostic::new(message).help(help));
        }
        None
    }
}
