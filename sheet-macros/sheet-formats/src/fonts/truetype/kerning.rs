//! Kerning pairs, from the feature `kern` of the `GPOS` table, or else from the older `kern` table.
//!
//! See <https://learn.microsoft.com/en-us/typography/opentype/spec/gpos>.

use std::collections::{BTreeMap, BTreeSet};

use sheet_model::diagnostic::Diagnostic;
use sheet_model::geometry::round;
use sheet_model::limits;
use sheet_model::source::Span;
use skrifa::instance::LocationRef;
use skrifa::raw::tables::gpos::{
    Gpos, PairPos, PairPosFormat1, PairPosFormat2, PositionSubtables, ValueRecord,
};
use skrifa::raw::tables::kern::{Kern, SubtableKind};
use skrifa::raw::tables::layout::DeviceOrVariationIndex;
use skrifa::raw::tables::variations::ItemVariationStore;
use skrifa::raw::{ReadError, TableProvider};
use skrifa::{FontRef, GlyphId, Tag};

use super::scale::Scale;
use crate::fonts::damage::damaged;
use crate::fonts::draft::too_many;

/// A few bytes of a font can kern every glyph with every other, so the work has a limit too.
const MOST_STEPS: usize = 32 * limits::KERNING_PAIRS;
/// Of pairs before they are rounded, after which most are 0.
const MOST_UNSCALED: usize = 4 * limits::KERNING_PAIRS;

pub enum Fault {
    Damaged,
    TooMany,
}

impl Fault {
    pub fn diagnostic(self, span: Span) -> Diagnostic {
        match self {
            Self::Damaged => damaged("its kerning can't be read", span),
            Self::TooMany => too_many("kerning pairs", limits::KERNING_PAIRS, span),
        }
    }
}

impl From<ReadError> for Fault {
    fn from(_: ReadError) -> Self {
        Self::Damaged
    }
}

/// In the font's units.
type Amounts = BTreeMap<(GlyphId, GlyphId), i32>;

/// The pairs of these characters that move the pen by a pixel or more.
pub fn read(
    font: &FontRef<'_>,
    location: LocationRef<'_>,
    ids: &BTreeMap<char, GlyphId>,
    scale: Scale,
) -> Result<BTreeMap<(char, char), i32>, Fault> {
    let mut characters: BTreeMap<GlyphId, Vec<char>> = BTreeMap::new();
    for (&character, &id) in ids {
        characters.entry(id).or_default().push(character);
    }
    let variations = font.gdef().ok().and_then(|gdef| gdef.item_var_store()?.ok());
    let variations = variations.filter(|_| !location.is_default());
    let mut search = Search { characters: &characters, variations, location, steps: 0 };
    let amounts = search.in_font(font)?;

    let mut pairs = BTreeMap::new();
    for ((first, second), units) in amounts {
        let amount = scale.pixels(units.into());
        if amount == 0 {
            continue;
        }
        if amount.unsigned_abs() > limits::FONT_METRIC {
            return Err(Fault::Damaged);
        }
        for &first in &characters[&first] {
            for &second in &characters[&second] {
                pairs.insert((first, second), amount);
            }
            if pairs.len() > limits::KERNING_PAIRS {
                return Err(Fault::TooMany);
            }
        }
    }
    Ok(pairs)
}

struct Search<'a> {
    /// The glyphs that are kept, and the characters of each.
    characters: &'a BTreeMap<GlyphId, Vec<char>>,
    /// It is `None` for a font's default instance.
    variations: Option<ItemVariationStore<'a>>,
    location: LocationRef<'a>,
    steps: usize,
}

