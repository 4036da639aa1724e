//! The limits on all of a module's properties together.

use sheet_model::diagnostic::{Diagnostic, Report, Stop};
use sheet_model::limits;
use sheet_model::map::Property;
use sheet_model::wording::thousands;

pub struct Budget<'a> {
    report: &'a Report,
    fields: usize,
    values: usize,
    items: usize,
}

impl<'a> Budget<'a> {
    pub fn new(report: &'a Report) -> Self {
        Self { report, fields: 0, values: 0, items: 0 }
    }

    pub fn count_values(&mut self, count: usize, property: &Property) -> Result<(), Stop> {
        self.values += count;
        if self.values <= limits::PROPERTY_VALUES {
            return Ok(());
        }
        let limit = thousands(limits::PROPERTY_VALUES);
        let message =
            format!("the tables of the map's properties are past the limit of {limit} values");
        let diagnostic = Diagnostic::new(message)
            .at(property.span)
            .note("a name takes a value for each object or tile from the first that has it to the last")
            .help("use fewer names and put what differs in the values, or split the map");
        Err(self.report.fatal(diagnostic))
    }

    pub fn count_items(&mut self, count: usize, property: &Property) -> Result<(), Stop> {
        self.items += count;
        if self.items <= limits::LIST_ITEMS {
            return Ok(());
        }
        let limit = thousands(limits::LIST_ITEMS);
        let message =
            format!("the map's lists and mixed values are past the limit of {limit} items");
        let help = "shorten its lists, or split the map";
        Err(self.report.fatal(Diagnostic::new(message).at(property.span).help(help)))
    }

    pub fn count_field(&mut self, property: &Property) -> Result<(), Stop> {
        self.fields += 1;
        if self.fields <= limits::PROPERTY_NAMES {
            return Ok(());
        }
        let limit = thousands(limits::PROPERTY_NAMES);
        let message = format!("the map's properties have over {limit} different names");
        let help = "each name is a field of a struct, so put what differs in the values";
        Err(self.report.fatal(Diagnostic::new(message).at(property.span).help(help)))
    }
}
