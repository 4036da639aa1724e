//! What all the parts of a map are read with, and the limits that they share.

use sheet_model::diagnostic::{Diagnostic, Report, Stop};
use sheet_model::limits;
use sheet_model::map::Scope;
use sheet_model::source::Span;
use sheet_model::wording::thousands;

use crate::atlases::Reader;
use crate::atlases::tiled::links::Opener;

pub struct Reading<'a> {
    pub reader: Reader<'a>,
    pub scope: Scope,
    pub opener: Opener,
    pub cells: Budget<'a>,
    pub layers: Budget<'a>,
    pub objects: Budget<'a>,
    /// What is copied from classes, templates, tiles and groups, which a short file could make endless.
    pub inherited: Budget<'a>,
}

impl<'a> Reading<'a> {
    pub fn new(reader: Reader<'a>, scope: Scope) -> Self {
        let report = reader.report;
        let budget = |what, of_map, of_world| Budget {
            what,
            of_map: Allowance { limit: of_map, spent: 0 },
            of_world: Allowance { limit: of_world, spent: 0 },
            report,
        };
        // Most of it is inherited once all levels are read, so no level has a share of its own.
        let inherited_by_map = if scope == Scope::Map { limits::INHERITED } else { u64::MAX };
        Self {
            reader,
            scope,
            opener: Opener::default(),
            cells: budget("cells in all layers", limits::CELLS, limits::WORLD_CELLS),
            layers: budget("layers", limits::LAYERS, limits::WORLD_LAYERS),
            objects: budget("objects and collision shapes", limits::OBJECTS, limits::WORLD_OBJECTS),
            inherited: budget(
                "bytes inherited from classes, templates, tiles and groups",
                inherited_by_map,
                limits::WORLD_INHERITED,
            ),
        }
    }

    /// Gives the next level a map's limits afresh, unless a limit of the world has been passed.
    pub fn end_level(&mut self) -> Result<(), Stop> {
        for budget in [&mut self.cells, &mut self.layers, &mut self.objects, &mut self.inherited] {
            budget.of_map.spent = 0;
            if budget.of_world.is_passed() {
                return Err(Stop);
            }
        }
        self.reader.check_error_limit()
    }
}

pub struct Budget<'a> {
    what: &'static str,
    of_map: Allowance,
    of_world: Allowance,
    report: &'a Report,
}

struct Allowance {
    limit: u64,
    spent: u64,
}

impl Allowance {
    fn is_passed(&self) -> bool {
        self.spent > self.limit
    }
}

impl Budget<'_> {
    pub fn spend(&mut self, amount: u64, span: Span) -> Result<(), Stop> {
        for (allowance, whole) in [(&mut self.of_map, "map"), (&mut self.of_world, "world")] {
            allowance.spent = allowance.spent.saturating_add(amount);
            if allowance.is_passed() {
                let limit = thousands(allowance.limit);
                let diagnostic = Diagnostic::new(format!(
                    "there are too many {}: the limit is {limit}",
                    self.what
                ))
                .at(span)
                .label(format!("this makes {}", thousands(allowance.spent)))
                .help(format!("split the {whole} into several"));
                return Err(self.report.fatal(diagnostic));
            }
        }
        Ok(())
    }
}
