//! The one table of options. The macro and the command's flags are both made from it.

use std::io;
use std::path::{Path, PathBuf};

use super::slot::Slot;
use crate::color::{ColorChoice, Dither};
use crate::diagnostic::{Blame, Caller, Level, Levels};
use crate::encoding::{Alpha, Encoding};
use crate::format::Format;
use crate::kind::Kind;
use crate::names;
use crate::naming::Names;
use crate::pixel_format::{HasFacts, PixelFormat};

const DEFAULT_FPS: u32 = 10;

/// Makes [`Opt`] with a variant for each row, and [`Options`] with a field for each value.
macro_rules! options {
    (
        values {$(
            $variant:ident: $name:ident is $kind:ident($type:ty),
                help $help:literal,
                example $example:literal, placeholder $placeholder:literal, under $topic:ident, needs $need:ident;
        )*}
        levels {$(
            $level:ident: $level_name:ident, help $level_help:literal, example $level_example:literal;
        )*}
    ) => {
        /// One of the options.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Opt {
            $($variant,)*
            $($level,)*
        }

        impl Opt {
            pub const ALL: &[Self] = &[$(Self::$variant,)* $(Self::$level,)*];

            pub fn row(self) -> Row {
                match self {
                    $(Self::$variant => Row {
                        name: stringify!($name),
                        help: $help,
                        example: $example,
                        placeholder: $placeholder,
                        topic: Topic::$topic,
                        needs: Need::$need,
                    },)*
                    $(Self::$level => Row {
                        name: stringify!($level_name),
                        help: $level_help,
                        example: $level_example,
                        placeholder: "LINT",
                        topic: Topic::Lints,
                        needs: Need::Nothing,
                    },)*
                }
            }
        }

        #[derive(Clone, Debug, Default)]
        pub struct Options {
            pub caller: Caller,
            pub kind: Kind,
            /// What paths are relative to.
            pub base: PathBuf,
            /// The folder of the source file that calls the macro. Only a message's help uses it.
            pub calling_folder: Option<PathBuf>,
            /// These options serve other files too, so one that this file has no use for is no mistake.
            pub is_one_of_many: bool,
            pub inputs: Vec<Input>,
            pub module: Option<String>,
            /// Where each input and each option was set, if the caller can point there.
            pub places: Vec<(Blame, Place)>,
            pub levels: Levels,
            $(pub $name: $type,)*
        }

        impl Options {
            /// Where an option's value goes, and so which kind of value it takes.
            pub fn slot(&mut self, option: Opt) -> Slot<'_> {
                match option {
                    $(Opt::$variant => Slot::$kind(&mut self.$name),)*
                    $(Opt::$level => Slot::Lints(&mut self.levels, Level::$level),)*
                }
            }

            /// Unsets an option. The levels of lints are kept, since they are only ever added to.
            pub fn clear(&mut self, option: Opt) {
                match option {
                    $(Opt::$variant => self.$name = <$type>::default(),)*
                    $(Opt::$level => {})*
                }
            }

            pub fn is_set(&self, option: Opt) -> bool {
                match option {
                    $(Opt::$variant => self.$name != <$type>::default(),)*
                    $(Opt::$level => self.levels.has(Level::$level),)*
                }
            }
        }
    };
}

