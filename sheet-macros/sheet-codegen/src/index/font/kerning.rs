//! The tables of kerning, between glyphs or between classes of those that kern alike.

use std::collections::HashMap;

use sheet_model::font::Face;
use sheet_model::sorting::sort_by_key;

use super::numbers::{Numbers, shorter};

/// One glyph's pairs: the other glyph or class of each, and its amount.
type Pairs = Vec<(usize, i32)>;

/// The runtime's `pair_classes`, `pair_starts`, `pair_seconds` and `pair_amounts`.
pub(super) fn tables(face: &Face) -> [Numbers; 4] {
    let number_of = |character| face.glyphs.binary_search_by_key(&character, |(known, _)| *known);
    // The fallback comes last, and has no pairs.
    let mut as_first = vec![Pairs::new(); face.glyphs.len() + 1];
    let mut as_second = as_first.clone();
    for kerning in &face.kerning {
        if let (Ok(first), Ok(second)) = (number_of(kerning.first), number_of(kerning.second)) {
            as_first[first].push((second, kerning.amount));
            as_second[second].push((first, kerning.amount));
        }
    }
    shorter(stored(&[], &as_first), by_classes(&as_first, &as_second))
}

fn by_classes(as_first: &[Pairs], as_second: &[Pairs]) -> [Numbers; 4] {
    let (first_classes, second_classes) = (classes(as_first), classes(as_second));
    let mut both_classes = Vec::new();
    let mut rows = Vec::new();
    for (glyph, pairs) in as_first.iter().enumerate() {
        both_classes.extend([first_classes[glyph] as i32, second_classes[glyph] as i32]);
        let is_new_class = first_classes[glyph] == rows.len();
        if is_new_class {
            let mut row = pairs.clone();
            for (second, _) in &mut row {
                *second = second_classes[*second];
            }
            sort_by_key(&mut row, |(class, _)| *class);
            row.dedup();
            rows.push(row);
        }
    }
    stored(&both_classes, &rows)
}

/// Gives glyphs that have the same pairs one number, counting up as each class first occurs.
fn classes(glyphs: &[Pairs]) -> Vec<usize> {
    let mut known = HashMap::new();
    let mut classes = Vec::new();
    for pairs in glyphs {
        let next = known.len();
        classes.push(*known.entry(pairs).or_insert(next));
    }
    classes
}

fn stored(classes: &[i32], rows: &[Pairs]) -> [Numbers; 4] {
    let (mut starts, mut seconds, mut amounts) = (vec![0], Vec::new(), Vec::new());
    for row in rows {
        for &(second, amount) in row {
            seconds.push(second as i32);
            amounts.push(amount);
        }
        starts.push(seconds.len() as i32);
    }
    [classes, &starts, &seconds, &amounts].map(Numbers::of)
}
