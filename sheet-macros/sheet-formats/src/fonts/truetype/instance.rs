//! Which font of a collection is read, at which place on its axes, and with which features.
//!
//! Each of these options serves whichever of a module's fonts can take it. So that none could is
//! known only once all are read.

use std::collections::BTreeSet;

use sheet_model::diagnostic::{Diagnostic, Report, Stop};
use sheet_model::options::{Opt, ReadOptions};
use sheet_model::source::Span;
use sheet_model::wording::{Quoted, count, list};
use skrifa::instance::Location;
use skrifa::raw::CollectionRef;
use skrifa::{Axis, FontRef, MetadataProvider};

/// What the fonts so far have had for these options.
#[derive(Default)]
pub struct Offers {
    has_collection: bool,
    axes: Vec<Axis>,
    features: BTreeSet<String>,
}

impl Offers {
    /// The index of the font to read from a file. `face` is for the first collection only, since
    /// a number means another thing in each.
    pub(super) fn face(
        &mut self,
        file: &[u8],
        span: Span,
        options: &ReadOptions,
        report: &Report,
    ) -> Result<u32, Stop> {
        let (Ok(collection), false) = (CollectionRef::new(file), self.has_collection) else {
            return Ok(0);
        };
        self.has_collection = true;
        let index = options.face.unwrap_or(0);
        if let Some(last) = collection.len().checked_sub(1).filter(|last| index > *last) {
            let message = format!("this collection has only {}", count(collection.len(), "font"));
            let diagnostic =
                Diagnostic::new(message).help(format!("give a `face` from 0 to {last}"));
            return Err(report.fatal(diagnostic.at(span).blame(Opt::Face)));
        }
        Ok(index)
    }

    pub(super) fn location(
        &mut self,
        font: &FontRef<'_>,
        span: Span,
        options: &ReadOptions,
        report: &Report,
    ) -> Result<Location, Stop> {
        let axes = font.axes();
        let mut settings = Vec::new();
        for (index, (tag, value)) in options.axes.iter().enumerate() {
            let Some(axis) = axes.iter().find(|axis| is_tagged(axis, tag)) else { continue };
            if !(axis.min_value()..=axis.max_value()).contains(value) {
                let message = format!("{value} is out of range for the axis {}", Quoted(tag));
                let help =
                    format!("this font has {}", list(axes.iter().map(|axis| describe(&axis))));
                let diagnostic = Diagnostic::new(message).at(span).help(help);
                return Err(report.fatal(diagnostic.blame(Opt::Axes.entry(index))));
            }
            settings.push((axis.tag(), *value));
        }
        self.axes.extend(axes.iter());
        Ok(axes.location(settings))
    }

    pub(super) fn add_features(&mut self, tags: impl Iterator<Item = String>) {
        self.features.extend(tags);
    }

    /// Reports what no font had. `span` is the first font.
    pub fn check(&self, span: Span, options: &ReadOptions, report: &Report) -> Result<(), Stop> {
        if options.is_one_of_many {
            return Ok(());
        }
        let subject = if options.fallback.is_some() { "these fonts have" } else { "this font has" };
        let mut faults = Vec::new();
        if !self.has_collection && options.face.is_some_and(|index| index > 0) {
            let diagnostic = Diagnostic::new("`face` has no effect without a collection of fonts");
            faults.push(diagnostic.help("leave it out").blame(Opt::Face));
        }
        for (index, (tag, _)) in options.axes.iter().enumerate() {
            if !self.axes.iter().any(|axis| is_tagged(axis, tag)) {
                let help = if self.axes.is_empty() {
                    "leave it out, or use a variable font".to_owned()
                } else {
                    format!("{subject} {}", list(self.axes.iter().map(describe)))
                };
                let diagnostic = Diagnostic::new(format!("{subject} no axis {}", Quoted(tag)));
                faults.push(diagnostic.help(help).blame(Opt::Axes.entry(index)));
            }
        }
        for (index, tag) in options.features.iter().flatten().enumerate() {
            if !self.features.contains(tag) {
                let message = format!("{subject} no feature {} that swaps glyphs", Quoted(tag));
                let diagnostic = Diagnostic::new(message).help(self.help_with_features());
                faults.push(diagnostic.blame(Opt::Features.entry(index)));
            }
        }
        let verdict = if faults.is_empty() { Ok(()) } else { Err(Stop) };
        for fault in faults {
            report.error(fault.at(span));
        }
        verdict
    }

    pub(super) fn help_with_features(&self) -> String {
        if self.features.is_empty() {
            return "leave it out, since no feature here swaps one glyph for one".to_owned();
        }
        format!("leave it out, or use one of {}", list(self.features.iter().map(|tag| Quoted(tag))))
    }
}

fn is_tagged(axis: &Axis, tag: &str) -> bool {
    axis.tag().to_string().trim_end() == tag
}

fn describe(axis: &Axis) -> String {
    format!("`{}` from {} to {}", axis.tag(), axis.min_value(), axis.max_value())
}
