//! A call's code, which is kept in the cache until a file that it read or looked for changes.

use std::path::{Path, PathBuf};

use proc_macro2::TokenStream;
use sheet_codegen::emit::Bulk;
use sheet_codegen::module::Module;
use sheet_formats::cache::{Cache, Key, RecordReader, RecordWriter};
use sheet_formats::files::{Files, Snapshot};
use sheet_model::diagnostic::Style;
use sheet_model::options::{Options, Place};

use crate::pipeline::{self, Outcome};

/// All that the macro or a build script needs of a run with no errors.
#[derive(Debug, PartialEq, Eq)]
pub struct Generated {
    /// The name of the module.
    pub name: String,
    /// Rust, as text.
    pub code: String,
    /// What the code expects to find in a file.
    pub bulk: Vec<u8>,
    /// With `external`, if the emitter wants it.
    pub bundle: Vec<u8>,
    /// Those that are shown.
    pub warnings: Vec<Warning>,
    /// The files for cargo to watch.
    pub opened: Vec<PathBuf>,
    /// The folders for cargo to watch.
    pub listed: Vec<PathBuf>,
}

/// A diagnostic that is ready to be shown.
#[derive(Debug, PartialEq, Eq)]
pub struct Warning {
    /// The part of the call that it is about.
    pub place: Option<Place>,
    /// All its lines.
    pub message: String,
}

/// How a module becomes code.
pub struct Emitter<'a> {
    /// All that `emit` goes by, other than its arguments.
    pub key: Key,
    /// Whether large bytes are left to a file.
    pub has_bulk: bool,
    /// Whether the caller writes a module's bundle.
    pub wants_bundle: bool,
    /// It takes the options that the call came to.
    pub emit: &'a dyn Fn(&Module, &Options, &Bulk) -> TokenStream,
}

/// Gives what an earlier run of this call made, if that still holds, and else runs it.
///
/// A call has one entry, which each run replaces. A run with an error is given back, and not kept.
pub fn generate(
    options: &Options,
    emitter: &Emitter<'_>,
    cache: &Cache,
) -> Result<Generated, Box<Outcome>> {
    let key = key_of(options, emitter);
    if let Some(kept) = cache.get(key).and_then(|entry| read_if_current(&entry)) {
        return Ok(kept);
    }
    let outcome = pipeline::run_with(options, Files::with_cache(cache.clone()).with_snapshot());
    let Some(module) = outcome.accepted() else { return Err(Box::new(outcome)) };
    let bulk = if emitter.has_bulk { Bulk::gathering() } else { Bulk::default() };
    let bundle = module.bundle().filter(|_| emitter.wants_bundle);
    let generated = Generated {
        name: outcome.options.module_name(),
        code: (emitter.emit)(module, &outcome.options, &bulk).to_string(),
        bulk: bulk.take(),
        bundle: bundle.unwrap_or_default().to_vec(),
        warnings: warnings_of(&outcome, options),
        opened: outcome.files.opened().map(Path::to_owned).collect(),
        listed: outcome.files.listed().to_vec(),
    };
    // A file that was saved during the run may have been read in either state.
    if let Some(snapshot) = outcome.files.snapshot()
        && snapshot.is_current()
        && let Some(entry) = write(snapshot, &generated)
    {
        cache.put(key, &entry);
    }
    Ok(generated)
}

fn key_of(options: &Options, emitter: &Emitter<'_>) -> Key {
    // Paths start from these two folders, and the code names files from where they really are.
    let out_dir = std::env::var_os("OUT_DIR").map(PathBuf::from);
    let real = |folder: &PathBuf| Files::default().canonical(folder);
    let folders = (real(&options.read.base), out_dir.as_ref().map(real), &out_dir);
    emitter.key.with_debug(&(emitter.has_bulk, emitter.wants_bundle, options, folders))
}

fn warnings_of(Outcome { report, .. }: &Outcome, call: &Options) -> Vec<Warning> {
    let mut warnings = Vec::new();
    for diagnostic in report.shown() {
        let place = call.place_of(report.blame(&diagnostic));
        warnings.push(Warning { place, message: report.render(&diagnostic, Style::Embedded) });
    }
    warnings
}

fn write(snapshot: &Snapshot, generated: &Generated) -> Option<Vec<u8>> {
    let Generated { name, code, bulk, bundle, warnings, opened, listed } = generated;
    let mut record = RecordWriter::default();
    snapshot.write(&mut record)?;
    record.text(name);
    record.text(code);
    record.bytes(bulk);
    record.bytes(bundle);
    record.number(warnings.len());
    for Warning { place, message } in warnings {
        record.number(place.map_or(0, |Place(index)| index + 1));
        record.text(message);
    }
    for paths in [opened, listed] {
        record.number(paths.len());
        for path in paths {
            record.path(path)?;
        }
    }
    Some(record.0)
}

fn read_if_current(entry: &[u8]) -> Option<Generated> {
    let mut record = RecordReader(entry);
    Snapshot::read(&mut record).filter(Snapshot::is_current)?;
    let path = |record: &mut RecordReader<'_>| record.path().map(Path::to_owned);
    Some(Generated {
        name: record.text()?.to_owned(),
        code: record.text()?.to_owned(),
        bulk: record.bytes()?.to_owned(),
        bundle: record.bytes()?.to_owned(),
        warnings: record.list(|record| {
            let place = record.number()?.checked_sub(1).map(Place);
            Some(Warning { place, message: record.text()?.to_owned() })
        })?,
        opened: record.list(path)?,
        listed: record.list(path)?,
    })
}
