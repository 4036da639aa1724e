//! Any file gives a module or a diagnostic, with any pixel options. From the repository's root:
//!
//! ```sh
//! mkdir -p tests/fuzz/corpus
//! cargo fuzz run --fuzz-dir tests/fuzz --sanitizer none --debug-assertions readers \
//!     tests/fuzz/corpus tests/fuzz/seeds sheet-macros/sheet-cli/tests/samples \
//!     -- -max_total_time=900
//! ```
//!
//! The input is one whole file, so that any atlas, map, font, image or Aseprite file is a seed. An
//! image is cut as a grid of sprites, tiles or glyphs. Text gets `seeds/page.png` as its page, and a
//! map finds the tileset and the template in `seeds` beside it.

#![no_main]

use std::path::PathBuf;
use std::sync::LazyLock;

use sheet_build::__private::{Outcome, run};
use sheet_build::{Alpha, Encoding, Format, Lint, PixelFormat};
use sheet_codegen::emit::{Bulk, standalone_module};
use sheet_formats::document::{Document, open_input};
use sheet_formats::files::Files;
use sheet_formats::image::content_of;
use sheet_formats::kinds;
use sheet_model::diagnostic::{Level, Report, Style};
use sheet_model::keyword::Keyword;
use sheet_model::kind::Kind;
use sheet_model::options::{Input, Options};

/// The pipeline's own limit takes seconds and gigabytes to reach, which would starve the search.
const MOST_PIXELS: u64 = 1 << 16;

static FOLDER: LazyLock<PathBuf> = LazyLock::new(|| {
    let folder = std::env::temp_dir().join(format!("sheet-fuzz-{}", std::process::id()));
    std::fs::create_dir_all(&folder).unwrap();
    std::fs::write(folder.join("page.png"), include_bytes!("seeds/page.png")).unwrap();
    std::fs::write(folder.join("page.tsx"), include_bytes!("seeds/page.tsx")).unwrap();
    std::fs::write(folder.join("bat.tx"), include_bytes!("seeds/bat.tx")).unwrap();
    folder
});

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let mut choices = Choices::of(file);
    let Some(mut options) = options_for(file, &mut choices) else { return };
    let outcome = answer(&options);
    if outcome.report.errors() == 0 && sprite_pixels(&outcome) <= MOST_PIXELS {
        ask_for_pixels(&mut options, &mut choices);
        answer(&options);
    }
});

/// Options come from a checksum of the file, so that every mutation tries others.
struct Choices(u64);

impl Choices {
    fn of(file: &[u8]) -> Self {
        Self(file.iter().fold(0, |sum, byte| sum.wrapping_mul(1_000_003) ^ u64::from(*byte)))
    }

    fn among<T: Copy>(&mut self, values: &[T]) -> T {
        let count = values.len() as u64;
        let value = values[(self.0 % count) as usize];
        self.0 /= count;
        value
    }

    fn keyword<K: Keyword>(&mut self) -> K {
        self.among(K::ALL).0
    }
}

/// Saves the file. `None` if it is a picture of too many pixels.
fn options_for(file: &[u8], choices: &mut Choices) -> Option<Options> {
    let path = FOLDER.join(if file.starts_with(b"[sheet]") { "atlas.toml" } else { "atlas" });
    std::fs::write(&path, file).unwrap();
    let size = content_of(&path, &mut Files::default()).size();
    let mut options = Options::of(vec![Input { group: None, path }]);
    options.read.is_one_of_many = true;

    let Some((width, height)) = size else {
        options.read.kind = kind_of(file, &options);
        options.read.size = kinds::is_binary_font(file).then(|| choices.among(&[1, 8, 13]));
        options.read.chars = choices.among(&[None, Some("AV")]).map(String::from);
        // With a cell, plain text is a names list.
        options.read.cell = choices.among(&[None, None, None, Some((8, 8))]);
        options.read.image = choices.among(&[true, true, false]).then(|| FOLDER.join("page.png"));
        options.levels.set(Lint::OutOfBounds, choices.among(&[Level::Allow, Level::Deny]));
        return Some(options);
    };
    let mut frames = 1;
    if let [_, _, _, _, 0xE0, 0xA5, low, high, ..] = *file {
        frames = u16::from_le_bytes([low, high]).max(1).into();
        // As a grid, an Aseprite file is decoded as a tileset's image is.
        options.read.format = choices.among(&[None, None, None, Some(Format::Grid)]);
    }
    options.read.kind = choices.among(&[Kind::Sheet, Kind::Sheet, Kind::Map, Kind::Font]);
    options.read.chars = Some("AV".to_owned());
    options.read.proportional = choices.among(&[false, true]);
    let across = choices.among(&[1, 2, 3]);
    options.read.cell = Some((width.div_ceil(across), height.div_ceil(across)));
    (u64::from(width) * u64::from(height) <= MOST_PIXELS / frames).then_some(options)
}

/// What a file that is no image says that it is.
fn kind_of(file: &[u8], options: &Options) -> Kind {
    if kinds::is_binary_font(file) {
        return Kind::Font;
    }
    let report = Report::new(options.levels.clone(), options.read.caller);
    match open_input(0, &mut Files::default(), &options.read, &report) {
        Ok((source, nature)) => kinds::of_document(&Document::new(&source, nature, false)),
        Err(_) => Kind::Sheet,
    }
}

fn ask_for_pixels(options: &mut Options, choices: &mut Choices) {
    let format: PixelFormat = choices.keyword();
    let is_indexed = |format: PixelFormat| format.word().starts_with("indexed");
    options.store.pixels = Some(format);
    options.store.encoding = Some(choices.keyword::<Encoding>());
    options.store.alpha = Some(choices.keyword::<Alpha>());
    options.store.palette =
        Some(choices.keyword()).filter(|palette| is_indexed(format) && !is_indexed(*palette));
    options.store.embed = choices.among(&[false, false, false, true]);
    // Some lints look at pixels.
    options.levels.set(choices.keyword(), Level::Warn);
}

fn sprite_pixels(outcome: &Outcome) -> u64 {
    let sprites = outcome.accepted().into_iter().flat_map(|module| &module.sheet.atlas.sprites);
    sprites.map(|sprite| u64::from(sprite.cut.size.0) * u64::from(sprite.cut.size.1)).sum()
}

fn answer(options: &Options) -> Outcome {
    let outcome = run(options);
    let messages = outcome.report.render_all(Style::Plain);
    assert!(!messages.contains(|character: char| character.is_control() && character != '\n'));
    if outcome.report.errors() == 0 {
        let module = outcome.accepted().expect("a run with no error gives a module");
        assert_eq!(module.pixels.is_some(), outcome.options.store.pixels.is_some());
        standalone_module(module, &outcome.options, &quote::quote!(runtime), &Bulk::default());
    }
    outcome
}
