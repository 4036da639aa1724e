//! The types that a project declares for its maps' properties.

use super::property::Property;
use crate::diagnostic::Diagnostic;
use crate::limits;
use crate::source::Span;
use crate::wording::Quoted;

/// Each list is in its file's order.
#[derive(Clone, Debug, Default)]
pub struct Declarations {
    /// Two may have one name, if their uses differ.
    pub classes: Vec<Class>,
    pub enums: Vec<Enum>,
    pub int_grids: Vec<IntGrid>,
}

#[derive(Clone, Debug)]
pub struct Class {
    /// It is empty for the fields that all things of a kind have, such as an LDtk project's levels.
    pub name: String,
    /// It gives nothing to any other kind of thing that names it.
    pub uses: Vec<Use>,
    /// Each has its default, whose type is the member's. One that is a class holds only what differs
    /// from that class's own defaults.
    ///
    /// Where the levels hold every value, a default only shows the type: it is `Unset` if the member
    /// may be, and a list has one such item.
    pub members: Vec<Property>,
    pub span: Span,
}

impl Class {
    /// The error for one whose members never come to an end.
    pub fn too_deep(&self) -> Diagnostic {
        let name = Quoted(&self.name);
        let limit = limits::NESTING;
        Diagnostic::new(format!(
            "class {name} holds itself, or lies among classes over {limit} deep"
        ))
        .at(self.span)
        .help("remove the member that leads back to it, or nest fewer classes")
    }
}

/// A kind of thing that may have a class.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Use {
    /// The value of a property or a member, or an item of a list.
    Property,
    Map,
    /// Or a group of layers.
    Layer,
    /// Or a collision shape.
    Object,
    Tile,
    Tileset,
}

#[derive(Clone, Debug)]
pub struct Enum {
    pub name: String,
    pub values: Vec<String>,
    /// Whether a value is any set of them, and not just one.
    pub is_flags: bool,
    pub storage: Storage,
    pub span: Span,
}

/// What the [numbers](super::Numbers) of some layers stand for.
#[derive(Clone, Debug)]
pub struct IntGrid {
    /// That of its layers.
    pub name: String,
    pub values: Vec<IntGridValue>,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub struct IntGridValue {
    /// It is not 0.
    pub number: u32,
    /// It may be empty.
    pub name: String,
    /// What the editor shows it as. No game does, so one that can't be read is just `None`.
    pub color: Option<[u8; 3]>,
}

/// How an enum's values are saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Storage {
    /// The name, or for flags the names with commas between them.
    Text,
    /// The position, or for flags a mask with a bit for each position.
    Int,
}

impl Enum {
    /// The number that means the same as some text, if each name in that is one of its values.
    pub fn number_of(&self, text: &str) -> Option<i32> {
        let position = |name: &str| self.values.iter().position(|value| value == name);
        if !self.is_flags {
            return position(text)?.try_into().ok();
        }
        let mut mask = 0;
        for name in text.split(',').filter(|name| !name.is_empty()) {
            mask |= 1i32.checked_shl(position(name)?.try_into().ok()?)?;
        }
        Some(mask)
    }

    /// The text that means the same as a number, if that stands only for values that it has.
    pub fn text_of(&self, number: i32) -> Option<String> {
        if !self.is_flags {
            return self.values.get(usize::try_from(number).ok()?).cloned();
        }
        let mut names = Vec::new();
        for bit in (0..i32::BITS as usize).filter(|bit| (number >> bit) & 1 == 1) {
            names.push(self.values.get(bit)?.as_str());
        }
        Some(names.join(","))
    }
}
