//! One input, from its path to its atlas.

use std::rc::Rc;

use sheet_model::atlas::Atlas;
use sheet_model::diagnostic::{Diagnostic, Report, Stop};
use sheet_model::format::Format;
use sheet_model::kind::Kind;
use sheet_model::options::{Opt, ReadOptions};
use sheet_model::source::Source;

use super::reader::{Frames, Reader};
use super::{bare_image, formats, hulls};
use crate::document::{Document, open_input};
use crate::files::Files;
use crate::image::{Finder, attach_images};
use crate::kinds;

/// One input, as its file describes it.
pub struct Read {
    pub format: Format,
    pub source: Rc<Source>,
    pub atlas: Atlas,
    pub frames: Frames,
}

/// Reads the module's input with this index, and finds its images.
pub fn read(
    input: usize,
    files: &mut Files,
    options: &ReadOptions,
    report: &Report,
) -> Result<Read, Stop> {
    let (source, nature) = open_input(input, files, options, report)?;
    let document = Document::new(&source, nature, options.cell.is_some());
    let Some(format) = options.format.or_else(|| Some(formats::detect(&document)?.0)) else {
        return Err(report.fatal(unrecognised(&document, options)));
    };
    let (atlas, frames) = read_as(format, &document, files, options, report)?;
    Ok(Read { format, source: source.clone(), atlas, frames })
}

/// Reads a document in a known format, and finds its images.
pub fn read_as(
    format: Format,
    document: &Document<'_>,
    files: &mut Files,
    options: &ReadOptions,
    report: &Report,
) -> Result<(Atlas, Frames), Stop> {
    let mut finder = Finder::new(formats::image_stems);
    let mut reader = Reader::new(&mut finder, files, options, report);
    let (result, has_errors) =
        report.watch(|| (formats::record(format).read)(document, &mut reader));
    result?;
    let Reader { mut atlas, frames, .. } = reader;
    if atlas.sprites.is_empty() {
        // An earlier error already explains why there are none.
        if !has_errors {
            report.error(no_sprites(document.source, format));
        }
        return Err(Stop);
    }
    check_names(&atlas, report)?;
    attach_images(&mut atlas, &mut finder, files, options, report)?;
    super::related::name_images_from(document.source, &mut atlas.pages, report);
    if format == Format::NamesList {
        bare_image::check_is_still(&atlas.pages[0], files, report)?;
    }
    hulls::separate(&mut atlas, files, options, report)?;
    Ok((atlas, frames))
}

/// Refuses names and paths whose bytes were not UTF-8, wherever a format has taken them from.
fn check_names(atlas: &Atlas, report: &Report) -> Result<(), Stop> {
    for page in &atlas.pages {
        report.check_text(page.named.as_deref().unwrap_or_default(), page.span)?;
    }
    for sprite in &atlas.sprites {
        report.check_text(&sprite.name, sprite.origin.name)?;
    }
    for clip in &atlas.clips {
        report.check_text(&clip.name, clip.span)?;
    }
    Ok(())
}

fn no_sprites(source: &Source, format: Format) -> Diagnostic {
    Diagnostic::new("this atlas has no sprites")
        .at(source.start())
        .note(format!("it was read as `{format}`"))
        .help("export it again with its sprites")
}

fn unrecognised(document: &Document<'_>, options: &ReadOptions) -> Diagnostic {
    if let Some(error) = document.syntax_error()
        && formats::may_be_broken_atlas(document)
    {
        return error.clone();
    }
    let start = document.source.start();
    if document.source.text.trim().is_empty() {
        let diagnostic = Diagnostic::new("this file is empty, so it has no sprites");
        return diagnostic.at(start).help("export it again");
    }
    if let kind @ (Kind::Font | Kind::World) = kinds::of_document(document) {
        return kinds::misplaced(kind, options).at(start);
    }
    for format in formats::ALL {
        if let Some(diagnostic) = (formats::record(format).explain_lookalike)(document) {
            return diagnostic;
        }
    }
    let example = Opt::Format.spell(options.caller, "names_list");
    let help = format!(
        "export it as Starling XML or TexturePacker JSON; or if it is an atlas, name its format, \
         as in {example}"
    );
    Diagnostic::new("this is in no format that is known").at(start).help(help)
}