options! {
    values {
        Format: format is Word(Option<Format>),
            help "Skip detection, which goes by content",
            example "starling_xml", placeholder "FORMAT", under Reading, needs Nothing;
        Image: image is Path(Option<PathBuf>),
            help "The page's image, whatever the atlas says",
            example "\"assets/atlas.png\"", placeholder "FILE", under Reading, needs Nothing;
        Project: project is Path(Option<PathBuf>),
            help "A map's Tiled project or file of object types [default: the nearest, in the map's folder or above]",
            example "\"assets/game.tiled-project\"", placeholder "FILE", under Reading, needs Nothing;
        Cell: cell is Size(Option<(u32, u32)>),
            help "The cells of a names list or a bare image: 16, or 16x24",
            example "16", placeholder "SIZE", under Reading, needs Nothing;
        Margin: margin is Number(Option<u32>),
            help "The gap before the first cell",
            example "1", placeholder "PIXELS", under Reading, needs Cell;
        Spacing: spacing is Number(Option<u32>),
            help "The gap between cells",
            example "1", placeholder "PIXELS", under Reading, needs Cell;
        Fps: fps is Number(Option<u32>),
            help "The pace of frames with no duration of their own [default: 10]",
            example "12", placeholder "FPS", under Reading, needs Nothing;
        InferClips: infer_clips is Word(Option<bool>),
            help "Whether numbered names, and the cells of a grid, make clips [default: true]",
            example "false", placeholder "BOOL", under Reading, needs Nothing;
        Only: only is Patterns(Option<Vec<String>>),
            help "Keep the sprites whose names match; * is any text, and ? any character",
            example "[\"hero_*\"]", placeholder "PATTERN", under Reading, needs Nothing;
        Rename: rename is Renames(Vec<(String, String)>),
            help "Choose the variant of a sprite, a clip or a slice",
            example "\"#0000\" = Hash", placeholder "NAME=VARIANT", under Reading, needs Nothing;
        Names: names is Word(Option<Names>),
            help "Name each Aseprite frame by its tag and its step there, as in walk_0",
            example "tags", placeholder "NAMES", under Reading, needs Nothing;
        Layers: layers is Patterns(Option<Vec<String>>),
            help "Draw only the layers of an Aseprite file that match, hidden or not",
            example "[\"Body\", \"Hat*\"]", placeholder "PATTERN", under Reading, needs Nothing;
        SharedSlices: shared_slices is Switch(bool),
            help "Make one slice of those that have the same name in several sources",
            example "", placeholder "", under Reading, needs Nothing;
        Alias: alias is Renames(Vec<(String, String)>),
            help "Let from_name find a variant by a name that it used to have",
            example "\"old_name\" = NewName", placeholder "NAME=VARIANT", under Enums, needs Nothing;
        Serde: serde is Switch(bool),
            help "Implement serde's traits for the enums, by name",
            example "", placeholder "", under Enums, needs Nothing;
        Defmt: defmt is Switch(bool),
            help "Implement defmt's Format for the enums, by name",
            example "", placeholder "", under Enums, needs Nothing;
        Derive: derive is RustPaths(Vec<String>),
            help "Add a derive to the enums, by its full path",
            example "bevy::prelude::Component", placeholder "PATH", under Enums, needs Nothing;
        Chars: chars is Text(Option<String>),
            help "The characters to keep, or those of a grid's cells, in order",
            example "\"0123456789\"", placeholder "TEXT", under Fonts, needs Nothing;
        Ranges: ranges is Patterns(Option<Vec<String>>),
            help "Keep the characters that the font has in a range, such as a-z or U+0400-U+04FF",
            example "[\"a-z\"]", placeholder "RANGE", under Fonts, needs Nothing;
        Size: size is Number(Option<u32>),
            help "The pixels to an em, for a TrueType or OpenType font",
            example "16", placeholder "PIXELS", under Fonts, needs Nothing;
        Proportional: proportional is Switch(bool),
            help "Make each glyph of a grid as wide as its ink",
            example "", placeholder "", under Fonts, needs Cell;
        Premultiplied: premultiplied is Switch(bool),
            help "The page's colours are multiplied by their alpha, whatever the atlas says",
            example "", placeholder "", under Colors, needs Nothing;
        ColorKey: color_key is Text(Option<String>),
            help "Make this colour transparent",
            example "\"#ff00ff\"", placeholder "COLOR", under Colors, needs Nothing;
        Background: background is Text(Option<String>),
            help "Lay each sprite on this colour, so that it is opaque",
            example "\"#ffffff\"", placeholder "COLOR", under Colors, needs Pictures;
        Invert: invert is Switch(bool),
            help "Swap dark and light",
            example "", placeholder "", under Colors, needs Pictures;
        Colors: colors is Colors(Option<ColorChoice>),
            help "Keep to a number of colours, a list such as '#000000,#ffffff', or a palette's file",
            example "16", placeholder "COLORS", under Colors, needs Pictures;
        Dither: dither is Word(Option<Dither>),
            help "Mix the shades that the palette or the format lacks",
            example "ordered", placeholder "DITHER", under Colors, needs PixelsOrColors;
        Embed: embed is Switch(bool),
            help "Embed each page's file",
            example "", placeholder "", under Pixels, needs Nothing;
        Pixels: pixels is Word(Option<PixelFormat>),
            help "Decode the pixels to this format",
            example "rgb565", placeholder "FORMAT", under Pixels, needs Nothing;
        Encoding: encoding is Word(Option<Encoding>),
            help "How the pixels are arranged [default: fastest]",
            example "smallest", placeholder "ENCODING", under Pixels, needs Pixels;
        Alpha: alpha is Word(Option<Alpha>),
            help "What becomes of translucent pixels [default: blend, where the format and the encoding can]",
            example "mask", placeholder "ALPHA", under Pixels, needs Pixels;
        AlphaThreshold: alpha_threshold is Number(Option<u8>),
            help "The alpha from which a masked pixel is drawn [default: 128]",
            example "96", placeholder "ALPHA", under Pixels, needs Mask;
        Palette: palette is Word(Option<PixelFormat>),
            help "The format of an indexed image's palette; --colors chooses its colours [default: rgba8888]",
            example "rgb565", placeholder "FORMAT", under Pixels, needs IndexedPixels;
        Threshold: threshold is Number(Option<u8>),
            help "The luma from which a mono pixel is lit [default: 128]",
            example "128", placeholder "LUMA", under Pixels, needs MonoPixels;
        MaxBytes: max_bytes is Number(Option<u64>),
            help "Fail if the pixels and the embedded pages take more",
            example "4096", placeholder "BYTES", under Pixels, needs PixelsOrEmbed;
        LinkSection: link_section is Text(Option<String>),
            help "Link the pixels and their tables in sections whose names start with this",
            example "\".qspi\"", placeholder "NAME", under Pixels, needs Pixels;
    }
    levels {
        Allow: allow, help "Silence a lint, which a message names in brackets", example "trim_overflow";
        Warn: warn, help "Make a lint a warning; `--warn all` turns on those that are off by default", example "overlap";
        Deny: deny, help "Make a lint an error; `--deny warnings` makes every warning one", example "size_mismatch";
    }
}

