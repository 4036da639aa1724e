//! Reading a map or a font, each of which brings the atlas that it indexes.

use sheet_formats::files::Files;
use sheet_model::diagnostic::{Blame, Diagnostic, Report, Stop};
use sheet_model::index::Index;
use sheet_model::options::Options;

use crate::select::Selected;

type Indexed = Result<(Selected, Index), Stop>;

#[cfg(feature = "maps")]
pub fn read_map(options: &Options, files: &mut Files, report: &Report) -> Indexed {
    // A blank tile shows the background, so it can't be left out where there is one.
    let keeps_blanks = options.color.background.is_some();
    let map = sheet_formats::maps::read(files, &options.read, keeps_blanks, report)?;
    Ok((Selected::all(vec![map.format], map.atlas, &options.read, report)?, Index::Map(map.world)))
}

#[cfg(feature = "fonts")]
pub fn read_font(options: &Options, files: &mut Files, report: &Report) -> Indexed {
    let look = sheet_formats::fonts::Look::of(&options.color, &options.store);
    let font = sheet_formats::fonts::read(files, &options.read, look, report)?;
    Ok((Selected::all(Vec::new(), font.atlas, &options.read, report)?, Index::Font(font.face)))
}

#[cfg(not(feature = "maps"))]
pub fn read_map(options: &Options, _: &mut Files, report: &Report) -> Indexed {
    // That feature brings `maps` with it, so one step is enough.
    let mut inputs = options.read.inputs.iter();
    let is_ldtk = inputs.any(|input| sheet_model::paths::has_extension(&input.path, &["ldtk"]));
    Err(report.fatal(needs_feature(if is_ldtk { "ldtk" } else { "maps" }, options)))
}

#[cfg(not(feature = "fonts"))]
pub fn read_font(options: &Options, _: &mut Files, report: &Report) -> Indexed {
    Err(report.fatal(needs_feature("fonts", options)))
}

#[cfg_attr(all(feature = "maps", feature = "fonts"), expect(dead_code))]
fn needs_feature(feature: &str, options: &Options) -> Diagnostic {
    Diagnostic::new(format!("reading a {} needs the feature `{feature}`", options.read.kind.word()))
        .help(options.read.caller.enable(feature))
        .blame(Blame::Input(0))
}
