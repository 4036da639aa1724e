//! The macro's options, as flags.

use std::ffi::OsStr;
use std::marker::PhantomData;
use std::path::PathBuf;

use clap::Args;
use clap::builder::{PossibleValue, TypedValueParser};
use sheet_build::__private::{Caller, Input, Keyword, Level, Levels, Options, Report};
use sheet_build::{Alpha, Encoding, Format, PixelFormat};

use crate::output::{self, Failure, Result};

/// The atlas or atlases of one module, and its options.
#[derive(Args)]
pub struct Module {
    /// An atlas, a names list or a bare image
    #[arg(required_unless_present = "group")]
    file: Option<PathBuf>,
    /// In place of FILE, one of several sources
    #[arg(long, value_name = "NAME=FILE", conflicts_with = "file", value_parser = group)]
    group: Vec<Input>,
    /// The module's name [default: the file's stem]
    #[arg(long, value_name = "NAME")]
    module: Option<String>,
    #[command(flatten)]
    pub flags: Flags,
}

impl Module {
    pub fn options(self) -> Result<Options> {
        let file = self.file.map(|path| Input { group: None, path });
        self.flags.options(file.into_iter().chain(self.group).collect(), self.module)
    }
}

#[derive(Args)]
pub struct Flags {
    /// Skip detection, which goes by content
    #[arg(long, value_parser = words::<Format>(), help_heading = "Reading")]
    format: Option<Format>,
    /// The page's image, whatever the atlas says
    #[arg(long, value_name = "FILE", help_heading = "Reading")]
    image: Option<PathBuf>,
    /// The cells of a names list or a bare image: 16, or 16x24
    #[arg(long, value_name = "SIZE", value_parser = size, help_heading = "Reading")]
    cell: Option<(u32, u32)>,
    /// The gap before the first cell
    #[arg(long, value_name = "PIXELS", help_heading = "Reading")]
    margin: Option<u32>,
    /// The gap between cells
    #[arg(long, value_name = "PIXELS", help_heading = "Reading")]
    spacing: Option<u32>,
    /// The pace of frames with no duration of their own [default: 10]
    #[arg(long, help_heading = "Reading")]
    fps: Option<u32>,
    /// Keep the sprites whose names match; * is any text, and ? any character
    #[arg(long, value_name = "PATTERN", help_heading = "Reading")]
    only: Vec<String>,
    /// Choose the variant of a sprite, a clip or a slice
    #[arg(long, value_name = "NAME=VARIANT", value_parser = rename, help_heading = "Reading")]
    rename: Vec<(String, String)>,

    /// Embed each page's file
    #[arg(long, help_heading = "Pixels")]
    embed: bool,
    /// Decode the pixels to this format
    #[arg(long, value_name = "FORMAT", value_parser = words::<PixelFormat>(), help_heading = "Pixels")]
    pub pixels: Option<PixelFormat>,
    /// How the pixels are arranged [default: fastest]
    #[arg(long, value_parser = words::<Encoding>(), help_heading = "Pixels")]
    encoding: Option<Encoding>,
    /// What becomes of translucent pixels [default: blend for 32 bits, else mask]
    #[arg(long, value_parser = words::<Alpha>(), help_heading = "Pixels")]
    alpha: Option<Alpha>,
    /// The colour type of an indexed format [default: rgba8888]
    #[arg(long, value_name = "FORMAT", value_parser = words::<PixelFormat>(), hide_possible_values = true, help_heading = "Pixels")]
    palette: Option<PixelFormat>,
    /// The luma from which a mono pixel is lit [default: 128]
    #[arg(long, value_name = "LUMA", help_heading = "Pixels")]
    threshold: Option<u8>,
    /// Fail if the pixels and the embedded pages take more
    #[arg(long, value_name = "BYTES", help_heading = "Pixels")]
    max_bytes: Option<u64>,

    /// Silence a lint, which a message names in brackets
    #[arg(long, value_name = "LINT", value_delimiter = ',', value_parser = lint, help_heading = "Lints")]
    allow: Vec<String>,
    /// Make a lint a warning; `--warn all` turns on those that are off by default
    #[arg(long, value_name = "LINT", value_delimiter = ',', value_parser = lint, help_heading = "Lints")]
    warn: Vec<String>,
    /// Make a lint an error; `--deny warnings` makes every warning one
    #[arg(long, value_name = "LINT", value_delimiter = ',', value_parser = lint, help_heading = "Lints")]
    deny: Vec<String>,
}

impl Flags {
    /// Flags that make no sense together are a wrong call, whatever the atlas holds.
    pub fn options(self, inputs: Vec<Input>, module: Option<String>) -> Result<Options> {
        let mut levels = Levels::default();
        for (names, level) in
            [(self.allow, Level::Allow), (self.warn, Level::Warn), (self.deny, Level::Deny)]
        {
            names.iter().for_each(|name| _ = levels.set_by_name(name, level));
        }
        let options = Options {
            caller: Caller::Command,
            inputs,
            module,
            format: self.format,
            image: self.image,
            cell: self.cell,
            margin: self.margin,
            spacing: self.spacing,
            fps: self.fps,
            only: Some(self.only).filter(|only| !only.is_empty()),
            rename: self.rename,
            levels,
            embed: self.embed,
            pixels: self.pixels,
            encoding: self.encoding,
            alpha: self.alpha,
            palette: self.palette,
            threshold: self.threshold,
            max_bytes: self.max_bytes,
            ..Options::default()
        };
        let report = Report::new(Levels::default(), Caller::Command);
        options.check(&report);
        output::conclude(&report).map(|()| options).map_err(|_| Failure::WrongCall)
    }
}

type Parsed<T> = std::result::Result<T, String>;

pub fn size(text: &str) -> Parsed<(u32, u32)> {
    let text = text.trim_matches(['(', ')']);
    let (w, h) = text.split_once(['x', 'X', ',']).unwrap_or((text, text));
    let side = |side: &str| side.trim().parse().ok().filter(|side| *side > 0);
    side(w).zip(side(h)).ok_or_else(|| "write a size such as 16 or 16x24".into())
}

fn group(text: &str) -> Parsed<Input> {
    let (name, path) = text.split_once('=').ok_or("write it as in alive=alive.xml")?;
    Ok(Input { group: Some(name.into()), path: path.into() })
}

fn rename(text: &str) -> Parsed<(String, String)> {
    let (name, variant) = text.rsplit_once('=').ok_or("write it as in '#0000=Hash'")?;
    Ok((name.into(), variant.into()))
}

fn lint(name: &str) -> Parsed<String> {
    Levels::default().set_by_name(name, Level::Allow).map(|()| name.into())
}

/// Parses a keyword, and lists them all in the help.
#[derive(Clone)]
pub struct Words<K>(PhantomData<fn() -> K>);

pub fn words<K>() -> Words<K> {
    Words(PhantomData)
}

impl<K: Keyword + Send + Sync> TypedValueParser for Words<K> {
    type Value = K;

    fn parse_ref(
        &self,
        command: &clap::Command,
        flag: Option<&clap::Arg>,
        value: &OsStr,
    ) -> std::result::Result<K, clap::Error> {
        K::from_word.parse_ref(command, flag, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(K::ALL.iter().map(|(_, word)| PossibleValue::new(word))))
    }
}
