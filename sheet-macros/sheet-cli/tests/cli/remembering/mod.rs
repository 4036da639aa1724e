//! After an edit, a run with a cache gives what one without gives, and repeats only what was touched.
//!
//! The command has no cache, so these call the pipeline as the macro does.

mod packing;
mod sheets;
mod worlds;

use std::collections::HashSet;
use std::ffi::OsString;
use std::fs::{self, File};
use std::os::unix::fs::DirEntryExt;

use sheet_build::__private::run_with;
use sheet_codegen::emit::{Bulk, standalone_module};
use sheet_formats::cache::{Cache, Key};
use sheet_formats::files::Files;
use sheet_model::diagnostic::{Report, Style};
use sheet_model::options::{Input, Options};

use crate::Folder;

/// A cache, whose files tell which steps were done.
struct Kept(Folder);

impl Kept {
    fn new() -> Self {
        Self(Folder::new())
    }

    /// A step that is done again writes a new file, even where it has the same name.
    fn entries(&self) -> HashSet<(OsString, u64)> {
        let entries = fs::read_dir(self.0.0.path()).unwrap().map(Result::unwrap);
        entries.map(|entry| (entry.file_name(), entry.ino())).collect()
    }

    /// Holds a run with the cache to one without. Returns its result, and how many steps it did.
    #[track_caller]
    fn compare(&self, run: impl Fn(Files) -> String) -> (String, usize) {
        let before = self.entries();
        let warm = run(Files::with_cache(Cache::new(self.0.0.path().into(), Key::new("test"))));
        assert!(warm == run(Files::default()), "the cache has changed the result");
        (warm, self.entries().difference(&before).count())
    }

    /// The result is the module's code, if it has any, and its messages.
    #[track_caller]
    fn build(&self, options: &Options) -> (String, usize) {
        self.compare(|files| {
            let outcome = run_with(options, files);
            let code = outcome.accepted().map(|module| {
                standalone_module(
                    module,
                    &outcome.options,
                    &quote::quote!(runtime),
                    &Bulk::default(),
                )
                .to_string()
            });
            code.unwrap_or_default() + &messages(&outcome.report)
        })
    }

    /// How many steps a module takes that has no error.
    #[track_caller]
    fn steps(&self, options: &Options) -> usize {
        let (result, steps) = self.build(options);
        assert!(result.contains("pub mod"), "{result}");
        steps
    }

    fn damage(&self) {
        for (name, _) in self.entries() {
            let path = self.0.0.path().join(name);
            let mut bytes = fs::read(&path).unwrap();
            bytes[8] ^= 1;
            fs::write(path, bytes).unwrap();
        }
    }
}

fn messages(report: &Report) -> String {
    report.shown().iter().map(|diagnostic| report.render(diagnostic, Style::Plain)).collect()
}

fn options(folder: &Folder, names: &[&str]) -> Options {
    let inputs = names.iter().map(|name| Input { group: None, path: name.into() });
    let mut options = Options::of(inputs.collect());
    options.read.base = folder.0.path().into();
    options
}

/// Gives a file other contents, with the same size and time.
#[track_caller]
fn overwrite(folder: &Folder, name: &str, contents: &[u8]) {
    let path = folder.path(name);
    let old = path.metadata().unwrap();
    assert_eq!(old.len(), contents.len() as u64);
    assert!(folder.read(name) != contents);
    fs::write(&path, contents).unwrap();
    File::options().write(true).open(path).unwrap().set_modified(old.modified().unwrap()).unwrap();
}

#[track_caller]
fn replace(folder: &Folder, name: &str, old: &str, new: &str) {
    let text = String::from_utf8(folder.read(name)).unwrap();
    overwrite(folder, name, text.replacen(old, new, 1).as_bytes());
}

/// A PNG whose length depends on its size alone.
fn stored_png((width, height): (u32, u32), pixel: impl Fn(u32, u32) -> [u8; 4]) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::NoCompression);
    let pixels: Vec<_> = (0..width * height).flat_map(|at| pixel(at % width, at / width)).collect();
    encoder.write_header().unwrap().write_image_data(&pixels).unwrap();
    file
}
