//! All the faults of one run, and the files that they point into.

use std::cell::RefCell;
use std::rc::Rc;

use super::caller::Caller;
use super::lint::{Level, Levels, Lint};
use super::message::{Blame, Diagnostic, Severity, Stop};
use crate::keyword::Keyword;
use crate::sorting::sort_by_key;
use crate::source::{Source, SourceId, Span};
use crate::wording::{Quoted, count};

/// Past this many, a message gives a count.
const SHOWN: usize = 20;
/// Of each severity. The preview marks this many on the image.
const KEPT: usize = 1000;
const SAVE_AS_UTF_8: &str = "save the file as UTF-8";

/// Where in a recipe each of its sources and options is.
pub type Places = Vec<(Blame, Span)>;

/// Takes faults through a shared reference, so that every reader and lint can hold it.
#[derive(Debug)]
pub struct Report {
    levels: Levels,
    caller: Caller,
    state: RefCell<State>,
}

#[derive(Debug, Default)]
struct State {
    sources: Vec<Rc<Source>>,
    kept: Vec<Diagnostic>,
    errors: usize,
    warnings: usize,
    /// The errors that are not lints, and so can't be allowed.
    hard_errors: usize,
    warned: Vec<Lint>,
    /// The files that have been refused for their encoding.
    garbled: Vec<SourceId>,
    /// Of the recipes that are being followed. The innermost is last.
    places: Places,
}

impl State {
    /// Bytes that are not UTF-8 may be why a number or a line of syntax can't be read.
    fn points_at_garbled(&self, diagnostic: &Diagnostic) -> bool {
        let Some(span) = diagnostic.span else { return false };
        let Some(source) = self.sources.get(span.source.0 as usize) else { return false };
        let end = source.span(0..span.end.max(span.start + 3) as usize).end;
        let piece = source.text.get(span.start as usize..end as usize);
        !self.garbled.contains(&span.source) && piece.is_some_and(|piece| source.has_garbled(piece))
    }

    /// What one stage warns of, such as a missing image, may stop a later one. It is said only once.
    fn withdraw_warning_of(&mut self, error: &Diagnostic) {
        let is_same = |kept: &Diagnostic| {
            kept.severity == Severity::Warning
                && kept.span == error.span
                && kept.message == error.message
        };
        if let Some(index) = self.kept.iter().position(is_same) {
            self.kept.remove(index);
            self.warnings -= 1;
        }
    }
}

impl Report {
    pub fn new(levels: Levels, caller: Caller) -> Self {
        Self { levels, caller, state: RefCell::default() }
    }

    /// Takes the levels and the way of writing that a recipe has turned out to have.
    pub fn adopt(&mut self, levels: Levels, caller: Caller) {
        self.levels = levels;
        self.caller = caller;
    }

    /// Does some work, whose faults point into a recipe if they blame one of these places.
    pub fn within<T>(&self, places: &Places, work: impl FnOnce() -> T) -> T {
        let outer = self.state.borrow().places.len();
        self.state.borrow_mut().places.extend_from_slice(places);
        let result = work();
        self.state.borrow_mut().places.truncate(outer);
        result
    }

    /// How the user writes an option, for a message's help.
    pub fn caller(&self) -> Caller {
        self.caller
    }

    pub fn add_source(&self, make: impl FnOnce(SourceId) -> Source) -> Rc<Source> {
        let sources = &mut self.state.borrow_mut().sources;
        let source = Rc::new(make(SourceId(sources.len() as u32)));
        sources.push(source.clone());
        source
    }

    pub fn source(&self, id: SourceId) -> Rc<Source> {
        self.state.borrow().sources[id.0 as usize].clone()
    }

    /// Reports an error, after which the work goes on to find more.
    pub fn error(&self, diagnostic: Diagnostic) {
        self.state.borrow_mut().hard_errors += 1;
        self.push(diagnostic);
    }

    /// Reports an error that ends the work.
    pub fn fatal(&self, diagnostic: Diagnostic) -> Stop {
        self.error(diagnostic);
        Stop
    }

    /// Refuses a name, a path or a value that was read at `span`, if its bytes were not UTF-8.
    ///
    /// A file is saved in one encoding, so only its first such place is reported.
    pub fn check_text(&self, text: &str, span: Span) -> Result<(), Stop> {
        if text.is_ascii() || !self.source(span.source).has_garbled(text) {
            return Ok(());
        }
        if self.state.borrow().garbled.contains(&span.source) {
            self.state.borrow_mut().hard_errors += 1;
            return Err(Stop);
        }
        self.state.borrow_mut().garbled.push(span.source);
        let message = format!("{} has bytes that are not UTF-8", Quoted(text));
        Err(self.fatal(Diagnostic::new(message).at(span).help(SAVE_AS_UTF_8)))
    }

    /// Reports a warning that is about no atlas, and so has no lint.
    pub fn warning(&self, diagnostic: Diagnostic) {
        self.push(Diagnostic { severity: Severity::Warning, ..diagnostic });
    }

    pub fn is_enabled(&self, lint: Lint) -> bool {
        self.levels.get(lint) != Level::Allow
    }