/// What is said of an option, wherever it is offered.
#[derive(Clone, Copy, Debug)]
pub struct Row {
    /// As the macro spells it. A flag has `-` for `_`.
    pub name: &'static str,
    pub help: &'static str,
    /// A value, as the macro spells it.
    pub example: &'static str,
    /// What stands for the value in the command's help.
    pub placeholder: &'static str,
    pub topic: Topic,
    pub(super) needs: Need,
}

/// A heading of the command's help.
#[derive(Clone, Copy, Debug)]
pub enum Topic {
    Reading,
    Enums,
    Fonts,
    Colors,
    Pixels,
    Lints,
}

/// What an option has no effect without.
#[derive(Clone, Copy, Debug)]
pub(super) enum Need {
    Nothing,
    Cell,
    Pixels,
    PixelsOrEmbed,
    PixelsOrColors,
    /// `pixels`, or the command, which can show sprites that have no pixel format.
    Pictures,
    IndexedPixels,
    MonoPixels,
    Mask,
}

/// Where something was set: the caller's own number for that part of the call.
#[derive(Clone, Copy, Debug)]
pub struct Place(pub usize);

/// One atlas of a module.
#[derive(Clone, Debug)]
pub struct Input {
    pub group: Option<String>,
    pub path: PathBuf,
}

