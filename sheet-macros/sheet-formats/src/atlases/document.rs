//! A file on its way to a reader: decoded once, and parsed once for all the formats that ask.

use std::cell::OnceCell;
use std::path::Path;
use std::rc::Rc;

use sheet_model::diagnostic::{Blame, Diagnostic, Report, Stop};
use sheet_model::image_file::Content;
use sheet_model::limits;
use sheet_model::options::Options;
use sheet_model::source::Source;

use crate::files::{Files, cannot_read as explain, decode};
use crate::image::{GIT_LFS_POINTER, content_of};
use crate::syntax;
use crate::syntax::{Kind, Node, Tree};

/// What a file is, before any format looks at it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nature {
    Text,
    Image,
    Aseprite,
}

/// Reads and decodes the file at `path`, which the user knows as `name`.
pub fn open(
    path: &Path,
    name: &Path,
    input: usize,
    files: &mut Files,
    options: &Options,
    report: &Report,
) -> Result<(Rc<Source>, Nature), Stop> {
    let cannot_read =
        |error| report.fatal(explain(name, &error, options).blame(Blame::Input(input)));
    let add = |text| {
        report.add_source(|id| {
            Source::new(id, input, name.display().to_string(), path.to_owned(), text)
        })
    };

    let start = files.read_start(path, 16).map_err(cannot_read)?;
    if crate::image::aseprite::has_signature(&start) {
        return Ok((add(String::new()), Nature::Aseprite));
    } else if matches!(content_of(path, files), Content::Measured { .. }) {
        return Ok((add(String::new()), Nature::Image));
    } else if start.starts_with(b"bplist") {
        let diagnostic =
            Diagnostic::new("this property list is binary").at(add(String::new()).start());
        return Err(
            report.fatal(diagnostic.help("convert it to XML, as `plutil -convert xml1 FILE` does"))
        );
    }
    let bytes = files.read(path, limits::METADATA_BYTES).map_err(cannot_read)?;
    let source = match decode(&bytes) {
        Ok(text) => add(text),
        Err(fault) => {
            let message = format!("this file can't be read as text: {}", fault.reason);
            let help =
                "if it is an atlas, save it as UTF-8; if it is an image, export it again as a PNG";
            return Err(
                report.fatal(Diagnostic::new(message).at(add(fault.before).end()).help(help))
            );
        }
    };
    match mishap(&source) {
        Some(diagnostic) => Err(report.fatal(diagnostic)),
        None => Ok((source, Nature::Text)),
    }
}

/// What may befall a text file of any format, on its way from the artist.
fn mishap(source: &Source) -> Option<Diagnostic> {
    if source.text.starts_with(GIT_LFS_POINTER) {
        let diagnostic = Diagnostic::new("this is a Git LFS pointer, not the file itself");
        return Some(diagnostic.at(source.start()).help("run `git lfs pull`"));
    }
    if source.text.trim_start().starts_with("```") {
        let diagnostic = Diagnostic::new("this file starts with a Markdown code fence");
        return Some(
            diagnostic.at(source.start()).help("remove this line, and the one that closes it"),
        );
    }
    let marker = super::conflict::first_marker(&source.text)?;
    let diagnostic = Diagnostic::new("this file has a merge conflict").at(source.span_of(marker));
    Some(
        diagnostic
            .help("export it again from the merged art, or keep one side and remove the markers"),
    )
}

pub struct Document<'a> {
    pub source: &'a Source,
    pub nature: Nature,
    /// The user gave a cell size, so plain text may be a names list.
    pub has_cell: bool,
    xml: OnceCell<Tree<'a>>,
    json: OnceCell<Tree<'a>>,
}

impl<'a> Document<'a> {
    pub fn new(source: &'a Source, nature: Nature, has_cell: bool) -> Self {
        Self { source, nature, has_cell, xml: OnceCell::new(), json: OnceCell::new() }
    }

    /// Its tree, if it starts as XML does. A names list may start with `<` too.
    pub fn as_xml(&self) -> Option<&Tree<'a>> {
        let rest = self.source.text.trim_start().strip_prefix('<')?;
        let is_tag = rest.starts_with(|next: char| next.is_alphabetic() || "?!".contains(next));
        is_tag.then(|| self.xml.get_or_init(|| syntax::xml::parse(self.source)))
    }

    /// Its tree, if it starts as a JSON object does.
    pub fn as_json(&self) -> Option<&Tree<'a>> {
        let is_plausible =
            ["{", "//", "/*"].iter().any(|start| self.source.text.trim_start().starts_with(start));
        let tree =
            is_plausible.then(|| self.json.get_or_init(|| syntax::json::parse(self.source)))?;
        tree.root().filter(|root| root.kind() == Kind::Object).map(|_| tree)
    }

    /// Its text, unless that is markup.
    pub fn as_plain_text(&self) -> Option<&'a str> {
        let is_markup =
            |tree: &Tree<'_>| tree.root().is_some_and(|root| root.children().next().is_some());
        let is_plain = !self.as_xml().or(self.as_json()).is_some_and(is_markup);
        (self.nature == Nature::Text && is_plain).then_some(&self.source.text)
    }

    /// As much of its XML as could be parsed, for recognising it.
    pub fn xml_root(&self) -> Option<Node<'_>> {
        self.as_xml()?.root()
    }

    /// As much of its JSON as could be parsed, for recognising it.
    pub fn json_root(&self) -> Option<Node<'_>> {
        self.as_json()?.root()
    }

    /// Why its XML or JSON could not be parsed.
    pub fn syntax_fault(&self) -> Option<&Diagnostic> {
        self.as_xml().or(self.as_json())?.fault.as_ref()
    }

    /// Whether its XML or JSON is broken, and nothing shows that it is anything but an atlas.
    pub fn may_be_broken_atlas(&self) -> bool {
        let text = self.source.text.trim_end();
        let is_cut_short = match self.as_xml() {
            Some(_) => !text.ends_with('>') || self.xml_root().is_none(),
            None => text.matches('{').count() > text.matches('}').count(),
        };
        self.syntax_fault().is_some() && (is_cut_short || self.has_words_of_atlas())
    }

    /// Whether it has a tag or a key that only atlases have.
    pub fn has_words_of_atlas(&self) -> bool {
        const WORDS: [&str; 10] = [
            "<TextureAtlas",
            "<SubTexture",
            "<tileset",
            "<key>frames<",
            "\"frames\"",
            "\"sourceSize\"",
            "\"SubTexture\"",
            "\"imagePath\"",
            "\"frameTags\"",
            "[FrameTable]",
        ];
        WORDS.iter().any(|word| self.source.text.contains(word))
    }

    /// Its XML, for reading it.
    pub fn whole_xml(&self, report: &Report) -> Result<Node<'_>, Stop> {
        whole(self.xml.get_or_init(|| syntax::xml::parse(self.source)), "XML", report)
    }

    /// Its JSON, for reading it.
    pub fn whole_json(&self, report: &Report) -> Result<Node<'_>, Stop> {
        whole(self.json.get_or_init(|| syntax::json::parse(self.source)), "JSON", report)
    }
}

/// The root of a tree that was parsed to its end.
pub fn whole<'a>(tree: &'a Tree<'_>, syntax: &str, report: &Report) -> Result<Node<'a>, Stop> {
    if let Some(fault) = &tree.fault {
        return Err(report.fatal(fault.clone()));
    }
    let missing =
        || Diagnostic::new(format!("this file holds no {syntax}")).at(tree.source.start());
    tree.root().ok_or_else(|| {
        report.fatal(missing().help("check the file, and the format if you named one"))
    })
}
