//! The tree. It is flat and holds only ranges, so that the largest file stays well under 1 GB.

use std::borrow::Cow;
use std::cell::OnceCell;
use std::ops::Range;

use sheet_model::diagnostic::{Diagnostic, Report, Stop};
use sheet_model::limits;
use sheet_model::memory::{Memory, try_remembered};
use sheet_model::source::{Source, Span};

use super::lists;
use super::slot::{Kind, Slot, Slots};

/// A shorter list is not worth folding.
const LEAST_FOLDED: usize = 256;

/// Undoes the escapes in a range of a text.
type Unescape = fn(&str, Range<usize>) -> Cow<'_, str>;

/// As much of a file as could be parsed.
pub struct Tree<'a> {
    pub source: &'a Source,
    /// Why parsing stopped early.
    pub error: Option<Diagnostic>,
    slots: Vec<Slot>,
    /// The slots of each folded list, once its items have been asked for.
    folds: Vec<OnceCell<Vec<Slot>>>,
    open: Vec<usize>,
    unescape: Unescape,
}

pub(super) type Parsed<T = ()> = Result<T, Box<Diagnostic>>;

impl<'a> Tree<'a> {
    pub(super) fn build(
        source: &'a Source,
        unescape: Unescape,
        parse: impl FnOnce(&mut Self) -> Parsed,
    ) -> Self {
        let mut tree = Self {
            source,
            error: None,
            slots: Vec::new(),
            folds: Vec::new(),
            open: Vec::new(),
            unescape,
        };
        if let Err(error) = parse(&mut tree) {
            tree.error = Some(*error);
        }
        while !tree.open.is_empty() {
            tree.close(None);
        }
        tree
    }

    /// What `parse` gives, which is remembered by the text unless that has an error.
    pub(super) fn remembered(
        source: &'a Source,
        unescape: Unescape,
        memory: &dyn Memory,
        syntax: &str,
        parse: fn(&Source) -> Tree<'_>,
    ) -> Self {
        let parsed = try_remembered(memory, syntax, &[source.text.as_bytes()], || {
            let tree = parse(source);
            if tree.error.is_none() { Ok(Slots(tree.slots)) } else { Err(Box::new(tree)) }
        });
        let Slots(slots) = match parsed {
            Ok(slots) => slots,
            Err(damaged) => return *damaged,
        };
        let last_fold = slots.iter().rev().find_map(|slot| slot.fold);
        let folds = vec![OnceCell::new(); last_fold.map_or(0, |last| last as usize + 1)];
        Self { source, error: None, slots, folds, open: Vec::new(), unescape }
    }

    pub(super) fn leaf(&mut self, kind: Kind, key: Range<usize>, value: Range<usize>) {
        let key = (key.start as u32, key.end as u32);
        let value = (value.start as u32, value.end as u32);
        self.slots.push(Slot { kind, key, value, end: self.slots.len() as u32 + 1, fold: None });
    }

    /// Adds the JSON list at `start` as one slot, if it can be folded, and returns where it ends.
    pub(super) fn fold(&mut self, key: Range<usize>, start: usize) -> Option<usize> {
        let end = lists::end_of(&self.source.text, start)?;
        if end - start < LEAST_FOLDED || self.open.len() + lists::DEPTH > limits::NESTING {
            return None;
        }
        self.leaf(Kind::Array, key, start..end);
        self.slots.last_mut()?.fold = Some(self.folds.len() as u32);
        self.folds.push(OnceCell::new());
        Some(end)
    }

    pub(super) fn open(&mut self, kind: Kind, key: Range<usize>, value: Range<usize>) -> Parsed {
        if self.open.len() == limits::NESTING {
            let diagnostic =
                Diagnostic::new(format!("this file is nested more than {} deep", limits::NESTING));
            return Err(diagnostic
                .at(self.source.span(value))
                .help("look for something that is never closed")
                .into());
        }
        self.open.push(self.slots.len());
        self.leaf(kind, key, value);
        Ok(())
    }

    /// Closes the innermost open node, and extends its value to `end` if that is given.
    pub(super) fn close(&mut self, end: Option<usize>) {
        let Some(index) = self.open.pop() else { return };
        self.slots[index].end = self.slots.len() as u32;
        if let Some(end) = end {
            self.slots[index].value.1 = end as u32;
        }
    }

    pub(super) fn innermost(&self) -> Option<Node<'_>> {
        self.open.last().map(|&index| Node { tree: self, slots: &self.slots, index })
    }

    pub fn root(&self) -> Option<Node<'_>> {
        (!self.slots.is_empty()).then_some(Node { tree: self, slots: &self.slots, index: 0 })
    }

    /// The root, if the text was parsed to its end. `syntax` names what the file should hold.
    pub fn parsed_root(&self, syntax: &str, report: &Report) -> Result<Node<'_>, Stop> {
        if let Some(error) = &self.error {
            return Err(report.fatal(error.clone()));
        }
        self.root().ok_or_else(|| {
            let diagnostic = Diagnostic::new(format!("this file holds no {syntax}"))
                .at(self.source.start())
                .help("check the file, and the format if you named one");
            report.fatal(diagnostic)
        })
    }
}

#[derive(Clone, Copy)]
pub struct Node<'a> {
    tree: &'a Tree<'a>,
    /// The tree's, or those of a folded list.
    slots: &'a [Slot],
    index: usize,
}

