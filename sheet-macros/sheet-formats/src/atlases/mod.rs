//! The formats of atlases.
//!
//! Each format's module knows its own syntax, fills the common model through a `Reader`, and offers
//! all that it knows as one `Record`. `formats` lists the records, and [`read`] uses them.

// The formats.
mod aseprite;
mod aseprite_json;
mod bare_image;
mod cocos_plist;
mod dragonbones_json;
pub mod frame_table;
mod gdx_atlas;
mod generic_xml;
pub mod ldtk;
mod names_list;
mod rect_list;
mod starling_xml;
mod texturepacker_json;
pub mod tiled;

// What they share.
mod cells;
pub mod extruded;
mod hulls;
pub mod loose;
pub mod made_pages;
pub mod packed;
mod reader;
mod record;
mod related;
mod repacking;
mod slices;
mod tag_names;
mod tags;
mod texture_atlas;
mod timeline;

// What combines them.
pub mod formats;
mod input;

pub use self::cells::Grid;
pub use self::input::{Read, read, read_as};
pub use self::reader::{Frames, Reader, too_many};
pub use self::related::name_images_from;
pub use self::starling_xml::RELATED_ATLAS;
