//! What all the parts of a map are read with, and the limits that they share.

use sheet_model::diagnostic::{Diagnostic, Report, Stop};
use sheet_model::limits;
use sheet_model::source::Span;
use sheet_model::wording::thousands;

use crate::atlases::Reader;
use crate::atlases::tiled::links::Opener;

pub struct Reading<'a> {
    pub reader: Reader<'a>,
    pub opener: Opener,
    pub cells: Budget<'a>,
    pub layers: Budget<'a>,
    pub objects: Budget<'a>,
    /// What is copied from classes, templates, tiles and groups, which a short file could make endless.
    pub inherited: Budget<'a>,
}

impl<'a> Reading<'a> {
    pub fn new(reader: Reader<'a>) -> Self {
        let report = reader.report;
        let budget = |what, limit| Budget { what, limit, spent: 0, report };
        Self {
            reader,
            opener: Opener::default(),
            cells: budget("cells in all layers", limits::CELLS),
            layers: budget("layers", limits::LAYERS),
            objects: budget("objects and collision shapes", limits::OBJECTS),
            inherited: budget(
                "bytes inherited from classes, templates, tiles and groups",
                limits::INHERITED,
            ),
        }
    }
}

pub struct Budget<'a> {
    what: &'static str,
    limit: u64,
    spent: u64,
    report: &'a Report,
}

impl Budget<'_> {
    pub fn spend(&mut self, amount: u64, span: Span) -> Result<(), Stop> {
        self.spent = self.spent.saturating_add(amount);
        if self.spent <= self.limit {
            return Ok(());
        }
        let limit = thousands(self.limit);
        let diagnostic =
            Diagnostic::new(format!("there are too many {}: the limit is {limit}", self.what))
                .at(span)
                .label(format!("this makes {}", thousands(self.spent)))
                .help("split the map into several");
        Err(self.report.fatal(diagnostic))
    }
}
