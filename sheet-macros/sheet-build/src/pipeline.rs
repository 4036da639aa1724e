//! The order of the stages. The macro, the build script and the command all come in here.

use sheet_codegen::colors::Recoloring;
use sheet_codegen::module::{Module, Part};
use sheet_codegen::pixels::{Pixels, Plan, check_budget};
use sheet_formats::files::Files;
use sheet_formats::image::{decode_pages, embed};
use sheet_model::atlas::Atlas;
use sheet_model::color::parse_rgb;
use sheet_model::diagnostic::{Report, Stop};
use sheet_model::options::Options;
use sheet_model::pages::Pages;
use sheet_model::sheet::Sheet;

use crate::draft::{Draft, Soundness};
use crate::{colors, join, lints, select, variants};

/// As far as a run got, and all that it has to say.
pub struct Outcome {
    /// What was made.
    pub product: Product,
    /// Every error and warning.
    pub report: Report,
    /// What was opened.
    pub files: Files,
}

/// As far as a run got.
pub enum Product {
    /// An option is wrong, or an input could not be read at all.
    Nothing,
    /// Some of its entries are blank or missing. It can be shown, but not compiled.
    Flawed(Box<Sheet>),
    /// Every entry could be read, though a lint may still deny it.
    Whole {
        /// All that code is generated from.
        module: Box<Module>,
        /// The decoded pages, if anything has needed them.
        pages: Option<Pages>,
    },
}

impl Outcome {
    /// The module, if the run had no error.
    pub fn accepted(&self) -> Option<&Module> {
        match &self.product {
            Product::Whole { module, .. } if self.report.errors() == 0 => Some(module),
            Product::Whole { .. } | Product::Flawed(_) | Product::Nothing => None,
        }
    }
}

/// Reads and checks what the options name.
pub fn run(options: &Options) -> Outcome {
    run_with(options, Files::default())
}

/// Like [`run`], with what an earlier run has learnt of the folders.
pub fn run_with(options: &Options, mut files: Files) -> Outcome {
    let report = Report::new(options.levels.clone(), options.caller);
    let product = match read(options, &mut files, &report) {
        Ok(sheet) => finish(sheet, options, &mut files, &report),
        Err(Stop) => Product::Nothing,
    };
    Outcome { product, report, files }
}

/// From the options to a sheet, with no pixel decoded.
fn read(options: &Options, files: &mut Files, report: &Report) -> Result<Draft<Sheet>, Stop> {
    options.check(report)?;
    Draft::of(report, || join::read(options, files, report))?
        .then(report, |inputs, soundness| Ok(join::join(inputs, soundness, options, report)))?
        .then(report, |joined, soundness| select::select(joined, soundness, options, report))?
        .then(report, |selected, soundness| {
            Ok(variants::name(selected, soundness, options, report))
        })
}

/// Lints a sheet, and adds the files and the pixels that its options ask for.
fn finish(draft: Draft<Sheet>, options: &Options, files: &mut Files, report: &Report) -> Product {
    let Draft { value: mut sheet, soundness } = draft;
    describe_pages(&mut sheet.atlas, options);
    let atlas = &sheet.atlas;
    lints::check_pages(atlas, options.embed || options.needs_pictures(), report);
    lints::check_sprites(atlas, report);

    let embedded =
        if options.embed { embed(atlas, files, report).into() } else { Part::NotAskedFor };
    // What failed to be embedded would fail to be decoded, with the same message.
    let can_decode = soundness == Soundness::Whole && !matches!(embedded, Part::Failed);
    let pages = if can_decode { decode(atlas, options, files, report) } else { None };
    let pixels = match (Plan::of(options), &pages) {
        (None, _) => Part::NotAskedFor,
        (Some(_), None) => Part::Failed,
        (Some(plan), Some(pages)) => Pixels::make(atlas, pages, plan, report).into(),
    };
    check_budget(atlas, pixels.made(), embedded.made().map(Vec::as_slice), options, report);

    match soundness {
        Soundness::Whole => {
            Product::Whole { module: Box::new(Module { sheet, embedded, pixels }), pages }
        }
        Soundness::Flawed => Product::Flawed(Box::new(sheet)),
    }
}

/// Adds what the options say of the pages, for the decoder and for engines alike.
fn describe_pages(atlas: &mut Atlas, options: &Options) {
    let key = options.color_key.as_deref().and_then(parse_rgb);
    for page in &mut atlas.pages {
        page.is_premultiplied |= options.premultiplied;
        page.color_key = page.color_key.or(key);
    }
}

/// Decodes the pages, lints their pixels and recolours them, if anything needs that.
fn decode(atlas: &Atlas, options: &Options, files: &mut Files, report: &Report) -> Option<Pages> {
    if !options.needs_pictures() && !lints::needs_pixels(atlas, report) {
        return None;
    }
    let pages = decode_pages(atlas, files, report).ok()?;
    lints::check_pixels(atlas, &pages, report);
    let wanted = colors::wanted(options, files, report).ok()?;
    Recoloring::of(options).apply(atlas, pages, wanted, report).ok()
}
