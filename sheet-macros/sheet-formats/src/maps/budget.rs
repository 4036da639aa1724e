//! Limits that many small parts of a map or a world count towards.

use sheet_model::diagnostic::{Diagnostic, Report, Stop};
use sheet_model::source::Span;
use sheet_model::wording::thousands;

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

impl<'a> Budget<'a> {
    pub fn new(what: &'static str, of_map: u64, of_world: u64, report: &'a Report) -> Self {
        let of_map = Allowance { limit: of_map, spent: 0 };
        Self { what, of_map, of_world: Allowance { limit: of_world, spent: 0 }, report }
    }

    /// Gives the next level a map's limit afresh, unless the world's has been passed.
    pub fn end_level(&mut self) -> Result<(), Stop> {
        self.of_map.spent = 0;
        if self.of_world.is_passed() { Err(Stop) } else { Ok(()) }
    }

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
