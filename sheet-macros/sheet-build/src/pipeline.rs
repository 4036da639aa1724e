//! The order of the stages. The macro, the build script and the command all come in here.

use std::mem;

use sheet_codegen::colors::Recoloring;
use sheet_codegen::index::{Contents, Context};
use sheet_codegen::module::{Module, Origin, Part, Parts};
use sheet_codegen::pixels::{Pixels, Plan, check_budget};
use sheet_formats::atlases::{extruded, loose};
use sheet_formats::files::{Files, Snapshot};
use sheet_formats::image::{decode_pages, embed};
use sheet_formats::recipe::Settings;
use sheet_model::atlas::Atlas;
use sheet_model::diagnostic::{Caller, Report, Stop};
use sheet_model::index::Index;
use sheet_model::kind::Kind;
use sheet_model::options::{Options, ReadOptions};
use sheet_model::pages::{Embedding, Pages};
use sheet_model::sheet::Sheet;

use crate::call::Call;
use crate::draft::{Draft, Soundness};
use crate::{colors, indexed, join, lints, scaling, sheets, variants};

/// As far as a run got, and all that it has to say.
pub struct Outcome {
    /// The call's, joined with those of its recipe.
    pub options: Options,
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
    /// Every entry could be read, but its files, its pixels or its tables could not be made.
    Unfinished {
        /// What became of each.
        parts: Box<Parts>,
        /// The decoded pages, if anything has needed them.
        pages: Option<Pages>,
    },
    /// All of it was made, though a lint or the budget may still deny it.
    Whole {
        /// All that code is generated from.
        module: Box<Module>,
        /// The decoded pages, if anything has needed them.
        pages: Option<Pages>,
    },
}

impl Product {
    /// The parts and the pages of a module all of whose entries could be read, to show or compare.
    pub fn into_parts(self) -> Option<(Parts, Option<Pages>)> {
        match self {
            Self::Whole { module, pages } => Some((Parts::from(*module), pages)),
            Self::Unfinished { parts, pages } => Some((*parts, pages)),
            Self::Flawed(_) | Self::Nothing => None,
        }
    }
}

impl Outcome {
    /// The module, if the run had no error.
    pub fn accepted(&self) -> Option<&Module> {
        match &self.product {
            Product::Whole { module, .. } if self.report.errors() == 0 => Some(module),
            Product::Whole { .. }
            | Product::Unfinished { .. }
            | Product::Flawed(_)
            | Product::Nothing => None,
        }
    }

    /// Takes the module and its recoloured pages, if the run had no error and they can be decoded.
    pub fn take_with_pages(&mut self) -> Option<(Box<Module>, Pages)> {
        self.accepted()?;
        let Product::Whole { module, pages } = mem::replace(&mut self.product, Product::Nothing)
        else {
            return None;
        };
        let atlas = &module.sheet.atlas;
        let pages = pages
            .or_else(|| decode_to_show(atlas, &self.options, &mut self.files, &self.report))?;
        if !self.options.needs_pictures() {
            lints::check_losses(atlas, &pages, &self.report);
        }
        (self.report.errors() == 0).then_some((module, pages))
    }
}

/// Decodes and recolours the pages of a run that had no need of them.
///
/// Such a run has no `colors`, so there is no palette to read.
pub fn decode_to_show(
    atlas: &Atlas,
    options: &Options,
    files: &mut Files,
    report: &Report,
) -> Option<Pages> {
    let pages = decode_pages(atlas, files, report).ok()?;
    recoloring(options).apply(atlas, pages, None, files.cache(), report).ok()
}

/// How a call's pixels are stored, if they are.
pub fn plan(options: &Options) -> Option<Plan> {
    Plan::of(&options.store, options.read.kind)
}

/// How a call's pages are coloured.
pub fn recoloring(options: &Options) -> Recoloring {
    Recoloring::of(&options.color, options.read.key(), plan(options))
}

/// Reads and checks what the options name.
pub fn run(options: &Options) -> Outcome {
    run_with(options, Files::default())
}

/// Like [`run`], with what an earlier run has learnt of the folders.
pub fn run_with(options: &Options, mut files: Files) -> Outcome {
    let mut report = Report::new(options.levels.clone(), options.read.caller);
    let asked = options;
    let call = Call::of(asked, &mut files, &report);
    let Settings { options, places } = &call.settings;
    // Live art must know what the files held, and it may be the recipe that asks for that.
    if options.store.live && files.snapshot().is_none() {
        return run_with(asked, files.with_snapshot());
    }
    report.adopt(options.levels.clone(), options.read.caller);
    let mut product = report.within(places, || match read(&call, &mut files, &report) {
        Ok(draft) => finish(draft, options, &mut files, &report),
        Err(Stop) => Product::Nothing,
    });
    if options.store.live
        && let Product::Whole { module, .. } = &mut product
    {
        // If a path is not Unicode there are no bytes, and the program reads the files as it starts.
        let snapshot = files.snapshot().and_then(Snapshot::to_bytes).unwrap_or_default();
        let first = asked.read.inputs.first().and_then(|input| input.path.file_name());
        let source = first.unwrap_or_default().to_string_lossy().into_owned();
        module.origin = Some(Origin { source, call: asked.to_words(), snapshot });
    }
    Outcome { options: call.settings.options, product, report, files }
}

