//! The table of map formats. A map is recognised without the feature `maps`, so that one which is
//! given as a sheet or a font gets the right advice.

use sheet_model::kind::Kind;
#[cfg(feature = "maps")]
use sheet_model::{
    diagnostic::{Report, Stop},
    map::Map,
    options::ReadOptions,
};

use crate::atlases::ldtk;
use crate::atlases::tiled::signatures;
use crate::document::{Document, Likeness, Nature};
#[cfg(feature = "maps")]
use crate::files::Files;

/// The `bool` says whether the blank tiles of a picture are tiles too.
#[cfg(feature = "maps")]
type Read = fn(&Document<'_>, &mut Files, &ReadOptions, bool, &Report) -> Result<Map, Stop>;

/// All that the rest of the pipeline may know of a format.
pub struct Record {
    /// Whether one of its files is a map, or a whole world.
    pub kind: Kind,
    /// Those that only this format has among the files of a game, in lower case.
    pub extensions: &'static [&'static str],
    pub recognise: fn(&Document<'_>) -> Likeness,
    /// Whether the option `cell` gives its grid.
    pub takes_cell: bool,
    #[cfg(feature = "maps")]
    pub(super) read: Read,
}

/// Every format. The first that a document is like wins.
pub const ALL: &[Record] = &[
    Record {
        kind: Kind::Map,
        extensions: &[],
        recognise: |document| Likeness::perhaps_if(document.nature != Nature::Text),
        takes_cell: true,
        #[cfg(feature = "maps")]
        read: |_, files, options, keeps_blanks, report| {
            super::picture::read(files, options, keeps_blanks, report)
        },
    },
    Record {
        kind: Kind::Map,
        extensions: &["tmx", "tmj"],
        recognise: |document| Likeness::sure_if(signatures::is_map(document)),
        takes_cell: false,
        #[cfg(feature = "maps")]
        read: |document, files, options, _, report| {
            super::tiled::read(document, files, options, report)
        },
    },
    Record {
        kind: Kind::World,
        extensions: &["world"],
        recognise: |document| Likeness::sure_if(signatures::is_world(document)),
        takes_cell: false,
        #[cfg(feature = "maps")]
        read: |document, files, options, _, report| {
            super::world::read_file(document, files, options, report)
        },
    },
    Record {
        kind: Kind::World,
        extensions: &["ldtk"],
        recognise: |document| Likeness::sure_if(ldtk::is_project(document)),
        takes_cell: false,
        #[cfg(feature = "ldtk")]
        read: |document, files, options, _, report| {
            super::ldtk::read(document, files, options, report)
        },
        #[cfg(all(feature = "maps", not(feature = "ldtk")))]
        read: |document, _, options, _, report| {
            Err(report.fatal(ldtk::needs_feature(options.caller).at(document.source.start())))
        },
    },
];