    /// Whether a lint was turned on by its own name, and not only by `all`.
    pub fn is_asked_for(&self, lint: Lint) -> bool {
        self.is_enabled(lint) && self.levels.named(lint).is_some()
    }

    /// Whether a lint warns, and [`loss`](Self::loss) would make it an error.
    pub fn is_raised_by_loss(&self, lint: Lint) -> bool {
        self.levels.get(lint) == Level::Warn && self.levels.of_loss(lint) == Level::Deny
    }

    /// Reports a lint at its level, and adds how to allow it to the help.
    pub fn lint(&self, lint: Lint, describe: impl FnOnce() -> Diagnostic) {
        self.lint_at(self.levels.get(lint), lint, describe);
    }

    /// Like [`lint`](Self::lint), for a finding that means wrong or lost pixels, frames or timing.
    /// It is an error, unless the user has given the lint another level.
    pub fn loss(&self, lint: Lint, describe: impl FnOnce() -> Diagnostic) {
        self.lint_at(self.levels.of_loss(lint), lint, describe);
    }

    fn lint_at(&self, level: Level, lint: Lint, describe: impl FnOnce() -> Diagnostic) {
        let severity = match level {
            Level::Allow => return,
            Level::Warn => Severity::Warning,
            Level::Deny => Severity::Error,
        };
        let mut diagnostic = Diagnostic { severity, lint: Some(lint), ..describe() };
        let allow = self.caller.allow(lint);
        diagnostic.help = Some(match diagnostic.help {
            Some(help) => format!("{help}, or {allow}"),
            None => allow,
        });
        self.push(diagnostic);
    }

    fn push(&self, mut diagnostic: Diagnostic) {
        let state = &mut *self.state.borrow_mut();
        let is_blamed = |(part, _): &&(Blame, Span)| Some(*part) == diagnostic.blame;
        match (state.places.iter().rfind(is_blamed), diagnostic.span) {
            (Some(&(_, place)), None) => diagnostic.span = Some(place),
            (Some(&(Blame::Option(..), place)), Some(_)) => {
                diagnostic.related.get_or_insert(("the option is set at", place));
            }
            (Some((Blame::Input(_), _)), Some(_)) | (None, _) => {}
        }
        if state.points_at_garbled(&diagnostic) {
            diagnostic =
                diagnostic.note(format!("this has bytes that are not UTF-8: {SAVE_AS_UTF_8}"));
        }
        if diagnostic.severity == Severity::Error && state.errors < KEPT {
            state.withdraw_warning_of(&diagnostic);
        }
        let total = match diagnostic.severity {
            Severity::Error => &mut state.errors,
            Severity::Warning => &mut state.warnings,
        };
        *total += 1;
        if let (Severity::Warning, Some(lint)) = (diagnostic.severity, diagnostic.lint)
            && !state.warned.contains(&lint)
        {
            state.warned.push(lint);
        }
        if *total <= KEPT {
            state.kept.push(diagnostic);
        }
    }

    pub fn errors(&self) -> usize {
        self.state.borrow().errors
    }

    pub fn warnings(&self) -> usize {
        self.state.borrow().warnings
    }

    /// The errors that are not lints.
    pub fn faults(&self) -> usize {
        self.state.borrow().hard_errors
    }

    /// Does some work, and tells whether it reported an error that is not a lint.
    pub fn watch<T>(&self, work: impl FnOnce() -> T) -> (T, bool) {
        let before = self.faults();
        let result = work();
        (result, self.faults() > before)
    }

    /// The names of the lints that warned, once each.
    pub fn warned(&self) -> Vec<&'static str> {
        self.state.borrow().warned.iter().map(|lint| lint.word()).collect()
    }

    /// The faults that were kept: errors first, and each kind in file order.
    pub fn all(&self) -> Vec<Diagnostic> {
        let mut all = self.state.borrow().kept.clone();
        sort_by_key(&mut all, |diagnostic| {
            (diagnostic.severity, diagnostic.span.map(|span| (span.source, span.start)))
        });
        all
    }

    /// The first twenty of [`all`](Self::all), and one that counts the rest.
    pub fn shown(&self) -> Vec<Diagnostic> {
        let mut shown = self.all();
        shown.truncate(SHOWN);
        let errors = self.errors().saturating_sub(SHOWN);
        let warnings = self.errors() + self.warnings() - shown.len() - errors;
        let (severity, rest) = match (errors, warnings) {
            (0, 0) => return shown,
            (0, _) => (Severity::Warning, count(warnings, "more warning")),
            (_, 0) => (Severity::Error, count(errors, "more error")),
            _ => (
                Severity::Error,
                format!("{} and {}", count(errors, "more error"), count(warnings, "warning")),
            ),
        };
        shown.push(Diagnostic { severity, ..Diagnostic::new(format!("{rest} not shown")) });
        shown
    }

    pub fn blame(&self, diagnostic: &Diagnostic) -> Blame {
        let input = || diagnostic.span.map_or(0, |span| self.source(span.source).input);
        diagnostic.blame.unwrap_or_else(|| Blame::Input(input()))
    }
}
