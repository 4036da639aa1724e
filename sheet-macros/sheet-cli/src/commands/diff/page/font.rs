//! The texts that show a font's changes: its glyphs, its pairs, and the translations that use those.

use std::collections::{BTreeMap, HashMap, HashSet};

use serde_json::{Value, json};
use sheet_model::wording::printable;

use super::side::Side;
use crate::commands::diff::change::{Change, Comparison, Item};
use crate::commands::diff::pairs::Pair;
use crate::commands::diff::version::Version;

/// How many glyphs show a change of the whole font.
const SAMPLE_GLYPHS: usize = 12;

#[derive(Default)]
pub struct Changes {
    /// For each version, the first character that each sprite draws.
    drawn_by: [HashMap<usize, char>; 2],
    /// Those that are set otherwise, whatever is beside them.
    characters: HashSet<char>,
    /// With the old amount and the new.
    pairs: BTreeMap<(char, char), [i32; 2]>,
    /// Whether every text is set otherwise.
    touches_all: bool,
}

impl Changes {
    pub fn of(&Comparison { old, new, ref changes, .. }: &Comparison<'_>) -> Self {
        let mut own = Self::default();
        let mut by_character: HashMap<char, [Option<_>; 2]> = HashMap::new();
        for (side, version) in [old, new].into_iter().enumerate() {
            let Some(face) = version.face() else { continue };
            for &(character, glyph) in &face.glyphs {
                if let Some(sprite) = glyph.sprite {
                    own.drawn_by[side].entry(sprite).or_insert(character);
                }
                let look = glyph.sprite.map(|sprite| version.look(sprite));
                by_character.entry(character).or_default()[side] =
                    Some((look, glyph.offset, glyph.advance));
            }
            for pair in &face.kerning {
                own.pairs.entry((pair.first, pair.second)).or_default()[side] = pair.amount;
            }
        }
        own.pairs.retain(|_, [was, is]| was != is);
        by_character.retain(|_, [was, is]| was != is);
        own.characters = by_character.into_keys().collect();
        own.touches_all = changes.iter().any(|change| change.item == Item::Font);
        own
    }

    /// Gives a change its `character`, if it is of one, and the `samples` that show it.
    pub fn add_samples(&self, data: &mut Value, change: &Change, sides: &mut [Side<'_>; 2]) {
        let positions = change.pair.map_or([None; 2], Pair::sides);
        let character = [1, 0].into_iter().find_map(|side| match change.item {
            Item::Glyph => Some(sides[side].version.face()?.glyphs[positions[side]?].0),
            Item::Sprite => self.drawn_by[side].get(&positions[side]?).copied(),
            _ => None,
        });
        let mut samples = Vec::new();
        match (change.item, character) {
            (Item::Glyph, Some(first)) => {
                if self.characters.contains(&first) {
                    samples.push((first.to_string(), None));
                }
                for ((_, second), amounts) in self.pairs.range((first, '\0')..=(first, char::MAX)) {
                    samples.push((String::from_iter([first, *second]), Some(amounts)));
                }
            }
            (Item::Font, _) => samples.push((two_lines(sides[1].version), None)),
            _ => {}
        }
        data["character"] = json!(character.map(|it| printable(&it.to_string())));
        for (text, _) in &samples {
            for side in &mut *sides {
                side.show_text(text);
            }
        }
        let sample = |(text, amounts)| json!({"text": text, "amounts": amounts});
        data["samples"] = samples.into_iter().map(sample).collect();
    }

    /// Those of the translations that the two versions set otherwise.
    pub fn texts(&self, translations: &Value, sides: &mut [Side<'_>; 2]) -> Vec<Value> {
        let mut touched = Vec::new();
        for translation in translations.as_array().into_iter().flatten() {
            let texts = translation["texts"].as_array().into_iter().flatten();
            for text in texts.filter_map(Value::as_str).filter(|text| self.touches(text)) {
                for side in &mut *sides {
                    side.show_text(text);
                }
                touched.push(json!({"file": translation["file"], "text": text}));
            }
        }
        touched
    }

    fn touches(&self, text: &str) -> bool {
        self.touches_all
            || text.chars().any(|character| self.characters.contains(&character))
            || text.chars().zip(text.chars().skip(1)).any(|pair| self.pairs.contains_key(&pair))
    }
}

/// Some of a font's glyphs, which are letters if it has any. The second line shows the lines' height.
fn two_lines(version: &Version) -> String {
    let glyphs = version.face().into_iter().flat_map(|face| &face.glyphs);
    let mut drawn = Vec::from_iter(glyphs.filter(|it| it.1.sprite.is_some()).map(|it| it.0));
    drawn.sort_by_key(|character| !character.is_alphabetic());
    drawn.truncate(SAMPLE_GLYPHS);
    drawn.insert(drawn.len() / 2, '\n');
    String::from_iter(drawn)
}
