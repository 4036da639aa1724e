//! Errors and warnings, in parts. A terminal's carets would go astray where the page wraps a line.

use serde_json::{Value, json};
use sheet_model::diagnostic::{Diagnostic, Report, Severity};
use sheet_model::keyword::Keyword;
use sheet_model::source::Span;

use crate::commands::dump;

pub fn all(report: &Report) -> Value {
    report.all().iter().map(|diagnostic| fault(diagnostic, report)).collect()
}

fn fault(diagnostic: &Diagnostic, report: &Report) -> Value {
    let mut notes = Vec::new();
    if let Some((lead, span)) = diagnostic.related {
        notes.push(format!("{lead} {}", report.locate(span)));
    }
    notes.extend(diagnostic.notes.iter().cloned());
    // A sprite whose numbers could not be read has a blank rect, which is no place on the page.
    let mark = diagnostic.mark.filter(|(_, rect)| *rect != Default::default());
    json!({
        "level": if diagnostic.severity == Severity::Error { "error" } else { "warning" },
        "lint": diagnostic.lint.map(Keyword::word),
        "message": diagnostic.message,
        "place": diagnostic.span.map(|span| report.locate(span).to_string()),
        "excerpt": diagnostic.span.and_then(|span| excerpt(span, report)),
        "label": diagnostic.label,
        "notes": notes,
        "help": diagnostic.help,
        "mark": mark.map(|(page, rect)| json!({"page": page, "rect": dump::rect(rect)})),
    })
}

/// The text before, in and after a span. An image has none.
fn excerpt(span: Span, report: &Report) -> Option<Value> {
    report.locate(span).range?;
    let (line, marked) = report.excerpt(span);
    let before = line[..marked.start].trim_start();
    let after = &line[marked.end..];
    Some(json!([before, &line[marked], after]))
}
