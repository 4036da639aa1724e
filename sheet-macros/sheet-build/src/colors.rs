//! The option `colors`: its value in a build script, and reading the palette that it names.

use std::path::{Path, PathBuf};

use sheet_codegen::colors::Wanted;
use sheet_formats::files::Files;
use sheet_formats::palettes;
use sheet_model::color::{ColorChoice, Swatch};
use sheet_model::diagnostic::{Report, Stop};
use sheet_model::options::{ColorOptions, ReadOptions};

/// What [`Builder::colors`](crate::Builder::colors) takes: a number, a list of colours, or the path
/// of a palette.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Colors(pub(crate) ColorChoice);

/// At most so many, chosen for the module. It needs the feature `quantize`.
impl From<u32> for Colors {
    fn from(most: u32) -> Self {
        Self(ColorChoice::AtMost(most))
    }
}

/// Entries such as `"#ff8000"` and `"transparent"`.
impl<T: AsRef<str>> From<&[T]> for Colors {
    fn from(entries: &[T]) -> Self {
        Self(ColorChoice::List(entries.iter().map(|entry| entry.as_ref().to_owned()).collect()))
    }
}

impl<T: AsRef<str>, const N: usize> From<[T; N]> for Colors {
    fn from(entries: [T; N]) -> Self {
        entries.as_slice().into()
    }
}

impl<T: AsRef<str>> From<Vec<T>> for Colors {
    fn from(entries: Vec<T>) -> Self {
        entries.as_slice().into()
    }
}

/// A `.gpl`, a `.hex`, a JASC `.pal`, a PNG or an Aseprite file.
impl From<PathBuf> for Colors {
    fn from(path: PathBuf) -> Self {
        Self(ColorChoice::File(path))
    }
}

impl From<&Path> for Colors {
    fn from(path: &Path) -> Self {
        path.to_owned().into()
    }
}

impl From<&str> for Colors {
    fn from(path: &str) -> Self {
        PathBuf::from(path).into()
    }
}

impl From<String> for Colors {
    fn from(path: String) -> Self {
        PathBuf::from(path).into()
    }
}

/// What `colors` asks for, in options that have been checked. `read` finds a palette's file.
pub fn wanted(
    options: &ColorOptions,
    read: &ReadOptions,
    files: &mut Files,
    report: &Report,
) -> Result<Option<Wanted>, Stop> {
    let Some(choice) = &options.colors else { return Ok(None) };
    Ok(Some(match choice {
        ColorChoice::AtMost(most) => Wanted::AtMost(*most as usize),
        ColorChoice::List(entries) => {
            Wanted::Fixed(entries.iter().filter_map(|entry| Swatch::parse(entry)).collect())
        }
        ColorChoice::File(path) => Wanted::Fixed(palettes::read(path, files, read, report)?),
    }))
}
