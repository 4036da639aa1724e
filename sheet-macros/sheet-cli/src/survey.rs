//! Telling the atlases, maps, fonts and recipes in a folder from its other files, by the clues that each format gives.

use std::path::Path;

use sheet_formats::atlases::formats;
use sheet_formats::document::{self, Clues, Document, Likeness, Nature, Rarity, Verdict, conflict};
use sheet_formats::files::Files;
use sheet_formats::image::{GIT_LFS_POINTER, with_stem_of};
use sheet_formats::{kinds, maps, recipe};
use sheet_model::diagnostic::Report;
use sheet_model::kind::Kind;
use sheet_model::options::Options;
use sheet_model::source::{Source, SourceId};
use sheet_model::wording::Quoted;

/// The extensions of notes and code, which may quote an atlas.
const OTHER_EXTENSIONS: [&str; 12] =
    ["md", "rst", "html", "rs", "js", "ts", "py", "c", "h", "cpp", "lua", "sh"];
const OUTLINE_EXTENSIONS: [&str; 2] = ["ttf", "otf"];
/// How much is looked at of a file that can't be opened as a document.
const SAMPLE_BYTES: u64 = 16 << 10;

/// What a walk makes of a file.
pub enum Finding {
    /// It is checked, even if it is damaged.
    Source,
    Recipe,
    Bystander,
    /// It is passed over with a note, which ends with this reason.
    Unchecked(String),
}

pub fn survey(path: &Path, options: &Options, files: &mut Files) -> Finding {
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    if OTHER_EXTENSIONS.contains(&extension.as_str()) {
        return Finding::Bystander;
    }
    let rarity = rarity_of(&extension);
    if rarity == Some(Rarity::Unique) {
        return Finding::Source;
    }
    if OUTLINE_EXTENSIONS.contains(&extension.as_str()) && options.read.size.is_some() {
        return Finding::Source;
    }
    let report = Report::new(options.levels.clone(), options.read.caller);
    let opened = document::open(path, path, 0, files, &options.read, &report);
    let has_cell = options.read.cell.is_some();
    let mut candidate = Candidate { path, extension, rarity, has_cell, files };
    let is_source = match opened {
        Ok((source, _)) if recipe::is_surely_recipe(&source) => return Finding::Recipe,
        Err(_) if recipe::is_named_as_recipe(path) => return Finding::Recipe,
        Ok((source, _)) if is_binary(&source) => candidate.is_unreadable_atlas(),
        Ok((source, nature)) => {
            let document = Document::new(&source, nature, false);
            if let Some(orientation) = maps::undrawn_orientation(&document) {
                let orientation = Quoted(&orientation);
                return Finding::Unchecked(format!("a map that is {orientation} can't be drawn"));
            }
            candidate.is_atlas(&document)
        }
        Err(_) => candidate.is_unreadable_atlas(),
    };
    let name = path.display().to_string().to_lowercase();
    if is_source {
        Finding::Source
    } else if !has_cell && name.ends_with("_names.txt") {
        Finding::Unchecked("a names list needs `--cell`".into())
    } else {
        Finding::Bystander
    }
}

/// Text in any encoding has no control characters but its spaces.
fn is_binary(source: &Source) -> bool {
    source.has_garbled(&source.text)
        && source.text.contains(|next: char| next.is_ascii_control() && !next.is_whitespace())
}

fn all_clues() -> impl Iterator<Item = &'static Clues> {
    formats::ALL.into_iter().map(|format| &formats::record(format).clues)
}

/// Returns `None` for an extension that no format has.
fn rarity_of(extension: &str) -> Option<Rarity> {
    let mut known = all_clues().flat_map(|clues| clues.extensions);
    known.find(|(known, _)| *known == extension).map(|(_, rarity)| *rarity)
}

/// Judges a document by its content and its extension.
fn judge(document: &Document<'_>, extension: &str) -> Verdict {
    let text = document.source.text.trim();
    let is_empty = document.nature == Nature::Text && text.is_empty();
    let is_damaged = is_empty || document.syntax_error().is_some();
    if kinds::of_document(document) != Kind::Sheet
        || (is_damaged && kinds::is_map_or_font_extension(extension))
    {
        return Verdict::Yes;
    }
    if is_empty {
        return Verdict::IfRareOrBesideImage;
    }
    if let Some(verdict) = all_clues().find_map(|clues| (clues.by_extension)(extension, document)) {
        return verdict;
    }
    if let Some((format, likeness)) = formats::detect(document) {
        if likeness == Likeness::Surely {
            return Verdict::Yes;
        }
        if let Some(verdict) = (formats::record(format).clues.when_unsure)(document) {
            return verdict;
        }
    }
    if formats::may_be_broken_atlas(document) {
        return Verdict::IfRareOrBesideImage;
    }
    if document.as_plain_text().is_none() {
        return Verdict::No;
    }
    if let Some(verdict) = all_clues().find_map(|clues| (clues.when_unrecognised)(extension, text))
    {
        return verdict;
    }
    if formats::has_words_of_atlas(document) { Verdict::IfBesideImage } else { Verdict::No }
}

struct Candidate<'a> {
    path: &'a Path,
    /// In lower case.
    extension: String,
    /// `None` if no format has the extension.
    rarity: Option<Rarity>,
    has_cell: bool,
    files: &'a mut Files,
}

impl Candidate<'_> {
    fn is_atlas(&mut self, document: &Document<'_>) -> bool {
        self.meets(judge(document, &self.extension))
    }

    fn meets(&mut self, verdict: Verdict) -> bool {
        match verdict {
            Verdict::Yes => true,
            Verdict::No => false,
            Verdict::IfBesideImage => self.has_image(),
            Verdict::IfRareOrBesideImage => self.rarity == Some(Rarity::Rare) || self.has_image(),
            Verdict::IfCellIsGiven => self.has_cell,
        }
    }

    /// An image counts only beside a file with the extension of some format.
    fn has_image(&mut self) -> bool {
        self.rarity.is_some() && with_stem_of(self.path, formats::image_stems, self.files).is_some()
    }

    /// Judges a file that is too large, is not all text, or has a merge conflict or the like.
    fn is_unreadable_atlas(&mut self) -> bool {
        let Ok(mut start) = self.files.read_start(self.path, SAMPLE_BYTES) else {
            return self.meets(Verdict::IfRareOrBesideImage);
        };
        // Without its zeros, UTF-16 shows its tags and keys.
        start.retain(|byte| *byte != 0);
        let start = String::from_utf8_lossy(&start);
        if start.starts_with(GIT_LFS_POINTER) {
            return self.meets(Verdict::IfRareOrBesideImage);
        }
        if let Some(verdict) = all_clues().find_map(|clues| (clues.when_unreadable)(&start)) {
            return self.meets(verdict);
        }
        let has_conflict = conflict::first_marker(&start).is_some();
        let is_known = self.rarity.is_some() || kinds::is_map_or_font_extension(&self.extension);
        if !has_conflict && !is_known {
            return false;
        }
        let lines: Vec<&str> = start.lines().filter(|line| !conflict::is_marker(line)).collect();
        let text = lines.join("\n");
        let source = Source::new(SourceId(0), 0, String::new(), self.path.to_owned(), text);
        let document = Document::new(&source, Nature::Text, false);
        self.is_atlas(&document)
            || (!has_conflict && (formats::has_words_of_atlas(&document) || self.has_image()))
    }
}
