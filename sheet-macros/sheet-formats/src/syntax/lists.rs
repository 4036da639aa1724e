//! JSON's lists of numbers, and of records of numbers, which are nearly all the bytes of a map.
//!
//! A long one is *folded*: it is checked as the file is parsed, but its items get slots only if a
//! reader asks for them. Most readers take its text, or remember what they made of that.
//!
//! The macro runs unoptimised, so the loop here calls nothing unless it makes slots.

use super::slot::{Kind, Slot};

/// A list, its records, and their lists.
pub const DEPTH: usize = 3;

#[derive(Clone, Copy)]
enum Next {
    Key,
    Value,
    CommaOrEnd,
}

/// Where the list at `start` ends, if it is of this kind and is spelt in the plainest way.
///
/// All else gives `None`, valid or not, and is left to the parser.
pub fn end_of(text: &str, start: usize) -> Option<usize> {
    scan(text.as_bytes(), start, None)
}

/// The slots of a list that has an [end](end_of). The first is its own.
pub fn slots_of(text: &str, start: usize) -> Vec<Slot> {
    let mut slots = Vec::new();
    scan(text.as_bytes(), start, Some(&mut slots));
    slots
}

#[expect(clippy::manual_is_ascii_check, reason = "unoptimised, that is a call for each byte")]
fn scan(bytes: &[u8], mut at: usize, mut slots: Option<&mut Vec<Slot>>) -> Option<usize> {
    let len = bytes.len();
    // For each open container, the byte that closes it, and its slot.
    let mut open = [(0, 0); DEPTH];
    let mut depth = 0;
    let mut next = Next::Value;
    let mut key = (0, 0);
    while at < len {
        let start = at;
        at += 1;
        match (bytes[start], next) {
            (b' ' | b'\n' | b'\t', _) => {}
            (b',', Next::CommaOrEnd) => {
                key = (0, 0);
                next = if open[depth - 1].0 == b']' { Next::Value } else { Next::Key };
            }
            (b'"', Next::Key) => {
                while at < len && matches!(bytes[at], b'a'..=b'z' | b'A'..=b'Z') {
                    at += 1;
                }
                if at + 1 >= len || bytes[at] != b'"' || bytes[at + 1] != b':' {
                    return None;
                }
                key = (start as u32 + 1, at as u32);
                at += 2;
                next = Next::Value;
            }
            (first @ (b'-' | b'0'..=b'9'), Next::Value) => {
                let digits = if first == b'-' { at } else { start };
                while at < len && matches!(bytes[at], b'0'..=b'9') {
                    at += 1;
                }
                if at == digits || (at > digits + 1 && bytes[digits] == b'0') {
                    return None;
                }
                if at + 1 < len && bytes[at] == b'.' && matches!(bytes[at + 1], b'0'..=b'9') {
                    at += 1;
                    while at < len && matches!(bytes[at], b'0'..=b'9') {
                        at += 1;
                    }
                }
                if let Some(slots) = &mut slots {
                    push(slots, Kind::Scalar, key, start, at);
                }
                next = Next::CommaOrEnd;
            }
            (bracket @ (b'[' | b'{'), Next::Value) if depth < DEPTH => {
                let kind;
                (kind, open[depth].0, next) = match bracket {
                    b'[' => (Kind::Array, b']', Next::Value),
                    _ => (Kind::Object, b'}', Next::Key),
                };
                if let Some(slots) = &mut slots {
                    open[depth].1 = slots.len();
                    push(slots, kind, key, start, at);
                }
                key = (0, 0);
                depth += 1;
            }
            (bracket, Next::CommaOrEnd) if bracket == open[depth - 1].0 => {
                depth -= 1;
                if let Some(slots) = &mut slots {
                    let end = slots.len() as u32;
                    let slot = &mut slots[open[depth].1];
                    (slot.value.1, slot.end) = (at as u32, end);
                }
                if depth == 0 {
                    return Some(at);
                }
            }
            _ => return None,
        }
    }
    None
}

fn push(slots: &mut Vec<Slot>, kind: Kind, key: (u32, u32), start: usize, end: usize) {
    let value = (start as u32, end as u32);
    slots.push(Slot { kind, key, value, end: slots.len() as u32 + 1, fold: None });
}