impl<'a> Node<'a> {
    fn slot(self) -> &'a Slot {
        &self.slots[self.index]
    }

    pub(super) fn source(self) -> &'a Source {
        self.tree.source
    }

    pub fn kind(self) -> Kind {
        self.slot().kind
    }

    pub(super) fn key_range(self) -> Range<usize> {
        let (start, end) = self.slot().key;
        start as usize..end as usize
    }

    pub(super) fn value_range(self) -> Range<usize> {
        let (start, end) = self.slot().value;
        start as usize..end as usize
    }

    /// Its key, or its name as an element or an attribute.
    pub fn key(self) -> Cow<'a, str> {
        (self.tree.unescape)(&self.tree.source.text, self.key_range())
    }

    /// Whether its key is `key`, in any letter case.
    pub fn is(self, key: &str) -> bool {
        let (start, end) = self.slot().key;
        (end - start) as usize == key.len()
            && self.tree.source.text.as_bytes()[start as usize..end as usize]
                .eq_ignore_ascii_case(key.as_bytes())
    }

    /// Its value, or an element's content.
    pub fn text(self) -> Cow<'a, str> {
        (self.tree.unescape)(&self.tree.source.text, self.value_range())
    }

    /// Its value as it is written, children and all.
    pub fn raw(self) -> &'a str {
        &self.tree.source.text[self.value_range()]
    }

    /// Whether its value is in quotes, as text is in JSON, and every attribute in XML.
    pub fn is_quoted(self) -> bool {
        self.tree.source.text[..self.value_range().start].ends_with(['"', '\''])
    }

    /// The span of a slice of its [raw](Self::raw) value.
    pub fn span_of(self, part: &str) -> Span {
        self.tree.source.span_of(part)
    }

    pub fn key_span(self) -> Span {
        let (start, end) = self.slot().key;
        Span { source: self.tree.source.id, start, end }
    }

    /// The place to point at: a scalar's value, or a container's key.
    pub fn span(self) -> Span {
        let Slot { kind, key, value: (start, end), .. } = *self.slot();
        match kind {
            Kind::Element | Kind::Object | Kind::Array if key.0 != key.1 => self.key_span(),
            Kind::Element | Kind::Object | Kind::Array => {
                self.tree.source.span(start as usize..start as usize + 1)
            }
            Kind::Scalar | Kind::Null | Kind::Stray => {
                Span { source: self.tree.source.id, start, end }
            }
        }
    }

    /// The same node, among slots that hold its descendants.
    fn unfolded(self) -> Self {
        let Slot { fold: Some(fold), value: (start, _), .. } = *self.slot() else { return self };
        let slots = self.tree.folds[fold as usize]
            .get_or_init(|| lists::slots_of(&self.tree.source.text, start as usize));
        Self { slots, index: 0, ..self }
    }

    pub fn children(self) -> Children<'a> {
        let Self { tree, slots, index } = self.unfolded();
        Children { tree, slots, next: index + 1, end: slots[index].end as usize }
    }

    /// It costs nothing, where the first of a long list's [children](Self::children) costs them all.
    pub fn has_children(self) -> bool {
        self.slot().fold.is_some() || self.slot().end as usize > self.index + 1
    }

    /// Itself and all that is inside it, in file order.
    pub fn descendants(self) -> impl Iterator<Item = Node<'a>> {
        (self.index..self.slot().end as usize).flat_map(move |index| {
            let node = Self { index, ..self };
            let list = node.unfolded();
            let len = if node.slot().fold.is_some() { list.slots.len() } else { 1 };
            // A folded list's key is only in its slot in the tree.
            (0..len).map(move |index| if index == 0 { node } else { Self { index, ..list } })
        })
    }

    /// Its first child with this key.
    pub fn get(self, key: &str) -> Option<Self> {
        self.children().find_key(key)
    }

    /// Its child elements with this name.
    pub fn elements(self, name: &'a str) -> impl Iterator<Item = Node<'a>> {
        self.children().filter(move |child| child.is_element(name))
    }

    pub fn is_element(self, name: &str) -> bool {
        self.kind() == Kind::Element && self.is(name)
    }

    pub fn is_container(self) -> bool {
        matches!(self.kind(), Kind::Object | Kind::Array)
    }
}

#[derive(Clone)]
pub struct Children<'a> {
    tree: &'a Tree<'a>,
    slots: &'a [Slot],
    next: usize,
    end: usize,
}

impl<'a> Children<'a> {
    /// An empty list, in the tree of `node`.
    pub(super) fn none(node: Node<'a>) -> Self {
        Self { tree: node.tree, slots: &[], next: 0, end: 0 }
    }

    /// Goes on to the next child with this key.
    ///
    /// It is a plain loop, since the macro runs unoptimised and this is where it reads every field.
    pub fn find_key(&mut self, key: &str) -> Option<Node<'a>> {
        let slots = self.slots;
        let len = key.len() as u32;
        while self.next < self.end {
            let node = Node { tree: self.tree, slots, index: self.next };
            let slot = &slots[self.next];
            self.next = slot.end as usize;
            if slot.key.1 - slot.key.0 == len && node.is(key) {
                return Some(node);
            }
        }
        None
    }
}

impl<'a> Iterator for Children<'a> {
    type Item = Node<'a>;

    fn next(&mut self) -> Option<Node<'a>> {
        let node = (self.next < self.end).then_some(Node {
            tree: self.tree,
            slots: self.slots,
            index: self.next,
        })?;
        self.next = node.slot().end as usize;
        Some(node)
    }
}
