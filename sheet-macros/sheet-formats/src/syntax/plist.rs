//! A property list's XML to a tree of objects and arrays, as JSON would give.

use std::ops::Range;

use sheet_model::diagnostic::Diagnostic;

use super::slot::Kind;
use super::tree::{Node, Parsed, Tree};
use super::xml::unescape;

/// What a property list starts with if it is binary, and so not read.
pub const BINARY_SIGNATURE: &str = "bplist";

pub fn refuse_binary() -> Diagnostic {
    Diagnostic::new("this property list is binary")
        .help("convert it to XML, as `plutil -convert xml1 FILE` does")
}

pub fn from_xml(root: Node<'_>) -> Tree<'_> {
    Tree::build(root.source(), unescape, |tree| match root.elements("dict").next() {
        Some(dict) => value(tree, dict, 0..0),
        None => Ok(()),
    })
}

fn value(tree: &mut Tree<'_>, element: Node<'_>, key: Range<usize>) -> Parsed {
    let mut items = element.children().filter(|child| child.kind() == Kind::Element);
    if element.is("dict") {
        tree.open(Kind::Object, key, element.value_range())?;
        while let Some(key) = items.next() {
            let Some(item) = items.next().filter(|item| key.is("key") && !item.is("key")) else {
                let message = "this `<dict>` has a key with no value, or a value with no key";
                let help = "follow each `<key>` with one value";
                return Err(Diagnostic::new(message).at(key.span()).help(help).into());
            };
            value(tree, item, key.value_range())?;
        }
    } else if element.is("array") {
        tree.open(Kind::Array, key, element.value_range())?;
        for item in items {
            value(tree, item, 0..0)?;
        }
    } else {
        let is_flag = element.is("true") || element.is("false");
        tree.leaf(
            Kind::Scalar,
            key,
            if is_flag { element.key_range() } else { element.value_range() },
        );
        return Ok(());
    }
    tree.close(None);
    Ok(())
}
