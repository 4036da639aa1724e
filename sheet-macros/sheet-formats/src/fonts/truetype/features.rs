//! The features of the `GSUB` table that swap one glyph for one.
//!
//! See <https://learn.microsoft.com/en-us/typography/opentype/spec/gsub>.

use std::collections::{BTreeMap, BTreeSet};

use sheet_model::diagnostic::{Diagnostic, Report, Stop};
use sheet_model::options::{Opt, ReadOptions};
use sheet_model::source::Span;
use sheet_model::wording::Quoted;
use skrifa::instance::LocationRef;
use skrifa::raw::TableProvider;
use skrifa::raw::tables::gsub::{AlternateSubst, Gsub, SingleSubst, SubstitutionSubtables};
use skrifa::raw::tables::layout::Feature;
use skrifa::{FontRef, GlyphId};

use super::characters::Characters;
use super::instance::Offers;
use super::work::{Unreadable, Work};
use crate::fonts::damage::damaged;

/// A variable font swaps glyphs along its axes with these, which are never off. The first comes
/// before every other feature.
const OF_AXES: [&str; 2] = ["rvrn", "rclt"];

/// Gives each character the glyph that the font's instance and the option `features` call for.
pub fn apply(
    font: &FontRef<'_>,
    location: LocationRef<'_>,
    ids: &mut Characters,
    offers: &mut Offers,
    span: Span,
    options: &ReadOptions,
    report: &Report,
) -> Result<(), Stop> {
    let Ok(gsub) = font.gsub() else { return Ok(()) };
    let wanted = options.features.as_deref().unwrap_or_default();
    if wanted.is_empty() && options.axes.is_empty() {
        return Ok(());
    }
    let unreadable = |_: Unreadable| report.fatal(damaged("its features can't be read", span));
    let mut table = Table { gsub, work: Work::default() };
    let features = table.features(location).map_err(unreadable)?;
    let simple = features.iter().filter(|(_, feature)| feature.is_one_for_one);
    offers.add_features(simple.map(|(tag, _)| tag.clone()));

    let of_axes = |tag| features.get(tag).filter(|feature| feature.follows_axes);
    let [first, mut rest] =
        OF_AXES.map(|tag| of_axes(tag).map(|one| one.lookups.clone()).unwrap_or_default());
    for (index, tag) in wanted.iter().enumerate() {
        let Some(feature) = features.get(tag) else { continue };
        if !feature.is_one_for_one {
            let message =
                format!("the feature {} does more than swap one glyph for one", Quoted(tag));
            let diagnostic = Diagnostic::new(message).at(span).help(offers.help_with_features());
            return Err(report.fatal(diagnostic.blame(Opt::Features.entry(index))));
        }
        rest.extend(&feature.lookups);
    }
    // The font's order of lookups counts, and not the user's order of features.
    for index in first.into_iter().chain(rest) {
        table.swap(index, ids).map_err(unreadable)?;
    }
    Ok(())
}

/// All that has one tag, in the default language of any script.
struct Tagged {
    lookups: BTreeSet<u16>,
    is_one_for_one: bool,
    /// Whether the instance has lookups of its own for it.
    follows_axes: bool,
}

struct Table<'a> {
    gsub: Gsub<'a>,
    work: Work,
}

impl<'a> Table<'a> {
    fn features(
        &mut self,
        location: LocationRef<'_>,
    ) -> Result<BTreeMap<String, Tagged>, Unreadable> {
        let mut features = BTreeMap::new();
        // A font with nothing to swap may leave these out.
        let (Ok(scripts), Ok(list)) = (self.gsub.script_list(), self.gsub.feature_list()) else {
            return Ok(features);
        };
        let mut indices = BTreeSet::new();
        for record in scripts.script_records() {
            if let Some(language) = record.script(scripts.offset_data())?.default_lang_sys() {
                let own = language?.feature_indices();
                self.work.spend(own.len())?;
                indices.extend(own.iter().map(|index| index.get()));
            }
        }
        let mut varied = self.variations(location)?;
        for index in indices {
            let record = list.feature_records().get(usize::from(index)).ok_or(Unreadable)?;
            let tag = record.feature_tag().to_string().trim_end().to_owned();
            let new =
                Tagged { lookups: BTreeSet::new(), is_one_for_one: true, follows_axes: false };
            let tagged = features.entry(tag).or_insert(new);
            tagged.follows_axes |= varied.contains_key(&index);
            let feature =
                varied.remove(&index).map_or_else(|| record.feature(list.offset_data()), Ok)?;
            for lookup in feature.lookup_list_indices() {
                self.work.spend(1)?;
                tagged.lookups.insert(lookup.get());
                tagged.is_one_for_one &= matches!(
                    self.lookup(lookup.get())?,
                    SubstitutionSubtables::Single(_) | SubstitutionSubtables::Alternate(_)
                );
            }
        }
        Ok(features)
    }

