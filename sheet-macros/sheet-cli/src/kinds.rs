//! Whether a file is read as a sheet, a map, a world or a font.

use std::path::Path;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use sheet_formats::document::{self, Document, Nature};
use sheet_formats::files::Files;
use sheet_formats::{kinds, recipe};
use sheet_model::diagnostic::{Levels, Report};
use sheet_model::kind::Kind;
use sheet_model::options::ReadOptions;

#[derive(Args, Clone, Copy)]
pub struct Choice {
    /// What to read the file as [default: by its content]
    #[arg(long = "as", id = "as", value_name = "KIND", value_parser = kind_parser())]
    pub given: Option<Kind>,
}

fn kind_parser() -> impl TypedValueParser<Value = Kind> {
    PossibleValuesParser::new(Kind::ALL.map(Kind::word))
        .try_map(|word| Kind::from_word(&word).ok_or("it is no kind"))
}

impl Choice {
    pub const NONE: Self = Self { given: None };

    /// The kind of the options' input. One that can't be opened is left for its reader to report.
    pub fn kind(self, options: &ReadOptions) -> Kind {
        match (self.given, options.inputs.as_slice()) {
            (Some(kind), _) => kind,
            (None, [input]) if input.group.is_none() && options.format.is_none() => {
                by_content(&input.path, options)
            }
            (None, _) => Kind::Sheet,
        }
    }
}

fn by_content(path: &Path, options: &ReadOptions) -> Kind {
    let mut files = Files::default();
    let start = files.read_start(path, 8).unwrap_or_default();
    if kinds::is_binary_font(&start) {
        return Kind::Font;
    }
    let unheard = Report::new(Levels::default(), options.caller);
    match document::open(path, path, 0, &mut files, options, &unheard) {
        // One that is empty or cut short has nothing else to be known by.
        Ok((_, Nature::Text)) if kinds::is_named_as_world(path) => Kind::World,
        Ok((source, Nature::Text)) => recipe::kind_of(&source)
            .unwrap_or_else(|| kinds::of_document(&Document::new(&source, Nature::Text, false))),
        Ok((_, Nature::Image | Nature::Aseprite)) if names_glyphs(options) => Kind::Font,
        Ok((_, Nature::Image | Nature::Aseprite)) | Err(_) => Kind::Sheet,
    }
}

/// Nothing in an image says that it is a grid of glyphs, but these flags do.
fn names_glyphs(options: &ReadOptions) -> bool {
    (options.chooses_characters() || options.proportional) && !options.is_one_of_many
}
