//! Options that are for another kind of module.

use super::table::{Opt, Options};
use crate::diagnostic::{Blame, Diagnostic, Report, Stop};
use crate::kind::Kind;

impl Options {
    /// Reports what a call of this kind can't have.
    pub fn check_kind(&self, report: &Report) -> Result<(), Stop> {
        let kind = self.read.kind.word();
        let mut verdict = Ok(());
        let has_groups = self.read.inputs.iter().any(|input| input.group.is_some());
        let is_refused = match self.read.kind {
            Kind::Sheet => false,
            Kind::World => has_groups,
            Kind::Map | Kind::Font => has_groups || self.read.inputs.len() > 1,
        };
        if is_refused {
            let diagnostic = if self.read.kind == Kind::World {
                Diagnostic::new("a world has no groups").help("name its file, or its folder")
            } else {
                Diagnostic::new(format!("a {kind} has only one source"))
                    .help(format!("make a module for each {kind}"))
            };
            verdict = Err(report.fatal(diagnostic.blame(Blame::Input(0))));
        }
        if self.read.is_one_of_many {
            return verdict;
        }
        for &option in Opt::ALL {
            let kinds = option.row().kinds;
            if self.is_set(option) && !option.suits(self.read.kind) {
                let message = format!("`{}` has no effect on a {kind}", option.row().name);
                let other = self.read.caller.door(kinds[0]);
                let help =
                    format!("leave it out, or if this is a {}, use {other}", kinds[0].word());
                verdict = Err(report.fatal(Diagnostic::new(message).help(help).blame(option)));
            }
        }
        verdict
    }
}
