//! The names that a font has for its glyphs.

use std::collections::BTreeMap;

use skrifa::raw::TableProvider;
use skrifa::raw::tables::gsub::{Gsub, LigatureSubst, LigatureSubstFormat1, SubstitutionSubtables};
use skrifa::{FontRef, GlyphId, MetadataProvider};

use super::characters::Characters;
use super::work::{Unreadable, Work};

type Names = BTreeMap<String, GlyphId>;

/// Those of `post` or `CFF`, and the words that its ligatures turn into one glyph. Where they
/// disagree a word wins, since that is what a font's catalogue lists.
pub fn of_font(font: &FontRef<'_>, characters: &Characters) -> Result<Names, Unreadable> {
    let mut names = match font.gsub() {
        Ok(gsub) => of_ligatures(&gsub, characters)?,
        Err(_) => Names::new(),
    };
    for (id, name) in font.glyph_names().iter() {
        if !name.is_synthesized() && id != GlyphId::NOTDEF {
            names.entry(name.as_str().to_owned()).or_insert(id);
        }
    }
    Ok(names)
}

fn of_ligatures(gsub: &Gsub<'_>, characters: &Characters) -> Result<Names, Unreadable> {
    // Where both cases of a letter have one glyph, the lower comes later and stays.
    let letters = characters.range('!'..='~').map(|(letter, id)| (*id, *letter)).collect();
    let mut words = Words { letters, names: Names::new(), work: Work::default() };
    let Ok(list) = gsub.lookup_list() else { return Ok(words.names) };
    for lookup in list.lookups().iter() {
        if let SubstitutionSubtables::Ligature(tables) = lookup?.subtables()? {
            for table in tables.iter() {
                words.work.spend(1)?;
                if let LigatureSubst::Format1(table) = table? {
                    words.add(&table)?;
                }
            }
        }
    }
    Ok(words.names)
}

struct Words {
    letters: BTreeMap<GlyphId, char>,
    names: Names,
    work: Work,
}

impl Words {
    fn add(&mut self, table: &LigatureSubstFormat1<'_>) -> Result<(), Unreadable> {
        for (first, set) in table.coverage()?.iter().zip(table.ligature_sets().iter()) {
            self.work.spend(1)?;
            for ligature in set?.ligatures().iter() {
                let ligature = ligature?;
                let rest = ligature.component_glyph_ids();
                self.work.spend(1 + rest.len())?;
                let ids = [first].into_iter().chain(rest.iter().map(|id| id.get().into()));
                let word: Option<String> = ids.map(|id| self.letters.get(&id)).collect();
                if let Some(word) = word {
                    self.names.entry(word).or_insert(ligature.ligature_glyph().into());
                }
            }
        }
        Ok(())
    }
}
