//! From the paths of `chars_from` to the reader of each file.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use sheet_model::diagnostic::{Diagnostic, Report, Stop};
use sheet_model::limits;
use sheet_model::options::{Opt, ReadOptions};
use sheet_model::source::Source;

use super::transcript::{Transcript, Unit};
use super::uses::{Reader, Uses};
use super::{csv, fluent, gettext, json, toml};
use crate::document::damage_in_transit;
use crate::files::{Files, cannot_read, decode};

/// These have escapes, so as plain text they would lose characters.
const UNREAD: [&str; 12] = [
    "json5",
    "properties",
    "resw",
    "resx",
    "strings",
    "ts",
    "xcstrings",
    "xlf",
    "xliff",
    "xml",
    "yaml",
    "yml",
];
const FORMATS: &str = "use Fluent, gettext's `.po`, JSON, TOML, CSV or plain text";

/// Reads the files of `chars_from`, and reports the first fault of each.
pub fn read(
    paths: &[PathBuf],
    files: &mut Files,
    options: &ReadOptions,
    report: &Report,
) -> Result<Uses, Stop> {
    let mut uses = Uses::default();
    let mut verdict = Ok(());
    for (entry, name) in paths.iter().enumerate() {
        let read = open(name, entry, files, options, report).and_then(|source| {
            read_texts(&mut Reader {
                source: &source,
                entry,
                uses: &mut uses,
                transcript: None,
                report,
            })
        });
        verdict = verdict.and(read.map(drop));
    }
    verdict.map(|()| uses)
}

/// The texts of one of those files, with their placeholders left out.
pub fn transcribe(
    path: &Path,
    files: &mut Files,
    options: &ReadOptions,
    report: &Report,
) -> Result<Vec<String>, Stop> {
    let source = open(path, 0, files, options, report)?;
    let (mut uses, mut transcript) = (Uses::default(), Transcript::default());
    let reader = &mut Reader {
        source: &source,
        entry: 0,
        uses: &mut uses,
        transcript: Some(&mut transcript),
        report,
    };
    let unit = read_texts(reader)?;
    Ok(transcript.into_texts(unit, &source.text))
}

fn open(
    name: &Path,
    entry: usize,
    files: &mut Files,
    options: &ReadOptions,
    report: &Report,
) -> Result<Rc<Source>, Stop> {
    let refuse = |fault: Diagnostic| report.fatal(fault.blame(Opt::CharsFrom.entry(entry)));
    let unreadable = |error| refuse(cannot_read(name, &error, options));
    let path = options.resolve(name).map_err(unreadable)?;
    let bytes = files.read(&path, limits::METADATA_BYTES).map_err(unreadable)?;
    let name = name.display().to_string();
    let text = decode(&bytes).map_err(|_| {
        let message = format!("`{name}` can't be read as text: it holds a zero byte");
        refuse(Diagnostic::new(message).help(format!("{FORMATS}, saved as UTF-8")))
    })?;
    let source = report.add_source(|id| Source::new(id, 0, name, path, text));
    if let Some(damage) = damage_in_transit(&source) {
        return Err(refuse(damage));
    }
    if let Some(garbled) = source.text.matches(char::REPLACEMENT_CHARACTER).next() {
        report.check_text(garbled, source.span_of(garbled))?;
    }
    Ok(source)
}

/// It goes by the extension, since any of the formats is also plain text.
fn read_texts(reader: &mut Reader<'_>) -> Result<Unit, Stop> {
    let source = reader.source;
    let extension = source.path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    match extension.as_str() {
        "ftl" => fluent::read(reader).and(Ok(Unit::Line)),
        "po" | "pot" => gettext::read(reader).and(Ok(Unit::Part)),
        "json" | "jsonc" | "arb" => json::read(reader, extension == "arb").and(Ok(Unit::Part)),
        "toml" => toml::read(reader).and(Ok(Unit::Part)),
        "csv" | "tsv" => csv::read(reader).and(Ok(Unit::Part)),
        other if UNREAD.contains(&other) => {
            let help = format!("{FORMATS}; a copy named `.txt` gives every character as it stands");
            Err(reader.fault(&source.text[..0], &format!("`.{other}` files are not read"), &help))
        }
        _ => {
            reader.shown(reader.letters(&source.text));
            Ok(Unit::Line)
        }
    }
}
