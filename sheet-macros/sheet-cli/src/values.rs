//! How the command line writes sizes, pairs, colours, words and paths.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValue, TypedValueParser};
use sheet_model::color::ColorChoice;
use sheet_model::keyword::Keyword;
use sheet_model::options::Input;
use sheet_model::paths::relative_to;

/// The error is the help to show.
pub type Parsed<T> = Result<T, String>;

pub fn size(text: &str) -> Parsed<(u32, u32)> {
    let text = text.trim_matches(['(', ')']);
    let (width, height) = text.split_once(['x', 'X', ',']).unwrap_or((text, text));
    let side = |side: &str| side.trim().parse().ok().filter(|side| *side > 0);
    side(width).zip(side(height)).ok_or_else(|| "write a size such as 16 or 16x24".into())
}

/// A number, a list with commas, or else a path.
pub fn colors(text: &str) -> ColorChoice {
    if let Ok(count) = text.parse() {
        return ColorChoice::AtMost(count);
    }
    let is_list = text.starts_with('#') || text.contains(',');
    if is_list && !Path::new(text).exists() {
        return ColorChoice::List(text.split(',').map(|entry| entry.trim().to_owned()).collect());
    }
    ColorChoice::File(text.into())
}

pub fn group(text: &str) -> Parsed<Input> {
    let (name, path) = text.split_once('=').ok_or("write it as in alive=alive.xml")?;
    Ok(Input { group: Some(name.into()), path: path.into() })
}

pub fn rename(text: &str) -> Parsed<(String, String)> {
    let (name, variant) = text.rsplit_once('=').ok_or("write it as in '#0000=Hash'")?;
    Ok((name.into(), variant.into()))
}

pub fn setting(text: &str) -> Parsed<(String, f32)> {
    const HELP: &str = "write it as in wght=600";
    let (name, number) = text.split_once('=').ok_or(HELP)?;
    Ok((name.trim().into(), number.trim().parse().map_err(|_| HELP)?))
}

/// Parses a keyword, and lists them all in the help.
pub fn words<K: Keyword + Send + Sync>() -> impl TypedValueParser<Value = K> {
    Words::new(K::ALL.iter().map(|(_, word)| *word).collect(), K::from_word)
}

/// Another parser, and the words to list in the help.
#[derive(Clone)]
pub struct Words<P> {
    words: Vec<&'static str>,
    parser: P,
}

impl<P> Words<P> {
    pub fn new(words: Vec<&'static str>, parser: P) -> Self {
        Self { words, parser }
    }
}

impl<P: TypedValueParser> TypedValueParser for Words<P> {
    type Value = P::Value;

    fn parse_ref(
        &self,
        command: &clap::Command,
        flag: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<P::Value, clap::Error> {
        self.parser.parse_ref(command, flag, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.words.iter().map(PossibleValue::new)))
    }
}

/// The path of `file` from the folder that `other` is in.
pub fn from_folder_of(other: &Path, file: &Path) -> PathBuf {
    let folder = |file: &Path| file.with_file_name(".").canonicalize().ok();
    let folders = folder(file).zip(folder(other));
    let way = folders.map(|(to, from)| relative_to(&to, &from)).unwrap_or_default();
    way.join(file.file_name().unwrap_or_default())
}
