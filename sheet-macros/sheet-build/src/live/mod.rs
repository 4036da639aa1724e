//! A build's call, made again in a running program.

mod page_file;

use sheet_codegen::module::Module;
use sheet_formats::files::Files;
pub use sheet_formats::files::Snapshot;
use sheet_model::diagnostic::{Report, Severity, Style};
use sheet_model::options::Options;

pub use self::page_file::PageFile;
use crate::cache;
use crate::pipeline::{Product, run_with};

/// The art as it has been saved.
pub struct Saved {
    /// All that code would be generated from.
    pub module: Box<Module>,
    /// The pace of steps that have no duration.
    pub fps: u32,
    /// One for each of the module's pages.
    pub pages: Vec<PageFile>,
}

/// Makes a call from its words. Returns what the files held, with the art or else the errors as text.
pub fn read_again(call: &[&[&str]]) -> (Snapshot, Result<Saved, String>) {
    let Some(options) = Options::from_words(call) else {
        let message =
            "another release of sheet-build made this module: give it sheet-runtime's version";
        return (Snapshot::default(), Err(message.into()));
    };
    let mut outcome =
        run_with(&options, Files::with_cache(cache::in_target_folder()).with_snapshot());
    let saved = match outcome.product {
        Product::Whole { module, pages } if outcome.report.errors() == 0 => {
            let are_decoded = pages.is_some();
            PageFile::all_of(&module, are_decoded, &mut outcome.files).map(|pages| Saved {
                module,
                fps: outcome.options.read.fps(),
                pages,
            })
        }
        _ => Err(errors(&outcome.report)),
    };
    (outcome.files.snapshot().cloned().unwrap_or_default(), saved)
}

/// Warnings are left to the next build.
fn errors(report: &Report) -> String {
    let mut messages = Vec::new();
    for diagnostic in report.shown() {
        if diagnostic.severity == Severity::Error {
            messages.push(report.render(&diagnostic, Style::Plain));
        }
    }
    messages.join("\n\n")
}
