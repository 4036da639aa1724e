//! What a tree holds of each node.

use sheet_model::memory::Stored;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Its children are its attributes and its elements.
    Element,
    /// Text in an element that looks like a damaged tag.
    Stray,
    Object,
    Array,
    /// An attribute, a string, a number, `true` or `false`.
    Scalar,
    Null,
}

#[derive(Clone, Copy)]
pub(super) struct Slot {
    pub kind: Kind,
    pub key: (u32, u32),
    pub value: (u32, u32),
    /// The slot after its last descendant.
    pub end: u32,
    /// For a list whose items have no slots yet, how many such lists come before it.
    pub fold: Option<u32>,
}

/// In the order of their declaration.
const KINDS: [Kind; 6] =
    [Kind::Element, Kind::Stray, Kind::Object, Kind::Array, Kind::Scalar, Kind::Null];

/// All the slots of a tree.
pub(super) struct Slots(pub Vec<Slot>);

impl Stored for Slots {
    fn store(&self, bytes: &mut Vec<u8>) {
        let mut words = Vec::new();
        for &Slot { kind, key, value, end, fold } in &self.0 {
            let fold = fold.unwrap_or(u32::MAX);
            words.extend_from_slice(&[kind as u32, key.0, key.1, value.0, value.1, end, fold]);
        }
        words.store(bytes);
    }

    fn load(bytes: &mut &[u8]) -> Option<Self> {
        let words = Vec::<u32>::load(bytes)?;
        let mut slots = Vec::with_capacity(words.len() / 7);
        for &[kind, key_start, key_end, start, stop, end, fold] in words.as_chunks().0 {
            let (key, value) = ((key_start, key_end), (start, stop));
            let fold = if fold == u32::MAX { None } else { Some(fold) };
            slots.push(Slot { kind: *KINDS.get(kind as usize)?, key, value, end, fold });
        }
        Some(Self(slots))
    }
}
