//! Telling the atlases in a folder from its other files, by the clues that each format gives.

use std::path::Path;

use sheet_formats::atlases::formats;
use sheet_formats::document::{self, Clues, Document, Likeness, Nature, Rarity, Verdict, conflict};
use sheet_formats::files::Files;
use sheet_formats::image::{GIT_LFS_POINTER, with_stem_of};
use sheet_model::diagnostic::Report;
use sheet_model::options::Options;
use sheet_model::source::{Source, SourceId};

/// The extensions of notes and code, which may quote an atlas.
const OTHER_EXTENSIONS: [&str; 12] =
    ["md", "rst", "html", "rs", "js", "ts", "py", "c", "h", "cpp", "lua", "sh"];
/// How much is looked at of a file that can't be opened as a document.
const SAMPLE_BYTES: u64 = 16 << 10;

/// Whether a file that a walk came across is an atlas, even a damaged one.
pub fn is_atlas(path: &Path, options: &Options, files: &mut Files) -> bool {
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    if OTHER_EXTENSIONS.contains(&extension.as_str()) {
        return false;
    }
    let rarity = rarity_of(&extension);
    if rarity == Some(Rarity::Unique) {
        return true;
    }
    let report = Report::new(options.levels.clone(), options.caller);
    let opened = document::open(path, path, 0, files, options, &report);
    let has_cell = options.cell.is_some();
    let mut candidate = Candidate { path, extension, rarity, has_cell, files };
    match opened {
        Ok((source, nature)) => candidate.is_atlas(&Document::new(&source, nature, false)),
        Err(_) => candidate.is_unreadable_atlas(),
    }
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
    if document.nature == Nature::Text && text.is_empty() {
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
        if !has_conflict && self.rarity.is_none() {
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
