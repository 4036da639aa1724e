//! From a module's input and its fallbacks to the readers of their formats, and on to a font.

use std::path::Path;
use std::rc::Rc;

use sheet_model::diagnostic::{Blame, Report, Stop};
use sheet_model::font::{Font, Icon};
use sheet_model::options::{Opt, ReadOptions};
use sheet_model::source::{Source, Text};

use super::draft::Draft;
use super::formats::{self, Record};
use super::ink;
use super::look::Look;
use super::request::Request;
use super::selection::lint_range_in_chars;
use super::unused::refuse_unused;
use crate::document::{Document, Likeness, Nature, open};
use crate::files::{Files, cannot_read};

/// Reads the module's one input, and its fallbacks, as a font.
pub fn read(
    files: &mut Files,
    options: &ReadOptions,
    look: Look,
    report: &Report,
) -> Result<Font, Stop> {
    let (drafted, has_errors) = report.watch(|| read_draft(files, options, look, report));
    if has_errors {
        return Err(Stop);
    }
    let (draft, icons) = drafted?;
    let (mut font, backdrops) = draft.finish(icons, report)?;
    if look.format.is_some() {
        ink::prepare(&mut font, &backdrops, files, options, look, report)?;
    }
    Ok(font)
}

fn read_draft(
    files: &mut Files,
    options: &ReadOptions,
    look: Look,
    report: &Report,
) -> Result<(Draft, Vec<Icon>), Stop> {
    let first = File::open(&options.inputs[0].path, Blame::Input(0), files, options, report)?;
    let mut fallbacks = Vec::new();
    for (index, name) in options.fallback.iter().flatten().enumerate() {
        fallbacks.push(File::open(name, Opt::Fallback.entry(index), files, options, report)?);
    }
    refuse_unused_by_all(&first, &fallbacks, options, report);
    lint_range_in_chars(first.nature != Nature::Text, options, report)?;

    let mut request = Request::new(files, options, look, report)?;
    let mut draft = first.read(files, options, &mut request, report)?;
    // These two describe the first font's own image. The request has what `chars` keeps.
    let options_of_rest = ReadOptions { chars: None, image: None, ..options.clone() };
    for fallback in &fallbacks {
        draft.fall_back_on(fallback.read(files, &options_of_rest, &mut request, report)?);
    }
    let icons = request.finish(draft.span, options, report)?;
    Ok((draft, icons))
}

fn refuse_unused_by_all(first: &File, fallbacks: &[File], options: &ReadOptions, report: &Report) {
    let mut unused = first.format.unused.to_vec();
    unused.retain(|option| {
        *option == Opt::Image || fallbacks.iter().all(|file| file.format.unused.contains(option))
    });
    refuse_unused(&unused, first.format.name, first.source.start(), options, report);
}

/// A font's file, whose format is known.
struct File {
    source: Rc<Source>,
    nature: Nature,
    format: &'static Record,
}

impl File {
    fn open(
        name: &Path,
        blame: Blame,
        files: &mut Files,
        options: &ReadOptions,
        report: &Report,
    ) -> Result<Self, Stop> {
        let unreadable = |error| report.fatal(cannot_read(name, &error, options).blame(blame));
        let path = options.resolve(name).map_err(unreadable)?;
        let start = files.read_start(&path, 16).map_err(unreadable)?;
        if let Some(format) = formats::of_start(&start) {
            let name = name.display().to_string();
            let source = report.add_source(|id| Source::new(id, 0, name, path, Text::default()));
            return Ok(Self { source, nature: Nature::Text, format });
        }
        let (source, nature) = open(&path, name, 0, files, options, report)?;
        let format = {
            let document = Document::new(&source, nature, false);
            formats::ALL.iter().find(|format| format.likeness(&document) != Likeness::No)
        };
        Ok(Self { source, nature, format: format.unwrap_or(&formats::BMFONT) })
    }

    fn read(
        &self,
        files: &mut Files,
        options: &ReadOptions,
        request: &mut Request,
        report: &Report,
    ) -> Result<Draft, Stop> {
        let document = Document::new(&self.source, self.nature, false);
        (self.format.read)(&document, files, options, request, report)
    }
}
