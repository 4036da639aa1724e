//! The one table of options. The macro, the command's flags and recipes are all made from it.
//!
//! A row stands in the struct of the stage that takes it. `under` is its heading in the help,
//! `needs` what it has no effect without, `for` the kinds of module that it means something to, and
//! `per` whether each of a recipe's sources may have its own.

use std::path::PathBuf;

use super::expansion::options;
use super::row::{Need, Row, Scope, Topic};
use super::slot::Slot;
use crate::color::{ColorChoice, Dither};
use crate::diagnostic::{Blame, Caller, Level, Levels};
use crate::encoding::{Alpha, Encoding};
use crate::format::Format;
use crate::kind::Kind;
use crate::naming::Names;
use crate::pixel_format::PixelFormat;
use crate::scaling::Filter;

const ANY: &[Kind] = &Kind::ALL;
const ALL_BUT_WORLDS: &[Kind] = &[Kind::Sheet, Kind::Map, Kind::Font];
const SHEETS: &[Kind] = &[Kind::Sheet];
const MAPS: &[Kind] = &[Kind::Map, Kind::World];
const FONTS: &[Kind] = &[Kind::Font];
const SHEETS_AND_MAPS: &[Kind] = &[Kind::Sheet, Kind::Map, Kind::World];
const SHEETS_AND_FONTS: &[Kind] = &[Kind::Sheet, Kind::Font];

