//! Options that a font's format has no use for.

use sheet_model::diagnostic::{Diagnostic, Report};
use sheet_model::options::{Opt, ReadOptions};
use sheet_model::source::Span;

/// Reports each of these options that is set, since the user expects it to do something.
pub fn refuse_unused(
    unused: &[Opt],
    what: &str,
    span: Span,
    options: &ReadOptions,
    report: &Report,
) {
    for &option in unused {
        if options.is_set(option) && !options.is_one_of_many {
            let message = format!("`{}` has no effect on {what}", option.row().name);
            report.error(Diagnostic::new(message).at(span).help("leave it out").blame(option));
        }
    }
}
