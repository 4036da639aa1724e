//! The glyphs that `icons` asks for by name, and the character that draws each.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use sheet_model::diagnostic::{Diagnostic, Report, Stop};
use sheet_model::font::Icon;
use sheet_model::options::{Opt, ReadOptions};
use sheet_model::source::Span;
use sheet_model::wording::{Quoted, count, list, nearest};

/// Unicode's last area for private use, which few fonts touch.
const SPARE: RangeInclusive<char> = '\u{100000}'..='\u{10FFFD}';
/// The most names that a message lists.
const SHOWN: usize = 8;

pub struct Icons {
    /// Each name, and its character once a font has had it.
    wanted: Vec<(String, Option<char>)>,
    /// The names that the fonts so far have, to suggest from.
    known: BTreeSet<String>,
}

impl Icons {
    pub fn of(options: &ReadOptions) -> Self {
        let wanted = options.icons.iter().flatten().map(|name| (name.clone(), None)).collect();
        Self { wanted, known: BTreeSet::new() }
    }

    pub fn are_lacking(&self) -> bool {
        self.wanted.iter().any(|(_, character)| character.is_none())
    }

    /// The glyphs of one font that are still wanted. Each keeps its own character, unless it has
    /// none, or an earlier font has `taken` that.
    pub fn find<G: Copy + Ord>(
        &mut self,
        names: BTreeMap<String, G>,
        characters: &BTreeMap<char, G>,
        taken: &BTreeSet<char>,
    ) -> BTreeMap<char, G> {
        let mut found = BTreeMap::new();
        if !self.are_lacking() {
            return found;
        }
        let mut own = BTreeMap::new();
        for (&character, &glyph) in characters {
            if !character.is_control() && !taken.contains(&character) {
                let best = own.entry(glyph).or_insert(character);
                // Text has no other use for such a character, and no rule for lines knows it.
                if is_private_use(character) && !is_private_use(*best) {
                    *best = character;
                }
            }
        }
        let mut spare = SPARE.filter(|one| !characters.contains_key(one) && !taken.contains(one));
        for (name, character) in self.wanted.iter_mut().filter(|(_, known)| known.is_none()) {
            if let Some(&glyph) = names.get(name) {
                *character = own.get(&glyph).copied().or_else(|| spare.next());
                found.extend(character.map(|character| (character, glyph)));
            }
        }
        self.known.extend(names.into_keys());
        found
    }

    /// Reports each name that no font had.
    pub fn finish(self, span: Span, report: &Report) -> Result<Vec<Icon>, Stop> {
        let mut icons = Vec::new();
        for (index, (name, character)) in self.wanted.iter().enumerate() {
            if let Some(character) = *character {
                icons.push(Icon { name: name.clone(), character });
            } else {
                let diagnostic = Diagnostic::new(format!("no glyph is named {}", Quoted(name)));
                report.error(
                    diagnostic.at(span).help(self.help(name)).blame(Opt::Icons.entry(index)),
                );
            }
        }
        if icons.len() == self.wanted.len() { Ok(icons) } else { Err(Stop) }
    }

    fn help(&self, name: &str) -> String {
        let known = || self.known.iter().map(String::as_str);
        if self.known.is_empty() {
            return "this font names no glyphs, so keep them by `chars` or `ranges`".into();
        }
        if let Some(near) = nearest(name, known()) {
            return format!("did you mean {}?", Quoted(near));
        }
        let longer: Vec<&str> = known().filter(|known| known.contains(name)).take(SHOWN).collect();
        if longer.is_empty() {
            let first = list(known().take(SHOWN).map(Quoted));
            format!("choose among {}, such as {first}", count(self.known.len(), "name"))
        } else {
            format!("did you mean one of {}?", list(longer.into_iter().map(Quoted)))
        }
    }
}

pub fn is_private_use(character: char) -> bool {
    matches!(character, '\u{E000}'..='\u{F8FF}' | '\u{F0000}'..)
}