/// From the call to a sheet and what indexes it.
fn read(call: &Call, files: &mut Files, report: &Report) -> Result<Draft<(Sheet, Index)>, Stop> {
    // A recipe with a fault may have lost a part that the rest depends on.
    if report.errors() > 0 {
        return Err(Stop);
    }
    let options = &call.settings.options;
    options.check_kind(report)?;
    options.check(report)?;
    let draft = match options.read.kind {
        Kind::Sheet => sheets::read(call, files, report)?
            .then(report, |selected, _| Ok((selected, Index::Sheet)))?,
        Kind::Map | Kind::World => Draft::of(report, || indexed::read_map(options, files, report))?,
        Kind::Font => Draft::of(report, || indexed::read_font(options, files, report))?,
    };
    draft.then(report, |(selected, index), soundness| {
        Ok((variants::name(selected, &index, soundness, &options.enums, report), index))
    })
}

/// Lints a sheet, and adds the files and the pixels that its options ask for.
fn finish(
    draft: Draft<(Sheet, Index)>,
    options: &Options,
    files: &mut Files,
    report: &Report,
) -> Product {
    let Draft { value: (mut sheet, mut index), mut soundness } = draft;
    join::describe_pages(&mut sheet.atlas, &options.read);
    let atlas = &sheet.atlas;
    lints::check_pages(atlas, options.store.embed || options.needs_pictures(), report);
    lints::check_sprites(atlas, report);
    // The command has the pixels whenever it shows them.
    let has_pixels = options.store.embed
        || options.needs_pictures()
        || options.read.caller.outermost() == Caller::Command;
    if soundness == Soundness::Whole
        && scaling::check_is_seen(atlas, has_pixels, report)
            .and_then(|()| {
                scaling::apply(&mut sheet.atlas, &mut index, &options.read, files, report)
            })
            .is_err()
    {
        soundness = Soundness::Flawed;
    }
    let atlas = &sheet.atlas;

    let embedded = if options.store.embed {
        embedding(atlas, &index, &options.read, files, report).into()
    } else {
        Part::NotAskedFor
    };
    // What failed to be embedded would fail to be decoded, with the same message.
    let can_decode = soundness == Soundness::Whole && !embedded.has_failed();
    let pages = if can_decode { decode(atlas, options, files, report) } else { None };
    let pixels = match (plan(options), &pages) {
        (None, _) => Part::NotAskedFor,
        (Some(_), None) => Part::Failed,
        (Some(plan), Some(pages)) => Pixels::make(atlas, pages, plan, files.cache(), report).into(),
    };
    let contents = match soundness {
        Soundness::Whole => {
            let fps = options.read.fps();
            Contents::make(index, Context { sheet: &sheet, pixels: pixels.made(), fps, report })
        }
        Soundness::Flawed => Err(Box::new(index)),
    };
    let parts = Parts { sheet, embedded, pixels, contents };
    let atlas = &parts.sheet.atlas;
    check_budget(parts.kind(), atlas, parts.pixels.made(), parts.counted(), &options.store, report);

    if soundness == Soundness::Flawed {
        return Product::Flawed(Box::new(parts.sheet));
    }
    match parts.assemble() {
        Ok(module) => Product::Whole { module: Box::new(module), pages },
        Err(parts) => Product::Unfinished { parts, pages },
    }
}

/// The files for an engine. Tiles meet edge to edge on the screen, so they get pages of their own,
/// and loose images share some.
fn embedding(
    atlas: &Atlas,
    index: &Index,
    options: &ReadOptions,
    files: &mut Files,
    report: &Report,
) -> Result<Embedding, Stop> {
    let atlas = match index {
        Index::Map(_) => extruded::repack(atlas, files, report)?,
        Index::Sheet => loose::repack(atlas, files, report)?,
        Index::Font(_) => atlas.clone(),
    };
    embed(atlas, options, files, report)
}

/// Decodes the pages, lints their pixels and recolours them, if anything needs that.
fn decode(atlas: &Atlas, options: &Options, files: &mut Files, report: &Report) -> Option<Pages> {
    if !options.needs_pictures() && !lints::needs_pixels(atlas, report) {
        return None;
    }
    let pages = decode_pages(atlas, files, report).ok()?;
    if options.needs_pictures() {
        lints::check_pixels(atlas, &pages, report);
    } else {
        lints::check_looks(atlas, &pages, report);
    }
    let wanted = colors::wanted(&options.color, &options.read, files, report).ok()?;
    recoloring(options).apply(atlas, pages, wanted, files.cache(), report).ok()
}
