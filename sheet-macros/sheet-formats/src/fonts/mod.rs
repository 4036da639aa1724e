//! Fonts. Each kind of source fills a `Draft`, from which the wanted glyphs become a `Font`.

mod bmfont;
mod coverage;
mod damage;
mod draft;
mod grid;
mod ink;
mod look;
mod part;
mod selection;
#[cfg(feature = "truetype")]
mod truetype;

use sheet_model::diagnostic::{Blame, Diagnostic, Report, Stop};
use sheet_model::font::Font;
use sheet_model::limits;
use sheet_model::options::{Opt, ReadOptions};
use sheet_model::source::{Source, Span, Text};

use self::damage::damaged;
use self::draft::Draft;
pub use self::look::Look;
use self::selection::lint_range_in_chars;
use crate::document::{Document, Nature, open};
use crate::files::{Files, cannot_read};
use crate::kinds::{is_binary_bmfont, is_outline_font};

/// Reads the module's one input as a font.
pub fn read(
    files: &mut Files,
    options: &ReadOptions,
    look: Look,
    report: &Report,
) -> Result<Font, Stop> {
    let (draft, has_errors) = report.watch(|| read_draft(files, options, look, report));
    if has_errors {
        return Err(Stop);
    }
    let (mut font, backdrops) = draft?.finish(report)?;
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
) -> Result<Draft, Stop> {
    let name = &options.inputs[0].path;
    let unreadable =
        |error| report.fatal(cannot_read(name, &error, options).blame(Blame::Input(0)));
    let path = options.resolve(name).map_err(unreadable)?;
    let start = files.read_start(&path, 16).map_err(unreadable)?;
    let add_source = |text: Text| {
        let name = name.display().to_string();
        report.add_source(|id| Source::new(id, 0, name, path.clone(), text))
    };

    if is_outline_font(&start) {
        let source = add_source(Text::default());
        if start.starts_with(b"wOF") {
            let diagnostic = Diagnostic::new("this is a WOFF font, which is not read")
                .help("use the `.ttf` or `.otf` that it was made from, or convert it to one");
            return Err(report.fatal(diagnostic.at(source.start())));
        }
        lint_range_in_chars(false, options, report)?;
        return read_truetype(&source, files, options, look, report);
    }

    let (source, nature) = if is_binary_bmfont(&start) {
        let bytes = files.read(&path, limits::METADATA_BYTES).map_err(unreadable)?;
        let text = bmfont::binary::as_text(&bytes)
            .map_err(|reason| report.fatal(damaged(reason, add_source(Text::default()).start())))?;
        (add_source(text), Nature::Text)
    } else {
        open(&path, name, 0, files, options, report)?
    };
    let span = source.start();
    match nature {
        Nature::Image | Nature::Aseprite => {
            refuse_unused(&[Opt::Size], "a grid of glyphs", span, options, report);
            if options.chars.is_some() {
                let what = "a grid whose cells `chars` names";
                refuse_unused(&[Opt::Ranges], what, span, options, report);
            }
            lint_range_in_chars(true, options, report)?;
            grid::read(&source, files, options, look, report)
        }
        Nature::Text => {
            let unused = [Opt::Size, Opt::Cell];
            refuse_unused(&unused, "a BMFont", span, options, report);
            lint_range_in_chars(false, options, report)?;
            bmfont::read(&Document::new(&source, nature, false), files, options, look, report)
        }
    }
}

#[cfg(feature = "truetype")]
fn read_truetype(
    source: &Source,
    files: &mut Files,
    options: &ReadOptions,
    look: Look,
    report: &Report,
) -> Result<Draft, Stop> {
    let unused = [Opt::Cell, Opt::Image, Opt::ColorKey];
    refuse_unused(&unused, "a TrueType or OpenType font", source.start(), options, report);
    truetype::read(source, files, options, look, report)
}

#[cfg(not(feature = "truetype"))]
fn read_truetype(
    source: &Source,
    _: &mut Files,
    _: &ReadOptions,
    _: Look,
    report: &Report,
) -> Result<Draft, Stop> {
    let message = "reading a TrueType or OpenType font needs the feature `truetype`";
    let help = report.caller().enable("truetype");
    Err(report.fatal(Diagnostic::new(message).at(source.start()).help(help)))
}

/// Reports each of these options that is set, since the user expects it to do something.
fn refuse_unused(unused: &[Opt], what: &str, span: Span, options: &ReadOptions, report: &Report) {
    for &option in unused {
        if options.is_set(option) && !options.is_one_of_many {
            let message = format!("`{}` has no effect on {what}", option.row().name);
            report.error(Diagnostic::new(message).at(span).help("leave it out").blame(option));
        }
    }
}