options! {
    stages {
        /// What to read, and how.
        read: ReadOptions {
            pub caller: Caller,
            pub kind: Kind,
            pub inputs: Vec<Input>,
            /// What paths are relative to.
            pub base: PathBuf,
            /// The folder of the source file that calls the macro. Only a message's help uses it.
            pub calling_folder: Option<PathBuf>,
            /// These options serve other files too, so one that this file has no use for is no mistake.
            pub is_one_of_many: bool,
            /// Set where a running program makes its build's call again, with none of cargo's variables.
            pub rerun: Option<Rerun>,
        } rows {
            Format: format is Word(Option<Format>),
                help "Skip detection, which goes by content",
                example "starling_xml", placeholder "FORMAT",
                under Reading, needs Nothing, for SHEETS, per Source;
            Image: image is Path(Option<PathBuf>),
                help "The page's image, whatever the atlas says",
                example "\"assets/atlas.png\"", placeholder "FILE",
                under Reading, needs Nothing, for SHEETS_AND_FONTS, per Source;
            Project: project is Path(Option<PathBuf>),
                help "A map's Tiled project or file of object types [default: the nearest, in the map's folder or above]",
                example "\"assets/game.tiled-project\"", placeholder "FILE",
                under Reading, needs Nothing, for MAPS, per Module;
            Cell: cell is Size(Option<(u32, u32)>),
                help "The cells of a names list or a bare image: 16, or 16x24",
                example "16", placeholder "SIZE",
                under Reading, needs Nothing, for ALL_BUT_WORLDS, per Source;
            Margin: margin is Number(Option<u32>),
                help "The gap before the first cell",
                example "1", placeholder "PIXELS",
                under Reading, needs Cell, for SHEETS_AND_FONTS, per Source;
            Spacing: spacing is Number(Option<u32>),
                help "The gap between cells",
                example "1", placeholder "PIXELS",
                under Reading, needs Cell, for SHEETS_AND_FONTS, per Source;
            Fit: fit is Size(Option<(u32, u32)>),
                help "Scale each sprite to the largest size that fits a box: 24, or 32x24",
                example "24", placeholder "SIZE",
                under Reading, needs Nothing, for SHEETS, per Source;
            Scale: scale is Decimal(Option<f64>),
                help "Multiply every size and position, after any --fit",
                example "0.5", placeholder "FACTOR",
                under Reading, needs Nothing, for ANY, per Source;
            Filter: filter is Word(Option<Filter>),
                help "How pixels are scaled [default: nearest to enlarge by a whole number, and else smooth]",
                example "nearest", placeholder "FILTER",
                under Reading, needs Nothing, for ANY, per Source;
            Fps: fps is Number(Option<u32>),
                help "The pace of frames with no duration of their own [default: 10]",
                example "12", placeholder "FPS",
                under Reading, needs Nothing, for SHEETS, per Source;
            InferClips: infer_clips is Word(Option<bool>),
                help "Whether numbered names, and the cells of a grid, make clips [default: true]",
                example "false", placeholder "BOOL",
                under Reading, needs Nothing, for SHEETS, per Source;
            Only: only is Patterns(Option<Vec<String>>),
                help "Keep the sprites whose names match; * is any text, and ? any character",
                example "[\"hero_*\"]", placeholder "PATTERN",
                under Reading, needs Nothing, for SHEETS, per Source;
            Names: names is Word(Option<Names>),
                help "Name each Aseprite frame by its tag and its step there, as in walk_0",
                example "tags", placeholder "NAMES",
                under Reading, needs Nothing, for SHEETS, per Source;
            Layers: layers is Patterns(Option<Vec<String>>),
                help "Draw only the layers of an Aseprite file that match, hidden or not",
                example "[\"Body\", \"Hat*\"]", placeholder "PATTERN",
                under Reading, needs Nothing, for SHEETS, per Source;
            SharedSlices: shared_slices is Switch(bool),
                help "Make one slice of those that have the same name in several sources",
                example "", placeholder "",
                under Reading, needs Nothing, for SHEETS, per Module;
            Chars: chars is Text(Option<String>),
                help "The characters to keep, or those of a grid's cells, in order",
                example "\"0123456789\"", placeholder "TEXT",
                under Fonts, needs Nothing, for FONTS, per Module;
            Ranges: ranges is Patterns(Option<Vec<String>>),
                help "Keep the characters that the font has in a range, such as a-z or U+0400-U+04FF",
                example "[\"a-z\"]", placeholder "RANGE",
                under Fonts, needs Nothing, for FONTS, per Module;
            CharsFrom: chars_from is Paths(Option<Vec<PathBuf>>),
                help "Keep the characters of the texts in a Fluent, gettext, JSON, TOML, CSV or plain file",
                example "[\"text/de.ftl\"]", placeholder "FILE",
                under Fonts, needs Nothing, for FONTS, per Module;
            Size: size is Number(Option<u32>),
                help "The pixels to an em, for a TrueType or OpenType font",
                example "16", placeholder "PIXELS",
                under Fonts, needs Nothing, for FONTS, per Module;
            Fallback: fallback is Paths(Option<Vec<PathBuf>>),
                help "A font for the characters that those before it lack",
                example "[\"assets/kana.bdf\"]", placeholder "FILE",
                under Fonts, needs Nothing, for FONTS, per Module;
            Icons: icons is Patterns(Option<Vec<String>>),
                help "Keep the glyph that has this name, and give it a constant",
                example "[\"wifi\"]", placeholder "NAME",
                under Fonts, needs Nothing, for FONTS, per Module;
            Features: features is Patterns(Option<Vec<String>>),
                help "Apply an OpenType feature that swaps one glyph for one, such as tnum",
                example "[\"tnum\"]", placeholder "TAG",
                under Fonts, needs Nothing, for FONTS, per Module;
            Axes: axes is Settings(Vec<(String, f32)>),
                help "Set an axis of a variable font, as in wght=600",
                example "{ wght = 600 }", placeholder "TAG=VALUE",
                under Fonts, needs Nothing, for FONTS, per Module;
            Face: face is Number(Option<u32>),
                help "Which font of a collection to read [default: 0]",
                example "1", placeholder "INDEX",
                under Fonts, needs Nothing, for FONTS, per Module;
            Proportional: proportional is Switch(bool),
                help "Make each glyph of a grid as wide as its ink",
                example "", placeholder "",
                under Fonts, needs Cell, for FONTS, per Module;
            Premultiplied: premultiplied is Switch(bool),
                help "The page's colours are multiplied by their alpha, whatever the atlas says",
                example "", placeholder "",
                under Colors, needs Nothing, for ANY, per Source;
            ColorKey: color_key is Text(Option<String>),
                help "Make this colour transparent",
                example "\"#ff00ff\"", placeholder "COLOR",
                under Colors, needs Nothing, for ANY, per Source;
        }

        /// How to colour what was read.
        color: ColorOptions {} rows {
            Background: background is Text(Option<String>),
                help "Lay each sprite on this colour, so that it is opaque",
                example "\"#ffffff\"", placeholder "COLOR",
                under Colors, needs Pictures, for ANY, per Module;
            Invert: invert is Switch(bool),
                help "Swap dark and light",
                example "", placeholder "",
                under Colors, needs Pictures, for ANY, per Module;
            Colors: colors is Colors(Option<ColorChoice>),
                help "Keep to a number of colours, a list such as '#000000,#ffffff', or a palette's file",
                example "16", placeholder "COLORS",
                under Colors, needs Pictures, for ANY, per Module;
            Dither: dither is Word(Option<Dither>),
                help "Mix the shades that the palette or the format lacks",
                example "ordered", placeholder "DITHER",
                under Colors, needs PixelsOrColors, for ANY, per Module;
        }

        /// How to store the pixels and the pages.
        store: StoreOptions {} rows {
            Embed: embed is Switch(bool),
                help "Embed each page's file",
                example "", placeholder "",
                under Pixels, needs Nothing, for ANY, per Module;
            Live: live is Switch(bool),
                help "Add `Live`, which follows the files while a program with the feature `live` runs",
                example "", placeholder "",
                under Pixels, needs Nothing, for ANY, per Module;
            Pixels: pixels is Word(Option<PixelFormat>),
                help "Decode the pixels to this format",
                example "rgb565", placeholder "FORMAT",
                under Pixels, needs Nothing, for ANY, per Module;
            Encoding: encoding is Word(Option<Encoding>),
                help "How the pixels are arranged [default: fastest]",
                example "smallest", placeholder "ENCODING",
                under Pixels, needs Pixels, for ANY, per Module;
            Alpha: alpha is Word(Option<Alpha>),
                help "What becomes of translucent pixels [default: blend, where the format and the encoding can]",
                example "mask", placeholder "ALPHA",
                under Pixels, needs Pixels, for ANY, per Module;
            AlphaThreshold: alpha_threshold is Number(Option<u8>),
                help "The alpha from which a masked pixel is drawn [default: 128]",
                example "96", placeholder "ALPHA",
                under Pixels, needs Mask, for ANY, per Module;
            Palette: palette is Word(Option<PixelFormat>),
                help "The format of an indexed image's palette; --colors chooses its colours [default: rgba8888]",
                example "rgb565", placeholder "FORMAT",
                under Pixels, needs IndexedPixels, for ANY, per Module;
            Threshold: threshold is Number(Option<u8>),
                help "The luma from which a mono pixel is lit [default: 128]",
                example "128", placeholder "LUMA",
                under Pixels, needs MonoPixels, for ANY, per Module;
            MaxBytes: max_bytes is Number(Option<u64>),
                help "Fail if the pixels and the embedded pages take more",
                example "4096", placeholder "BYTES",
                under Pixels, needs PixelsOrEmbed, for ANY, per Module;
            External: external is Switch(bool),
                help "Put the pixels in a bundle, which the program reads from storage as it draws",
                example "", placeholder "",
                under Pixels, needs Pixels, for ANY, per Module;
            BandBytes: band_bytes is Number(Option<u32>),
                help "About the most that is read from a bundle at once: a power of two [default: 4096]",
                example "256", placeholder "BYTES",
                under Pixels, needs External, for ANY, per Module;
            LinkSection: link_section is Text(Option<String>),
                help "Link the pixels and their tables in sections whose names start with this",
                example "\".qspi\"", placeholder "NAME",
                under Pixels, needs Pixels, for ANY, per Module;
        }

        /// What the enums' variants are called, and what the enums implement.
        enums: EnumOptions {} rows {
            Rename: rename is Renames(Vec<(String, String)>),
                help "Choose the variant of a sprite, a clip, a slice, a layer or a level",
                example "\"#0000\" = Hash", placeholder "NAME=VARIANT",
                under Reading, needs Nothing, for SHEETS_AND_MAPS, per Module;
            Alias: alias is Renames(Vec<(String, String)>),
                help "Let from_name find a variant by a name that it used to have",
                example "\"old_name\" = NewName", placeholder "NAME=VARIANT",
                under Enums, needs Nothing, for SHEETS_AND_MAPS, per Module;
            Serde: serde is Switch(bool),
                help "Implement serde's traits for the enums, by name",
                example "", placeholder "",
                under Enums, needs Nothing, for SHEETS_AND_MAPS, per Module;
            Defmt: defmt is Switch(bool),
                help "Implement defmt's Format for the enums, by name",
                example "", placeholder "",
                under Enums, needs Nothing, for SHEETS_AND_MAPS, per Module;
            Derive: derive is RustPaths(Vec<String>),
                help "Add a derive to the enums, by its full path",
                example "bevy::prelude::Component", placeholder "PATH",
                under Enums, needs Nothing, for SHEETS_AND_MAPS, per Module;
        }
    }
    levels {
        Allow: allow, help "Silence a lint, which a message names in brackets", example "trim_overflow";
        Warn: warn, help "Make a lint a warning; `--warn all` turns on those that are off by default", example "overlap";
        Deny: deny, help "Make a lint an error; `--deny warnings` makes every warning one", example "size_mismatch";
    }
}

/// Where something was set: the caller's own number for that part of the call.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place(pub usize);

/// What a running program remembers of its build.
#[derive(Clone, Debug)]
pub struct Rerun {
    pub out_dir: Option<PathBuf>,
}

/// One atlas of a module.
#[derive(Clone, Debug)]
pub struct Input {
    pub group: Option<String>,
    pub path: PathBuf,
}
