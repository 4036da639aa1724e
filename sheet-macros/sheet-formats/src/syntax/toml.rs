//! TOML, in the tree of the `toml` crate, which has every value's place.

use sheet_model::diagnostic::{Diagnostic, Report, Stop};
use sheet_model::source::Source;
use toml::de::{DeTable, DeValue};

pub fn parse<'a>(source: &'a Source, report: &Report) -> Result<DeValue<'a>, Stop> {
    let table = DeTable::parse(&source.text).map_err(|error| {
        let diagnostic = Diagnostic::new(format!("this is not valid TOML: {}", error.message()));
        let span = error.span().map_or(source.start(), |range| source.span(range));
        let help = "write each key once, as `key = value`; text goes in quotes, and so does a key \
                    that has more than letters, digits, `_` and `-`";
        report.fatal(diagnostic.at(span).help(help))
    })?;
    Ok(DeValue::Table(table.into_inner()))
}
