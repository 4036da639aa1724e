//! Names that are one stem plus a number, and so make a clip.

use std::collections::HashMap;

use crate::sorting::sort_by_key;

/// How many digits Adobe Animate puts after a symbol's name.
const ANIMATE_DIGITS: usize = 4;

/// A name that ends with a number.
#[derive(Clone, Copy)]
struct Numbered<'a> {
    index: usize,
    stem: &'a str,
    digits: &'a str,
    name: &'a str,
    /// It orders numbers by their value, however long they are.
    rank: (usize, &'a str),
}

impl<'a> Numbered<'a> {
    fn new(index: usize, name: &'a str) -> Option<Self> {
        let digits = name.bytes().rev().take_while(u8::is_ascii_digit).count();
        (digits > 0).then(|| Self::with_digits(index, name, digits))
    }

    fn with_digits(index: usize, name: &'a str, digits: usize) -> Self {
        let (stem, digits) = name.split_at(name.len() - digits);
        let significant = digits.trim_start_matches('0');
        Self { index, stem, digits, name, rank: (significant.len(), significant) }
    }
}

/// Gathers the names that are one stem plus a number: each clip's name, and its members in order.
pub fn families<'a>(
    names: impl Iterator<Item = (usize, &'a str)>,
    file_stem: &'a str,
) -> Vec<(&'a str, Vec<usize>)> {
    let is_separator =
        |character: char| !unicode_ident::is_xid_continue(character) || character == '_';
    let mut families = Vec::new();
    for family in by_stem(names.filter_map(|(index, name)| Numbered::new(index, name))) {
        for run in animate_symbols(&family).unwrap_or_else(|| vec![family]) {
            let stem = run[0].stem.trim_end_matches(is_separator);
            let name = if stem.is_empty() { file_stem } else { stem };
            families.push((name, run.iter().map(|member| member.index).collect()));
        }
    }
    families
}

/// The stems come in the order in which they are met, and their members in numeric order.
fn by_stem<'a>(names: impl Iterator<Item = Numbered<'a>>) -> Vec<Vec<Numbered<'a>>> {
    let mut places = HashMap::new();
    let mut families: Vec<Vec<Numbered<'a>>> = Vec::new();
    for name in names {
        let place = *places.entry(name.stem).or_insert(families.len());
        if place == families.len() {
            families.push(Vec::new());
        }
        families[place].push(name);
    }
    for family in &mut families {
        sort_by_key(family, |member| (member.rank, member.index));
    }
    families
}

/// Parts a family that is several of Animate's symbols, as `jab10000` and `jab20000` are.
///
/// A lone run is left as it is: `walk_00000` is far more often five digits than a symbol `walk_0`.
fn animate_symbols<'a>(family: &[Numbered<'a>]) -> Option<Vec<Vec<Numbered<'a>>>> {
    if family.iter().all(|member| member.digits.len() <= ANIMATE_DIGITS) {
        return None;
    }
    let (long, short): (Vec<Numbered<'a>>, _) =
        family.iter().partition(|member| member.digits.len() >= ANIMATE_DIGITS);
    let mut runs = by_stem(
        long.iter().map(|member| Numbered::with_digits(member.index, member.name, ANIMATE_DIGITS)),
    );
    // A run that reaches 9999 is one count, which carries on into the next.
    let is_symbol =
        |run: &Vec<Numbered<'_>>| run[0].digits == "0000" && run[run.len() - 1].digits != "9999";
    if runs.len() < 2 || !runs.iter().all(is_symbol) {
        return None;
    }
    if !short.is_empty() {
        runs.push(short);
    }
    Some(runs)
}
