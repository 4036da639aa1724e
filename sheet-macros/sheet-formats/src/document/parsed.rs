//! A file on its way to a reader: decoded once, and parsed once for all the formats that ask.

use std::cell::OnceCell;

use sheet_model::diagnostic::{Diagnostic, Report, Stop};
use sheet_model::memory::{Memory, NoMemory};
use sheet_model::source::Source;

use crate::syntax::{self, Kind, Node, Tree};

/// What a file is, before any format looks at it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nature {
    Text,
    Image,
    Aseprite,
}

pub struct Document<'a> {
    pub source: &'a Source,
    pub nature: Nature,
    /// The user gave a cell size, so plain text may name the cells of a grid.
    pub has_cell: bool,
    memory: &'a dyn Memory,
    xml: OnceCell<Tree<'a>>,
    json: OnceCell<Tree<'a>>,
}

impl<'a> Document<'a> {
    pub fn new(source: &'a Source, nature: Nature, has_cell: bool) -> Self {
        Self {
            source,
            nature,
            has_cell,
            memory: &NoMemory,
            xml: OnceCell::new(),
            json: OnceCell::new(),
        }
    }

    /// One of a world's many files, which is parsed only if it has changed.
    pub fn of_level(source: &'a Source, memory: &'a dyn Memory) -> Self {
        Self { memory, ..Self::new(source, Nature::Text, false) }
    }

    /// Its tree, if it starts as XML does. Plain text may start with `<` too.
    pub fn as_xml(&self) -> Option<&Tree<'a>> {
        let rest = self.source.text.trim_start().strip_prefix('<')?;
        let is_tag = rest.starts_with(|next: char| next.is_alphabetic() || "?!".contains(next));
        is_tag.then(|| self.xml_tree())
    }

    /// Its tree, if it starts as a JSON object does.
    pub fn as_json(&self) -> Option<&Tree<'a>> {
        let text = self.source.text.trim_start();
        if !(text.starts_with('{') || text.starts_with("//") || text.starts_with("/*")) {
            return None;
        }
        let tree = self.json_tree();
        (tree.root()?.kind() == Kind::Object).then_some(tree)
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
    pub fn syntax_error(&self) -> Option<&Diagnostic> {
        self.as_xml().or(self.as_json())?.error.as_ref()
    }

    /// Whether it ends as XML or JSON does whose rest has been lost.
    pub fn is_cut_short(&self) -> bool {
        let text = self.source.text.trim_end();
        match self.as_xml() {
            Some(tree) => !text.ends_with('>') || tree.root().is_none(),
            None => text.matches('{').count() > text.matches('}').count(),
        }
    }

    /// The root of its XML, for reading it. A syntax error is reported.
    pub fn parsed_xml(&self, report: &Report) -> Result<Node<'_>, Stop> {
        self.xml_tree().parsed_root("XML", report)
    }

    /// The root of its JSON, for reading it. A syntax error is reported.
    pub fn parsed_json(&self, report: &Report) -> Result<Node<'_>, Stop> {
        self.json_tree().parsed_root("JSON", report)
    }

    fn xml_tree(&self) -> &Tree<'a> {
        self.xml.get_or_init(|| syntax::xml::remembered(self.source, self.memory))
    }

    fn json_tree(&self) -> &Tree<'a> {
        self.json.get_or_init(|| syntax::json::remembered(self.source, self.memory))
    }
}
