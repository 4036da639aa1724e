//! A source that is a file: an image, an Aseprite file, an atlas or a recipe.

use sheet_formats::files::Files;
use sheet_formats::image::decode_pages;
use sheet_formats::recipe::Settings;
use sheet_model::diagnostic::{Report, Stop};
use sheet_model::index::Index;
use sheet_model::options::Options;
use sheet_model::pages::Pages;
use sheet_model::sheet::Sheet;

use crate::call::Call;
use crate::{join, lints, scaling, sheets, variants};

/// Reads and lints the options' one input.
///
/// A recipe says how its art is read, as it does where it is a source of another. How the art is
/// coloured and stored is for the module that reads the packed atlas to say.
pub fn read(
    options: &Options,
    files: &mut Files,
    report: &mut Report,
) -> Result<(Sheet, Pages), Stop> {
    let call = Call::of(options, files, report);
    stop_on_errors(report)?;
    let Settings { options: settled, places } = &call.settings;
    report.adopt(settled.levels.clone(), settled.read.caller);
    let read = report.within(places, || read_call(&call, files, report));
    report.adopt(options.levels.clone(), options.read.caller);
    read
}

fn read_call(call: &Call, files: &mut Files, report: &Report) -> Result<(Sheet, Pages), Stop> {
    let options = &call.settings.options;
    options.check_kind(report)?;
    options.check(report)?;
    let draft = sheets::read(call, files, report)?;
    let mut sheet =
        variants::name(draft.value, &Index::Sheet, draft.soundness, &options.enums, report);
    let atlas = &mut sheet.atlas;
    join::describe_pages(atlas, &options.read);
    lints::check_pages(atlas, true, report);
    lints::check_sprites(atlas, report);
    stop_on_errors(report)?;
    scaling::apply(atlas, &mut Index::Sheet, &options.read, files, report)?;

    let pages = decode_pages(atlas, files, report)?;
    lints::check_pixels(atlas, &pages, report);
    stop_on_errors(report)?;

    for clip in &mut atlas.clips {
        clip.fps = clip.fps.or(options.read.fps);
    }
    atlas
        .renames
        .retain(|(name, _)| options.enums.rename.iter().all(|(renamed, _)| renamed != name));
    atlas.renames.extend(options.enums.rename.iter().cloned());
    Ok((sheet, pages))
}

fn stop_on_errors(report: &Report) -> Result<(), Stop> {
    if report.errors() == 0 { Ok(()) } else { Err(Stop) }
}
