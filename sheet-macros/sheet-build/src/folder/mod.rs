//! A folder, a pattern or a list of images as a source, for a module and for the packer alike.

mod described;
mod images;
mod listing;
mod search;

use sheet_model::atlas::Atlas;
use sheet_model::diagnostic::{Diagnostic, Report, Stop};
use sheet_model::options::Options;
use sheet_model::source::Span;

pub use self::described::options_for;
pub use self::images::Images;
pub use self::listing::Listing;
#[cfg(feature = "pack")]
pub use self::listing::note_of;
pub use self::search::Search;
use crate::join;

/// Refuses the options that say how to read one file, where the sources are only folders or a list.
pub fn check_options(options: &Options, what: &str, report: &Report) -> Result<(), Stop> {
    let Some(option) = described::OF_FILES.into_iter().find(|option| options.is_set(*option))
    else {
        return Ok(());
    };
    let message = format!("`{}` has no effect on {what}", option.row().name);
    let help = "name the files as sources, or leave it out";
    Err(report.fatal(Diagnostic::new(message).help(help).blame(option)))
}

/// Makes an atlas that lies in a folder a part of that, under this name.
pub fn adopt(atlas: &mut Atlas, name: &str, span: Span) {
    join::make_group(atlas, name, span);
    // A folder is one source, so it is at most one group, and no tileset.
    atlas.groups.clear();
    for sprite in &mut atlas.sprites {
        sprite.tile_id = None;
    }
}