impl Search<'_> {
    fn spend(&mut self, steps: usize) -> Result<(), Fault> {
        self.steps += steps;
        if self.steps > MOST_STEPS { Err(Fault::TooMany) } else { Ok(()) }
    }

    /// How far a record moves the pen in this instance.
    fn advance(&self, value: &ValueRecord<'_>) -> Result<i32, Fault> {
        let units = i32::from(value.x_advance().unwrap_or(0));
        let Some(store) = &self.variations else { return Ok(units) };
        let Some(DeviceOrVariationIndex::VariationIndex(index)) =
            value.x_advance_device().transpose()?
        else {
            return Ok(units);
        };
        let delta = store.compute_delta(index.into(), self.location.coords());
        Ok(units.saturating_add(delta.map_or(0, |delta| round(delta.to_f64()) as i32)))
    }

    fn add(
        &self,
        amounts: &mut Amounts,
        pair: (GlyphId, GlyphId),
        units: i32,
    ) -> Result<(), Fault> {
        if units != 0
            && self.characters.contains_key(&pair.0)
            && self.characters.contains_key(&pair.1)
        {
            let total = amounts.entry(pair).or_default();
            *total = total.saturating_add(units);
        }
        if amounts.len() > MOST_UNSCALED { Err(Fault::TooMany) } else { Ok(()) }
    }

    fn in_font(&mut self, font: &FontRef<'_>) -> Result<Amounts, Fault> {
        if let Ok(gpos) = font.gpos() {
            let scripts = self.lookups_by_script(&gpos)?;
            if scripts.iter().any(|lookups| !lookups.is_empty()) {
                return self.in_gpos(&gpos, scripts);
            }
        }
        font.kern().map_or(Ok(Amounts::new()), |kern| self.in_kern(&kern))
    }

    /// A script's lookups add up. Of the scripts that kern one pair, the first counts.
    fn in_gpos(&mut self, gpos: &Gpos<'_>, scripts: Vec<BTreeSet<u16>>) -> Result<Amounts, Fault> {
        let mut all = Amounts::new();
        for indices in scripts {
            let mut amounts = Amounts::new();
            for index in indices {
                self.spend(1)?;
                let lookup = gpos.lookup_list()?.lookups().get(index.into())?;
                if let PositionSubtables::Pair(subtables) = lookup.subtables()? {
                    let subtables: Vec<_> = subtables.iter().collect::<Result<_, _>>()?;
                    self.spend(subtables.len() + self.characters.len())?;
                    for &first in self.characters.keys() {
                        self.in_lookup(&subtables, first, &mut amounts)?;
                    }
                }
            }
            for (pair, units) in amounts {
                if !all.contains_key(&pair) {
                    self.add(&mut all, pair, units)?;
                }
            }
        }
        Ok(all)
    }

    /// The different sets of kerning lookups that scripts have by default, with Latin's first.
    fn lookups_by_script(&mut self, gpos: &Gpos<'_>) -> Result<Vec<BTreeSet<u16>>, Fault> {
        // A font with nothing to position may leave these out.
        let (Ok(scripts), Ok(features)) = (gpos.script_list(), gpos.feature_list()) else {
            return Ok(Vec::new());
        };
        let mut sets = Vec::new();
        for record in scripts.script_records() {
            let Some(language) = record.script(scripts.offset_data())?.default_lang_sys() else {
                continue;
            };
            let mut set = BTreeSet::new();
            for index in language?.feature_indices() {
                self.spend(1)?;
                let feature = features
                    .feature_records()
                    .get(usize::from(index.get()))
                    .ok_or(Fault::Damaged)?;
                if feature.feature_tag() == Tag::new(b"kern") {
                    for lookup in feature.feature(features.offset_data())?.lookup_list_indices() {
                        self.spend(1)?;
                        set.insert(lookup.get());
                    }
                }
            }
            self.spend(sets.len())?;
            if record.script_tag() == Tag::new(b"latn") {
                sets.retain(|known| *known != set);
                sets.insert(0, set);
            } else if !sets.contains(&set) {
                sets.push(set);
            }
        }
        Ok(sets)
    }

    /// Within a lookup, the first subtable that has a pair settles it, even at 0.
    fn in_lookup(
        &mut self,
        subtables: &[PairPos<'_>],
        first: GlyphId,
        amounts: &mut Amounts,
    ) -> Result<(), Fault> {
        self.spend(subtables.len())?;
        let mut settled = BTreeMap::new();
        for subtable in subtables {
            match subtable {
                PairPos::Format1(table) => self.in_pair_list(table, first, &mut settled)?,
                PairPos::Format2(table) => self.in_classes(table, first, &mut settled)?,
                // These are for fonts of more than 65,535 glyphs.
                PairPos::Format3(_) | PairPos::Format4(_) => continue,
            }
        }
        for (second, units) in settled {
            self.add(amounts, (first, second), units)?;
        }
        Ok(())
    }

    fn in_pair_list(
        &mut self,
        table: &PairPosFormat1<'_>,
        first: GlyphId,
        settled: &mut BTreeMap<GlyphId, i32>,
    ) -> Result<(), Fault> {
        let Some(index) = table.coverage()?.get(first) else { return Ok(()) };
        for record in table.pair_sets().get(index as usize)?.pair_value_records().iter() {
            self.spend(1)?;
            let record = record?;
            let second = record.second_glyph().into();
            if self.characters.contains_key(&second) {
                settled.entry(second).or_insert(self.advance(record.value_record1())?);
            }
        }
        Ok(())
    }

    fn in_classes(
        &mut self,
        table: &PairPosFormat2<'_>,
        first: GlyphId,
        settled: &mut BTreeMap<GlyphId, i32>,
    ) -> Result<(), Fault> {
        if table.coverage()?.get(first).is_none() {
            return Ok(());
        }
        self.spend(self.characters.len())?;
        let row = table.class_def1()?.get(first) as u16;
        let columns = table.class_def2()?;
        let values = table.class_value_records();
        for &second in self.characters.keys() {
            if let Some([value, _]) = values.get(row, columns.get(second) as u16) {
                settled.entry(second).or_insert(self.advance(&value)?);
            }
        }
        Ok(())
    }

    fn in_kern(&mut self, kern: &Kern<'_>) -> Result<Amounts, Fault> {
        let mut amounts = Amounts::new();
        // A large subtable's length overflows its field, and what follows it can't then be found.
        for subtable in kern.subtables().map_while(Result::ok) {
            let moves_along_line =
                subtable.is_horizontal() && !subtable.is_cross_stream() && !subtable.is_variable();
            // The other formats are Apple's, which Windows has never read.
            if moves_along_line && let Ok(SubtableKind::Format0(table)) = subtable.kind() {
                self.spend(table.pairs().len())?;
                for pair in table.pairs() {
                    self.add(
                        &mut amounts,
                        (pair.left().into(), pair.right().into()),
                        pair.value().into(),
                    )?;
                }
            }
        }
        Ok(amounts)
    }
}