impl Opt {
    /// The option with a value, as the caller would write it. `value` is as the macro spells it.
    pub fn spell(self, caller: Caller, value: &str) -> String {
        let mut value = value.to_owned();
        if caller == Caller::BuildScript {
            match Options::default().slot(self) {
                Slot::Size(_) => value = format!("{value}, {value}"),
                Slot::Word(slot) => {
                    value = format!("{}::{}", slot.type_name(), names::variant_of(&value))
                }
                Slot::Switch(_)
                | Slot::Number(_)
                | Slot::Text(_)
                | Slot::Colors(_)
                | Slot::Path(_)
                | Slot::Patterns(_)
                | Slot::Renames(_)
                | Slot::RustPaths(_)
                | Slot::Lints(..) => {}
            }
        }
        if let (Caller::Recipe(_), Slot::Word(_)) = (caller, Options::default().slot(self)) {
            value = format!("\"{value}\"");
        }
        caller.setting(self.row().name, &value)
    }

    /// One entry of an option that takes several.
    pub fn entry(self, index: usize) -> Blame {
        Blame::Option(self.row().name, index)
    }
}

impl From<Opt> for Blame {
    fn from(option: Opt) -> Self {
        option.entry(0)
    }
}

impl Options {
    pub fn fps(&self) -> u32 {
        self.fps.unwrap_or(DEFAULT_FPS)
    }

    /// What becomes of translucent pixels, if pixels are stored.
    pub fn alpha(&self) -> Option<Alpha> {
        let is_for_canvas =
            matches!(self.encoding, None | Some(Encoding::Fastest | Encoding::Smallest));
        let blends = self.pixels?.blends_by_default()
            || (self.can_blend() && is_for_canvas && self.alpha_threshold.is_none());
        Some(self.alpha.unwrap_or(if blends { Alpha::Blend } else { Alpha::Mask }))
    }

    /// Whether the screen has shades between two colours, and the stored pixels can have an alpha.
    pub fn can_blend(&self) -> bool {
        let has_shades = |format: PixelFormat| format.bits() > 1 && format != PixelFormat::Indices;
        let screen = if self.pixels.is_some_and(PixelFormat::is_indexed) {
            self.palette
        } else {
            self.pixels
        };
        screen.is_none_or(has_shades) && self.encoding != Some(Encoding::Tiles)
    }

    /// The lowest alpha that is drawn.
    pub fn least_alpha(&self) -> u8 {
        if self.alpha() == Some(Alpha::Mask) {
            return self.alpha_threshold.unwrap_or(128);
        }
        let alphas = self.pixels.filter(|format| format.is_alpha_only());
        alphas.map_or(1, |format| 1 << (8 - format.bits()))
    }

    /// Whether an option has no meaning unless the pages are decoded.
    pub fn needs_pictures(&self) -> bool {
        let options = [Opt::Pixels, Opt::Background, Opt::Invert, Opt::Colors];
        options.into_iter().any(|option| self.is_set(option))
    }

    pub fn place_of(&self, part: Blame) -> Option<Place> {
        self.places.iter().find(|(known, _)| *known == part).map(|(_, place)| *place)
    }

    /// Finds a path that the user wrote.
    pub fn resolve(&self, written: &Path) -> io::Result<PathBuf> {
        let Ok(rest) = written.strip_prefix("$OUT_DIR") else { return Ok(self.base.join(written)) };
        match std::env::var_os("OUT_DIR") {
            Some(folder) => Ok(Path::new(&folder).join(rest)),
            None => {
                Err(io::Error::other("`OUT_DIR` is only set in a crate that has a build script"))
            }
        }
    }

    /// The name of the generated module.
    pub fn module_name(&self) -> String {
        let stem = || self.inputs.first()?.path.file_stem().map(|stem| stem.to_string_lossy());
        self.module.clone().unwrap_or_else(|| names::module_of(&stem().unwrap_or_default()))
    }
}