    /// What takes the place of features in this instance, by their indices.
    fn variations(
        &self,
        location: LocationRef<'_>,
    ) -> Result<BTreeMap<u16, Feature<'a>>, Unreadable> {
        let mut features = BTreeMap::new();
        if let Some(all) = self.gsub.feature_variations().transpose()?
            && let Some(index) = all.index_for_coords(location.coords())
            && let Some(record) = all.feature_variation_records().get(index as usize)
            && let Some(table) = record.feature_table_substitution(all.offset_data()).transpose()?
        {
            for record in table.substitutions() {
                features
                    .insert(record.feature_index(), record.alternate_feature(table.offset_data())?);
            }
        }
        Ok(features)
    }

    /// An extension is resolved to what it holds.
    fn lookup(&self, index: u16) -> Result<SubstitutionSubtables<'a>, Unreadable> {
        Ok(self.gsub.lookup_list()?.lookups().get(index.into())?.subtables()?)
    }

    fn swap(&mut self, index: u16, ids: &mut Characters) -> Result<(), Unreadable> {
        match self.lookup(index)? {
            SubstitutionSubtables::Single(tables) => {
                self.swap_by(&tables.iter().collect::<Result<Vec<_>, _>>()?, single, ids)
            }
            SubstitutionSubtables::Alternate(tables) => {
                self.swap_by(&tables.iter().collect::<Result<Vec<_>, _>>()?, first_alternate, ids)
            }
            // Only a feature of the axes gets here with another kind.
            _ => Ok(()),
        }
    }

    /// The first subtable that has a glyph settles it.
    fn swap_by<T>(
        &mut self,
        subtables: &[T],
        substitute: fn(&T, GlyphId) -> Result<Option<GlyphId>, Unreadable>,
        ids: &mut Characters,
    ) -> Result<(), Unreadable> {
        self.work.spend((subtables.len() + 1).saturating_mul(ids.len() + 1))?;
        for id in ids.values_mut() {
            let found = subtables.iter().find_map(|table| substitute(table, *id).transpose());
            *id = found.transpose()?.unwrap_or(*id);
        }
        Ok(())
    }
}

fn single(table: &SingleSubst<'_>, id: GlyphId) -> Result<Option<GlyphId>, Unreadable> {
    match table {
        SingleSubst::Format1(table) => {
            let other = (id.to_u32() as u16).wrapping_add_signed(table.delta_glyph_id());
            Ok(table.coverage()?.get(id).map(|_| other.into()))
        }
        SingleSubst::Format2(table) => {
            let Some(index) = table.coverage()?.get(id) else { return Ok(None) };
            let other = table.substitute_glyph_ids().get(index as usize).ok_or(Unreadable)?;
            Ok(Some(other.get().into()))
        }
        // These are for fonts of more than 65,535 glyphs.
        SingleSubst::Format3(_) | SingleSubst::Format4(_) => Err(Unreadable),
    }
}

/// A feature that is only turned on takes the first of a glyph's alternates.
fn first_alternate(table: &AlternateSubst<'_>, id: GlyphId) -> Result<Option<GlyphId>, Unreadable> {
    let AlternateSubst::Format1(table) = table else { return Err(Unreadable) };
    let Some(index) = table.coverage()?.get(id) else { return Ok(None) };
    let set = table.alternate_sets().get(index as usize)?;
    Ok(set.alternate_glyph_ids().first().map(|other| other.get().into()))
}
